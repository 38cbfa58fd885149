"""Reads an xlsx workbook's cells as the text that a spreadsheet shows."""

import zipfile
import zlib
from contextlib import closing
from datetime import datetime, time
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.exceptions import InvalidFileException

from cbm_distill.errors import InputError
from cbm_distill.fileio.decoding import check_size


def read_sheets(path: Path, problems: list[str]) -> dict[str, list[tuple[str, list[str]]]]:
    """Each sheet's rows, with where each one is."""
    try:
        with zipfile.ZipFile(path) as archive:
            check_size(path, (member.file_size for member in archive.infolist()))
        values, formulas = (_cells(path, data_only) for data_only in (True, False))
    except (zipfile.BadZipFile, zlib.error, InvalidFileException, SyntaxError, KeyError, OSError, ValueError):
        raise InputError(f"{path} is cut off, or is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    sheets: dict[str, list[tuple[str, list[str]]]] = {title: [] for title in values}
    for title, rows in values.items():
        for number, (row, written) in enumerate(zip(rows, formulas[title], strict=True), start=1):
            where = f"sheet '{title}', row {number}"
            sheets[title].append((where, [_shown(cell) for cell in row]))
            if any(
                a.value is None and a.data_type == "n" and b.data_type == "f" for a, b in zip(row, written, strict=True)
            ):
                problems.append(
                    f"{where}: a formula has no stored result. Open the workbook in a spreadsheet and save it."
                )
    return sheets


def _cells(path: Path, data_only: bool) -> dict[str, list[Any]]:
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=data_only)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
        return {sheet.title: list(sheet.iter_rows()) for sheet in book.worksheets}


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        if "%" in cell.number_format:
            return f"{value * 100:.10g}%"
        if value == int(value):
            return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 1)
    return "" if value is None else str(value)
