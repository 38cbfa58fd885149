"""Soft labels, and a loss that ties the variants of a question together. Both read only the reply's tokens."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch
from trl.data_utils import common_prefix_length

from cbm_distill.console import note
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import Example
from cbm_distill.training.flags import Job

FORKS, CHANCES, GROUP = "forks", "chances", "group"
UNTIED = -1
_USUAL = {
    "packing": False,
    "padding_free": False,
    "loss_type": "nll",
    "label_smoothing_factor": 0,
    "completion_only_loss": True,
}
"""Another value gives the batch or the loss a shape that these terms do not fit."""


class Fork(NamedTuple):
    """Where another option's reply leaves the completion."""

    place: int
    """Among the completion's tokens."""
    token: int
    chance: float
    """The teacher's, given the tokens before."""


class Terms(NamedTuple):
    soft_labels: bool = False
    consistency_weight: float = 0.0


def forks_of(example: Example, chat: Chat) -> Iterator[Fork]:
    """With the rest of each place's probability on the completion's own token, these are the teacher's distribution."""
    answer = example.completion.partition("\n")[0]
    if not (own := sum(chance for reply, chance in example.probabilities if reply == answer)):
        return
    path = chat.reply_ids(example.completion)
    others = [(chat.reply_ids(reply), chance) for reply, chance in example.probabilities if reply != answer]
    places = [common_prefix_length(path, ids) for ids, _ in others]
    for place, (ids, chance) in zip(places, others, strict=True):
        still_possible = own + sum(left for at, (_, left) in zip(places, others, strict=True) if at >= place)
        yield Fork(place, ids[place], chance / still_possible)


def keeping_terms(collate: Callable[[list[dict[str, Any]]], dict[str, Any]]) -> Callable[[list[dict[str, Any]]], Any]:
    """TRL's collator drops the columns that it does not know."""

    def collated(rows: list[dict[str, Any]]) -> dict[str, Any]:
        forks = [[number, *fork] for number, row in enumerate(rows) for fork in row[FORKS]]
        return collate(rows) | {
            # Apart from the chances, because DeepSpeed rounds every tensor of floats to the model's precision.
            FORKS: torch.tensor([fork[:3] for fork in forks], dtype=torch.float64).long().reshape(-1, 3),
            CHANCES: torch.tensor([fork[3] for fork in forks]),
            GROUP: torch.tensor([row[GROUP] for row in rows]),
        }

    return collated


def summed_loss(
    logits: torch.Tensor, targets: torch.Tensor, lengths: Sequence[int], inputs: dict[str, Any], terms: Terms
) -> torch.Tensor:
    """`logits` and `targets` hold each example's labelled tokens in turn, and `lengths` says how many it has."""
    log_probs = logits.float().log_softmax(-1)
    taken = log_probs.gather(1, targets[:, None])[:, 0]
    loss = -taken.sum()
    if terms.soft_labels:
        starts = torch.tensor([0, *lengths], device=logits.device).cumsum(0)
        example, place, token = inputs[FORKS].T
        at = starts[example] + place
        loss = loss + (inputs[CHANCES] * (taken[at] - log_probs[at, token])).sum()
    if terms.consistency_weight:
        chances = torch.stack([own.sum() for own in taken.split(list(lengths))]).exp()
        groups = inputs[GROUP]
        tied = ((groups[:, None] == groups) & (groups != UNTIED)).float()
        gaps = (chances[:, None] - chances).square()
        loss = loss + terms.consistency_weight * ((tied * gaps).sum(1) / (tied.sum(1) - 1).clamp(min=1)).sum()
    return loss


def terms_of(job: Job) -> Terms | None:
    """None where the loss is TRL's own."""
    terms = Terms(job.extra.soft_labels, job.extra.consistency_weight)
    if not any(terms):
        return None
    if others := [name for name, usual in _USUAL.items() if getattr(job.config, name) not in (None, usual)]:
        note(f"With --{others[0]} as it is set, soft_labels and consistency_weight are not used.")
        return None
    return terms


def note_reach(rows: Sequence[dict[str, Any]], terms: Terms, config: Any) -> None:
    """Either term does nothing to an example that lacks its column."""
    if terms.soft_labels:
        note(
            f"{sum(bool(row[FORKS]) for row in rows)} of {len(rows)} examples have soft labels (teacher_probabilities)."
        )
    if terms.consistency_weight:
        sizes = Counter(row[GROUP] for row in rows if row[GROUP] != UNTIED)
        note(f"{sum(n for n in sizes.values() if n > 1)} of {len(rows)} examples share their id with a variant.")
        if config.per_device_train_batch_size == 1 or config.train_sampling_strategy != "sequential":
            note("Only variants in one device's batch are tied. Sample sequentially, with 2 or more on each device.")
