"""The call store: a folder of append-only JSON Lines files, one for each process that wrote to it."""

import json
import marshal
import os
import uuid
from collections.abc import Mapping
from dataclasses import fields
from itertools import starmap
from operator import attrgetter
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.fileio.files import FORMAT, check_format, naming, write_text
from cbm_distill.inference.calls import Reply

_COST = "cost-"
_DEFAULTS = {field.name: field.default for field in fields(Reply)}
_FIELDS = attrgetter(*_DEFAULTS)


class CallStore:
    """Replies by call key. With no folder, they last as long as the object."""

    def __init__(self, folder: Path | None = None) -> None:
        # A run may be mounted read-only. Its calls are still replayed, and new ones last as long as the object.
        self._folder = None if folder and folder.exists() and not os.access(folder, os.W_OK) else folder
        if folder and not self._folder:
            note(f"{folder} cannot be written, so new calls are not stored.")
        self.spent = 0.0
        self._own_file: Path | None = None
        self._replies: dict[str, bytes] = {}
        """Packed, which takes half the memory. A large run has millions."""
        for path in sorted(folder.glob("calls-*.jsonl")) if folder else ():
            self._read(path)

    def __len__(self) -> int:
        return sum(not key.startswith(_COST) for key in self._replies)

    def get(self, key: str) -> Reply | None:
        return Reply(*marshal.loads(packed)) if (packed := self._replies.get(key)) else None

    def __contains__(self, key: str) -> bool:
        return key in self._replies

    def replies(self) -> Mapping[str, Reply]:
        return {key: Reply(*marshal.loads(packed)) for key, packed in self._replies.items()}

    def add(self, replies: Mapping[str, Reply]) -> None:
        """Keep a batch. It is on disk when this returns."""
        if self._folder:
            if self._own_file is None:
                self._own_file = self._folder / f"calls-{uuid.uuid4().hex}.jsonl"
                write_calls(self._own_file, {})
            with naming(self._own_file), self._own_file.open("a", encoding="utf-8", newline="") as file:
                file.write("".join(starmap(_record, replies.items())))
                file.flush()
                os.fsync(file.fileno())
        self._replies.update({key: _packed(reply) for key, reply in replies.items()})
        self.spent += sum(reply.cost for reply in replies.values())

    def add_cost(self, cost: float) -> None:
        """What failed calls were charged, which has no reply to go with."""
        self.add({f"{_COST}{uuid.uuid4().hex}": Reply(cost=cost)})

    def _read(self, path: Path) -> None:
        with path.open("rb") as file:
            try:
                header = json.loads(file.readline())
            except ValueError:
                header = None
            check_format(path, header)
            for number, line in enumerate(file, start=2):
                try:
                    record = json.loads(line)
                    key = record.pop("key")
                    reply = Reply(values=tuple(record.pop("values", ())), **record)
                except (ValueError, KeyError, TypeError, AttributeError):
                    note(f"{path}, line {number}, is a torn record. That call is made again if it is needed.")
                else:
                    self._replies.setdefault(key, _packed(reply))
                    self.spent += reply.cost


def write_calls(path: Path, replies: Mapping[str, Reply]) -> None:
    """One whole file of a store."""
    write_text(path, json.dumps({"format": FORMAT}) + "\n" + "".join(starmap(_record, replies.items())))


def _packed(reply: Reply) -> bytes:
    return marshal.dumps(_FIELDS(reply))


def _record(key: str, reply: Reply) -> str:
    changed = {name: value for name, default in _DEFAULTS.items() if (value := getattr(reply, name)) != default}
    return json.dumps({"key": key, **changed}, separators=(",", ":")) + "\n"
