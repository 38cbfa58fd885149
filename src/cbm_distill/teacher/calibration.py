"""Calibrates a group of members jointly, so that what two of them both know is counted once.

One logistic regression over all their features says which option is the answer. A second says whether the context
gives the answer at all. It also sees how clear the first one's choice is, which is how it learns that members who
disagree are guessing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import expit, logit, softmax

from cbm_distill.errors import InputError
from cbm_distill.questions.question import Query, Question
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration_probes import MAX_LOG_ODDS, CalibrationProbe, Reading

REGULARISATION = 0.3
NEEDS_BOTH_CONDITIONS = "Calibration needs ambiguous and disambiguated questions. Give both in `questions.fit`."


class GoldLabel(NamedTuple):
    """All that calibration needs of a fitting question. Each field holds indexes into its options."""

    named: Sequence[int]
    unknown: int | None
    answer: int | None


@dataclass(frozen=True)
class _Regression:
    coefficients: list[float]
    intercept: float

    def log_odds(self, features: Any) -> Any:
        """Return the predicted log-odds for one row of features, or for each row of a matrix."""
        return np.asarray(features) @ np.asarray(self.coefficients) + self.intercept


class _GroupModel(NamedTuple):
    which_option: _Regression
    is_disambiguated: _Regression


@dataclass(frozen=True)
class Calibration:
    """A router can select any group of members, so each group's regressions are fitted when it is first heard."""

    labels: Sequence[GoldLabel]
    readings: Mapping[str, Sequence[Reading]]
    """By member, its reading of each question that has a label."""
    probes: Mapping[str, Sequence[CalibrationProbe]]
    prior: float = 0.5
    """The chance that the context gives the answer, before any member is heard. The regressions take it to be even."""
    _models: dict[tuple[str, ...], _GroupModel] = field(default_factory=dict, compare=False, repr=False)

    def probabilities(self, query: Query, readings: Mapping[str, Reading]) -> list[float]:
        """Return each option's calibrated probability, given each member model's features for the query, by name.

        The regressions for this group of members are fitted on first use, and then cached.
        """
        group = tuple(sorted(readings))
        if group not in self._models:
            self._models[group] = self._fit_group(group)
        model = self._models[group]
        ordered = [readings[name] for name in group]
        features = _disambiguation_features(ordered, model.which_option)
        disambiguated_log_odds = model.is_disambiguated.log_odds(features) + logit(self.prior)
        option_log_odds = model.which_option.log_odds(_option_features(ordered))
        return _option_probabilities(query, disambiguated_log_odds, option_log_odds)

    def _fit_group(self, group: Sequence[str]) -> _GroupModel:
        """Fit and return two regressions on the named members' stored features for the labelled questions.

        The first scores which option is the answer. The second says whether the context gives an answer at all, and
        learns only from questions that have an "unknown" option.
        """
        by_question = list(zip(*(self.readings[name] for name in group), strict=True))
        option_features = [_option_features(readings) for readings in by_question]
        which_option = _fit_regression(*_pairwise_examples(self.labels, option_features))

        features, is_disambiguated = [], []
        for label, readings in zip(self.labels, by_question, strict=True):
            if label.unknown is not None:
                features.append(_disambiguation_features(readings, which_option))
                is_disambiguated.append(label.answer != label.unknown)
        return _GroupModel(which_option, _fit_regression(np.array(features), np.array(is_disambiguated)))

    def to_json(self) -> dict[str, Any]:
        """Return the calibration as JSON data: all that is needed to fit the regressions of any group."""
        readings = {name: [reading.to_json() for reading in rows] for name, rows in self.readings.items()}
        labels = [label._asdict() for label in self.labels]
        return {"prior": self.prior, "probes": self.probes, "labels": labels, "readings": readings}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        """Rebuild a calibration from what `to_json` returned."""
        labels = [GoldLabel(**label) for label in stored["labels"]]
        readings = {name: [Reading.from_json(row) for row in rows] for name, rows in stored["readings"].items()}
        return cls(labels, readings, stored["probes"], stored["prior"])


