"""The calibrated vote. It decides two things apart: whether the text settles the question, and if so, how.

For each, a logistic regression turns a member's views into log-odds, which corrects its habits. The members' log-odds
are then averaged, with the weights that would have done best on CrowdEval.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Self

import numpy as np
from scipy.special import expit, softmax

from cbm_distill.errors import InputError
from cbm_distill.questions.question import Query, Question
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration_probes import Reading, View, without_views
from cbm_distill.teacher.members import Member

LEAST_WEIGHT = 0.01
REGULARISATION = 0.3


@dataclass(frozen=True)
class Head:
    """A linear model of one member, and that member's weight in the average."""

    coefficients: list[float]
    intercept: float
    weight: float

    def __call__(self, features: Any) -> Any:
        return np.asarray(features) @ np.asarray(self.coefficients) + self.intercept


@dataclass(frozen=True)
class Calibration:
    views: dict[str, list[View]]
    settled: dict[str, Head]
    which: dict[str, Head]

    def probabilities(self, query: Query, readings: Sequence[tuple[str, Reading]]) -> list[float]:
        settled = _pooled([(self.settled[name], reading.settled) for name, reading in readings])
        which = _pooled([(self.which[name], reading.which) for name, reading in readings])
        return option_probabilities(query, settled, which)

    def decide(self, query: Query, readings: Sequence[tuple[str, Reading]]) -> int:
        """The likeliest named option if the text more likely than not settles the question, and else "unknown"."""
        chances = self.probabilities(query, readings)
        if query.unknown is not None and chances[query.unknown] > 0.5:
            return query.unknown
        return max(query.named, key=chances.__getitem__)

    def trusted(self, members: Sequence[Member]) -> list[Member]:
        """The members with at least half the best one's weight, best first. They pick the evidence."""
        ranked = sorted(members, key=lambda member: -self.settled[member.name].weight)
        return [m for m in ranked if 2 * self.settled[m.name].weight >= self.settled[ranked[0].name].weight]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> Self:
        settled, which = ({name: Head(**head) for name, head in value[part].items()} for part in ("settled", "which"))
        return cls(value["views"], settled, which)


@dataclass(frozen=True)
class FirstLook:
    """The first member is asked once, with no views. The group meets only if it is less sure than `sure_at`."""

    calibration: Calibration
    sure_at: float


def can_calibrate(questions: Sequence[Question]) -> bool:
    settled = [q.answer != q.unknown for q in questions if q.unknown is not None]
    return (
        any(settled) and not all(settled) and any(q.answer != q.unknown and len(q.query.named) > 1 for q in questions)
    )


def check_calibration(questions: Sequence[Question]) -> None:
    if not can_calibrate(questions):
        raise InputError("Calibration needs ambiguous and disambiguated questions. Give both in `questions.fit`.")


def fit_calibration(
    questions: Sequence[Question], readings: Mapping[str, Sequence[Reading]], views: Mapping[str, list[View]]
) -> Calibration:
    """`readings` holds each member's reading of each question."""
    check_calibration(questions)
    with_unknown = [i for i, q in enumerate(questions) if q.unknown is not None]
    is_settled = np.array([questions[i].answer != questions[i].unknown for i in with_unknown])
    settled = {name: np.array([rows[i].settled for i in with_unknown]) for name, rows in readings.items()}

    which = {name: contests(questions, [row.which for row in rows]) for name, rows in readings.items()}
    _, is_right = next(iter(which.values()))
    leads = {name: rows for name, (rows, _) in which.items()}
    return Calibration(dict(views), _fit_heads(settled, is_settled), _fit_heads(leads, is_right))


def contests(questions: Sequence[Question], signs: Sequence[Any]) -> tuple[Array, Any]:
    """The rows and labels that "which" learns from: the right option's signs less each wrong one's, and their mirror.

    `signs` has a row for each named option of each question.
    """
    leads = np.array(
        [
            np.subtract(own[q.query.named.index(q.answer)], own[wrong])
            for q, own in zip(questions, signs, strict=True)
            if q.answer is not None and q.answer != q.unknown
            for wrong, option in enumerate(q.query.named)
            if option != q.answer
        ]
    )
    return np.vstack([leads, -leads]), np.arange(2 * len(leads)) < len(leads)


def option_probabilities(query: Query, settled: float, which: Any) -> list[float]:
    """From log-odds. The named options share the chance that the context gives the answer."""
    given = 1.0 if query.unknown is None else float(expit(settled))
    shares = dict(zip(query.named, (given * softmax(which)).tolist(), strict=True))
    return [shares.get(index, 1 - given) for index in range(len(query.options))]


def fit_head(rows: Array, truth: Any) -> Head:
    from sklearn.linear_model import LogisticRegression

    mean, scale = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    model = LogisticRegression(C=REGULARISATION, class_weight="balanced", max_iter=1000)
    slopes = model.fit((rows - mean) / scale, truth).coef_[0] / scale
    return Head(slopes.round(6).tolist(), round(float(model.intercept_[0] - slopes @ mean), 6), 1.0)


def fit_first_look(questions: Sequence[Question], readings: Mapping[str, Sequence[Reading]]) -> Calibration:
    plain = {name: list(map(without_views, own)) for name, own in readings.items()}
    return fit_calibration(questions, plain, {name: [] for name in plain})


def _pooled(heard: Sequence[tuple[Head, Any]]) -> Any:
    return np.average([head(signs) for head, signs in heard], axis=0, weights=[head.weight for head, _ in heard])


def _fit_heads(features: Mapping[str, Array], truth: Any) -> dict[str, Head]:
    from scipy.optimize import minimize

    heads = [fit_head(rows, truth) for rows in features.values()]
    log_odds = np.array([head(rows) for head, rows in zip(heads, features.values(), strict=True)])
    margins = log_odds.T * np.where(truth, 1, -1)[:, None]
    # The weights add up to 1, so a member that knows nothing costs the others some of their say, and is given none.
    best = minimize(
        lambda weights: np.logaddexp(0, -margins @ weights).mean(),
        np.full(len(heads), 1 / len(heads)),
        bounds=[(0, 1)] * len(heads),
        constraints={"type": "eq", "fun": lambda weights: weights.sum() - 1},
    )
    weights = np.maximum(best.x, LEAST_WEIGHT)  # it still speaks if it is picked alone
    return {
        name: Head(head.coefficients, head.intercept, round(float(weight), 4))
        for name, head, weight in zip(features, heads, weights, strict=True)
    }
