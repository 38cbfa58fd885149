"""The one loader of weights and tokenizers, for inference, training and merging."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import SafetensorError

from cbm_distill.errors import InputError, first_line, require
from cbm_distill.models import hardware
from cbm_distill.models.calls import Model
from cbm_distill.models.chat import Chat
from cbm_distill.models.resolve import base_of, folder_of, is_adapter


def load(model: Model, *, encoder: bool = False, device: str = "cpu") -> tuple[Any, Chat]:
    """The network, ready for inference, and its chat format."""
    folder, code = folder_of(model), model.trust_remote_code
    network = load_network(folder, code, encoder=encoder, dtype=model.precision, **_placing(model, device))
    decoder = not (encoder or network.config.is_encoder_decoder)
    return network.eval(), Chat(load_tokenizer(folder, code), model.path, decoder=decoder)


def load_network(folder: Path, trust_remote_code: bool, *, encoder: bool = False, **options: Any) -> Any:
    """`options` are those of `from_pretrained`. An adapter is merged into its base, unless that is quantised."""
    transformers.logging.disable_progress_bar()
    name, revision = base_of(folder) if is_adapter(folder) else (folder, None)
    source = {"revision": revision, "trust_remote_code": trust_remote_code}
    with _explained(folder):
        config = transformers.AutoConfig.from_pretrained(name, **source)
        kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        network = getattr(transformers, "AutoModel" if encoder else kind).from_pretrained(name, **source, **options)
        # On a CPU with bfloat16, bitsandbytes repacks 4-bit weights for a kernel from the Hub, which is not fetched.
        # The repacking fails on a layer whose width is not a multiple of 64.
        for layer in network.modules():
            if hasattr(layer, "support_avx512bf16_for_cpu"):
                layer.support_avx512bf16_for_cpu = False
        if not is_adapter(folder):
            return network
        from peft import PeftModel

        adapted = PeftModel.from_pretrained(network, folder, torch_device="cpu")
        return adapted.get_base_model() if "quantization_config" in options else adapted.merge_and_unload()


def load_tokenizer(folder: Path, trust_remote_code: bool) -> Any:
    """An adapter with none of its own has its base's."""
    borrows = is_adapter(folder) and not (folder / "tokenizer_config.json").exists()
    name, revision = base_of(folder) if borrows else (folder, None)
    with _explained(folder):
        return transformers.AutoTokenizer.from_pretrained(name, revision=revision, trust_remote_code=trust_remote_code)


def save_merged(model: Model, folder: Path) -> None:
    """Write a model, or an adapter merged into its base, with its tokenizer, chat template and generation settings."""
    network, chat = load(replace(model, precision="auto"))
    chat.stop_at_end_of_turn(network)
    network.save_pretrained(folder)
    chat.tokenizer.save_pretrained(folder)
    follow_umask(folder)


def follow_umask(folder: Path) -> None:
    """safetensors writes files that only their owner can read."""
    for weights in folder.glob("*.safetensors"):
        shutil.copymode(folder / "config.json", weights)


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        needs_code = "trust_remote_code" in str(error)
        cure = "Set trust_remote_code if you trust its code." if needs_code else "Check its files."
        raise InputError(f"Cannot load {folder}: {first_line(error)} {cure}") from None


class Attention(NamedTuple):
    """Which short cuts leave a network's results as they are."""

    has_plain_cache: bool
    """A recurrent layer's state cannot be trusted to take several tokens at once, or to have its rows picked."""
    allows_gaps: bool
    """Masked tokens inside a row would count towards a sliding window, a bias by distance, or a scale by length."""


def attention_of(network: Any) -> Attention:
    config = network.config.get_text_config()
    stateful = getattr(network, "_is_stateful", False)
    layers = set(getattr(config, "layer_types", None) or ["recurrent" if stateful else "full_attention"])
    plain = layers <= {"attention", "full_attention", "sliding_attention"}
    windowed = "sliding_attention" in layers or getattr(config, "sliding_window", None)
    rope = getattr(config, "rope_parameters", None) or {}
    by_length = getattr(config, "alibi", False) or rope.get("rope_type") in ("longrope", "dynamic")
    return Attention(plain, plain and bool(rope) and not windowed and not by_length)


def _placing(model: Model, device: str) -> dict[str, Any]:
    """A model is spread over the visible GPUs if it asks for several, or is too large for the first."""
    options: dict[str, Any] = {"device_map": {"": device}}
    if device == "cuda":
        room = hardware.SHARE_OF_A_GPU_FOR_WEIGHTS * torch.cuda.mem_get_info(0)[0]
        if (model.placement.gpus or 1) > 1 or hardware.weight_bytes(model) > room:
            options["device_map"] = "auto"
    if model.quantize:
        require("bitsandbytes", "bitsandbytes", f"Quantising {model.path}")
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            **{f"load_in_{model.quantize}": True}, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=model.precision
        )
    return options
