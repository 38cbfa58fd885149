"""Makes a command, or a stage, the whole command line of a script."""

from collections.abc import Callable
from typing import Any

import typer

from cbm_distill.cli.options import Out, RecipeName, RetryFailed, Settings
from cbm_distill.console import command
from cbm_distill.runs.workspace import Stage, Workspace, recipe_of


def new_app(**options: Any) -> typer.Typer:
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, **options)


def script(function: Callable[..., None]) -> None:
    """Run a function as a script's whole command line."""
    app = new_app()
    app.command()(function)
    with command():
        app()


def stage_script(stage: Stage) -> None:
    def run_stage(
        out: Out, recipe: RecipeName = None, settings: Settings = None, retry_failed: RetryFailed = False
    ) -> None:
        with Workspace.open(out, recipe_of(out, recipe, settings or ())) as run:
            run.ensure(stage, retry_failed=retry_failed)

    run_stage.__doc__ = f"Run the {stage.name} stage alone."
    script(run_stage)
