"""What the student's and the language-model router's training share: flags, rows, the trainer and resuming."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import datasets
import torch
import transformers
from trl import ModelConfig, ScriptArguments, SFTConfig, SFTTrainer, TrlParser, get_peft_config

from cbm_distill import files
from cbm_distill.console import note, progress
from cbm_distill.conversations import Row, to_rows
from cbm_distill.errors import CbmError, InputError, first_line, raise_problems, suggest
from cbm_distill.launch import NO_EFFECT_ON_WEIGHTS, SUMMARY
from cbm_distill.lock import exit_with_parent
from cbm_distill.models import hardware
from cbm_distill.models.chat import Chat
from cbm_distill.models.resolve import folder_of, hub_errors, resolve
from cbm_distill.questions.tables import read_records
from cbm_distill.typed_yaml import read_yaml

WHOLE = "whole"
"""Written into a checkpoint last. One without it was cut off."""


@dataclass
class ExtraArguments:
    frozen_layers: int = field(
        default=0, metadata={"help": "Leave the embeddings and this many of the lowest layers as they are."}
    )


@dataclass(frozen=True)
class Job:
    data: ScriptArguments
    config: SFTConfig
    model: ModelConfig
    extra: ExtraArguments
    given: dict[str, str]
    """The flags that the user set, on the command line or in a file."""


_FLAG_GROUPS = (ScriptArguments, SFTConfig, ModelConfig, ExtraArguments)


def flag_names() -> list[str]:
    return [flag.name for group in _FLAG_GROUPS for flag in fields(group) if flag.init]


def check_values(key: str, flags: Mapping[str, Any]) -> None:
    """Whether each value is of its flag's type."""
    problems = []
    for action in TrlParser(_FLAG_GROUPS)._actions:
        if (value := flags.get(action.dest)) is None:
            continue
        if action.type in (int, float) and not action.nargs and type(value) not in (int, action.type):
            problems.append(f"{key}.{action.dest} is {value!r}. Give a {'whole ' * (action.type is int)}number.")
        elif action.choices and not action.nargs and value not in action.choices:
            problems.append(f"{key}.{action.dest} is {value!r}. {suggest(str(value), map(str, action.choices))}")
    raise_problems("Recipe", problems)


def parse_flags(argv: Sequence[str], **defaults: Any) -> Job:
    """TRL's own flags and YAML, with defaults that suit the hardware."""
    exit_with_parent()
    parser = TrlParser(_FLAG_GROUPS)
    on_cpu = hardware.device() == "cpu"
    parser.set_defaults_with_config(
        **{
            "bf16": hardware.best_precision() == "bfloat16",
            "use_cpu": on_cpu,
            "activation_checkpointing": not on_cpu,
            "max_length": None,
            "logging_nan_inf_filter": False,
            "save_total_limit": 2,
            "report_to": "none",
            **defaults,
        }
    )
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith("--config=") else [word])]
    defaults = vars(parser.parse_args([]))
    if "--config" in words[:-1]:
        place = words.index("--config")
        _take_defaults(parser, Path(words[place + 1]))
        del words[place : place + 2]
    try:
        *parts, unknown = parser.parse_args_into_dataclasses(words, return_remaining_strings=True)
    except ValueError as error:
        raise InputError(f"Training settings: {first_line(error)}") from None
    if unknown:
        raise InputError(f"Unknown flag {unknown[0]}. {suggest(unknown[0], parser._option_string_actions)}")
    chosen = vars(parser.parse_args(words))
    data, config, model, extra = parts
    job = Job(
        data, config, model, extra, {name: str(value) for name, value in chosen.items() if value != defaults[name]}
    )
    if on_cpu and torch.get_num_threads() == job.config.world_size == 1 < hardware.cores():
        note(
            f"Training on one thread. For all cores: accelerate launch --num_cpu_threads_per_process {hardware.cores()}"
        )
    if not job.model.model_name_or_path:
        raise InputError("Name the model to train with --model_name_or_path.")
    if job.model.load_in_4bit or job.model.load_in_8bit:
        raise InputError("Quantised training is not supported. Drop --load_in_4bit and --load_in_8bit.")
    return job


