"""Keeps a job to one copy of its model: as it is loaded, while it trains, and when its adapter is merged."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from peft.tuners import lora
from transformers import modeling_utils

from cbm_distill.models import hardware


@contextmanager
def unmapped_files() -> Iterator[None]:
    """transformers maps the weights' files, which then stay resident beside the weights that it converts from them.

    It reads them a tensor at a time on some systems, but has no option to ask for that.
    """
    mapped = modeling_utils.safe_open
    modeling_utils.safe_open = lambda *given, **options: mapped(*given, **options | {"backend": "pread"})
    try:
        yield
    finally:
        modeling_utils.safe_open = mapped


def round_adapted_layers(network: Any) -> None:
    """Autocast would round each to bfloat16 anew at every step, and keep that copy for the backward pass."""
    head = network.get_output_embeddings()  # which may be the embeddings too, and those are not rounded
    for layer in network.modules():
        plain = isinstance(layer, lora.Linear) and type(layer.base_layer) is torch.nn.Linear
        if plain and layer is not head and not layer.lora_variant and not layer.base_layer.weight.requires_grad:
            layer.base_layer.weight.data = layer.base_layer.weight.data.bfloat16()


def release(trainer: Any) -> None:
    """Empty the trainer's models, which cannot be used again. Too much refers to them for `del` to free them."""
    if trainer.is_fsdp_enabled:  # its parameters are views of its own shards
        return
    for network in filter(None, (trainer.model, getattr(trainer, "ref_model", None))):
        for weight in network.parameters():
            weight.grad, weight.data = None, weight.data.new_empty(0)
    if not trainer.is_deepspeed_enabled:
        trainer.optimizer.state.clear()
    hardware.empty_cache()
