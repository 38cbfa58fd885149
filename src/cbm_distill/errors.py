"""The errors that the package raises on purpose."""

import difflib
import importlib.util
from collections.abc import Iterable, Sequence

MOST_PROBLEMS_SHOWN = 20


class CbmError(Exception):
    """A fault with a message that is fit to show without a traceback."""

    exit_status = 1


class InputError(CbmError):
    """A fault in what the user gave. The message names the file, line or setting, and the cure."""

    exit_status = 2


def raise_problems(heading: str, problems: Sequence[str], most: int | None = MOST_PROBLEMS_SHOWN) -> None:
    """Raise one InputError that lists the problems under `heading`, or do nothing if there are none.

    Only the first `most` are shown, and the rest are counted. None shows them all.
    """
    if not problems:
        return
    if len(problems) == 1:
        raise InputError(f"{heading}: {problems[0]}")
    lines = [f"{heading}: {len(problems)} problems", *(f"  {problem}" for problem in problems[:most])]
    if most and len(problems) > most:
        lines.append(f"  and {len(problems) - most} more")
    raise InputError("\n".join(lines))


def suggest(word: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the known name nearest to a misspelt one, or else lists them all."""
    names = list(known)
    nearest = difflib.get_close_matches(word, names, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Use one of: {', '.join(names)}."


def require(module: str, extra: str, who: str) -> None:
    """Raise an InputError that names the extra to install, if an optional module that `who` needs is missing."""
    if not importlib.util.find_spec(module):
        raise InputError(f"{who} needs {module}. Install the extra: pip install '.[{extra}]'")


def first_line(error: BaseException) -> str:
    """Return the first line of a library's error, or else its type's name, cut to fit in one of our messages."""
    lines = str(error).strip().splitlines()
    return lines[0][:300] if lines else type(error).__name__
