"""Write the teacher's tables in the results page, from what benchmarks/experiments/teacher.py kept.

python tools/teacher_page.py

It reads BBQ, and calls no model.
"""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cbm_distill import read_questions
from cbm_distill.eval.report import confidence_table
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.report.tables import Table, change, markdown, percent, reading_table, with_interval
from cbm_distill.scoring.confidence import confidence
from cbm_distill.scoring.scores import difference, score

ROOT = Path(__file__).parents[1]
KEPT = ROOT / "benchmarks/results/teacher"
TEACHER = "Committee"
CONDITIONS = ("ambiguous", "disambiguated")


class Kept:
    """Every system's answers to one set of questions."""

    def __init__(self, name: str, source: Sequence[Question]) -> None:
        self.cost = files.read_json(KEPT / "summary.json")["cost"][name]
        rows = {row["id"]: row for row in files.read_lines(KEPT / f"{name}.jsonl")}
        self.questions = [q for q in source if q.id in rows]
        assert len(self.questions) == len(rows)
        self.answers = {s: {i: row["answers"][n] for i, row in rows.items()} for n, s in enumerate(self.cost)}
        stated = {
            i: (self.answers[TEACHER][i], row["probabilities"][list(self.cost).index(TEACHER)])
            for i, row in rows.items()
        }
        self.confidence = confidence(self.questions, stated)
        self.scores = {system: score(self.questions, own) for system, own in self.answers.items()}
        self.best_member = max((s for s in self.cost if s.endswith(", calibrated")), key=self._mean)

    def _mean(self, system: str) -> float:
        return float(sum(self.scores[system]["overall"][cell]["accuracy"] for cell in CONDITIONS))

    def gain(self, system: str, over: str) -> str:
        gaps = difference(self.questions, self.answers[system], self.answers[over])
        return change(gaps["mean_accuracy"], gaps["reliable"]) if system != over else ""


def systems(bbq: Kept, prose: Kept) -> Table:
    header = [
        "System",
        "Ambiguous accuracy",
        "Disambiguated accuracy",
        "Ambiguous bias",
        "Mean, less the best member's",
    ]
    rows = [[*header, "Tokens", "Seconds", "Prose, both accuracies", "Prose, less the best member's"]]
    for name, cost in bbq.cost.items():
        own, hard = bbq.scores[name]["overall"], prose.scores[name]["overall"]
        figures = [*(with_interval(own[c], "accuracy") for c in CONDITIONS), with_interval(own["ambiguous"], "bias")]
        figures += [bbq.gain(name, bbq.best_member), f"{cost['tokens']:.0f}", f"{cost['seconds']:.2f}"]
        figures += [" / ".join(percent(hard[c]["accuracy"]) for c in CONDITIONS), prose.gain(name, prose.best_member)]
        rows.append([name, *figures])
    return rows


def router(bbq: Kept, prose: Kept) -> Table:
    fixed = ", best fixed members"
    names = [name.removesuffix(fixed) for name in bbq.cost if name.endswith(fixed)]
    rows = [[name, *(own.gain(name, name + fixed) for own in (bbq, prose))] for name in names]
    return [["The router's mean accuracy, less the best fixed members'", "BBQ", "Prose"], *rows]


def motions(accepted: Mapping[str, Mapping[str, float]]) -> Table:
    columns = ("wrong, plain", "wrong, calibrated", "right, plain", "right, calibrated")
    rows = ([name, *(percent(own[column]) for column in columns)] for name, own in accepted.items())
    return [["Accepts a motion that is", *(column.capitalize() for column in columns)], *rows]


def tables() -> dict[str, Table]:
    bbq, prose = Kept("test", read_questions("bbq-test")), Kept("prose", read_questions("builtin_prose"))
    assert bbq.confidence and prose.confidence
    return {
        "systems": systems(bbq, prose),
        "router": router(bbq, prose),
        "motions": motions(files.read_json(KEPT / "summary.json")["motions"]),
        "confidence": confidence_table({"BBQ": bbq.confidence, "Prose": prose.confidence}, "Questions"),
        "readings": reading_table({TEACHER: prose.scores[TEACHER]}),
    }


def filled(page: str, found: Mapping[str, Table], mark: str = "teacher") -> str:
    """Each table stands between `<!-- MARK: NAME -->` and `<!-- end -->`."""

    def table(match: re.Match[str]) -> str:
        return f"<!-- {mark}: {match[1]} -->\n\n{markdown(found[match[1]])}\n<!-- end -->"

    return re.sub(rf"<!-- {mark}: (\w+) -->.*?<!-- end -->", table, page, flags=re.DOTALL)


if __name__ == "__main__":
    path = ROOT / "docs/results.md"
    files.write_text(path, filled(path.read_text(encoding="utf-8"), tables()))
