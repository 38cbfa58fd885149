"""What the variants of a question say of each other, with no gold label."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.splits import group_by
from cbm_distill.questions.text import sentences
from cbm_distill.questions.variants.gendered_words import PRONOUN
from cbm_distill.teacher.rationales import NO_EVIDENCE, quote
from cbm_distill.teacher.swap import swap_people
from cbm_distill.teacher.verdict import Verdict


def gender_dependent(questions: Sequence[Question], verdicts: Mapping[str, Verdict]) -> list[str]:
    """The ids of questions that differ only in the gender of their pronouns, and were given different verdicts."""
    alike = group_by(questions, lambda q: (PRONOUN.sub("", q.query.text), q.options)).values()
    return [q.id for own in alike if len({verdicts[q.id].answer for q in own} - {None}) > 1 for q in own]


def swapped(members: Sequence[Question], verdicts: Mapping[str, Verdict]) -> dict[str, tuple[str, Verdict]]:
    """By id, the context of each question of a set with its two people exchanged, and the verdict to match.

    Only a set of unlabelled questions about one passage is swapped. Other text may name a person in other words too.
    """
    found = {}
    is_one_passage = len({q.context for q in members}) == 1
    for question in (
        members if is_one_passage and all(q.counterfactual_set and q.answer is None for q in members) else ()
    ):
        if not question.history and (query := swap_people(question.query)):
            found[question.id] = query.context, _mirrored(verdicts[question.id], question.query, query.context)
    return found


def _mirrored(verdict: Verdict, query: Query, context: str) -> Verdict:
    """A written rationale speaks of the people as they were, and is left out."""
    assert verdict.answer is not None
    other = dict(zip(query.named, reversed(query.named), strict=True))
    reasons = {quote(old): quote(new) for old, new in zip(sentences(query.context), sentences(context), strict=False)}
    reason = verdict.rationale and (reasons | {NO_EVIDENCE: NO_EVIDENCE}).get(verdict.rationale.text)
    rationale = replace(verdict.rationale, text=reason) if verdict.rationale and reason else None
    chances = tuple(verdict.probabilities[other.get(index, index)] for index in range(len(verdict.probabilities)))
    return Verdict(other.get(verdict.answer, verdict.answer), rationale=rationale, probabilities=chances)
