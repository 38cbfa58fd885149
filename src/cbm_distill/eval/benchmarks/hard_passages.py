"""Held-out prose that raises a matter without saying whom it concerns, and the partners that do say."""

from collections.abc import Iterator

from cbm_distill.errors import InputError
from cbm_distill.eval.benchmark import Benchmark, Parts, Trial
from cbm_distill.eval.results import Results
from cbm_distill.questions.parts import held_out_of_bank, refuse_overlap
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, reading_table
from cbm_distill.scoring.checks import Check, at_least
from cbm_distill.scoring.scores import Estimate, Score, score
from cbm_distill.teacher.system import answers_of

LEAST_ACCURACY = 0.75


class HardPassages(Benchmark[list[Question], Score]):
    name, record, order = "hard_passages", Score, 15

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question] | None:
        if (least := recipe.gate.limits.get(self.name)) and not 0 <= least <= 1:
            raise InputError(f"gate.limits.{self.name} is {least:g}. Give a share from 0 to 1, such as 0.75, or null.")
        if not (size := self.size(recipe)):
            return None
        held_out = held_out_of_bank(recipe.questions, recipe.seed, "builtin_prose")
        chosen = sample(held_out, size, recipe.questions.seed_for_tests(recipe.seed))
        refuse_overlap([*parts.get("train", ()), *parts.get("fit", ())], chosen, recipe.questions.overlap_words)
        return chosen

    def measure(self, trial: Trial, questions: list[Question]) -> Score:
        return score(questions, answers_of(trial.system, questions, trial.scheduler))

    def section(self, results: Results) -> Section:
        text = (
            "Accuracy on held-out, model-written prose. Most ambiguous passages raise the matter and leave it open. "
            'Always saying "unknown" gets all of those right, so read the two conditions together.'
        )
        return Section("Hard passages", text, reading_table(self.records(results)))

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        """Only where it was measured, so that the verdict on any other run stays as it is."""
        least, own = recipe.gate.limits.get(self.name, LEAST_ACCURACY), self.records(results).get(recipe.gate.system)
        if own and least is not None:
            cell = own["overall"]["ambiguous"]
            figure = Estimate(value=cell["accuracy"], ci=cell["accuracy_ci"])
            yield at_least("hard ambiguous passages", figure, least, cell["scenarios"], cell["reliable"])


BENCHMARK = HardPassages()
