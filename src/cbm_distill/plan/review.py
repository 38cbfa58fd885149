"""`cbm plan`: all of a recipe's problems and its expected cost, without loading or downloading weights."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import psutil

from cbm_distill.cluster.site import Site
from cbm_distill.errors import require
from cbm_distill.eval.compared_systems import run_names
from cbm_distill.eval.measure import check_names, gather_material
from cbm_distill.generate.replay import replay_prompts
from cbm_distill.models.hardware import SHARE_OF_A_GPU_FOR_WEIGHTS, gpus_for
from cbm_distill.recipe.settings import MemberSettings, Recipe
from cbm_distill.runs import launch
from cbm_distill.runs.engine_settings import check_member, ray_address
from cbm_distill.teacher.catalogue import load_topology

if TYPE_CHECKING:
    from cbm_distill.plan.needs import Needs

T = TypeVar("T")


def _checks(recipe: Recipe, *, in_slurm: bool) -> Iterator[Callable[[], object]]:
    yield lambda: load_topology(recipe.teacher.topology)
    yield lambda: gather_material(recipe)
    yield lambda: replay_prompts(recipe)
    yield lambda: launch.check_launchers(recipe)
    yield lambda: check_names(run_names(recipe), recipe)
    for member in (*recipe.pool, *recipe.compare.systems):
        if not (in_slurm and member.runs_on == "vllm"):  # the job's modules may bring it
            yield partial(check_member, member, recipe)
    if in_slurm or ray_address(recipe):
        yield lambda: require("ray", "ray", "A cluster")
    if any(flags.get(f"load_in_{n}bit") for flags in (recipe.student.training, recipe.dpo.training) for n in (4, 8)):
        yield lambda: require("bitsandbytes", "bitsandbytes", "Quantised training")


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
    from huggingface_hub.constants import HF_HUB_CACHE

    from cbm_distill.plan.facts import free_disk

    wanted = Counter[int]()
    for place, amount, cure in ((Path(HF_HUB_CACHE), needs.downloads(), "HF_HOME"), (out, needs.run_folder(), "--out")):
        device, free = free_disk(place)
        wanted[device] += amount
        if wanted[device] > free >= wanted[device] - amount:
            lack = f"needs {wanted[device] / 1e9:,.0f} GB, and has {free / 1e9:,.0f}"
            yield f"The disk of {place} {lack}. Free some, or move {cure}."
