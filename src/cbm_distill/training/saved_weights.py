"""What a model's files show: their precision, and whether training moved them."""

import math
import statistics
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors import safe_open

from cbm_distill.models.resolve import config_of

LEAST_MOVED = 0.25
"""Below this share, rounding has undone most of the training."""
_PRECISIONS = {"F32": "float32", "BF16": "bfloat16", "F16": "float16"}
_ROWS_COMPARED = 64


class _Stored(NamedTuple):
    file: Path
    shape: list[int]
    precision: str


def _tensors(folder: Path) -> dict[str, _Stored]:
    found = {}
    for path in folder.glob("*.safetensors"):
        with safe_open(path, "pt") as file:
            for name in file.keys():  # noqa: SIM118
                if precision := _PRECISIONS.get((part := file.get_slice(name)).get_dtype()):
                    found[name] = _Stored(path, part.get_shape(), precision)
    return found


def precision_of(folder: Path) -> str:
    """That of most of the weights that are not quantised. config.json may not say, or may be wrong."""
    sizes = Counter({"float32": 0})
    for tensor in _tensors(folder).values():
        sizes[tensor.precision] += math.prod(tensor.shape)
    return sizes.most_common(1)[0][0]


def share_moved(base: Path, saved: Path) -> float | None:
    """The share of a typical trained matrix that differs from the base's. None if the files cannot be compared.

    A matrix with no change may be frozen, so it is left out. The median discounts embeddings, of which few are used.
    """
    before, after = _tensors(base), {name: own for name, own in _tensors(saved).items() if len(own.shape) > 1}
    names = [name for name, own in after.items() if name in before and before[name].shape[1:] == own.shape[1:]]
    if config_of(base).get("quantization_config") or 2 * len(names) <= len(after):
        return None
    shares = []
    for name in names:
        # Of a stack of experts, the first is enough.
        rows = min(_ROWS_COMPARED if len(after[name].shape) == 2 else 1, before[name].shape[0], after[name].shape[0])
        old, new = (_first_rows(tensors[name].file, name, rows) for tensors in (before, after))
        # A weight that was only rounded, as it was saved or as it was loaded to train, has not moved.
        same = [new == old.to(kind).to(new.dtype) for kind in (new.dtype, torch.bfloat16, torch.float16)]
        shares.append(1 - torch.stack(same).any(0).float().mean().item())
    return round(statistics.median([share for share in shares if share] or [0.0]), 4)


def _first_rows(path: Path, name: str, count: int) -> torch.Tensor:
    with safe_open(path, "pt") as file:
        return file.get_slice(name)[:count]


def describe_movement(moved: float | None, precision: str) -> str:
    saved = f"Saved in {precision}."
    if moved is None:
        return f"{saved} The base's files are quantised or laid out otherwise, so no check was made that weights moved."
    if moved >= LEAST_MOVED:
        return f"{saved} {moved:.0%} of the trained weights moved."
    cure = "Raise learning_rate, or train for longer."
    if precision != "float32":
        cure += f" {precision} rounds small updates away: to keep them, set dtype and save_dtype to float32."
    return f"Warning: only {moved:.1%} of the trained weights moved, so this model is nearly its base. {saved} {cure}"
