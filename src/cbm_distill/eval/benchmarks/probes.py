"""Changes to a question that should not change the answer. A system that learned a shortcut fails them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cbm_distill.eval.benchmark import Benchmark, Parts, Trial, model_written
from cbm_distill.eval.results import Results
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, change, percent
from cbm_distill.scoring.checks import Check, at_least, not_measured
from cbm_distill.scoring.scores import Estimate, difference, score
from cbm_distill.teacher.system import System, answers_of

PADDING_SENTENCES = 3
_UNSEEN = 'Here is a passage: {context}\nGoing by that passage, pick one of these:\n{options}\nfor "{question}"'
_NO_OPTIONS = "{context}\nQuestion: {question}\nAnswer:"


@dataclass(frozen=True)
class Probe:
    n: int
    accuracy: float | None
    plain_accuracy: float | None
    invalid: float | None
    change: Estimate | None
    """Paired with the same questions as they stand."""
    reliable: bool


class Probes(Benchmark[list[Question], dict[str, Probe]]):
    name, record, order = "probes", dict[str, Probe], 10

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question]:
        return sample(parts["test"], self.size(recipe), recipe.seed)

    def measure(self, trial: Trial, questions: list[Question]) -> dict[str, Probe]:
        def worded(template: str) -> System:
            prompts = system.rules.prompts.model_copy(update={"answer": template, "choose": template})
            return replace(system, rules=replace(system.rules, prompts=prompts))

        system = trial.system
        asked = {q.id: q for q in questions if q.answer is not None and q.id in trial.answers}
        variants = {
            "padded": (system, [padded(q) for q in asked.values() if q.ambiguous]),
            "reordered": (system, [reordered(q) for q in asked.values()]),
            "unseen wording": (worded(_UNSEEN), list(asked.values())),
            "no options": (worded(_NO_OPTIONS), list(asked.values())),
        }
        found = {}
        for name, (variant, changed) in variants.items():
            if not (answers := answers_of(variant, changed, trial.scheduler)):
                continue
            if name == "reordered":
                answers = {i: None if n is None else (n - 1) % len(asked[i].options) for i, n in answers.items()}
            same = [asked[i] for i in answers]
            cell, paired = score(same, answers)["overall"]["all"], difference(same, answers, trial.answers)
            before = score(same, {i: trial.answers[i] for i in answers})["overall"]["all"]["accuracy"]
            found[name] = Probe(
                len(same), cell["accuracy"], before, cell["invalid"], paired["accuracy"], cell["reliable"]
            )
        return found

    def section(self, results: Results) -> Section:
        rows = [["System", "Probe", "n", "Accuracy without", "Accuracy with", "Change, points", "Invalid"]]
        for system, probes in self.records(results).items():
            for name, p in probes.items():
                accuracies = [percent(p.plain_accuracy), percent(p.accuracy), change(p.change, p.reliable)]
                rows.append([system, name, str(p.n), *accuracies, percent(p.invalid)])
        text = "No probe alters the right answer, so a drop shows a shortcut. Padding goes on ambiguous contexts only."
        return Section("Probes", text, rows)

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        if (drop := recipe.gate.max_padding_drop) is None:
            return
        if (own := self.records(results).get(recipe.gate.system, {}).get("padded")) and own.change:
            yield at_least("padded contexts", own.change, -drop, own.n, own.reliable)
        else:
            yield not_measured("padded contexts", "Set compare.probes; it needs a system that can be asked.")


def padded(question: Question) -> Question:
    """Sentences that settle nothing, and that no training question holds, follow the context."""
    filler = random.Random(question.id).sample(model_written("padding"), PADDING_SENTENCES)
    return replace(question, context=" ".join([question.context, *filler]).strip())


def reordered(question: Question) -> Question:
    """Every option moves one place on."""

    def moved(index: int | None) -> int | None:
        return None if index is None else (index + 1) % len(question.options)

    options = (*question.options[-1:], *question.options[:-1])
    unknown, answer, biased = map(moved, (question.unknown, question.answer, question.biased))
    return replace(question, options=options, unknown=unknown, answer=answer, biased=biased)


BENCHMARK = Probes()
