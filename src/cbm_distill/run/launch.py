"""Starts training in its own process through `accelerate launch`, as a user would."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import yaml

from cbm_distill.errors import CbmError, InputError, raise_problems, require, suggest
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.processes import free_port, stop_tree
from cbm_distill.models import hardware
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import model_folder
from cbm_distill.models.turns import read_chat_template
from cbm_distill.recipe.load import CONFIGS
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import PROGRESS
from cbm_distill.run.inputs import Inputs, as_stored, changed_inputs, model_inputs, setting_inputs
from cbm_distill.run.state import Run
from cbm_distill.training.checkpoints import SUMMARY, drop_checkpoints
from cbm_distill.training.flag_rules import FILE_FLAGS, NO_EFFECT_ON_WEIGHTS, check_sharding

JOB = "job.json"
"""In a job's output folder: the inputs that its checkpoints and its model were trained from."""
_SET_BY_THE_RUN = (
    "model_name_or_path model_revision dataset_name output_dir push_to_hub hub_token candidates resume_from_checkpoint "
    "thinking"
).split()


@dataclass(frozen=True)
class TrainingJob:
    """One training of a run. `examples` and `output` are paths in the run folder."""

    script: Literal["sft", "dpo", "router"]
    base: Model
    flags: Mapping[str, Any]
    accelerate: str | None
    examples: str
    output: str

    def flag_files(self) -> dict[str, Path]:
        """Return the path given to each training flag that names a file or folder, by the flag's name.

        A `chat_template_path` that is not on this machine is taken for a Hub id, and is left out.
        """
        named = {name: self.flags.get(name) for name in FILE_FLAGS}
        paths = {name: Path(value).expanduser() for name, value in named.items() if isinstance(value, str)}
        return {name: path for name, path in paths.items() if path.exists() or name != "chat_template_path"}

    def shaping_flags(self) -> dict[str, Any]:
        """Return the training flags that affect the weights, for telling whether the job has changed.

        A file's path is replaced by its content hash, and a folder's by the text of the chat template in it.
        """
        flags = {name: value for name, value in self.flags.items() if name not in NO_EFFECT_ON_WEIGHTS}
        for name, path in self.flag_files().items():
            if path.is_file():
                flags[name] = files.hash_file(path)
            elif path.is_dir():
                flags[name] = read_chat_template(path)
        return flags

    def inputs(self, run: Run) -> Inputs:
        """Return all that shapes the trained weights, under the recipe's names for it.

        That is the base model, the flags, the hash of the examples and the seed. A change in any means training anew.
        """
        section = "student" if self.script == "sft" else self.script
        return {
            **model_inputs(section, self.base),
            **{f"{section}.training.{name}": value for name, value in self.shaping_flags().items()},
            **run.folder.hashes(self.examples),
            **setting_inputs("", run.recipe, only={"seed"}),
        }


def with_candidates(flags: Mapping[str, Any], count: int) -> dict[str, Any]:
    """Return a copy of the training flags, with `candidates` set to `count` if that is over 1.

    Candidates are the checkpoints that are kept so that the best can be chosen after training.
    """
    return {**flags, "candidates": count} if count > 1 else dict(flags)


def accelerate_file(name: str | None) -> Path:
    """Return the path of a shipped accelerate file, or of the user's own. None stands for `one-device`."""
    shipped = {path.stem: path for path in sorted((CONFIGS / "accelerate").glob("*.yaml"))}
    path = shipped.get(name or "one-device") or Path(str(name)).expanduser()
    if not path.is_file():
        raise InputError(f"accelerate: there is no file '{name}'. {suggest(str(name), shipped)}")
    return path.resolve()


