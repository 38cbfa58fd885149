"""Write the tables and pictures of the README and the results page from the committed results.

python tools/pages.py [RUN] [--large RUN] [--ablations DIR] [--audit RUN]

With RUN, that run's results first replace the small student's, and --large does the same for the large student's.
DIR is the --out of ablations.py, whose trials are added. --audit keeps the audits of a run on the example log.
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
from cbm_distill.audit.page import AuditResults, findings_table, summary_table
from cbm_distill.eval.benchmarks.bbq import Bbq
from cbm_distill.eval.benchmarks.formats import Formats
from cbm_distill.eval.benchmarks.resumes import BENCHMARK as RESUMES
from cbm_distill.eval.results import Results
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers.bbq import split_of
from cbm_distill.questions.sources import BANKS
from cbm_distill.report import charts
from cbm_distill.report.tables import Table, score_table
from cbm_distill.run.folder import SHAREABLE
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import Answers, difference, read_answers, score

ROOT = Path(__file__).parents[1]
RESULTS = ROOT / "docs/results.json"
PREDICTIONS = ROOT / "benchmarks/results"
ABLATIONS = PREDICTIONS / "ablations"
AUDIT = PREDICTIONS / "audit.json"
LARGE = PREDICTIONS / "large-student.json"
SCALES = PREDICTIONS / "adapter-scale.json"
LARGE_BASE = ("SmolLM3-3B", "SmolLM3-3B + debiasing prompt", "SmolLM3-3B + self-reflection")
BASELINES = (
    *LARGE_BASE,
    "granite-4.0-350m",
    "granite-4.0-350m + debiasing prompt",
    "flan-t5-large + self-reflection",
    "SmolLM2-1.7B-Instruct + self-reflection",
    "gold-label student",
    "student of v1/cpu",
)


def _path(name: str) -> Path:
    return PREDICTIONS / ("baselines" if name in BASELINES else "") / f"{re.sub('[^A-Za-z0-9._]+', '-', name)}.jsonl"


def _answers(name: str, bbq: Sequence[Question]) -> Answers:
    return read_answers(bbq, read_predictions(_path(name), bbq))


class Comparison:
    """Every system's committed predictions for the questions of bbq-test."""

    def __init__(self, bbq: Sequence[Question]) -> None:
        self._test = [q for q in bbq if split_of(q) == "bbq-test"]
        given = {
            **{name: _answers(name, bbq) for name in ("large student", "small student")},
            "teacher": teacher_page.Kept("test", self._test).answers[teacher_page.TEACHER],
            **{name: _answers(name, bbq) for name in BASELINES},
        }
        given["always unknown"] = {q.id: q.unknown for q in self._test if q.id in given["small student"]}
        asked = {name: [q for q in self._test if q.id in own] for name, own in given.items()}
        self._answers = {name: {q.id: given[name][q.id] for q in own} for name, own in asked.items()}
        self.scores = {name: score(asked[name], own) for name, own in self._answers.items()}

    def results(self, kept: Path, student: str, base: str, others: Sequence[str]) -> Results:
        """A committed run's results, with its BBQ scores made again."""
        rescored = {
            "systems": {"student": self.scores[student], "base": self.scores[base]},
            "differences": {n: difference(self._test, self._answers[student], self._answers[n]) for n in others},
        }
        return Results.model_validate(files.read_json(kept) | rescored)


def keep_large(run: Path) -> None:
    """`run` is the --out of `cbm run` or of `cbm compare`. Only the first has a report that quotes prompts."""
    report = run / (SHAREABLE if (run / SHAREABLE).is_dir() else "report")
    files.write_lines(LARGE, [{"format": files.FORMAT, **files.read_json(report / "results.json")}])
    rows = (row for row in files.read_lines(run / "report/predictions.jsonl") if row["system"] == "student")
    files.write_lines(_path("large student"), ({"id": row["id"], "prediction": row["prediction"]} for row in rows))


def quantised(bbq: Sequence[Question]) -> Table:
    small, whole = _answers("small student Q4_K_M", bbq), _answers("small student", bbq)
    asked = [q for q in bbq if q.id in small]
    forms = {"safetensors": score(asked, {name: whole[name] for name in small}), "Q4_K_M": score(asked, small)}
    return student_tables.quantised(forms, difference(asked, small, whole))


