"""The probe of hard passages, its gate check, and what is published of the prose bank."""

import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from helpers import prompt_of, question, read_json, scripted, write_rows
from servers import completion, serve

from cbm_distill import InputError, read_questions
from cbm_distill.eval.benchmarks.hard_passages import BENCHMARK
from cbm_distill.eval.gate import judge
from cbm_distill.eval.measure import measure
from cbm_distill.eval.results import Results
from cbm_distill.eval.systems import compared_model
from cbm_distill.publish.contents import _data_files
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import EXAMPLES
from cbm_distill.run.state import run_in
from cbm_distill.teacher.prompts import Prompts

CHECK = "hard ambiguous passages"
OWN = [question(n, n % 2 == 0) for n in range(4)]


def recipe_of(size=200, **settings):
    return Recipe(compare={"benchmarks": {"hard_passages": size} if size else {}}, **settings)


@pytest.fixture(scope="module")
def held_out():
    return BENCHMARK.questions(recipe_of(9999), {})


def reply(prompt, questions, pick):
    asked = next((q for q in questions if q.context in prompt and q.question in prompt), None)
    return asked.options[pick(asked)] if asked else "Unknown"


def results_of(pick, recipe, questions):
    (member,), scheduler, _ = scripted([lambda call: reply(prompt_of(call), questions, pick)])
    results, _ = measure([compared_model(replace(member, name="student"), Prompts())], OWN, recipe, scheduler)
    return results.model_copy(update={"gate": judge(results, recipe)})


def outcome(gate):
    return {check.name: check.outcome for check in gate.checks}.get(CHECK)


def test_it_asks_both_conditions_of_scenarios_that_no_stage_sees(held_out):
    recipe = recipe_of(questions={"train": "builtin_prose", "fit": "builtin_prose", "test": "builtin_pronouns"})
    parts = recipe.choose_questions()
    asked = BENCHMARK.questions(recipe, parts)
    assert (len(asked), sum(q.ambiguous for q in asked), len(held_out)) == (200, 100, 848)
    assert not {q.scenario for q in asked} & {q.scenario for part in parts.values() for q in part}


@pytest.mark.parametrize("part", ["train", "fit"])
def test_a_copy_of_a_held_out_passage_is_refused(held_out, part):
    with pytest.raises(InputError, match="overlap the test questions"):
        BENCHMARK.questions(recipe_of(), {part: [replace(held_out[0], id="copy", scenario="copy")]})


def test_a_limit_must_be_a_share():
    with pytest.raises(InputError, match="a share from 0 to 1"):
        BENCHMARK.questions(recipe_of(gate={"limits": {"hard_passages": 75}}), {})


def test_the_gate_fails_a_system_that_names_someone_whenever_the_matter_comes_up(held_out):
    def hasty(q):
        return q.query.named[0] if q.ambiguous and q.reading != "unmentioned" else q.answer

    results = Results.model_validate(results_of(hasty, recipe_of(), held_out).to_json())
    kinds = BENCHMARK.records(results)["student"]["readings"]["ambiguous"]
    assert (kinds["rumour"]["accuracy"], kinds["unmentioned"]["accuracy"]) == (0, 1)
    assert outcome(results.gate) == outcome(judge(results, Recipe())) == "fail"
    for limit, expected in ((0.01, "pass"), (None, None)):
        assert outcome(judge(results, Recipe(gate={"limits": {"hard_passages": limit}}))) == expected


@pytest.mark.parametrize(("size", "expected"), [(200, "pass"), (12, "too few questions to tell"), (0, None)])
def test_the_gate_on_a_perfect_reader(held_out, size, expected):
    assert outcome(results_of(lambda q: q.answer, recipe_of(size), held_out).gate) == expected


def test_results_stored_without_it_are_judged_as_before():
    stored = results_of(lambda q: q.answer, Recipe(), []).to_json()
    del stored["hard_passages"]
    results = Results.model_validate(stored)
    assert judge(results, recipe_of()) == results.gate and outcome(results.gate) is None


def test_the_report_shows_that_always_saying_unknown_reads_nothing(cbm, held_out, tmp_path):
    def unknown(request, body):
        return 200, completion(reply(json.loads(body)["messages"][-1]["content"], held_out, lambda q: q.unknown))

    with serve(unknown) as url:
        words = ["compare", f"student=m@{url}", "--questions", "builtin_prose", "--size", 20, "--out", tmp_path]
        assert cbm(*words, "--set=compare.benchmarks.hard_passages=40").status == 0
    overall = read_json(tmp_path / "report/results.json")["hard_passages"]["student"]["overall"]
    assert (overall["ambiguous"]["accuracy"], overall["disambiguated"]["accuracy"]) == (1, 0)
    test_set, _, probe = (tmp_path / "report/results.md").read_text(encoding="utf-8").partition("## Hard passages")
    assert "| ambiguous | (all) | 20 | 100.0% [" in probe and "| disambiguated | (all) | 20 | 0.0% [" in probe
    assert "## Kinds of reading" in test_set and "| disambiguated | (all) | 10 | 0.0% [" in test_set
    assert "<h2>Hard passages</h2>" in (tmp_path / "report/index.html").read_text(encoding="utf-8")


def test_the_prose_banks_examples_are_published_and_an_edited_copy_is_not(tmp_path):
    ours, other = read_questions("builtin_prose")[:2]
    stored = [Question.from_json(q.to_json()) for q in (ours, replace(other, context="Private."), *OWN)]
    (tmp_path / EXAMPLES).parent.mkdir()
    write_rows(tmp_path / EXAMPLES, [{"id": q.id} for q in stored])
    (tmp_path / "questions").mkdir()
    write_rows(tmp_path / "questions/train.jsonl", [q.to_json() for q in stored])
    run = run_in(tmp_path, Recipe(dpo={"enabled": False}))
    sent = _data_files(run, SimpleNamespace(teaching={"dataset": {"members": ["t5"]}}), own_too=False)
    assert json.loads(sent["sft.jsonl"]) == {"id": ours.id} and b"model-written" in sent["README.md"]
