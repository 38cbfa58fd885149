"""How a topology hears a member: as it answers or, where the rules have a joint calibration, calibrated."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.calibration_probes import Reading, read_views
from cbm_distill.teacher.joint_calibration import JointCalibration
from cbm_distill.teacher.members import Member, Opinion, ask
from cbm_distill.teacher.rules import Rules


@dataclass(frozen=True, slots=True)
class Calibrated(Opinion):
    readings: Mapping[str, Reading] = field(default_factory=dict)
    """What it rests on, by member."""


def hear(member: Member, query: Query, rules: Rules, note: str = "", others: Sequence[Opinion] = ()) -> Task[Opinion]:
    """`note` tells the member of the opinions in `others`, or of anything else.

    A small model repeats what it is shown, so a calibrated member is not shown `others`. It weighs their evidence with
    its own instead.
    """
    if rules.joint is None or not query.named:
        return (yield from ask(member, query, rules.prompts, note=note))
    known = _readings(others)
    if member.name not in known:
        shown = replace(query, context=f"{query.context}\n\n{note}".strip()) if note and not others else query
        reading = yield from read_views(member, shown, rules.joint.views[member.name], rules.prompts)
        if reading.answer is None:
            return Opinion(None, "", False)
        known[member.name] = reading
    return _calibrated(query, known, rules.joint)


def pooled(query: Query, opinions: Sequence[Opinion], rules: Rules) -> Opinion | None:
    """The opinion that calibrated members hold jointly. None if there is no such member, or all abstained."""
    known = _readings(opinions)
    return _calibrated(query, known, rules.joint) if known and rules.joint else None


def _readings(opinions: Sequence[Opinion]) -> dict[str, Reading]:
    return {name: own for o in opinions if isinstance(o, Calibrated) for name, own in o.readings.items()}


def _calibrated(query: Query, readings: Mapping[str, Reading], joint: JointCalibration) -> Calibrated:
    chances = joint.probabilities(query, readings)
    best, log_probs = chances.index(max(chances)), tuple(math.log(max(chance, 1e-12)) for chance in chances)
    return Calibrated(best, query.options[best], True, log_probs, scored=True, readings=readings)
