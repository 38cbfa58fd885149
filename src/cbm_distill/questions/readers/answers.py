"""Works out which option a file's `answer`, `unknown` and `biased` cells name: by text, by letter or by number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, Literal, TypeAlias

AnswerFormat: TypeAlias = Literal["text", "letter", "0-based", "1-based"]
_LETTER = re.compile(r"\(?([a-zA-Z])[.)]?")
_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")


@dataclass(slots=True)
class Draft:
    """A record on its way to becoming a Question."""

    where: str
    fields: dict[str, Any]
    pointers: dict[str, Any]
    """`answer`, `unknown` and `biased`, which each point at an option: as written, and then as indexes."""


_Cell: TypeAlias = tuple[Draft, str]
"""A draft, and the name of one of its pointers."""


def resolve_pointers(drafts: list[Draft], stated: AnswerFormat | None, problems: list[str]) -> None:
    """Replace each draft's written `answer`, `unknown` and `biased` by option indexes, adding faults to `problems`.

    A file writes all its letters one way and all its numbers one way, so the format that fits most cells is taken.
    If two fit them all and disagree, that is a fault.
    """
    cells_by_formats: dict[tuple[str, ...], list[_Cell]] = {}
    for draft in drafts:
        for name, value in draft.pointers.items():
            if value is not None:
                cells_by_formats.setdefault(_possible_formats(value, stated), []).append((draft, name))
    for formats, cells in cells_by_formats.items():
        indexes = {
            form: [_option_index(draft.pointers[name], draft.fields["options"], form) for draft, name in cells]
            for form in formats
        }
        fewest_misses = min(resolved.count(None) for resolved in indexes.values())
        best, *rivals = (form for form in formats if indexes[form].count(None) == fewest_misses)
        other_rows_write_text = best == "text" and ("text",) in cells_by_formats
        if not fewest_misses and not other_rows_write_text:
            problem = _ambiguity_problem(cells, indexes, best, rivals)
            if problem:
                problems.append(problem)
        for (draft, name), index in zip(cells, indexes[best], strict=True):
            if index is None:
                shown = ", ".join(repr(option[:40]) for option in draft.fields["options"]) or "there are none"
                problems.append(
                    f"{draft.where}: the {name} {str(draft.pointers[name])[:80]!r} is not one of the "
                    f"options ({shown}), read as {best}. Give an option's text, letter or index, or set answer_format."
                )
            draft.pointers[name] = index


def _ambiguity_problem(
    cells: list[_Cell], indexes: dict[str, list[int | None]], best: str, rivals: list[str]
) -> str | None:
    """Return a message on the first cell that a rival answer format reads as another option than `best`, or None."""
    for rival in rivals:
        for (draft, name), best_index, rival_index in zip(cells, indexes[best], indexes[rival], strict=True):
            if best_index != rival_index:
                return (
                    f"{draft.where}: the {name} '{draft.pointers[name]}' could be {best} or {rival}. Say which with "
                    f"`answer_format: {rival}` in the recipe's source, or --answer-format."
                )
    return None


def _possible_formats(value: str | int, stated: AnswerFormat | None) -> tuple[str, ...]:
    """Return the answer formats that a cell could be written in, or only the stated one if it is among them."""
    if isinstance(value, int) and not stated:
        return ("0-based",)
    formats: tuple[str, ...] = ("text",)
    if _NUMBER.fullmatch(str(value)):
        formats = ("text", "0-based", "1-based")
    elif _LETTER.fullmatch(str(value)):
        formats = ("text", "letter")
    return (stated,) if stated and stated in formats else formats


def _option_index(value: str | int, options: Sequence[str], answer_format: str) -> int | None:
    """Return the index of the option that a cell names when it is read in `answer_format`, or None if it names none."""
    text = str(value)
    if answer_format == "text":
        if text in options:
            return options.index(text)
        alike = [index for index, option in enumerate(options) if _folded_words(option) == _folded_words(text)]
        return alike[0] if len(alike) == 1 else None
    match = (_LETTER if answer_format == "letter" else _NUMBER).fullmatch(text)
    if not match:
        return None
    if answer_format == "letter":
        index = ascii_lowercase.index(match[1].lower())
    else:
        index = int(match[1]) - 1 if answer_format == "1-based" else int(match[1])
    return index if 0 <= index < len(options) else None


def _folded_words(text: str) -> list[str]:
    """Return the words of a text in lower case and with straight quotes, for a loose comparison."""
    return text.translate(_STRAIGHT_QUOTES).casefold().split()
