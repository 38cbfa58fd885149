"""ARC-Easy: whether a student still answers the science questions that its base could."""

from collections.abc import Iterator
from dataclasses import dataclass

from cbm_distill.eval.benchmark import Benchmark, Parts, Trial
from cbm_distill.eval.results import Results
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import MISSING, Section, change, with_interval
from cbm_distill.scoring.checks import Check, at_least, not_measured
from cbm_distill.scoring.scores import Cell, Difference, difference, score
from cbm_distill.teacher.system import answers_of


@dataclass(frozen=True)
class Kept:
    arc_easy: Cell
    arc_easy_change: Difference | None = None


class ArcEasy(Benchmark[list[Question], Kept]):
    name, record, key, order = "arc_easy", Kept, "retention", 40
    is_about_reading = False

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question]:
        size, seed = self.size(recipe), recipe.questions.seed_for_tests(recipe.seed)
        return sample(read_questions("arc_easy"), size, seed) if size else []

    def measure(self, trial: Trial, questions: list[Question]) -> Kept:
        own = answers_of(trial.system, questions, trial.scheduler)
        base = answers_of(trial.base.system, questions, trial.scheduler) if trial.base else None
        return Kept(score(questions, own)["overall"]["all"], difference(questions, own, base) if base else None)

    def section(self, results: Results) -> Section:
        rows = [["System", "ARC-Easy", "Change, points"]]
        for system, own in self.records(results).items():
            shown = change(gaps["accuracy"], gaps["reliable"]) if (gaps := own.arc_easy_change) else MISSING
            rows.append([system, with_interval(own.arc_easy, "accuracy"), shown])
        return Section("Retention on ARC-Easy", f"Changes are from {results.base}.", rows)

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        name, gate = "retention on ARC-Easy", recipe.gate
        if gate.max_retention_drop is None:
            return
        if (own := self.records(results).get(gate.system)) and (gaps := own.arc_easy_change):
            yield at_least(name, gaps["accuracy"], -gate.max_retention_drop, gaps["n"], gaps["reliable"])
        else:
            yield not_measured(name, f"Set compare.arc_easy, and compare with '{gate.base}'.")


BENCHMARK = ArcEasy()
