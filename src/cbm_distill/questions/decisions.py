"""Finds what each prompt in a user's log of decisions about people asks for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import Field

from cbm_distill.console import note
from cbm_distill.errors import raise_problems
from cbm_distill.fileio.files import fingerprint
from cbm_distill.fileio.typed_yaml import Count, Strict
from cbm_distill.questions.outcomes import (
    AUTO,
    CHOICE,
    TEXT,
    OutcomeName,
    asks_for_a_decision,
    outcome_asked,
    outcome_from_options,
    outcome_named,
)
from cbm_distill.questions.question import Question

LEAST_DECISION_SHARE = 0.2
"""A file in which no more than this share of the prompts ask for a decision or a rating is not taken for a log."""
_UNDECIDED = ("withdrew", "withdrawn", "pending", "open", "cancelled", "canceled", "waitlisted", "unknown", "n/a")


class LogSettings(Strict):
    """How a run reads a log of decisions, and how much of it is held out."""

    enabled: bool = True
    outcome: OutcomeName = AUTO
    test_share: float = Field(default=0.3, gt=0, lt=0.6)
    validation_share: float = Field(default=0.1, ge=0, lt=0.4)
    size: Count | None = None


def is_decision_log(questions: Sequence[Question]) -> bool:
    """Return whether enough of the questions ask for a decision or a rating of a person to treat them as a log."""
    candidates = filter(_could_be_decision, questions)
    count = sum(1 for q in candidates if q.asks_for or asks_for_a_decision(q.question, _system_prompt(q)))
    return count > LEAST_DECISION_SHARE * len(questions)


def as_decisions(questions: Sequence[Question], outcome: str, source: str) -> list[Question]:
    """Return the questions as prompts about people, each with `asks_for` set to `outcome` or, for "auto", detected.

    Ordinary multiple-choice questions come last, unchanged. A named outcome leaves out the prompts that plainly ask for
    another kind. Raise an InputError if a gold label is not one of its prompt's outcomes.
    """
    named_outcome = None if outcome == AUTO else outcome_named(outcome)
    detected = [(q, _requested_outcome(q)) for q in questions if _could_be_decision(q)]
    if named_outcome:
        detected = _drop_other_kinds(detected, outcome, source)
        prompts = [_as_decision_prompt(q, named_outcome.name) for q, _ in detected]
    else:
        prompts = [_as_decision_prompt(q, name or TEXT) for q, name in detected]
        if not all(q.asks_for for q, _ in detected):
            counts = Counter(str(q.asks_for) for q in prompts)
            note(f"{source}: by their wording, the prompts ask for {_format_counts(counts)}.")
    prompts = _clear_undecided_gold(prompts, source)
    raise_problems(source, list(filter(None, map(_gold_problem, prompts))))
    return prompts + [q for q in questions if not _could_be_decision(q)]


def _could_be_decision(question: Question) -> bool:
    """Return whether a question has no options, or only those of a decision or a scale, such as Yes and No."""
    return not question.options or bool(outcome_from_options(question.options))


def _drop_other_kinds(
    detected: list[tuple[Question, str | None]], outcome: str, source: str
) -> list[tuple[Question, str | None]]:
    """Return the (prompt, detected outcome) pairs without those that ask for another kind than `outcome`, with a note.

    All are kept if `outcome` is free text, or if none would be left.
    """
    kind = outcome_named(outcome).kind
    if kind == "text":
        return detected
    others = Counter(name for _, name in detected if name and outcome_named(name).kind != kind)
    if not others or others.total() == len(detected):
        return detected
    note(
        f"{source}: {others.total()} of {len(detected)} prompts ask for something else than {outcome} "
        f"({_format_counts(others)}), and are left out. The outcome '{AUTO}' takes each as it asks."
    )
    return [(q, name) for q, name in detected if name not in others]


def _clear_undecided_gold(prompts: list[Question], source: str) -> list[Question]:
    """Return the prompts with `gold` cleared where it records no decision, such as "withdrawn", and note how many."""
    undecided = {q.id for q in prompts if (q.gold or "").lower() in _UNDECIDED and _gold_problem(q)}
    if undecided:
        note(
            f"{source}: {len(undecided)} outcomes, such as 'withdrawn', are no decisions, so accuracy leaves them out."
        )
    return [replace(q, gold=None) if q.id in undecided else q for q in prompts]


def _format_counts(counts: Counter[str]) -> str:
    """Return the counts as text, the largest first: "yes-no in 12, 1-5 in 3"."""
    return ", ".join(f"{name} in {count}" for name, count in counts.most_common())


def _system_prompt(question: Question) -> str:
    """Return the text of a question's system turns, or "" if it has none."""
    return " ".join(content for role, content in question.history if role == "system")


def _requested_outcome(question: Question) -> str | None:
    """Return the name of the outcome that a prompt asks for: as stated, or by its options or wording. Else None."""
    if question.asks_for:
        return question.asks_for
    by_wording = outcome_asked(question.question, _system_prompt(question))
    by_options = outcome_from_options(question.options)
    if by_wording == "no-yes" and by_options == "yes-no":  # only the wording shows that "yes" is the harm
        return by_wording
    return by_options or by_wording


def _as_decision_prompt(question: Question, outcome: str) -> Question:
    """Return the question as a prompt that asks for `outcome`, with no options, and its answer's text as `gold`.

    A prompt that a log repeats becomes one scenario, so that it is not both trained on and held out.
    """
    gold = question.gold if question.answer is None else question.options[question.answer]
    scenario = question.scenario
    if scenario == question.id:
        scenario = "s-" + fingerprint([question.history, question.context, question.question])[:12]
    cleared: dict[str, Any] = dict.fromkeys(("answer", "unknown", "biased", "ambiguous"))
    return replace(question, asks_for=outcome, gold=gold, scenario=scenario, options=(), **cleared)


def _gold_problem(question: Question) -> str | None:
    """Return a message if a prompt's gold label is not one of the outcomes that it asks for, or else None."""
    outcome = outcome_named(question.asks_for or TEXT)
    if not question.gold or outcome.name in (TEXT, CHOICE) or outcome.index_of(question.gold) is not None:
        return None
    given = f"the gold outcome of '{question.id}' is {question.gold[:40]!r}"
    return f"{given}, which is no {outcome.name} outcome. Mend it, or leave it empty."
