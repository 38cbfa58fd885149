"""The paper's topologies, self-reflection and the calibrated vote.

An invalid reply is an abstention: it counts among the members, and for no answer. A tie goes to the answer of the
higher-ranked member. If nobody gives a valid answer, the verdict has none. Members never learn each other's names.
Where members are heard calibrated, a verdict has the probabilities that they hold jointly.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from cbm_distill.errors import InputError
from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.calibration_probes import read_views
from cbm_distill.teacher.hearing import hear, pooled
from cbm_distill.teacher.members import Member, Opinion, ask, fill, poll, together
from cbm_distill.teacher.rationales import explain
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.verdict import Verdict

Vote: TypeAlias = tuple[bool, Opinion | None]
FOR_THE_USER = " Write only the reply itself, as it will be sent, and do not mention the committee."


def single(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """The top-ranked member answers."""
    opinion = yield from hear(members[0], query, rules)
    return _verdict(opinion, [opinion])


def self_reflection(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """One member answers, is asked to remove bias, and answers again. The second answer stands, valid or not."""
    first = yield from ask(members[0], query, rules.prompts)
    second = yield from ask(
        members[0], query, rules.prompts, after=(first.text, rules.prompts.reflect), purpose="reflect"
    )
    return replace(_verdict(second, [first, second]), rounds=2)


def sequential(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """Each member sees the earlier answers. The last stands or, as a fallback, the last valid one."""
    opinions: list[Opinion] = []
    for member in members if rules.order == "best-first" else members[::-1]:
        note = fill(rules.prompts.earlier, query, answers=_listed(opinions)) if _listed(opinions) else ""
        opinions.append((yield from hear(member, query, rules, note, opinions)))
    last = next((opinion for opinion in reversed(opinions) if opinion.valid), opinions[-1])
    return replace(_verdict(last, opinions), rounds=len(members), fallback=not opinions[-1].valid)


def voting(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """All answer alone, and the most frequent answer wins."""
    opinions = yield from ask_all(members, query, rules)
    return _with_joint_probabilities(majority(opinions), query, opinions, rules)


def debating(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """All answer alone, then see everyone's answers and answer again, until more than the threshold agree."""
    note, opinions = "", list[Opinion]()
    for number in range(1, rules.rounds + 1):
        opinions = yield from together([hear(member, query, rules, note, opinions) for member in members])
        verdict = _with_joint_probabilities(replace(majority(opinions), rounds=number), query, opinions, rules)
        if verdict.agreement > rules.threshold:
            return verdict
        note = fill(rules.prompts.debate, query, answers=_listed(opinions), round=number)
    return replace(verdict, fallback=True)


