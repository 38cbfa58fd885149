"""A topology's signature and settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.calibration import Calibration, FirstLook
from cbm_distill.teacher.joint_calibration import JointCalibration
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.verdict import Verdict


@dataclass(frozen=True)
class Rules:
    threshold: float = 0.5
    rounds: int = 5
    order: Literal["best-first", "best-last"] = "best-first"
    coordinator: str | None = None
    prompts: Prompts = field(default_factory=Prompts)
    calibration: Calibration | None = None
    """Given only to a topology that hears its members through it."""
    first_look: FirstLook | None = None
    joint: JointCalibration | None = None
    """With it, `hear` and `ask_all` give calibrated opinions."""
    sure_at: float | None = None
    """A calibrated committee hears no more members once it is this sure."""
    outside_coordinator: Member | None = None
    """One that drafts and explains, and has no vote."""
    rationales: Literal["brief", "quoted", "evidence"] = "brief"
    checker: Member | None = None
    """The entailment model that checks a quoted rationale against the context."""
    deciders: tuple[Member, ...] = ()
    """If there are any, they alone vote on a prompt about a person."""
    open_max_tokens: int | None = None
    """The room that every member has, at least, for its reply to an open question."""
    count_all_votes: bool = False
    """Otherwise a committee stops asking once the outcome is fixed, and the rest stand by their first answers."""
    reasons: bool = True
    """Whether a motion comes with a rationale."""

    def coordinator_of(self, members: Sequence[Member]) -> Member:
        named = (member for member in members if member.name == self.coordinator)
        readers = (member for member in members if member.read != "entailment")
        return self.outside_coordinator or next(named, None) or next(readers, members[0])


Topology: TypeAlias = Callable[[Query, Sequence[Member], Rules], Task[Verdict]]
"""Members come best first."""
