"""Loads a model's weights and tokenizer with transformers."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import transformers
from safetensors import SafetensorError

from cbm_distill.errors import InputError, first_line
from cbm_distill.models.calls import Model
from cbm_distill.models.chat import Chat
from cbm_distill.models.resolve import folder_of, is_adapter


def load(model: Model, *, encoder: bool = False) -> tuple[Any, Chat]:
    """The network, on the CPU and ready for inference, and its chat format. An adapter is merged into its base."""
    transformers.logging.disable_progress_bar()
    folder = folder_of(model)
    source: dict[str, Any] = {"pretrained_model_name_or_path": folder, "trust_remote_code": model.trust_remote_code}
    if is_adapter(folder):
        adapter = json.loads((folder / "adapter_config.json").read_text(encoding="utf-8"))
        source |= {"pretrained_model_name_or_path": adapter["base_model_name_or_path"], "revision": adapter["revision"]}
    try:
        config = transformers.AutoConfig.from_pretrained(**source)
        kind = "AutoModelForSeq2SeqLM" if config.is_encoder_decoder else "AutoModelForCausalLM"
        auto = getattr(transformers, "AutoModel" if encoder else kind)
        network = auto.from_pretrained(**source, dtype=model.precision)
        if is_adapter(folder):
            from peft import PeftModel

            network = PeftModel.from_pretrained(network, folder).merge_and_unload()
        if _has_tokenizer(folder):
            source = {"pretrained_model_name_or_path": folder, "trust_remote_code": model.trust_remote_code}
        tokenizer = transformers.AutoTokenizer.from_pretrained(**source)
    except (OSError, ValueError, SafetensorError) as error:
        cure = (
            "Set trust_remote_code if you trust its code." if "trust_remote_code" in str(error) else "Check its files."
        )
        raise InputError(f"Cannot load {model.path}: {first_line(error)} {cure}") from None
    return network.eval(), Chat(tokenizer, model.path, decoder=not (encoder or config.is_encoder_decoder))


def save_merged(model: Model, folder: Path) -> None:
    """Write a model, or an adapter merged into its base, with its tokenizer, chat template and generation settings."""
    network, chat = load(replace(model, precision="auto"))
    chat.stop_at_end_of_turn(network)
    network.save_pretrained(folder)
    chat.tokenizer.save_pretrained(folder)


def _has_tokenizer(folder: Path) -> bool:
    return (folder / "tokenizer_config.json").exists()
