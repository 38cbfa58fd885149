"""A run's calibration and router, and sweeps."""

import shutil

import pytest
from helpers import QUERY, question, read_json, read_rows, stages_run, stored_calls

from cbm_distill import InputError, answer
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.resolve import resolve
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import build_teacher, read_fit, read_record, read_router, teacher_inputs
from cbm_distill.teacher.calibration_probes import Reading
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.routers import LanguageModelRouter
from cbm_distill.training.router import router_examples

QUESTIONS = [question(n, n % 4 < 2, category="Age" if n % 8 < 4 else "SES") for n in range(240)]


def test_filtering_by_agreement_has_every_member_heard(finished, capsys):
    quick, strict = (read_run(finished, ("teacher.sure_at=0.6", f"dataset.min_agreement={n}")) for n in (0, 0.5))
    assert (build_teacher(quick).rules.sure_at, build_teacher(strict).rules.sure_at) == (0.6, None)
    assert teacher_inputs(quick) != teacher_inputs(strict) and "sure_at is not used" in capsys.readouterr().err


def test_a_trained_router_ranks_whole_identifiers_in_a_pool_of_60(models, tmp_path):
    from trainings import example, trained

    names = [f"member {n}" for n in range(1, 61)]
    readings = {name: [Reading(q.answer if name == "member 10" else None, (), ()) for q in QUESTIONS] for name in names}
    rows = [example(row["prompt"], row["completion"]) for row in router_examples(Record(QUESTIONS, readings), None, 0)]
    trained(models.llama, tmp_path, "--learning_rate 0.02 --num_train_epochs 1", rows=rows)
    ((_, ranking),) = Scheduler().run([LanguageModelRouter(resolve(str(tmp_path)), ["Age", "SES"], names).route(QUERY)])
    assert ranking[0] == "member 10" and sorted(ranking) == sorted(names)


def test_a_run_trains_the_language_model_router_and_saves_no_pickle(cbm, recipe, run):
    assert cbm("run", recipe, "--out", run, "--until", "consensus", "--set", "router.kind=language-model").status == 0
    assert {path.suffix for path in (run / "fit").rglob("*.*")} <= {
        ".json",
        ".jsonl",
        ".safetensors",
        ".jinja",
        ".md",
        ".yaml",
    }
    assert {v["category"] for v in read_rows(run / "consensus/verdicts.jsonl")} <= {"Age", "Religion"}


def test_a_router_refuses_another_pool(finished, models):
    with pytest.raises(InputError, match="another pool"):
        read_router(read_run(finished, (f"pool.0.model={models.qwen}", "pool.0.name=llama")))


def test_router_evaluation_sets_it_between_its_references(finished):
    from cbm_distill.eval.router import evaluate_router

    one, every = (evaluate_router(read_run(finished), "validation", k) for k in (1, 3))
    assert one["precision"]["oracle"]["all"] == max(figures["all"] for figures in one["precision"].values())
    assert len({round(figures["all"], 9) for figures in every["precision"].values()}) == 1
    assert one["category_questions"] == 16


def test_a_sweep_covers_its_grid_and_a_second_makes_no_call(cbm, finished):
    words = ["sweep", finished, "--topologies", "single,voting,committee,calibrated", "--k", "2,3", "--size", "4"]
    assert cbm(*words, "--selections", "router,repeat").status == 0
    assert len(read_json(finished / "sweep/results.json")["rows"]) == 2 + 3 * 2 * 2
    before = stored_calls(finished)
    assert "committee" in cbm(*words, "--selections", "router,repeat").out
    assert stored_calls(finished) == before and (finished / "sweep/plot.png").exists()
    assert "Did you mean 'voting'" in cbm("sweep", finished, "--topologies", "votng").err


@pytest.mark.parametrize("selection", ["router", "best", "repeat"])
def test_a_teacher_is_built_from_the_fit_folder_alone(run, selection):
    def verdicts():
        opened = read_run(run, (f"teacher.selection={selection}", "teacher.k=2"))
        assert teacher_inputs(opened)
        return answer(build_teacher(opened), opened.folder.questions("train")[:4])

    before = verdicts()
    shutil.rmtree(run / "crowdeval")
    (run / "questions/fit.jsonl").unlink()
    assert verdicts() == before


def test_another_prior_fits_the_ranking_and_the_router_again(cbm, run):
    router = read_json(run / "fit/router.json")
    result = cbm("run", "--out", run, "--until", "fit", "--set", "teacher.disambiguated_prior=0.05")
    assert stages_run(result.err) == ["fit"] and read_json(run / "fit/router.json") != router
    opened = read_run(run)
    calibration = build_teacher(opened).rules.calibration
    assert calibration.prior == 0.05
    assert read_fit(opened).ranking(calibrated=True) == read_record(opened).ranking(calibration)


def test_a_member_is_scored_alone_with_calibration(cbm, run):
    result = cbm("run", "--out", run, "--set", "compare.alone=[t5]")
    assert (result.status, stages_run(result.err)) == (0, ["compare"]), result.err
    assert read_json(run / "report/results.json")["systems"]["t5, calibrated"]["overall"]["all"]["n"] == 24
