"""Everything that answers is a system: a topology and its members. All go through `answer`."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cbm_distill.errors import InputError
from cbm_distill.inference.calls import Call, CallFailed, Reply, Task
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.sources import as_questions
from cbm_distill.teacher.members import RELATIONS, Member, normalised
from cbm_distill.teacher.rationales import explain
from cbm_distill.teacher.rules import Rules, Topology
from cbm_distill.teacher.selection import Selector
from cbm_distill.teacher.verdict import Step, Verdict


@dataclass(frozen=True)
class System:
    topology: Topology
    select: Selector
    rules: Rules = field(default_factory=Rules)
    description: str = ""
    """How it is prompted and read, for the report."""
    parameters: int | None = None
    member: Member | None = None
    """Set where it is one model that answers once, so that it can also be measured as a chat model."""
    scheduler: Callable[[], Scheduler] = Scheduler
    """What makes its calls unless `answer` is given another. A run's teacher has the run's store and spending cap."""
    read_by_scoring: bool = False
    """Whether it is one model that is read by option scoring, and not by the text that it generates."""


def answer(
    system: System,
    questions: Iterable[Question | Query | Mapping[str, Any]],
    rationales: bool | Sequence[bool] = False,
    *,
    scheduler: Scheduler | None = None,
) -> list[Verdict]:
    """Return one verdict for each question, in order. `rationales`, for all or for each, may take further calls."""
    items = list(questions)
    read = iter(as_questions(q for q in items if not isinstance(q, Query)))
    queries = [q if isinstance(q, Query) else next(read).query for q in items]
    wanted = rationales if isinstance(rationales, Sequence) else [rationales] * len(queries)
    runner = scheduler or system.scheduler()
    try:
        return runner.run(_traced(system, query, own) for query, own in zip(queries, wanted, strict=True))
    finally:
        if not scheduler:
            runner.unload()
            runner.failures.clear()  # so that asking again tries them again


def answered(system: System, questions: Sequence[Question], scheduler: Scheduler) -> dict[str, Verdict]:
    """By id, without the questions whose calls failed. That none could be answered is an error."""
    verdicts = dict(zip((q.id for q in questions), answer(system, questions, scheduler=scheduler), strict=True))
    if verdicts and all(verdict.failed for verdict in verdicts.values()):
        raise CallFailed(f"No question could be answered. {verdicts[questions[0].id].failed}")
    return {name: verdict for name, verdict in verdicts.items() if not verdict.failed}


def answers_of(system: System, questions: Sequence[Question], scheduler: Scheduler) -> dict[str, int | None]:
    return {name: verdict.answer for name, verdict in answered(system, questions, scheduler).items()}


def _deliberate(system: System, query: Query, rationales: bool) -> Task[Verdict]:
    members, category = yield from system.select(query)
    if not query.options and (room := system.rules.open_max_tokens):
        members, outside = [_with_room(own, room) for own in members], system.rules.outside_coordinator
        system = replace(system, rules=replace(system.rules, outside_coordinator=outside and _with_room(outside, room)))
    if not query.options:  # an entailment model has nothing to judge
        able = [member for member in members if member.read != "entailment"]
        members = able or list(filter(None, [system.rules.outside_coordinator])) or members
    verdict = yield from system.topology(query, members, system.rules)
    if not isinstance(verdict, Verdict) or verdict.answer not in (None, *range(len(query.options))):
        raise InputError(
            f"The topology returned {verdict!r}. Return a Verdict whose answer is an option's index or None."
        )
    if rationales and verdict.rationale is None and members:
        rules = system.rules
        by_weight = rules.calibration.trusted(members) if rules.calibration and not rules.outside_coordinator else None
        rationale = yield from explain(query, verdict.answer, by_weight or [rules.coordinator_of(members)], rules)
        verdict = replace(verdict, rationale=rationale)
    if len(verdict.probabilities) not in (0, len(query.options)):
        raise InputError(f"The topology returned {verdict!r}. Give a probability for each option, or none.")
    chances = tuple(round(float(chance), 6) for chance in verdict.probabilities)
    return replace(verdict, members=tuple(member.name for member in members), category=category, probabilities=chances)


def _with_room(member: Member, room: int) -> Member:
    return replace(member, max_tokens=max(member.max_tokens, room))


def _traced(system: System, query: Query, rationales: bool) -> Task[Verdict]:
    """Records the calls on their way through, so that no topology has to. A stored call keeps its first cost."""
    task = _deliberate(system, query, rationales)
    seen: dict[tuple[str, Call], Reply] = {}
    steps = []
    try:
        calls = next(task)
        while True:
            replies = yield calls
            for call, reply in zip(calls, replies, strict=True):
                seen[call.speaker, call] = reply
                if call.kind != "embed":
                    steps.append(_step(call, reply))
            calls = task.send(replies)
    except StopIteration as finished:
        verdict: Verdict = finished.value
    except CallFailed as error:
        verdict = Verdict(None, agreement=0.0, failed=str(error))
    speakers = {step.speaker for step in steps} - {*verdict.members}
    aides = (own.name for own in (system.rules.outside_coordinator, system.rules.checker) if own)
    verdict = replace(verdict, members=(*verdict.members, *(name for name in aides if name in speakers)))
    tokens = sum(reply.prompt_tokens + reply.reply_tokens for reply in seen.values())
    seconds, shortened = sum(reply.seconds for reply in seen.values()), sum(reply.shortened for reply in seen.values())
    return replace(verdict, trace=tuple(steps), tokens=tokens, seconds=round(seconds, 5), shortened=shortened)


def _step(call: Call, reply: Reply) -> Step:
    said = reply.text
    if reply.values:
        ranked = sorted(zip(normalised(reply.values), call.options or RELATIONS, strict=True), reverse=True)
        said = ", ".join(f"{option} ({math.exp(log_prob):.0%})" for log_prob, option in ranked[:5])
    return Step(call.speaker, call.purpose, "\n\n".join(content for _, content in call.messages), said)
