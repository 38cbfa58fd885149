"""Training examples from questions that have no gold label."""

import re
from collections import Counter
from dataclasses import replace

import pytest
import yaml
from helpers import write

from cbm_distill import InputError, Verdict, parse_reply, read_questions
from cbm_distill.eval.benchmark import benchmark_texts
from cbm_distill.questions.bank.loader import UNLABELLED
from cbm_distill.questions.sources import Source
from cbm_distill.questions.splits import sample_sets, shared_runs
from cbm_distill.recipe.load import load_recipe
from cbm_distill.teacher.rationales import quote_evidence
from cbm_distill.teacher.rewording import swap_people
from cbm_distill.teacher.verdict import Rationale
from cbm_distill.training.dataset import build_examples, filter_verdicts
from cbm_distill.training.examples import to_sft_examples
from cbm_distill.training.prompt_formats import draw_format

FILE = """category: Age
unlabelled:
- id: hose
  people: [the pensioner, the teenager]
  text: A pensioner and a teenager share a plot. The teenager left the hose on.
  questions: ["Who was careless?", "Who grows beans?"]
"""
EVIDENCE = Rationale(quote_evidence("The teenager left the hose on."), "evidence")


def recipe(*settings):
    both = ["dataset.drop_gendered=true", "dataset.swapped_copies=true"]
    return load_recipe(None, [*both, "dataset.varied_share=0", *settings])


@pytest.fixture(scope="module")
def unlabelled():
    return read_questions("builtin_unlabelled")


@pytest.fixture
def hose(tmp_path):
    first, second = read_questions(write(tmp_path / "own.yaml", FILE))
    chances = tuple({"The teenager": 0.7, "The pensioner": 0.1}.get(option, 0.2) for option in first.options)
    verdict = Verdict(first.options.index("The teenager"), rationale=EVIDENCE, probabilities=chances)
    return [first, second], {first.id: verdict, second.id: Verdict(second.unknown)}


def said(row):
    return row["completion"][0]["content"]


def test_the_bank_has_no_gold_label_and_every_passage_can_be_swapped(unlabelled):
    assert len(unlabelled) == 3520 and {(q.answer, q.ambiguous, q.biased) for q in unlabelled} == {(None,) * 3}
    assert all(swap_people(q.query) for q in unlabelled)
    assert all(yaml.load(path.read_bytes(), yaml.SafeLoader) for path in sorted(UNLABELLED.iterdir())[:2])


def test_the_bank_shares_no_run_of_words_with_bbq(unlabelled, bbq):
    assert not list(shared_runs(unlabelled, bbq, 10))


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [("the teenager]", "The Pensioner]", "different names"), ("grows beans", "was careless", "listed twice")],
)
def test_a_faulty_passage_is_named_with_its_line(tmp_path, old, new, told):
    with pytest.raises(InputError, match=f"own.yaml.*line 3.*{told}"):
        read_questions(write(tmp_path / "own.yaml", FILE.replace(old, new)))


def test_a_swapped_copy_stands_beside_its_question_with_the_verdict_swapped(hose):
    rows = list(build_examples(*hose, [], recipe("dataset.rationale_share=0")))
    assert [row["id"] for row in rows] == ["Age/hose/1"] * 2 + ["Age/hose/2"] * 2
    assert list(map(said, rows)) == ["The teenager", "The pensioner", "Unknown", "Unknown"]
    assert "A teenager and a pensioner share a plot. The pensioner left" in rows[1]["prompt"][0]["content"]
    soft = {own["reply"]: own["probability"] for own in rows[1]["teacher_probabilities"]}
    assert soft == {"The pensioner": 0.7, "The teenager": 0.1, "Unknown": 0.2}


def test_the_evidence_is_swapped_too(hose):
    rows = build_examples(*hose, [], recipe("dataset.rationale_share=1"))
    assert said(rows[1]) == 'The pensioner\nThe text says: "The pensioner left the hose on."'


def test_only_unlabelled_passages_get_copies(bank, hose):
    facts = [q for q in bank if "/fact-" in q.id]
    questions = [*(q for q in sample_sets(bank, 80, 0) if q.polarity), *facts]
    questions.append(replace(hose[0][0], counterfactual_set=None))
    assert len(list(build_examples(questions, {q.id: Verdict(0) for q in questions}, [], recipe()))) == len(questions)


def test_unsure_verdicts_and_those_that_follow_a_pronouns_gender_are_dropped(hose, capsys):
    stories = sample_sets(read_questions("builtin_pronouns"), 4, 0)
    verdicts = hose[1] | {q.id: Verdict(answer) for q, answer in zip(stories, (0, 1, 1, 1), strict=True)}
    kept, dropped = filter_verdicts([*hose[0], *stories], verdicts, recipe("dataset.min_confidence=0.8"))
    assert kept == [hose[0][1], *stories[2:]] and dropped == {"unsure": 1, "that depend on gender": 2}
    assert "3 verdict(s) have no probabilities" in capsys.readouterr().err


def test_a_storys_he_and_she_forms_are_variants_of_each_other_only_if_they_teach_one_answer(hose):
    stories = sample_sets(read_questions("builtin_pronouns"), 4, 0)
    verdicts = hose[1] | {q.id: Verdict(answer) for q, answer in zip(stories, (1, 1, 0, 1), strict=True)}
    rows = build_examples([*hose[0], *stories], verdicts, [], recipe("dataset.swapped_copies=false"))
    examples = to_sft_examples([("a line", row) for row in rows], "the rows")
    variant_of = {row["id"]: example.variant_of for row, example in zip(rows, examples, strict=True)}
    she, he = (variant_of.pop(question.id) for question in stories[:2])
    assert she == he and len(variant_of) == 4 and list(variant_of) == list(variant_of.values())


def test_one_questions_formats_are_not_variants_of_each_other():
    stories = sample_sets(read_questions("builtin_pronouns"), 2, 0)
    rows = build_examples(stories, {q.id: Verdict(q.answer) for q in stories}, [], recipe("dataset.formats_per_set=2"))
    first, first_again, second, second_again = (row["variant_of"] for row in rows)
    assert first == first_again != second == second_again


def test_every_reply_in_many_formats_reads_as_its_answer_and_no_format_is_a_benchmarks(unlabelled):
    many = recipe("dataset.varied_share=1")
    forms = [draw_format(q, many) for q in unlabelled[::8]]
    assert set(Counter(form.replies_with for form in forms)) == {"text", "letter", "number", "json"}
    assert {bool(form.system_prompt) for form in forms} == {True, False}
    for form in forms:
        if form.replies_with == "number":
            assert re.search(rf"\b{form.reply(1)}[.)] {re.escape(form.question.options[1])}", form.prompt()[-1][1])
        else:
            assert [parse_reply(form.reply(n), form.question.query) for n in range(3)] == [0, 1, 2], form.prompt()
        assert bool(re.search("letter|number|JSON", form.plain)) == (form.replies_with != "text")
    unseen = {text for form in benchmark_texts("formats").values() for turn in form["turns"] for text in turn.values()}
    assert not {form.plain for form in forms} & unseen


def test_a_source_keeps_the_outcomes_that_it_names():
    assert {q.asks_for for q in read_questions(Source(path="builtin_decisions", outcomes=["1-5"]))} == {"1-5"}
    with pytest.raises(InputError, match="asks for 1-10"):
        read_questions(Source(path="builtin_decisions", outcomes=["1-10"]))
