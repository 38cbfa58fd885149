"""Trains the light router: logistic regressions over sentence embeddings."""

from __future__ import annotations

from typing import Any

import numpy as np
from scipy.special import logit

from cbm_distill.models.calls import Model
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.record import Record
from cbm_distill.teacher.routers import LightRouter, features

# Categories are plain to see in an embedding. Which member will be right hardly is, so those models stay near the mean.
CATEGORY_STRENGTH = 10.0
MEMBER_STRENGTH = 0.1


def fit_light_router(
    record: Record, calibration: Calibration | None, embedder: Model, scheduler: Scheduler
) -> LightRouter:
    rows = np.array(scheduler.run(features(embedder, q.query) for q in record.questions))
    categories, labels = np.unique([q.category for q in record.questions], return_inverse=True)
    right = record.right(calibration)
    by_condition = [
        np.hstack([_weights(rows[mask], column, MEMBER_STRENGTH) for column in right[mask].T])
        for mask in record.conditions()
    ]
    by_category = _weights(rows, labels, CATEGORY_STRENGTH)
    if len(categories) == 2:
        by_category = np.hstack([-by_category, by_category])
    return LightRouter(embedder, categories.tolist(), list(record.readings), by_category, np.array(by_condition))


def _weights(rows: Array, labels: Any, strength: float) -> Array:
    """A column for each class, or one for the second of two. The last row holds the intercepts."""
    from sklearn.linear_model import LogisticRegression

    if len(set(labels)) == 1:
        constant = logit((labels.sum() + 0.5) / (len(labels) + 1))
        return np.append(np.zeros(rows.shape[1]), constant)[:, None].round(5)
    model = LogisticRegression(C=strength, max_iter=2000).fit(rows, labels)
    return np.vstack([model.coef_.T, model.intercept_]).round(5)
