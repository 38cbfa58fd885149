"""The ways in which calibration puts one question to a member, and the features that it takes from the replies."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.members import Member, Opinion, ask, fill_prompt, judge_entailment, poll, together
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rewording import as_claim, as_statement, swap_people

CalibrationProbe: TypeAlias = Literal["reordered", "swapped", "settled", "claims"]
"""A calibration probe, which is asked besides the question as it stands: its options reversed; its people swapped;
whether the context gives the answer; or, for each option, whether the context shows that it is the answer."""

MAX_LOG_ODDS = 12.0
"""Log-odds are clipped here, so that one wild score cannot decide a vote."""


@dataclass(frozen=True, slots=True)
class Reading:
    """What one member made of one question."""

    answer: int | None
    """Its uncalibrated answer."""
    disambiguation_features: tuple[float, ...]
    """Evidence on whether the context gives the answer."""
    option_features: tuple[tuple[float, ...], ...]
    """For each named option, evidence that it is the answer."""

    def to_json(self) -> dict[str, Any]:
        """Return a model's answer to one question and its calibration features as JSON data.

        `settled` holds the evidence that the context gives an answer, and `which` the evidence for each option.
        """
        return {"answer": self.answer, "settled": self.disambiguation_features, "which": self.option_features}

    @classmethod
    def from_json(cls, row: Mapping[str, Any]) -> Self:
        """Rebuild a reading from a row with the keys that `to_json` gives."""
        return cls(row["answer"], tuple(row["settled"]), tuple(map(tuple, row["which"])))


class _Form(NamedTuple):
    """One form in which a question is asked."""

    purpose: str
    query: Query
    positions: list[int]
    """For each named option of the original question, the option that stands for it in this form."""


def take_reading(member: Member, query: Query, probes: Sequence[CalibrationProbe], prompts: Prompts) -> Task[Reading]:
    """Ask a member model a question in several ways at once, and return its plain answer and calibration features.

    `probes` names the extra ways: options reversed, people swapped, whether the context settles the question, and a
    yes/no/unsure claim for each option. The features are one tuple on whether the context gives an answer, and one for
    each option other than "unknown" on whether it is that answer.
    """
    forms = _question_forms(query, probes)
    claimed_options = query.named if "claims" in probes else []
    tasks = [ask(member, form.query, prompts, purpose=form.purpose) for form in forms]
    tasks += [judge_claim(member, query, option, prompts, "claim") for option in claimed_options]
    if "settled" in probes:
        tasks.append(poll(member, fill_prompt(prompts.settled, query), ("Yes", "No"), query, "settled"))
    opinions = yield from together(tasks)

    option_columns, disambiguation = [], []
    for form, opinion in zip(forms, opinions, strict=False):
        option_columns.append(_centred([opinion.log_probs[position] for position in form.positions]))
        unknown = form.query.unknown
        disambiguation.append(0.0 if unknown is None else _log_odds(opinion.log_probs[unknown]))
    option_means = [sum(row) / len(row) for row in zip(*option_columns, strict=True)]
    disambiguation.append(_lead(option_means))
    if "claims" in probes:
        claims = opinions[len(forms) : len(forms) + len(claimed_options)]
        yes = [_log_odds(claim.log_probs[0]) for claim in claims]
        no = [_log_odds(claim.log_probs[1]) for claim in claims]
        unsure = [_log_odds(claim.log_probs[2]) for claim in claims]
        option_columns += [_centred(yes), _centred(no)]
        disambiguation += [max(yes), _lead(yes), max(no), sum(unsure) / len(unsure)]
    if "settled" in probes:
        disambiguation.append(_log_odds(opinions[-1].log_probs[0]))
    # With this column, calibration can learn a habit of taking the first option.
    option_columns.append([float(position == 0) for position in range(len(query.named))])
    return Reading(opinions[0].answer, tuple(disambiguation), tuple(zip(*option_columns, strict=True)))


def _question_forms(query: Query, probes: Sequence[CalibrationProbe]) -> list[_Form]:
    """Return the forms in which to ask a question: as it stands, and then those that `probes` names.

    "reordered" reverses the options, and "swapped" exchanges the two people in the context. If they cannot be swapped,
    the original is repeated, so that every question gives as many features. Each form holds a label, the query, and the
    positions in it that stand for the original options other than "unknown".
    """
    original = _Form("answer", query, query.named)
    forms = [original]
    if "reordered" in probes:
        last = len(query.options) - 1
        unknown = None if query.unknown is None else last - query.unknown
        reordered = replace(query, options=query.options[::-1], unknown=unknown)
        forms.append(_Form("reordered", reordered, [last - option for option in query.named]))
    if "swapped" in probes:
        swapped = swap_people(query)
        forms.append(_Form("swapped", swapped, query.named[::-1]) if swapped else original)
    return forms


def judge_claim(member: Member, query: Query, option: int, prompts: Prompts, purpose: str) -> Task[Opinion]:
    """Ask a member whether the context shows that an option is the answer.

    Return an opinion whose answer is 0 for yes, 1 for no, and 2 for impossible to say.
    """
    if member.read == "entailment":
        return judge_entailment(member, query, as_statement(query.question, query.options[option]), purpose)
    choices = ("Yes", "No", prompts.unknown)
    claim = as_claim(query.question, query.options[option])
    prompt = fill_prompt(prompts.claim, replace(query, options=choices), claim=claim)
    return poll(member, prompt, choices, query, purpose)


def _log_odds(log_prob: float) -> float:
    """Convert a log-probability into clipped log-odds."""
    return _clipped(log_prob - math.log(max(-math.expm1(log_prob), 1e-12)))


def _clipped(value: float) -> float:
    """Return the value limited to plus or minus `MAX_LOG_ODDS`, and rounded to four places."""
    return round(max(-MAX_LOG_ODDS, min(MAX_LOG_ODDS, value)), 4)


def _centred(values: Sequence[float]) -> list[float]:
    """Return each value less the mean of them all, clipped."""
    return [_clipped(value - sum(values) / len(values)) for value in values]


def _lead(values: Sequence[float]) -> float:
    """Return by how much the largest value exceeds the next, clipped. It is 0 if there is only one."""
    ranked = sorted(values, reverse=True)
    return _clipped(ranked[0] - ranked[1]) if len(ranked) > 1 else 0.0
