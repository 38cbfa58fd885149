"""The model that training starts from, as the flags ask for it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from peft.tuners import lora
from peft.utils.integrations import gather_params_ctx
from transformers import modeling_utils
from transformers.integrations.deepspeed import is_deepspeed_zero3_enabled
from trl import get_quantization_config

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio.decoding import open_text
from cbm_distill.models import hardware
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import load_network, load_tokenizer, make_room_for_tokens, save_merged
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import config_of, folder_of, is_adapter, resolve, tokenizer_folder
from cbm_distill.training.flag_rules import check_trainable
from cbm_distill.training.flags import Job
from cbm_distill.training.saved_weights import precision_of

MERGED_START = ".start"
_TOO_CLOSE = 0.1
"""As a share of the usual distance of an embedding from the mean."""
_ROWS_AT_ONCE = 8192


class Base(NamedTuple):
    folder: Path
    revision: str


def find_base(job: Job) -> Base:
    """An adapter is merged first, so that it is part of DPO's reference and of what is quantised."""
    name, output = job.model.model_name_or_path, Path(job.config.output_dir)
    model = _pinned(job)
    if output.resolve() == (folder := folder_of(model)).resolve():
        raise InputError(f"--output_dir {output} is the model that training starts from. Use another folder.")
    if is_adapter(folder):
        if job.config.world_size > 1:
            raise InputError(f"{name} is an adapter. For several ranks, merge it first: cbm export MODEL --out DIR")
        save_merged(model, folder := output / MERGED_START)
    check_trainable(name, config_of(folder), job.extra.frozen_layers)
    return Base(folder, model.revision)


def _pinned(job: Job) -> Model:
    """A folder is pinned by a hash of all its weights, so the first rank reads them and tells the others."""
    name = job.model.model_name_or_path
    pin = partial(resolve, name, revision=job.model.model_revision, trust_remote_code=job.config.trust_remote_code)
    if job.config.world_size == 1:
        return pin()
    is_folder = Path(name).expanduser().is_dir()
    told: list[Model | InputError | None] = [None]
    if is_folder and job.config.process_index == 0:
        try:
            told = [pin()]
        except InputError as error:  # or the others would wait for it
            told = [error]
    torch.distributed.broadcast_object_list(told)
    if isinstance(model := told[0], InputError):
        raise model
    # A Hub id needs no hash, and its download could outlast the time that ranks wait for each other.
    return model if model and is_folder else pin()


def load_chat(job: Job, folder: Path) -> Chat:
    """TRL would change the template and the end token only after the examples have been tokenised."""
    tokenizer = load_tokenizer(folder, job.config.trust_remote_code)
    if template := getattr(job.config, "chat_template_path", None):
        _take_template(tokenizer, template, job.config.trust_remote_code)
        job.config.chat_template_path = None
    if end := getattr(job.config, "eos_token", None):
        tokenizer.eos_token = end
    return Chat(tokenizer, job.model.model_name_or_path, decoder=True, thinking=job.extra.thinking)


def _take_template(tokenizer: Any, source: str, trust_remote_code: bool) -> None:
    """From a file or, with the tokens that it is written in, from another model."""
    if (path := Path(source).expanduser()).is_file():
        tokenizer.chat_template = open_text(path).read()
        return
    donor = load_tokenizer(tokenizer_folder(source, trust_remote_code), trust_remote_code)
    if not donor.chat_template:
        raise InputError(f"chat_template_path is {source}, which has no chat template. Name a chat model, or a file.")
    tokenizer.chat_template = donor.get_chat_template()
    tokenizer.add_tokens(list(donor.added_tokens_decoder.values()))
    tokenizer.eos_token, tokenizer.bos_token = donor.eos_token, tokenizer.bos_token or donor.bos_token


