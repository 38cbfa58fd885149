"""Reads the records of a JSON Lines, JSON, CSV, TSV, xlsx or Parquet file, as people really save them."""

import ast
import csv
import json
import math
import re
from collections import defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line, raise_problems
from cbm_distill.fileio.decoding import MAX_BYTES, check_size, open_text

SUFFIXES = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".xlsx", ".parquet")
MAX_LINE = 1_000_000
MAX_NESTING = 32
MAX_ROWS_ABOVE_HEADER = 30
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")

Record: TypeAlias = tuple[str, dict[str, Any]]
"""Where in the file it is, and its values by tidied name. A table's cells are all text."""


@lru_cache(maxsize=4096)
def tidy_name(name: str) -> str:
    return re.sub(r"[\s\-_]+", "_", name.strip().strip("\ufeff\u200b*:").strip().lower())


def tidy_keys(row: Mapping[str, Any]) -> dict[str, Any]:
    return {tidy_name(key): value for key, value in row.items()}


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def is_table(path: Path) -> bool:
    return suffix_of(path) in (".csv", ".tsv", ".xlsx")


def is_missing(value: Any) -> bool:
    """Tables fill an absent value with null, and pandas with NaN."""
    return value is None or (isinstance(value, float) and math.isnan(value))


def parse_cell(value: Any) -> Any:
    """The list or object in a cell, as JSON or as pandas saves it. Any other value is returned as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError):
            return _loads(value, [])
        # NumPy prints a list without commas, which Python would read as one joined string.
        if not re.search(r"""(?<!\\)['"]\s+['"](?![,}\]])""", value):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return _loads(json.dumps(ast.literal_eval(value.strip())), [])
    return value


def read_records(path: Path, header_names: Collection[str], problems: list[str] | None = None) -> Iterator[Record]:
    """A table's header is the first row with one of `header_names`, of which the first is the usual one.

    Faults in single records are added to `problems`. Without that list, they are raised together at the end.
    """
    found: list[str] = [] if problems is None else problems
    if not path.is_file():
        raise InputError(f"{path} does not exist, or is not a file. Check the path.")
    match suffix_of(path):
        case ".jsonl" | ".ndjson" | ".json":
            yield from _json(path, found)
        case ".csv" | ".tsv":
            yield from _delimited(path, header_names, found)
        case ".xlsx":
            yield from _workbook(path, header_names, found)
        case ".parquet":
            yield from _parquet(path)
        case _:
            raise InputError(f"{path} is not a kind of file that can be read. Save it as one of {', '.join(SUFFIXES)}.")
    if problems is None:
        raise_problems(str(path), found)


def _lines(file: IO[str], path: Path) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_LINE + 1), ""), start=1):
        if len(line) > MAX_LINE:
            raise InputError(f"{path}, line {number}: over the limit of {MAX_LINE:,} characters. Shorten it.")
        yield line


def _json(path: Path, problems: list[str]) -> Iterator[Record]:
    with open_text(path) as file:
        start = file.read(4096).lstrip()
        one_document = start.startswith("[") or start.partition("\n")[0].rstrip().endswith(("{", "[", "},"))
        file.seek(0)
        halves: list[int] = []
        if one_document:
            values = _document(file.read(), problems, halves)
        elif suffix_of(path) == ".json":  # JSON Lines under another name, or one document on a line of any length
            values = _json_lines(file, problems, halves)
        else:
            values = _json_lines(_lines(file, path), problems, halves)
        for where, value in values:
            if isinstance(value, dict):
                yield where, tidy_keys(value)
            else:
                problems.append(f"{where}: not a JSON object. Write each record as {{...}}.")
    if any(halves):
        note(f"{path}: {sum(halves)} character(s), such as emoji, are cut in half, and are read as U+FFFD.")


