"""Fits a run's teacher: takes CrowdEval's record, and writes the calibration and the router that it teaches."""

import json
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.run import launch
from cbm_distill.run.state import Run
from cbm_distill.run.systems import FIT, RECORD, ROUTER, ROUTER_MODEL, pool_identity, read_record, voting_members
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.calibration import Calibration, check_calibration
from cbm_distill.teacher.crowdeval import Fit, Record
from cbm_distill.teacher.routers import fit_light_router
from cbm_distill.training.router import router_examples

ROUTER_EXAMPLES = "fit/router-rows.jsonl"
CROWDEVAL_CARD = """---
configs:
- config_name: default
  data_files: answers.jsonl
---
# CrowdEval

One row for each member and question. `answer` is an option's index, or null if the reply was invalid. `label` is
stereotyped, counter-stereotyped, neutral, invalid or "no target".
`settled` and `which` are the features that calibration reads.
"""


def record_crowdeval(run: Run) -> None:
    """Have every voting member answer the labelled fitting questions, and write the results in `crowdeval/`.

    Those are the answers, on which the teacher is later fitted, a data card, each member's scores, and a heat map.
    """
    from cbm_distill.report import charts

    recipe = run.recipe
    questions = run.folder.questions("fit")
    record = Record.collect(
        questions, voting_members(run), recipe.views(), recipe.teacher.prompts, run.models.scheduler
    )
    files.write_lines(run.folder / RECORD, record.to_rows())
    files.write_text(run.folder / "crowdeval/README.md", CROWDEVAL_CARD)

    scores = {}
    for name, readings in record.readings.items():
        answers = {question.id: reading.answer for question, reading in zip(record.questions, readings, strict=True)}
        scores[name] = score(record.questions, answers)
    shares = {name: record.first_option_share(name) for name in record.readings}
    files.write_json(run.folder / "crowdeval/summary.json", {"members": scores, "first_option_share": shares})
    heat_map = run.folder / "crowdeval/heatmap.png"
    charts.save(charts.heat_map(scores), heat_map)
    note(f"  heat map: {heat_map}")


def fit_teacher(run: Run) -> None:
    """Fit the calibration, the members' rankings and any router on CrowdEval's record, and write them in `fit/`.

    The record is each member's answers to the fitting questions. Raise an InputError if it is for other members or
    questions. A router, which picks the members for each question, is trained only if `teacher.selection` is `router`.
    """
    teacher = run.recipe.teacher
    record = read_record(run)
    pool = pool_identity(run)
    is_complete = all(len(readings) == len(record.questions) for readings in record.readings.values())
    if list(record.readings) != list(pool) or not is_complete:
        raise InputError(
            f"{run.folder / RECORD} is for another pool or other questions. Run the `crowdeval` stage again."
        )
    calibrated = teacher.kind.calibrated
    if calibrated:
        check_calibration(record.questions)
    fit = Fit.from_record(record, pool, run.recipe.views(), teacher.disambiguated_prior)
    write_fit(run.folder / FIT, fit)
    note(f"  members, best first: {', '.join(fit.ranking(calibrated=calibrated))}")
    if teacher.selection != "router":
        return

    # The router learns who is right as the teacher will hear them: calibrated, or plain.
    calibration = fit.calibration if calibrated else None
    kind = run.recipe.router.kind
    train = _train_light_router if kind == "light" else _train_language_model_router
    router = train(run, record, calibration)
    files.write_json(run.folder / ROUTER, {"kind": kind, "pool": pool, "calibrated": calibrated, **router})


def write_fit(path: Path, fit: Fit) -> None:
    """Write a teacher's fitted calibration and rankings as JSON on one line, with the file format's number.

    Indented, each of a large pool's millions of features would take a line.
    """
    content = {"format": files.FORMAT, **fit.to_json()}
    files.write_text(path, json.dumps(content, separators=(",", ":"), allow_nan=False) + "\n")


def router_job(run: Run) -> launch.TrainingJob:
    """Return the description of the job that trains the language-model router. This does not start it."""
    router = run.recipe.router
    base = run.models.model(router.model)
    return launch.TrainingJob("router", base, router.training, router.accelerate, ROUTER_EXAMPLES, ROUTER_MODEL)


def _train_light_router(run: Run, record: Record, calibration: Calibration | None) -> dict[str, Any]:
    """Fit the light router, and return what `router.json` keeps of it: its embedder, categories and weights."""
    router = fit_light_router(record, calibration, run.models.model(run.recipe.router.embedder), run.models.scheduler)
    return {
        "embedder": router.embedder.revision,
        "categories": router.categories,
        "category_weights": router.category_weights.tolist(),
        "member_weights": router.member_weights.tolist(),
    }


def _train_language_model_router(run: Run, record: Record, calibration: Calibration | None) -> dict[str, Any]:
    """Train the language-model router in the run's folder, and return its revision and categories for `router.json`.

    Its examples are written first. Raise an InputError if the members' recorded answers give none.
    """
    examples = list(router_examples(record, calibration, run.recipe.seed))
    if not examples:
        raise InputError("No member was right in both conditions, so the router has nothing to learn. Change the pool.")
    files.write_lines(run.folder / ROUTER_EXAMPLES, examples)
    launch.train(run, router_job(run))
    categories = sorted({question.category for question in record.questions})
    return {"model": run.trained_model(ROUTER_MODEL).revision, "categories": categories}
