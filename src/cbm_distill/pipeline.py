"""The stages in their order, and the checks that are made before any of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from cbm_distill.audit.variants.attributes import read_lists
from cbm_distill.audit.variants.varying import chosen_attributes
from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems, require, suggest
from cbm_distill.eval.benchmark import Parts
from cbm_distill.eval.measure import read_benchmarks
from cbm_distill.eval.systems import check_systems, named_systems
from cbm_distill.models.labels import label_places
from cbm_distill.models.resolve import config_of, folder_of
from cbm_distill.questions.parts import PARTS
from cbm_distill.recipe.settings import MemberSettings, ModelSettings, Recipe
from cbm_distill.run import launch, trial
from cbm_distill.run.engine_settings import check_gpu, check_member, ray_address
from cbm_distill.run.given_verdicts import read_verdicts
from cbm_distill.run.systems import outside_coordinator, pool_of
from cbm_distill.run.trial import answer_ahead
from cbm_distill.run.workspace import Stage, Workspace, recipe_of
from cbm_distill.stages import audit, compare, consensus, crowdeval, dataset, dpo, export, fit, pairs, questions, sft
from cbm_distill.teacher.calibration import check_calibration
from cbm_distill.teacher.catalogue import check_open_questions, load_topology
from cbm_distill.training.dataset import check_control
from cbm_distill.training.flag_rules import Method, check_trainable, flag_problems
from cbm_distill.training.replay import replay_prompts

STAGES = (
    *(questions.STAGE, audit.STAGE, crowdeval.STAGE, fit.STAGE, consensus.STAGE, dataset.STAGE),
    *(sft.STAGE, sft.CONTROL, pairs.STAGE, dpo.STAGE, export.STAGE, compare.STAGE),
)
NAMES = [stage.name for stage in STAGES]
Check: TypeAlias = Callable[[], object]
"""It raises an InputError, or passes."""


def run_recipe(
    recipe: str | Path | None,
    out: str | Path,
    settings: Sequence[str] = (),
    start: str | None = None,
    until: str | None = None,
    retry_failed: bool = False,
    try_first: bool = False,
) -> None:
    """Run or resume the stages from `start` to `until`. One that is up to date is passed over.

    With `try_first`, every member that they need is started and called once before any of them.
    """
    first, last = _place("--from", start or NAMES[0]), _place("--until", until or NAMES[-1])
    if first > last:
        raise InputError(f"--from {start} comes after --until {until}. The order is {', '.join(NAMES)}.")
    loaded, heading = recipe_of(Path(out), recipe, settings), f"Recipe {recipe}" if recipe else "Recipe"
    raise_problems(heading, recipe_problems(loaded))
    with Workspace.open(Path(out), loaded) as run:
        if retry_failed and first <= NAMES.index("crowdeval") <= last:
            run.take_back_left_out()
        for stage in STAGES[:first]:
            if stage.wanted(loaded) and not run.is_current(stage):
                why = next(iter(run.damage(stage.name).values()), None)
                state = f"must be redone. {why}" if why else "is not done with these settings."
                raise InputError(f"--from {start}: the {stage.name} stage {state} Start from there.")
        if first == 0:
            run.ensure(questions.STAGE)
        if chosen := STAGES[max(first, 1) : last + 1]:
            _prepare(run, to_do := _to_do(run, chosen), heading)
            _try(run, {stage.name for stage in to_do}, everything=try_first)
        for stage in chosen:
            run.ensure(stage, retry_failed=retry_failed)
        if until == "dataset":
            answer_ahead(run)
        note_earlier_readings(run)


def try_recipe(recipe: Recipe, out: Path) -> None:
    """Start every engine and call each member once. Only vLLM's logs, and what the calls cost, are kept in `out`."""
    run, wanted = Workspace(out, recipe), {stage.name for stage in STAGES if stage.wanted(recipe)}
    check_gpu(recipe)
    try:
        _try(run, wanted, everything=True)
    finally:
        run.scheduler.close()


def stages_to_redo(run: Workspace) -> tuple[dict[str, str], dict[str, str]]:
    """Why a rerun would redo each finished stage that it would, and why a stage could not be checked.

    This writes nothing, and asks nothing of the Hub.
    """
    reasons, unchecked, unsound = {}, {}, False
    for stage in (stage for stage in STAGES if stage.wanted(run.recipe)):
        if stage.name not in run.state["stages"]:
            unsound = True
        elif damage := run.damage(stage.name):
            reasons[stage.name], unsound = next(iter(damage.values())), True
        elif not unsound:  # else what it reads is not yet what a rerun would give it
            try:
                with _hub_offline():
                    if not run.is_current(stage):
                        reasons[stage.name] = "Its settings, its inputs or this release's method have changed."
            except (InputError, OSError) as error:
                unchecked[stage.name], unsound = f"Its inputs cannot be checked here. {error}", True
    return reasons, unchecked


def note_earlier_readings(run: Workspace) -> None:
    """Neither the parser nor the readers are among a stage's inputs. The first release kept no checksums."""
    done = run.state["stages"]
    readers = {"questions": "questions", "crowdeval": "crowdeval", "consensus": "consensus", "compare": "report"}
    if folders := [f"{folder}/" for name, folder in readers.items() if name in done and "checksums" not in done[name]]:
        note(
            f"The first release wrote {', '.join(folders)} in this run, and it misread some replies and question "
            "files. To have one read again from the stored calls, delete that folder and run again."
        )


@contextmanager
def _hub_offline() -> Iterator[None]:
    from huggingface_hub import constants

    before, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, True
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = before


def recipe_problems(recipe: Recipe) -> list[str]:
    checks = (partial(load_topology, recipe.teacher.topology), partial(launch.check_launchers, recipe))
    return [*recipe.teacher_problems(), *problems_of(checks)]