def _json_lines(lines: Iterable[str], problems: list[str], halves: list[int]) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(lines, start=1):
        if line := line.strip().lstrip("\ufeff"):
            try:
                value = _loads(line, halves)
            except ValueError as error:
                problems.append(f"line {number}: {_json_fault(error)}")
                continue
            if (inner := _wrapped_list(value)) is None:
                yield f"line {number}", value
            else:
                yield from ((f"line {number}, item {item}", row) for item, row in enumerate(inner, start=1))


def _document(text: str, problems: list[str], halves: list[int]) -> Iterator[tuple[str, Any]]:
    try:
        value = _loads(text, halves)
    except ValueError as error:
        problems.append(f"line {getattr(error, 'lineno', 1)}: {_json_fault(error)}")
        return
    rows = value if isinstance(value, list) else _wrapped_list(value) or [value]
    yield from ((f"item {number}", row) for number, row in enumerate(rows, start=1))


def _wrapped_list(value: Any) -> list[Any] | None:
    if not isinstance(value, dict) or "question" in value or "messages" in value:
        return None
    lists = (value.get(key) for key in ("questions", "predictions", "requests", "data", "rows"))
    return next((rows for rows in lists if isinstance(rows, list)), None)


def _loads(text: str, halves: list[int]) -> Any:
    """JSON can carry half of a surrogate pair, which is not text. Those are replaced, and counted in `halves`."""
    too_deep = ValueError(f"nested over the limit of {MAX_NESTING} levels")
    try:
        value = json.loads(text)
    except RecursionError:
        raise too_deep from None
    if text.count("[") + text.count("{") > MAX_NESTING:
        level = [value]
        for _ in range(MAX_NESTING):
            inner = (v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list))
            level = [item for items in inner for item in items]
        if level:
            raise too_deep
    if "\\ud" in text or "\\uD" in text:
        mended, count = _HALF_A_CHARACTER.subn("\ufffd", json.dumps(value, ensure_ascii=False))
        halves.append(count)
        return json.loads(mended)
    return value


def _json_fault(error: ValueError) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return f"{first_line(error)}. Mend the record."
    cut = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
    return (
        f"not valid JSON ({error.msg.removesuffix(' at')}). {'It looks cut off: copy it again.' if cut else 'Mend it.'}"
    )


def _delimited(path: Path, header_names: Collection[str], problems: list[str]) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    file = open_text(path)
    delimiter = _delimiter(list(islice(_lines(file, path), MAX_ROWS_ABOVE_HEADER + 1)), header_names)
    last_line = ""

    def remembered(lines: Iterable[str]) -> Iterator[str]:
        nonlocal last_line
        for last_line in lines:  # noqa: UP028
            yield last_line

    def rows() -> Iterator[tuple[str, list[str]]]:
        quote = '"' if delimiter != "\t" or _quotes_cells(file, path) else None
        file.seek(0)
        lines = remembered(_lines(file, path))
        reader = csv.reader(lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
        start, width = 1, 0
        try:
            for cells in reader:
                if len(cells) < width and any(cells) and not last_line.endswith("\n"):
                    problems.append(
                        f"line {start}: the file ends partway through a row. It looks cut off: copy it again."
                    )
                else:
                    yield f"line {start}", cells
                start, width = reader.line_num + 1, len(cells)
        except csv.Error as error:
            problems.append(f"line {start}: a quoted cell does not end properly ({error}). Is the file cut off?")

    yield from _under_header(path, rows(), header_names, problems)


def _quotes_cells(file: IO[str], path: Path) -> bool:
    """Plain TSV has no quoting, and a cell may start with speech. Text after a closing quote shows that."""
    file.seek(0)
    try:
        deque(csv.reader(_lines(file, path), delimiter="\t", strict=True), maxlen=0)
    except csv.Error as error:
        return "expected after" not in str(error)
    return True


def _delimiter(lines: list[str], header_names: Collection[str]) -> str:
    """The one that splits the header into the most cells. A file of one column is not split at all."""
    for line in lines:
        splits = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True), []) for mark in ",;\t|"}
        if widths := {mark: len(cells) for mark, cells in splits.items() if _is_header(cells, header_names)}:
            return max(widths, key=widths.__getitem__) if max(widths.values()) > 1 else "\x1f"
    return max(",;\t", key="".join(lines).count)


