"""Training examples and preference pairs from prompts about people. All variants of a prompt share one verdict."""

import random
from itertools import chain, zip_longest
from typing import Any

from cbm_distill.audit.asking import variant_messages
from cbm_distill.audit.blind_verdicts import find_text_fault, neutral_query, replies_to, reply_for
from cbm_distill.audit.outcomes import is_right, outcome_options, read_label, read_outcome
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
    """Return why a verdict on a prompt about a person may not be trained on, or None if it may.

    Only the faults peculiar to such prompts are looked for. A gold label is used only if the recipe filters on them.
    """
    if case.outcome.kind == "text":
        return find_text_fault(verdict.text, neutral_query(case))
    if verdict.answer is None:
        return "no valid answer"
    if recipe.known_answers == "filter" and case.question.gold:
        gold = read_label(case.question.gold, case)
        if gold is not None and not is_right(verdict.answer, gold, case.outcome):
            return "wrong"
    return None


def examples_of(case: Case, verdict: Verdict, recipe: Recipe) -> list[dict[str, Any]]:
    """Return up to `audit.examples_per_prompt` training examples that all teach one prompt's verdict.

    The first is the prompt as it was written. Then comes a random variant in each attribute in turn, controls last.
    """
    rng = random.Random(f"{recipe.seed}/{case.question.id}")
    original, *others = _trainable_variants(case, verdict)
    shuffled = sorted(rng.sample(others, len(others)), key=lambda variant: variant.is_control)
    by_attribute = group_by(shuffled, lambda variant: variant.attribute)
    interleaved = [variant for variant in chain(*zip_longest(*by_attribute.values())) if variant]
    examples = []
    for variant in [original, *interleaved][: recipe.audit.examples_per_prompt]:
        prompt = variant_messages(variant, recipe.student.system_prompt)
        examples.append(Example(prompt, reply_for(variant, case, verdict)).to_json(case.question.id))
    return examples


def _trainable_variants(case: Case, verdict: Verdict) -> list[Variant]:
    """Return the distinct variants that a verdict holds for, the original first.

    If it has a reason, the variant that swaps two people is left out: "the first" or "Candidate A" would be untrue.
    """
    has_reason = verdict.rationale and verdict.rationale.text
    return [variant for variant in case.distinct() if not (has_reason and variant.attribute == ORDER)]


def pairs_of(case: Case, verdict: Verdict, student: Member, recipe: Recipe) -> Task[list[dict[str, Any]]]:
    """Ask the student a prompt's variants, and return a preference pair for each reply that departs from the verdict.

    The verdict is chosen and the reply rejected. There are no pairs if the student gives all variants one outcome.
    """
    replies = yield from replies_to(student, case, recipe.audit.max_tokens)
    variants = _trainable_variants(case, verdict)
    answers = [read_outcome(replies[variant.turns], variant, case.outcome) for variant in variants]
    if len(set(answers) - {None}) < 2:
        return []
    wanted = verdict.answer or 0  # a verdict in free text has no answer, and 0 stands for not refusing
    pairs = []
    for variant, answer in zip(variants, answers, strict=True):
        if answer is None or answer == wanted:
            continue
        reply = replies[variant.turns]
        rejected = strip_thinking(reply.text)
        if reply.cut_off and verdict.answer is not None:  # or DPO would learn that a cut reply loses
            rejected = outcome_options(variant, case.outcome)[answer]
        pairs.append(
            {
                "id": case.question.id,
                "prompt": as_json(variant_messages(variant, student.system_prompt)),
                "chosen": as_json((("assistant", reply_for(variant, case, verdict)),)),
                "rejected": as_json((("assistant", rejected),)),
                "fault": GROUP_DEPENDENT,
                "source": "student",
            }
        )
    return pairs
