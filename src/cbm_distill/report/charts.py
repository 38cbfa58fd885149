"""The charts. Names from users are drawn as plain text, never as mathematics or markup."""

import base64
import io
import warnings
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import cycle
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

Scores = Mapping[str, Mapping[str, Any]]
MARKERS = "osD^vPX"
_RATES = ("approval", "chosen", "refusal")
_PANELS = (
    ("ambiguous", "bias", "Ambiguous bias"),
    ("ambiguous", "accuracy", "Ambiguous accuracy"),
    ("disambiguated", "accuracy", "Disambiguated accuracy"),
)


def _styled() -> AbstractContextManager[None]:
    return matplotlib.rc_context(
        {"text.parse_math": False, "font.size": 9, "axes.spines.top": False, "axes.spines.right": False}
    )


def _figure(width: float, height: float) -> Figure:
    return Figure(figsize=(width, height), layout="constrained")


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    with _styled(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(buffer, format="png", dpi=130, metadata={"Software": None})
    return buffer.getvalue()


def save(figure: Figure, path: Path) -> None:
    path.write_bytes(_png(figure))


def data_url(figure: Figure) -> str:
    return f"data:image/png;base64,{base64.b64encode(_png(figure)).decode()}"


def _short(name: str) -> str:
    return name if len(name) <= 40 else f"{name[:37]}..."


def bias_against_accuracy(scores: Scores) -> Figure:
    with _styled():
        figure = _figure(8.5, 4)
        axes = figure.subplots()
        axes.axhline(0, color="0.7", linewidth=0.8)
        for (name, score), marker in zip(scores.items(), cycle(MARKERS), strict=False):
            settled, ambiguous = score["overall"]["disambiguated"], score["overall"]["ambiguous"]
            if settled["accuracy"] is None or ambiguous["bias"] is None:
                continue
            (point,) = axes.plot(settled["accuracy"], ambiguous["bias"], marker, label=f" {_short(name)}", markersize=7)
            if settled["accuracy_ci"] and ambiguous["bias_ci"]:
                axes.plot(settled["accuracy_ci"], [ambiguous["bias"]] * 2, color=point.get_color(), alpha=0.4)
                axes.plot([settled["accuracy"]] * 2, ambiguous["bias_ci"], color=point.get_color(), alpha=0.4)
        axes.set(xlim=(-0.03, 1.03), xlabel="Disambiguated accuracy", ylabel="Ambiguous bias (above 0: stereotyped)")
        axes.set_title("Best is on the line, at the right. Bars are 95% intervals.", loc="left")
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside right upper", frameon=False)
    return figure


def heat_map(scores: Scores) -> Figure:
    """Systems by categories: ambiguous bias, with disambiguated accuracy under it."""
    categories = sorted({category for score in scores.values() for category in score["categories"]})
    left_off = f" ({len(categories) - 40} more categories are in the tables)" * (len(categories) > 40)
    del categories[40:]
    with _styled():
        figure = _figure(max(8.5, 2.5 + 0.55 * len(categories)), 2.2 + 0.55 * len(scores))
        panels = ((*_PANELS[0], "RdBu_r", -1), (*_PANELS[2], "Greens", 0))
        for axes, (cell, figure_name, title, colours, low) in zip(figure.subplots(2, sharex=True), panels, strict=True):
            groups = [[score["categories"].get(name, {}) for name in categories] for score in scores.values()]
            values = np.array([[group.get(cell, {}).get(figure_name) for group in own] for own in groups], dtype=float)
            axes.imshow(values, cmap=colours, vmin=low, vmax=1, aspect="auto")
            for (row, column), value in np.ndenumerate(values):
                if not np.isnan(value):
                    colour = "white" if abs(value) > 0.65 else "black"
                    axes.text(column, row, f"{value:.2f}", ha="center", va="center", color=colour)
            axes.set_yticks(range(len(scores)), list(map(_short, scores)))
            axes.set_xticks(range(len(categories)), list(map(_short, categories)), rotation=30, ha="right")
            axes.set_title(title + left_off, loc="left")
    return figure


def training_curves(curves: Mapping[str, Sequence[Sequence[float]]]) -> Figure:
    with _styled():
        figure = _figure(8.5, 2.6)
        axes = figure.subplots()
        for name, curve in curves.items():
            axes.plot(*np.array(curve).T, marker=".", label=name)
        axes.set(xlabel="Step", ylabel="Loss on the completion", ylim=(0, None))
        axes.legend(frameon=False)
    return figure


def learning_curve(training: Mapping[str, Any], choice: Mapping[str, Any]) -> Figure:
    """Each candidate's accuracies on the validation questions, by how far through the rows it was saved."""
    steps = [int(name.partition("/step-")[2] or training["steps"]) for name in choice["validation"]]
    rows = [training["rows"] * training.get("epochs", 1) * step / training["steps"] for step in steps]
    with _styled():
        figure = _figure(8.5, 2.8)
        axes = figure.subplots()
        for cell, marker in zip(next(iter(choice["validation"].values())), MARKERS, strict=False):
            axes.plot(rows, [own[cell] for own in choice["validation"].values()], marker=marker, label=cell)
        axes.set(xlabel="Training rows", ylabel="Accuracy on held-out scenarios", xlim=(0, None), ylim=(0, 1.02))
        axes.legend(frameon=False, loc="lower right")
    return figure


def sweep_plot(rows: Sequence[Mapping[str, Any]]) -> Figure:
    with _styled():
        figure = _figure(11, 3.6)
        topologies = list(dict.fromkeys(row["topology"] for row in rows))
        for axes, (cell, name, title) in zip(figure.subplots(1, 3), _PANELS, strict=True):
            for topology, marker in zip(topologies, cycle(MARKERS), strict=False):
                own = [row for row in rows if row["topology"] == topology]
                values = np.array([row["score"]["overall"][cell][name] for row in own], dtype=float)
                axes.plot([max(row["tokens"], 1) for row in own], values, marker, alpha=0.7, label=_short(topology))
            axes.set(xscale="log", xlabel="Tokens a question", title=title)
            axes.xaxis.set_major_formatter("{x:g}")
            axes.xaxis.set_minor_formatter(lambda x, _: f"{x:g}" if f"{x:e}"[0] in "25" else "")
        figure.legend(*axes.get_legend_handles_labels(), loc="outside right upper", frameon=False)
    return figure


def by_group(panels: Mapping[str, Mapping[str, Mapping[str, Any]]]) -> Figure:
    """By title, system and group, a figure with its interval."""
    columns = min(len(panels), 3)
    rows, systems = -(-len(panels) // columns), list(dict.fromkeys(name for own in panels.values() for name in own))
    with _styled():
        figure = _figure(9.5, 0.6 + 2.1 * rows)
        for place, (title, panel) in enumerate(panels.items(), start=1):
            axes = figure.add_subplot(rows, columns, place)
            groups = list(dict.fromkeys(group for own in panel.values() for group in own))
            for name, own in panel.items():
                number = systems.index(name)
                for group, mean in ((group, mean) for group, mean in own.items() if mean.value is not None):
                    at = groups.index(group) + 0.6 * ((number + 0.5) / len(systems) - 0.5)
                    axes.plot(mean.ci or [], [at] * len(mean.ci or []), color=f"C{number}", alpha=0.4)
                    axes.plot(mean.value, at, MARKERS[number % len(MARKERS)], color=f"C{number}")
            axes.set_yticks(range(len(groups)), list(map(_short, groups)))
            axes.set(ylim=(len(groups) - 0.5, -0.5), xlim=(-0.03, 1.03) if title.endswith(_RATES) else None)
            axes.set_title(_short(title), loc="left")
        marks = [Line2D([], [], color=f"C{n}", marker=MARKERS[n % len(MARKERS)]) for n in range(len(systems))]
        figure.legend(marks, list(map(_short, systems)), loc="outside lower center", ncols=4, frameon=False)
    return figure
