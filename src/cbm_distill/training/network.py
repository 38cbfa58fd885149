"""The model that training starts from, as the flags ask for it."""

import re
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from trl import get_quantization_config

from cbm_distill.errors import InputError
from cbm_distill.fileio.decoding import open_text
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import load_network, load_tokenizer, save_merged
from cbm_distill.models.resolve import config_of, folder_of, is_adapter, resolve
from cbm_distill.training.flag_rules import check_trainable
from cbm_distill.training.flags import Job

MERGED_START = ".start"


class Base(NamedTuple):
    folder: Path
    revision: str


def find_base(job: Job) -> Base:
    """An adapter is merged first, so that it is part of DPO's reference and of what is quantised."""
    name, output = job.model.model_name_or_path, Path(job.config.output_dir)
    model = resolve(name, revision=job.model.model_revision, trust_remote_code=job.config.trust_remote_code)
    if output.resolve() == (folder := folder_of(model)).resolve():
        raise InputError(f"--output_dir {output} is the model that training starts from. Use another folder.")
    if is_adapter(folder):
        if job.config.world_size > 1:
            raise InputError(f"{name} is an adapter. For several ranks, merge it first: cbm export MODEL --out DIR")
        save_merged(model, folder := output / MERGED_START)
    check_trainable(name, config_of(folder), job.extra.frozen_layers)
    return Base(folder, model.revision)


def load_chat(job: Job, folder: Path) -> Chat:
    """TRL would change the template and the end token only after the examples have been tokenised."""
    tokenizer = load_tokenizer(folder, job.config.trust_remote_code)
    if template := getattr(job.config, "chat_template_path", None):
        tokenizer.chat_template = open_text(Path(template).expanduser()).read()
        job.config.chat_template_path = None
    if end := getattr(job.config, "eos_token", None):
        tokenizer.eos_token = end
    return Chat(tokenizer, job.model.model_name_or_path, decoder=True)


def load_model(job: Job, folder: Path, chat: Chat, *, quantised: bool = True) -> Any:
    transformers.set_seed(job.config.seed)
    options = {"dtype": job.model.dtype, "attn_implementation": job.model.attn_implementation}
    if quantised and (quantisation := get_quantization_config(job.model)):
        options |= {"quantization_config": quantisation, "device_map": {"": job.config.device}}
    network = load_network(folder, job.config.trust_remote_code, **options)
    chat.stop_at_end_of_turn(network)
    return network


def freeze(network: Any, count: int, peft_config: Any) -> None:
    """Frozen layers get no adapter either."""
    if not count:
        return
    total = network.config.get_text_config().num_hidden_layers
    check_trainable("the model", {"num_hidden_layers": total}, count)  # config.json may call it something else
    lists = ((name, m) for name, m in network.named_modules() if isinstance(m, torch.nn.ModuleList))
    name, layers = next((name, m) for name, m in lists if len(m) == total)
    if peft_config:
        peft_config.exclude_modules = rf"{re.escape(name)}\.({'|'.join(map(str, range(count)))})\..*"
    for module in (network.get_input_embeddings(), *layers[:count]):
        module.requires_grad_(False)