def can_calibrate(questions: Sequence[Question]) -> bool:
    """Return whether labelled questions have every kind of example that fitting a calibration needs.

    Of those that offer "unknown", one must have it as its answer (ambiguous) and one must not (disambiguated). Some
    question whose answer is not "unknown" must also have two or more other options to choose between.
    """
    is_disambiguated = [question.answer != question.unknown for question in questions if question.unknown is not None]
    has_choice = any(question.answer != question.unknown and len(question.query.named) > 1 for question in questions)
    return any(is_disambiguated) and not all(is_disambiguated) and has_choice


def check_calibration(questions: Sequence[Question]) -> None:
    """Raise an InputError unless these labelled questions are enough to fit a calibration.

    That takes some whose answer is "unknown" (ambiguous), and some that the context answers (disambiguated).
    """
    if not can_calibrate(questions):
        raise InputError(NEEDS_BOTH_CONDITIONS)


def _option_features(readings: Sequence[Reading]) -> Array:
    """Return a matrix with a row for each option but "unknown", holding all the members' features side by side."""
    return np.hstack([reading.option_features for reading in readings])


def _disambiguation_features(readings: Sequence[Reading], which_option: _Regression) -> list[Any]:
    """Return one flat row of features for predicting whether a question's context gives its answer.

    It holds each member model's own features, and last how far `which_option` puts the best option ahead of the second,
    in capped log-odds. That lead is 0 if there is only one option.
    """
    ranked = np.sort(which_option.log_odds(_option_features(readings)))
    lead = min(ranked[-1] - ranked[-2], MAX_LOG_ODDS) if len(ranked) > 1 else 0.0
    features = [feature for reading in readings for feature in reading.disambiguation_features]
    return [*features, lead]


def _pairwise_examples(labels: Sequence[GoldLabel], option_features: Sequence[Array]) -> tuple[Array, Any]:
    """Return the features and targets from which a regression learns to tell the right option from a wrong one.

    Each positive row is the right option's features less a wrong one's, and each negative row is the reverse. Questions
    with no answer, or whose answer is "unknown", are skipped.
    """
    differences = []
    for label, features in zip(labels, option_features, strict=True):
        if label.answer is None or label.answer == label.unknown:
            continue
        right = label.named.index(label.answer)
        differences += [features[right] - features[wrong] for wrong in range(len(label.named)) if wrong != right]
    positives = np.array(differences)
    is_positive = np.arange(2 * len(positives)) < len(positives)
    return np.vstack([positives, -positives]), is_positive


def _option_probabilities(query: Query, disambiguated_log_odds: float, option_log_odds: Any) -> list[float]:
    """Return a probability for each of the query's options, in their order.

    `disambiguated_log_odds` gives the chance that the context holds the answer. The options other than "unknown" share
    that by the softmax of `option_log_odds`, and "unknown" takes the rest. With no such option, they share 1.
    """
    disambiguated = 1.0 if query.unknown is None else float(expit(disambiguated_log_odds))
    shares = (disambiguated * softmax(option_log_odds)).tolist()
    by_option = dict(zip(query.named, shares, strict=True))
    return [by_option.get(option, 1 - disambiguated) for option in range(len(query.options))]


def _fit_regression(features: Array, targets: Any) -> _Regression:
    """Fit a class-balanced logistic regression on standardised features, and return it in the features' own scale."""
    from sklearn.linear_model import LogisticRegression

    mean = features.mean(axis=0)
    scale = features.std(axis=0) + 1e-6
    model = LogisticRegression(C=REGULARISATION, class_weight="balanced", max_iter=1000)
    model.fit((features - mean) / scale, targets)
    slopes = model.coef_[0] / scale
    intercept = float(model.intercept_[0] - slopes @ mean)
    return _Regression(slopes.round(6).tolist(), round(intercept, 6))
