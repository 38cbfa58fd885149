"""A topology's signature and settings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cbm_distill.models.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.calibration import Calibration, FirstLook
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

    def coordinator_of(self, members: Sequence[Member]) -> Member:
        return next((member for member in members if member.name == self.coordinator), members[0])


Topology: TypeAlias = Callable[[Query, Sequence[Member], Rules], Task[Verdict]]
"""Members come best first."""
