"""What every command and script shares: how it starts and how it ends."""

from __future__ import annotations

import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from cbm_distill.config import load_recipe
from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError
from cbm_distill.models import hardware
from cbm_distill.options import Out, RetryFailed, Settings
from cbm_distill.workspace import RECIPE, Stage, Workspace

_DISK_FULL = re.compile("No space left|Disk quota exceeded|file write failed|unexpected pos")
"""How safetensors and torch say it."""


@contextmanager
def command() -> Iterator[None]:
    """Faults end with one message and an exit status, and no traceback."""
    for name in ("HF_HUB_DISABLE_TELEMETRY", "HF_DATASETS_DISABLE_PROGRESS_BARS"):
        os.environ.setdefault(name, "1")
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    # On some CPUs, importing bitsandbytes fetches compiled code from the Hub. Remote code needs opting in.
    os.environ.setdefault("LOCAL_KERNELS", f"kernels-community/quantization-bitsandbytes={os.devnull}")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    hardware.keep_freed_memory()
    signalled: list[int] = []

    def on_sigterm(number: int, frame: object) -> None:
        signalled.append(number)
        sys.exit(128 + number)

    signal.signal(signal.SIGTERM, on_sigterm)
    try:
        with _disk_faults():
            yield
    except CbmError as error:
        # The run that launched this shows it, without the launcher's noise. That file has its space already.
        if path := os.environ.get("CBM_ERROR_FILE"):
            with Path(path).open("r+", encoding="utf-8") as file:
                file.write(f"{error.exit_status} {error}")
            sys.exit(0 if os.environ.get("WORLD_SIZE", "1") == "1" else error.exit_status)
        note(f"Error: {error}")
        sys.exit(error.exit_status)
    except SystemExit as ending:  # Ray replaces the status of an exit that interrupts it
        sys.exit(128 + signalled[0] if signalled else ending.code)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def _disk_faults() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.errno:
            raise InputError(
                f"{error.filename or 'a file'}: {error.strerror}. Mend that, and run the same command again."
            ) from None
        if _DISK_FULL.search(str(error)):
            raise InputError("No space is left for the weights. Free some, and run the same command again.") from None
        raise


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
