"""Gives training the cores that `accelerate launch` withholds."""

import os
from pathlib import Path

import psutil
import torch

from cbm_distill.models import hardware


def use_the_cores() -> None:
    """Each rank takes its share of this machine's."""
    if os.environ.get("OMP_NUM_THREADS") == "1" and "MKL_NUM_THREADS" not in os.environ and _is_accelerates_choice():
        torch.set_num_threads(max(1, hardware.cores() // int(os.environ.get("LOCAL_WORLD_SIZE", "1"))))


def _is_accelerates_choice() -> bool:
    """accelerate sets OMP_NUM_THREADS to 1 whether or not it was asked to, so only its own process can tell."""
    try:
        launcher = psutil.Process(os.getppid())
        words, environment = launcher.cmdline(), launcher.environ()
    except psutil.Error:
        return False
    names = ("accelerate", "accelerate-launch", "accelerate.commands.launch", "accelerate.commands.accelerate_cli")
    asked = any(word.replace("-", "_").startswith("__num_cpu_threads_per_process") for word in words)
    return any(Path(word).name in names for word in words) and not asked and "OMP_NUM_THREADS" not in environment
