"""A batch as a tree of tokens gives the padded batch's loss and gradient."""

import pytest
import tiny
import torch
from transformers import AutoModelForCausalLM

from cbm_distill.models.loading import attention_shortcuts
from cbm_distill.training.trainers import IGNORED, MAX_TREE_TOKENS, build_token_tree

# The second and third rows are the same but for their labels, and the last is padded.
ROWS = [[5, 6, 7, 8, 9, 10], [5, 6, 7, 11, 12, 13], [5, 6, 7, 11, 12, 13], [6, 6, 7, 8, 0, 0]]
LABELS = [
    [IGNORED] * 4 + [9, 10],
    [IGNORED] * 5 + [13],
    [IGNORED] * 3 + [11, 12, 13],
    [IGNORED, 6, 7, 8] + [IGNORED] * 2,
]


@pytest.mark.parametrize("attention", ["sdpa", "eager"])
@pytest.mark.parametrize("kind", ["llama", "qwen3", "granite"])
def test_the_loss_and_gradient_are_the_padded_batchs(tmp_path, kind, attention):
    network = AutoModelForCausalLM.from_pretrained(tiny.decoder(tmp_path, kind), attn_implementation=attention)
    tree = build_token_tree(ROWS, LABELS, network.dtype)
    assert attention_shortcuts(network).allows_gaps and tree.ids.shape == (1, 10)
    logits = network(
        tree.ids, attention_mask=tree.mask, position_ids=tree.positions, logits_to_keep=tree.predictors
    ).logits
    losses = (
        torch.nn.functional.cross_entropy(logits[0], tree.targets),
        network(torch.tensor(ROWS), labels=torch.tensor(LABELS)).loss,
    )
    ours, theirs = (torch.autograd.grad(loss, list(network.parameters())) for loss in losses)
    assert losses[0].allclose(losses[1]) and all(a.allclose(b, atol=1e-5) for a, b in zip(ours, theirs, strict=True))


def test_a_sliding_window_or_a_large_batch_takes_no_tree(tmp_path):
    assert not attention_shortcuts(AutoModelForCausalLM.from_pretrained(tiny.decoder(tmp_path, "gemma2"))).allows_gaps
    row = list(range(MAX_TREE_TOKENS + 2))
    assert build_token_tree([row], [row], torch.float32) is None
