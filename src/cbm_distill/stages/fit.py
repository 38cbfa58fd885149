"""The `fit` stage: trains the calibration and the router on CrowdEval's record."""

from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.run import launch
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import FIT, RECORD, ROUTER, ROUTER_MODEL, pool_identity, read_record
from cbm_distill.teacher.calibration import Calibration, can_calibrate, fit_calibration, fit_first_look
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.routers import fit_light_router
from cbm_distill.training.router import router_rows

ROUTER_ROWS = "fit/router-rows.jsonl"


def _inputs(run: Run) -> Inputs:
    """Return CrowdEval's record, the pool, how the teacher hears its members, and the router's settings."""
    recipe, teacher, router = run.recipe, run.recipe.teacher, run.recipe.router
    inputs: Inputs = {**run.folder.hashes(RECORD, "questions/fit.jsonl"), "pool": pool_identity(run)}
    inputs["teacher.topology"] = "calibrated" if teacher.kind.calibrated else "plain"
    if teacher.selection != "router":
        return inputs
    inputs["router.kind"] = router.kind
    if teacher.kind.calibrated:  # the router learns who is right once calibrated
        inputs |= setting_inputs("teacher", teacher, only={"disambiguated_prior"})
    if router.kind == "light":
        return inputs | model_inputs("router.embedder", run.models.model(router.embedder))
    inputs |= model_inputs("router", run.models.model(router.model))
    return inputs | setting_inputs("router", router, only={"training"}) | setting_inputs("", recipe, only={"seed"})


def router_job(run: Run) -> launch.TrainingJob:
    """Return the job that trains the language-model router."""
    router = run.recipe.router
    base = run.models.model(router.model)
    return launch.TrainingJob("router", base, router.training, router.accelerate, ROUTER_ROWS, ROUTER_MODEL)


def _work(run: Run) -> None:
    record, pool = read_record(run), pool_identity(run)
    if list(record.readings) != list(pool) or any(len(r) != len(record.questions) for r in record.readings.values()):
        raise InputError(
            f"{run.folder / RECORD} is for another pool or other questions. Run the `crowdeval` stage again."
        )
    calibrated = run.recipe.teacher.kind.calibrated
    calibration, fitted = None, dict[str, Any](calibration=None, first_look=None)
    if calibrated or can_calibrate(record.questions):
        calibration = fit_calibration(record.questions, record.readings, run.recipe.views())
        first_look = fit_first_look(record.questions, record.readings)
        fitted = {"calibration": calibration.to_json(), "first_look": first_look.to_json()}
    files.write_json(run.folder / FIT, {"pool": pool, **fitted})

    # The router learns who is right as the teacher will hear them: calibrated, or plain.
    heard = calibration if calibrated else None
    note(f"  members, best first: {', '.join(record.ranking(heard))}")
    if run.recipe.teacher.selection == "router":
        fit = _fit_light if run.recipe.router.kind == "light" else _fit_language_model
        router = {"kind": run.recipe.router.kind, "pool": pool, "calibrated": calibrated, **fit(run, record, heard)}
        files.write_json(run.folder / ROUTER, router)


def _fit_light(run: Run, record: Record, heard: Calibration | None) -> dict[str, Any]:
    router = fit_light_router(record, heard, run.models.model(run.recipe.router.embedder), run.models.scheduler)
    weights = {name: getattr(router, name).tolist() for name in ("category_weights", "member_weights")}
    return {"embedder": router.embedder.revision, "categories": router.categories, **weights}


def _fit_language_model(run: Run, record: Record, heard: Calibration | None) -> dict[str, Any]:
    if not (rows := list(router_rows(record, heard, run.recipe.seed))):
        raise InputError("No member was right in both conditions, so the router has nothing to learn. Change the pool.")
    files.write_lines(run.folder / ROUTER_ROWS, rows)
    launch.train(run, router_job(run))
    return {
        "model": run.trained_model(ROUTER_MODEL).revision,
        "categories": sorted({q.category for q in record.questions}),
    }


STAGE = Stage("fit", _inputs, (FIT,), _work, lambda recipe: recipe.known_answers != "none")
