"""From a recipe's settings to what runs its models: each one's engine, and the scheduler."""

import json
import os
from dataclasses import replace
from pathlib import Path

from cbm_distill.errors import InputError, require
from cbm_distill.inference.engines.ray import RayHosts
from cbm_distill.inference.fleet import Fleet
from cbm_distill.models.hardware import bytes_for, gpus_for, require_gpu
from cbm_distill.models.model import Model, Placement, Serving
from cbm_distill.recipe.settings import MemberSettings, Recipe

RAY_VARIABLE = "CBM_RAY_ADDRESS"
"""Set inside a Slurm job, where it stands for `cluster.ray`. Empty means no Ray."""
GPUS_VARIABLE = "CBM_JOB_GPUS"
"""Set inside a Slurm job: how many GPUs it asked for on each node."""
_SIZES_ITSELF = {"--gpu-memory-utilization", "--kv-cache-memory-bytes", "--max-model-len"}


def equipped(model: Model, member: MemberSettings, recipe: Recipe, logs: Path | None = None) -> Model:
    """A pinned model, with all that a member's settings say about running it."""
    body = member.extra_body
    if member.thinking is not None and member.runs_on != "transformers":
        # A server's template is not known here, so it is sent both names that templates have for the switch.
        switches = dict.fromkeys(("enable_thinking", "thinking"), member.thinking)
        body = body | {"chat_template_kwargs": body.get("chat_template_kwargs", {}) | switches}
    serving = Serving(
        other_urls=tuple(member.urls[1:]),
        concurrency=member.concurrency or (128 if member.runs_on == "vllm" else 8),
        extra_body=json.dumps(body, sort_keys=True),
        omit=tuple(sorted(member.omit)),
        **member.model_dump(include={"timeout", "retries", "prompt_price", "reply_price"}),
    )
    # vLLM settles `auto` for its own GPUs.
    precision = member.precision if member.runs_on == "vllm" else model.precision
    gpus = member.gpus
    if member.runs_on == "vllm" and not gpus:
        gpus = gpus_for(bytes_for(model.parameters or 0, precision), recipe.cluster.gpu_memory_gb)
    placement = Placement(
        gpus=gpus,
        command=tuple(recipe.vllm.command),
        arguments=tuple(member.vllm_arguments),
        startup_seconds=recipe.vllm.startup_seconds,
        start_attempts=recipe.vllm.start_attempts,
        logs=str(logs.resolve()) if logs else None,
        **member.model_dump(include={"replicas", "context_length", "memory_share"}),
    )
    if member.runs_on == "vllm" and not placement.flags & _SIZES_ITSELF:
        is_unsized = not member.gpus and member.memory_share == Placement().memory_share
        placement = replace(placement, sleeps=recipe.vllm.sleep, shares_gpu=is_unsized)
    model = replace(
        model, engine=member.runs_on, precision=precision, quantize=member.quantize, thinking=member.thinking
    )
    model = replace(model, serving=serving, placement=placement)
    return model if model.follows_our_turns else replace(model, corrected=())


def spreading(model: Model) -> Model:
    """The student, its base or the router, which has the GPUs to itself while it works."""
    return replace(model, placement=replace(model.placement, spreads=True))


def ray_address(recipe: Recipe) -> str | None:
    return os.environ.get(RAY_VARIABLE, recipe.cluster.ray) or None


def cluster_of(recipe: Recipe) -> Fleet | None:
    if not (address := ray_address(recipe)):
        return None
    return Fleet(RayHosts(address, recipe.cluster.gpu_memory_gb, needs_gpu=bool(_meant_for_gpus(recipe))))


def check_gpu(recipe: Recipe, *, to_pin: bool = False) -> None:
    """A run that was meant for GPUs must not fall back to the CPU, nor take its precision from one.

    The driver of a cluster elsewhere needs none, unless it is `to_pin` the precision.
    """
    if not (meant := _meant_for_gpus(recipe)):
        return
    if GPUS_VARIABLE in os.environ or ray_address(recipe) in (None, "local"):
        require_gpu(*meant)
    elif to_pin:
        require_gpu("`precision: auto` must be settled on a GPU", "give each model a precision")


def _meant_for_gpus(recipe: Recipe) -> tuple[str, str] | None:
    """What says so, and how to unsay it."""
    if (asked := os.environ.get(GPUS_VARIABLE)) is not None:
        return None if asked == "0" else (f"This job asked Slurm for {asked} GPU(s) on each node", "")
    if recipe.cluster.needs_gpu:
        return "The recipe is meant for a GPU", "set cluster.needs_gpu to false"
    members = () if ray_address(recipe) else (*recipe.pool, *recipe.compare.systems)
    if placed := next((own for own in members if own.gpus and own.runs_on == "transformers"), None):
        return f"{placed.label} is given a GPU", "drop its gpus"
    return None


def check_member(member: MemberSettings, recipe: Recipe) -> None:
    """Whether this machine has what the member's engine needs."""
    if member.quantize:
        require("bitsandbytes", "bitsandbytes", "quantize")
    if member.api_key_env and not os.environ.get(member.api_key_env, "").strip():
        raise InputError(f"{member.label} takes its key from {member.api_key_env}, which is not set. Export it.")
    if member.runs_on == "vllm" and ray_address(recipe) in (None, "local"):
        from cbm_distill.inference.engines.vllm import check_command

        check_command(recipe.vllm.command)
