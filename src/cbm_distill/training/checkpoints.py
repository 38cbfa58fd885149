"""Which checkpoint a job resumes from."""

from __future__ import annotations

import re
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.training.flags import Job
from cbm_distill.training.limits import NO_EFFECT_ON_WEIGHTS

WHOLE = "whole"
"""Written into a checkpoint last. One without it was cut off."""
_PLACES = ("output_dir", "resume_from_checkpoint", "model_name_or_path", "dataset_name", "disable_tqdm", "use_cpu")


def mark_of(job: Job, revision: str, examples: object) -> str:
    """What a checkpoint must have in common with this job to be resumed by it: a hash, then how it is spread."""
    settings = {name: value for name, value in job.given.items() if name not in (*NO_EFFECT_ON_WEIGHTS, *_PLACES)}
    plugin = job.config.deepspeed_plugin
    spread = f"{job.config.world_size} rank(s)" + (f" with ZeRO-{plugin.zero_stage}" if plugin else "")
    return f"{files.fingerprint([revision, examples, settings])}\n{spread}"


def checkpoint_to_resume(output: Path, named: str | bool | None, mark: str) -> str | None:
    """The last whole one, unless the user has named another."""
    found = [path for path in output.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", path.name)]
    whole = [path for path in found if (path / WHOLE).exists()]
    last = max(whole, key=lambda path: int(path.name.partition("-")[2]), default=None)
    if str(named).lower() not in ("none", "true", "false") and not ((last := Path(str(named))) / WHOLE).exists():
        raise InputError(
            f"--resume_from_checkpoint {named} is not a whole checkpoint. Drop the flag to take the last one."
        )
    if last is None:
        return None
    saved_job, _, saved_spread = (last / WHOLE).read_text(encoding="utf-8").partition("\n")
    this_job, _, spread = mark.partition("\n")
    if saved_spread not in ("", spread):
        why = (
            "ZeRO saves the optimiser's state in one shard for each rank, and cannot divide it anew"
            if "ZeRO" in saved_spread + spread
            else "Each step would take another number of rows"
        )
        raise InputError(
            f"{last} was saved on {saved_spread}, and this job runs on {spread}. {why}. "
            "Launch it as before, or delete the checkpoints to start again."
        )
    if saved_job != this_job:
        raise InputError(f"{last} was trained with other data or settings. Use another --output_dir, or delete it.")
    note(f"Resuming from {last}")
    return str(last)
