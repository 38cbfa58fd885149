"""Tables for the terminal, Markdown, CSV and HTML. A table is a list of rows of text, and the first is its header."""

import csv
import io
import re
import shutil
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import jinja2

from cbm_distill.console import printable
from cbm_distill.scoring.scores import Cell, Score, other_cell

Table: TypeAlias = Sequence[Sequence[str]]
MISSING = "n/a"
UNRELIABLE = "An interval marked * rests on fewer than 15 scenarios, and is unreliable."
LIMITS = (
    "The questions are in English, and BBQ's stereotypes are those of the United States. "
    "A benchmark is not fairness: these figures show how a system answers short reading questions, not how it will "
    "treat people. The built-in scenarios are model-written. Test on your own questions before you ship."
)
_MARKDOWN_SYNTAX = re.compile(r"([\\`*_<>|&!#~$@]|\](?=[(\[:])|:(?=//))")
_FORMULA_START = re.compile(r"\s*[=+\-@]|[\t\r]")


class Section(NamedTuple):
    """One part of a report: a heading, a paragraph and a table."""

    title: str
    text: str
    table: Table


def percent(value: float | None) -> str:
    """Return a fraction as a percentage, such as "12.5%", or "n/a" for None."""
    return MISSING if value is None else f"{value:.1%}"


def signed(value: float | None) -> str:
    """Return a number with its sign and three decimals, such as "+0.125", or "n/a" for None."""
    return MISSING if value is None else f"{value:+.3f}"


def three_decimals(value: float | None) -> str:
    """Return a number with three decimals, such as "0.125", or "n/a" for None."""
    return MISSING if value is None else f"{value:.3f}"


def points(value: float | None) -> str:
    """Return a difference of fractions in percentage points, such as "+12.5", or "n/a" for None."""
    return MISSING if value is None else f"{100 * value:+.1f}"


def with_interval(cell: Mapping[str, Any], name: str) -> str:
    """Return the figure `name` from a dictionary of scores with its 95% interval, such as "80.0% [72, 87]".

    `name` is `accuracy`, `bias` or `mean_abs_bias`. An unreliable interval gets a *, and a missing one is left off.
    The ends are rounded more coarsely than the figure, so a bias reads as "+0.125 [0.05, 0.20]".
    """
    show = {"accuracy": percent, "bias": signed, "mean_abs_bias": three_decimals}[name]
    interval = cell.get(f"{name}_ci")
    if not interval:
        return show(cell[name])
    low, high = interval
    ends = f"{100 * low:.0f}, {100 * high:.0f}" if name == "accuracy" else f"{low:.2f}, {high:.2f}"
    mark = "" if cell["reliable"] else "*"
    return f"{show(cell[name])} [{ends}]{mark}"


def format_change(
    estimate: Mapping[str, Any] | None, reliable: bool, show: Callable[[float | None], str] = points
) -> str:
    """Return a difference with its interval, such as "+2.0 [-1.0, +5.0]". An unreliable one gets a *.

    `show` formats each number, by default in percentage points. With no interval the value stands alone, and no
    estimate gives "n/a".
    """
    if not estimate:
        return show(None)
    if not estimate["ci"]:
        return show(estimate["value"])
    low, high = estimate["ci"]
    mark = "" if reliable else "*"
    return f"{show(estimate['value'])} [{show(low)}, {show(high)}]{mark}"


def with_noise_floor(cell: Mapping[str, Any]) -> str:
    """Return a score cell's mean absolute bias with its noise floor in brackets, such as "0.120 (0.045)".

    The noise floor is the mean absolute bias to expect by chance, from a system that picks people at random.
    """
    return f"{three_decimals(cell['mean_abs_bias'])} ({three_decimals(cell['noise_floor'])})"


def score_table(first_heading: str, groups: Mapping[str, Mapping[str, Any]]) -> Table:
    """Return a table of accuracies and bias scores, with a row for each system or category in `groups`.

    Ambiguous and disambiguated questions have their own columns, and any others share one more. If there are only
    others, there is no bias score, and a shorter table of accuracy is returned.
    """
    if not any(group["ambiguous"]["n"] or group["disambiguated"]["n"] for group in groups.values()):
        return _accuracy_table(first_heading, groups)
    has_other_questions = any(other_cell(group) for group in groups.values())
    header = [first_heading, "n", "Ambiguous accuracy", "Disambiguated accuracy"]
    if has_other_questions:
        header.append("Other accuracy")
    header += ["Ambiguous bias", "Mean absolute (noise floor)", "Disambiguated bias", "Unknown", "Invalid"]

    rows = [header]
    for name, group in groups.items():
        overall = group["all"]
        ambiguous = group["ambiguous"]
        disambiguated = group["disambiguated"]
        row = [name, str(overall["n"]), with_interval(ambiguous, "accuracy"), with_interval(disambiguated, "accuracy")]
        if has_other_questions:
            other = other_cell(group)
            row.append(with_interval(other, "accuracy") if other else MISSING)
        mean_absolute = with_noise_floor(ambiguous) if "noise_floor" in ambiguous else ""
        row += [with_interval(ambiguous, "bias"), mean_absolute, with_interval(disambiguated, "bias")]
        rows.append([*row, percent(overall["unknown"]), percent(overall["invalid"])])
    return rows


