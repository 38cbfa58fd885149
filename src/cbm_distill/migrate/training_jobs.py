"""Recognises the checkpoints and finished output folders of earlier releases, so that their jobs resume.

Such a job needs no run folder, and what it stored cannot be rewritten without its examples. So it is read as it is.
"""

import pickletools
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Any

_MARKED_BY_MACHINE = ("bf16", "activation_checkpointing", "pad_to_multiple_of")
_BATCH_FLAGS = ("global_batch_size", "per_device_train_batch_size", "gradient_accumulation_steps")
_FIRST_RELEASES_BATCH = 8
_WEIGHTS = ("*.safetensors", "*model*.bin", "global_step*", "pytorch_model_fsdp*")


def earlier_settings(settings: Mapping[str, str], given: Mapping[str, str], config: Any) -> Iterator[dict[str, str]]:
    """Yield each other form of a job's settings that an earlier release may have hashed to recognise its checkpoints.

    That hash once held every flag that was not at its default, and the defaults of three flags depend on the machine.
    So each form is `settings` plus one non-empty subset of those three, with the value that the user has `given` or
    else the one in TRL's `config`.
    """
    values = {name: given.get(name, str(getattr(config, name))) for name in _MARKED_BY_MACHINE}
    for count in range(1, len(values) + 1):
        for names in combinations(values, count):
            yield {**settings, **{name: values[name] for name in names}}


def with_original_batch(flags: Mapping[str, Any], devices: int, stored_batches: Iterable[int | None]) -> dict[str, Any]:
    """Return a copy of a job's flags, set to the first release's batch of 8 on each device if the job began with it.

    That is so if there are several devices, the flags set no batch, and 8 is among `stored_batches`, the per-device
    batches of its checkpoints. A job must end with the batch that it began with.
    """
    sets_batch = any(flags.get(name) for name in _BATCH_FLAGS)
    if devices > 1 and not sets_batch and _FIRST_RELEASES_BATCH in stored_batches:
        return {**flags, "per_device_train_batch_size": _FIRST_RELEASES_BATCH}
    return dict(flags)


def pickled_bf16(checkpoint: Path) -> bool | None:
    """Return the `bf16` flag among a checkpoint's pickled training arguments, or None if it cannot be found.

    Earlier releases kept no other record of it. The pickle is only scanned, because loading one can run code.
    """
    with (
        suppress(OSError, ValueError, zipfile.BadZipFile),
        zipfile.ZipFile(checkpoint / "training_args.bin") as archive,
    ):
        pickles = [archive.read(name) for name in archive.namelist() if name.endswith("/data.pkl")]
        follows_key = False
        for operation, argument, _ in pickletools.genops(b"".join(pickles)):
            if follows_key and operation.name in ("NEWTRUE", "NEWFALSE"):
                return operation.name == "NEWTRUE"
            if not operation.name.endswith(("PUT", "MEMOIZE")):  # these only note the key for later use
                follows_key = argument == "bf16"
    return None


def stand_in_record(checkpoint: Path, present: Sequence[str], mark: str) -> dict[str, Any]:
    """Return a stand-in for the `checksums` file that a checkpoint of the first release lacks, to check it against.

    `files` maps to None, for no checksum, the files that are `present` and those that the trainer always saves beside
    them, so that a missing one is noticed. `mark` is the given hash of the checkpoint's job, or None if that does not
    begin with 32 hex digits.
    """
    names = [*present, "trainer_state.json"]
    if not _has_any(checkpoint, *_WEIGHTS):
        names.append("model.safetensors")
    is_sharded = _has_any(checkpoint, "global_step*", "optimizer_*", "optimizer.bin")
    if _has_any(checkpoint, "optimizer.pt", "rng_state.pth") and not is_sharded:
        names += ["optimizer.pt", "scheduler.pt"]
        if not _has_any(checkpoint, "rng_state*"):
            names.append("rng_state.pth")
    return {"files": dict.fromkeys(names), "mark": mark if re.match("[0-9a-f]{32}", mark) else None}


def _has_any(folder: Path, *patterns: str) -> bool:
    """Return whether a folder holds an entry that matches any of the glob patterns."""
    return any(any(folder.glob(pattern)) for pattern in patterns)
