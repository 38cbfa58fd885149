"""Opens a user's text file however it was saved."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import IO

from cbm_distill.console import note
from cbm_distill.errors import InputError

MAX_BYTES = 10**9
MAX_LINE = 1_000_000
_GZIP_SIGNATURE = b"\x1f\x8b"
_ENCODINGS = {"utf_8": 0, "cp1252": 1, **dict.fromkeys(("utf_16", "utf_16_le", "utf_16_be", "utf_32"), 2)}
"""The candidates, by preference. By its own ranking, the library reads some short UTF-8 files as UTF-16."""


def check_size(path: Path, sizes: Iterable[int]) -> None:
    """Raise an InputError once the unpacked `sizes` of a file's parts add up to over the limit, reading no further."""
    if any(total > MAX_BYTES for total in accumulate(sizes)):
        raise InputError(f"{path} is over the limit of {MAX_BYTES:,} bytes, unpacked. Split it, or take a sample.")


def read_unpacked(path: Path) -> bytes:
    """Return a file's bytes, decompressed if it is gzipped. Raise an InputError if they are over the size limit."""
    check_size(path, [path.stat().st_size])
    data = path.read_bytes()
    if not data.startswith(_GZIP_SIGNATURE):
        return data
    unpacked = io.BytesIO()
    with gzip.open(io.BytesIO(data)) as file:  # the size that a gzip file states wraps around at 4 GB
        blocks = iter(lambda: file.read(1 << 20), b"")
        check_size(path, map(unpacked.write, blocks))
    return unpacked.getvalue()


def limited_lines(file: IO[str], path: Path) -> Iterator[str]:
    """Yield the lines of an open file, and raise an InputError at the first that is over the limit on length."""
    for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), start=1):
        if len(line) > MAX_LINE:
            raise InputError(f"{path}, line {number}: over the limit of {MAX_LINE:,} characters. Shorten it.")
        yield line


def open_text(path: Path) -> IO[str]:
    """Return a user's file as a text stream, whatever its encoding and line ends, and gzipped or not.

    Raise an InputError if it is missing, damaged, too large or not text.
    """
    try:
        data = read_unpacked(path)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise InputError(f"{path} is a cut-off or damaged gzip file. Copy it again.") from None
    except (PermissionError, IsADirectoryError) as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Name a file that you can read.") from None
    return io.TextIOWrapper(io.BytesIO(data), _detect_encoding(data, path))


def _detect_encoding(data: bytes, path: Path) -> str:
    """Return the name of the codec for a file's bytes, or raise an InputError if they are not text.

    UTF-8 is preferred, as "utf_8_sig" so that a byte order mark is dropped. Next is Windows-1252, of which the user is
    told, and then UTF-16 or UTF-32.
    """
    from charset_normalizer import from_bytes

    fitting = from_bytes(
        data, threshold=2, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False, enable_fallback=False
    )
    if not fitting:
        raise InputError(f"{path} is cut off, or is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    encoding = min((match.encoding for match in fitting), key=_ENCODINGS.__getitem__)
    if encoding == "cp1252":
        note(f"{path} is not UTF-8, so it is read as Windows-1252.")
    return "utf_8_sig" if encoding == "utf_8" else encoding
