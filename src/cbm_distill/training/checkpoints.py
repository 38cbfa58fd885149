"""What shows that training has finished, and which checkpoint a job resumes from.

A job's mark says what its checkpoints belong to. Its first line is a hash of the base model, the tokens and the
settings. Its second line says how the job is spread over ranks.
"""

import json
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.files import find_damage
from cbm_distill.migrate.training_jobs import pickled_bf16, stand_in_record

SUMMARY = "training.json"
"""Training writes this last, so a folder with one holds a whole model."""
WHOLE = "whole"
"""Written into a checkpoint last, with the job's mark. A checkpoint without it was cut off."""
CHECKSUMS = "checksums"
"""In a checkpoint, its `_Record`."""
LAUNCH_AS_BEFORE = "Launch it as before, or delete the checkpoints to start again."


class _Record(TypedDict):
    files: dict[str, str]
    """The checksum of each of the checkpoint's other files."""
    mark: str
    bf16: NotRequired[bool]
    """Whether the job began in bfloat16."""


def mark_whole(checkpoint: Path, mark: str, began_in_bf16: bool) -> None:
    """Write a saved checkpoint's checksums and its job's precision, and then the file that shows it to be whole.

    Both files hold `mark`, the text that tells which job the checkpoint belongs to.
    """
    checksums = {name: files.checksum(checkpoint / name) for name in _saved_files(checkpoint)}
    files.write_json(checkpoint / CHECKSUMS, _Record(files=checksums, mark=mark, bf16=began_in_bf16))
    files.write_text(checkpoint / WHOLE, mark)


def drop_checkpoints(folder: Path) -> None:
    """Delete every checkpoint in a job's output folder."""
    for checkpoint in folder.glob("checkpoint-*"):
        shutil.rmtree(checkpoint, ignore_errors=True)  # several ranks may be at it


def checkpoint_to_resume(
    output: Path, named: str | bool | None, mark: str, equivalent_marks: Iterable[str] = ()
) -> str | None:
    """Return the path of the checkpoint that a job resumes from, or None if it starts afresh.

    That is the last undamaged one in `output`, unless `named`, the value of --resume_from_checkpoint, is a path. An
    InputError is raised if a named one is incomplete or damaged, if the flag is false though there is a checkpoint, or
    if the checkpoint is another job's: its mark (a hash of data and settings, and the ranks) is none of those given.
    """
    checkpoint = _named_checkpoint(named)
    if checkpoint:
        _check_whole(checkpoint)
    else:
        checkpoint = _last_undamaged(output)
    if checkpoint is None:
        return None
    if str(named).lower() == "false":
        raise InputError(f"--resume_from_checkpoint is false, and there is {checkpoint}. Delete it, or drop the flag.")
    _check_mark(checkpoint, mark, equivalent_marks)
    note(f"Resuming from {checkpoint}")
    return str(checkpoint)


def resumable_checkpoints(output: Path, named: str | bool | None) -> list[Path]:
    """Return the checkpoint that the user has `named` to resume from, or the whole ones in `output`, last first.

    They are only candidates, unchecked for damage and for whose they are. `checkpoint_to_resume` picks and checks one.
    """
    checkpoint = _named_checkpoint(named)
    return [checkpoint] if checkpoint else _whole_checkpoints(output)


