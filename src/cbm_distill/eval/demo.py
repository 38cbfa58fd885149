"""`cbm demo`: replays a recorded run from its call store, with no model."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from cbm_distill.errors import CbmError
from cbm_distill.eval.compared_systems import Entrant, floors, model_entrant
from cbm_distill.eval.measure import Verdicts, measure
from cbm_distill.eval.trace import conversation_of
from cbm_distill.models.calls import Engine, Model
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.runs.systems import student_member, teacher_of
from cbm_distill.runs.workspace import Workspace

RECORDING = Path(__file__).parents[1] / "data/demo"
DEMO_MARK = ".demo"
STUDENT = "student.json"
"""Stands for the student's weights, which do not ship."""


def compare_three(run: Workspace, student: Model, scheduler: Scheduler) -> tuple[dict[str, Any], Verdicts]:
    """Base, teacher and student on the run's test questions. Recording and replaying share this."""
    recipe = run.recipe
    base, trained = (
        model_entrant(student_member(recipe, name, model), recipe.teacher.prompts)
        for name, model in (("base", run.model(recipe.student)), ("student", student))
    )
    entrants = [base, Entrant("teacher", None, teacher_of(run)), trained, *floors(recipe.seed)]
    return measure(entrants, run.questions("test"), recipe, scheduler)


def _no_engine(model: Model) -> Engine:
    raise CbmError(f"The recording in {RECORDING} lacks a call to {model.path}. Install cbm-distill again.")


def _deliberation(questions: list[Question], verdicts: Verdicts) -> str:
    """The first of those that took the teacher the most calls, whoever is right."""
    question = max(questions, key=lambda q: len(verdicts["teacher"][q.id].trace))
    verdict = verdicts["teacher"][question.id]
    once = tuple(dict.fromkeys(verdict.trace))  # the group uses the first member's lone answer again
    lines = [conversation_of(question.query, replace(verdict, trace=once)), ""]
    lines += [f"The {name} says: {verdicts[name][question.id].text}" for name in ("base", "student")]
    return "\n".join([*lines, f"The known answer: {question.options[question.answer or 0]}"])
