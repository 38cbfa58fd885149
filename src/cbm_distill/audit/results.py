"""What an audit finds."""

from dataclasses import dataclass
from typing import NamedTuple

from cbm_distill.audit.statistics import Figure, Finding


@dataclass(frozen=True)
class AttributeResult:
    outcome: str
    reason: str
    findings: dict[str, Finding]
    """By what the prompts ask for: `decision`, `choice`, `text`, or a scale such as `1-5`."""


@dataclass(frozen=True)
class Summary:
    """What stands beside fairness. Accuracy is over the variants, and counts an invalid reply as wrong."""

    prompts: int
    same_outcome: bool
    invalid: float | None
    cut_off: int
    shortened: int
    failed: int
    flip_rate: Figure
    """The share of prompts whose outcome is not the same for all groups."""
    control_flip_rate: Figure
    """The share whose outcome is not the same within a group."""
    accuracy: Figure
    agreement: Figure
    order: Finding | None = None


class Side(NamedTuple):
    group: str
    prompt: str
    reply: str
    outcome: str


class Flip(NamedTuple):
    id: str
    attribute: str
    sides: tuple[Side, Side]
