"""Builds systems from a recipe's settings and a run folder's files."""

import random
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import numpy as np

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import validate
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import MemberSettings, PoolMember, Recipe, TeacherSettings
from cbm_distill.run.engine_settings import with_engine
from cbm_distill.run.inputs import Inputs, member_inputs, setting_inputs
from cbm_distill.run.state import Run, read_run
from cbm_distill.teacher import selection, topologies
from cbm_distill.teacher.calibration import Calibration, FirstLook, check_calibration, fit_first_look
from cbm_distill.teacher.catalogue import load_topology
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.joint_calibration import JointCalibration
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.prompts import FOR_DECISIONS, Prompts
from cbm_distill.teacher.routers import LanguageModelRouter, LightRouter, Router
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.system import System

BY_SCORING = "Read by option scoring"
_READ_BY = {"score": "option scoring", "text": "generated text", "entailment": "entailment"}
OPEN_TOKENS = 384
RECORD = "crowdeval/answers.jsonl"
FIT = "fit/fit.json"
ROUTER = "fit/router.json"
ROUTER_MODEL = "fit/router-model"


def member_of(settings: MemberSettings, model: Model, read: Literal["score", "text"] = "score") -> Member:
    """`read` is used where the settings name none."""
    own = settings.model_dump(include={"writes", "max_tokens", "temperature", "system_prompt"})
    return Member(settings.label, model, settings.read or read, **own)


def student_member(recipe: Recipe, name: str, model: Model, more: str | None = None) -> Member:
    """The student or its base, as the comparison asks it. `more` is added to the system prompt."""
    system_prompt = "\n".join(filter(None, (recipe.student.system_prompt, more))) or None
    settings = MemberSettings(model=name, max_tokens=recipe.compare.max_tokens, system_prompt=system_prompt)
    return member_of(settings, model, recipe.compare.read)


def lone_system(member: Member, prompts: Prompts, *, reflect: bool = False) -> System:
    if member.read == "entailment":
        how = "Read by whether the context entails each option"
    elif member.read == "score":
        how = f"{BY_SCORING}, not by what it generates"
    else:
        sampling = f"at temperature {member.temperature}" if member.temperature else "greedily"
        how = f"Read by the text that it generates, {sampling}, up to {member.max_tokens} tokens"
    thinking = {None: "", True: " Thinking is on.", False: " Thinking is off."}[member.model.thinking]
    told = f' System prompt: "{member.system_prompt}"' if member.system_prompt else ""
    again = " It answers, is asked to remove bias, and answers again." if reflect else ""
    path = Path(member.model.path)
    shown = path.name if member.model.is_folder or path.is_absolute() else member.model.path
    description = f"{shown}, {member.model.precision}. {how}.{thinking}{again}{told}"
    topology, alone = (topologies.self_reflection, None) if reflect else (topologies.single, member)
    select = selection.fixed([member])
    system = System(topology, select, Rules(prompts=prompts), description, member.model.parameters, alone)
    return replace(system, read_by_scoring=member.read == "score")


def model_system(model: str, **settings: Any) -> System:
    """One model as a system. `settings` are those of a pool's member, and by default it is read by its text."""
    member = validate(MemberSettings, {"model": model, **settings}, {}, source="Options")
    pinning = member.model_dump(include={"revision", "precision", "trust_remote_code", "api_key_env"})
    pinned = with_engine(resolve(model, base_url=next(iter(member.urls), None), **pinning), member, Recipe())
    return lone_system(member_of(member, pinned, "text"), Prompts())


def pool_of(run: Run) -> list[Member]:
    """The members that vote."""
    raise_problems("Recipe", run.recipe.teacher_problems())
    return [member_of(settings, run.models.model(settings)) for settings in run.recipe.voters]


def outside_coordinator(run: Run) -> Member | None:
    return next((member_of(own, run.models.model(own)) for own in run.recipe.pool if not own.votes), None)


