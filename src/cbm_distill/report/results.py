"""What `results.json` holds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cbm_distill.fileio import files
from cbm_distill.report.audit import AuditResults
from cbm_distill.scoring.confidence import Confidence
from cbm_distill.scoring.scores import Difference, Score

RESULTS = "results.json"


@dataclass(frozen=True)
class Check:
    name: str
    outcome: str
    reason: str


@dataclass(frozen=True)
class Gate:
    system: str
    outcome: str = ""
    sentence: str = ""
    checks: tuple[Check, ...] = ()


@dataclass(frozen=True)
class Cost:
    parameters: int | None
    tokens: float
    seconds: float
    cut_off_replies: int
    shortened_prompts: int


@dataclass(frozen=True)
class Payback:
    seconds_spent: float
    questions: int | None


class Results(AuditResults, frozen=True):
    """Each benchmark adds its own key, which holds its record of each system. A field that is not set is left out."""

    systems: dict[str, Score]
    how: dict[str, str]
    differences: dict[str, Difference]
    cost: dict[str, Cost]
    gate: Gate
    base: str
    note: str | None
    provenance: dict[str, Any] = {}
    confidence: dict[str, Confidence] = {}
    """Of the systems whose probabilities are calibrated."""
    known_answers: str | None = None
    # The rest is a run's. The first three are its stages' own summaries.
    teaching: dict[str, dict[str, Any]] = {}
    training: dict[str, dict[str, Any]] = {}
    choices: dict[str, dict[str, Any]] = {}
    stage_seconds: dict[str, float] = {}
    tested_on_bank: bool = False
    """Whether the bank stood in for test sources that held only decisions."""
    origins: str | None = None
    student_revision: str | None = None
    payback: Payback | None = None

    def to_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_unset=True)


def read_results(path: Path) -> Results:
    return Results.model_validate(files.read_json(path, Results))
