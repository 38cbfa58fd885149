"""All of a recipe's problems and its expected cost, without loading or downloading weights."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from huggingface_hub import constants

from cbm_distill.cluster.site import Site
from cbm_distill.models.hardware import SHARE_OF_A_GPU_FOR_WEIGHTS, gpus_for
from cbm_distill.pipeline import STAGES
from cbm_distill.plan import facts
from cbm_distill.plan.needs import Needs
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import MemberSettings, Recipe
from cbm_distill.run.engine_settings import ray_address
from cbm_distill.stages.checks import problems_of, recipe_problems, stage_checks


class Review(NamedTuple):
    needs: Needs
    parts: dict[str, list[Question]]
    """Empty if the questions could not be read."""
    unchecked: list[str]
    problems: list[str]
    gpus: int | None
    """The teacher's, if their number is known."""


def review(recipe: Recipe, out: Path, site: Site | None) -> Review:
    """A run's own checks, and then what it would learn only on the way: servers, memory and disk."""
    parts: dict[str, list[Question]] = {}
    local = {model.model: model for model in recipe.models() if not getattr(model, "base_url", None)}
    served = [(member, url) for member in (*recipe.pool, *recipe.compare.systems) for url in member.urls]
    with ThreadPoolExecutor(8) as pool:
        sizing = {name: pool.submit(facts.size_of, model) for name, model in local.items()}
        asked: list[Future[Any]] = [*sizing.values(), *(pool.submit(facts.check_server, *own) for own in served)]
        unreadable = problems_of(
            [*(future.result for future in asked), lambda: parts.update(recipe.choose_questions())]
        )
    sizes = {name: future.result() for name, future in sizing.items() if not future.exception()}
    configs = {name: size.config for name, size in sizes.items() if size}
    checks = stage_checks(recipe, STAGES, parts, lambda model: configs.get(model.model, {}), for_slurm=bool(site))
    problems = [*recipe_problems(recipe), *unreadable, *problems_of(checks)]

    unchecked = ["the names and types under `training`, which are checked when the run starts"]
    if offline := [name for name, size in sizes.items() if not size]:
        unchecked.append(f"{', '.join(offline)}, which are not downloaded, for the Hub cannot be reached")
    gpus, remote = facts.local_gpus(), not site and ray_address(recipe) not in (None, "local")
    needs = Needs(recipe, sizes, bool(gpus or remote or (site and site.teacher.gpus_per_node)))
    if recipe.cluster.needs_gpu and not needs.on_gpus:
        unchecked.append("the GPU that the recipe needs, for nvidia-smi shows none here, and a run with none stops")
    if remote:
        unchecked.append("the Ray cluster's memory, which is checked when the run starts")
    else:
        problems += _memory_problems(needs, gpus, site)
    count = site.teacher.nodes * site.teacher.gpus_per_node if site else None if remote else len(gpus)
    return Review(needs, parts, unchecked, list(dict.fromkeys([*problems, *_disk_problems(needs, out)])), count)


def _memory_problems(needs: Needs, gpus: list[float], site: Site | None) -> Iterator[str]:
    recipe = needs.recipe
    each = recipe.cluster.gpu_memory_gb * 1e9 if site else min(gpus, default=0)
    counts = {job: getattr(site, job).gpus_per_node if site else len(gpus) for job in ("teacher", "train", "compare")}
    cpu_memory = float("inf") if site else psutil.virtual_memory().total

    members: list[tuple[MemberSettings, int]] = [(member, counts["teacher"]) for member in recipe.pool]
    members += [(system, counts["compare"]) for system in recipe.compare.systems]
    for member, count in members:
        weights, cure = needs.weights(member), "Quantize it, serve it elsewhere, or drop it."
        heavy = f"{member.label} has {weights / 1e9:,.0f} GB of weights"
        if not count and member.runs_on == "vllm":
            yield "`engine: vllm` needs a GPU, and there is none. Plan on a GPU node, or with --site."
        elif not count and weights > cpu_memory:
            yield f"{heavy}, and this machine {cpu_memory / 1e9:,.0f} GB. {cure}"
        elif count and member.runs_on != "server":
            by_setting = member.runs_on == "vllm" or site or ray_address(recipe)  # as the run will place it
            if (
                wanted := member.gpus or gpus_for(weights, recipe.cluster.gpu_memory_gb if by_setting else each / 1e9)
            ) > count:
                yield f"{member.label} needs {wanted:g} GPUs of {each / 1e9:.0f} GB, and a node has {count}. {cure}"
            elif weights > wanted * each * max(member.memory_share, SHARE_OF_A_GPU_FOR_WEIGHTS):
                yield f"{heavy}, too much for {wanted:g} GPU(s). Raise its gpus, or correct cluster.gpu_memory_gb."

    name = recipe.student.accelerate or ""
    shards = counts["train"] * (site.train.nodes if site else 1) if "zero" in name else 1
    room = each * shards if counts["train"] else cpu_memory
    wanted = needs.training("dpo" if recipe.dpo.enabled else "sft")
    if wanted > room and "offload" not in name:
        yield (
            f"Training the student takes {wanted / 1e9:,.0f} GB, and there are {room / 1e9:,.0f}. "
            "Set student.training.use_peft, or spread it with student.accelerate: zero3."
        )


def _disk_problems(needs: Needs, out: Path) -> Iterator[str]:
    wanted = Counter[int]()
    for place, amount, cure in (
        (Path(constants.HF_HUB_CACHE), needs.downloads(), "HF_HOME"),
        (out, needs.run_folder(), "--out"),
    ):
        device, free = facts.free_disk(place)
        wanted[device] += amount
        if wanted[device] > free >= wanted[device] - amount:
            lack = f"needs {wanted[device] / 1e9:,.0f} GB, and has {free / 1e9:,.0f}"
            yield f"The disk of {place} {lack}. Free some, or move {cure}."