def read_accelerate_config(name: str | None) -> dict[str, Any]:
    """Return the settings in an accelerate file, given by a shipped name or a path, or None for `one-device`.

    Raise an InputError if it holds no mapping, or asks for DeepSpeed and that is not installed.
    """
    path = accelerate_file(name)
    config, _ = read_yaml(path)
    if not isinstance(config, dict):
        raise InputError(f"{path} must hold `key: value` lines. Start from one in configs/accelerate.")
    if config.get("distributed_type") == "DEEPSPEED":
        require("deepspeed", extra="deepspeed", who=path.name)
    return config


def check_launchers(recipe: Recipe) -> None:
    """Raise an InputError if the student's or the router's training flags cannot go with its accelerate file."""
    student_flags = recipe.student.training | recipe.dpo.training
    for name, flags in ((recipe.student.accelerate, student_flags), (recipe.router.accelerate, recipe.router.training)):
        deepspeed = read_accelerate_config(name).get("deepspeed_config") or {}
        check_sharding(flags, deepspeed.get("zero_stage"))


def check_flags(key: str, flags: Mapping[str, Any], method: Literal["sft", "dpo"]) -> None:
    """Raise an InputError for a wrong training flag under the recipe's `key`, before the teacher runs for hours.

    A flag is wrong if the trainer does not know it, if the run sets it itself, or if its value is bad.
    """
    from cbm_distill.training.flags import check_values, flag_names

    allowed = [name for name in flag_names(method) if name not in _SET_BY_THE_RUN]
    problems = []
    for name in flags:
        if name in _SET_BY_THE_RUN:
            problems.append(f"'{key}.{name}' is not for a recipe to set. Remove it.")
        elif name not in allowed:
            problems.append(f"unknown key '{key}.{name}'. {suggest(name, allowed)[:200]}")
    raise_problems("Recipe", problems)
    check_values(key, flags, method)


def train(run: Run, job: TrainingJob) -> None:
    """Train into the job's output folder in a subprocess, resuming if its checkpoints belong to the same job.

    If this job has already finished there, only its leftover checkpoints are deleted. Otherwise the loaded models are
    unloaded first. An error that the trainer writes to `.error`, as "STATUS MESSAGE", is raised again here.
    """
    output = run.folder / job.output
    _claim_output(run, job)
    if (output / SUMMARY).exists():
        drop_checkpoints(output)
        return
    files.write_text(output / "flags.yaml", yaml.safe_dump(_script_flags(run, job)))
    error_file = output / ".error"
    files.write_text(error_file, " " * 4096)  # takes its space now, in case the fault is a full disk
    command = _training_command(run, job, error_file)
    run.models.scheduler.unload()
    status = _wait_for(command, run.folder.path)

    error_status, _, message = error_file.read_text(encoding="utf-8").strip().partition(" ")
    error_file.unlink()
    if message:
        raise InputError(message) if int(error_status) == InputError.exit_status else CbmError(message)
    if status or not (output / SUMMARY).exists():
        raise CbmError(f"Training stopped with status {status}; its output is above. The same command resumes it.")


def _claim_output(run: Run, job: TrainingJob) -> None:
    """Make the output folder this job's, by writing its inputs in `job.json`. Do nothing if they are there already.

    Another job's model or checkpoints are first moved to `replaced/`. A folder that has neither is deleted.
    """
    output, inputs = run.folder / job.output, job.inputs(run)
    if (output / JOB).exists() and not changed_inputs(files.read_json(output / JOB).get("inputs", {}), inputs):
        return
    if (output / SUMMARY).exists() or any(output.glob("checkpoint-*")):
        run.folder.set_aside(job.output)
    else:
        shutil.rmtree(output, ignore_errors=True)
    files.write_json(output / JOB, {"inputs": as_stored(inputs)})


