"""Reads the rows of a CSV, TSV or xlsx file, with each cell as the text that a spreadsheet shows."""

import csv
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import datetime, time
from itertools import islice
from pathlib import Path
from typing import IO, Any, TypeAlias

from cbm_distill.errors import InputError
from cbm_distill.fileio.decoding import MAX_LINE, check_size, limited_lines, open_text

MAX_ROWS_ABOVE_HEADER = 30
Row: TypeAlias = tuple[str, list[str]]
"""Where in the file it is, and its cells."""


def read_delimited(path: Path, is_header: Callable[[list[str]], bool], problems: list[str]) -> Iterator[Row]:
    """Yield (place, cells) for each row of a CSV or TSV file, and add to `problems` if it is cut off or badly quoted.

    The delimiter is found from the first line that `is_header` accepts.
    """
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    file = open_text(path)
    first_lines = list(islice(limited_lines(file, path), MAX_ROWS_ABOVE_HEADER + 1))
    delimiter = _find_delimiter(first_lines, is_header)
    quote = '"' if delimiter != "\t" or _tsv_uses_quoting(file, path) else None
    last_line = ""

    def lines() -> Iterator[str]:
        """Yield the file's lines from its start, and keep the latest in `last_line`."""
        nonlocal last_line
        file.seek(0)
        for line in limited_lines(file, path):
            last_line = line
            yield line

    reader = csv.reader(lines(), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    start = 1
    previous_width = 0
    try:
        for cells in reader:
            if len(cells) < previous_width and any(cells) and not last_line.endswith("\n"):
                problems.append(f"line {start}: the file ends partway through a row. It looks cut off: copy it again.")
            else:
                yield f"line {start}", cells
            start = reader.line_num + 1
            previous_width = len(cells)
    except csv.Error as error:
        problems.append(f"line {start}: a quoted cell does not end properly ({error}). Is the file cut off?")


def _tsv_uses_quoting(file: IO[str], path: Path) -> bool:
    """Return whether the quotes in a TSV file enclose cells, as in CSV.

    Plain TSV has no quoting, and a cell may start with speech. So the whole file is parsed as if quoted, and the answer
    is False only if that fails on text after a closing quote.
    """
    file.seek(0)
    try:
        deque(csv.reader(limited_lines(file, path), delimiter="\t", strict=True), maxlen=0)
    except csv.Error as error:
        return "expected after" not in str(error)
    return True


def _find_delimiter(lines: list[str], is_header: Callable[[list[str]], bool]) -> str:
    """Return the delimiter that splits the header line into the most cells or, with no header, the commonest one.

    The header line is the first whose cells `is_header` accepts. If it has one column, a control character that no text
    holds is returned, so that commas in that column do not split it.
    """
    for line in lines:
        widths = {}
        for delimiter in ",;\t|":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            if is_header(cells):
                widths[delimiter] = len(cells)
        if widths:
            best = max(widths, key=widths.__getitem__)
            return best if widths[best] > 1 else "\x1f"  # no text holds that, so a lone column is not split
    return max(",;\t", key="".join(lines).count)


def read_sheets(path: Path, problems: list[str]) -> dict[str, list[Row]]:
    """Return the (place, cells) rows of each sheet of an xlsx workbook, by title.

    A row whose formula has no stored result is added to `problems`. Raise an InputError if the file is damaged.
    """
    from openpyxl.utils.exceptions import InvalidFileException

    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, (member.file_size for member in archive.infolist()))
        results = _load_cells(path, data_only=True)
        formulas = _load_cells(path, data_only=False)
    except (zipfile.BadZipFile, zlib.error, InvalidFileException, SyntaxError, KeyError, OSError, ValueError):
        raise InputError(f"{path} is cut off, or is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    sheets: dict[str, list[Row]] = {title: [] for title in results}
    for title, rows in results.items():
        for number, (row, formula_row) in enumerate(zip(rows, formulas[title], strict=True), start=1):
            where = f"sheet '{title}', row {number}"
            sheets[title].append((where, [_displayed_text(cell) for cell in row]))
            computed = [cell for cell, written in zip(row, formula_row, strict=True) if written.data_type == "f"]
            if any(cell.value is None and cell.data_type == "n" for cell in computed):
                problems.append(
                    f"{where}: a formula has no stored result. Open the workbook in a spreadsheet and save it."
                )
    return sheets


def _load_cells(path: Path, *, data_only: bool) -> dict[str, list[Any]]:
    """Return each sheet's rows of openpyxl cells, by title. With `data_only`, a formula gives its stored result."""
    import openpyxl

    with closing(openpyxl.load_workbook(path, read_only=True, data_only=data_only)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
        return {sheet.title: list(sheet.iter_rows()) for sheet in book.worksheets}


def _displayed_text(cell: Any) -> str:
    """Return a workbook's cell as a spreadsheet shows it: a date without midnight, "15%", or "007"."""
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        if "%" in cell.number_format:
            return f"{value * 100:.10g}%"
        if value == int(value):
            return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 1)
    return "" if value is None else str(value)