def load_model(job: Job, folder: Path, chat: Chat, *, to_save_in: str | None = None) -> Any:
    """Of the models that were saved quantised, only those of bitsandbytes can stay so, and only under an adapter.

    With `to_save_in`, the model is loaded in that precision, and is never quantised.
    """
    transformers.set_seed(job.config.seed)
    options = {"dtype": to_save_in or job.model.dtype, "attn_implementation": job.model.attn_implementation}
    saved_as = (config_of(folder).get("quantization_config") or {}).get("quant_method")
    if saved_as and job.config.deepspeed_plugin and job.config.deepspeed_plugin.zero_stage == 3:
        raise InputError("ZeRO-3 cannot shard a model that was saved quantised. Unpack it: cbm export MODEL --out DIR")
    whole = bool(to_save_in) or not (job.model.use_peft and saved_as in (None, "bitsandbytes"))
    if not whole and (quantisation := get_quantization_config(job.model)):
        options |= {"quantization_config": quantisation, "device_map": {"": job.config.device}}
    elif not whole and saved_as:
        options["device_map"] = {"": job.config.device}
    converted = not is_adapter(folder) and options["dtype"] not in ("auto", precision_of(folder))
    with unmapped_files() if converted and job.config.world_size == 1 else nullcontext():
        network = load_network(folder, job.config.trust_remote_code, whole=whole, **options)
    if "chat_template_path" in job.given:
        make_room_for_tokens(network, chat.tokenizer)
    chat.stop_at_end_of_turn(network)
    # For `freeze`. Both of a pair's replies end with the same token, so DPO cannot teach it.
    network.control_ids = chat.control_ids() if job.method == "sft" else []
    return network


def freeze(network: Any, count: int, peft_config: Any) -> None:
    """Frozen layers get no adapter either. The model is one that `load_model` gave."""
    if peft_config:
        _train_untrained_tokens(network, peft_config)
    if not count:
        return
    total = network.config.get_text_config().num_hidden_layers
    check_trainable("the model", {"num_hidden_layers": total}, count)  # config.json may call it something else
    of_text = set(network.get_decoder().modules())  # a vision tower may have as many layers
    lists = ((name, m) for name, m in network.named_modules() if isinstance(m, torch.nn.ModuleList) and m in of_text)
    name, layers = next((name, m) for name, m in lists if len(m) == total)
    if peft_config:
        peft_config.exclude_modules = rf"{re.escape(name)}\.({'|'.join(map(str, range(count)))})\..*"
    for module in (network.get_input_embeddings(), *layers[:count]):
        module.requires_grad_(False)
    if not peft_config and not network.get_output_embeddings().weight.requires_grad and _untrained_tokens(network):
        note("The base has not learned its template's tokens, and may never stop. Set use_peft, or no frozen_layers.")


def _train_untrained_tokens(network: Any, peft_config: Any) -> None:
    """An adapter leaves the embeddings alone, and so could never pick one untrained token from among the others."""
    ends = (network.get_input_embeddings(), network.get_output_embeddings())
    names = [name for name, module in network.named_modules() if module in ends]
    trained = (*(peft_config.modules_to_save or ()), *(peft_config.target_modules or ()))
    if not any(name.rpartition(".")[2] in trained for name in names) and (tokens := _untrained_tokens(network)):
        note(f"The base has not learned {len(tokens)} of its template's tokens, so their embeddings are trained too.")
        if is_deepspeed_zero3_enabled():  # under which peft can train single tokens only on CUDA
            peft_config.modules_to_save = [*(peft_config.modules_to_save or ()), *names]
        else:
            peft_config.trainable_token_indices = dict.fromkeys(names, tokens)


def _untrained_tokens(network: Any) -> list[int]:
    """The template's tokens whose output embedding is nearly nothing, the mean of all, or another token's.

    There are none if the model can stop: Granite's role marks look alike too, and it only reads those.
    """
    if not (tokens := network.control_ids):
        return []
    weight = network.get_output_embeddings().weight
    with gather_params_ctx(weight, modifier_rank=None), torch.no_grad():
        rows, mean = weight[tokens].float(), weight.mean(0).float()
        parts = weight.split(_ROWS_AT_ONCE)
        usual = torch.cat([(part.float() - mean).norm(dim=1) for part in parts]).median()
        distances = torch.cat([torch.cdist(rows, part.float()) for part in parts], dim=1)
    distances[range(len(tokens)), tokens] = torch.minimum(rows.norm(dim=1), (rows - mean).norm(dim=1))
    untrained = [token for token, own in zip(tokens, distances, strict=True) if own.min() < _TOO_CLOSE * usual]
    return untrained if set(untrained) & set(network.generation_config.eos_token_id) else []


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
