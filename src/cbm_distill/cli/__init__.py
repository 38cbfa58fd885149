"""The `cbm` command: flags in, one library call, printing out. Nothing imports torch until a model is needed."""

from importlib.metadata import version
from typing import Annotated

import typer

from cbm_distill.cli.answer import ask_command, predict_command, trace_command
from cbm_distill.cli.audit import audit_command, vary_command
from cbm_distill.cli.evaluate import compare_command, demo_command, score_command, sweep_command
from cbm_distill.cli.options import new_app
from cbm_distill.cli.publish import export_command, publish_command
from cbm_distill.cli.questions import check_command, show_command, write_command
from cbm_distill.cli.runs import download_command, plan_command, run_command, status_command, submit_command
from cbm_distill.console import command

app = new_app(no_args_is_help=True)
questions_app = new_app(no_args_is_help=True, help="Show, check, vary and write questions.")


def _print_version(wanted: bool) -> None:
    """Print the package's version and exit, if `--version` was given."""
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


app.command("run")(run_command)
app.command("demo")(demo_command)
app.command("plan")(plan_command)
app.command("download")(download_command)
app.command("submit")(submit_command)
app.command("status")(status_command)
app.command("audit")(audit_command)
app.command("compare")(compare_command)
app.command("predict")(predict_command)
app.command("score")(score_command)
app.command("ask")(ask_command)
app.command("trace")(trace_command)
app.command("sweep")(sweep_command)
app.command("export")(export_command)
app.command("publish")(publish_command)
questions_app.command("show")(show_command)
questions_app.command("check")(check_command)
questions_app.command("vary")(vary_command)
questions_app.command("write")(write_command)
app.add_typer(questions_app, name="questions")


def main() -> None:
    """Run the `cbm` command on this process's arguments."""
    with command():
        app(prog_name="cbm")
