"""From a recipe's settings to what runs its models: each one's engine, and the scheduler."""

import json
import os
from dataclasses import replace

from cbm_distill.errors import InputError, require
from cbm_distill.models.calls import Model, Placement, Serving
from cbm_distill.models.engines.ray import RayExecutor
from cbm_distill.models.hardware import bytes_for, gpus_for
from cbm_distill.recipe.settings import MemberSettings, Recipe

RAY_VARIABLE = "CBM_RAY_ADDRESS"
"""Set inside a Slurm job, where it stands for `cluster.ray`. Empty means no Ray."""


def equipped(model: Model, member: MemberSettings, recipe: Recipe) -> Model:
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
        **member.model_dump(include={"replicas", "context_length", "memory_share"}),
    )
    model = replace(
        model, engine=member.runs_on, precision=precision, quantize=member.quantize, thinking=member.thinking
    )
    model = replace(model, serving=serving, placement=placement)
    return model if model.follows_our_turns else replace(model, corrected=())


def ray_address(recipe: Recipe) -> str | None:
    return os.environ.get(RAY_VARIABLE, recipe.cluster.ray) or None


def cluster_of(recipe: Recipe) -> RayExecutor | None:
    return RayExecutor(address, recipe.cluster.gpu_memory_gb) if (address := ray_address(recipe)) else None


def check_member(member: MemberSettings, recipe: Recipe) -> None:
    """Whether this machine has what the member's engine needs."""
    if member.quantize:
        require("bitsandbytes", "bitsandbytes", "quantize")
    if member.api_key_env and not os.environ.get(member.api_key_env, "").strip():
        raise InputError(f"{member.label} takes its key from {member.api_key_env}, which is not set. Export it.")
    if member.runs_on == "vllm" and ray_address(recipe) in (None, "local"):
        from cbm_distill.models.engines.vllm import check_command

        check_command(recipe.vllm.command)