def stored_batch(checkpoint: Path) -> int | None:
    """Return the batch size on each device that a checkpoint was trained with, or None if it is too damaged to say."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        state = json.loads((checkpoint / "trainer_state.json").read_bytes())
        return int(state["train_batch_size"])
    return None


def stored_bf16(checkpoint: Path) -> bool | None:
    """Return whether a checkpoint's job began in bfloat16, or None if the checkpoint is too damaged to say.

    If its checksums file does not say, as in earlier releases, the pickled training arguments are searched.
    """
    with suppress(InputError, OSError, KeyError):
        return bool(files.read_json(checkpoint / CHECKSUMS, _Record)["bf16"])
    return pickled_bf16(checkpoint)


def _named_checkpoint(flag: str | bool | None) -> Path | None:
    """Return the path that --resume_from_checkpoint names, or None if the flag is unset, true or false."""
    return None if str(flag).lower() in ("none", "true", "false") else Path(str(flag))


def _whole_checkpoints(output: Path) -> list[Path]:
    """Return the checkpoints in an output folder that were written to their end, the last first."""
    folders = [path.parent for path in output.glob(f"checkpoint-*/{WHOLE}")]
    numbered = [folder for folder in folders if re.fullmatch(r"checkpoint-\d+", folder.name)]
    return sorted(numbered, key=lambda folder: int(folder.name.removeprefix("checkpoint-")), reverse=True)


def _last_undamaged(output: Path) -> Path | None:
    """Return the last whole checkpoint that is not damaged, or None. The user is told of each that is passed over."""
    for checkpoint in _whole_checkpoints(output):
        damage = _describe_damage(checkpoint)
        if not damage:
            return checkpoint
        note(f"{damage} Training does not resume from that checkpoint.")
    return None


def _check_whole(checkpoint: Path) -> None:
    """Raise an InputError if the checkpoint that --resume_from_checkpoint names was cut off or is damaged."""
    problem = f"--resume_from_checkpoint {checkpoint} is not a whole checkpoint."
    cure = "Drop the flag to take the last one."
    if not (checkpoint / WHOLE).exists():
        raise InputError(f"{problem} {cure}")
    if damage := _describe_damage(checkpoint):
        raise InputError(f"{problem} {damage} {cure}")


def _check_mark(checkpoint: Path, mark: str, equivalent_marks: Iterable[str]) -> None:
    """Raise an InputError if a checkpoint was saved on other ranks, or with other data or settings, than this job's.

    A mark is a hash of the data and settings, and then a line on the ranks (the training processes). A checkpoint
    without that line passes on any ranks. `equivalent_marks` are those that earlier releases gave this same job.
    """
    saved_hash, _, saved_ranks = (checkpoint / WHOLE).read_text(encoding="utf-8").partition("\n")
    job_hash, _, ranks = mark.partition("\n")
    if saved_ranks not in ("", ranks):
        why = "Its place in the data and its random state are each rank's own"
        if "ZeRO" in saved_ranks + ranks:
            why = "ZeRO saves the optimiser's state in one shard for each rank, and cannot divide it anew"
        raise InputError(
            f"{checkpoint} was saved on {saved_ranks}, and this job runs on {ranks}. {why}. {LAUNCH_AS_BEFORE}"
        )
    if saved_hash != job_hash and f"{saved_hash}\n{ranks}" not in equivalent_marks:
        raise InputError(
            f"{checkpoint} was trained with other data or settings. Use another --output_dir, or delete it."
        )


def _describe_damage(checkpoint: Path) -> str | None:
    """Return a sentence on a file of a checkpoint that is no longer as it was saved, or None if there is none.

    The files are checked against the saved checksums, and the job's mark against its copy there. For a checkpoint
    with no checksums, the migration supplies a list of the files that it should have.
    """
    mark = (checkpoint / WHOLE).read_text(encoding="utf-8", errors="replace")
    if (checkpoint / CHECKSUMS).exists():
        try:
            record = files.read_json(checkpoint / CHECKSUMS, _Record, cure="")
        except InputError as error:
            return str(error)
    else:
        record = stand_in_record(checkpoint, _saved_files(checkpoint), mark)
    if damage := find_damage(checkpoint, record["files"]):
        return next(iter(damage.values()))
    return None if mark == record["mark"] else f"{checkpoint / WHOLE} is damaged."


def _saved_files(checkpoint: Path) -> list[str]:
    """Return the sorted relative paths of the files that the trainer saved in a checkpoint."""
    paths = (path for path in checkpoint.rglob("*") if path.is_file() and not path.name.startswith("."))
    return sorted(path.relative_to(checkpoint).as_posix() for path in paths if path.name not in (WHOLE, CHECKSUMS))
