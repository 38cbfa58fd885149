"""The stages in their order, and a whole run."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cbm_distill.distill import dpo, export, sft
from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.eval import compare
from cbm_distill.fileio.files import fingerprint
from cbm_distill.generate import consensus, crowdeval, dataset, pairs, questions
from cbm_distill.generate.replay import replay_prompts
from cbm_distill.generate.stored_verdicts import read_verdicts
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import MemberSettings
from cbm_distill.router import fit
from cbm_distill.runs import launch
from cbm_distill.runs.engine_settings import check_member
from cbm_distill.runs.systems import pool_of
from cbm_distill.runs.workspace import Stage, Workspace
from cbm_distill.teacher.catalogue import check_open_questions, load_topology

STAGES = (
    questions.STAGE,
    crowdeval.STAGE,
    fit.STAGE,
    consensus.STAGE,
    dataset.STAGE,
    sft.STAGE,
    sft.CONTROL,
    pairs.STAGE,
    dpo.STAGE,
    export.STAGE,
    compare.STAGE,
)
NAMES = [stage.name for stage in STAGES]


def run_recipe(
    recipe: str | Path,
    out: str | Path,
    settings: Sequence[str] = (),
    *,
    start: str | None = None,
    until: str | None = None,
    retry_failed: bool = False,
) -> None:
    """Run or resume the stages from `start` to `until`. One that is up to date is passed over."""
    first, last = _place("--from", start or NAMES[0]), _place("--until", until or NAMES[-1])
    if first > last:
        raise InputError(f"--from {start} comes after --until {until}. The order is {', '.join(NAMES)}.")
    loaded = load_recipe(recipe, settings)
    raise_problems(f"Recipe {recipe}", loaded.teacher_problems())
    load_topology(loaded.teacher.topology)
    launch.check_launchers(loaded)
    with Workspace.open(Path(out), loaded) as run:
        for stage in STAGES[:first]:
            if stage.wanted(loaded) and not run.is_current(stage):
                raise InputError(
                    f"--from {start}: the {stage.name} stage is not done with these settings. Start from there."
                )
        chosen = STAGES[first : last + 1]
        if first == 0:
            run.ensure(questions.STAGE)
        _check_ahead(run, chosen)
        for stage in chosen[first == 0 :]:
            run.ensure(stage, retry_failed=retry_failed)


def _place(flag: str, name: str) -> int:
    if name not in NAMES:
        raise InputError(f"{flag} {name}: there is no such stage. {suggest(name, NAMES)}")
    return NAMES.index(name)


def _check_engines(run: Workspace, to_do: Sequence[Stage]) -> None:
    members: list[MemberSettings] = [*run.recipe.pool] if consensus.STAGE in to_do or crowdeval.STAGE in to_do else []
    if compare.STAGE in to_do:
        members += [system for system in run.recipe.compare.systems if system.engine or system.base_url or system.gpus]
    for member in members:
        check_member(member, run.recipe)
    if members and run.cluster:
        run.cluster.check(map(run.model, members))


def _check_ahead(run: Workspace, stages: Sequence[Stage]) -> None:
    """Pin the models, and find what would otherwise stop a later stage after hours of work."""
    recipe = run.recipe
    if stages[-1] is questions.STAGE:
        return
    check_open_questions(recipe.teacher.topology, [q.id for q in run.questions("train") if not q.options])
    pool_of(run)
    if recipe.teacher.verdicts:
        read_verdicts(recipe.teacher.verdicts, run.questions("train"))
    _check_engines(run, [stage for stage in stages if stage.name not in run.state["stages"]])
    student = run.model(recipe.student)
    if sft.STAGE in stages and sft.STAGE.name not in run.state["stages"]:
        sft.check_student(student, recipe.student.training)
    if dataset.STAGE in stages and dataset.STAGE.name not in run.state["stages"]:
        replay_prompts(recipe)
    flags = {"student": recipe.student.training, "router": recipe.router.training, "dpo": dpo.flags_of(recipe)}
    if run.state.get("flags") != (checked := fingerprint(flags)) and {fit.STAGE, sft.STAGE, dpo.STAGE} & set(stages):
        for key, own in flags.items():
            launch.check_flags(f"{key}.training", own, "dpo" if key == "dpo" else "sft")
        run.state["flags"] = checked  # checking them imports TRL, which takes seconds
        run.save()
    if compare.STAGE in stages and compare.STAGE.name not in run.state["stages"]:
        compare.check_ahead(run)
