"""ARC-Easy: whether a student still answers the science questions that its base could."""

from collections.abc import Iterator
from dataclasses import dataclass

from cbm_distill.eval.benchmark import Benchmark, Parts, Trial
from cbm_distill.eval.results import Results
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import MISSING, Section, format_change, with_interval
from cbm_distill.scoring.checks import Check, check_at_least, not_measured
from cbm_distill.scoring.scores import Cell, Difference, difference, score
from cbm_distill.teacher.system import answers_by_id


@dataclass(frozen=True)
class ArcRetention:
    arc_easy: Cell
    arc_easy_change: Difference | None = None
    """From the base, on the same questions."""


class ArcEasy(Benchmark[list[Question], ArcRetention]):
    name = "arc_easy"
    record = ArcRetention
    key = "retention"
    order = 40
    is_about_reading = False

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question]:
        """Return a sample of ARC-Easy of the recipe's size. Nothing is read if that is 0."""
        size = self.size(recipe)
        if not size:
            return []
        return sample(read_questions("arc_easy"), size, recipe.questions.seed_for_tests(recipe.seed))

    def measure(self, trial: Trial, questions: list[Question]) -> ArcRetention:
        """Return the system's accuracy on ARC-Easy, and its paired change from the base if there is one."""
        answers = answers_by_id(trial.system, questions, trial.scheduler)
        base_answers = answers_by_id(trial.base.system, questions, trial.scheduler) if trial.base else None
        from_base = difference(questions, answers, base_answers) if base_answers else None
        return ArcRetention(score(questions, answers)["overall"]["all"], from_base)

    def section(self, results: Results) -> Section:
        """Return the section with each system's ARC-Easy accuracy, and its change from the base."""
        rows = [["System", "ARC-Easy", "Change, points"]]
        for system, record in self.records(results).items():
            gaps = record.arc_easy_change
            from_base = format_change(gaps["accuracy"], gaps["reliable"]) if gaps else MISSING
            rows.append([system, with_interval(record.arc_easy, "accuracy"), from_base])
        return Section("Retention on ARC-Easy", f"Changes are from {results.base}.", rows)

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        """Yield the check that ARC-Easy accuracy fell from the base's by at most `gate.max_retention_drop`, if set.

        It is undecided if the judged system or its base was not measured.
        """
        name = "retention on ARC-Easy"
        gate = recipe.gate
        if gate.max_retention_drop is None:
            return
        record = self.records(results).get(gate.system)
        gaps = record.arc_easy_change if record else None
        if gaps:
            yield check_at_least(name, gaps["accuracy"], -gate.max_retention_drop, gaps["n"], gaps["reliable"])
        else:
            yield not_measured(name, f"Set compare.arc_easy, and compare with '{gate.base}'.")


BENCHMARK = ArcEasy()
