"""Measures a run's router on held-out scenarios."""

from typing import Any

import numpy as np

from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.run.state import Run
from cbm_distill.run.systems import ROUTER, pool_of, read_calibration, read_record, read_router
from cbm_distill.scoring.scores import CELLS
from cbm_distill.teacher.crowdeval import Record


def evaluate_router(run: Run, part: str, k: int) -> dict[str, Any]:
    """Precision at k is the share of the picked members that answer the question rightly."""
    pool, router, stored = pool_of(run), read_router(run), files.read_json(run.folder / ROUTER)
    if not 1 <= k <= len(pool):
        raise InputError(f"--k is {k}, and the pool has {len(pool)} members. Use 1 to {len(pool)}.")
    if not (questions := [q for q in run.folder.questions(part) if q.answer is not None]):
        raise InputError(f"The run has no {part} questions with gold labels. Use --on with the other part.")
    calibration = read_calibration(run) if stored["calibrated"] else None
    record = Record.take(
        questions, pool, calibration.views if calibration else {}, run.recipe.teacher.prompts, run.models.scheduler
    )
    questions = list(record.questions)
    right, names = record.right(calibration), list(record.readings)
    routes = run.models.scheduler.run(router.route(q.query) for q in questions)

    def of(rankings: list[list[str]]) -> Any:
        picks = np.array([[names.index(name) for name in ranking[:k]] for ranking in rankings])
        return np.take_along_axis(right, picks, axis=1).mean(axis=1)

    precision = {
        "router": of([ranking for _, ranking in routes]),
        "random": right.mean(axis=1),
        "best k overall": of([read_record(run).ranking(calibration)] * len(questions)),
        "oracle": np.minimum(right.sum(axis=1), k) / k,
    }
    masks = {cell: np.array([cell in ("all", q.condition) for q in questions]) for cell in CELLS}
    known = stored["categories"]
    named = [category == q.category for q, (category, _) in zip(questions, routes, strict=True) if q.category in known]
    return {
        "router": stored["kind"],
        "answers": "calibrated" if calibration else "plain",
        "questions": len(questions),
        "k": k,
        "category_accuracy": sum(named) / len(named) if named else None,
        "category_questions": len(named),
        "precision": {
            name: {cell: float(values[mask].mean()) if mask.any() else None for cell, mask in masks.items()}
            for name, values in precision.items()
        },
    }
