"""What every command and script shares: how it starts and how it ends."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated, Any

import typer

from cbm_distill.cli.options import Out, RetryFailed, Settings
from cbm_distill.console import command
from cbm_distill.recipe.load import load_recipe
from cbm_distill.runs.workspace import RECIPE, Stage, Workspace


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
        out: Out,
        recipe: Annotated[str | None, typer.Argument(help="By default, the run folder's own.")] = None,
        settings: Settings = None,
        retry_failed: RetryFailed = False,
    ) -> None:
        own = out / RECIPE
        loaded = load_recipe(recipe or (own if own.exists() else "quickstart"), settings or ())
        with Workspace.open(out, loaded) as run:
            run.ensure(stage, retry_failed=retry_failed)

    run_stage.__doc__ = f"Run the {stage.name} stage alone."
    script(run_stage)