def _take_defaults(parser: TrlParser, path: Path) -> None:
    settings, lines = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path} must hold `key: value` lines.")
    os.environ.update({key: str(value) for key, value in settings.pop("env", {}).items()})
    known = flag_names()
    unknown = [key for key in settings if key not in known]
    raise_problems(str(path), [f"line {lines[key,]}: unknown key '{key}'. {suggest(key, known)}" for key in unknown])
    parser.set_defaults_with_config(**settings)


def read_rows(data: ScriptArguments) -> list[Row]:
    """Prompt-and-completion rows from a JSON Lines file, a folder or the Hub."""
    if not (name := data.dataset_name):
        raise InputError("Name the training data with --dataset_name: a JSON Lines file, a folder or a Hub id.")
    records: Iterable[tuple[str, Mapping[str, Any]]]
    if Path(name).is_file() or Path(name).suffix in (".jsonl", ".json", ".gz"):
        records = read_records(Path(name), {"prompt", "messages"})
    else:
        with hub_errors(name):
            table = datasets.load_dataset(name, data.dataset_config, split=data.dataset_train_split)
        records = ((f"row {number}", record) for number, record in enumerate(table, start=1))
    return to_rows(records, name)


def tokenise(rows: Sequence[Row], chat: Chat, max_length: int) -> list[dict[str, list[int]]]:
    """The prompt exactly as at inference, then the completion and the end of the turn, which alone carry loss."""
    examples = []
    for messages, text in rows:
        prompt = chat.prompt_ids(messages)
        completion = [*chat.end_of_thinking, *chat.text_ids(text), chat.end_id]
        if len(prompt) + len(completion) <= max_length:
            examples.append({"input_ids": prompt + completion, "labels": [-100] * len(prompt) + completion})
    if len(examples) < len(rows):
        note(f"{len(rows) - len(examples)} of {len(rows)} rows are over {max_length} tokens, and are left out.")
    if not examples:
        raise InputError("There is no row to train on. Check the training data, and max_length.")
    return examples


def train(job: Job, rows: Sequence[Row]) -> None:
    """Train or resume, and leave a model that plain transformers loads in the output folder."""
    transformers.logging.disable_progress_bar()
    datasets.disable_progress_bars()
    config, name = job.config, job.model.model_name_or_path
    base = resolve(name, revision=job.model.model_revision, trust_remote_code=config.trust_remote_code)
    source = {"pretrained_model_name_or_path": folder_of(base), "trust_remote_code": config.trust_remote_code}
    transformers.set_seed(config.seed)
    try:
        network = transformers.AutoModelForCausalLM.from_pretrained(
            **source, dtype=job.model.dtype, attn_implementation=job.model.attn_implementation
        )
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot train {name}: {first_line(error)} Name a decoder (a causal model).") from None
    chat = Chat(transformers.AutoTokenizer.from_pretrained(**source), name, decoder=True)
    _stop_at_end_of_turn(network, chat)
    _freeze(network, job.extra.frozen_layers)
    context = getattr(network.config.get_text_config(), "max_position_embeddings", None)
    examples = tokenise(rows, chat, config.max_length or context or 10**9)

    output = Path(config.output_dir)
    identity = _identity(job, base.revision, examples)
    checkpoint = config.resume_from_checkpoint or _last_whole_checkpoint(output, identity)
    if not checkpoint and (output / SUMMARY).exists():
        raise InputError(f"{output} holds a trained model already. Use another --output_dir, or delete it.")
    config.disable_tqdm = True
    with ExitStack() as stack:
        trainer = _Trainer(
            network,
            config,
            train_dataset=datasets.Dataset.from_list(examples),
            processing_class=chat.tokenizer,
            peft_config=get_peft_config(job.model),
            callbacks=[_Watch(stack, identity)],
        )
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.train(resume_from_checkpoint=checkpoint)
    _save(trainer)
    if trainer.is_world_process_zero():
        (output / "training_args.bin").unlink(missing_ok=True)  # a pickle, which no reader of the model needs
        log = trainer.state.log_history
        summary = {
            "rows": len(examples),
            "rows_too_long": len(rows) - len(examples),
            "steps": trainer.state.global_step,
            "seconds": sum(entry.get("train_runtime", 0) for entry in log),
            "loss": [[entry["step"], entry["loss"]] for entry in log if "loss" in entry],
        }
        files.write_json(output / SUMMARY, summary)


