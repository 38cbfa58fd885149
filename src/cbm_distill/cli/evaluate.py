"""The commands that score: `score`, `compare` and `demo`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill.cli.options import Answers, Columns, Json, QuestionSource, Settings, questions_from
from cbm_distill.console import printable
from cbm_distill.eval.demo import replay_demo
from cbm_distill.eval.gate import EXIT_STATUS
from cbm_distill.eval.standalone import compare
from cbm_distill.report.results import RESULTS, read_results
from cbm_distill.report.tables import print_table, score_table
from cbm_distill.report.write import print_summary
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import score


def score_command(
    file: Annotated[
        Path, typer.Argument(help="Predictions: `id`, and an index, a model's text or null as `prediction`.")
    ],
    questions: QuestionSource,
    as_json: Json = False,
    columns: Columns = None,
    answer_format: Answers = None,
) -> None:
    """Score predictions. Only the questions that have one are scored."""
    asked = questions_from(questions, columns, answer_format)
    result = score(asked, read_predictions(file, asked))
    if as_json:
        print(json.dumps(result, indent=1))
        return
    print_table(score_table("Category", {**result["categories"], "(overall)": result["overall"]}))
    print(f"Coverage: {result['coverage']['scored']} of {len(asked)} questions have a prediction.")


def finish(folder: Path, gate: bool) -> None:
    """Print the table and the report's path. With `gate`, the gate sets the exit status."""
    results = read_results(folder / "report" / RESULTS)
    print_summary(results, folder / "report")
    if gate:
        raise typer.Exit(EXIT_STATUS[results.gate.outcome])


Gate = Annotated[bool, typer.Option("--gate", help="Exit with 3 if the gate fails, and 4 if it cannot tell.")]


def compare_command(
    systems: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME=]SYSTEM...",
            help="A Hub id, a model or adapter folder, MODEL@URL, a file of predictions, a run folder (its teacher), "
            "or a recipe that lists systems.",
        ),
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for the report and the calls.")] = Path("runs/compare"),
    questions: Annotated[str | None, typer.Option(help="A SOURCE. By default, the recipe's questions.test.")] = None,
    size: Annotated[int | None, typer.Option(min=1, help="Take a sample of this many questions.")] = None,
    settings: Settings = None,
    gate: Gate = False,
) -> None:
    """Compare any systems on the same questions. The gate judges the one named `student`, or else the first."""
    compare(systems or [], questions, out, size, settings or ())
    finish(out, gate)


def demo_command(out: Annotated[Path, typer.Option(help="The folder for the report.")] = Path("runs/demo")) -> None:
    """Replay a small recorded run: one deliberation, the table and the report. It downloads nothing."""
    print(f"This is a replay of recorded calls. No model runs.\n\n{printable(replay_demo(out))}")
    finish(out, gate=False)
