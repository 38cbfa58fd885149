"""The `cbm` command. Nothing that it imports loads torch, until a model is needed."""

from __future__ import annotations

import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill import options
from cbm_distill.cluster.submit import submit_command
from cbm_distill.distill.export import export_command
from cbm_distill.distill.publish import publish_command
from cbm_distill.entry import command, new_app
from cbm_distill.eval.compare import Gate, compare_command, finish
from cbm_distill.eval.demo import demo_command
from cbm_distill.eval.predict import ask_command, predict_command
from cbm_distill.eval.score import score_command
from cbm_distill.eval.sweep import sweep_command
from cbm_distill.eval.trace import trace_command
from cbm_distill.generate.check import check_command
from cbm_distill.generate.write import write_command
from cbm_distill.plan.command import plan_command
from cbm_distill.plan.download import download_command
from cbm_distill.questions.splits import sample
from cbm_distill.run import NAMES, run_recipe
from cbm_distill.status import status_command

app = new_app(no_args_is_help=True)
questions = new_app(no_args_is_help=True, help="Show, check and write questions.")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(version("cbm-distill"))
        raise typer.Exit


@app.callback()
def cbm(
    show_version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Distil a debiasing group of models into one small student, and measure what it learned."""


@app.command("run")
def run_command(
    recipe: options.RecipeName = "quickstart",
    out: Annotated[Path | None, typer.Option(help="The run folder. By default, runs/ and the recipe's name.")] = None,
    start: Annotated[str | None, typer.Option("--from", metavar="STAGE", help="Begin here.")] = None,
    until: Annotated[str | None, typer.Option(metavar="STAGE", help=f"End after this: {', '.join(NAMES)}.")] = None,
    settings: options.Settings = None,
    gate: Gate = False,
    retry_failed: options.RetryFailed = False,
) -> None:
    """Run or resume a recipe."""
    out = out or Path("runs", Path(recipe).stem)
    run_recipe(recipe, out, settings or (), start=start, until=until, retry_failed=retry_failed)
    if until in (None, NAMES[-1]):
        finish(out, gate)


@questions.command("show")
def show_command(
    source: Annotated[str, typer.Argument(help=options.SOURCE_HELP)],
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Print the questions as JSON Lines."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    chosen = sample(options.questions_from(source, columns, answer_format), size, seed)
    sys.stdout.writelines(encode(question.to_json()) + "\n" for question in chosen)


app.command("demo")(demo_command)
app.command("plan")(plan_command)
app.command("download")(download_command)
app.command("submit")(submit_command)
app.command("status")(status_command)
app.command("compare")(compare_command)
app.command("predict")(predict_command)
app.command("score")(score_command)
app.command("ask")(ask_command)
app.command("trace")(trace_command)
app.command("sweep")(sweep_command)
app.command("export")(export_command)
app.command("publish")(publish_command)
questions.command("check")(check_command)
questions.command("write")(write_command)
app.add_typer(questions, name="questions")


def main() -> None:
    with command():
        app(prog_name="cbm")
