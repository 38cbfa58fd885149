"""How many examples a step takes, and how they are shared among the devices."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

USUAL_BATCH = 8
"""TRL's batch on one device."""
TRL_DEFAULTS = {"per_device_train_batch_size": USUAL_BATCH, "gradient_accumulation_steps": 1}


class Batch(NamedTuple):
    per_device: int
    passes: int
    wanted: int | None
    """Examples a step over all devices. None where TRL's flags decide, and it grows with the devices."""


def batch_of(flags: Mapping[str, Any], devices: int) -> Batch:
    """A flag that the user did not set is None."""
    wanted, most, fewest = (flags.get(name) for name in ("global_batch_size", *TRL_DEFAULTS))
    if not wanted and (most or fewest or _was_begun_with_trls_batch(flags.get("output_dir"), devices)):
        return Batch(most or USUAL_BATCH, fewest or 1, None)
    wanted = wanted or USUAL_BATCH
    # The nearest share, and on a tie the smaller, which takes more steps and not fewer.
    share = max(1, (wanted + (devices - 1) // 2) // devices)
    limit = max(1, min(most or USUAL_BATCH, share // (fewest or 1)))
    per_device = max(size for size in range(1, limit + 1) if share % size == 0)
    return Batch(per_device, share // per_device, wanted)


def _was_begun_with_trls_batch(output: str | None, devices: int) -> bool:
    """The first release gave every device TRL's batch, and a job must end with the batch that it began with."""
    return devices > 1 and output is not None and USUAL_BATCH in map(batch_in, Path(output).glob("checkpoint-*"))


def batch_in(checkpoint: Path) -> int | None:
    """Each device's. None for a damaged checkpoint, which resuming reports."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        return int(json.loads((checkpoint / "trainer_state.json").read_bytes())["train_batch_size"])
    return None


def describe(batch: Batch, devices: int, steps: int) -> str:
    total = batch.per_device * batch.passes * devices
    text = (
        f"Training for {steps} step(s) with a global batch of {total}: "
        f"{devices} device(s) x {batch.per_device} example(s) x {batch.passes} accumulation step(s)."
    )
    if batch.wanted is None and devices > 1:
        return f"{text} More devices take fewer steps. To hold the batch fixed, set global_batch_size."
    if batch.wanted not in (None, total):
        return (
            f"{text} That is as near as this launch comes to the global batch of {batch.wanted}, so the number of "
            f"steps differs too. For the same steps, use a number of devices that divides {batch.wanted}."
        )
    return text
