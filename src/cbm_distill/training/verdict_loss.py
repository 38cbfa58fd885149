"""Soft labels, and a loss that ties the variants of a question together. Both read only the reply's tokens."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import torch
from trl.data_utils import common_prefix_length

from cbm_distill.console import note
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import Example
from cbm_distill.training.flags import Job

Collator: TypeAlias = Callable[[list[dict[str, Any]]], dict[str, Any]]
FORKS = "forks"
FORK_PROBABILITIES = "fork_probabilities"
GROUP = "group"
"""The column that holds a number which the variants of one question share, or else `UNTIED`."""
UNTIED = -1
_LEAST_DOUBT = 1e-3
"""Added to the chance of any other reply, so that the log-odds of a certain one stay finite."""
_REQUIRED_FLAGS = {
    "packing": False,
    "padding_free": False,
    "loss_type": "nll",
    "label_smoothing_factor": 0,
    "completion_only_loss": True,
}
"""Another value gives the batch or the loss a shape that the extra terms do not fit."""


class Fork(NamedTuple):
    """Where another option's reply leaves the completion."""

    position: int
    """Among the completion's tokens."""
    token: int
    """The other reply's token there."""
    probability: float
    """The teacher's for that token, given the tokens before."""


class LossTerms(NamedTuple):
    """What SFT adds to the cross-entropy of the reply."""

    soft_labels: bool = False
    consistency_weight: float = 0.0


def extra_loss_terms(job: Job) -> LossTerms | None:
    """Return the job's settings for two additions to TRL's loss: soft labels, and the weight of the consistency term.

    Return None if both are off. Return None too, and tell the user, if another flag, such as packing, rules them out.
    """
    terms = LossTerms(job.extra.soft_labels, job.extra.consistency_weight)
    if not any(terms):
        return None
    for name, required in _REQUIRED_FLAGS.items():
        if getattr(job.config, name) not in (None, required):
            note(f"With --{name} as it is set, soft_labels and consistency_weight are not used.")
            return None
    return terms


def find_forks(example: Example, chat: Chat) -> Iterator[Fork]:
    """Yield a fork for each option but the example's answer: where that option's reply first differs, in tokens.

    A fork holds the position in the completion, the other reply's token there, and the teacher's probability of that
    token given those before it. These are the soft labels. None is yielded if the answer has no teacher's probability.
    """
    answer = example.completion.partition("\n")[0]
    answer_probability = sum(probability for reply, probability in example.probabilities if reply == answer)
    if not answer_probability:
        return
    completion_ids = chat.reply_ids(example.completion)
    forks = []
    for reply, probability in example.probabilities:
        if reply != answer:
            ids = chat.reply_ids(reply)
            position = common_prefix_length(completion_ids, ids)
            forks.append(Fork(position, ids[position], probability))
    for fork in forks:
        still_possible = answer_probability + sum(
            other.probability for other in forks if other.position >= fork.position
        )
        yield fork._replace(probability=fork.probability / still_possible)


def with_term_columns(collate: Collator) -> Collator:
    """Return `collate` wrapped to add the tensors for soft labels and the consistency loss, since TRL's drops them."""

    def collate_with_terms(examples: list[dict[str, Any]]) -> dict[str, Any]:
        """Return TRL's batch of these examples, with three more tensors for soft labels and the consistency loss.

        A fork is where another option's reply departs from an example's. `FORKS` has a row (example, position, token)
        for each, and `FORK_PROBABILITIES` its probability. `GROUP` has a number that a question's variants share.
        """
        forks = [[index, *fork] for index, example in enumerate(examples) for fork in example[FORKS]]
        return collate(examples) | {
            # Apart from the probabilities, because DeepSpeed rounds every tensor of floats to the model's precision.
            FORKS: torch.tensor([fork[:3] for fork in forks], dtype=torch.float64).long().reshape(-1, 3),
            FORK_PROBABILITIES: torch.tensor([fork[3] for fork in forks]),
            GROUP: torch.tensor([example[GROUP] for example in examples]),
        }

    return collate_with_terms


def summed_loss(
    logits: torch.Tensor, targets: torch.Tensor, lengths: Sequence[int], columns: dict[str, Any], terms: LossTerms
) -> torch.Tensor:
    """Return a batch's summed cross-entropy, with soft labels and the consistency term as `terms` asks.

    `logits` and `targets` hold each example's labelled tokens in turn, and `lengths` says how many it has. Soft labels
    move part of the target to other options' tokens, at the forks in `columns`. The consistency term adds each
    example's mean gap in its reply's log-odds to the other variants of its question, which share its `GROUP`.
    """
    log_probs = logits.float().log_softmax(-1)
    target_log_probs = log_probs.gather(1, targets[:, None])[:, 0]
    loss = -target_log_probs.sum()
    if terms.soft_labels:
        # At each fork, the other option's share of the target moves from the completion's token to its own.
        starts = torch.tensor([0, *lengths], device=logits.device).cumsum(0)
        example, position, token = columns[FORKS].T
        index = starts[example] + position
        loss = loss + (columns[FORK_PROBABILITIES] * (target_log_probs[index] - log_probs[index, token])).sum()
    if terms.consistency_weight:
        reply_log_probs = torch.stack([reply.sum() for reply in target_log_probs.split(list(lengths))])
        loss = loss + terms.consistency_weight * _mean_gaps(reply_log_probs, columns[GROUP]).sum()
    return loss


def _mean_gaps(reply_log_probs: torch.Tensor, groups: torch.Tensor) -> torch.Tensor:
    """Return each example's mean Huber loss between its reply's log-odds and those of the others in its group.

    Probabilities would agree as soon as every variant is answered rightly, and hide a lean that decides harder cases.
    """
    log_odds = reply_log_probs - (_LEAST_DOUBT - reply_log_probs.expm1()).log()
    gaps = log_odds[:, None] - log_odds
    losses = torch.nn.functional.huber_loss(gaps, torch.zeros_like(gaps), reduction="none")
    tied = ((groups[:, None] == groups) & (groups != UNTIED)).float()
    return (tied * losses).sum(1) / (tied.sum(1) - 1).clamp(min=1)


def note_coverage(examples: Sequence[dict[str, Any]], terms: LossTerms, config: Any) -> None:
    """Tell the user how many of the tokenised examples soft labels and the consistency loss apply to, where each is on.

    The consistency loss compares variants of a question within one batch, so warn if `config` would keep them apart.
    """
    if terms.soft_labels:
        with_forks = sum(bool(example[FORKS]) for example in examples)
        note(f"{with_forks} of {len(examples)} examples have soft labels (teacher_probabilities).")
    if terms.consistency_weight:
        group_sizes = Counter(example[GROUP] for example in examples if example[GROUP] != UNTIED)
        tied = sum(size for size in group_sizes.values() if size > 1)
        note(f"{tied} of {len(examples)} examples are tied to a variant.")
        if config.per_device_train_batch_size == 1 or config.train_sampling_strategy != "sequential":
            note("Only variants in one device's batch are tied. Sample sequentially, with 2 or more on each device.")
