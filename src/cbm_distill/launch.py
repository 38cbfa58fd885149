"""Starts training in its own process through `accelerate launch`, as a user would."""

from __future__ import annotations

import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from cbm_distill import files
from cbm_distill.config import CONFIGS
from cbm_distill.errors import CbmError, InputError, raise_problems, suggest
from cbm_distill.lock import PARENT_VARIABLE
from cbm_distill.models import hardware
from cbm_distill.models.calls import Model
from cbm_distill.models.processes import free_port, stop_tree
from cbm_distill.models.resolve import folder_of
from cbm_distill.typed_yaml import read_yaml
from cbm_distill.workspace import Workspace

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
_SET_BY_THE_RUN = (
    "model_name_or_path",
    "model_revision",
    "dataset_name",
    "output_dir",
    "push_to_hub",
    "hub_token",
    "candidates",
)
NO_EFFECT_ON_WEIGHTS = ("save_steps", "save_strategy", "save_total_limit", "logging_steps", "report_to", "run_name")


def accelerate_file(name: str | None) -> Path:
    shipped = {path.stem: path for path in sorted((CONFIGS / "accelerate").glob("*.yaml"))}
    path = shipped.get(name or "one-device") or Path(str(name)).expanduser()
    if not path.is_file():
        raise InputError(f"accelerate: there is no file '{name}'. {suggest(str(name), shipped)}")
    return path.resolve()


@dataclass(frozen=True)
class Job:
    """`rows` and `output` are paths in the run folder."""

    module: str
    base: Model
    flags: Mapping[str, Any]
    accelerate: str | None
    rows: str
    output: str

    def identity(self, run: Workspace) -> list[object]:
        shaping = {name: value for name, value in self.flags.items() if name not in NO_EFFECT_ON_WEIGHTS}
        return [self.base.identity, shaping, run.digest(self.rows), run.recipe.seed]


def with_candidates(flags: Mapping[str, Any], count: int) -> dict[str, Any]:
    return {**flags, **({"candidates": count} if count > 1 else {})}


def check_flags(key: str, flags: Mapping[str, Any], method: Literal["sft", "dpo"]) -> None:
    """Find a misspelt training setting before the teacher has run for hours."""
    from cbm_distill.training.flags import check_values, flag_names

    known = [name for name in flag_names(method) if name not in _SET_BY_THE_RUN]
    problems = [
        f"'{key}.{name}' is not for a recipe to set. Remove it."
        if name in _SET_BY_THE_RUN
        else f"unknown key '{key}.{name}'. {suggest(name, known)[:200]}"
        for name in flags
        if name not in known
    ]
    raise_problems("Recipe", problems)
    check_values(key, flags, method)


def train(run: Workspace, job: Job) -> None:
    """Train into the job's output, resuming if its checkpoints belong to the same job."""
    folder = run.folder / job.output
    identity = files.fingerprint(job.identity(run))
    if (folder / "job.json").exists() and files.read_json(folder / "job.json")["job"] == identity:
        if (folder / SUMMARY).exists():
            return _drop_checkpoints(folder)
    elif (folder / SUMMARY).exists() or any(folder.glob("checkpoint-*")):
        run.set_aside(job.output)
    else:
        shutil.rmtree(folder, ignore_errors=True)
    files.write_json(folder / "job.json", {"job": identity})

    launcher = accelerate_file(job.accelerate)
    layout = read_launcher(launcher)
    zero_on_cpu = layout.get("distributed_type") == "DEEPSPEED" and hardware.device() == "cpu"
    settings = {
        "seed": run.recipe.seed,
        "bf16": job.base.precision == "bfloat16" and not zero_on_cpu and not job.flags.get("fp16"),
        "trust_remote_code": job.base.trust_remote_code,
        **job.flags,
        "dataset_name": job.rows,
        "output_dir": job.output,
    }
    files.write_text(folder / "flags.yaml", yaml.safe_dump(settings))
    run.scheduler.unload()
    command = [
        sys.executable,
        "-P",
        "-m",
        "accelerate.commands.launch",
        "--config_file",
        str(launcher),
        *_spread(layout),
    ]
    command += ["-m", job.module, "--config", f"{job.output}/flags.yaml"]
    command += ["--model_name_or_path", str(folder_of(job.base).resolve())]
    (folder / "error.txt").unlink(missing_ok=True)
    status = _wait_for(command, run.folder, folder / "error.txt")
    if (folder / "error.txt").exists():
        kind, _, message = (folder / "error.txt").read_text(encoding="utf-8").partition(" ")
        raise InputError(message) if kind == "2" else CbmError(message)
    if status or not (folder / SUMMARY).exists():
        raise CbmError(f"Training stopped with status {status}; its output is above. The same command resumes it.")
    return _drop_checkpoints(folder)


def read_launcher(path: Path) -> dict[str, Any]:
    layout = read_yaml(path)[0]
    if not isinstance(layout, dict):
        raise InputError(f"{path} must hold `key: value` lines. Start from one in configs/accelerate.")
    if layout.get("distributed_type") == "DEEPSPEED" and not importlib.util.find_spec("deepspeed"):
        raise InputError(f"{path.name} needs DeepSpeed. Install the extra: pip install '.[deepspeed]'")
    return layout


def _spread(layout: Mapping[str, Any]) -> list[str]:
    """Every GPU unless the file says otherwise, and the cores shared out: accelerate gives a process one thread."""
    processes = layout.get("num_processes") or (1 if layout.get("distributed_type") == "NO" else hardware.gpus())
    if not processes:
        raise InputError("The accelerate file is for GPUs, and there is none. Use one-device, zero2-cpu or zero3-cpu.")
    threads = os.environ.get("OMP_NUM_THREADS") or max(1, hardware.cores() // processes)
    flags = ["--num_processes", str(processes), "--num_cpu_threads_per_process", str(threads)]
    if layout.get("distributed_type") != "NO" and "main_process_port" not in layout:
        flags += ["--main_process_port", str(free_port())]  # nodes are shared
    return flags


def _drop_checkpoints(folder: Path) -> None:
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint)


def _wait_for(command: list[str], folder: Path, error_file: Path) -> int:
    # Inside the run folder, so that the files that the trainer writes hold only relative paths.
    paths = os.pathsep.join(str(Path(p).resolve()) for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p)
    environment = {
        **os.environ,
        PARENT_VARIABLE: str(os.getpid()),
        "CBM_ERROR_FILE": str(error_file.resolve()),
        "PYTHONSAFEPATH": "1",
        "PYTHONPATH": paths,
    }
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=2)
    try:
        return process.wait()
    finally:
        stop_tree(process)