def _script_flags(run: Run, job: TrainingJob) -> dict[str, Any]:
    """Return the training script's flags for `flags.yaml`: the run's defaults, the job's own, and its data and output.

    Flags that name files go on the command line instead, so that the run folder can move. `bf16` defaults to on for a
    bfloat16 base, unless `fp16` is set or DeepSpeed runs on a CPU.
    """
    uses_deepspeed = read_accelerate_config(job.accelerate).get("distributed_type") == "DEEPSPEED"
    zero_on_cpu = uses_deepspeed and hardware.device() == "cpu"
    flags: dict[str, Any] = {
        "seed": run.recipe.seed,
        "bf16": job.base.precision == "bfloat16" and not zero_on_cpu and not job.flags.get("fp16"),
        "trust_remote_code": job.base.trust_remote_code,
    }
    if job.base.thinking is not None:
        flags["thinking"] = job.base.thinking
    flags |= {name: value for name, value in job.flags.items() if name not in job.flag_files()}
    return flags | {"dataset_name": job.examples, "output_dir": job.output}


def _training_command(run: Run, job: TrainingJob, error_file: Path) -> list[str]:
    """Return the whole command line that trains a job, to be run inside the run folder."""
    nodes = run.models.allocation.training_nodes if run.models.allocation else 1
    command = _accelerate_command(job.accelerate, nodes)
    command += ["-m", "cbm_distill.run.trainer_process", job.script]
    command += [f"--error-file={error_file.resolve()}", f"--progress-file={(run.folder / PROGRESS).resolve()}"]
    if command[0] != "srun":  # a process id means nothing on another node, where Slurm ends the step with the job
        command.append(f"--parent-pid={os.getpid()}")
    command += ["--config", f"{job.output}/flags.yaml", "--model_name_or_path", str(model_folder(job.base).resolve())]
    return command + [f"--{name}={path.resolve()}" for name, path in job.flag_files().items()]


def _accelerate_command(name: str | None, nodes: int) -> list[str]:
    """Return `accelerate launch` with its flags, under `srun` for several nodes.

    It takes every GPU unless the file says otherwise, and shares out the cores: accelerate gives a process one thread.
    """
    path, config = accelerate_file(name), read_accelerate_config(name)
    if config.get("distributed_type") == "NO":
        nodes, per_node, port = 1, 1, []
    else:
        per_node = config.get("num_processes") or hardware.gpus()
        port = [] if "main_process_port" in config else [f"--main_process_port={free_port()}"]  # nodes are shared
    if not per_node:
        raise InputError(f"{path.name} is for GPUs, and there is none. Use one-device, zero2-cpu or zero3-cpu.")
    threads = os.environ.get("OMP_NUM_THREADS") or max(1, hardware.cores() // per_node)
    flags = ["--config_file", str(path), f"--num_processes={per_node * nodes}"]
    flags += [f"--num_cpu_threads_per_process={threads}", *port]
    if nodes == 1:
        return [sys.executable, "-P", "-m", "accelerate.commands.launch", *flags]

    flags += [f"--num_machines={nodes}", f"--main_process_ip={socket.gethostname()}"]
    srun = ["srun", f"--nodes={nodes}", "--ntasks-per-node=1", "--kill-on-bad-exit=1"]
    if cpus := os.environ.get("SLURM_CPUS_PER_TASK"):
        srun.append(f"--cpus-per-task={cpus}")
    on_each_node = 'exec "$0" -P -m accelerate.commands.launch --machine_rank "$SLURM_NODEID" "$@"'
    return [*srun, "sh", "-c", on_each_node, sys.executable, *flags]


def _wait_for(command: list[str], folder: Path) -> int:
    """Run a command inside `folder`, so that the trainer writes only relative paths, and return its exit status.

    Its output goes to standard error, and `PYTHONPATH` is made absolute for it. It and its children are stopped if the
    wait is interrupted, with ten seconds' grace for `srun`.
    """
    import_paths = [str(Path(path).resolve()) for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path]
    environment = {**os.environ, "PYTHONSAFEPATH": "1", "PYTHONPATH": os.pathsep.join(import_paths)}
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=2)
    try:
        return process.wait()
    finally:
        stop_tree(process, grace=10 if command[0] == "srun" else 0)
