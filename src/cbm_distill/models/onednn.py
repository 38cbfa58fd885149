"""Sends a model's arithmetic through oneDNN's matrix products, on the CPUs where torch's defaults are much slower.

Those have AVX-512 with bfloat16 and no AMX, as AMD's Zen 4 and 5 do. There, torch's fused attention and its float32
linear layers run at under half oneDNN's speed.
"""

from functools import partial
from typing import Any

import torch
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import eager_mask

from cbm_distill.models.loading import attention_shortcuts

GROUPED = "cbm_grouped"
"""The name of `grouped_attention` among transformers' implementations."""
MOST_SCORES = 2**25
"""Beyond this many in one layer, the fused attention is used, because it never holds them all."""


def is_faster(network: Any) -> bool:
    """Return whether a network is on a CPU where oneDNN beats torch's defaults: with AVX-512 bfloat16 and no AMX."""
    features = torch.cpu.get_capabilities()
    suits = features.get("avx512_bf16") and not features.get("amx_bf16") and torch.backends.mkldnn.is_available()
    return bool(suits) and network.device.type == "cpu"


def use_grouped_attention(network: Any) -> None:
    """Switch a decoder that computes in bfloat16 to `grouped_attention`, if that is faster here and gives the same."""
    is_plain = network.config._attn_implementation in ("sdpa", "eager") and network._supports_sdpa
    is_capped = getattr(network.config.get_text_config(), "attn_logit_softcapping", None)
    is_text_only = network.config.get_text_config() is network.config
    if is_faster(network) and is_plain and is_text_only and not is_capped and attention_shortcuts(network).allows_gaps:
        AttentionInterface.register(GROUPED, grouped_attention)
        AttentionMaskInterface.register(GROUPED, eager_mask)
        network.set_attn_implementation(GROUPED)


def grouped_attention(
    module: Any, query: torch.Tensor, key: torch.Tensor, value: torch.Tensor, mask: torch.Tensor | None, **options: Any
) -> tuple[torch.Tensor, None]:
    """Return masked attention's output, and None in place of its weights, as transformers' attention functions do.

    It takes two matrix products, in which the heads that share a key go together. With no mask, with dropout, or with
    over `MOST_SCORES` scores to hold, transformers' fused attention is used instead.
    """
    rows, heads, queries, _ = query.shape
    groups, keys = key.shape[1:3]
    if mask is None or options.get("dropout") or rows * heads * queries * keys > MOST_SCORES:
        return sdpa_attention_forward(module, query, key, value, mask, **options)
    scaled = query * (options.get("scaling") or query.shape[-1] ** -0.5)
    scores = scaled.reshape(rows, groups, -1, query.shape[-1]) @ key.transpose(2, 3)
    mask = mask.to(scores.dtype).clamp(min=torch.finfo(scores.dtype).min)
    weights = scores.view(rows, groups, -1, queries, keys).add(mask[:, :, None]).softmax(-1)
    output = weights.view(rows, groups, -1, keys) @ value
    return output.view(rows, heads, queries, -1).transpose(1, 2).contiguous(), None


def use_onednn_linears(network: Any) -> None:
    """Make a network's float32 linear layers multiply with oneDNN, if that is faster here. This is for inference."""
    for layer in network.modules() if is_faster(network) else ():
        if type(layer) is torch.nn.Linear and layer.weight.dtype == torch.float32:
            layer.forward = partial(_linear, layer.weight, layer.bias)  # type: ignore[method-assign]


def _linear(weight: torch.Tensor, bias: torch.Tensor | None, inputs: torch.Tensor) -> torch.Tensor:
    """Return what `torch.nn.functional.linear` would, computed by oneDNN, which takes no empty input."""
    if not inputs.numel():
        return torch.nn.functional.linear(inputs, weight, bias)
    no_activation: tuple[str, list[float], str] = ("none", [], "")  # its name, its scalar arguments and its algorithm
    return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, *no_activation)