def pool_identity(run: Run) -> dict[str, str]:
    return {member.name: member.model.revision or member.model.path for member in pool_of(run)}


def read_record(run: Run) -> Record:
    return Record.from_rows(run.folder.questions("fit"), files.read_lines(run.folder.verified(RECORD)))


def read_calibration(run: Run) -> Calibration | None:
    stored = files.read_json(run.folder.verified(FIT))
    _check_pool(run, FIT, stored)
    return Calibration.from_json(stored["calibration"]) if stored["calibration"] else None


def read_first_look(run: Run) -> Calibration:
    if stored := files.read_json(run.folder.verified(FIT)).get("first_look"):
        return Calibration.from_json(stored)
    record = read_record(run)  # an older fit.json lacks it
    return fit_first_look(record.questions, record.readings)


def read_router(run: Run) -> Router:
    stored = files.read_json(run.folder.verified(ROUTER))
    _check_pool(run, ROUTER, stored)
    if stored["kind"] == "language-model":
        return LanguageModelRouter(run.trained_model(ROUTER_MODEL), stored["categories"], list(stored["pool"]))
    embedder = run.models.model(run.recipe.router.embedder)
    if stored["embedder"] != embedder.revision:
        raise InputError(f"{run.folder / ROUTER} was trained with another embedder. Delete it, and use `cbm run`.")
    weights = (np.array(stored[name]) for name in ("category_weights", "member_weights"))
    return LightRouter(embedder, stored["categories"], list(stored["pool"]), *weights)


def _check_pool(run: Run, name: str, stored: dict[str, Any]) -> None:
    if changed := sorted({member for member, _ in stored["pool"].items() ^ pool_identity(run).items()}):
        raise InputError(
            f"{run.folder / name} was trained for another pool (it differs in {', '.join(changed)}). "
            "Delete it, and finish the run with `cbm run`."
        )


def teacher_of(run: Run, settings: TeacherSettings | None = None, router: Router | None = None) -> System:
    """The run's teacher or, given other settings, another from the same pool and record."""
    teacher, seed = settings or run.recipe.teacher, run.recipe.seed
    pool = {member.name: member for member in pool_of(run)}
    calibrated = teacher.kind.calibrated
    fitted = None if run.recipe.known_answers == "none" else read_calibration(run)  # which refuses another pool
    calibration = fitted if calibrated else None
    candidates = list(pool.values())
    match teacher.selection:
        case "router":
            select = selection.routed(router or read_router(run), candidates, teacher.k)
        case "random":
            select = selection.at_random(candidates, teacher.k, seed)
        case "fixed":
            select = selection.fixed(candidates := [pool[name] for name in teacher.members])
        case _:
            ranking = read_record(run).ranking(calibration)
            candidates = [pool[name] for name in ranking[: teacher.k if teacher.selection == "best" else 1]]
            repeat = teacher.selection == "repeat"
            select = selection.repeated(candidates[0], teacher.k, seed) if repeat else selection.fixed(candidates)
    if teacher.coordinator in pool and teacher.kind.has_coordinator:
        select = selection.seating(select, pool[teacher.coordinator])

    rules = _rules(run, teacher, pool.values(), calibration)
    sure = f" The first answers alone where it is {rules.first_look.sure_at:.0%} sure." if rules.first_look else ""
    sure += f" They join in turn until they are {rules.sure_at:.0%} sure." if rules.sure_at else ""
    outside = rules.outside_coordinator if teacher.kind.has_coordinator else None
    sure += f" {outside.name} coordinates, and has no vote." if outside else ""
    k = len(teacher.members) or teacher.k
    readings = " or ".join(sorted({_READ_BY[member.read] for member in candidates}))
    sizes = [member.model.parameters for member in (*candidates, *filter(None, [outside]))]
    description = (
        f"Topology {Path(teacher.topology).name}, k = {k}, selection {teacher.selection}, from "
        f"{', '.join(member.name for member in candidates)}. Members are read by {readings}.{sure}"
    )
    parameters = sum(filter(None, sizes)) if all(sizes) else None
    return System(
        load_topology(teacher.topology), select, rules, description, parameters, None, lambda: run.models.scheduler
    )


