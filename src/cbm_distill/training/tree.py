"""A batch as one tree of tokens, so that what its rows begin with in common is computed once.

Each token keeps its place in its row and sees only that row, so the loss and its gradient are the padded batch's.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch

IGNORED = -100
MOST_TOKENS = 2048
"""Attention over a larger tree costs more than the sharing saves."""


class Tree(NamedTuple):
    ids: torch.Tensor
    positions: torch.Tensor
    mask: torch.Tensor
    """Added to the attention's scores."""
    read: torch.Tensor
    """The token from which each of `targets` is predicted."""
    targets: torch.Tensor


def tree_of(rows: Sequence[Sequence[int]], labels: Sequence[Sequence[int]], dtype: torch.dtype) -> Tree | None:
    """None if it would be too large. A row ends at its last label, so padding on the right is left out."""
    nodes: dict[tuple[int, int], int] = {}
    positions, read, targets = [], [], []
    for row, own in zip(rows, labels, strict=True):
        node = -1
        for place in range(max((n for n, label in enumerate(own) if label != IGNORED), default=0)):
            if (node, row[place]) not in nodes:
                nodes[node, row[place]] = len(nodes)
                positions.append(place)
            node = nodes[node, row[place]]
            if own[place + 1] != IGNORED:
                read.append(node)
                targets.append(own[place + 1])
    if not 0 < len(nodes) <= MOST_TOKENS:
        return None
    mask = torch.full((len(nodes), len(nodes)), torch.finfo(dtype).min, dtype=dtype)
    for (parent, _), node in nodes.items():
        if parent >= 0:
            mask[node] = mask[parent]
        mask[node, node] = 0
    ids = torch.tensor([[token for _, token in nodes]])
    return Tree(ids, torch.tensor([positions]), mask[None, None], torch.tensor(read), torch.tensor(targets))
