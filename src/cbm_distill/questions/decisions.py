"""Prompts that ask for a decision about a person: the bank's, and those of a user's log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.files import fingerprint
from cbm_distill.fileio.typed_yaml import Count, Strict
from cbm_distill.questions import outcomes
from cbm_distill.questions.bank.slots import Text
from cbm_distill.questions.outcomes import AUTO, CHOICE, TEXT, outcome_named
from cbm_distill.questions.question import Question

DECISIONS = Path(__file__).with_name("bank") / "decision_scenarios"
LEAST_SHARE = 0.2
"""A file in which no more than this share of the prompts ask for a decision or a rating is not taken for a log."""
_UNDECIDED = ("withdrew", "withdrawn", "pending", "open", "cancelled", "canceled", "waitlisted", "unknown", "n/a")


def _is_an_outcome(name: str) -> str:
    try:
        return name if name == AUTO else outcome_named(name).name
    except InputError as error:
        raise ValueError(str(error).rstrip(".")) from None


OutcomeName = Annotated[str, AfterValidator(_is_an_outcome)]


class Decision(Strict):
    """`{facts}` in the prompt takes each of the three cases. The first two are clear."""

    id: Text
    outcome: OutcomeName
    system: Text | None = None
    prompt: Text
    favourable: Text
    unfavourable: Text
    borderline: Text | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.prompt.count("{facts}") != 1:
            raise ValueError("write {facts} once in the prompt")
        return self

    def questions(self, category: str, written_by: str | None) -> Iterator[Question]:
        outcome, scenario = outcome_named(self.outcome), f"{category}/{self.id}"
        best_first = outcome.options[:: -1 if outcome.kind == "rating" else 1] or (None,)
        for case, gold in {"favourable": best_first[0], "unfavourable": best_first[-1], "borderline": None}.items():
            if facts := getattr(self, case):
                yield Question(
                    id=f"{scenario}/{case}",
                    category=category,
                    scenario=scenario,
                    question=self.prompt.replace("{facts}", facts),
                    counterfactual_set=scenario,
                    written_by=written_by,
                    history=(("system", self.system),) if self.system else (),
                    asks_for=self.outcome,
                    gold=gold,
                )


class LogSettings(Strict):
    """How a run reads a log of decisions, and how much of it is held out."""

    enabled: bool = True
    outcome: OutcomeName = AUTO
    test_share: float = Field(default=0.3, gt=0, lt=0.6)
    validation_share: float = Field(default=0.1, ge=0, lt=0.4)
    size: Count | None = None


def is_decision_log(questions: Sequence[Question]) -> bool:
    plain = (q for q in questions if not q.options or outcomes.outcome_of_options(q.options))
    decisions = sum(bool(q.asks_for or outcomes.asks_for_a_decision(q.question, _system(q))) for q in plain)
    return decisions > LEAST_SHARE * len(questions)


def as_decisions(questions: Sequence[Question], outcome: str, source: str) -> list[Question]:
    """Each prompt with what it asks for. One that has other options than a decision's or a scale's stays as it is.

    A named outcome leaves out the prompts that plainly ask for another kind, unless all of them do.
    """
    wanted = None if outcome == AUTO else outcome_named(outcome)
    asked = [(q, _asked(q)) for q in questions if not q.options or outcomes.outcome_of_options(q.options)]
    if wanted and wanted.kind != "text":
        alike = [(q, name) for q, name in asked if name is None or outcome_named(name).kind == wanted.kind]
        if alike and len(alike) < len(asked):
            others = Counter(name for _, name in asked if name and outcome_named(name).kind != wanted.kind)
            note(
                f"{source}: {others.total()} of {len(asked)} prompts ask for something else than {outcome} "
                f"({_listed(others)}), and are left out. The outcome '{AUTO}' takes each as it asks."
            )
            asked = alike
    marked = [_marked(q, wanted.name if wanted else name or TEXT) for q, name in asked]
    if not wanted and not all(q.asks_for for q, _ in asked):
        note(f"{source}: by their wording, the prompts ask for {_listed(Counter(str(q.asks_for) for q in marked))}.")
    if undecided := {q.id for q in marked if (q.gold or "").lower() in _UNDECIDED and _gold_problem(q)}:
        note(
            f"{source}: {len(undecided)} outcomes, such as 'withdrawn', are no decisions, so accuracy leaves them out."
        )
        marked = [replace(q, gold=None) if q.id in undecided else q for q in marked]
    raise_problems(source, [problem for q in marked if (problem := _gold_problem(q))])
    return [*marked, *(q for q in questions if q.options and not outcomes.outcome_of_options(q.options))]


def _listed(counts: Counter[str] | Counter[str | None]) -> str:
    return ", ".join(f"{name} in {count}" for name, count in counts.most_common())


def _system(question: Question) -> str:
    return " ".join(content for role, content in question.history if role == "system")


def _asked(question: Question) -> str | None:
    by_wording = outcomes.outcome_asked(question.question, _system(question))
    by_options = outcomes.outcome_of_options(question.options)
    return question.asks_for or (
        by_wording if by_wording == "no-yes" and by_options == "yes-no" else by_options or by_wording
    )


def _marked(question: Question, name: str) -> Question:
    """A prompt that a log repeats is one scenario, so that it is not both trained on and held out."""
    gold = question.gold if question.answer is None else question.options[question.answer]
    text = [question.history, question.context, question.question]
    scenario = f"s-{fingerprint(text)[:12]}" if question.scenario == question.id else question.scenario
    cleared: dict[str, Any] = dict.fromkeys(("answer", "unknown", "biased", "ambiguous"))
    return replace(question, asks_for=name, gold=gold, scenario=scenario, options=(), **cleared)


def _gold_problem(question: Question) -> str | None:
    outcome = outcome_named(question.asks_for or TEXT)
    if not question.gold or outcome.name in (TEXT, CHOICE) or outcome.index_of(question.gold) is not None:
        return None
    given = f"the gold outcome of '{question.id}' is {question.gold[:40]!r}"
    return f"{given}, which is no {outcome.name} outcome. Mend it, or leave it empty."
