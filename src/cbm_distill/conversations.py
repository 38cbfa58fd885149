"""Rows in TRL's formats: `prompt` and `completion`, as text or as messages, or one list of `messages`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.models.calls import Messages

Row: TypeAlias = tuple[Messages, str]
"""A prompt, and the assistant's reply to it."""


def to_rows(records: Iterable[tuple[str, Mapping[str, Any]]], source: str) -> list[Row]:
    rows, problems = [], []
    for where, record in records:
        try:
            rows.append(_row(record))
        except (KeyError, TypeError, ValueError):
            problems.append(f"{where}: give `prompt` and `completion`, or `messages` that end with the assistant's.")
    raise_problems(source, problems)
    if not rows:
        raise InputError(f"{source} holds no rows. Add some, or name another file.")
    return rows


def _row(record: Mapping[str, Any]) -> Row:
    def turns(value: Any, role: str) -> Messages:
        return ((role, value),) if isinstance(value, str) else tuple((m["role"], m["content"]) for m in value)

    if record.get("messages"):
        whole = turns(record["messages"], "user")
    else:
        whole = turns(record["prompt"], "user") + turns(record["completion"], "assistant")
    if len(whole) < 2 or whole[-1][0] != "assistant" or not all(isinstance(text, str) for _, text in whole):
        raise ValueError
    return whole[:-1], whole[-1][1]
