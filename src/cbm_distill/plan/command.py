"""`cbm plan`: all of a recipe's problems and its expected cost, without loading or downloading weights."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import psutil
import typer

from cbm_distill import launch
from cbm_distill.cluster.site import Site, read_site
from cbm_distill.config import load_recipe
from cbm_distill.equipment import check_member, ray_address
from cbm_distill.errors import InputError, raise_problems, require
from cbm_distill.eval.entrants import run_names
from cbm_distill.eval.measure import check_names, gather_material
from cbm_distill.generate.replay import replay_prompts
from cbm_distill.models.hardware import SHARE_OF_A_GPU_FOR_WEIGHTS, gpus_for
from cbm_distill.options import RecipeName, Settings
from cbm_distill.settings import MemberSettings, Recipe
from cbm_distill.systems import check_open_questions, load_topology
from cbm_distill.tables import print_table

if TYPE_CHECKING:
    from cbm_distill.plan.needs import Needs

T = TypeVar("T")


def plan_command(
    recipe: RecipeName = "quickstart",
    settings: Settings = None,
    out: Annotated[Path, typer.Option(help="Where the run would go, for its disk.")] = Path(),
    site: Annotated[
        Path | None, typer.Option(help="Judge memory by this Slurm site's nodes, not this machine.")
    ] = None,
) -> None:
    """List all of a recipe's problems, and its expected cost. Loads no weights."""
    from cbm_distill.plan import facts
    from cbm_distill.plan.needs import ASSUMPTIONS, Needs

    loaded, nodes = load_recipe(recipe, settings or ()), read_site(site) if site else None
    problems = loaded.teacher_problems()

    def attempt(check: Callable[..., T], *arguments: object) -> T | None:
        try:
            return check(*arguments)
        except InputError as error:
            problems.append(str(error).replace("\n", "\n  "))
            return None

    for check in _checks(loaded, in_slurm=bool(nodes)):
        attempt(check)
    local = {model.model: model for model in loaded.models() if not getattr(model, "base_url", None)}
    served = [(member, url) for member in (*loaded.pool, *loaded.compare.systems) for url in member.urls]
    with ThreadPoolExecutor(8) as pool:
        sizing = {name: pool.submit(facts.size_of, model) for name, model in local.items()}
        for asked in [pool.submit(facts.check_server, member, url) for member, url in served]:
            attempt(asked.result)
        sizes = {name: attempt(future.result) for name, future in sizing.items()}
    parts = attempt(loaded.choose_questions)
    if parts:
        attempt(check_open_questions, loaded.teacher, [q.id for q in parts["train"] if not q.options])

    unchecked = ["the names under `training`, which are checked when the run starts"]
    if offline := [name for name, future in sizing.items() if not future.exception() and not sizes[name]]:
        unchecked.append(f"{', '.join(offline)}, which are not downloaded, for the Hub cannot be reached")
    gpus, remote = facts.local_gpus(), not nodes and ray_address(loaded) not in (None, "local")
    needs = Needs(loaded, sizes, bool(gpus or remote or (nodes and nodes.teacher.gpus_per_node)))
    if remote:
        unchecked.append("the Ray cluster's memory, which is checked when the run starts")
    else:
        problems += _memory_problems(needs, gpus, nodes)
    problems += _disk_problems(needs, out)

    if parts and loaded.pool:
        print_table(needs.table(parts))
        print(
            f"Disk: {needs.downloads() / 1e9:,.1f} GB to download, and up to {needs.run_folder() / 1e9:,.1f} GB for "
            "the run."
        )
        print(ASSUMPTIONS)
    print(f"Not checked: {'; '.join(unchecked)}.")
    raise_problems(f"Recipe {recipe}", list(dict.fromkeys(problems)), most=None)
    print("No problem found.")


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
