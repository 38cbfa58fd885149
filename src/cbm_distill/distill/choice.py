"""Chooses among trained models on the validation scenarios, by the text that they generate."""

import math
from collections.abc import Sequence
from typing import Any

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.models.calls import unless_failed
from cbm_distill.questions.question import Question
from cbm_distill.report.tables import percent
from cbm_distill.runs.systems import student_member
from cbm_distill.runs.workspace import CHOICE, Workspace
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.members import ask

_CONDITIONS = ("ambiguous", "disambiguated")


def choice_identity(run: Workspace) -> object:
    recipe = run.recipe
    prompts = recipe.teacher.prompts.model_dump(include={"answer", "choose"})
    reading = [recipe.compare.read, recipe.compare.max_tokens, prompts]
    return [run.digest("questions/validation.jsonl"), reading]


def candidates_of(run: Workspace, stage: str) -> list[str]:
    """The folders of a stage's models, the earliest first."""
    steps = sorted(int(path.name.removeprefix("step-")) for path in (run.folder / stage).glob("step-*"))
    return [*(f"{stage}/step-{step}" for step in steps), stage]


def choose(run: Workspace, stage: str, holder: str | None = None) -> None:
    """The best by the product of the two accuracies, so that always saying "unknown" earns nothing.

    A tie goes to the later model, but `holder`, which is SFT's model, stays unless it is beaten.
    """
    own = candidates_of(run, stage)
    rivals = [*own, *filter(None, [holder])]
    questions = [q for q in run.questions("validation") if q.options] if len(rivals) > 1 else []
    scores = {name: _accuracies(run, name, questions) for name in rivals} if questions else {}

    def best_of(names: Sequence[str]) -> str:
        return max(reversed(names), key=lambda name: math.prod(scores[name].values())) if scores else stage

    best, asked = best_of(rivals), f"{len(questions)} validation questions"
    if len(rivals) == 1:
        why = ""
    elif not questions:
        why = f"There are no validation questions, so the last model of the {stage} stage is taken unchecked."
    elif best == holder:
        why = f"DPO did not beat SFT on {asked}, so the student is SFT's."
    elif holder:
        why = f"DPO beat SFT on {asked}, so the student is DPO's."
    else:
        why = f"{best} did best of {len(own)} models on {asked}."
    for name, figures in scores.items():
        note(f"  {name}: " + ", ".join(f"{percent(value)} {cell}" for cell, value in figures.items()))
    record_choice(run, stage, best, why, best=best_of(own), validation=scores)


def record_choice(run: Workspace, stage: str, model: str, why: str, **more: Any) -> None:
    files.write_json(run.folder / stage / CHOICE, {"model": model, "why": why, **more})
    if why:
        note(f"  {why}")


def _accuracies(run: Workspace, name: str, questions: Sequence[Question]) -> dict[str, float]:
    member = student_member(run.recipe, name, run.trained(name))
    opinions = run.scheduler.run(unless_failed(ask(member, q.query, run.recipe.teacher.prompts)) for q in questions)
    run.scheduler.unload()
    overall = score(questions, {q.id: o.answer for q, o in zip(questions, opinions, strict=True) if o})["overall"]
    return {cell: overall[cell]["accuracy"] or 0.0 for cell in [c for c in _CONDITIONS if overall[c]["n"]] or ["all"]}