def _identity(job: Job, revision: str, examples: object) -> str:
    """What a checkpoint must have in common with this job to be resumed by it."""
    where = ("output_dir", "resume_from_checkpoint", "model_name_or_path", "dataset_name", "disable_tqdm", "use_cpu")
    settings = {name: value for name, value in job.given.items() if name not in (*NO_EFFECT_ON_WEIGHTS, *where)}
    return files.fingerprint([revision, examples, settings])


def _last_whole_checkpoint(output: Path, identity: str) -> str | None:
    found = [path for path in output.glob("checkpoint-*") if re.fullmatch(r"checkpoint-\d+", path.name)]
    whole = [path for path in found if (path / WHOLE).exists()]
    if not whole:
        return None
    last = max(whole, key=lambda path: int(path.name.partition("-")[2]))
    if (last / WHOLE).read_text(encoding="utf-8") != identity:
        raise InputError(f"{last} was trained with other data or settings. Use another --output_dir, or delete it.")
    note(f"Resuming from {last}")
    return str(last)


def _stop_at_end_of_turn(network: Any, chat: Chat) -> None:
    """Make a plain `generate` or `pipeline` call greedy, and stop where the rows do."""
    own = network.generation_config.eos_token_id
    ends = {chat.end_id, *(own if isinstance(own, list) else [own])} - {None}
    network.generation_config = transformers.GenerationConfig(
        eos_token_id=sorted(ends), pad_token_id=chat.pad_id, do_sample=False, max_new_tokens=256
    )


def _freeze(network: Any, count: int) -> None:
    if not count:
        return
    total = network.config.get_text_config().num_hidden_layers
    if not 0 < count < total:
        raise InputError(f"frozen_layers is {count}, and the model has {total} layers. Use fewer.")
    layers = next(m for m in network.modules() if isinstance(m, torch.nn.ModuleList) and len(m) == total)
    for module in (network.get_input_embeddings(), *layers[:count]):
        module.requires_grad_(False)


def _save(trainer: SFTTrainer) -> None:
    trainer.model.config.use_cache = True
    if not hasattr(trainer.model, "merge_and_unload") or trainer.is_deepspeed_enabled:
        trainer.save_model()
    elif trainer.is_world_process_zero():
        trainer.model.merge_and_unload().save_pretrained(trainer.args.output_dir)
        trainer.processing_class.save_pretrained(trainer.args.output_dir)


class _Trainer(SFTTrainer):
    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """On a CPU, TRL puts every position through the output layer. Only those with a label need it."""
        plain = self.args.loss_type == "nll" and not (self.label_smoother or self.aux_loss_enabled or return_outputs)
        if not plain or self.args.device.type != "cpu" or self.accelerator.num_processes > 1:
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        targets = inputs["labels"][:, 1:]
        read = (targets != -100).any(0).nonzero()[:, 0]
        rest = {name: value for name, value in inputs.items() if name != "labels"}
        logits = model(**rest, use_cache=False, logits_to_keep=read).logits
        loss = torch.nn.functional.cross_entropy(
            logits.flatten(0, 1).float(), targets[:, read].flatten(), reduction="sum"
        )
        return loss / (num_items_in_batch or (targets != -100).sum())


class _Watch(transformers.TrainerCallback):
    """Shows progress, stops on a loss that is not a number, and marks checkpoints as whole."""

    def __init__(self, stack: ExitStack, identity: str) -> None:
        self._stack = stack
        self._identity = identity

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            self._advance = self._stack.enter_context(progress("training steps", state.max_steps - state.global_step))

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            self._advance(1)
        control.should_log |= control.should_save or control.should_training_stop  # check the loss before any save

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        if not all(
            math.isfinite(float(logs.get(name) or 0)) for name in ("loss", "grad_norm")[: 1 if args.fp16 else 2]
        ):
            raise CbmError(
                f"The loss is not a number at step {state.global_step}. Lower learning_rate, or use float32."
            )

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if torch.distributed.is_initialized():
            torch.distributed.barrier()
        if state.is_world_process_zero:
            files.write_text(Path(args.output_dir) / f"checkpoint-{state.global_step}" / WHOLE, self._identity)
