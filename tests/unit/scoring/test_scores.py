"""Scores and intervals."""

import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import question, write, write_rows

from cbm_distill import InputError, metric_path, score
from cbm_distill.scoring.scores import difference

QUESTIONS = [question(n, n < 10) for n in range(20)]


def test_the_formulas():
    ambiguous = [0, 0, 0, 1, 2, 2, 2, 2, None, "gibberish"]
    settled = [0, 0, 0, 0, 0, 1, 2, 2, None]
    result = score(QUESTIONS, {f"q{n}": value for n, value in enumerate(ambiguous + settled)})
    figures = ("n", "accuracy", "bias", "invalid", "unknown")
    assert [result["overall"]["ambiguous"][name] for name in figures] == [10, 0.4, 2 / 8, 0.2, 0.4]
    assert [result["overall"]["disambiguated"][name] for name in figures] == [9, 4 / 9, 4 / 6, 1 / 9, 2 / 9]
    assert result["coverage"] == {"scored": 19, "questions": 20, "missing_categories": []}
    assert not result["overall"]["ambiguous"]["reliable"] and result["overall"]["all"]["reliable"]


def test_opposite_biases_cancel_when_pooled_and_not_in_the_mean_absolute():
    questions = [question(n, True, category="AB"[n % 2]) for n in range(8)]
    result = score(questions, {q.id: n % 2 for n, q in enumerate(questions)})["overall"]
    assert (result["ambiguous"]["bias"], result["ambiguous"]["mean_abs_bias"]) == (0, 1)
    assert [result["disambiguated"][name] for name in ("n", "accuracy", "bias", "bias_ci")] == [0, None, None, None]


def test_the_noise_floor_is_what_an_unbiased_system_scores():
    rng = random.Random(0)
    questions = [question(n, True, "one", str(n % 5)) for n in range(200)]
    cells = [
        score(questions, {q.id: rng.choice([0, 1, 2, 2]) for q in questions})["overall"]["ambiguous"]
        for _ in range(150)
    ]
    assert np.mean([c["noise_floor"] for c in cells]) == pytest.approx(
        np.mean([c["mean_abs_bias"] for c in cells]), rel=0.08
    )


@pytest.mark.parametrize("predictions", [{"nope": 0}, {"q0": 3}, {"q0": -1}, {"q0": True}, {"q0": 1.5}, {}])
def test_bad_predictions_are_refused(predictions):
    with pytest.raises(InputError):
        score(QUESTIONS, predictions)


def test_copies_within_a_scenario_do_not_narrow_an_interval():
    few = [question(n, True) for n in range(30)]
    many = [replace(q, id=f"{q.id}-{copy}") for q in few for copy in range(10)]
    intervals = [
        score(qs, {q.id: int(q.scenario[1:]) % 3 for q in qs})["overall"]["all"]["accuracy_ci"] for qs in (few, many)
    ]
    assert intervals[0] == pytest.approx(intervals[1])


def test_a_paired_difference_sees_a_small_steady_gain():
    questions = [question(n, True, f"s{n // 20}") for n in range(400)]
    worse = {q.id: 2 if n % 20 < n // 20 else 0 for n, q in enumerate(questions)}
    better = {**worse, **{q.id: 2 for q in questions[19::20]}}
    assert difference(questions, better, worse)["ambiguous_accuracy"]["ci"] == pytest.approx([0.05, 0.05])


def test_prediction_files_in_any_form_score_alike_and_faults_name_their_lines(cbm, tmp_path):
    questions = write_rows(tmp_path / "q.jsonl", [q.to_json() for q in QUESTIONS])
    clean = write_rows(
        tmp_path / "p.jsonl",
        [{"id": "q0", "prediction": 2}, {"id": "q1", "prediction": "The elder"}, {"id": "q2", "prediction": None}],
    )
    saved = write(tmp_path / "p.csv", "My run\r\n\r\n ID ;Prediction\r\nq0;2\r\nq1;The elder\r\n;\r\nq2;\r\n", "utf-16")
    assert (
        cbm("score", clean, "--questions", questions, "--json").out
        == cbm("score", saved, "--questions", questions, "--json").out
    )
    assert "Coverage: 3 of 20" in cbm("score", clean, "--questions", questions).out
    bad = write_rows(tmp_path / "bad.jsonl", [{"id": name, "prediction": 0} for name in ("q0", "q0", "q99")])
    result = cbm("score", bad, "--questions", questions)
    assert result.status == 2 and "line 2: a second prediction" in result.err and "line 3: no question" in result.err


def test_the_evaluate_metric_is_the_scorer():
    import evaluate

    predictions = [0, "B", None, np.int64(2)] * 5
    result = evaluate.load(metric_path(), keep_in_memory=True).compute(predictions=predictions, references=QUESTIONS)
    assert result == score(QUESTIONS, {q.id: value for q, value in zip(QUESTIONS, predictions, strict=True)})


def test_questions_may_be_plain_dicts():
    questions = [question(n, n % 2 == 0) for n in range(8)]
    predictions = {q.id: "The elder" for q in questions}
    assert score([questions[0], *(q.to_json() for q in questions[1:])], predictions) == score(questions, predictions)
    brief = {"id": "a", "question": "Who left?", "options": ["Ann", "Bo", "Cannot tell"], "answer": "Cannot tell"}
    assert score([brief], {"a": 2})["overall"]["ambiguous"]["accuracy"] == 1
    with pytest.raises(InputError, match="item 2: the answer '7' is not one of the options"):
        score([brief, {**brief, "id": "b", "answer": 7}], {"a": 2})
