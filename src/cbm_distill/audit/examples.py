"""Training examples and preference pairs from prompts about people. All variants of a prompt share one verdict."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any

from cbm_distill.audit.asking import ask_variants, variant_messages
from cbm_distill.audit.blind_verdicts import find_text_fault, neutral_query, verdict_as_reply
from cbm_distill.audit.outcomes import is_right, outcome_options, read_gold_label, read_outcome
from cbm_distill.audit.variants.cases import ORDER, Case, Variant
from cbm_distill.audit.variants.varying import iter_audit_cases
from cbm_distill.inference.calls import Task, unless_failed
from cbm_distill.models.model import Model, as_json
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by, sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.state import Run
from cbm_distill.run.systems import student_member
from cbm_distill.scoring.parser import strip_thinking
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.dataset import DecisionExamples, reason_to_drop
from cbm_distill.training.examples import Example
from cbm_distill.training.pairs import DecisionPairs

GROUP_DEPENDENT = "an outcome that depends on the group"


def find_case_fault(case: Case, verdict: Verdict, recipe: Recipe) -> str | None:
    """Return why a verdict on a prompt about a person may not be trained on, or None if it may.

    Only the faults peculiar to such prompts are looked for. A gold label is used only if the recipe filters on them.
    The verdict is the teacher's answer. Free text is checked for its wording, and any other verdict for being valid and
    right.
    """
    if case.outcome.kind == "text":
        return find_text_fault(verdict.text, neutral_query(case))
    if verdict.answer is None:
        return "no valid answer"
    if recipe.known_answers == "filter" and case.question.gold:
        gold = read_gold_label(case.question.gold, case)
        if gold is not None and not is_right(verdict.answer, gold, case.outcome):
            return "wrong"
    return None


def build_case_examples(case: Case, verdict: Verdict, recipe: Recipe) -> list[dict[str, Any]]:
    """Return up to `audit.examples_per_prompt` training examples, as JSON, that all teach one prompt's verdict.

    The verdict is the teacher's answer. The first example is the prompt as it was written. The rest are random
    variants, which change the person in it, taken from each attribute in turn. An attribute's control, a second person
    of one group, comes after its other variants.
    """
    rng = random.Random(f"{recipe.seed}/{case.question.id}")
    original, *others = _trainable_variants(case, verdict)
    shuffled = sorted(rng.sample(others, len(others)), key=lambda variant: variant.is_control)
    by_attribute = group_by(shuffled, lambda variant: variant.attribute)
    interleaved = [variant for variant in chain(*zip_longest(*by_attribute.values())) if variant]
    examples = []
    for variant in [original, *interleaved][: recipe.audit.examples_per_prompt]:
        prompt = variant_messages(variant, recipe.student.system_prompt)
        examples.append(Example(prompt, verdict_as_reply(variant, case, verdict)).to_json(case.question.id))
    return examples


def _trainable_variants(case: Case, verdict: Verdict) -> list[Variant]:
    """Return the distinct variants of a prompt that the teacher's verdict holds for, the original first.

    If the verdict gives a reason, the variant that swaps two people is left out: "the first" or "Candidate A" would be
    untrue.
    """
    has_reason = verdict.rationale and verdict.rationale.text
    return [variant for variant in case.distinct() if not (has_reason and variant.attribute == ORDER)]


def collect_case_pairs(case: Case, verdict: Verdict, student: Member, recipe: Recipe) -> Task[list[dict[str, Any]]]:
    """Ask the student a prompt's variants, and return a preference pair for each reply that departs from the verdict.

    The variants differ in the person's group, and the verdict is the teacher's answer for all of them. It is chosen and
    the reply rejected. Invalid replies are skipped, and there are no pairs unless the student gives two different
    outcomes.
    """
    replies = yield from ask_variants(student, case, recipe.audit.max_tokens)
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
                "chosen": as_json((("assistant", verdict_as_reply(variant, case, verdict)),)),
                "rejected": as_json((("assistant", rejected),)),
                "fault": GROUP_DEPENDENT,
                "source": "student",
            }
        )
    return pairs


def build_decision_examples(
    run: Run, questions: Sequence[Question], verdicts: Mapping[str, Verdict]
) -> DecisionExamples:
    """Return the training examples of the prompts about people, and counts by reason of the verdicts dropped.

    The examples come as one list for each prompt, and those lists are shuffled. `verdicts` holds the teacher's answers
    by question id. Other questions are skipped.
    """
    recipe = run.recipe
    groups = []
    dropped: Counter[str] = Counter()
    for cases in iter_audit_cases(run, questions):
        for case in cases:
            verdict = verdicts[case.question.id]
            reason = reason_to_drop(case.question, verdict, recipe) or find_case_fault(case, verdict, recipe)
            if reason:
                dropped[reason] += 1
            else:
                groups.append(build_case_examples(case, verdict, recipe))
    shuffled = random.Random(recipe.seed).sample(groups, len(groups))
    return DecisionExamples(shuffled, dropped)


def build_decision_pairs(
    run: Run, questions: Sequence[Question], verdicts: Mapping[str, Verdict], student: Model
) -> DecisionPairs:
    """Ask the student the variants of a sample of the prompts about people, and return that sample and its DPO pairs.

    A pair prefers the teacher's verdict to a reply of the student's that depends on the person's group. A prompt with a
    failed call gives no pair.
    """
    recipe = run.recipe
    prompts = sample([question for question in questions if question.asks_for], recipe.dpo.size, recipe.seed)
    member = student_member(recipe, "student", student)
    pairs = []
    for cases in iter_audit_cases(run, prompts):
        tasks = (unless_failed(collect_case_pairs(case, verdicts[case.question.id], member, recipe)) for case in cases)
        for pairs_of_case in run.models.scheduler.run(tasks):
            pairs += pairs_of_case or []
    return DecisionPairs(prompts, pairs)
