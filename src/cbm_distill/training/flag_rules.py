"""Which training flags cannot be obeyed. This needs neither TRL nor torch, so `cbm plan` can ask too."""

import importlib.util
import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias

from cbm_distill.errors import InputError

Method: TypeAlias = Literal["sft", "dpo"]
FILE_FLAGS = ("deepspeed", "chat_template_path")
NO_EFFECT_ON_WEIGHTS = ("save_steps", "save_strategy", "save_total_limit", "logging_steps", "report_to", "run_name")
_PUSHED_ONCE = "Only the finished model is pushed."
_REFUSED: dict[str, tuple[tuple[object, ...], str]] = {
    "hub_token": ((), "It would be saved in every checkpoint. Set HF_TOKEN instead."),
    "hub_strategy": (("end",), _PUSHED_ONCE),
    "hub_always_push": ((False,), _PUSHED_ONCE),
    "dataset_streaming": ((False,), "All examples are read first, so that a job can resume."),
    "truncation_mode": (("keep_start",), "No example is cut: one over max_length is counted and left out."),
    "model_init_kwargs": ((), "Use dtype, attn_implementation, model_revision or trust_remote_code."),
    "ignore_bias_buffers": ((False,), "It is a debugging aid of TRL's own scripts."),
    "do_train": ((True,), "To score a model, use `cbm predict`."),
    "do_predict": ((False,), "To score a model, use `cbm predict`."),
}
"""Each with the only values that are obeyed, besides none, and why."""
_REFUSED_IN_DPO = {
    "padding_free": ((False,), "TRL's DPOTrainer does not do it."),
    "dataset_num_proc": ((1,), "Pairs are tokenised in one process."),
    "soft_labels": ((False,), "It is for SFT."),
    "consistency_weight": ((0,), "It is for SFT."),
}


def flag_problems(flags: Mapping[str, Any], method: Method) -> list[str]:
    problems = [
        f"{name} cannot be obeyed. {why} Drop it."
        for name, (obeyed, why) in {**_REFUSED, **(_REFUSED_IN_DPO if method == "dpo" else {})}.items()
        if flags.get(name) not in (None, *obeyed)
    ]
    problems += [
        f"{name} is {size!r}. Give a whole number of 1 or more."
        for name in ("global_batch_size", *TRL_DEFAULTS)
        if (size := flags.get(name)) is not None and (type(size) is not int or size < 1)
    ]
    problems += [
        f"{name} is {value!r}. Give a number of 0 or more."
        for name in ("consistency_weight", "adapter_scale")
        if isinstance(value := flags.get(name), int | float) and not 0 <= value < math.inf
    ]
    if flags.get("global_batch_size") and flags.get("auto_find_batch_size"):
        problems.append("auto_find_batch_size would shrink global_batch_size. Set per_device_train_batch_size instead.")
    if _is_quantised(flags) and not flags.get("use_peft"):
        problems.append("quantised weights cannot be trained themselves. Set use_peft too.")
    if _is_quantised(flags) and not importlib.util.find_spec("bitsandbytes"):
        problems.append("quantised training needs bitsandbytes. Install the extra: pip install '.[bitsandbytes]'")
    if isinstance(path := flags.get("deepspeed"), str) and not Path(path).expanduser().is_file():
        problems.append(f"deepspeed is {path}, which is not a file. Check the path.")
    if isinstance(path := flags.get("chat_template_path"), str) and not _can_hold_template(path):
        problems.append(f"chat_template_path is {path}, which is not a file, a folder or a Hub id. Check the path.")
    return problems


def check_sharding(flags: Mapping[str, Any], zero_stage: int | None) -> None:
    if zero_stage == 3 and _is_quantised(flags):
        raise InputError("ZeRO-3 cannot shard quantised weights. Launch with ddp or zero2, or drop the quantisation.")


def check_trainable(name: str, config: Mapping[str, Any], frozen: object) -> None:
    """`config` is the content of the model's config.json, as far as that is known."""
    if config.get("is_encoder_decoder"):
        raise InputError(f"{name} is an encoder-decoder, and cannot be trained. Name a decoder (a causal model).")
    layers = config.get("text_config", config).get("num_hidden_layers")
    if isinstance(frozen, int) and isinstance(layers, int) and not 0 <= frozen < layers:
        raise InputError(f"frozen_layers is {frozen}, and {name} has {layers} layers. Use 0 to {layers - 1}.")


def _can_hold_template(name: str) -> bool:
    path = Path(name).expanduser()
    meant_as_path = path.suffix in (".jinja", ".jinja2", ".j2", ".txt") or path.parent.exists()
    return path.exists() or bool(re.fullmatch(r"\w[\w.-]*/[\w.-]+", name) and not meant_as_path)


def _is_quantised(flags: Mapping[str, Any]) -> bool:
    return bool(flags.get("load_in_4bit") or flags.get("load_in_8bit"))


USUAL_BATCH = 8
"""TRL's batch on one device."""
TRL_DEFAULTS = {"per_device_train_batch_size": USUAL_BATCH, "gradient_accumulation_steps": 1}


class Batch(NamedTuple):
    per_device: int
    passes: int
    wanted: int | None
    """Examples a step over all devices. None where TRL's flags decide, and it grows with the devices."""


def batch_of(flags: Mapping[str, Any], devices: int) -> Batch:
    """A flag that the user did not set is None."""
    wanted, most, fewest = (flags.get(name) for name in ("global_batch_size", *TRL_DEFAULTS))
    if not wanted and (most or fewest or _was_begun_with_trls_batch(flags.get("output_dir"), devices)):
        return Batch(most or USUAL_BATCH, fewest or 1, None)
    wanted = wanted or USUAL_BATCH
    # The nearest share, and on a tie the smaller, which takes more steps and not fewer.
    share = max(1, (wanted + (devices - 1) // 2) // devices)
    limit = max(1, min(most or USUAL_BATCH, share // (fewest or 1)))
    per_device = max(size for size in range(1, limit + 1) if share % size == 0)
    return Batch(per_device, share // per_device, wanted)


def _was_begun_with_trls_batch(output: str | None, devices: int) -> bool:
    """The first release gave every device TRL's batch, and a job must end with the batch that it began with."""
    return devices > 1 and output is not None and USUAL_BATCH in map(batch_in, Path(output).glob("checkpoint-*"))


def batch_in(checkpoint: Path) -> int | None:
    """Each device's. None for a damaged checkpoint, which resuming reports."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        return int(json.loads((checkpoint / "trainer_state.json").read_bytes())["train_batch_size"])
    return None


def describe(batch: Batch, devices: int, steps: int) -> str:
    total = batch.per_device * batch.passes * devices
    text = (
        f"Training for {steps} step(s) with a global batch of {total}: "
        f"{devices} device(s) x {batch.per_device} example(s) x {batch.passes} accumulation step(s)."
    )
    if batch.wanted is None and devices > 1:
        return f"{text} More devices take fewer steps. To hold the batch fixed, set global_batch_size."
    if batch.wanted not in (None, total):
        return (
            f"{text} That is as near as this launch comes to the global batch of {batch.wanted}, so the number of "
            f"steps differs too. For the same steps, use a number of devices that divides {batch.wanted}."
        )
    return text
