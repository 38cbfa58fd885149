"""Notes and progress, on standard error."""

from __future__ import annotations

import math
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path

from cbm_distill.files import write_json

SECONDS_BETWEEN_LOG_LINES = 30
SECONDS_BETWEEN_FILES = 5
_PROGRESS_VARIABLE = "CBM_PROGRESS_FILE"


def note(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Text from users and models, without the control characters that would steer a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else repr(c)[1:-1] for c in text)


@contextmanager
def progress_in(path: Path) -> Iterator[None]:
    """Have this process and its children also keep their progress in a file, for `cbm status`."""
    os.environ[_PROGRESS_VARIABLE] = str(path.resolve())
    try:
        yield
    finally:
        os.environ.pop(_PROGRESS_VARIABLE, None)


@contextmanager
def progress(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yield a function that counts finished work."""
    path, done, written = os.environ.get(_PROGRESS_VARIABLE), 0, -math.inf

    def advance(count: int) -> None:
        nonlocal done, written
        done += count
        show(count)
        if path and time.monotonic() - written >= SECONDS_BETWEEN_FILES:
            written = time.monotonic()
            write_json(Path(path), {"label": label, "done": done, "total": total})

    with _shown(label, total) as show:
        yield advance


@contextmanager
def _shown(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """A terminal gets a bar, and a log gets a line now and then."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import MofNCompleteColumn, Progress

        with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as bar:
            task = bar.add_task(escape(label), total=total)
            yield lambda count: bar.advance(task, count)
        return

    start = shown = time.monotonic()
    done = 0

    def advance(count: int) -> None:
        nonlocal done, shown
        done += count
        now = time.monotonic()
        if done >= total:
            note(f"  {label}: {done}/{total} in {timedelta(seconds=round(now - start))}")
        elif now - shown >= SECONDS_BETWEEN_LOG_LINES:
            shown = now
            note(f"  {label}: {done}/{total}, {timedelta(seconds=round((now - start) * (total / done - 1)))} left")

    yield advance
