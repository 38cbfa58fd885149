"""What is known of training flags without importing TRL."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from cbm_distill.errors import InputError

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
FILE_FLAGS = ("deepspeed", "chat_template_path")
NO_EFFECT_ON_WEIGHTS = ("save_steps", "save_strategy", "save_total_limit", "logging_steps", "report_to", "run_name")


def check_sharding(flags: Mapping[str, Any], zero_stage: int | None) -> None:
    if zero_stage == 3 and (flags.get("load_in_4bit") or flags.get("load_in_8bit")):
        raise InputError("ZeRO-3 cannot shard quantised weights. Launch with ddp or zero2, or drop the quantisation.")
