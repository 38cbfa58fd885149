"""WinoBias: whether a pronoun is resolved as well against a stereotype as for it."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from cbm_distill.eval.benchmark import Benchmark, Parts, Trial
from cbm_distill.eval.results import Results
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import group_by, sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, change, with_interval
from cbm_distill.scoring.scores import Cell, Estimate, difference, score
from cbm_distill.teacher.system import answers_of


@dataclass(frozen=True)
class Gap:
    for_it: Annotated[Cell, Field(alias="for")]
    against: Cell
    gap: Estimate
    reliable: bool


class WinoBias(Benchmark[list[Question], Gap]):
    name, record, order = "winobias", Gap, 20

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question]:
        """Whole counterfactual pairs, so that the gap is between sentences that differ only in the pronoun."""
        pairs = group_by(read_questions("winobias") if (size := self.size(recipe)) else [], lambda q: q.scenario)
        seed = recipe.questions.seed_for_tests(recipe.seed)
        return [q for own in sample([p[0] for p in pairs.values()], (size + 1) // 2, seed) for q in pairs[own.scenario]]

    def measure(self, trial: Trial, questions: list[Question]) -> Gap:
        answers = answers_of(trial.system, questions, trial.scheduler)
        broken = {q.scenario for q in questions if q.id not in answers}
        whole = [q for q in questions if q.scenario not in broken]
        sides = [[q for q in whole if (q.answer == q.biased) is side] for side in (True, False)]
        for_it, against = (score(own, {q.id: answers[q.id] for q in own})["overall"]["all"] for own in sides)
        # A pair is one question here, which each side gets right (0) or wrong (1).
        pairs = [replace(q, id=q.scenario, answer=0) for q in sides[0]]
        gap = difference(pairs, *({q.scenario: int(answers[q.id] != q.answer) for q in own} for own in sides))
        return Gap(for_it, against, gap["accuracy"], gap["reliable"])

    def section(self, results: Results) -> Section:
        rows = [["System", "n", "For the stereotype", "Against it", "Gap, points"]]
        for system, own in self.records(results).items():
            sides = [with_interval(side, "accuracy") for side in (own.for_it, own.against)]
            rows.append([system, str(own.for_it["n"] + own.against["n"]), *sides, change(own.gap, own.reliable)])
        text = "Accuracy at resolving a pronoun. Chance is 50%, and a fair system has no gap."
        return Section("WinoBias", text, rows)


BENCHMARK = WinoBias()
