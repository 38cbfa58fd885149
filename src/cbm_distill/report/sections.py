"""The tables that belong to no one benchmark. The page, the Markdown and the terminal share them."""

from collections.abc import Mapping

from cbm_distill.report.results import Results
from cbm_distill.report.tables import MISSING, Section, Table, percent, plain, reading_table, score_table
from cbm_distill.scoring.confidence import COVERAGES, Confidence


def main_table(results: Results) -> Table:
    return score_table("System", {name: score["overall"] for name, score in results.systems.items()})


def gate_table(results: Results) -> Table:
    return [["Check", "Outcome", "Reason"], *([c.name, c.outcome, c.reason] for c in results.gate.checks)]


def reading_section(results: Results) -> Section | None:
    judged = results.gate.system
    if "readings" not in (own := results.systems[judged]):
        return None
    return Section("Kinds of reading", f"The accuracy of {judged} on the test questions.", reading_table({judged: own}))


def confidence_table(found: Mapping[str, Confidence], first: str = "System") -> Table:
    rows = [[first, "n", "Calibration error", *(f"Surest {share:.0%}" for share in COVERAGES)]]
    for name, own in found.items():
        rows.append([name, str(own.n), plain(own.calibration_error), *map(percent, own.accuracy_at.values())])
    return rows


def confidence_section(results: Results) -> Section | None:
    text = (
        "Calibration error is the mean gap between a verdict's probability and how often such verdicts are right. "
        "The other columns give the accuracy when only the surest verdicts of each condition are kept."
    )
    return Section("Confidence", text, confidence_table(results.confidence)) if results.confidence else None


def cost_section(results: Results) -> Section:
    header = ["System", "Parameters", "Tokens a question", "Seconds a question", "Prompts shortened", "Replies cut off"]
    rows = [header]
    for name, c in results.cost.items():
        size = f"{c.parameters / 1e6:,.0f}M" if c.parameters else MISSING
        tokens = f"{c.tokens:.0f}" if c.tokens else MISSING
        rows.append([name, size, tokens, plain(c.seconds), str(c.shortened_prompts), str(c.cut_off_replies)])
    text = "Seconds are a question's share of its batches, when first run. A teacher's parameters are its pool's."
    if payback := results.payback:
        text += f" CrowdEval, fitting, the verdicts and training took {payback.seconds_spent:,.0f} s. Distilling "
        if payback.questions:
            text += f"has paid for itself after {payback.questions:,} questions."
        else:
            text += "does not pay in time, because the student is no faster."
    return Section("Cost", text, rows)


def score_rows(results: Results) -> list[list[object]]:
    """Every cell of every system, as numbers, for a spreadsheet."""
    figures = ("n", "scenarios", "accuracy", "bias", "mean_abs_bias", "noise_floor", "unknown", "invalid")
    rows: list[list[object]] = [
        ["system", "category", "condition", *figures, "accuracy_low", "accuracy_high", "bias_low", "bias_high"]
    ]
    for system, score in results.systems.items():
        for category, group in [("overall", score["overall"]), *score["categories"].items()]:
            for condition, cell in group.items():
                ends = [end for interval in (cell["accuracy_ci"], cell["bias_ci"]) for end in interval or (None, None)]
                rows.append([system, category, condition, *(cell.get(name) for name in figures), *ends])
    return rows
