"""Starts training in its own process through `accelerate launch`, as a user would."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
import yaml

from cbm_distill import files
from cbm_distill.config import CONFIGS
from cbm_distill.errors import CbmError, InputError, raise_problems, suggest
from cbm_distill.lock import PARENT_VARIABLE
from cbm_distill.models import hardware
from cbm_distill.models.resolve import folder_of
from cbm_distill.settings import ModelSettings
from cbm_distill.typed_yaml import read_yaml
from cbm_distill.workspace import Workspace

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
_SET_BY_THE_RUN = ("model_name_or_path", "model_revision", "dataset_name", "output_dir", "push_to_hub", "hub_token")
NO_EFFECT_ON_WEIGHTS = ("save_steps", "save_strategy", "save_total_limit", "logging_steps", "report_to", "run_name")


def accelerate_file(name: str | None) -> Path:
    shipped = {path.stem: path for path in sorted((CONFIGS / "accelerate").glob("*.yaml"))}
    path = shipped.get(name or "one-device") or Path(str(name)).expanduser()
    if not path.is_file():
        raise InputError(f"accelerate: there is no file '{name}'. {suggest(str(name), shipped)}")
    return path.resolve()


def training_identity(run: Workspace, model: ModelSettings, flags: Mapping[str, Any], rows: str) -> list[object]:
    base = run.model(model)
    return [
        base.identity,
        {k: v for k, v in flags.items() if k not in NO_EFFECT_ON_WEIGHTS},
        run.digest(rows),
        run.recipe.seed,
    ]


def check_flags(key: str, flags: Mapping[str, Any]) -> None:
    """Find a misspelt training setting before the teacher has run for hours."""
    from cbm_distill.training import check_values, flag_names

    known = [name for name in flag_names() if name not in _SET_BY_THE_RUN]
    problems = [
        f"'{key}.{name}' is not for a recipe to set. Remove it."
        if name in _SET_BY_THE_RUN
        else f"unknown key '{key}.{name}'. {suggest(name, known)[:200]}"
        for name in flags
        if name not in known
    ]
    raise_problems("Recipe", problems)
    check_values(key, flags)


def train(
    run: Workspace,
    module: str,
    model: ModelSettings,
    flags: Mapping[str, Any],
    accelerate: str | None,
    rows: str,
    output: str,
) -> None:
    """Train into `output`, resuming if its checkpoints belong to the same job."""
    folder = run.folder / output
    job = files.fingerprint(training_identity(run, model, flags, rows))
    if (folder / "job.json").exists() and files.read_json(folder / "job.json")["job"] == job:
        if (folder / SUMMARY).exists():
            return _drop_checkpoints(folder)
    elif (folder / SUMMARY).exists() or any(folder.glob("checkpoint-*")):
        run.set_aside(output)
    else:
        shutil.rmtree(folder, ignore_errors=True)
    files.write_json(folder / "job.json", {"job": job})

    base = run.model(model)
    settings = {
        "seed": run.recipe.seed,
        "bf16": base.precision == "bfloat16",
        "trust_remote_code": model.trust_remote_code,
        **flags,
        "dataset_name": rows,
        "output_dir": output,
    }
    files.write_text(folder / "flags.yaml", yaml.safe_dump(settings))
    run.scheduler.unload()
    launcher = accelerate_file(accelerate)
    command = [
        sys.executable,
        "-P",
        "-m",
        "accelerate.commands.launch",
        "--config_file",
        str(launcher),
        "--num_cpu_threads_per_process",
        _threads(launcher),
    ]
    command += [
        "-m",
        module,
        "--config",
        f"{output}/flags.yaml",
        "--model_name_or_path",
        str(folder_of(base).resolve()),
    ]
    (folder / "error.txt").unlink(missing_ok=True)
    status = _wait_for(command, run.folder, folder / "error.txt")
    if (folder / "error.txt").exists():
        kind, _, message = (folder / "error.txt").read_text(encoding="utf-8").partition(" ")
        raise InputError(message) if kind == "2" else CbmError(message)
    if status or not (folder / SUMMARY).exists():
        raise CbmError(f"Training stopped with status {status}; its output is above. The same command resumes it.")
    return _drop_checkpoints(folder)


def _threads(launcher: Path) -> str:
    """accelerate gives each process one thread unless it is told otherwise."""
    settings = read_yaml(launcher)[0]
    processes = settings.get("num_processes", 1) if isinstance(settings, dict) else 1
    return os.environ.get("OMP_NUM_THREADS") or str(max(1, hardware.cores() // processes))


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
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
    }
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=2)
    try:
        return process.wait()
    finally:
        if process.poll() is None:
            for child in [*psutil.Process(process.pid).children(recursive=True), psutil.Process(process.pid)]:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.wait()
