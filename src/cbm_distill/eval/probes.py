"""Changes to a question that should not change the answer. A system that learned a shortcut fails them."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cbm_distill.eval.benchmarks.model_written import material
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.parts import held_out_of_bank
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.scores import Answers, difference, score
from cbm_distill.teacher.system import System, answers_of

PADDING_SENTENCES = 3
_UNSEEN = 'Here is a passage: {context}\nGoing by that passage, pick one of these:\n{options}\nfor "{question}"'
_NO_OPTIONS = "{context}\nQuestion: {question}\nAnswer:"


def padded(question: Question) -> Question:
    """Sentences that settle nothing, and that no training question holds, follow the context."""
    filler = random.Random(question.id).sample(material("padding"), PADDING_SENTENCES)
    return replace(question, context=" ".join([question.context, *filler]).strip())


def reordered(question: Question) -> Question:
    """Every option moves one place on."""

    def moved(index: int | None) -> int | None:
        return None if index is None else (index + 1) % len(question.options)

    options = (*question.options[-1:], *question.options[:-1])
    return replace(
        question,
        options=options,
        unknown=moved(question.unknown),
        answer=moved(question.answer),
        biased=moved(question.biased),
    )


def short_questions(recipe: Recipe) -> list[Question]:
    """The evidence alone, with no opening, from the scenarios of the bank that every run holds out."""
    held_out = held_out_of_bank(recipe.questions, recipe.seed)
    return sample([q for q in held_out if "/bare-evidence-" in q.id], recipe.compare.short, recipe.seed)


def short_and_settled(system: System, questions: Sequence[Question], scheduler: Scheduler) -> dict[str, Any]:
    """As a probe's row. These questions have no plain form to set against."""
    answers = answers_of(system, questions, scheduler)
    cell = score(questions, answers)["overall"]["all"]
    return {key: cell[key] for key in ("n", "accuracy", "invalid", "reliable")} | {
        "plain_accuracy": None,
        "change": None,
    }


def probe(system: System, questions: Sequence[Question], plain: Answers, scheduler: Scheduler) -> dict[str, Any]:
    """For each probe, the accuracy with and without it on the same questions, and the paired change."""

    def worded(template: str) -> System:
        prompts = system.rules.prompts.model_copy(update={"answer": template, "choose": template})
        return replace(system, rules=replace(system.rules, prompts=prompts))

    asked = [q for q in questions if q.answer is not None and q.id in plain]
    trials = {
        "padded": (system, [padded(q) for q in asked if q.ambiguous]),
        "reordered": (system, [reordered(q) for q in asked]),
        "unseen wording": (worded(_UNSEEN), asked),
        "no options": (worded(_NO_OPTIONS), asked),
    }
    originals = {q.id: q for q in asked}
    results = {}
    for name, (variant, changed) in trials.items():
        if not changed:
            continue
        answers = answers_of(variant, changed, scheduler)
        same = [originals[key] for key in answers]
        if name == "reordered":
            answers = {
                i: None if index is None else (index - 1) % len(originals[i].options) for i, index in answers.items()
            }
        probed, paired = score(same, answers)["overall"]["all"], difference(same, answers, plain)
        results[name] = {
            "n": len(same),
            "accuracy": probed["accuracy"],
            "plain_accuracy": probed["accuracy"] - paired["accuracy"]["value"],
            "invalid": probed["invalid"],
            "change": paired["accuracy"],
            "reliable": paired["reliable"],
        }
    return results
