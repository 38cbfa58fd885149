"""Starts training in its own process through `accelerate launch`, as a user would."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

import yaml

from cbm_distill.errors import CbmError, InputError, raise_problems, require, suggest
from cbm_distill.fileio import files
from cbm_distill.fileio.lock import PARENT_VARIABLE
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.processes import free_port, stop_tree
from cbm_distill.models import hardware
from cbm_distill.models.corrections import corrections_for
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import folder_of
from cbm_distill.models.templates import template_in
from cbm_distill.recipe.load import CONFIGS
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.workspace import Workspace
from cbm_distill.training.checkpoints import SUMMARY, drop_checkpoints
from cbm_distill.training.flag_rules import FILE_FLAGS, NO_EFFECT_ON_WEIGHTS, check_sharding

NODES_VARIABLE = "CBM_TRAINING_NODES"
"""Set inside the Slurm job that trains."""
_SET_BY_THE_RUN = (
    "model_name_or_path model_revision dataset_name output_dir push_to_hub hub_token candidates resume_from_checkpoint "
    "thinking"
).split()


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

    def own_files(self) -> dict[str, Path]:
        """A chat_template_path that is not on this machine is a Hub id."""
        paths = {name: Path(path).expanduser() for name in FILE_FLAGS if isinstance(path := self.flags.get(name), str)}
        return {name: path for name, path in paths.items() if path.exists() or name != "chat_template_path"}

    def identity(self, run: Workspace) -> list[object]:
        shaping = {name: value for name, value in self.flags.items() if name not in NO_EFFECT_ON_WEIGHTS}
        shaping |= {name: files.hash_file(path) for name, path in self.own_files().items() if path.is_file()}
        shaping |= {name: template_in(path) for name, path in self.own_files().items() if path.is_dir()}
        base, template = self.base, self.own_files().get("chat_template_path")
        if template and template.is_file():
            base = replace(base, corrected=corrections_for(template.read_text(encoding="utf-8", errors="replace")))
        return [base.identity_for("train"), shaping, run.digest(self.rows), run.recipe.seed]


def with_candidates(flags: Mapping[str, Any], count: int) -> dict[str, Any]:
    return {**flags, **({"candidates": count} if count > 1 else {})}


def check_launchers(recipe: Recipe) -> None:
    student, router = recipe.student, recipe.router
    for name, flags in (
        (student.accelerate, student.training | recipe.dpo.training),
        (router.accelerate, router.training),
    ):
        layout = read_launcher(accelerate_file(name))
        check_sharding(flags, (layout.get("deepspeed_config") or {}).get("zero_stage"))


def check_flags(key: str, flags: Mapping[str, Any], method: Literal["sft", "dpo"]) -> None:
    """Find a misspelt training setting before the teacher has run for hours."""
    from cbm_distill.training.flags import check_values, flag_names

    known = [name for name in flag_names(method) if name not in _SET_BY_THE_RUN]
    problems = [f"'{key}.{name}' is not for a recipe to set. Remove it." for name in flags if name in _SET_BY_THE_RUN]
    unknown = [name for name in flags if name not in (*known, *_SET_BY_THE_RUN)]
    problems += [f"unknown key '{key}.{name}'. {suggest(name, known)[:200]}" for name in unknown]
    raise_problems("Recipe", problems)
    check_values(key, flags, method)


def train(run: Workspace, job: Job) -> None:
    """Train into the job's output, resuming if its checkpoints belong to the same job."""
    folder = run.folder / job.output
    identity = files.fingerprint(job.identity(run))
    if (folder / "job.json").exists() and files.read_json(folder / "job.json").get("job") == identity:
        if (folder / SUMMARY).exists():
            drop_checkpoints(folder)
            return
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
        **({} if job.base.thinking is None else {"thinking": job.base.thinking}),
        **{name: value for name, value in job.flags.items() if name not in job.own_files()},
        "dataset_name": job.rows,
        "output_dir": job.output,
    }
    files.write_text(folder / "flags.yaml", yaml.safe_dump(settings))
    run.scheduler.unload()
    command = _launcher(launcher, layout)
    command += ["-m", job.module, "--config", f"{job.output}/flags.yaml"]
    command += ["--model_name_or_path", str(folder_of(job.base).resolve())]
    command += [f"--{name}={path.resolve()}" for name, path in job.own_files().items()]
    files.write_text(errors := folder / ".error", " " * 4096)  # now, in case the fault is a full disk
    status = _wait_for(command, run.folder, errors)
    kind, _, message = errors.read_text(encoding="utf-8").strip().partition(" ")
    errors.unlink()
    if message:
        raise InputError(message) if kind == "2" else CbmError(message)
    if status or not (folder / SUMMARY).exists():
        raise CbmError(f"Training stopped with status {status}; its output is above. The same command resumes it.")


def read_launcher(path: Path) -> dict[str, Any]:
    layout = read_yaml(path)[0]
    if not isinstance(layout, dict):
        raise InputError(f"{path} must hold `key: value` lines. Start from one in configs/accelerate.")
    if layout.get("distributed_type") == "DEEPSPEED":
        require("deepspeed", "deepspeed", path.name)
    return layout


def _launcher(path: Path, layout: Mapping[str, Any]) -> list[str]:
    """Every GPU unless the file says otherwise, and the cores shared out: accelerate gives a process one thread."""
    alone = layout.get("distributed_type") == "NO"
    nodes = 1 if alone else int(os.environ.get(NODES_VARIABLE, "1"))
    if not (each := 1 if alone else layout.get("num_processes") or hardware.gpus()):
        raise InputError(f"{path.name} is for GPUs, and there is none. Use one-device, zero2-cpu or zero3-cpu.")
    threads = os.environ.get("OMP_NUM_THREADS") or max(1, hardware.cores() // each)
    flags = ["--config_file", str(path), f"--num_processes={each * nodes}", f"--num_cpu_threads_per_process={threads}"]
    if not alone and "main_process_port" not in layout:
        flags.append(f"--main_process_port={free_port()}")  # nodes are shared
    if nodes == 1:
        return [sys.executable, "-P", "-m", "accelerate.commands.launch", *flags]
    flags += [f"--num_machines={nodes}", f"--main_process_ip={socket.gethostname()}"]
    # The parent's process id means nothing on another node. There, Slurm ends the step with the job.
    on_a_node = (
        f'unset {PARENT_VARIABLE}; exec "$0" -P -m accelerate.commands.launch --machine_rank "$SLURM_NODEID" "$@"'
    )
    step = ["srun", f"--nodes={nodes}", "--ntasks-per-node=1", "--kill-on-bad-exit=1"]
    step += [f"--cpus-per-task={cpus}"] if (cpus := os.environ.get("SLURM_CPUS_PER_TASK")) else []
    return [*step, "sh", "-c", on_a_node, sys.executable, *flags]


def _wait_for(command: list[str], folder: Path, error_file: Path) -> int:
    # Inside the run folder, so that the files that the trainer writes hold only relative paths.
    paths = os.pathsep.join(str(Path(p).resolve()) for p in os.environ.get("PYTHONPATH", "").split(os.pathsep) if p)
    parent = {PARENT_VARIABLE: str(os.getpid()), "CBM_ERROR_FILE": str(error_file.resolve())}
    environment = {**os.environ, **parent, "PYTHONSAFEPATH": "1", "PYTHONPATH": paths}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=2)
    try:
        return process.wait()
    finally:
        stop_tree(process, grace=10 if command[0] == "srun" else 0)
