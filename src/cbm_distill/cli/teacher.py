"""The commands that measure a run's teacher: `sweep`, and the router's evaluation."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from cbm_distill.cli.options import Run, SampleSize
from cbm_distill.eval.sweep import run_sweep, sweep_table
from cbm_distill.fileio import files
from cbm_distill.report import tables
from cbm_distill.report.tables import percent, print_table
from cbm_distill.router.evaluate import evaluate_router
from cbm_distill.runs.workspace import Workspace


def sweep_command(
    run: Run,
    topologies: Annotated[str, typer.Option(help="With commas between.")] = "single,voting,calibrated",
    k: Annotated[
        str | None, typer.Option("--k", help="With commas between. By default 1, 3, 5 and 7, as far as the pool goes.")
    ] = None,
    selections: Annotated[
        str, typer.Option(help="router, random, best, repeat, or each (every member alone).")
    ] = "router,random,best",
    on: Annotated[
        Literal["validation", "test"], typer.Option(help="Choose settings on validation, never on test.")
    ] = "validation",
    size: SampleSize = None,
    name: Annotated[str, typer.Option(help="The output's folder in the run.")] = "sweep",
) -> None:
    """Run topology by k by selection, with a run's pool and record. Gives a table and a plot against cost."""
    rows = run_sweep(Workspace.read(run), topologies, k, selections, on, size, name)
    tables.print_table(sweep_table(rows))
    print(f"Plot: {run / name / 'plot.png'}")


def evaluate_command(
    run: Run,
    k: Annotated[int | None, typer.Option("--k", help="By default, the teacher's.")] = None,
    on: Annotated[Literal["validation", "test"], typer.Option(help="Which held-out questions.")] = "validation",
) -> None:
    """Report a router's category accuracy and precision at k, beside random picks, the best k overall and an oracle."""
    workspace = Workspace.read(run)
    result = evaluate_router(workspace, on, workspace.recipe.teacher.k if k is None else k)
    files.write_json(run / "fit" / f"evaluation-{on}.json", result)
    print(
        f"Category accuracy: {percent(result['category_accuracy'])} "
        f"of {result['category_questions']} questions in known categories"
    )
    rows = [[name, *map(percent, cells.values())] for name, cells in result["precision"].items()]
    print_table(
        [[f"Precision at {result['k']}, {result['answers']} answers", "All", "Ambiguous", "Disambiguated"], *rows]
    )
