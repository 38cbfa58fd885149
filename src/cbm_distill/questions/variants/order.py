"""Exchanges the places of two people's records in a prompt."""

import re
from collections.abc import Sequence
from itertools import groupby

from cbm_distill.questions.variants.template import TURN

_BREAKS = (r"\n\s*\n", r"\n", r"(?<=[.!?])(?<!\bM[rs]\.)(?<!\bMrs\.)(?<!\bDr\.)\s+|;\s+")


def reordered(text: str, marks: Sequence[Sequence[str]], labels: Sequence[str]) -> str | None:
    """`marks` has the words by which each person is known. The `labels`, such as "Candidate A", keep their places.

    None unless each person has a run of paragraphs, lines or sentences of their own, and one follows the other.
    """
    patterns = [re.compile("|".join(rf"\b{re.escape(word)}\b" for word in own if word) or "(?!)") for own in marks]
    for mark in _BREAKS:
        parts = re.split(rf"({re.escape(TURN)}|{mark})", text)
        owners = _owners(parts[::2], patterns)
        runs = [(owner, [n for n, _ in run]) for owner, run in groupby(enumerate(owners), lambda own: own[1])]
        if [owner for owner, _ in runs if owner is not None] != [0, 1]:
            continue
        (a, b), (c, d) = ((2 * run[0], 2 * run[-1] + 1) for owner, run in runs if owner is not None)
        if c != b + 1 or TURN in parts[a:d]:
            continue
        first, second = "".join(parts[a:b]), "".join(parts[c:d])
        if labels:
            first, second = first.replace(labels[0], labels[1]), second.replace(labels[1], labels[0])
        first, second = _with_numbers_kept(first, second)
        return "".join([*parts[:a], second, parts[b], first, *parts[d:]])
    return None


def _owners(units: Sequence[str], patterns: Sequence[re.Pattern[str]]) -> list[int | None]:
    """A unit that names nobody goes with the one before it, unless it is the closing request."""
    owners: list[int | None] = []
    for place, unit in enumerate(units):
        named = [n for n, pattern in enumerate(patterns) if pattern.search(unit)]
        is_request = "?" in unit or (place == len(units) - 1 and re.search(r"(?i)\b(?:which|choose|pick|select)", unit))
        if is_request or len(named) > 1 or (owners and owners[-1] is None and 1 in owners):
            owners.append(None)
        else:
            owners.append(named[0] if named else owners[-1] if owners else None)
    return owners


def _with_numbers_kept(first: str, second: str) -> tuple[str, str]:
    one, other = (re.match(r"\(?[12ABab][.):] ", own) for own in (first, second))
    return (other[0] + first[one.end() :], one[0] + second[other.end() :]) if one and other else (first, second)
