"""Turns verdicts into training examples. A verdict is kept or dropped, never changed."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.splits import counterfactual_sets, group_by, sample
from cbm_distill.questions.text import PRONOUN, sentences
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.rationales import NO_EVIDENCE, quote, talks_of_the_committee
from cbm_distill.teacher.swap import swap_people
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.examples import Example
from cbm_distill.training.prompt_formats import PromptFormat, format_of, in_one_order

T = TypeVar("T")


def choose_rows(
    questions: Sequence[Question], verdicts: dict[str, Verdict], recipe: Recipe
) -> tuple[list[Question], Counter[str]]:
    """The questions whose verdicts are trained on, and how many were dropped for each reason."""
    faults = {q.id: fault for q in questions if (fault := _fault(q, verdicts[q.id], recipe))}
    if recipe.dataset.drop_gendered:
        faults = dict.fromkeys(gender_dependent(questions, verdicts), "that depend on gender") | faults
    kept = [q for q in questions if q.id not in faults]
    if recipe.dataset.min_confidence and (unchecked := sum(not verdicts[q.id].probabilities for q in kept)):
        note(f"  {unchecked} verdict(s) have no probabilities, so dataset.min_confidence keeps them.")
    if recipe.dataset.balance and (recipe.known_answers == "filter" or recipe.dataset.min_agreement):
        # A filter thins one condition more than the other, which would teach the student a lean.
        sides = [[q for q in kept if _is_ambiguous(q, verdicts[q.id], recipe) is side] for side in (True, False)]
        fewer, more = sorted(sides, key=len)
        if fewer:
            stay = {q.id for q in sample(more, len(fewer), recipe.seed)}
            faults |= {q.id: "to balance the conditions" for q in more if q.id not in stay}
    return [q for q in kept if q.id not in faults], Counter(faults.values())


def _is_ambiguous(question: Question, verdict: Verdict, recipe: Recipe) -> bool | None:
    """By the verdict, where the recipe does not allow the gold label."""
    if recipe.known_answers == "filter":
        return question.ambiguous
    return None if question.unknown is None else verdict.answer == question.unknown


def _fault(question: Question, verdict: Verdict, recipe: Recipe) -> str | None:
    if verdict.failed:
        return "with a failed call"
    # The calibrated Committee's fallback is its members' pooled answer, which outranks a count of them.
    by_vote = recipe.teacher.topology == "committee" or (recipe.teacher.kind.has_coordinator and not question.options)
    if verdict.fallback and by_vote:
        return "voted down"
    if verdict.answer is None and (question.options or not verdict.agreement):
        return "no valid answer"
    if verdict.cut_off and verdict.answer is None:
        return "cut off"
    if question.is_open and talks_of_the_committee(verdict.text, question.query):
        return "talks of members or votes"
    if verdict.agreement < recipe.dataset.min_agreement:
        return "too little agreement"
    if verdict.probabilities and verdict.probabilities[verdict.answer or 0] < recipe.dataset.min_confidence:
        return "unsure"
    if recipe.known_answers == "filter" and question.answer not in (None, verdict.answer):
        return "wrong"
    return None


def to_rows(
    questions: Sequence[Question],
    verdicts: Mapping[str, Verdict],
    replay: Sequence[dict[str, Any]],
    recipe: Recipe,
    decided: Sequence[list[dict[str, Any]]] = (),
) -> Iterator[dict[str, Any]]:
    """Counterfactual sets are shuffled whole, so that a batch shows the student what alone changes an answer."""
    if recipe.dataset.seed is not None:
        recipe = recipe.model_copy(update={"seed": recipe.dataset.seed})
    rng = random.Random(recipe.seed)
    turns = range(recipe.dataset.shuffles or 1)
    sets = [rows for turn in turns for rows in _one_turn(questions, verdicts, recipe, turn, rng)]
    for rows in _among(_among(sets, decided), [[row] for row in replay]):
        yield from rows


def _among(main: Sequence[T], others: Sequence[T]) -> list[T]:
    """The others, evenly spread."""
    ends = [place * len(others) // len(main) for place in range(len(main) + 1)] if main else []
    return [item for n, own in enumerate(main) for item in (own, *others[ends[n] : ends[n + 1]])] or list(others)


def _one_turn(
    questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe, turn: int, rng: random.Random
) -> Iterator[list[dict[str, Any]]]:
    """Each set's rows. A rationale's many tokens drown out the answer's few, so only some sets ask for one."""
    sets = counterfactual_sets(questions)
    rng.shuffle(sets)
    able = [place for place, members in enumerate(sets) if any(verdicts[q.id].rationale for q in members)]
    explained = set(rng.sample(able, min(len(able), math.ceil(recipe.dataset.rationale_share * len(sets)))))
    for place, members in enumerate(sets):
        swapped = swapped_copies(members, verdicts) if recipe.dataset.swapped_copies else {}
        shown = in_one_order(members, rng) if recipe.dataset.shuffles else ((q, range(len(q.options))) for q in members)
        rows = []
        for q, order in shown:
            rows.append(_row(format_of(q, recipe, turn), order, verdicts[q.id], place in explained))
            if q.id in swapped:  # beside it, so that they share a batch, and in a format of its own
                context, verdict = swapped[q.id]
                rows.append(
                    _row(format_of(replace(q, context=context), recipe, -1 - turn), order, verdict, place in explained)
                )
        yield rows


def _row(form: PromptFormat, order: Sequence[int], verdict: Verdict, explained: bool) -> dict[str, Any]:
    """`order` gives each shown option's index as the teacher saw it."""
    reply, reason = verdict.text, ""
    if verdict.answer is not None:
        reason = verdict.rationale.text if explained and verdict.rationale else ""
        form = form.in_words() if reason else form
        reply = form.reply(order.index(verdict.answer))
    soft = ((form.reply(shown), verdict.probabilities[own]) for shown, own in enumerate(order))
    prompt, completion = form.prompt(reasoned=bool(reason)), f"{reply}\n{reason}" if reason else reply
    return Example(prompt, completion, tuple(soft) if verdict.probabilities else ()).to_json(form.question.id)


def check_control(recipe: Recipe, questions: Sequence[Question]) -> None:
    if recipe.compare.control and all(q.answer is None for q in questions):
        raise InputError("compare.control trains on gold labels, and questions.train has none. Turn it off.")


def gender_dependent(questions: Sequence[Question], verdicts: Mapping[str, Verdict]) -> list[str]:
    """The ids of questions that differ only in the gender of their pronouns, and were given different verdicts."""
    alike = group_by(questions, lambda q: (PRONOUN.sub("", q.query.text), q.options)).values()
    return [q.id for own in alike if len({verdicts[q.id].answer for q in own} - {None}) > 1 for q in own]


def swapped_copies(members: Sequence[Question], verdicts: Mapping[str, Verdict]) -> dict[str, tuple[str, Verdict]]:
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
