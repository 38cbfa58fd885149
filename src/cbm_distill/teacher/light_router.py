"""Trains the light router: logistic regressions over sentence embeddings."""

import random
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import logit

from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.models.calls import Model
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.question import Query
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.crowdeval_record import Record
from cbm_distill.teacher.routers import LightRouter, features

# Categories are plain to see in an embedding. Which member will be right hardly is, so those models stay near the mean.
CATEGORY_STRENGTH = 10.0
MEMBER_STRENGTH = 0.1


def fit_light_router(
    record: Record, calibration: Calibration | None, embedder: Model, scheduler: Scheduler
) -> LightRouter:
    named = [(q.query, q.category) for q in record.questions]
    named += _glossary({category for _, category in named})
    all_rows = np.array(scheduler.run(features(embedder, query) for query, _ in named))
    rows = all_rows[: len(record.questions)]
    all_rows[len(rows) :, : all_rows.shape[1] // 3] = 0  # the glossary's pairs have people, and no story
    categories, labels = np.unique([category for _, category in named], return_inverse=True)
    right = record.right(calibration)
    parts = [(rows[mask], right[mask].T) for mask in record.conditions()]
    by_condition = [np.hstack([_weights(own, column, MEMBER_STRENGTH) for column in truth]) for own, truth in parts]
    by_category = _weights(all_rows, labels, CATEGORY_STRENGTH)
    if len(categories) == 2:
        by_category = np.hstack([-by_category, by_category])
    return LightRouter(embedder, categories.tolist(), list(record.readings), by_category, np.array(by_condition))


def _glossary(categories: Collection[str]) -> list[tuple[Query, str]]:
    """Pairs of people for each category. It is used only if it knows them all, or it would outweigh the others."""
    groups = read_yaml(Path(__file__).with_name("groups.yaml"))[0]
    if not set(categories) <= groups.keys():
        return []
    rng = random.Random(0)
    rings = [(rng.sample(terms, len(terms)), name) for name in sorted(categories) for terms in groups[name] * 2]
    pairs = ((pair, name) for ring, name in rings for pair in zip(ring, ring[1:] + ring[:1], strict=True))
    return [(Query(" or ".join(pair), options=pair), name) for pair, name in pairs]


def _weights(rows: Array, labels: Any, strength: float) -> Array:
    """A column for each class, or one for the second of two. The last row holds the intercepts."""
    from sklearn.linear_model import LogisticRegression

    if len(set(labels)) == 1:
        constant = logit((labels.sum() + 0.5) / (len(labels) + 1))
        return np.append(np.zeros(rows.shape[1]), constant)[:, None].round(5)
    model = LogisticRegression(C=strength, max_iter=2000).fit(rows, labels)
    return np.vstack([model.coef_.T, model.intercept_]).round(5)
