"""The ways in which the calibrated vote puts one question to a member, and the numbers that it takes from them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.members import Member, Opinion, as_claim, as_statement, ask, entail, fill, poll, together
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.swap import swap_people

View: TypeAlias = Literal["reordered", "swapped", "settled", "claims"]
"""Besides the question as it stands: its options reversed; its people swapped; whether the text settles it; and,
for each option, whether the text shows that it is the answer."""

LIMIT = 12.0
"""Log-odds are clipped here, so that one wild score cannot decide a vote."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What one member made of one question."""

    answer: int | None
    """Its plain answer."""
    settled: tuple[float, ...]
    """Signs of whether the text settles the question."""
    which: tuple[tuple[float, ...], ...]
    """For each named option, signs that it is the answer."""


def read_views(member: Member, query: Query, views: Sequence[View], prompts: Prompts) -> Task[Reading]:
    named, last = query.named, len(query.options) - 1
    # Each form of the question, and where the named options are found in it.
    forms = [("answer", query, named)]
    if "reordered" in views:
        unknown = None if query.unknown is None else last - query.unknown
        forms.append(
            ("reordered", replace(query, options=query.options[::-1], unknown=unknown), [last - i for i in named])
        )
    if "swapped" in views:
        swapped = swap_people(query)
        forms.append(("swapped", swapped, named[::-1]) if swapped else forms[0])
    tasks = [ask(member, form, prompts, purpose=purpose) for purpose, form, _ in forms]
    tasks += [judge_claim(member, query, index, prompts, "claim") for index in named if "claims" in views]
    if "settled" in views:
        tasks.append(poll(member, fill(prompts.settled, query), ("Yes", "No"), query, "settled"))
    opinions = yield from together(tasks)

    columns, settled = [], []
    for (_, form, places), opinion in zip(forms, opinions, strict=False):
        columns.append(_centred([opinion.log_probs[place] for place in places]))
        settled.append(0.0 if form.unknown is None else _log_odds(opinion.log_probs[form.unknown]))
    settled.append(_lead([sum(row) / len(row) for row in zip(*columns, strict=True)]))
    if "claims" in views:
        claims = opinions[len(forms) : len(forms) + len(named)]
        yes, no, unsure = ([_log_odds(claim.log_probs[choice]) for claim in claims] for choice in range(3))
        columns += [_centred(yes), _centred(no)]
        settled += [max(yes), _lead(yes), max(no), sum(unsure) / len(unsure)]
    if "settled" in views:
        settled.append(_log_odds(opinions[-1].log_probs[0]))
    columns.append([float(place == 0) for place in range(len(named))])  # the habit of taking the first option
    return Reading(opinions[0].answer, tuple(settled), tuple(zip(*columns, strict=True)))


def without_views(reading: Reading) -> Reading:
    """What `read_views` would have given with no views."""
    settled = (reading.settled[0], _lead([signs[0] for signs in reading.which]))
    return Reading(reading.answer, settled, tuple((signs[0], signs[-1]) for signs in reading.which))


def judge_claim(member: Member, query: Query, option: int, prompts: Prompts, purpose: str) -> Task[Opinion]:
    """Whether the context shows that an option is the answer: yes, no, or impossible to say."""
    if member.read == "entailment":
        return entail(member, query, as_statement(query.question, query.options[option]), purpose)
    choices = ("Yes", "No", prompts.unknown)
    prompt = fill(prompts.claim, replace(query, options=choices), claim=as_claim(query.question, query.options[option]))
    return poll(member, prompt, choices, query, purpose)


def _log_odds(log_prob: float) -> float:
    return _clipped(log_prob - math.log(max(-math.expm1(log_prob), 1e-12)))


def _clipped(value: float) -> float:
    return round(max(-LIMIT, min(LIMIT, value)), 4)


def _centred(values: Sequence[float]) -> list[float]:
    return [_clipped(value - sum(values) / len(values)) for value in values]


def _lead(values: Sequence[float]) -> float:
    ranked = sorted(values, reverse=True)
    return _clipped(ranked[0] - ranked[1]) if len(ranked) > 1 else 0.0
