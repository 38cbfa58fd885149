"""What shows that training has finished, and which checkpoint a job resumes from."""

import re
import shutil
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
WHOLE = "whole"
"""Written into a checkpoint last. One without it was cut off."""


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
    if str(named).lower() == "false":
        raise InputError(f"--resume_from_checkpoint is false, and there is {last}. Delete it, or drop the flag.")
    saved_job, _, saved_spread = (last / WHOLE).read_text(encoding="utf-8").partition("\n")
    this_job, _, spread = mark.partition("\n")
    if saved_spread not in ("", spread):
        sharded = "ZeRO saves the optimiser's state in one shard for each rank, and cannot divide it anew"
        why = sharded if "ZeRO" in saved_spread + spread else "Each step would take another number of examples"
        cure = "Launch it as before, or delete the checkpoints to start again."
        raise InputError(f"{last} was saved on {saved_spread}, and this job runs on {spread}. {why}. {cure}")
    if saved_job != this_job:
        raise InputError(f"{last} was trained with other data or settings. Use another --output_dir, or delete it.")
    note(f"Resuming from {last}")
    return str(last)


def drop_checkpoints(folder: Path) -> None:
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint, ignore_errors=True)  # several ranks may be at it
