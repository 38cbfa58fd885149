"""Opens a user's text file however it was saved: gzip, a byte-order mark, UTF-16 or Windows-1252."""

from __future__ import annotations

import codecs
import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, cast

from cbm_distill.console import note
from cbm_distill.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """Line ends of every kind arrive as a newline."""
    try:
        encoding = _encoding(path)
        with _open_bytes(path) as raw:
            yield io.TextIOWrapper(raw, encoding=encoding)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise InputError(f"{path} is a cut-off or damaged gzip file. Copy it again.") from None
    except UnicodeError:
        raise InputError(
            f"{path} is cut off, or is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8."
        ) from None
    except (PermissionError, IsADirectoryError) as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Name a file that you can read.") from None


def _open_bytes(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        packed = file.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if packed else path.open("rb")


def _encoding(path: Path) -> str:
    with _open_bytes(path) as file:
        chunk = file.read(1 << 20)
        for mark, encoding in _MARKS:
            if chunk.startswith(mark):
                return encoding
        if b"\0" in chunk[:2]:
            return "utf-16-be" if chunk[0] == 0 else "utf-16-le"
        decoder = codecs.getincrementaldecoder("utf-8")()
        line, beyond_ascii = 1, False
        try:
            while chunk:
                beyond_ascii |= not decoder.decode(chunk).isascii()
                line += chunk.count(b"\n")
                chunk = file.read(1 << 20)
        except UnicodeDecodeError as error:
            if beyond_ascii or not error.object[: error.start].isascii():
                line += error.object.count(b"\n", 0, error.start)
                raise InputError(f"{path}, line {line}: mixes UTF-8 with another encoding. Save it as UTF-8.") from None
            note(f"{path} is not UTF-8, so it is read as Windows-1252.")
            return "cp1252"
    return "utf-8"
