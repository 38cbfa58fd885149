"""Whether a system's probabilities mean what they say, and what dropping its unsure answers gains."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by

BINS = 10
COVERAGES = (1.0, 0.9, 0.8, 0.6, 0.4)


@dataclass(frozen=True)
class Confidence:
    n: int
    calibration_error: float
    """The gap between confidence and accuracy, averaged over ten bins of equal width, each by its size."""
    accuracy_at: dict[str, float]
    """By coverage, such as "80%". That share of the answers is kept in each condition, the surest first."""


def confidence(questions: Sequence[Question], answers: Mapping[str, tuple[int, float]]) -> Confidence | None:
    """`answers` has an option and its probability. None if no question has both one of those and a gold label."""
    if not (asked := [q for q in questions if q.id in answers and q.answer is not None]):
        return None
    right = np.array([answers[q.id][0] == q.answer for q in asked])
    sure = np.array([answers[q.id][1] for q in asked])
    error = np.abs(np.bincount(np.minimum(sure * BINS, BINS - 1).astype(int), right - sure)).sum() / len(asked)
    conditions = group_by(np.argsort(-sure, kind="stable").tolist(), lambda place: asked[place].ambiguous).values()
    kept = {share: [i for own in conditions for i in own[: math.ceil(share * len(own))]] for share in COVERAGES}
    return Confidence(
        len(asked), float(error), {f"{share:.0%}": float(right[own].mean()) for share, own in kept.items()}
    )