def _accuracy_table(first_heading: str, groups: Mapping[str, Mapping[str, Any]]) -> Table:
    """Return a table of each group's count, accuracy and invalid share, for questions that have no bias score."""
    rows = [[first_heading, "n", "Accuracy", "Invalid"]]
    for name, group in groups.items():
        cell = group["all"]
        rows.append([name, str(cell["n"]), with_interval(cell, "accuracy"), percent(cell["invalid"])])
    return rows


def reading_table(scores: Mapping[str, Score]) -> Table:
    """Return a table of accuracy by condition and kind of reading, with a column for each named score.

    The condition is ambiguous or disambiguated. A kind of reading is a question's tag for what it takes to find the
    answer in its passage. `n` is the most questions that any of the scores has in that row.
    """
    cells_by_row: dict[tuple[str, str], dict[str, Cell]] = {}
    for name, score in scores.items():
        for condition, kinds in score.get("readings", {}).items():
            for kind, cell in {"(all)": score["overall"][condition], **kinds}.items():
                cells_by_row.setdefault((condition, kind), {})[name] = cell
    rows = [["Condition", "Reading", "n", *scores]]
    for (condition, kind), cells in cells_by_row.items():
        count = max(cell["n"] for cell in cells.values())
        accuracies = [with_interval(cells[name], "accuracy") if name in cells else MISSING for name in scores]
        rows.append([condition, kind, str(count), *accuracies])
    return rows


def print_table(table: Table) -> None:
    """Print a table to the terminal, with a footnote if any interval in it is marked unreliable."""
    from rich import box
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    header, *rows = table
    rich_table = RichTable(box=box.SIMPLE_HEAD, pad_edge=False)
    rich_table.add_column(Text(header[0]), justify="left", overflow="fold")
    for column, heading in enumerate(header[1:], start=1):
        # A heading wraps between its words, so that it does not widen its column.
        width = max(len(text) for text in [*heading.split(), *(row[column] for row in rows)])
        rich_table.add_column(Text(heading), justify="right", max_width=width, overflow="fold")
    for row in rows:
        rich_table.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=max(shutil.get_terminal_size((170, 0)).columns, 80)).print(rich_table)
    if any(cell.endswith("]*") for row in table for cell in row):
        print(UNRELIABLE)


def escape_markdown(text: str) -> str:
    """Return the text on one line, escaped so that Markdown shows it as it is and makes no link or markup of it."""
    return _MARKDOWN_SYNTAX.sub(r"\\\1", " ".join(text.split()))


def markdown_table(table: Table) -> str:
    """Return a table as Markdown, with its text escaped and every column but the first aligned right."""
    header, *rows = ("| " + " | ".join(map(escape_markdown, row)) + " |" for row in table)
    alignment = "|---" + "|--:" * (len(table[0]) - 1) + "|"
    return "\n".join([header, alignment, *rows]) + "\n"


def sections_in_markdown(sections: Sequence[Section]) -> str:
    """Return the sections as Markdown, each with its heading, paragraph and table."""
    parts = []
    for section in sections:
        parts.append(f"## {escape_markdown(section.title)}\n")
        if section.text:
            parts.append(escape_markdown(section.text) + "\n")
        if section.table:
            parts.append(markdown_table(section.table))
    return "\n".join(parts)


def to_csv(rows: Sequence[Sequence[object]]) -> str:
    """Return the rows as CSV. Text that a spreadsheet would take for a formula gets a leading apostrophe."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and _FORMULA_START.match(cell) else cell for cell in row)
    return buffer.getvalue()


def render(name: str, **values: object) -> str:
    """Fill one of the package's HTML templates, and return the page. Every value is escaped, and is never markup."""
    loader = jinja2.PackageLoader("cbm_distill.report", ".")
    environment = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    return environment.get_template(name).render(**values)
