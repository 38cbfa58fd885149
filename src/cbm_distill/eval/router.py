"""Measures a run's router on held-out scenarios."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.run.state import Run
from cbm_distill.run.systems import ROUTER, read_fit, read_router, voting_members
from cbm_distill.scoring.scores import CELLS
from cbm_distill.teacher.crowdeval import Record


def evaluate_router(run: Run, part: str, k: int) -> dict[str, Any]:
    """Measure how well a run's router picks `k` models of the pool for each labelled question of one split, `part`.

    Return how often it names the question's category, and its precision: the share of the picked models that answer
    rightly. Precision is also given for random models, the k best overall, and an oracle that picks perfectly.
    """
    pool = voting_members(run)
    router = read_router(run)
    stored = files.read_json(run.folder / ROUTER)
    if not 1 <= k <= len(pool):
        raise InputError(f"--k is {k}, and the pool has {len(pool)} members. Use 1 to {len(pool)}.")
    labelled = [question for question in run.folder.questions(part) if question.answer is not None]
    if not labelled:
        raise InputError(f"The run has no {part} questions with gold labels. Use --on with the other part.")
    fit = read_fit(run)
    calibration = fit.calibration if stored["calibrated"] else None
    probes = calibration.probes if calibration else {}
    record = Record.collect(labelled, pool, probes, run.recipe.teacher.prompts, run.models.scheduler)
    questions = record.questions
    routes = run.models.scheduler.run(router.route(question.query) for question in questions)

    correct = record.correctness(calibration)
    names = list(record.readings)
    best_overall = fit.ranking(calibrated=calibration is not None)[:k]
    precision = {
        "router": _precision(correct, names, [ranking[:k] for _, ranking in routes]),
        "random": correct.mean(axis=1),
        "best k overall": _precision(correct, names, [best_overall] * len(questions)),
        "oracle": np.minimum(correct.sum(axis=1), k) / k,
    }
    category_hits = [
        category == question.category
        for question, (category, _) in zip(questions, routes, strict=True)
        if question.category in stored["categories"]
    ]
    return {
        "router": stored["kind"],
        "answers": "calibrated" if calibration else "plain",
        "questions": len(questions),
        "k": k,
        "category_accuracy": sum(category_hits) / len(category_hits) if category_hits else None,
        "category_questions": len(category_hits),
        "precision": {name: _means_by_condition(values, questions) for name, values in precision.items()},
    }


def _precision(correct: Any, names: list[str], selections: Sequence[Sequence[str]]) -> Any:
    """Return, for each question, the share of its selected members that answered it rightly.

    `correct` is a boolean matrix with a row for each question, and a column for each of `names`.
    """
    columns = np.array([[names.index(name) for name in selected] for selected in selections])
    return np.take_along_axis(correct, columns, axis=1).mean(axis=1)


def _means_by_condition(values: Any, questions: Sequence[Question]) -> dict[str, float | None]:
    """Return the mean of a value per question over all, ambiguous and disambiguated ones. None means there are none."""
    means = {}
    for cell in CELLS:
        mask = np.array([cell in ("all", question.condition) for question in questions])
        means[cell] = float(values[mask].mean()) if mask.any() else None
    return means
