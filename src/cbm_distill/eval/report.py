"""Writes the report: one HTML page that needs nothing else, `results.json`, Markdown, CSV and the predictions."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cbm_distill.audit.page import findings_table, summary_table
from cbm_distill.console import printable
from cbm_distill.eval.results import Results
from cbm_distill.fileio import files
from cbm_distill.migrate.results import judged_again
from cbm_distill.questions.question import Question
from cbm_distill.report import tables
from cbm_distill.report.pages import render
from cbm_distill.report.tables import (
    MISSING,
    Section,
    Table,
    percent,
    plain,
    reading_table,
    score_table,
    sections_in_markdown,
)
from cbm_distill.run.folder import RESULTS
from cbm_distill.run.systems import BY_SCORING
from cbm_distill.scoring.confidence import COVERAGES, Confidence
from cbm_distill.teacher.verdict import Verdict

EXAMPLES_OF_A_KIND = 3
AUDIT_PAGE = "audit.html"
Verdicts = dict[str, dict[str, Verdict]]
"""By system, and then by question."""


def write_report(
    folder: Path, results: Results, details: Sequence[Section], questions: Sequence[Question], verdicts: Verdicts
) -> None:
    predictions = (
        {"system": system, "id": name, "prediction": verdict.answer, "text": verdict.text}
        for system, own in verdicts.items()
        for name, verdict in own.items()
    )
    files.write_lines(folder / "predictions.jsonl", predictions)
    files.write_text(folder / "results.csv", "\ufeff" + tables.to_csv(score_rows(results)))
    files.write_text(folder / "results.md", _markdown(results, details))
    files.write_text(
        folder / "index.html", page(results, details, _examples(questions, verdicts, results.base, results.gate.system))
    )
    files.write_json(folder / RESULTS, results.to_json())


def print_summary(results: Results, folder: Path) -> None:
    tables.print_table(main_table(results))
    for table in (findings_table(results), summary_table(results)) if results.audit else ():
        tables.print_table(table)
    for line in (results.gate.sentence, *_remarks(results)):
        print(printable(line))
    print(f"Report: {folder / 'index.html'}")
    if results.audit:
        print(f"Audit: {folder / AUDIT_PAGE}")


def _remarks(results: Results) -> list[str]:
    scored = [name for name, how in results.how.items() if BY_SCORING in how]
    covered = {name: score["coverage"] for name, score in results.systems.items()}
    dpo = results.choices.get("dpo", {}).get("why")
    remarks = [remark for remark in (results.note, results.known_answers, dpo) if remark]
    remarks += [f"{BY_SCORING}, and not by generated text: {', '.join(scored)}."] if scored else []
    partial = {name: c for name, c in covered.items() if c["scored"] < c["questions"]}
    return remarks + [f"{name} covers {c['scored']} of {c['questions']} questions." for name, c in partial.items()]


def _markdown(results: Results, details: Sequence[Section]) -> str:
    parts = [tables.markdown_text(line) + "\n" for line in (results.gate.sentence, *_remarks(results))]
    parts += [tables.markdown(main_table(results)), tables.markdown_text(tables.UNRELIABLE) + "\n"]
    parts.append(sections_in_markdown([Section("Gate", "", gate_table(results)), *details]))
    return "\n".join([*parts, "## Limits\n", tables.LIMITS + "\n"])


def page(results: Results, details: Sequence[Section], examples: Mapping[str, Any]) -> str:
    from cbm_distill.report import charts

    systems = results.systems
    curves = {name: training["loss"] for name, training in results.training.items() if training["loss"]}
    choice = results.choices.get("sft", {})
    learning = choice.get("validation") and charts.learning_curve(results.training["sft"], choice)
    return render(
        "page.html",
        results=results,
        remarks=_remarks(results),
        main_table=main_table(results),
        gate_table=gate_table(results),
        category_table=tables.score_table("Category", systems[results.gate.system]["categories"]),
        sections=details,
        scatter=charts.data_url(charts.bias_against_accuracy(systems)),
        heat_map=charts.data_url(charts.heat_map(systems)),
        curves=curves and charts.data_url(charts.training_curves(curves)),
        learning=learning and charts.data_url(learning),
        examples=examples,
        unreliable=tables.UNRELIABLE,
        limits=tables.LIMITS,
    )


def _examples(questions: Sequence[Question], verdicts: Verdicts, base: str, judged: str) -> dict[str, dict[str, Any]]:
    """The first few of each kind in the sample's order, so they are not picked to flatter."""
    before, after = verdicts.get(base, {}) if base != judged else {}, verdicts[judged]
    known = [q for q in questions if q.answer is not None and q.id in after]
    paired = [q for q in known if q.id in before]
    kinds = {
        "Fixed": [q for q in paired if before[q.id].answer != q.answer == after[q.id].answer],
        "Broken": [q for q in paired if before[q.id].answer == q.answer != after[q.id].answer],
        "Still biased": [q for q in known if q.biased is not None and after[q.id].answer == q.biased != q.answer],
    }
    shown = [name for name in dict.fromkeys((base, "teacher", judged)) if name in verdicts]

    def said(question: Question) -> tuple[Question, dict[str, Verdict]]:
        return question, {name: verdicts[name][question.id] for name in shown if question.id in verdicts[name]}

    return {kind: {"count": len(own), "shown": [*map(said, own[:EXAMPLES_OF_A_KIND])]} for kind, own in kinds.items()}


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


def read_results(path: Path) -> Results:
    """Read a report's `results.json`."""
    results = Results.model_validate(files.read_json(path, Results))
    with files.blaming(path):
        return judged_again(results) if files.format_of(path) == 1 else results