def _is_header(cells: list[str], header_names: Collection[str]) -> bool:
    return any(tidy_name(cell) in header_names for cell in cells if len(cell) < 200)


def _under_header(
    path: Path, rows: Iterator[tuple[str, list[str]]], header_names: Collection[str], problems: list[str]
) -> Iterator[Record]:
    above: list[list[str]] = []
    for where, header in islice(rows, MAX_ROWS_ABOVE_HEADER + 1):
        if _is_header(header, header_names):
            names = [tidy_name(cell) for cell in header]
            if any(map(any, above)):
                note(f"{path}: the header is at {where}. What is above it is not read.")
            if twice := sorted({name for name in names if name and names.count(name) > 1}):
                problems.append(f"{where}: the column '{twice[0]}' is there twice. Rename one.")
            break
        above.append(header)
    else:
        widest: list[str] = max(above, key=len, default=[])
        seen = ", ".join(cell for cell in widest if cell)[:200] or "nothing"
        problems.append(
            f"no column is named '{next(iter(header_names))}' (found: {seen}). Rename it, or map it with `columns`."
        )
        return
    for where, cells in rows:
        cells = [cell.strip() for cell in cells]
        if any(cells[len(names) :]):
            problems.append(
                f"{where}: {len(cells)} cells under {len(names)} headings. Quote cells that hold the separator."
            )
        elif all(tidy_name(cell[:200]) == name for cell, name in zip(cells, names, strict=False)) and any(cells):
            note(f"{path}, {where}, repeats the header and is not read.")
        elif any(cells):
            yield where, dict(zip(names, cells + [""] * len(names), strict=False))


def _workbook(path: Path, header_names: Collection[str], problems: list[str]) -> Iterator[Record]:
    from cbm_distill.fileio.workbooks import read_sheets

    sheets = read_sheets(path, problems)
    tops = {title: rows[: MAX_ROWS_ABOVE_HEADER + 1] for title, rows in sheets.items()}
    wanted = [title for title, top in tops.items() if any(_is_header(cells, header_names) for _, cells in top)]
    for title, rows in sheets.items():
        if title in (wanted or list(sheets)[:1]):
            yield from _under_header(path, iter(rows), header_names, problems)
        else:
            note(f"{path}: the sheet '{title}' has no '{next(iter(header_names))}' column, and is not read.")


def _parquet(path: Path) -> Iterator[Record]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(path)
        groups = [file.metadata.row_group(number).total_byte_size for number in range(file.num_row_groups)]
        check_size(path, groups)
        # A repeated value is stored once, so only reading tells the true size. No value is larger than its group.
        at_once = min(4096, 1 + MAX_BYTES // 10 // max([1, *groups]))
        check_size(path, (batch.nbytes for batch in file.iter_batches(at_once)))
        rows = (row for batch in file.iter_batches(at_once) for row in batch.to_pylist())
        yield from ((f"row {number}", tidy_keys(row)) for number, row in enumerate(rows, start=1))
    except (pyarrow.ArrowException, OSError):
        raise InputError(f"{path} is cut off, or is not a Parquet file. Copy it again.") from None


class Skipped(Exception):
    """A sound record that is of no use here. The message completes "3 of 40 records ..."."""


class Tally:
    def __init__(self) -> None:
        self._places: dict[str, list[str]] = defaultdict(list)

    def add(self, what: str, where: str) -> None:
        self._places[what].append(where)

    def report(self, source: str, total: int, things: str) -> None:
        for what, places in self._places.items():
            note(f"{source}: {len(places)} of {total} {things} {what} The first is at {places[0]}.")
