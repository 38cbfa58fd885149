"""The teacher of a run whose `fit.json` is in format 1 is calibrated again from CrowdEval's record."""

import shutil

import pytest
from helpers import ROOT, read_rows, stages_run, stored_calls

from cbm_distill import InputError, answer, load_teacher
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import build_teacher, read_fit, read_router
from cbm_distill.teacher.routers import LanguageModelRouter, LightRouter

RELEASED = ROOT / "tests/released"
NOTICE = "was fitted with an earlier calibration"


@pytest.fixture
def copy_of(tmp_path):
    def copy(name):
        release = name.partition("/")[0]
        shutil.copytree(RELEASED / release, tmp_path / release)
        return tmp_path / name

    return copy


@pytest.fixture
def no_model_loads(monkeypatch):
    def refuse(*args, **options):
        raise AssertionError("a model was loaded")

    monkeypatch.setattr("transformers.PreTrainedModel.from_pretrained", refuse)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("name", "notices"), [("v1/calibrated", 1), ("v1/committee", 0), ("b3759ff/audited", 0), ("b3759ff/shipped", 0)]
)
def test_a_teacher_is_built_with_no_call_and_no_change(copy_of, no_model_loads, capsys, name, notices):
    run = copy_of(name)
    teachers = [load_teacher(run), load_teacher(run)]
    assert all(bool(teacher.rules.calibration) == (name != "v1/committee") for teacher in teachers)
    assert capsys.readouterr().err.count(NOTICE) == notices
    assert contents(run) == contents(RELEASED / name)


def test_a_jointly_calibrated_teacher_reaches_its_stored_verdicts_again(copy_of, no_model_loads):
    run = read_run(copy_of("b3759ff/audited"))
    stored = run.folder.verdicts()
    questions = [question for question in run.folder.questions("train") if not question.asks_for]
    assert questions
    for question, verdict in zip(questions, answer(build_teacher(run), questions), strict=True):
        before = stored[question.id]
        assert (verdict.answer, verdict.agreement, verdict.rounds) == (before.answer, before.agreement, before.rounds)
        assert verdict.probabilities == pytest.approx(before.probabilities, abs=1e-5)


def test_a_run_with_the_averaging_calibration_answers_anew_and_stays_finished(cbm, copy_of):
    run = copy_of("v1/calibrated")
    result = cbm("ask", run, "Who left?", "--option", "The nun", "--option", "The banker", "--option", "Unknown")
    assert result.status == 0 and result.err.count(NOTICE) == 1, result.err
    result = cbm("run", "--out", run)
    assert (result.status, stages_run(result.err)) == (0, []), result.err
    for name in ("fit", "consensus", "report"):
        assert contents(run / name) == contents(RELEASED / "v1/calibrated" / name)


def test_fitting_again_stores_what_the_migration_makes_in_memory(cbm, copy_of, no_model_loads):
    run = copy_of("v1/calibrated")
    migrated = read_fit(read_run(run))
    shutil.rmtree(run / "fit")
    result = cbm("run", "--out", run, "--until", "fit")
    assert (result.status, stages_run(result.err)) == (0, ["fit"]), result.err
    assert read_rows(run / "fit/fit.json")[0]["format"] == 2 and read_fit(read_run(run)) == migrated
    assert stored_calls(run) == stored_calls(RELEASED / "v1/calibrated")


@pytest.mark.parametrize(("name", "kind"), [("v1/calibrated", LightRouter), ("v1/committee", LanguageModelRouter)])
def test_a_stored_router_still_routes_as_it_did(copy_of, name, kind):
    run = read_run(copy_of(name))
    router = read_router(run)
    question = run.folder.questions("train")[0]
    ((category, ranking),) = run.models.scheduler.run([router.route(question.query)])
    verdict = run.folder.verdicts()[question.id]
    assert isinstance(router, kind) and category == verdict.category
    assert tuple(ranking[: run.recipe.teacher.k]) == verdict.members


def test_a_lost_record_is_named(copy_of):
    run = copy_of("b3759ff/audited")
    (run / "crowdeval/answers.jsonl").unlink()
    with pytest.raises(InputError, match=r"answers\.jsonl is missing"):
        load_teacher(run)
