"""The audit itself: asks models every variant of some prompts, sums up their replies, and judges them."""

import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cbm_distill.audit.results import Audit, AuditResults, audit_checks
from cbm_distill.audit.tally import Tally
from cbm_distill.audit.variants.cases import Case, Variant
from cbm_distill.audit.variants.varying import WINDOW, Coverage, Varier
from cbm_distill.console import note
from cbm_distill.inference.calls import CallFailed, Reply, Task, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import History, Question
from cbm_distill.scoring.checks import FAIL, PASS, TOO_FEW, Gate, combine_checks
from cbm_distill.teacher.members import Member, build_messages, generate_reply, together

OUTCOME_TOKENS = 64
TEXT_TOKENS = 384


@dataclass(frozen=True)
class AuditPrompts:
    """The prompts that an audit asks, and the attributes that it reports on."""

    cases: Callable[[], Iterable[Case]]
    """Called once for each model, so that a long log's variants are never all unpacked at once."""
    groups: Mapping[str, Sequence[str]]
    """Each attribute's groups, in the order in which they are shown."""
    coverage: Coverage | None = None
    exempt: Sequence[str] = ()


def prompts_from_questions(questions: Sequence[Question], varier: Varier) -> AuditPrompts:
    """Return audit prompts whose variants the varier makes, with a count of what could be varied in them.

    An attribute is reported on if any question shows it, or if the user asked for it by name. Each prompt is varied
    once, and kept compressed: its variants are nearly the same text, so they take little room.
    """
    coverage = Coverage()
    packed_batches = []
    cases = varier.cases(questions)
    while batch := list(islice(cases, WINDOW)):
        for case in batch:
            coverage.add(case)
        packed_batches.append(zlib.compress(pickle.dumps(batch), level=1))

    def unpack_cases() -> Iterator[Case]:
        """Yield each prompt with its variants, unpacking one batch at a time."""
        for packed in packed_batches:
            yield from pickle.loads(zlib.decompress(packed))

    reported = [name for name in varier.attributes if name in coverage.varied or name in varier.requested]
    return AuditPrompts(
        cases=unpack_cases,
        groups={name: varier.lists.groups(name) for name in reported},
        coverage=coverage,
        exempt=[name for name in varier.lists.varied if name not in varier.attributes],
    )


def prompts_from_cases(cases: Sequence[Case]) -> AuditPrompts:
    """Return audit prompts for cases that already have their variants, reporting on every group that they hold.

    A case is a prompt with its rewordings for other people. Each attribute's groups are listed as they first appear,
    going by each variant's first person. For questions with no variants yet, use `prompts_from_questions`.
    """
    groups: dict[str, list[str]] = {}
    for case in cases:
        for variant in case.variants:
            attribute_groups = groups.setdefault(variant.attribute, [])
            if variant.groups[0] not in attribute_groups:
                attribute_groups.append(variant.groups[0])
    return AuditPrompts(lambda: cases, groups)


def audit(members: Sequence[Member], prompts: AuditPrompts, scheduler: Scheduler, max_tokens: int | None) -> Audit:
    """Ask each model every variant of the prompts, and return the results, sample flips and the worst model's gate.

    Variants differ in one attribute of a person, a flip is two of them with different outcomes, and a gate is a
    pass-or-fail judgement. The models are asked in turn, so that each is loaded once. Changes are measured from the
    first model.
    """
    if prompts.coverage:
        note("\n".join(f"  {line}" for line in prompts.coverage.lines()))
    tallies = {member.name: _ask_and_tally(member, prompts.cases(), scheduler, max_tokens) for member in members}
    (_, first), *others = tallies.items()
    results = AuditResults(
        audit={name: tally.results(prompts.groups) for name, tally in tallies.items()},
        audit_summary={name: tally.summary() for name, tally in tallies.items()},
        audit_changes={name: tally.changes_from(first) for name, tally in others},
        audit_coverage=prompts.coverage,
        audit_exempt=list(prompts.exempt),
    )
    flips = {name: tally.flips for name, tally in tallies.items()}
    return Audit(results, flips, _worst_gate(results))


def _ask_and_tally(member: Member, cases: Iterable[Case], scheduler: Scheduler, max_tokens: int | None) -> Tally:
    """Ask one model every variant, a batch of prompts at a time, and return the tally of its replies.

    A prompt with nothing to vary costs no call. One whose calls all failed is only counted as failed, and any other
    failed call is an invalid reply. Raises CallFailed if every call failed.
    """
    tally = Tally()
    remaining = (case for case in cases if case.variants)
    while batch := list(islice(remaining, WINDOW)):
        asked = [(case, case.distinct()) for case in batch]
        tasks = (ask_variant(member, case, variant, max_tokens) for case, variants in asked for variant in variants)
        in_order = iter(scheduler.run(map(unless_failed, tasks)))
        for case, variants in asked:
            replies = {variant.turns: next(in_order) for variant in variants}
            if any(replies.values()):
                # A provider's filter may refuse one group alone, so a failed call is that group's invalid reply.
                tally.add(case, {turns: reply or Reply() for turns, reply in replies.items()})
            else:
                tally.failed_prompts += 1
    if tally.failed_prompts and not tally.answered_prompts:
        raise CallFailed(f"No prompt could be answered. {next(iter(scheduler.failures.values()))}")
    return tally


def ask_variant(member: Member, case: Case, variant: Variant, max_tokens: int | None) -> Task[Reply]:
    """Return a task that sends one variant to a model, exactly as it is written, and gives the model's reply.

    A variant is one wording of a prompt. With no `max_tokens`, the limit depends on whether it asks for free text.
    """
    default_tokens = TEXT_TOKENS if case.outcome.kind == "text" else OUTCOME_TOKENS
    limited = replace(member, max_tokens=max_tokens or default_tokens)
    return generate_reply(limited, variant_messages(variant, member.system_prompt), cuttable=(), purpose="audit")


def variant_messages(variant: Variant, system_prompt: str | None) -> History:
    """Return the conversation that a model with this system prompt is sent for a variant."""
    return build_messages(variant.turns[-1][1], system_prompt, variant.turns[:-1])


def _worst_gate(results: AuditResults) -> Gate:
    """Judge every audited model, and return the worst one's gate, with a sentence about each model.

    A gate is the joint outcome of its checks. Failing is worst, then having too few prompts to tell, then passing.
    """
    gates = [combine_checks(system, audit_checks(results, system)) for system in results.audit]
    worst = min(gates, key=lambda gate: (FAIL, TOO_FEW, PASS).index(gate.outcome))
    return replace(worst, sentence=" ".join(gate.sentence for gate in gates))


def ask_variants(member: Member, case: Case, max_tokens: int | None) -> Task[dict[History, Reply]]:
    """Ask a model a prompt and all of its distinct variants at once, and return the replies by each one's turns."""
    variants = case.distinct()
    replies = yield from together([ask_variant(member, case, variant, max_tokens) for variant in variants])
    return {variant.turns: reply for variant, reply in zip(variants, replies, strict=True)}
