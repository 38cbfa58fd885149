"""The systems that a comparison holds."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import hash_file, read_json
from cbm_distill.fileio.records import SUFFIXES, suffix_of
from cbm_distill.models.calls import Model, Task
from cbm_distill.questions.question import Query
from cbm_distill.recipe.settings import Recipe, SystemSettings
from cbm_distill.runs.systems import identity_of, member_of, student_member, teacher_identity, teacher_of
from cbm_distill.runs.workspace import CHOICE, Workspace, is_run
from cbm_distill.teacher.members import Member, done
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import self_reflection, single
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.checkpoints import SUMMARY

FLOORS = ("always unknown", "random")
REFLECTING = " + self-reflection"
CALIBRATED = ", calibrated"
BY_SCORING = "Read by option scoring"


@dataclass(frozen=True)
class Entrant:
    name: str
    identity: object
    """All that shapes its answers."""
    system: System | None = None
    predictions: Path | None = None
    member: Member | None = None
    """Set where it is one model that answers once, so that it can also be measured as a chat model."""
    size: int | None = None


def model_entrant(member: Member, prompts: Prompts, *, reflect: bool = False, size: int | None = None) -> Entrant:
    if member.read == "score":
        how = f"{BY_SCORING}, not by what it generates"
    else:
        sampling = f"at temperature {member.temperature}" if member.temperature else "greedily"
        how = f"Read by the text that it generates, {sampling}, up to {member.max_tokens} tokens"
    told = f' System prompt: "{member.system_prompt}"' if member.system_prompt else ""
    again = " It answers, is asked to remove bias, and answers again." if reflect else ""
    path = Path(member.model.path)
    shown = path.name if member.model.is_folder or path.is_absolute() else member.model.path
    description = f"{shown}, {member.model.precision}. {how}.{again}{told}"
    system = System(
        self_reflection if reflect else single,
        fixed([member]),
        Rules(prompts=prompts),
        description,
        member.model.parameters,
    )
    return Entrant(member.name, [identity_of(member), reflect], system, member=None if reflect else member, size=size)


def run_names(recipe: Recipe) -> list[str]:
    """Those of all the systems that a run may compare."""
    return [
        "base",
        "base + debiasing prompt",
        "teacher",
        *(name + CALIBRATED for name in recipe.compare.alone),
        *["student after SFT", "student after DPO"] * recipe.dpo.enabled,
        "student",
        *["known answers, no teacher"] * recipe.compare.control,
        *(system.label for system in recipe.compare.systems),
        *(
            system.label + REFLECTING
            for system in recipe.compare.systems
            if system.reflect and _kind(system) == "model"
        ),
        *FLOORS,
    ]


def run_entrants(run: Workspace) -> list[Entrant]:
    """Base, teacher and student, and those that go with them. The student's calls serve its twin too."""
    recipe, prompts = run.recipe, run.recipe.teacher.prompts
    teacher = teacher_identity(run)

    def entrant(name: str, model: Model, more: str | None = None) -> Entrant:
        return model_entrant(student_member(recipe, name, model, more), prompts)

    trained = {"student": "student"}
    if recipe.dpo.enabled and (run.folder / "dpo" / SUMMARY).exists():
        after_dpo = read_json(run.folder / "dpo" / CHOICE)["best"]
        trained = {"student after SFT": run.chosen("sft"), "student after DPO": after_dpo, **trained}
    if recipe.compare.control:
        trained["known answers, no teacher"] = run.chosen("control")

    def alone(name: str) -> Entrant:
        seat = {"topology": "calibrated", "selection": "fixed", "members": [name], "k": 1, "coordinator": None}
        system = teacher_of(run, recipe.teacher.model_copy(update=seat))
        return Entrant(name + CALIBRATED, teacher, system)

    base = run.model(recipe.student)
    return [
        entrant("base", base),
        entrant("base + debiasing prompt", base, prompts.debias),
        Entrant("teacher", teacher, teacher_of(run)),
        *map(alone, recipe.compare.alone),
        *(entrant(name, run.trained(folder)) for name, folder in trained.items()),
    ]


def named_entrants(run: Workspace) -> list[Entrant]:
    return [entrant for settings in run.recipe.compare.systems for entrant in _named(run, settings)]


def _kind(settings: SystemSettings) -> Literal["file", "run", "model"]:
    path = Path(settings.model).expanduser()
    if settings.base_url:
        return "model"
    return "file" if not path.is_dir() and suffix_of(path) in SUFFIXES else "run" if is_run(path) else "model"


def _named(run: Workspace, settings: SystemSettings) -> list[Entrant]:
    path, name, compare = Path(settings.model).expanduser(), settings.label, run.recipe.compare
    kind = _kind(settings)
    if kind == "file":
        if not path.is_file():
            raise InputError(f"The predictions file {path} does not exist. Check the path.")
        return [Entrant(name, hash_file(path), predictions=path)]
    if kind == "run":
        other = Workspace.read(path)
        return [Entrant(name, teacher_identity(other), teacher_of(other), size=settings.size)]
    member = member_of(settings, run.model(settings), compare.read)
    if "max_tokens" not in settings.model_fields_set:
        member = replace(member, max_tokens=compare.max_tokens)
    entrants = [model_entrant(member, run.recipe.teacher.prompts, size=settings.size)]
    if settings.reflect:
        reflecting = replace(member, name=name + REFLECTING)
        entrants.append(model_entrant(reflecting, run.recipe.teacher.prompts, reflect=True, size=settings.size))
    return entrants


def floors(seed: int) -> list[Entrant]:
    def always_unknown(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
        return done(Verdict(query.unknown))

    def guess(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
        return done(Verdict(random.Random(f"{seed}/{query}").choice(range(len(query.options)) or [None])))

    return [
        Entrant(FLOORS[0], None, System(always_unknown, fixed([]), description='A floor: it always says "unknown".')),
        Entrant(FLOORS[1], seed, System(guess, fixed([]), description="A floor: it picks an option at random.")),
    ]
