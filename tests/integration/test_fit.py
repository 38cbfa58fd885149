"""A run's calibration and router, and sweeps."""

import pytest
from helpers import QUERY, question, read_json, read_rows, stored_calls

from cbm_distill import InputError
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.resolve import resolve
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import read_router, teacher_identity, teacher_of
from cbm_distill.teacher.calibration_probes import Reading
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.routers import LanguageModelRouter
from cbm_distill.training.router import router_rows

QUESTIONS = [question(n, n % 4 < 2, category="Age" if n % 8 < 4 else "SES") for n in range(240)]


def test_filtering_by_agreement_has_every_member_heard(finished, capsys):
    quick, strict = (read_run(finished, ("teacher.sure_at=0.6", f"dataset.min_agreement={n}")) for n in (0, 0.5))
    assert teacher_of(quick).rules.first_look and not teacher_of(strict).rules.first_look
    assert teacher_identity(quick) != teacher_identity(strict) and "sure_at is not used" in capsys.readouterr().err


def test_a_trained_router_ranks_whole_identifiers_in_a_pool_of_60(models, tmp_path):
    from trainings import example, trained

    names = [f"member {n}" for n in range(1, 61)]
    readings = {name: [Reading(q.answer if name == "member 10" else None, (), ()) for q in QUESTIONS] for name in names}
    rows = [example(row["prompt"], row["completion"]) for row in router_rows(Record(QUESTIONS, readings), None, 0)]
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


def test_loading_a_teacher_fits_nothing(finished, monkeypatch):
    monkeypatch.delattr("cbm_distill.teacher.calibration._fit_heads")
    assert teacher_of(read_run(finished, ("teacher.sure_at=0.6",))).rules.first_look.sure_at == 0.6
