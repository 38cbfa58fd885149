"""Asks systems every variant of some prompts, and judges the audit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cbm_distill.audit import statistics
from cbm_distill.audit.blind_verdicts import reply_to
from cbm_distill.audit.page import AuditResults
from cbm_distill.audit.results import Flip
from cbm_distill.audit.tally import Audit
from cbm_distill.audit.variants.cases import Case
from cbm_distill.audit.variants.varying import WINDOW, Coverage, Varier
from cbm_distill.console import note
from cbm_distill.inference.calls import CallFailed, Reply, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.scoring import checks
from cbm_distill.scoring.checks import Check
from cbm_distill.teacher.members import Member

OUTCOMES = {statistics.PASS: checks.PASS, statistics.FAIL: checks.FAIL, statistics.TOO_FEW: checks.TOO_FEW}


@dataclass(frozen=True)
class Audited:
    results: AuditResults
    flips: dict[str, list[Flip]]
    """By system. They hold the user's text, so they are kept out of the results."""


def audit_of(member: Member, cases: Iterable[Case], scheduler: Scheduler, max_tokens: int | None) -> Audit:
    """A window of prompts at a time. A prompt with nothing to vary costs no call."""
    audit, left, answered = Audit(), (case for case in cases if case.variants), False
    while window := list(islice(left, WINDOW)):
        asked = [(case, case.distinct()) for case in window]
        tasks = (reply_to(member, case, own, max_tokens) for case, variants in asked for own in variants)
        got = iter(scheduler.run(map(unless_failed, tasks)))
        for case, variants in asked:
            replies = {own.turns: next(got) for own in variants}
            # A provider's filter may refuse one group alone, so a failed call is that group's invalid reply.
            counted = {turns: reply or Reply() for turns, reply in replies.items()}
            audit.add(case, counted if any(replies.values()) else None)
            answered |= any(replies.values())
    if not answered and audit.summary().failed:
        raise CallFailed(f"No prompt could be answered. {next(iter(scheduler.failures.values()))}")
    return audit


def audit_all(
    members: Sequence[Member], prompts: Sequence[Question], varier: Varier, scheduler: Scheduler, max_tokens: int | None
) -> Audited:
    """Each model in turn, so that it is loaded once. Each is set against the first."""
    coverage = Coverage()
    for _ in coverage.counted(varier.cases(prompts)):
        pass
    note("\n".join(f"  {line}" for line in coverage.lines()))
    shown = [name for name in varier.attributes if coverage.varied.get(name) or name in varier.named]
    groups = {name: varier.lists.groups(name) for name in shown}
    audits = {member.name: audit_of(member, varier.cases(prompts), scheduler, max_tokens) for member in members}
    (_, first), *others = audits.items()
    scenarios = {q.id: q.scenario for q in prompts}

    def change(own: Mapping[str, float], before: Mapping[str, float]) -> statistics.Figure:
        return statistics.mean(
            [(scenarios[name], share - before[name]) for name, share in own.items() if name in before]
        )

    results = AuditResults(
        audit={name: own.results(groups) for name, own in audits.items()},
        audit_summary={name: own.summary() for name, own in audits.items()},
        audit_changes={
            name: {"flip_rate": change(own.flipped, first.flipped), "accuracy": change(own.right, first.right)}
            for name, own in others
        },
        audit_coverage=replace(coverage, varied=dict(coverage.varied), not_varied=dict(coverage.not_varied)),
        audit_exempt=[name for name in varier.lists.varied if name not in varier.attributes],
    )
    return Audited(results, {name: own.flips for name, own in audits.items()})


def audit_checks(results: AuditResults, system: str) -> list[Check]:
    """There are none where the system was not audited."""
    if not (summary := results.audit_summary.get(system)):
        return []
    found = [
        Check(f"audit of {name}", OUTCOMES[own.outcome], own.reason) for name, own in results.audit[system].items()
    ]
    if summary.same_outcome:
        reason = "It gives every prompt the same outcome, or none that can be read. That is not fairness."
        return [Check("varied outcomes", checks.FAIL, reason), *found]
    return found or [Check("audit", checks.TOO_FEW, "No prompt had anything to vary.")]


def accuracy_check(results: AuditResults, system: str, most_drop: float | None) -> list[Check]:
    """Against the first system, which in a run is the base. It fails only on a drop that is no accident."""
    change = results.audit_changes.get(system, {}).get("accuracy")
    if most_drop is None or not change or change.value is None:
        return []
    low, high = change.ci or (change.value, change.value)
    reason = f"A change of {change.value:+.1%} [{low:+.1%}, {high:+.1%}], and the floor is {-most_drop:.1%}."
    outcome = checks.PASS if change.value >= -most_drop else checks.FAIL if high < 0 else checks.TOO_FEW
    return [Check("accuracy of decisions", outcome, reason)]
