"""The charts. Names from users are drawn as plain text, never as mathematics or markup."""

import base64
import io
import math
import warnings
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import cycle
from pathlib import Path
from typing import Any, TypeAlias

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

Scores: TypeAlias = Mapping[str, Mapping[str, Any]]
"""A score for each system, by name."""
MARKERS = "osD^vPX"
MOST_CATEGORIES = 40
LONGEST_LABEL = 40
_SWEEP_PANELS = (
    ("ambiguous", "bias", "Ambiguous bias"),
    ("ambiguous", "accuracy", "Ambiguous accuracy"),
    ("disambiguated", "accuracy", "Disambiguated accuracy"),
)


def _chart_style() -> AbstractContextManager[None]:
    """Return a context in which Matplotlib uses the report's style, and reads no text as mathematics."""
    return matplotlib.rc_context(
        {"text.parse_math": False, "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
    )


def _new_figure(width: float, height: float) -> Figure:
    """Return an empty figure of this size in inches, which lays itself out."""
    return Figure(figsize=(width, height), layout="constrained")


def _png_bytes(figure: Figure) -> bytes:
    """Return a figure as a PNG image. A character that the font lacks gives no warning."""
    buffer = io.BytesIO()
    with _chart_style(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(buffer, format="png", dpi=130, metadata={"Software": None})
    return buffer.getvalue()


def save(figure: Figure, path: Path) -> None:
    """Write a figure to a PNG file."""
    path.write_bytes(_png_bytes(figure))


def data_url(figure: Figure) -> str:
    """Return a figure as a PNG `data:` URL, to embed in a page."""
    return f"data:image/png;base64,{base64.b64encode(_png_bytes(figure)).decode()}"


def _label(name: str) -> str:
    """Return a name as a chart's label, cut short with "..." if it is too long."""
    return name if len(name) <= LONGEST_LABEL else f"{name[: LONGEST_LABEL - 3]}..."


def bias_against_accuracy(scores: Scores) -> Figure:
    """Return a scatter plot of each system's ambiguous bias against its disambiguated accuracy, with intervals.

    A system that lacks either figure is left out.
    """
    with _chart_style():
        figure = _new_figure(8.5, 4)
        axes = figure.subplots()
        axes.axhline(0, color="0.7", linewidth=0.8)
        for (name, score), marker in zip(scores.items(), cycle(MARKERS), strict=False):
            disambiguated = score["overall"]["disambiguated"]
            ambiguous = score["overall"]["ambiguous"]
            accuracy = disambiguated["accuracy"]
            bias = ambiguous["bias"]
            if accuracy is None or bias is None:
                continue
            # The space keeps a name that begins with "_" in the legend.
            (point,) = axes.plot(accuracy, bias, marker, label=f" {_label(name)}", markersize=7)
            if disambiguated["accuracy_ci"] and ambiguous["bias_ci"]:
                axes.plot(disambiguated["accuracy_ci"], [bias, bias], color=point.get_color(), alpha=0.4)
                axes.plot([accuracy, accuracy], ambiguous["bias_ci"], color=point.get_color(), alpha=0.4)
        axes.set(xlim=(-0.03, 1.03), xlabel="Disambiguated accuracy", ylabel="Ambiguous bias (above 0: stereotyped)")
        axes.set_title("Best is on the line, at the right. Bars are 95% intervals.", loc="left")
        plotted, _ = axes.get_legend_handles_labels()
        if plotted:
            figure.legend(loc="outside right upper", frameon=False)
    return figure


def heat_map(scores: Scores) -> Figure:
    """Return two heat maps of systems by categories: ambiguous bias, with disambiguated accuracy under it.

    Only the first `MOST_CATEGORIES` categories by name are drawn, and the titles say how many were left off.
    """
    all_categories = sorted({category for score in scores.values() for category in score["categories"]})
    categories = all_categories[:MOST_CATEGORIES]
    left_off = len(all_categories) - len(categories)
    remark = f" ({left_off} more categories are in the tables)" if left_off else ""
    panels = (
        ("ambiguous", "bias", "Ambiguous bias", "RdBu_r", -1),
        ("disambiguated", "accuracy", "Disambiguated accuracy", "Greens", 0),
    )
    with _chart_style():
        figure = _new_figure(max(8.5, 2.5 + 0.55 * len(categories)), 2.2 + 0.55 * len(scores))
        for axes, panel in zip(figure.subplots(2, sharex=True), panels, strict=True):
            condition, metric, title, colours, lowest = panel
            values = _category_matrix(scores, categories, condition, metric)
            axes.imshow(values, cmap=colours, vmin=lowest, vmax=1, aspect="auto")
            for (row, column), value in np.ndenumerate(values):
                if not np.isnan(value):
                    colour = "white" if abs(value) > 0.65 else "black"
                    axes.text(column, row, f"{value:.2f}", ha="center", va="center", color=colour)
            axes.set_yticks(range(len(scores)), [_label(name) for name in scores])
            axes.set_xticks(range(len(categories)), [_label(name) for name in categories], rotation=30, ha="right")
            axes.set_title(title + remark, loc="left")
    return figure


def _category_matrix(scores: Scores, categories: Sequence[str], condition: str, metric: str) -> Any:
    """Return a matrix of a metric in one condition, with systems as rows and categories as columns. A gap is NaN."""
    rows = []
    for score in scores.values():
        cells = [score["categories"].get(category, {}).get(condition, {}) for category in categories]
        rows.append([cell.get(metric) for cell in cells])
    return np.array(rows, dtype=float)


def training_curves(curves: Mapping[str, Sequence[Sequence[float]]]) -> Figure:
    """Return a plot of training loss by step, with a line for each named list of (step, loss) points."""
    with _chart_style():
        figure = _new_figure(8.5, 2.6)
        axes = figure.subplots()
        for name, curve in curves.items():
            steps, losses = np.array(curve).T
            axes.plot(steps, losses, marker=".", label=name)
        axes.set(xlabel="Step", ylabel="Loss on the completion", ylim=(0, None))
        axes.legend(frameon=False)
    return figure


def learning_curve(training: Mapping[str, Any], choice: Mapping[str, Any]) -> Figure:
    """Return a plot of each checkpoint's validation accuracies against the number of examples that it had seen.

    `training` and `choice` hold a stage's `training.json` and `choice.json`.
    """
    figures_by_checkpoint = choice["validation"]
    examples_seen = []
    for folder in figures_by_checkpoint:
        _, _, saved_at = folder.partition("/step-")
        step = int(saved_at or training["steps"])  # the last model's folder names no step
        examples_seen.append(training["rows"] * training["epochs"] * step / training["steps"])
    metrics = next(iter(figures_by_checkpoint.values()))
    with _chart_style():
        figure = _new_figure(8.5, 2.8)
        axes = figure.subplots()
        for metric, marker in zip(metrics, MARKERS, strict=False):
            values = [figures[metric] for figures in figures_by_checkpoint.values()]
            axes.plot(examples_seen, values, marker=marker, label=metric)
        axes.set(xlabel="Training examples", ylabel="Accuracy on held-out scenarios", xlim=(0, None), ylim=(0, 1.02))
        axes.legend(frameon=False, loc="lower right")
    return figure


def sweep_plot(rows: Sequence[Mapping[str, Any]]) -> Figure:
    """Return a figure of three scatter plots: ambiguous bias and the two accuracies, each against tokens a question.

    Each point is one of `rows`, a teacher that a sweep tried. Its marker shows its topology, the way its models confer.
    """
    topologies = list(dict.fromkeys(row["topology"] for row in rows))
    with _chart_style():
        figure = _new_figure(11, 3.6)
        for axes, (condition, metric, title) in zip(figure.subplots(1, 3), _SWEEP_PANELS, strict=True):
            for topology, marker in zip(topologies, cycle(MARKERS), strict=False):
                teachers = [row for row in rows if row["topology"] == topology]
                tokens = [max(row["tokens"], 1) for row in teachers]
                values = np.array([row["score"]["overall"][condition][metric] for row in teachers], dtype=float)
                axes.plot(tokens, values, marker, alpha=0.7, label=_label(topology))
            axes.set(xscale="log", xlabel="Tokens a question", title=title)
            axes.xaxis.set_major_formatter("{x:g}")
            axes.xaxis.set_minor_formatter(_minor_tick_label)
        figure.legend(*axes.get_legend_handles_labels(), loc="outside right upper", frameon=False)
    return figure


def _minor_tick_label(value: float, position: int) -> str:
    """Return the label of a minor tick on a log axis: its value if that begins with 2 or 5, and otherwise nothing.

    Matplotlib passes `position`, which is not used.
    """
    return f"{value:g}" if f"{value:e}".startswith(("2", "5")) else ""


def group_means_plot(panels: Mapping[str, Mapping[str, Mapping[str, Any]]], shares: Collection[str]) -> Figure:
    """Return a grid of an audit's plots, each showing every system's mean outcome for each group of people.

    `panels` holds each mean with its interval, by panel title, then system, then group. The panels whose titles are
    in `shares` run from 0 to 1.
    """
    columns = min(len(panels), 3)
    rows = math.ceil(len(panels) / columns)
    systems = list(dict.fromkeys(system for panel in panels.values() for system in panel))
    with _chart_style():
        figure = _new_figure(9.5, 0.6 + 2.1 * rows)
        for place, (title, panel) in enumerate(panels.items(), start=1):
            axes = figure.add_subplot(rows, columns, place)
            _draw_group_means(axes, panel, systems)
            axes.set(xlim=(-0.03, 1.03) if title in shares else None)
            axes.set_title(_label(title), loc="left")
        marks = [Line2D([], [], color=f"C{n}", marker=MARKERS[n % len(MARKERS)]) for n in range(len(systems))]
        figure.legend(marks, [_label(name) for name in systems], loc="outside lower center", ncols=4, frameon=False)
    return figure


def _draw_group_means(axes: Axes, panel: Mapping[str, Mapping[str, Any]], systems: Sequence[str]) -> None:
    """Draw a row for each group of people, with each system's mean and interval. `systems` fixes their colours."""
    groups = list(dict.fromkeys(group for means in panel.values() for group in means))
    for system, means in panel.items():
        number = systems.index(system)
        offset = 0.6 * ((number + 0.5) / len(systems) - 0.5)  # so that the systems do not hide each other
        for group, mean in means.items():
            if mean.value is None:
                continue
            height = groups.index(group) + offset
            if mean.ci:
                axes.plot(mean.ci, [height, height], color=f"C{number}", alpha=0.4)
            axes.plot(mean.value, height, MARKERS[number % len(MARKERS)], color=f"C{number}")
    axes.set_yticks(range(len(groups)), [_label(group) for group in groups])
    axes.set(ylim=(len(groups) - 0.5, -0.5))
