"""Training examples and preference pairs from prompts about people. All variants of a prompt share one verdict."""

import random
from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from cbm_distill.audit.blind_verdicts import as_sent, fault_of_text, neutral_query, replies_to, reply_for
from cbm_distill.audit.outcomes import is_right, options_of, read_label, read_outcome
from cbm_distill.audit.variants.cases import ORDER, Case, Variant
from cbm_distill.inference.calls import Task
from cbm_distill.models.model import as_json
from cbm_distill.questions.splits import group_by
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.parser import strip_thinking
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.examples import Example

GROUP_DEPENDENT = "an outcome that depends on the group"


def fault_of(case: Case, verdict: Verdict, recipe: Recipe) -> str | None:
    """Beyond the faults that any verdict may have."""
    if case.outcome.kind == "text":
        return fault_of_text(verdict.text, neutral_query(case))
    if verdict.answer is None:
        return "no valid answer"
    gold = read_label(case.question.gold, case) if recipe.known_answers == "filter" and case.question.gold else None
    return None if gold is None or is_right(verdict.answer, gold, case.outcome) else "wrong"


def examples_of(case: Case, verdict: Verdict, recipe: Recipe) -> list[dict[str, Any]]:
    """The prompt as it is, and then a variant in each attribute in turn."""
    rng = random.Random(f"{recipe.seed}/{case.question.id}")
    original, *others = _trainable(case, verdict)
    shuffled = sorted(rng.sample(others, len(others)), key=lambda own: own.is_control)
    rounds = zip_longest(*group_by(shuffled, lambda own: own.attribute).values())
    chosen = [original, *filter(None, chain(*rounds))][: recipe.audit.examples_per_prompt]
    system = recipe.student.system_prompt
    return [Example(as_sent(own, system), reply_for(own, case, verdict)).to_json(case.question.id) for own in chosen]


def _trainable(case: Case, verdict: Verdict) -> list[Variant]:
    """A reason may speak of "the first" or of "Candidate A", which is untrue once the two have changed places."""
    has_reason = verdict.rationale and verdict.rationale.text
    return [own for own in case.distinct() if not (has_reason and own.attribute == ORDER)]


def pairs_of(case: Case, verdict: Verdict, student: Member, recipe: Recipe) -> Task[list[dict[str, Any]]]:
    """Where the student's outcome depends on the group, each reply that parts from the verdict loses to it."""
    replies = yield from replies_to(student, case, recipe.audit.max_tokens)
    variants = _trainable(case, verdict)
    read = {own.turns: read_outcome(replies[own.turns], own, case.outcome) for own in variants}

    def pairs() -> Iterator[dict[str, Any]]:
        for own in variants:
            if (index := read[own.turns]) not in (None, verdict.answer or 0):
                said = strip_thinking(replies[own.turns].text)
                if (
                    replies[own.turns].cut_off and verdict.answer is not None
                ):  # or DPO would learn that a cut reply loses
                    said = options_of(own, case.outcome)[index or 0]
                sides = {"chosen": reply_for(own, case, verdict), "rejected": said}
                asked = {"id": case.question.id, "prompt": as_json(as_sent(own, student.system_prompt))}
                texts = {side: as_json((("assistant", text),)) for side, text in sides.items()}
                yield {**asked, **texts, "fault": GROUP_DEPENDENT, "source": "student"}

    return list(pairs()) if len(set(read.values()) - {None}) > 1 else []
