"""The layers below the first trained one. They need no gradient, and give the same for a token every time."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
from transformers import TrainerCallback

from cbm_distill.models.token_tree import TokenTree

MOST_STORED_TOKENS = 2_000_000
"""Their index takes about 150 bytes of memory each."""


class StateFile:
    """Hidden states in a temporary file, one for each distinct prefix of tokens. It takes up to half the free disk."""

    def __init__(self, folder: Path) -> None:
        """Open an empty temporary file in `folder` for hidden states, which may grow to half the free disk space."""
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115, for it lasts as long as the training
        self._most_bytes = shutil.disk_usage(folder).free // 2
        self._records: dict[tuple[int, int], int] = {}
        """Each state's number in the file, by its parent's number and its token."""

    def get(self, tree: TokenTree) -> torch.Tensor | None:
        """Return a prefix tree's stored hidden states, shaped (1, tokens, width), or None if any token's is missing."""
        numbers = list(self._numbers(tree, self._records.get))
        if None in numbers:
            return None
        data = bytearray()
        for number in numbers:
            self._file.seek(number * self._record_bytes)
            data += self._file.read(self._record_bytes)
        return torch.frombuffer(data, dtype=self._dtype).view(1, len(tree), -1)

    def add(self, tree: TokenTree, states: torch.Tensor) -> None:
        """Append to the file the hidden states of those of a prefix tree's tokens that it does not hold yet.

        `states` is shaped (1, tokens, width). Nothing is stored if the whole tree might pass the limit on tokens or
        bytes.
        """
        records = states[0].contiguous().view(torch.uint8).numpy()
        self._dtype, self._record_bytes = states.dtype, records.shape[1]
        stored = len(self._records)
        if stored + len(tree) > min(MOST_STORED_TOKENS, self._most_bytes // self._record_bytes):
            return
        numbers = self._numbers(tree, lambda edge: self._records.setdefault(edge, len(self._records)))
        new_nodes = [node for node, number in enumerate(numbers) if number >= stored]
        self._file.seek(stored * self._record_bytes)
        self._file.write(records[new_nodes].tobytes())

    def close(self) -> None:
        """Delete the temporary file."""
        self._file.close()

    @staticmethod
    def _numbers(tree: TokenTree, look_up: Callable[[tuple[int, int]], Any]) -> Iterator[Any]:
        """Yield the number of each node's record in the file, for a prefix tree's nodes in depth-first order.

        `look_up` finds or assigns it from the parent's number and the node's token, and may give None for no record.
        """
        no_parent = -1
        branch = [no_parent]
        for token, position in zip(tree.tokens, tree.positions, strict=True):
            del branch[position + 1 :]
            branch.append(look_up((branch[-1], token)))
            yield branch[-1]


class FrozenLayers(TrainerCallback):
    """Runs a model's lowest layers without a gradient, and not at all for a tree whose states are known.

    The last tree's states are kept for DPO's reference, and with `state_file`, every tree's for later epochs.
    """

    def __init__(self, *, may_skip: bool, state_file: StateFile | None = None) -> None:
        """Start with no hidden states known. `may_skip` lets known ones stand in for running the frozen layers.

        `state_file` keeps them on disk for later epochs. Without it, only the last batch's are kept.
        """
        self._may_skip = may_skip
        self._state_file = state_file
        self._tree: TokenTree | None = None
        self._last_tree: TokenTree | None = None
        self._states: torch.Tensor | None = None

    def attach(self, layers: Sequence[torch.nn.Module]) -> None:
        """Replace the `forward` of a model's frozen layers, given lowest first, so that they run with no gradient.

        They are skipped altogether when the last one's output for the batch is known.
        """
        for layer in layers:
            layer.forward = partial(self._run_layer, layer.forward, layer is layers[-1])

    def on_train_end(self, *_: Any, **__: Any) -> None:
        """Delete the stored states once training ends, since saving the model needs the disk and the memory."""
        if self._state_file:
            self._state_file.close()
        self._state_file = None

    @contextmanager
    def reading(self, tree: TokenTree) -> Iterator[None]:
        """Tell the frozen layers that the forward pass in this block is over `tree`, a batch's prefix tree.

        If skipping is allowed, they reuse its hidden states from the last pass or the file, or else compute and keep
        them.
        """
        if tree != self._last_tree:
            self._states = self._state_file.get(tree) if self._state_file else None
        self._last_tree = tree
        self._tree = tree if self._may_skip else None
        try:
            yield
        finally:
            self._tree = None

    def _run_layer(self, forward: Callable[..., Any], is_last: bool, *inputs: Any, **options: Any) -> Any:
        """Run one frozen layer's `forward` with no gradient and return its output, keeping it if the layer `is_last`.

        If the last frozen layer's output for the current prefix tree is known already, every frozen layer returns that
        without running. With no current tree, nothing is kept or reused.
        """
        if self._tree is not None and self._states is not None:
            return self._states
        with torch.no_grad():
            output = forward(*inputs, **options)
        if self._tree is not None and is_last and isinstance(output, torch.Tensor):
            self._states = output
            if self._state_file:
                self._state_file.add(self._tree, output)
        return output