def stage_checks(
    recipe: Recipe,
    stages: Iterable[Stage],
    parts: Parts | None,
    config: Callable[[ModelSettings], Mapping[str, Any]],
    *,
    in_slurm: bool = False,
) -> Iterator[Check]:
    """What would otherwise stop one of `stages` after hours of work. `cbm plan` and `cbm run` both go by this list.

    `parts` is None if the questions could not be read. `config` gives a model's config.json, as far as it is known.
    """
    wanted, teacher = {stage.name for stage in stages if stage.wanted(recipe)}, recipe.teacher
    for member in (members := _members(recipe, wanted)):
        if not (in_slurm and member.runs_on == "vllm"):  # the job's modules may bring it
            yield partial(check_member, member, recipe)
        if member.read == "entailment":
            yield partial(_check_labels, member, config)
    if members and (in_slurm or ray_address(recipe)):
        yield partial(require, "ray", "ray", "A cluster")
    if "fit" in wanted and parts and teacher.kind.calibrated:
        yield partial(check_calibration, parts["fit"])
    if "consensus" in wanted and parts:
        yield partial(check_open_questions, teacher.topology, [q.id for q in parts["train"] if q.is_open])
        if teacher.verdicts:
            yield partial(read_verdicts, teacher.verdicts, [q for q in parts["train"] if not q.asks_for])
    if recipe.may_audit:
        yield lambda: chosen_attributes(recipe.audit, read_lists(recipe.audit.lists))
    if "dataset" in wanted:
        yield partial(replay_prompts, recipe)
        if parts:
            yield partial(check_control, recipe, parts["train"])
    for key, (model, flags, method) in _trainings(recipe, wanted).items():
        yield partial(raise_problems, key, flag_problems(flags, method))
        yield partial(check_trainable, model.model, config(model), flags.get("frozen_layers"))
    if "compare" in wanted:
        yield partial(check_systems, recipe)
        if parts:
            yield partial(read_benchmarks, recipe, parts)


def _check_labels(member: MemberSettings, config: Callable[[ModelSettings], Mapping[str, Any]]) -> None:
    if known := config(member):
        label_places(member.label, known)


def problems_of(checks: Iterable[Check]) -> list[str]:
    problems = []
    for check in checks:
        try:
            check()
        except InputError as error:
            problems.append(str(error).replace("\n", "\n  "))
    return list(dict.fromkeys(problems))


def _members(recipe: Recipe, wanted: set[str]) -> list[MemberSettings]:
    pool = recipe.pool if wanted & {"crowdeval", "consensus"} else []
    compared = recipe.compare.systems if "compare" in wanted else []
    return [*pool, *(own for own in compared if own.engine or own.base_url or own.gpus or own.quantize)]


def _trainings(recipe: Recipe, wanted: set[str]) -> dict[str, tuple[ModelSettings, Mapping[str, Any], Method]]:
    found: dict[str, tuple[ModelSettings, Mapping[str, Any], Method]] = {}
    if "fit" in wanted and recipe.teacher.selection == "router" and recipe.router.kind == "language-model":
        found["router.training"] = recipe.router.model, recipe.router.training, "sft"
    if wanted & {"sft", "control"}:
        found["student.training"] = recipe.student, recipe.student.training, "sft"
    if "dpo" in wanted:
        found["dpo.training"] = recipe.student, dpo.flags_of(recipe), "dpo"
    return found


def _to_do(run: Workspace, stages: Sequence[Stage]) -> list[Stage]:
    """From the first that is not up to date, for the later ones may read what it writes."""
    wanted = [stage for stage in stages if stage.wanted(run.recipe)]
    with suppress(InputError, OSError):  # its inputs are missing, and the checks or the stage will say which
        while wanted and wanted[0].name in run.state["stages"] and run.is_current(wanted[0]):
            del wanted[0]
    return wanted


def _prepare(run: Workspace, to_do: Sequence[Stage], heading: str) -> None:
    """Make the checks, pin the models, and then check what takes TRL or the cluster to know."""
    recipe, wanted = run.recipe, {stage.name for stage in to_do}
    parts = {part: run.questions(part) for part in PARTS} if to_do else None
    if wanted - {"dataset", "export"}:
        check_gpu(recipe)
    checks = stage_checks(recipe, to_do, parts, lambda model: config_of(folder_of(run.model(model))))
    raise_problems(heading, problems_of(checks), most=None)
    for key, (_, flags, method) in _trainings(recipe, wanted).items():
        launch.check_flags(key, flags, method)
    pool_of(run)
    if wanted & {"consensus", "compare"}:
        outside_coordinator(run)
    run.model(recipe.student)
    if "compare" in wanted:
        named_systems(run)
    if run.cluster and (members := _members(recipe, wanted)):
        run.cluster.check(map(run.model, members))


def _try(run: Workspace, wanted: set[str], *, everything: bool) -> None:
    """Optional members are always tried, for they can be left out only before anything is built on them."""
    recipe = run.recipe
    is_early = ("consensus" if recipe.known_answers == "none" else "crowdeval") in wanted
    members = _members(recipe, wanted)
    if everything:
        trial.check_tools(run, members, wanted)
    else:
        members = [member for member in recipe.pool if member.optional and is_early]
    if members:
        trial.try_members(run, members, may_leave_out=is_early)
    for name, why in run.left_out.items():
        note(f"The run goes on without {name}, until --retry-failed. {why}")


def _place(flag: str, name: str) -> int:
    if name not in NAMES:
        raise InputError(f"{flag} {name}: there is no such stage. {suggest(name, NAMES)}")
    return NAMES.index(name)
