"""What shows that training has finished, and which checkpoint a job resumes from."""

import re
import shutil
from pathlib import Path

from typing_extensions import TypedDict

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.damage import damage_in

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
WHOLE = "whole"
"""Written into a checkpoint last. One without it was cut off."""
CHECKSUMS = "checksums"
"""Of a checkpoint's other files. The first release wrote none."""
_WEIGHTS = ("*.safetensors", "*model*.bin", "global_step*", "pytorch_model_fsdp*")


def mark_whole(checkpoint: Path, mark: str) -> None:
    sums = {name: files.checksum(checkpoint / name) for name in _files_in(checkpoint)}
    files.write_json(checkpoint / CHECKSUMS, {"files": sums, "mark": mark})
    files.write_text(checkpoint / WHOLE, mark)


def _files_in(checkpoint: Path) -> list[str]:
    found = (path for path in checkpoint.rglob("*") if path.is_file() and not path.name.startswith("."))
    return sorted(path.relative_to(checkpoint).as_posix() for path in found if path.name not in (WHOLE, CHECKSUMS))


class _Checksums(TypedDict):
    files: dict[str, str]
    mark: str


def _damage(checkpoint: Path) -> str | None:
    mark = (checkpoint / WHOLE).read_text(encoding="utf-8", errors="replace")
    if (checkpoint / CHECKSUMS).exists():
        try:
            stored = files.read_json(checkpoint / CHECKSUMS, _Checksums, cure="")
        except InputError as error:
            return str(error)
        sums, sound = stored["files"], mark == stored["mark"]
    else:
        sums, sound = dict.fromkeys(_expected_in(checkpoint)), bool(re.match("[0-9a-f]{32}", mark))
    faults = damage_in(checkpoint, sums) | ({} if sound else {WHOLE: f"{checkpoint / WHOLE} is damaged."})
    return next(iter(faults.values()), None)


def _expected_in(checkpoint: Path) -> list[str]:
    """With no record to go by: the files that are there, and those that the trainer always saves beside them."""

    def has(*patterns: str) -> bool:
        return any(any(checkpoint.glob(pattern)) for pattern in patterns)

    names = [*_files_in(checkpoint), "trainer_state.json", *([] if has(*_WEIGHTS) else ["model.safetensors"])]
    if has("optimizer.pt", "rng_state.pth") and not has("global_step*", "optimizer_*", "optimizer.bin"):
        names += ["optimizer.pt", "scheduler.pt", *([] if has("rng_state*") else ["rng_state.pth"])]
    return names


def _last_sound(output: Path) -> Path | None:
    found = [path.parent for path in output.glob(f"checkpoint-*/{WHOLE}")]
    steps = {int(path.name.partition("-")[2]): path for path in found if re.fullmatch(r"checkpoint-\d+", path.name)}
    for step in sorted(steps, reverse=True):
        if not (fault := _damage(steps[step])):
            return steps[step]
        note(f"{fault} Training does not resume from that checkpoint.")
    return None


def checkpoint_to_resume(output: Path, named: str | bool | None, *marks: str) -> str | None:
    """The last one that is whole and undamaged, unless the user has named another. It must bear one of `marks`."""
    cure = "Drop the flag to take the last one."
    if str(named).lower() in ("none", "true", "false"):
        last = _last_sound(output)
    elif not ((last := Path(str(named))) / WHOLE).exists():
        raise InputError(f"--resume_from_checkpoint {named} is not a whole checkpoint. {cure}")
    elif fault := _damage(last):
        raise InputError(f"--resume_from_checkpoint {named} is not a whole checkpoint. {fault} {cure}")
    if last is None:
        return None
    if str(named).lower() == "false":
        raise InputError(f"--resume_from_checkpoint is false, and there is {last}. Delete it, or drop the flag.")
    saved_job, _, saved_spread = (last / WHOLE).read_text(encoding="utf-8").partition("\n")
    spread = marks[0].partition("\n")[2]
    if saved_spread not in ("", spread):
        sharded = "ZeRO saves the optimiser's state in one shard for each rank, and cannot divide it anew"
        why = (
            sharded
            if "ZeRO" in saved_spread + spread
            else "Its place in the data and its random state are each rank's own"
        )
        cure = "Launch it as before, or delete the checkpoints to start again."
        raise InputError(f"{last} was saved on {saved_spread}, and this job runs on {spread}. {why}. {cure}")
    if saved_job not in (mark.partition("\n")[0] for mark in marks):
        raise InputError(f"{last} was trained with other data or settings. Use another --output_dir, or delete it.")
    note(f"Resuming from {last}")
    return str(last)


def drop_checkpoints(folder: Path) -> None:
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint, ignore_errors=True)  # several ranks may be at it
