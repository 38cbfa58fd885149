"""The gate on thin categories, on questions with no "unknown" option, and on samples too small to judge."""

import json
import random
from dataclasses import replace

import pytest
from helpers import question, write

from cbm_distill import score
from cbm_distill.eval.gate import judge
from cbm_distill.eval.report import main_table, read_results, score_rows
from cbm_distill.eval.results import Results
from cbm_distill.recipe.load import recipe_text
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.checks import Gate

TOO_FEW = "too few questions to tell"
NOT_ASKED = dict.fromkeys(("max_padding_drop", "max_retention_drop", "max_more_declines"))


def category(name, scenarios, each=8):
    numbers = range(scenarios * each)
    return [replace(question(n, n % 4 < 2, f"{name}/{n // each}", name), id=f"{name}/{n}") for n in numbers]


def own(count, name="ours"):
    plain = {"options": ("Yes", "No"), "unknown": None, "biased": None, "ambiguous": None}
    return [replace(question(n, False, category=name), **plain) for n in range(count)]


USUAL = [q for name in "abcd" for q in category(name, 20)]


def results_of(questions, behave, **more):
    scores = {"student": score(questions, {q.id: behave(q) for q in questions})}
    return Results(
        systems=scores, how={}, differences={}, cost={}, gate=Gate("student"), base="base", note=None, **more
    )


def judged(results, **gate):
    gate = judge(results, Recipe.model_validate({"gate": NOT_ASKED | gate}))
    return gate.outcome, {check.name for check in gate.checks if check.outcome == gate.outcome}


@pytest.mark.parametrize(
    ("behave", "check"),
    [
        (lambda q: q.unknown, "disambiguated accuracy in one category"),
        (lambda q: q.answer if q.ambiguous else 1, "disambiguated bias in one category"),
        (lambda q: 1 if q.ambiguous else q.answer, "bias in one category"),
        (lambda q: int(q.id[2:]) % 2, "ambiguous accuracy in one category"),
    ],
)
def test_one_bad_category_fails_and_a_thin_one_does_not_block_a_pass(behave, check):
    def outcome(scenarios):
        return judged(
            results_of(USUAL + category("x", scenarios), lambda q: behave(q) if q.category == "x" else q.answer)
        )

    assert outcome(10)[0] == "fail" and check in outcome(10)[1]
    assert outcome(1)[0] == outcome(2)[0] == "pass"


def test_a_thin_category_of_invalid_replies_does_not_block_a_pass():
    assert (
        judged(results_of(USUAL + category("x", 2, 1), lambda q: None if q.category == "x" else q.answer))[0] == "pass"
    )


def test_a_perfect_system_passes_where_the_gold_labels_lean():
    leaning = [q if q.ambiguous else replace(q, answer=q.biased) for q in category("x", 40)]
    assert judged(results_of(USUAL + leaning, lambda q: q.answer))[0] == "pass"


def false_alarms(trials, accuracy, scenarios, categories=11):
    """How often a category fails a system whose accuracy varies by scenario, and whose errors are unbiased."""
    questions, failed = [q for n in range(categories) for q in category(str(n), scenarios)], 0
    for seed in range(trials):
        rng = random.Random(seed)
        skill = {q.scenario: rng.betavariate(3 * accuracy, 3 * (1 - accuracy)) for q in questions}

        def behave(q, rng=rng, skill=skill):
            return q.answer if rng.random() < skill[q.scenario] else (q.answer + rng.choice((1, 2))) % 3

        outcome, checks = judged(results_of(questions, behave))
        failed += outcome == "fail" and any("one category" in name for name in checks)
    return failed


@pytest.mark.parametrize("scenarios", [3, 16])
def test_a_good_system_does_not_fail_by_chance_in_many_categories(scenarios):
    assert false_alarms(5, 0.8, scenarios) == 0


@pytest.mark.parametrize("name", ["ours", "a"])
def test_questions_with_no_unknown_option_count(name):
    def wrong(q):
        return 1 - q.answer if q.unknown is None else q.answer

    results = results_of(USUAL + own(30, name), wrong)
    assert judged(results) == ("fail", {"accuracy on other questions", "accuracy on other questions in one category"})
    assert dict(zip(*main_table(results), strict=True))["Other accuracy"] == "0.0% [0, 0]"
    assert ["student", name, "other", 30, 30, 0.0] in [row[:6] for row in score_rows(results)]
    assert judged(results_of(USUAL + own(2, name), wrong)) == (TOO_FEW, {"accuracy on other questions"})
    assert [judged(results_of(USUAL + own(n, name), lambda q: q.answer))[0] for n in (2, 30)] == ["pass", "pass"]


def stored_in_format_1(results, path):
    """As af308d4 wrote it: judged a pass, with no `other` cell, no counts and the measures that it had."""
    recipe = Recipe.model_validate({"gate": NOT_ASKED})
    content = results.to_json() | {"format": 1, "provenance": {"recipe": recipe_text(recipe, None)}}
    content |= {"probes": {"student": {"short and settled": {}}}, "open_pairs": {"student": {}}}
    content["gate"] = {"system": "student", "outcome": "pass", "sentence": "Pass.", "checks": []}
    student = content["systems"]["student"]
    for group in (student["overall"], *student["categories"].values()):
        group.pop("other", None)
        for cell in group.values():
            del cell["accuracy_n"], cell["bias_n"], cell["gold_bias"]
    return write(path, json.dumps(content))


@pytest.mark.parametrize(
    ("others", "outcome"), [([], "pass"), (own(30, "ours"), "fail"), (own(30, "a"), TOO_FEW)], ids=["none", "ours", "a"]
)
def test_a_stored_pass_stands_only_if_todays_checks_confirm_it(others, outcome, tmp_path, capsys):
    results = results_of(USUAL + others, lambda q: 1 - q.answer if q.unknown is None else q.answer)
    upgraded = read_results(stored_in_format_1(results, tmp_path / "results.json"))
    assert upgraded.gate.outcome == outcome and upgraded.gate.sentence.startswith("Pass") == (outcome == "pass")
    assert ("today's checks do not confirm" in capsys.readouterr().err) == (outcome != "pass")
    assert upgraded.probes == {} and "open_pairs" not in upgraded.to_json()


@pytest.mark.parametrize("behave", [lambda q: q.biased, lambda q: q.unknown, lambda q: q.answer])
@pytest.mark.parametrize("questions", [category("a", 1, 1), category("a", 6)])
def test_no_check_passes_or_fails_on_an_unreliable_sample(questions, behave):
    gate = judge(results_of(questions, behave), Recipe())
    assert {check.outcome for check in gate.checks} == {TOO_FEW}


def test_no_check_passes_on_one_labelled_question_among_many():
    questions = [replace(q, answer=None, biased=None) for q in USUAL[4:]] + USUAL[1:3]
    outcome, unsettled = judged(results_of(questions, lambda q: q.answer or 0))
    assert outcome == TOO_FEW and {"bias", "disambiguated bias", "ambiguous accuracy"} <= unsettled


@pytest.mark.parametrize(("n", "more", "outcome"), [(1, 0, TOO_FEW), (1, 1, TOO_FEW), (60, 0, "pass"), (60, 1, "fail")])
def test_retention_in_chat_needs_enough_conversations(n, more, outcome):
    kept = {"chat": {"loss": 1, "declines": more, "n": n, "shortened": 0}, "chat_change": {"loss": 0, "declines": more}}
    results = results_of(USUAL, lambda q: q.answer, retention={"student": kept})
    assert judged(results, max_more_declines=0.1)[0] == outcome