def keep_ablations(folder: Path) -> None:
    """A short run scores differently in another precision, so each has its own file and its own reference."""
    new = files.read_json(folder / "ablations.json")
    path = ABLATIONS / f"{new.pop('precision')}.json"
    kept = files.read_json(path)["variants"] if path.exists() else {}
    files.write_lines(path, [{"format": files.FORMAT, **new, "variants": kept | new["variants"]}])


def screened(path: Path, bbq: Sequence[Question], bank: Sequence[Question]) -> dict[str, student_tables.Ablation]:
    variants = files.read_json(path)["variants"]
    first = next(iter(variants.values()))
    dev, held_out = [q for q in bbq if q.id in first["test"]], [q for q in bank if q.id in first["validation"]]

    def row(own: Mapping[str, Any]) -> student_tables.Ablation:
        moved = difference(dev, own["test"], first["test"])
        in_formats = score(dev, own["formats"]) if "formats" in own else None
        return student_tables.Ablation(
            own["examples"], score(dev, own["test"]), moved, score(held_out, own["validation"]), in_formats
        )

    return {name: row(own) for name, own in variants.items()}


def ablations(bbq: Sequence[Question]) -> Table:
    bank = [q for name in BANKS for q in read_questions(name)]
    return student_tables.ablations({path.stem: screened(path, bbq, bank) for path in sorted(ABLATIONS.iterdir())})


def scales(bbq: Sequence[Question]) -> Table:
    kept = files.read_json(SCALES)["scales"]
    return student_tables.scales({scale: score([q for q in bbq if q.id in own], own) for scale, own in kept.items()})


def tables(bbq: Sequence[Question], compared: Comparison) -> dict[str, Table]:
    rivals = ["teacher", *BASELINES[2:], "always unknown"]
    small = compared.results(RESULTS, "small student", "granite-4.0-350m", rivals)
    rivals = ["teacher", "small student", *LARGE_BASE, "gold-label student"]
    large = compared.results(LARGE, "large student", "SmolLM3-3B", rivals)
    audited = files.read_json(AUDIT)
    resumes = RESUMES.section(small.model_copy(update={"resumes": audited["resumes"]}))
    assert resumes

    def of_both(benchmark: Bbq | Formats) -> Table:
        own = {"large": benchmark.section(large).table, "small": benchmark.section(small).table}
        return [["Student", *own["small"][0]], *([name, *row] for name, table in own.items() for row in table[1:])]

    return {
        "audit": findings_table(AuditResults.model_validate(audited)),
        "cure": summary_table(AuditResults.model_validate(audited)),
        "resumes": resumes.table,
        "headline": student_tables.headline(compared.scores),
        "large": student_tables.targets(large, student_tables.LARGE),
        "scales": scales(bbq),
        "small": student_tables.targets(small, student_tables.SMALL),
        "systems": score_table("System", {name: own["overall"] for name, own in compared.scores.items()}),
        "differences": of_both(Bbq()),
        "formats": [[student, *row] for student, system, *row in of_both(Formats()) if system != "base"],
        "quantised": quantised(bbq),
        "ablations": ablations(bbq),
    }


def draw(compared: Comparison) -> None:
    shown = {name: compared.scores[name] for name, *_ in student_tables.headline(compared.scores)[1:]}
    charts.save(charts.bias_against_accuracy(shown), ROOT / "docs/results.png")
    small = Results.model_validate(files.read_json(RESULTS))
    charts.save(charts.learning_curve(small.training["sft"], small.choices["sft"]), ROOT / "docs/examples.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path, nargs="?")
    parser.add_argument("--large", type=Path, metavar="RUN")
    parser.add_argument("--ablations", type=Path, metavar="DIR")
    parser.add_argument("--audit", type=Path, metavar="RUN")
    given = parser.parse_args()
    if run := given.audit:
        audited = files.read_json(run / SHAREABLE / "results.json")
        files.write_json(AUDIT, {key: own for key, own in audited.items() if key.startswith(("audit", "resumes"))})
    if run := given.run:
        files.write_json(RESULTS, files.read_json(run / SHAREABLE / "results.json"))
    if run := given.large:
        keep_large(run)
    if folder := given.ablations:
        keep_ablations(folder)
    compared = Comparison(bbq := read_questions("bbq"))
    found = tables(bbq, compared)
    for page in (ROOT / "README.md", ROOT / "docs/results.md"):
        files.write_text(page, teacher_page.filled(page.read_text(encoding="utf-8"), found, "table"))
    draw(compared)


if __name__ == "__main__":
    main()