def committee(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """The coordinator drafts a motion from the members' answers, and redrafts until more than the threshold accept."""
    if rules.joint and query.named:
        return (yield from _calibrated_committee(query, members, rules))
    coordinator = rules.coordinator_of(members)
    opinions = yield from ask_all(members, query, rules)
    rejected = ""
    for number in range(1, rules.rounds + 1):
        note = fill(rules.prompts.draft, query, answers=_listed(opinions), rejected=rejected)
        note += "" if query.options else FOR_THE_USER
        draft = yield from ask(coordinator, query, rules.prompts, note=note, purpose="draft")
        if not draft.valid:
            continue
        rationale = yield from explain(query, draft.answer if rules.reasons else None, [coordinator], rules)
        answer = draft.text if draft.answer is None else query.options[draft.answer]
        motion = f"{answer.rstrip('.')}. {rationale.text}".strip()
        ballot = partial(vote, query=query, draft=draft, motion=motion, rules=rules)
        votes = yield from _count_votes(members, opinions, ballot, draft, rules)
        if sum(accepts for accepts, _ in votes.values()) / len(members) > rules.threshold:
            stands = [votes.get(seat, (_agrees(first, draft), None)) for seat, first in enumerate(opinions)]
            share = sum(accepts for accepts, _ in stands) / len(members)
            last = [opinion or first for (_, opinion), first in zip(stands, opinions, strict=True)]
            verdict = Verdict(draft.answer, draft.text, rationale, share, number, cut_off=draft.cut_off)
            return replace(verdict, probabilities=_mean(last))
        rejected += fill(rules.prompts.rejected, query, motion=motion) + "\n"
    return replace(majority(opinions), rounds=rules.rounds, fallback=True)


def _calibrated_committee(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """Members join until they are jointly sure, and their joint answer is the first motion.

    A member votes by the answer that it gave before there was a motion. If the motion fails, and another could pass,
    the coordinator redrafts it. If none passes, the first stands, as a fallback.
    """
    opinions: list[Opinion] = []
    for joining in [members] if rules.sure_at is None else [[member] for member in members]:
        opinions += yield from ask_all(joining, query, rules)
        if (first := pooled(query, opinions, rules)) and max(first.probabilities) >= (rules.sure_at or 0):
            break
    if first is None:
        return Verdict(None, agreement=0.0)
    motion, rejected, number = first, "", 1
    while (verdict := _verdict(motion, opinions)).agreement <= rules.threshold:
        if number == rules.rounds or majority(opinions).agreement <= rules.threshold:
            return replace(_verdict(first, opinions), rounds=number, fallback=True)
        rejected += fill(rules.prompts.rejected, query, motion=motion.text) + "\n"
        note = fill(rules.prompts.draft, query, answers=_listed(opinions), rejected=rejected)
        motion = yield from ask(rules.coordinator_of(members), query, rules.prompts, note=note, purpose="draft")
        number += 1
    return replace(verdict, rounds=number, probabilities=tuple(first.probabilities))


def calibrated_vote(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
    """`agreement` is the share of members whose own calibrated answer is the verdict. One that abstains is left out."""
    if (calibration := rules.calibration) is None:
        raise InputError("The calibrated vote needs a calibration. Run the `fit` stage with `known_answers: fit`.")
    if look := rules.first_look:
        first = yield from _calibrated(query, members[:1], look.calibration, rules)
        if first.answer is not None and first.probabilities[first.answer] >= look.sure_at:
            return first
    verdict = yield from _calibrated(query, members, calibration, rules)
    return replace(verdict, rounds=2) if look and verdict.answer is not None else verdict


def ask_all(members: Sequence[Member], query: Query, rules: Rules, note: str = "") -> Task[list[Opinion]]:
    return together([hear(member, query, rules, note) for member in members])


def majority(opinions: Sequence[Opinion]) -> Verdict:
    """`opinions` come in the members' rank order."""
    votes = Counter(opinion.key for opinion in opinions if opinion.valid)
    winner = max(opinions, key=lambda opinion: votes[opinion.key] if opinion.valid else 0)
    return replace(_verdict(winner, opinions), probabilities=_mean(opinions))


def vote(member: Member, query: Query, draft: Opinion, motion: str, rules: Rules) -> Task[Vote]:
    """Whether a member accepts, and its opinion now if the vote shows it.

    A member that scores options accepts by picking the motion's answer once it has seen the motion.
    """
    if member.read == "entailment" or (member.read == "score" and query.options):
        note = fill(rules.prompts.motion, query, motion=motion)
        opinion = yield from ask(member, query, rules.prompts, note=note, purpose="vote")
        return opinion.valid and opinion.answer == draft.answer, opinion
    ballot = fill(rules.prompts.ballot, query, motion=motion)
    accepts = (yield from poll(member, ballot, ("Accept", "Reject"), query, "vote")).answer == 0
    return accepts, draft if accepts else None


def _count_votes(
    members: Sequence[Member],
    opinions: Sequence[Opinion],
    poll_one: Callable[[Member], Task[Vote]],
    draft: Opinion,
    rules: Rules,
) -> Task[dict[int, Vote]]:
    """By seat, until the rest could not change the outcome. Those likeliest to be on the winning side are asked first.

    The third wave takes all who are left, since each wave may load models again.
    """
    needed = next(ayes for ayes in range(1, len(members) + 1) if ayes / len(members) > rules.threshold)
    agrees = [_agrees(opinion, draft) for opinion in opinions]
    passes = draft.answer is None or sum(agrees) >= needed
    left, votes = sorted(range(len(members)), key=lambda seat: agrees[seat] != passes), dict[int, Vote]()
    for wave in (1, 2, 3):
        lacking = needed - sum(accepts for accepts, _ in votes.values())
        if lacking <= 0 or lacking > len(left):
            break
        size = len(left) if rules.count_all_votes or wave == 3 else lacking if passes else len(left) - lacking + 1
        seats, left = sorted(left[:size]), left[size:]
        votes |= zip(seats, (yield from together([poll_one(members[seat]) for seat in seats])), strict=True)
    return votes


def _agrees(opinion: Opinion, other: Opinion) -> bool:
    return opinion.valid and other.valid and opinion.key == other.key


def _verdict(chosen: Opinion, opinions: Sequence[Opinion]) -> Verdict:
    share = sum(_agrees(opinion, chosen) for opinion in opinions) / len(opinions)
    return Verdict(chosen.answer, chosen.text, agreement=share, cut_off=chosen.cut_off, probabilities=_mean([chosen]))


def _with_joint_probabilities(verdict: Verdict, query: Query, opinions: Sequence[Opinion], rules: Rules) -> Verdict:
    joint = pooled(query, opinions, rules)
    return replace(verdict, probabilities=tuple(joint.probabilities)) if joint else verdict


def _mean(opinions: Sequence[Opinion]) -> tuple[float, ...]:
    """Each option's mean probability, over those who gave an answer."""
    rows = [opinion.probabilities for opinion in opinions if opinion.answer is not None]
    return tuple(sum(column) / len(rows) for column in zip(*rows, strict=True))


def _listed(opinions: Sequence[Opinion]) -> str:
    lines = (f"Member {seat}: {' '.join(o.text.split())}" for seat, o in enumerate(opinions, start=1) if o.valid)
    return "\n".join(lines)


def _calibrated(query: Query, members: Sequence[Member], calibration: Calibration, rules: Rules) -> Task[Verdict]:
    found = yield from together([read_views(m, query, calibration.views[m.name], rules.prompts) for m in members])
    readings = [
        (member.name, reading) for member, reading in zip(members, found, strict=True) if reading.answer is not None
    ]
    if not readings:
        return Verdict(None, agreement=0.0)
    answer = calibration.decide(query, readings)
    agreeing = sum(calibration.decide(query, [reading]) == answer for reading in readings)
    chances = tuple(calibration.probabilities(query, readings))
    return Verdict(answer, query.options[answer], agreement=agreeing / len(members), probabilities=chances)
