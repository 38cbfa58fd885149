"""Training on a tree of tokens gives the losses and gradients of TRL's own plain rows."""

import pytest
import tiny
from trainings import SHARING, assert_same_training, curve, launched, trained
from transformers.models.llama.modeling_llama import LlamaMLP

from cbm_distill.training import shared_prefixes

PLAIN = "--share_prefixes false"
LORA = "--use_peft --lora_dropout 0"
DENSE_GRANITE = {
    "layer_types": ["attention"] * 2,
    "num_local_experts": 0,
    "num_experts_per_tok": 0,
    "position_embedding_type": "rope",
    "shared_intermediate_size": 64,
    "mamba_n_heads": 2,
}


@pytest.fixture
def trees(monkeypatch):
    """The size of each tree that a forward pass ran."""
    sizes, run = [], shared_prefixes._logits_from_tree
    monkeypatch.setattr(shared_prefixes, "_logits_from_tree", lambda *given: sizes.append(len(given[2])) or run(*given))
    return sizes


@pytest.fixture
def mlp_calls(monkeypatch):
    """For each call of a Llama's feed-forward block: whether it is frozen, and whether its output needs a gradient."""
    calls, forward = [], LlamaMLP.forward

    def counted(mlp, states):
        output = forward(mlp, states)
        calls.append((not hasattr(mlp.up_proj, "lora_A"), output.requires_grad))
        return output

    monkeypatch.setattr(LlamaMLP, "forward", counted)
    return calls


@pytest.mark.parametrize(
    ("method", "more"),
    [
        ("sft", "--per_device_train_batch_size 3 --gradient_accumulation_steps 2"),
        ("sft", "--loss_type dft"),
        ("sft", "--soft_labels --consistency_weight 1"),
        ("sft", f"{LORA} --frozen_layers 1 --activation_checkpointing"),
        ("sft", f"{LORA} --frozen_layers 1 --activation_checkpointing --load_in_4bit"),
        ("dpo", ""),
        ("dpo", "--frozen_layers 1 --ld_alpha 0.5 --use_weighting"),
        ("dpo", f"{LORA} --frozen_layers 1 --loss_type sigmoid sft --activation_checkpointing"),
    ],
)
def test_one_process_trains_as_on_plain_rows(models, tmp_path, trees, method, more):
    plain = trained(models.llama, tmp_path / "plain", f"{SHARING} {more} {PLAIN}", method)
    assert not trees
    shared = trained(models.llama, tmp_path / "shared", f"{SHARING} {more}", method)
    assert len(trees) >= 5
    assert_same_training(shared, plain)


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_a_dense_granite_takes_the_tree(tmp_path, trees, method):
    base = tiny.decoder(tmp_path / "base", "granitemoehybrid", **DENSE_GRANITE)
    shared = trained(base, tmp_path / "shared", SHARING, method)
    assert trees
    assert_same_training(shared, trained(base, tmp_path / "plain", f"{SHARING} {PLAIN}", method))


@pytest.mark.parametrize(
    ("config", "method", "more"), [("zero2-cpu", "dpo", ""), ("zero3-cpu", "sft", ""), ("zero3-cpu", "dpo", LORA)]
)
def test_two_ranks_under_zero_train_as_plain_rows_do(models, tmp_path, config, method, more):
    flags = f"{SHARING} --frozen_layers 1 --activation_checkpointing {more}"
    plain = trained(models.llama, tmp_path / "plain", f"{flags} {PLAIN}", method)
    assert_same_training(launched(config, models.llama, tmp_path / "shared", flags, method), plain)


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_a_sliding_window_falls_back_to_plain_rows_and_says_so_once(tmp_path, trees, capsys, method):
    base = tiny.decoder(tmp_path / "base", "gemma2")
    fallen_back = trained(base, tmp_path / "shared", SHARING, method)
    assert not trees and capsys.readouterr().err.count("computed as plain rows") == 1
    assert_same_training(fallen_back, trained(base, tmp_path / "plain", f"{SHARING} {PLAIN}", method))


@pytest.mark.parametrize("method", ["sft", "dpo"])
def test_frozen_layers_run_once_over_all_epochs_and_need_no_gradient(models, tmp_path, mlp_calls, method):
    flags = f"{LORA} --frozen_layers 1 --num_train_epochs 3 --share_prefixes true --activation_checkpointing"
    assert len(curve(trained(models.llama, tmp_path / "out", flags, method))) == 6
    assert [needs_gradient for is_frozen, needs_gradient in mlp_calls if is_frozen] == [False] * 2


@pytest.mark.parametrize(("shared", "reply", "suits"), [(300, 5, True), (40, 5, False), (300, 10**5, False)])
def test_a_gpu_takes_the_tree_by_default_only_for_long_shared_parts_and_short_replies(models, shared, reply, suits):
    from types import SimpleNamespace

    from transformers import AutoConfig

    examples = [{"input_ids": [5] * shared + [6 + n] * 5, "labels": [7] * reply} for n in range(8)]
    trainer = SimpleNamespace(args=SimpleNamespace(per_device_train_batch_size=8))
    network = SimpleNamespace(config=AutoConfig.from_pretrained(models.llama))
    assert shared_prefixes._suits_a_gpu(trainer, network, examples) == suits
