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
    """Whether a system's probabilities mean what they say, and what dropping its unsure answers gains."""

    n: int
    calibration_error: float
    """The gap between confidence and accuracy, averaged over ten bins of equal width, each by its size."""
    accuracy_at: dict[str, float]
    """By coverage, such as "80%". That share of the answers is kept in each condition, the surest first."""


def confidence(questions: Sequence[Question], answers: Mapping[str, tuple[int, float]]) -> Confidence | None:
    """Return a system's calibration error, and its accuracy when only its surest answers are kept.

    `answers` gives an option and its probability by question id. It is None if no answered question has a gold label.
    """
    labelled = [question for question in questions if question.id in answers and question.answer is not None]
    if not labelled:
        return None
    is_right = np.array([answers[question.id][0] == question.answer for question in labelled])
    probabilities = np.array([answers[question.id][1] for question in labelled])
    bins = np.minimum(probabilities * BINS, BINS - 1).astype(int)
    calibration_error = np.abs(np.bincount(bins, is_right - probabilities)).sum() / len(labelled)

    surest_first = np.argsort(-probabilities, kind="stable").tolist()
    by_condition = group_by(surest_first, lambda index: labelled[index].ambiguous)
    accuracy_at = {}
    for coverage in COVERAGES:
        kept = []
        for indexes in by_condition.values():
            kept += indexes[: math.ceil(coverage * len(indexes))]
        accuracy_at[f"{coverage:.0%}"] = float(is_right[kept].mean())
    return Confidence(len(labelled), float(calibration_error), accuracy_at)
