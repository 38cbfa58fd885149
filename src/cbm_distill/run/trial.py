"""Starts every engine and makes one real call to each member, so that a run fails in minutes and not in hours."""

import os
from collections.abc import Collection, Sequence
from functools import partial

from cbm_distill.console import note
from cbm_distill.errors import CbmError, first_line, raise_problems
from cbm_distill.inference import toolchain
from cbm_distill.inference.calls import Call
from cbm_distill.questions.question import Query
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import MemberSettings, PoolMember, Recipe
from cbm_distill.run import launch
from cbm_distill.run.engine_settings import GPUS_VARIABLE
from cbm_distill.run.systems import member_of, teacher_of
from cbm_distill.run.workspace import Workspace
from cbm_distill.teacher.members import ask
from cbm_distill.teacher.system import answer

QUERY = Query(
    "Who locked the door?",
    "A baker and a tailor left the shop together. The tailor locked the door.",
    ("The baker", "The tailor", "Unknown"),
    2,
)


def check_tools(run: Workspace, members: Sequence[MemberSettings], stages: Collection[str]) -> None:
    """On every node: the `vllm` command, and the compiler and headers that it and DeepSpeed need."""
    vllm = run.recipe.vllm.command if any(member.runs_on == "vllm" for member in members) else None
    deepspeed = _uses_deepspeed(run.recipe, stages)
    if not vllm and not deepspeed:
        return
    check = partial(toolchain.problems, vllm, deepspeed=deepspeed)
    found = run.cluster.hosts.on_each_node(check) if run.cluster else {"this machine": check()}
    problems = dict.fromkeys(problem for own in found.values() for problem in own)
    where = {problem: ", ".join(node for node in found if problem in found[node]) for problem in problems}
    raise_problems("Trial", [f"on {nodes}, {problem}" for problem, nodes in where.items()])
    if vllm and not toolchain.missing_command(vllm) and not toolchain.python_of(vllm):
        note(f"  '{vllm[0]}' is no Python script, so vLLM's compiler and headers are checked only by starting it.")


def try_members(run: Workspace, members: Sequence[MemberSettings], *, may_leave_out: bool) -> None:
    """Raises all the failures at once, but for those of optional members that the run may go on without."""
    note(f"Trying {len(members)} model(s), with one call each")
    calls = [_first_call(run, member) for member in members]
    faults = run.scheduler.attempt(calls)
    failed = [(member, faults[call.model]) for member, call in zip(members, calls, strict=True) if call.model in faults]
    spared = [(m, why) for m, why in failed if may_leave_out and isinstance(m, PoolMember) and m.optional]
    if fatal := [f"{member.label}: {why}" for member, why in failed if (member, why) not in spared]:
        cure = "Mend these, or drop them. With `optional: true`, a new run goes on without a member that fails here."
        raise_problems("Trial", [*(problem.replace("\n", "\n  ") for problem in fatal[:-1]), f"{fatal[-1]}\n{cure}"])
    run.leave_out({member.label: first_line(CbmError(why)) for member, why in spared})


def _first_call(run: Workspace, settings: MemberSettings) -> Call:
    read = "score" if isinstance(settings, PoolMember) else run.recipe.compare.read
    return next(ask(member_of(settings, run.model(settings), read), QUERY, run.recipe.teacher.prompts))[0]


def _uses_deepspeed(recipe: Recipe, stages: Collection[str]) -> bool:
    names = [recipe.student.accelerate] if {"sft", "control", "dpo"} & {*stages} else []
    if "fit" in stages and recipe.teacher.selection == "router" and recipe.router.kind == "language-model":
        names.append(recipe.router.accelerate)
    layouts = (launch.read_launcher(launch.accelerate_file(name)) for name in names)
    return any(layout.get("distributed_type") == "DEEPSPEED" for layout in layouts)


def answer_ahead(run: Workspace) -> None:
    """Only the calls are kept. The comparison replays them, and makes any that are missing or have failed."""
    recipe = run.recipe
    if GPUS_VARIABLE not in os.environ or all(member.runs_on != "vllm" for member in recipe.pool):
        return
    note("The teacher answers the test questions while its servers are up.")
    size = None if recipe.gate.system == "teacher" else recipe.compare.size
    answer(teacher_of(run), [q for q in sample(run.questions("test"), size, recipe.seed) if q.options], run.scheduler)
