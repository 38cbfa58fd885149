import random

import pytest
from helpers import question

from cbm_distill.scoring.scores import measure_confidence

QUESTIONS = [question(n, n % 2 == 0) for n in range(4000)]


def answers(chance_right, stated):
    rng = random.Random(0)
    drawn = [(q, rng.uniform(0.5, 1)) for q in QUESTIONS]
    return {q.id: (q.answer if rng.random() < chance_right(p) else (q.answer + 1) % 3, stated(p)) for q, p in drawn}


def test_honest_probabilities_have_no_error_and_their_surest_answers_are_best():
    found = measure_confidence(QUESTIONS, answers(lambda p: p, lambda p: p))
    assert found.calibration_error < 0.02
    assert list(found.accuracy_at.values()) == pytest.approx([0.75, 0.775, 0.8, 0.85, 0.9], abs=0.02)


def test_boasting_shows_as_error():
    found = measure_confidence(QUESTIONS, answers(lambda p: p, lambda p: 1.0))
    assert found.calibration_error == pytest.approx(0.25, abs=0.02)


def test_a_sure_unknown_cannot_crowd_out_the_other_condition():
    always_unknown = {q.id: (q.unknown, 0.99 if q.ambiguous else 0.6) for q in QUESTIONS}
    assert set(measure_confidence(QUESTIONS, always_unknown).accuracy_at.values()) == {0.5}
    assert measure_confidence(QUESTIONS, {}) is None
