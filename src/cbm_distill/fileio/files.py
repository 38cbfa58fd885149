"""Writing and reading the package's own files. A file appears whole or not at all."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

from jinja2 import UndefinedError
from pydantic import AfterValidator, TypeAdapter, ValidationError
from yaml import YAMLError

from cbm_distill.errors import InputError, first_line


def _inside(name: str) -> str:
    if not name or PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
        raise ValueError("should be a path inside the run")
    return name


Inside = Annotated[str, AfterValidator(_inside)]


FORMAT = 2
LARGE_BYTES = 10**8
_SAMPLES, _SAMPLE_BYTES = 256, 2**14
DELETE_IT = "Restore it, or delete it and run again."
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
    _write(path, [text.encode() if isinstance(text, str) else text])


def _write(path: Path, parts: Iterable[bytes]) -> None:
    """A fault in making the parts is not blamed on the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with ExitStack() as stack:
            with naming(path):
                file = stack.enter_context(partial.open("wb"))
            for part in parts:
                with naming(path):
                    file.write(part)
            with naming(path), stack.pop_all():
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def as_json(value: Mapping[str, Any]) -> str:
    return json.dumps({"format": FORMAT, **value}, indent=1, ensure_ascii=False, allow_nan=False) + "\n"


def write_json(path: Path, value: Mapping[str, Any]) -> None:
    write_text(path, as_json(value))


def read_json(path: Path, shape: Any = None, cure: str = DELETE_IT) -> dict[str, Any]:
    """`shape` is a type that pydantic can check the content against."""
    try:
        with blaming(path, cure):
            value = json.loads(text := path.read_text(encoding="utf-8"))
            check_format(path, value, cure)
            if shape:
                TypeAdapter(shape).validate_json(text, strict=True)
    except FileNotFoundError:
        raise InputError(f"{path} is missing. Run the stage that writes it first.") from None
    del value["format"]
    return dict(value)


@contextmanager
def blaming(path: Path, cure: str = DELETE_IT) -> Iterator[None]:
    """For a block that does nothing but take in a stored file, so that any fault in it is the file's."""
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, UndefinedError, YAMLError) as error:
        raise InputError(f"{path} is damaged ({fault_of(error)}). {cure}".rstrip()) from None


def fault_of(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        place, said = (
            ".".join(map(str, first["loc"])),
            first["msg"].removeprefix("Input ").removeprefix("Value error, "),
        )
        return f"'{place}' is missing" if first["type"] == "missing" else f"'{place}': {said}" if place else said
    if isinstance(error, json.JSONDecodeError):
        return f"not whole JSON: {error}" if error.doc.strip() else "empty"
    return f"{error} is missing" if isinstance(error, KeyError) else first_line(error)


def format_of(path: Path, cure: str = DELETE_IT) -> int:
    """Return the version number of one of the package's JSON files."""
    with blaming(path, cure):
        header = json.loads(path.read_bytes())
    check_format(path, header, cure)
    return int(header["format"])


def check_format(path: Path, header: object, cure: str = "Move it away, or use another folder.") -> None:
    found = header.get("format") if isinstance(header, dict) else None
    if not isinstance(found, int):
        raise InputError(
            f"{path} has no `format` number, so it is damaged or was not written by cbm-distill. {cure}".rstrip()
        )
    if found > FORMAT:
        raise InputError(f"{path} has format {found}, and this release reads up to {FORMAT}. Upgrade cbm-distill.")


def as_lines(rows: Iterable[Mapping[str, Any]]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def write_lines(path: Path, rows: Iterable[Mapping[str, Any]]) -> None:
    _write(path, (as_lines([row]).encode() for row in rows))


def read_lines(path: Path, shape: Any = None, cure: str = DELETE_IT) -> list[dict[str, Any]]:
    """`shape` is as for `read_json`, and is each line's."""
    return list(each_line(path, shape, cure))


def each_line(path: Path, shape: Any = None, cure: str = DELETE_IT) -> Iterator[dict[str, Any]]:
    number, checker = 1, TypeAdapter(shape) if shape else None
    try:
        with path.open("rb") as file:
            for line in file:
                row = json.loads(line)
                if checker:
                    checker.validate_json(line, strict=True)
                yield row
                number += 1
    except FileNotFoundError:
        raise InputError(f"{path} is missing. Run the stage that writes it first.") from None
    except ValueError as error:
        raise InputError(f"{path}, line {number}, is damaged ({fault_of(error)}). {cure}".rstrip()) from None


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


def checksum(path: Path) -> str:
    """A file's size and hash. Of a large one, only evenly spaced blocks are read, so any file takes a moment."""
    if (size := path.stat().st_size) < LARGE_BYTES:
        return f"{size}:{_hash(path)}"
    digest = hashlib.sha256()
    with path.open("rb") as file:
        for number in range(_SAMPLES):
            file.seek((size - _SAMPLE_BYTES) * number // (_SAMPLES - 1))
            digest.update(file.read(_SAMPLE_BYTES))
    return f"{size}:{digest.hexdigest()[:32]}"


def _hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]
