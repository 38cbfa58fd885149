"""Writing and reading the package's own files. A file appears whole or not at all."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError

FORMAT = 1
LARGE_BYTES = 10**8
_hashes: dict[tuple[int, ...], str] = {}


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """The error of a full disk does not say which file it was."""
    try:
        yield
    except OSError as error:
        error.filename = str(path)
        raise


def write_text(path: Path, text: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with naming(path), partial.open("wb") as file:
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_json(path: Path, value: Mapping[str, Any]) -> None:
    write_text(path, json.dumps({"format": FORMAT, **value}, indent=1, ensure_ascii=False, allow_nan=False) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_text(encoding="utf-8"))
    except FileNotFoundError:
        raise InputError(f"{path} is missing. Run the stage that writes it first.") from None
    except ValueError as error:
        raise InputError(f"{path} is damaged ({error}). Restore it, or delete it and run again.") from None
    check_format(path, value)
    del value["format"]
    return dict(value)


def check_format(path: Path, header: object) -> None:
    found = header.get("format") if isinstance(header, dict) else None
    if not isinstance(found, int):
        raise InputError(f"{path} was not written by cbm-distill. Move it away, or use another folder.")
    if found > FORMAT:
        raise InputError(f"{path} has format {found}, and this release reads up to {FORMAT}. Upgrade cbm-distill.")


def as_lines(rows: Iterable[Mapping[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def write_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    write_text(path, as_lines(rows))


def read_lines(path: Path) -> list[dict[str, Any]]:
    rows = []
    try:
        with path.open("rb") as file:
            for line in file:
                rows.append(json.loads(line))
    except FileNotFoundError:
        raise InputError(f"{path} is missing. Run the stage that writes it first.") from None
    except ValueError:
        raise InputError(f"{path}, line {len(rows) + 1}, is damaged. Delete the file and run again.") from None
    return rows


def fingerprint(value: object) -> str:
    """A short hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True, separators=(",", ":")).encode()).hexdigest()[:32]


def hash_file(path: Path) -> str:
    """A large file, such as a model's weights, is read again only if it has changed."""
    facts = path.stat()
    if facts.st_size < LARGE_BYTES:
        return _hash(path)
    key = (facts.st_dev, facts.st_ino, facts.st_size, facts.st_ctime_ns)
    if key not in _hashes:
        _hashes[key] = _hash(path)
    return _hashes[key]


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]
