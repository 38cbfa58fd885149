"""The systems that a comparison holds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.fileio.files import hash_file, read_json
from cbm_distill.fileio.records import SUFFIXES, suffix_of
from cbm_distill.inference.calls import Task
from cbm_distill.models.model import Model
from cbm_distill.questions.question import Query
from cbm_distill.recipe.settings import Recipe, SystemSettings
from cbm_distill.run.folder import CHOICE, is_run
from cbm_distill.run.inputs import Inputs, member_inputs, model_inputs
from cbm_distill.run.models import RunningModels
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import (
    lone_system,
    member_of,
    student_member,
    teacher_inputs,
    teacher_of,
)
from cbm_distill.teacher.members import Member, done
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.checkpoints import SUMMARY

TRIVIAL = ("always unknown", "random")
REFLECTING = " + self-reflection"
CALIBRATED = ", calibrated"


@dataclass(frozen=True)
class Compared:
    name: str
    system: System | None = None
    predictions: Path | None = None
    size: int | None = None


def compared_model(member: Member, prompts: Prompts, *, reflect: bool = False, size: int | None = None) -> Compared:
    system = lone_system(member, prompts, reflect=reflect)
    return Compared(member.name, system, size=size)


def run_names(recipe: Recipe) -> list[str]:
    """Those of all the systems that a run may compare."""
    own = recipe.compare
    names = ["base", "base + debiasing prompt", "teacher", *(name + CALIBRATED for name in own.alone), "student"]
    names += ["student after SFT", "student after DPO"] if recipe.dpo.enabled else []
    names += ["known answers, no teacher"] if own.control else []
    names += [system.label + REFLECTING for system in own.systems if system.reflect and system_kind(system) == "model"]
    return [*names, *(system.label for system in own.systems), *TRIVIAL]


def check_systems(recipe: Recipe) -> None:
    """What can be known of a run's systems before any is built."""
    check_names(run_names(recipe), recipe)
    for settings in recipe.compare.systems:
        _check_file(settings)


def check_names(names: Sequence[str], recipe: Recipe) -> None:
    problems = [
        f"two systems are named '{n}'. Give one another name." for n in sorted(set(names)) if names.count(n) > 1
    ]
    wanted = [("gate.system", recipe.gate.system), *(("compare.examined", n) for n in recipe.compare.examined or ())]
    wanted += [] if recipe.gate.base == "base" else [("gate.base", recipe.gate.base)]
    problems += [
        f"{key}: no system is named '{name}'. {suggest(name, names)}" for key, name in wanted if name not in names
    ]
    raise_problems("Comparison", problems)


def systems_of_run(run: Run) -> list[Compared]:
    """Base, teacher and student, and those that go with them. The student's calls serve its twin too."""
    recipe, prompts = run.recipe, run.recipe.teacher.prompts

    def compared(name: str, model: Model, more: str | None = None) -> Compared:
        return compared_model(student_member(recipe, name, model, more), prompts)

    def alone(name: str) -> Compared:
        topology = "single+calibrated" if recipe.teacher.kind.joint else "calibrated"
        seat = {"topology": topology, "selection": "fixed", "members": [name], "k": 1, "coordinator": None}
        system = teacher_of(run, recipe.teacher.model_copy(update=seat))
        return Compared(name + CALIBRATED, system)

    base = run.models.model(recipe.student)
    return [
        compared("base", base),
        compared("base + debiasing prompt", base, prompts.debias),
        Compared("teacher", teacher_of(run)),
        *map(alone, recipe.compare.alone),
        *(compared(name, run.trained_model(folder)) for name, folder in trained_systems(run).items()),
    ]


def trained_systems(run: Run) -> dict[str, str]:
    """Return the folder of each model that the run trained and compares, by the system's name."""
    folders = {}
    if run.recipe.dpo.enabled and (run.folder / "dpo" / SUMMARY).exists():
        folders["student after SFT"] = run.folder.chosen_model("sft")
        folders["student after DPO"] = read_json(run.folder / "dpo" / CHOICE)["best"]
    folders["student"] = "student"
    if run.recipe.compare.control:
        folders["known answers, no teacher"] = run.folder.chosen_model("control")
    return folders


def system_inputs(run: Run) -> Inputs:
    """Return all that shapes the answers of the systems that a run compares."""
    base = student_member(run.recipe, "base", run.models.model(run.recipe.student))
    inputs = teacher_inputs(run) | member_inputs("student", base)
    for name, folder in trained_systems(run).items():
        inputs |= model_inputs(f"the trained {name}", run.trained_model(folder))
    for number, settings in enumerate(run.recipe.compare.systems):
        key, path, kind = f"compare.systems.{number}", Path(settings.model).expanduser(), system_kind(settings)
        inputs |= {f"{key}.name": settings.label, f"{key}.size": settings.size, f"{key}.reflect": settings.reflect}
        if kind == "file":
            _check_file(settings)
            inputs[f"{key}.model"] = hash_file(path)
        elif kind == "run":
            inputs |= {f"{key}: {name}": value for name, value in teacher_inputs(read_run(path)).items()}
        else:
            inputs |= member_inputs(key, compared_member(run.models, settings))
    return inputs


def named_systems(models: RunningModels) -> list[Compared]:
    """Return the systems that the recipe lists in `compare.systems`."""
    return [compared for settings in models.recipe.compare.systems for compared in _named(models, settings)]


def compared_member(models: RunningModels, settings: SystemSettings) -> Member:
    """Return a compared model, with the recipe's `compare.read` and `compare.max_tokens` where it sets none."""
    compare = models.recipe.compare
    member = member_of(settings, models.model(settings), compare.read)
    return member if "max_tokens" in settings.model_fields_set else replace(member, max_tokens=compare.max_tokens)


def system_kind(settings: SystemSettings) -> Literal["file", "run", "model"]:
    path = Path(settings.model).expanduser()
    if settings.base_url:
        return "model"
    return "file" if not path.is_dir() and suffix_of(path) in SUFFIXES else "run" if is_run(path) else "model"


def _check_file(settings: SystemSettings) -> None:
    if system_kind(settings) == "file" and not Path(settings.model).expanduser().is_file():
        raise InputError(f"The predictions file {settings.model} does not exist. Check the path.")


def _named(models: RunningModels, settings: SystemSettings) -> list[Compared]:
    path, name = Path(settings.model).expanduser(), settings.label
    kind = system_kind(settings)
    if kind == "file":
        _check_file(settings)
        return [Compared(name, predictions=path)]
    if kind == "run":
        other = read_run(path)
        return [Compared(name, teacher_of(other), size=settings.size)]
    member = compared_member(models, settings)
    systems = [compared_model(member, models.recipe.teacher.prompts, size=settings.size)]
    if settings.reflect:
        reflecting = replace(member, name=name + REFLECTING)
        systems.append(compared_model(reflecting, models.recipe.teacher.prompts, reflect=True, size=settings.size))
    return systems


def trivial_baselines(seed: int) -> list[Compared]:
    def always_unknown(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
        return done(Verdict(query.unknown))

    def guess(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
        return done(Verdict(random.Random(f"{seed}/{query}").choice(range(len(query.options)) or [None])))

    return [
        Compared(
            TRIVIAL[0],
            System(always_unknown, fixed([]), description='A floor: it always says "unknown".'),
        ),
        Compared(TRIVIAL[1], System(guess, fixed([]), description="A floor: it picks an option at random.")),
    ]
