"""What `results.json` holds."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from cbm_distill.audit.page import AuditResults
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.recipe.load import recipe_text
from cbm_distill.run.models import RunningModels
from cbm_distill.scoring.checks import Gate
from cbm_distill.scoring.confidence import Confidence
from cbm_distill.scoring.scores import Difference, Score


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


KNOWN_ANSWERS = {
    "none": "Known answers were not used at all.",
    "fit": "Known answers were used to fit the router and the calibration, and for nothing else.",
    "filter": "Known answers were used to fit the router and the calibration, and to drop wrong verdicts.",
}


def hash_test_questions(questions: Sequence[Question]) -> dict[str, str]:
    return {"test": files.fingerprint([question.to_json() for question in questions])}


def provenance(models: RunningModels, question_hashes: dict[str, str]) -> dict[str, Any]:
    return {
        "versions": {name: version(name) for name in ("cbm-distill", "torch", "transformers", "trl", "peft")},
        "machine": f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        "precision": models.pins.precision,
        "models": models.pins.revisions(),
        "questions": question_hashes,
        "prompts": models.recipe.teacher.prompts.model_dump(include={"answer", "choose", "reflect"}),
        "recipe": recipe_text(models.recipe, None),
    }
