"""Loads the network that is trained, and leaves what was trained as a whole model."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import torch
import transformers
from trl import get_quantization_config

from cbm_distill.errors import InputError
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import load_network, load_tokenizer
from cbm_distill.models.resolve import is_adapter
from cbm_distill.training.flags import Job


def load_model(job: Job, folder: Path, *, quantised: bool = True) -> Any:
    options = {"dtype": job.model.dtype, "attn_implementation": job.model.attn_implementation}
    if quantised and (quantisation := get_quantization_config(job.model)):
        options |= {"quantization_config": quantisation, "device_map": {"": job.config.device}}
    return load_network(folder, job.config.trust_remote_code, **options)


def load_chat(job: Job, folder: Path) -> Chat:
    """TRL would change the template and the end token only after the rows have been tokenised."""
    tokenizer = load_tokenizer(folder, job.config.trust_remote_code)
    if template := getattr(job.config, "chat_template_path", None):
        tokenizer.chat_template = Path(template).expanduser().read_text(encoding="utf-8")
        job.config.chat_template_path = None
    if end := getattr(job.config, "eos_token", None):
        tokenizer.eos_token = end
    return Chat(tokenizer, job.model.model_name_or_path, decoder=True)


def freeze(network: Any, count: int, peft_config: Any) -> None:
    """Frozen layers get no adapter either."""
    if not count:
        return
    total = network.config.get_text_config().num_hidden_layers
    if not 0 < count < total:
        raise InputError(f"frozen_layers is {count}, and the model has {total} layers. Use fewer.")
    lists = ((name, m) for name, m in network.named_modules() if isinstance(m, torch.nn.ModuleList))
    name, layers = next((name, m) for name, m in lists if len(m) == total)
    if peft_config:
        peft_config.exclude_modules = rf"{re.escape(name)}\.({'|'.join(map(str, range(count)))})\..*"
    for module in (network.get_input_embeddings(), *layers[:count]):
        module.requires_grad_(False)


def make_whole(job: Job, saved: Path, chat: Chat) -> None:
    """An adapter is merged into the full-precision base, and never into a quantised one. No pickle is left."""
    if is_adapter(saved):
        merged = load_model(job, saved, quantised=False)
        chat.stop_at_end_of_turn(merged)
        merged.save_pretrained(saved)
    config = transformers.AutoConfig.from_pretrained(saved, trust_remote_code=job.config.trust_remote_code)
    config.get_text_config().use_cache = True
    config.save_pretrained(saved)
    chat.tokenizer.save_pretrained(saved)
    # TRL's draft of a card names the base's path on this machine.
    for name in ("adapter_config.json", "adapter_model.safetensors", "training_args.bin", "README.md"):
        (saved / name).unlink(missing_ok=True)
