"""Writes the report: one HTML page that needs nothing else, `results.json`, Markdown, CSV and the predictions."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cbm_distill.console import printable
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.report import sections, tables
from cbm_distill.report.audit import findings_table, summary_table
from cbm_distill.report.results import RESULTS, Results
from cbm_distill.report.tables import Section
from cbm_distill.report.templates import render
from cbm_distill.runs.systems import BY_SCORING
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
    files.write_text(folder / "results.csv", "\ufeff" + tables.to_csv(sections.score_rows(results)))
    files.write_text(folder / "results.md", _markdown(results, details))
    files.write_text(
        folder / "index.html", page(results, details, _examples(questions, verdicts, results.base, results.gate.system))
    )
    files.write_json(folder / RESULTS, results.to_json())


def print_summary(results: Results, folder: Path) -> None:
    tables.print_table(sections.main_table(results))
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
    parts += [tables.markdown(sections.main_table(results)), tables.markdown_text(tables.UNRELIABLE) + "\n"]
    parts.append(sections_in_markdown([Section("Gate", "", sections.gate_table(results)), *details]))
    return "\n".join([*parts, "## Limits\n", tables.LIMITS + "\n"])


def sections_in_markdown(details: Sequence[Section]) -> str:
    parts = []
    for title, text, table, _ in details:
        parts += [f"## {tables.markdown_text(title)}\n", *[tables.markdown_text(text) + "\n"] * bool(text)]
        parts += [tables.markdown(table)] if table else []
    return "\n".join(parts)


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
        main_table=sections.main_table(results),
        gate_table=sections.gate_table(results),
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
