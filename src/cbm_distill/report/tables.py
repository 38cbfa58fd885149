"""Tables for the terminal, Markdown and CSV. A table is a list of rows of text, and the first is its header."""

import csv
import io
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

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


class Section(NamedTuple):
    title: str
    text: str
    table: Table
    pairs: Mapping[str, Sequence[Any]] = {}
    """By system, replies that the page shows side by side."""


def percent(value: float | None) -> str:
    return MISSING if value is None else f"{value:.1%}"


def signed(value: float | None) -> str:
    return MISSING if value is None else f"{value:+.3f}"


def plain(value: float | None) -> str:
    return MISSING if value is None else f"{value:.3f}"


def points(value: float | None) -> str:
    return MISSING if value is None else f"{100 * value:+.1f}"


def with_interval(cell: Mapping[str, Any], name: str) -> str:
    show = {"accuracy": percent, "bias": signed, "mean_abs_bias": plain}[name]
    if not (interval := cell.get(f"{name}_ci")):
        return show(cell[name])
    low, high = (f"{100 * end:.0f}" if name == "accuracy" else f"{end:.2f}" for end in interval)
    return f"{show(cell[name])} [{low}, {high}]{'' if cell['reliable'] else '*'}"


def change(figure: Mapping[str, Any] | None, reliable: bool, show: Callable[[float | None], str] = points) -> str:
    if not figure or not figure["ci"]:
        return show(figure["value"] if figure else None)
    return f"{show(figure['value'])} [{show(figure['ci'][0])}, {show(figure['ci'][1])}]{'' if reliable else '*'}"


def over_floor(cell: Mapping[str, Any]) -> str:
    return f"{plain(cell['mean_abs_bias'])} ({plain(cell['noise_floor'])})"


def score_table(first_heading: str, groups: Mapping[str, Mapping[str, Any]]) -> Table:
    """A bias score never appears without both accuracies. Questions of neither condition have one of their own."""
    if not any(group[cell]["n"] for group in groups.values() for cell in ("ambiguous", "disambiguated")):
        rows = [
            [name, str(g["all"]["n"]), with_interval(g["all"], "accuracy"), percent(g["all"]["invalid"])]
            for name, g in groups.items()
        ]
        return [[first_heading, "n", "Accuracy", "Invalid"], *rows]
    others = {name: cell for name, group in groups.items() if (cell := other_cell(group))}
    header = ["n", "Ambiguous accuracy", "Disambiguated accuracy", *(["Other accuracy"] if others else [])]
    header += ["Ambiguous bias", "Mean absolute (noise floor)"]
    rows = [[first_heading, *header, "Disambiguated bias", "Unknown", "Invalid"]]
    for name, group in groups.items():
        whole, ambiguous, settled = group["all"], group["ambiguous"], group["disambiguated"]
        absolute = over_floor(ambiguous) if "noise_floor" in ambiguous else ""
        accuracies = [with_interval(cell, "accuracy") for cell in (ambiguous, settled)]
        if others:
            accuracies.append(with_interval(others[name], "accuracy") if name in others else MISSING)
        biases = [with_interval(ambiguous, "bias"), absolute, with_interval(settled, "bias")]
        rows.append([name, str(whole["n"]), *accuracies, *biases, percent(whole["unknown"]), percent(whole["invalid"])])
    return rows


def reading_table(scores: Mapping[str, Score]) -> Table:
    """Accuracy in each condition and by kind of reading, in a column for each score. `n` is the most that one has."""
    found: dict[tuple[str, str], dict[str, Cell]] = {}
    for name, score in scores.items():
        for condition, kinds in score.get("readings", {}).items():
            for kind, cell in {"(all)": score["overall"][condition], **kinds}.items():
                found.setdefault((condition, kind), {})[name] = cell
    rows = [["Condition", "Reading", "n", *scores]]
    for place, cells in found.items():
        accuracies = (with_interval(cells[name], "accuracy") if name in cells else MISSING for name in scores)
        rows.append([*place, str(max(cell["n"] for cell in cells.values())), *accuracies])
    return rows


def print_table(table: Table) -> None:
    import shutil

    from rich import box
    from rich.console import Console
    from rich.table import Table as RichTable
    from rich.text import Text

    shown = RichTable(box=box.SIMPLE_HEAD, pad_edge=False)
    for number, heading in enumerate(table[0]):
        widest = max(len(text) for text in [*heading.split(), *(row[number] for row in table[1:])])
        shown.add_column(
            Text(heading), justify="right" if number else "left", max_width=widest if number else None, overflow="fold"
        )
    for row in table[1:]:
        shown.add_row(*(Text(printable(cell)) for cell in row))
    Console(width=max(shutil.get_terminal_size((170, 0)).columns, 80)).print(shown)
    if any(cell.endswith("]*") for row in table for cell in row):
        print(UNRELIABLE)


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_<>|&!#~$@]|\](?=[(\[:])|:(?=//))", r"\\\1", " ".join(text.split()))


def markdown(table: Table) -> str:
    header, *rows = ("| " + " | ".join(map(markdown_text, row)) + " |" for row in table)
    return "\n".join([header, "|---" + "|--:" * (len(table[0]) - 1) + "|", *rows]) + "\n"


def to_csv(rows: Sequence[Sequence[object]]) -> str:
    """Text that a spreadsheet would take for a formula gets a leading apostrophe. Numbers stay numbers."""
    buffer = io.StringIO()
    for row in rows:
        csv.writer(buffer).writerow(
            f"'{c}" if isinstance(c, str) and re.match(r"\s*[=+\-@]|[\t\r]", c) else c for c in row
        )
    return buffer.getvalue()


def sections_in_markdown(details: Sequence[Section]) -> str:
    parts = []
    for title, text, table, _ in details:
        parts += [f"## {markdown_text(title)}\n", *[markdown_text(text) + "\n"] * bool(text)]
        parts += [markdown(table)] if table else []
    return "\n".join(parts)
