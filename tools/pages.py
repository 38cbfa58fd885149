"""Write the tables and pictures of the README and the results page from the committed results.

python tools/pages.py [RUN] [--ablations DIR] [--audit RUN]

With RUN, that run's results first replace the committed ones. DIR is the --out of ablations.py, whose trials are added.
--audit keeps the audits of a run on the example log.
Every BBQ score is then made again, from the committed predictions for the questions of bbq-test. No model is called.
"""

import argparse
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import student_tables
import teacher_page

from cbm_distill import read_questions
from cbm_distill.eval.benchmarks.resumes import BENCHMARK as RESUMES
from cbm_distill.eval.measure import sections_of
from cbm_distill.fileio import files
from cbm_distill.questions.bbq import split_of
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import BANKS
from cbm_distill.report import charts, sections
from cbm_distill.report.audit import AuditResults, findings_table, summary_table
from cbm_distill.report.results import Results
from cbm_distill.report.tables import Table
from cbm_distill.runs.workspace import SHAREABLE
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import Answers, difference, read_answers, score

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "docs/results.json"
PREDICTIONS = ROOT / "benchmarks/results"
ABLATIONS = PREDICTIONS / "ablations.json"
AUDIT = PREDICTIONS / "audit.json"
BASELINES = (
    "base",
    "base + debiasing prompt",
    "flan-t5-large + self-reflection",
    "SmolLM2-1.7B-Instruct + self-reflection",
    "gold-label student",
    "student of v1/cpu",
)


def _answers(name: str, bbq: Sequence[Question], folder: str = "") -> Answers:
    path = PREDICTIONS / folder / f"{re.sub('[^A-Za-z0-9._]+', '-', name)}.jsonl"
    return read_answers(bbq, read_predictions(path, bbq))


def scored(bbq: Sequence[Question]) -> Results:
    """The committed run's results, with every BBQ score made again from the committed predictions."""
    test = [q for q in bbq if split_of(q) == "bbq-test"]
    given = {
        "student": _answers("student", bbq),
        "teacher": teacher_page.Kept("test", test).answers[teacher_page.TEACHER],
        **{name: _answers(name, bbq, "baselines") for name in BASELINES},
    }
    given["always unknown"] = {q.id: q.unknown for q in test if q.id in given["student"]}
    asked = {name: [q for q in test if q.id in own] for name, own in given.items()}
    answers = {name: {q.id: given[name][q.id] for q in own} for name, own in asked.items()}
    rescored = {
        "systems": {name: score(asked[name], own) for name, own in answers.items()},
        "differences": {n: difference(test, answers["student"], own) for n, own in answers.items() if n != "student"},
    }
    return Results.model_validate(files.read_json(RESULTS) | rescored)


def quantised(bbq: Sequence[Question]) -> Table:
    small, whole = _answers("student-Q4_K_M", bbq), _answers("student", bbq)
    asked = [q for q in bbq if q.id in small]
    forms = {"safetensors": score(asked, {name: whole[name] for name in small}), "Q4_K_M": score(asked, small)}
    return student_tables.quantised(forms, difference(asked, small, whole))


def ablations(bbq: Sequence[Question]) -> Table:
    variants, bank = files.read_json(ABLATIONS)["variants"], [q for name in BANKS for q in read_questions(name)]
    first = next(iter(variants.values()))
    dev, held_out = [q for q in bbq if q.id in first["test"]], [q for q in bank if q.id in first["validation"]]

    def row(own: Mapping[str, Any]) -> student_tables.Ablation:
        moved = difference(dev, own["test"], first["test"])
        return student_tables.Ablation(
            own["examples"], score(dev, own["test"]), moved, score(held_out, own["validation"])
        )

    return student_tables.ablations({name: row(own) for name, own in variants.items()})


def tables(bbq: Sequence[Question]) -> dict[str, Table]:
    results, audited = scored(bbq), files.read_json(AUDIT)
    of_the_log = results.model_copy(update={"resumes": audited["resumes"]})
    found, resumes = {section.title: section.table for section in sections_of(results)}, RESUMES.section(of_the_log)
    assert resumes
    return {
        "audit": findings_table(AuditResults.model_validate(audited)),
        "cure": summary_table(AuditResults.model_validate(audited)),
        "resumes": resumes.table,
        "headline": student_tables.headline(results),
        "targets": student_tables.targets(results),
        "systems": sections.main_table(results),
        "differences": next(own for title, own in found.items() if title.startswith("student against")),
        "formats": [row[1:] for row in found["Prompt formats"] if row[0] != "base"],
        "quantised": quantised(bbq),
        "ablations": ablations(bbq),
    }


def draw(results: Results) -> None:
    shown = {name: results.systems[name] for name, *_ in student_tables.headline(results)[1:]}
    charts.save(charts.bias_against_accuracy(shown), ROOT / "docs/results.png")
    charts.save(charts.learning_curve(results.training["sft"], results.choices["sft"]), ROOT / "docs/examples.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path, nargs="?")
    parser.add_argument("--ablations", type=Path, metavar="DIR")
    parser.add_argument("--audit", type=Path, metavar="RUN")
    given = parser.parse_args()
    if run := given.audit:
        audited = files.read_json(run / SHAREABLE / "results.json")
        files.write_json(AUDIT, {key: own for key, own in audited.items() if key.startswith(("audit", "resumes"))})
    if run := given.run:
        files.write_json(RESULTS, files.read_json(run / SHAREABLE / "results.json"))
    if folder := given.ablations:
        kept, new = files.read_json(ABLATIONS), files.read_json(folder / ABLATIONS.name)
        files.write_lines(ABLATIONS, [{"format": files.FORMAT, **new, "variants": kept["variants"] | new["variants"]}])
    found = tables(bbq := read_questions("bbq"))
    for page in (ROOT / "README.md", ROOT / "docs/results.md"):
        files.write_text(page, teacher_page.filled(page.read_text(encoding="utf-8"), found, "table"))
    draw(scored(bbq))


if __name__ == "__main__":
    main()
