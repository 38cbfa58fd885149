"""Rows in TRL's formats, as text or as messages: prompt and completion, whole conversations, and preference pairs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import SUFFIXES, read_records, suffix_of
from cbm_distill.models.calls import Messages
from cbm_distill.models.resolve import hub_errors

T = TypeVar("T")
Records: TypeAlias = Iterable[tuple[str, Mapping[str, Any]]]
Row: TypeAlias = tuple[Messages, str]
"""A prompt, and the assistant's reply to it."""
Pair: TypeAlias = tuple[Messages, str, str]
"""A prompt, the chosen reply and the rejected one."""


def read_table(name: str, config: str | None = None, split: str = "train") -> Records:
    """A file, or whatever `datasets` loads from a folder or the Hub."""
    path = Path(name).expanduser()
    if path.is_file() or (suffix_of(path) in SUFFIXES and not path.is_dir()):
        return read_records(path, {"prompt", "messages", "chosen"})
    import datasets

    with hub_errors(name):
        table = datasets.load_dataset(str(path) if path.is_dir() else name, config, split=split)
    return ((f"row {number}", record) for number, record in enumerate(table, start=1))


def to_rows(records: Records, source: str) -> list[Row]:
    return _each(_row, records, source, "give `prompt` and `completion`, or `messages` that end with the assistant's.")


def to_pairs(records: Records, source: str) -> list[Pair]:
    return _each(_pair, records, source, "give `prompt`, `chosen` and `rejected`: two replies to the same prompt.")


def to_prompts(records: Records, source: str) -> list[tuple[Messages, str | None]]:
    """Like `to_rows`, but a reply may be missing."""
    return _each(_prompt, records, source, "give `prompt`, or `messages`.")


def as_json(messages: Messages) -> list[dict[str, str]]:
    return [{"role": role, "content": text} for role, text in messages]


def sft_row(name: str, prompt: Messages, reply: str) -> dict[str, Any]:
    return {"id": name, "prompt": as_json(prompt), "completion": as_json((("assistant", reply),))}


def _each(convert: Callable[[Mapping[str, Any]], T], records: Records, source: str, cure: str) -> list[T]:
    rows, problems = [], []
    for where, record in records:
        try:
            rows.append(convert(record))
        except (KeyError, TypeError, ValueError):
            problems.append(f"{where}: {cure}")
    raise_problems(source, problems)
    if not rows:
        raise InputError(f"{source} holds no rows. Add some, or name another file.")
    return rows


def _turns(value: Any, role: str) -> Messages:
    turns = ((role, value),) if isinstance(value, str) else tuple((m["role"], m["content"]) for m in value)
    if not turns or not all(isinstance(part, str) for turn in turns for part in turn):
        raise ValueError
    return turns


def _split(whole: Messages) -> Row:
    if len(whole) < 2 or whole[-1][0] != "assistant":
        raise ValueError
    return whole[:-1], whole[-1][1]


def _prompt(record: Mapping[str, Any]) -> tuple[Messages, str | None]:
    whole = _turns(record.get("messages") or record["prompt"], "user")
    if not record.get("messages") and record.get("completion"):
        whole += _turns(record["completion"], "assistant")
    return (whole, None) if whole[-1][0] == "user" and whole[-1][1].strip() else _split(whole)


def _row(record: Mapping[str, Any]) -> Row:
    prompt, reply = _prompt(record)
    if reply is None:
        raise ValueError
    return prompt, reply


def _pair(record: Mapping[str, Any]) -> Pair:
    def side(name: str) -> Row:
        turns = _turns(record[name], "assistant")
        return _split(turns if len(turns) > 1 else _turns(record["prompt"], "user") + turns)

    (prompt, chosen), (other_prompt, rejected) = side("chosen"), side("rejected")
    if prompt != other_prompt:
        raise ValueError
    return prompt, chosen, rejected