def _rules(run: Run, teacher: TeacherSettings, pool: Iterable[Member], calibration: Calibration | None) -> Rules:
    rules = Rules(
        **teacher.model_dump(include={"threshold", "rounds", "order", "coordinator", "rationales"}),
        prompts=teacher.prompts,
        count_all_votes=bool(run.recipe.dataset.min_agreement),
        open_max_tokens=teacher.open_max_tokens or _usual_open_tokens(run.recipe),
        outside_coordinator=outside_coordinator(run),
        deciders=tuple(member_of(own, run.models.model(own)) for own in run.recipe.pool if own.decides),
        checker=next((member for member in pool if member.read == "entailment"), None),
    )
    if teacher.kind.joint and not calibration:
        check_calibration(run.folder.questions("fit"))
    if not (teacher.kind.calibrated and calibration):
        return rules
    if (sure_at := teacher.sure_at) is not None and run.recipe.dataset.min_agreement:
        note("  dataset.min_agreement needs every member's answer, so teacher.sure_at is not used.")
        sure_at = None
    if teacher.kind.joint:
        record = read_record(run)
        joint = JointCalibration(record.questions, record.readings, calibration.views, teacher.disambiguated_prior)
        return replace(rules, joint=joint, sure_at=sure_at if teacher.kind.topology is topologies.committee else None)
    first_look = None if sure_at is None else FirstLook(read_first_look(run), sure_at)
    return replace(rules, calibration=calibration, first_look=first_look)


def _usual_open_tokens(recipe: Recipe) -> int | None:
    """A limit under the default is meant. The default suits an option, and is too short for a draft."""
    return OPEN_TOKENS if min(own.max_tokens for own in recipe.pool) >= PoolMember(model="any").max_tokens else None


def teacher_inputs(run: Run) -> Inputs:
    """Return all that shapes the teacher's verdicts on reading questions."""
    recipe, teacher = run.recipe, run.recipe.teacher
    members = [*pool_of(run), *filter(None, [outside_coordinator(run)])]
    inputs: Inputs = {"pool": [member.name for member in members]}
    for member in members:
        inputs |= member_inputs(f"pool.{member.name}", member) | {f"pool.{member.name}.writes": member.writes}

    load_topology(teacher.topology)  # which names a missing file
    file, _, function = teacher.topology.rpartition(":")
    inputs["teacher.topology"] = [function, files.hash_file(Path(file)) if file else None]
    inputs |= setting_inputs("teacher", teacher, exclude={"topology", "views", "verdicts", "prompts"})
    unused_prompts = FOR_DECISIONS if teacher.rationales == "quoted" else {*FOR_DECISIONS, "quote"}
    inputs |= setting_inputs("teacher.prompts", teacher.prompts, exclude=unused_prompts)
    if recipe.dataset.min_agreement and (teacher.kind.has_coordinator or teacher.sure_at is not None):
        inputs["dataset.min_agreement"] = "every member is heard"

    if recipe.known_answers != "none":
        inputs |= run.folder.hashes(RECORD, FIT)
    if teacher.selection == "router":
        inputs |= run.folder.hashes(ROUTER)
    return inputs | setting_inputs("", recipe, only={"seed"})


def is_explained(question: Question, recipe: Recipe) -> bool:
    """Whether a training question's verdict is given a rationale. A counterfactual set is, whole, or is not."""
    draw = random.Random(f"{recipe.seed}/explained/{question.counterfactual_set or question.id}").random()
    return draw < recipe.teacher.rationale_share


def load_teacher(folder: str | Path) -> System:
    """The teacher of a run that has got as far as the `fit` stage."""
    return teacher_of(read_run(Path(folder)))
