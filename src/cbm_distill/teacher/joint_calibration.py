"""Calibrates a group of members together, so that what two of them both know is counted once.

One logistic regression over all their signs says who the answer is. A second says whether the context gives the
answer. It also sees how clear the first one's choice is, which is how it learns that members who disagree are guessing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy.special import logit

from cbm_distill.questions.question import Query, Question
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration import Head, contests, fit_head, option_probabilities
from cbm_distill.teacher.calibration_probes import LIMIT, Reading, View


@dataclass(frozen=True)
class JointCalibration:
    """A router can select any group, so each is fitted on CrowdEval's record when it is first heard."""

    questions: Sequence[Question]
    readings: Mapping[str, Sequence[Reading]]
    views: Mapping[str, Sequence[View]]
    prior: float = 0.5
    """The chance that the context gives the answer, before any member is heard. The fit takes it to be even."""
    _fitted: dict[tuple[str, ...], tuple[Head, Head]] = field(default_factory=dict, compare=False, repr=False)

    def probabilities(self, query: Query, heard: Mapping[str, Reading]) -> list[float]:
        if (group := tuple(sorted(heard))) not in self._fitted:
            self._fitted[group] = self._fit(group)
        which, settled = self._fitted[group]
        readings = [heard[name] for name in group]
        log_odds = settled(_settled(readings, which)) + logit(self.prior)
        return option_probabilities(query, log_odds, which(_which(readings)))

    def _fit(self, group: Sequence[str]) -> tuple[Head, Head]:
        rows = list(zip(*(self.readings[name] for name in group), strict=True))
        which = fit_head(*contests(self.questions, [_which(row) for row in rows]))
        asked = [(q, row) for q, row in zip(self.questions, rows, strict=True) if q.unknown is not None]
        signs = np.array([_settled(row, which) for _, row in asked])
        return which, fit_head(signs, np.array([q.answer != q.unknown for q, _ in asked]))


def _which(readings: Sequence[Reading]) -> Array:
    """A row for each named option."""
    return np.hstack([reading.which for reading in readings])


def _settled(readings: Sequence[Reading], which: Head) -> list[Any]:
    ranked = np.sort(which(_which(readings)))
    lead = min(ranked[-1] - ranked[-2], LIMIT) if len(ranked) > 1 else 0.0
    return [*(sign for reading in readings for sign in reading.settled), lead]
