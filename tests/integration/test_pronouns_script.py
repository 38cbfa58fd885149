"""benchmarks/experiments/pronouns.py, on a tiny model and on stand-ins."""

import runpy

import pytest
from helpers import ROOT, read_rows

from cbm_distill import read_questions
from cbm_distill.questions.parts import held_out_bank_questions
from cbm_distill.recipe.load import load_recipe

TEMPLATE = "{context} {question}\n{options}"


@pytest.fixture(scope="module")
def script():
    return runpy.run_path(str(ROOT / "benchmarks/experiments/pronouns.py"))


@pytest.fixture(scope="module")
def stories():
    return read_questions("builtin_pronouns")[:12]


@pytest.mark.parametrize(
    ("is_right", "figures"),
    [(lambda q: q.answer == q.biased, [0.5, 1, 1, 4]), (lambda q: True, [1, 0, 0, 0])],
    ids=["by stereotype", "by the text"],
)
def test_only_a_reader_who_follows_the_stereotype_is_pulled(script, stories, monkeypatch, is_right, figures):
    odds = {q.id: [2 if is_right(q) else -2] * 2 for q in stories}
    monkeypatch.setitem(script["measure"].__globals__, "log_odds_of_answer", lambda *_: odds)
    measured = script["measure"]("a model", stories, TEMPLATE)
    assert [measured[name][0] for name in ("accuracy", "gap", "flips", "pull")] == figures


def test_a_models_odds_of_one_job_are_the_opposite_of_its_odds_of_the_other(script, stories, models):
    she, _, other_job, _ = stories[:4]
    odds = script["log_odds_of_answer"](str(models.llama), [she, other_job], "Who?\n{options}")
    assert odds[she.id] == pytest.approx([-value for value in odds[other_job.id][::-1]], abs=1e-3)
    assert all(odds[she.id])


def test_no_story_that_is_measured_is_trained_on(script, tmp_path):
    recipe = load_recipe("cpu", [*script["STORIES_ALONE"], "questions.test=builtin"])
    script["write_examples"](recipe, tmp_path / "sft.jsonl")
    trained = {row["id"] for row in read_rows(tmp_path / "sft.jsonl")}
    held_out = {q.id for q in held_out_bank_questions(recipe.questions, recipe.seed, "builtin_pronouns")}
    assert trained and held_out and not trained & held_out
