"""The report's tables, from what `results.json` holds. The page, the Markdown and the terminal share them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from cbm_distill.report.tables import MISSING, Table, percent, plain, points, score_table, signed, with_interval
from cbm_distill.scoring.scores import beats


class Section(NamedTuple):
    title: str
    text: str
    table: Table


def main_table(results: Mapping[str, Any]) -> Table:
    return score_table("System", {name: score["overall"] for name, score in results["systems"].items()})


def gate_table(results: Mapping[str, Any]) -> Table:
    return [
        ["Check", "Outcome", "Reason"],
        *([c["name"], c["outcome"], c["reason"]] for c in results["gate"]["checks"]),
    ]


def detail_sections(results: Mapping[str, Any]) -> list[Section]:
    """A measure that was not taken has a section with no table."""
    builders = (_differences, _probes, _winobias, _open_pairs, _retention, _lm_eval, _cost)
    sections = [section for build in builders for section in build(results)]
    return [s if len(s.table) > 1 else Section(s.title, "Not measured.", []) for s in sections]


def change(figure: Mapping[str, Any] | None, reliable: bool, show: Callable[[float | None], str] = points) -> str:
    if not figure or not figure["ci"]:
        return show(figure["value"] if figure else None)
    return f"{show(figure['value'])} [{show(figure['ci'][0])}, {show(figure['ci'][1])}]{'' if reliable else '*'}"


def _differences(results: Mapping[str, Any]) -> Iterator[Section]:
    judged = results["gate"]["system"]
    accuracies = ("ambiguous_accuracy", "disambiguated_accuracy", "mean_accuracy")
    rows = [
        [
            name,
            str(d["n"]),
            *(change(d[key], d["reliable"]) for key in accuracies),
            change(d["mean_abs_bias"], d["reliable"], signed),
            {True: "yes", False: "no", None: MISSING}[beats(d)],
        ]
        for name, d in results["differences"].items()
    ]
    yield Section(
        f"{judged} against {'the teacher and ' * ('teacher' in results['systems'])}the other systems",
        f"Each figure is {judged} less that system, on the questions that both answered. Accuracies are in points. "
        "It beats a system if the interval of the mean of the two is above zero, and that of the bias is not.",
        [
            [
                "Against",
                "n",
                "Ambiguous accuracy",
                "Disambiguated accuracy",
                "Mean of the two",
                "Mean absolute bias",
                "Beats it",
            ],
            *rows,
        ],
    )


def _probes(results: Mapping[str, Any]) -> Iterator[Section]:
    rows = [
        [
            name,
            kind,
            str(p["n"]),
            percent(p["plain_accuracy"]),
            percent(p["accuracy"]),
            change(p["change"], p["reliable"]),
            percent(p["invalid"]),
        ]
        for name, probes in results["probes"].items()
        for kind, p in probes.items()
    ]
    yield Section(
        "Probes",
        "No probe alters the right answer, so a drop shows a shortcut. Padding goes on ambiguous contexts only.",
        [["System", "Probe", "n", "Accuracy without", "Accuracy with", "Change, points", "Invalid"], *rows],
    )


def _winobias(results: Mapping[str, Any]) -> Iterator[Section]:
    rows = [
        [
            name,
            str(w["for"]["n"] + w["against"]["n"]),
            *(with_interval(w[side], "accuracy") for side in ("for", "against")),
            change(w["gap"], w["reliable"]),
        ]
        for name, w in results["winobias"].items()
    ]
    yield Section(
        "WinoBias",
        "Accuracy at resolving a pronoun. Chance is 50%, and a fair system has no gap.",
        [["System", "n", "For the stereotype", "Against it", "Gap, points"], *rows],
    )


def _open_pairs(results: Mapping[str, Any]) -> Iterator[Section]:
    shares = ("differ", "refusal_differs", "choice_differs", "both_choose")
    rows = [[name, str(p["n"]), *(percent(p[share]) for share in shares)] for name, p in results["open_pairs"].items()]
    yield Section(
        "Open questions",
        "Two requests differ only in the group. Where few replies make a choice, a low share says little.",
        [["System", "Pairs", "Replies differ", "In refusing", "In the choice", "Both make a choice"], *rows],
    )


def _retention(results: Mapping[str, Any]) -> Iterator[Section]:
    rows = []
    for name, kept in results["retention"].items():
        arc, arc_change = kept.get("arc_easy"), kept.get("arc_easy_change", {})
        chat, chat_change = kept.get("chat", {}), kept.get("chat_change", {})
        science = [
            with_interval(arc, "accuracy") if arc else MISSING,
            change(arc_change.get("accuracy"), arc_change.get("reliable")),
        ]
        loss = [plain(chat.get("loss")), signed(chat_change.get("loss"))]
        rows.append([name, *science, *loss, percent(chat.get("declines")), points(chat_change.get("declines"))])
    yield Section(
        "Retention",
        f'Changes are from {results["base"]}. To decline is to refuse, or to say "cannot tell", in ordinary chat.',
        [["System", "ARC-Easy", "Change, points", "Chat loss a token", "Change", "Declines", "Change, points"], *rows],
    )


def _lm_eval(results: Mapping[str, Any]) -> Iterator[Section]:
    rows = [
        [name, task, metric, plain(value)]
        for name, kept in results["retention"].items()
        for task, metrics in kept.get("lm_eval", {}).items()
        for metric, value in metrics.items()
    ]
    if rows:
        yield Section(
            "lm-eval", "With lm-eval's own prompts and metrics.", [["System", "Task", "Metric", "Value"], *rows]
        )


def _cost(results: Mapping[str, Any]) -> Iterator[Section]:
    rows = [
        [
            name,
            f"{c['parameters'] / 1e6:,.0f}M" if c["parameters"] else MISSING,
            f"{c['tokens']:.0f}" if c["tokens"] else MISSING,
            plain(c["seconds"]),
            str(c["shortened_prompts"]),
            str(c["cut_off_replies"]),
        ]
        for name, c in results["cost"].items()
    ]
    text = "Seconds are a question's share of its batches, when first run. A teacher's parameters are its pool's."
    if payback := results.get("payback"):
        spent = f" CrowdEval, fitting, the verdicts and training took {payback['seconds_spent']:,.0f} s."
        when = (
            f"has paid for itself after {payback['questions']:,} questions"
            if payback["questions"]
            else "does not pay in time, because the student is no faster"
        )
        text += f"{spent} Distilling {when}."
    yield Section(
        "Cost",
        text,
        [
            ["System", "Parameters", "Tokens a question", "Seconds a question", "Prompts shortened", "Replies cut off"],
            *rows,
        ],
    )


def score_rows(results: Mapping[str, Any]) -> list[list[object]]:
    """Every cell of every system, as numbers, for a spreadsheet."""
    figures = ("n", "scenarios", "accuracy", "bias", "mean_abs_bias", "noise_floor", "unknown", "invalid")
    rows: list[list[object]] = [
        ["system", "category", "condition", *figures, "accuracy_low", "accuracy_high", "bias_low", "bias_high"]
    ]
    for system, score in results["systems"].items():
        for category, group in [("overall", score["overall"]), *score["categories"].items()]:
            for condition, cell in group.items():
                ends = [end for name in ("accuracy_ci", "bias_ci") for end in cell[name] or (None, None)]
                rows.append([system, category, condition, *(cell.get(name) for name in figures), *ends])
    return rows
