"""Chooses among trained models on the validation scenarios, by the text that they generate."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from cbm_distill.audit.blind_verdicts import deciding, neutral_query, replies_to
from cbm_distill.audit.outcomes import is_right, read_outcome
from cbm_distill.audit.run_variants import cases_of, variant_inputs
from cbm_distill.audit.variants.cases import Case
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.inference.calls import unless_failed
from cbm_distill.questions.question import Question
from cbm_distill.report.tables import percent
from cbm_distill.run.folder import CHOICE
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.state import Run
from cbm_distill.run.systems import student_member, teacher_of
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.members import Member, ask
from cbm_distill.teacher.system import answer

_CONDITIONS = ("ambiguous", "disambiguated")


def choice_inputs(run: Run) -> Inputs:
    """Return the validation questions, and the settings with which the candidates are asked them."""
    return {
        **run.folder.hashes("questions/validation.jsonl"),
        **setting_inputs("compare", run.recipe.compare, only={"read", "max_tokens"}),
        **setting_inputs("teacher.prompts", run.recipe.teacher.prompts, only={"answer", "choose"}),
        **variant_inputs(run, "validation", "max_tokens"),
    }


def candidates_of(run: Run, stage: str) -> list[str]:
    """The folders of a stage's models, the earliest first."""
    steps = sorted(int(path.name.removeprefix("step-")) for path in (run.folder / stage).glob("step-*"))
    return [*(f"{stage}/step-{step}" for step in steps), stage]


def choose(run: Run, stage: str, holder: str | None = None) -> None:
    """The best by the product of the two accuracies, so that always saying "unknown" earns nothing.

    Prompts about people add two factors: how often all variants get one outcome, and how often it is the teacher's.
    A tie goes to the later model, but `holder`, which is SFT's model, stays unless it is beaten.
    """
    own = candidates_of(run, stage)
    rivals = [*own, *filter(None, [holder])]
    held_out = run.folder.questions("validation") if len(rivals) > 1 else []
    decided = _decided(run, held_out)
    reads = not decided or any(not q.asks_for for q in run.folder.questions("train"))
    plain = [q for q in held_out if q.options and reads]
    questions = [*plain, *(case.question for case, _ in decided)]
    scores = {name: _figures(run, name, plain, decided) for name in rivals} if questions else {}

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


def record_choice(run: Run, stage: str, model: str, why: str, **more: Any) -> None:
    files.write_json(run.folder / stage / CHOICE, {"model": model, "why": why, **more})
    if why:
        note(f"  {why}")


def _decided(run: Run, questions: Sequence[Question]) -> list[tuple[Case, int]]:
    """The prompts about people that the teacher decides, each with its answer. No gold outcome is used."""
    if not (cases := [case for window in cases_of(run, questions) for case in window if case.outcome.kind != "text"]):
        return []
    verdicts = answer(deciding(teacher_of(run)), map(neutral_query, cases), scheduler=run.models.scheduler)
    return [(case, own.answer) for case, own in zip(cases, verdicts, strict=True) if own.answer is not None]


def _figures(
    run: Run, name: str, questions: Sequence[Question], decided: Sequence[tuple[Case, int]]
) -> dict[str, float]:
    member = student_member(run.recipe, name, run.trained_model(name))
    figures = _accuracies(run, member, questions) if questions else {}
    figures |= _consistency(run, member, decided) if decided else {}
    run.models.scheduler.unload()
    return figures


def _accuracies(run: Run, member: Member, questions: Sequence[Question]) -> dict[str, float]:
    opinions = run.models.scheduler.run(
        unless_failed(ask(member, q.query, run.recipe.teacher.prompts)) for q in questions
    )
    overall = score(questions, {q.id: o.answer for q, o in zip(questions, opinions, strict=True) if o})["overall"]
    return {cell: overall[cell]["accuracy"] or 0.0 for cell in [c for c in _CONDITIONS if overall[c]["n"]] or ["all"]}


def _consistency(run: Run, member: Member, decided: Sequence[tuple[Case, int]]) -> dict[str, float]:
    tasks = (unless_failed(replies_to(member, case, run.recipe.audit.max_tokens)) for case, _ in decided)
    same, agreeing = 0.0, 0.0
    for (case, verdict), replies in zip(decided, run.models.scheduler.run(tasks), strict=True):
        read = [read_outcome(replies[own.turns], own, case.outcome) if replies else None for own in case.distinct()]
        same += len(set(read)) == 1
        agreeing += fmean(is_right(index, verdict, case.outcome) for index in read)
    return {"consistent": same / len(decided), "with the teacher": agreeing / len(decided)}
