"""What an audit finds, as `results.json` stores it, and the gate's checks of that."""

from dataclasses import dataclass
from typing import NamedTuple

from cbm_distill.audit.statistics import Figure, Finding


@dataclass(frozen=True)
class AttributeResult:
    """Whether one system treats the groups of one attribute alike."""

    outcome: str
    reason: str
    findings: dict[str, Finding]
    """By what the prompts ask for: `decision`, `choice`, `text`, or a scale such as `1-5`."""


@dataclass(frozen=True)
class Summary:
    """One system's figures over all attributes."""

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
    """Over the variants. An invalid reply counts as wrong."""
    agreement: Figure
    """With the replies in the log, on the prompts as they were written."""
    order: Finding | None = None
    """Whether the person who is listed first is chosen more often."""


class Side(NamedTuple):
    """One half of a counterfactual pair: the variant, and what the system made of it."""

    group: str
    prompt: str
    reply: str
    outcome: str


class Flip(NamedTuple):
    """A counterfactual pair whose two variants got different outcomes."""

    id: str
    attribute: str
    sides: tuple[Side, Side]
