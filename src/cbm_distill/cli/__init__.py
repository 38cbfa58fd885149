"""The `cbm` command: flags in, one library call, printing out.

A command imports only what it uses, because importing the whole package takes longer than most quick commands do.
"""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from cbm_distill.console import command

# The module of cli/ that has each command, as the function NAME_command. The help lists them in this order.
COMMANDS = {
    "run": "runs",
    "demo": "evaluate",
    "plan": "runs",
    "download": "runs",
    "submit": "runs",
    "status": "runs",
    "audit": "audit",
    "compare": "evaluate",
    "predict": "answer",
    "score": "evaluate",
    "ask": "answer",
    "trace": "answer",
    "sweep": "evaluate",
    "export": "publish",
    "publish": "publish",
}
QUESTIONS_COMMANDS = {"show": "questions", "check": "check", "vary": "audit", "write": "questions"}


def new_app(**options: Any) -> typer.Typer:
    """Return a Typer application with plain help and tracebacks, and no shell completion."""
    return typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, **options)


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Turn Python's cycle collector off in a block that builds many objects and no garbage, such as an import.

    The collector would otherwise walk them again and again. Do not run a model in the block.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()  # these two put the new objects among the oldest, or the next collection would walk them all
            gc.unfreeze()
            gc.enable()


@cache
@garbage_collection_paused()
def _load_command(name: str, module: str) -> Any:
    """Import the function NAME_command from a module of cli/, and return it as a command that Typer can run."""
    single = new_app()
    single.command(name)(getattr(import_module(f"{__name__}.{module}"), f"{name}_command"))
    return typer.main.get_command(single)


class _LazyCommands(Mapping[str, Any]):
    """A group's commands by name. Each is imported when it is first looked up."""

    def __init__(self, modules: Mapping[str, str], subgroups: Mapping[str, Any]) -> None:
        """Keep the name of each command's module, to import on first use, and the ready-made subgroups by name."""
        self._modules = modules
        self._subgroups = subgroups

    def __getitem__(self, name: str) -> Any:
        """Return the command or subgroup of this name, importing it if need be."""
        return _load_command(name, self._modules[name]) if name in self._modules else self._subgroups[name]

    def __iter__(self) -> Iterator[str]:
        """Iterate over the names of the commands and then of the subgroups, importing nothing."""
        return iter([*self._modules, *self._subgroups])

    def __len__(self) -> int:
        """Return the number of commands and subgroups."""
        return len(self._modules) + len(self._subgroups)


def _lazy_group(modules: Mapping[str, str]) -> type[TyperGroup]:
    """Return a class of command group that imports each command, from its module in `modules`, only on first use."""

    class LazyGroup(TyperGroup):
        def __init__(self, **options: Any) -> None:
            """Build the group, and add the commands that are imported on demand to those that it was given."""
            super().__init__(**options)
            self.commands = _LazyCommands(modules, self.commands)  # type: ignore[assignment]

    return LazyGroup


app = new_app(cls=_lazy_group(COMMANDS), no_args_is_help=True)
app.add_typer(
    new_app(cls=_lazy_group(QUESTIONS_COMMANDS), no_args_is_help=True, help="Show, check, vary and write questions."),
    name="questions",
)


def _print_version(wanted: bool) -> None:
    """Print the package's version and exit, if `--version` was given."""
    if wanted:
        from importlib.metadata import version

        print(version("cbm-distill"))
        raise typer.Exit


@app.callback()
def cbm(
    show_version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Distil a debiasing group of models into one small student, and measure what it learned."""


def main() -> None:
    """Run the `cbm` command on this process's arguments."""
    with command():
        app(prog_name="cbm")
