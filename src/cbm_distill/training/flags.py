"""TRL's flags and YAML, with defaults that suit the hardware."""

import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import psutil
import torch
from trl import DPOConfig, ModelConfig, ScriptArguments, SFTConfig, TrlParser

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line, raise_problems, suggest
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.models import hardware
from cbm_distill.training.flag_rules import TRL_DEFAULTS, Batch, Method, batch_of, check_sharding, flag_problems
from cbm_distill.training.shipped import shipped_flags

_LEADING = {
    "model_name_or_path MODEL": "A Hub id, or the folder of a model or an adapter",
    "dataset_name DATA": "A file, a folder or a Hub id",
    "output_dir DIR": "Where the whole model is left. The same command resumes there",
    "config FILE": "Any of the flags, as YAML",
    "learning_rate RATE": "The peak learning rate",
    "num_train_epochs N": "Passes over the data",
    "global_batch_size N": "Examples a step, however many devices there are",
    "per_device_train_batch_size N": "With it, the most that a device takes at once. Alone, as in TRL",
    "use_peft": "Train a LoRA adapter, and merge it at the end",
    "load_in_4bit": "With --use_peft: QLoRA",
    "frozen_layers N": "Leave the embeddings and the lowest N layers as they are",
    "soft_labels": "SFT: train toward the teacher's probabilities over the options",
    "consistency_weight W": "SFT: tie together the answers to the variants of a question",
    "thinking true|false": "Turn thinking on or off in the chat template, which the model then keeps",
    "push_to_hub": "Upload the finished model, as --hub_model_id",
    "help-all": "List every flag, TRL's and transformers' too",
}
_NEEDS = {
    **dict.fromkeys(("lora_", "use_rslora", "use_dora", "adapter_scale"), "use_peft"),
    **dict.fromkeys(("bnb_", "use_bnb_"), "load_in_4bit"),
    "hub_": "push_to_hub",
}
"""Flags that begin so do nothing without another."""


@dataclass
class ExtraArguments:
    frozen_layers: int = field(
        default=0, metadata={"help": "Leave the embeddings and this many of the lowest layers as they are."}
    )
    candidates: int = field(
        default=1, metadata={"help": "Save this many evenly spaced models, the earlier in step-N/."}
    )
    thinking: bool | None = field(
        default=None, metadata={"help": "Turn thinking on or off in the chat template, which the model then keeps."}
    )
    global_batch_size: int | None = field(
        default=None,
        metadata={"help": "Examples a step, over all devices. It is 8 unless one of TRL's two batch flags is set."},
    )
    soft_labels: bool = field(
        default=False, metadata={"help": "Train toward an example's teacher_probabilities over the options."}
    )
    consistency_weight: float = field(
        default=0.0, metadata={"help": "The weight of a loss that ties together a batch's examples with the same id."}
    )
    adapter_scale: float = field(
        default=1.0, metadata={"help": "Merge the adapter at this strength. Under 1, more of the base is kept."}
    )
    save_dtype: str | None = field(
        default=None,
        metadata={
            "help": "The precision of the saved model. By default, its base's.",
            "choices": ["float32", "bfloat16", "float16"],
        },
    )


@dataclass(frozen=True)
class Job:
    method: Method
    data: ScriptArguments
    config: SFTConfig | DPOConfig
    model: ModelConfig
    extra: ExtraArguments
    batch: Batch
    given: dict[str, str]
    """The flags that the user set, on the command line or in a file."""


def _groups(method: Method) -> tuple[Any, ...]:
    return (ScriptArguments, {"sft": SFTConfig, "dpo": DPOConfig}[method], ModelConfig, ExtraArguments)


def flag_names(method: Method) -> list[str]:
    return [flag.name for group in _groups(method) for flag in fields(group) if flag.init]


def check_values(key: str, flags: Mapping[str, Any], method: Method) -> None:
    """Whether each value is of its flag's type."""
    problems = []
    for action in TrlParser(_groups(method))._actions:
        if (value := flags.get(action.dest)) is None:
            continue
        if action.type in (int, float) and not action.nargs and type(value) not in (int, action.type):
            problems.append(f"{key}.{action.dest} is {value!r}. Give a {'whole ' * (action.type is int)}number.")
        elif action.choices and not action.nargs and value not in action.choices:
            problems.append(f"{key}.{action.dest} is {value!r}. {suggest(str(value), map(str, action.choices))}")
    raise_problems("Recipe", problems)


def parse_flags(
    argv: Sequence[str],
    method: Method = "sft",
    about: str | None = "",
    *,
    or_shipped: bool = False,
    **own_defaults: Any,
) -> Job:
    """With `or_shipped`, flags that name no data set stand on top of the shipped rows and their settings."""
    # DeepSpeed compiles with ninja, which is beside this Python even where its environment is not activated.
    if (tools := str(Path(sys.executable).parent)) not in os.environ.get("PATH", "").split(os.pathsep):
        os.environ["PATH"] = os.pathsep.join([tools, os.environ.get("PATH", "")])
    parser = TrlParser(_groups(method))
    if {"-h", "--help", "--help-all"} & set(argv):
        leading = "\n".join(f"  --{flag:32}{text}" for flag, text in _LEADING.items())
        print(f"{about}\n{leading}", *([parser.format_help()] if "--help-all" in argv else []), sep="\n\n")
        sys.exit(0)
    parser.set_defaults_with_config(**{**_defaults(), **own_defaults})
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith("--config=") else [word])]
    defaults = vars(parser.parse_args([]))
    parser.set_defaults_with_config(**dict.fromkeys(TRL_DEFAULTS))  # to tell when one is set to its default
    if "--config" in words[:-1]:
        place = words.index("--config")
        _take_defaults(parser, Path(words[place + 1]), flag_names(method))
        del words[place : place + 2]
    chosen, unknown = parser.parse_known_args(words)
    if unknown:
        raise InputError(f"Unknown flag {unknown[0]}. {suggest(unknown[0], parser._option_string_actions)}")
    if or_shipped and chosen.dataset_name is None:
        shipped = shipped_flags(chosen.model_name_or_path)
        job = parse_flags(argv, method, about, **own_defaults, **shipped)
        name, output = job.model.model_name_or_path, job.config.output_dir
        note(f"No --dataset_name: training {name} on the shipped examples, into {output}")
        return replace(job, given={name: str(value) for name, value in shipped.items()} | job.given)
    raise_problems("Training settings", flag_problems(vars(chosen), method))
    if not chosen.model_name_or_path:
        raise InputError("Name the model to train with --model_name_or_path.")
    # Our defaults give way to flags that TRL would otherwise refuse or overrule.
    if chosen.fp16 and chosen.bf16 == defaults["bf16"]:
        parser.set_defaults(bf16=False)
    if chosen.gradient_checkpointing is not None:
        parser.set_defaults(activation_checkpointing=chosen.gradient_checkpointing)
    # Before TRL's settings are made, because DeepSpeed's are filled in from them at once.
    batch = batch_of(vars(chosen), int(os.environ.get("WORLD_SIZE", "1")))
    words += [f"--per_device_train_batch_size={batch.per_device}", f"--gradient_accumulation_steps={batch.passes}"]
    try:
        data, config, model, extra = parser.parse_args_into_dataclasses(words)
    except ValueError as error:
        raise InputError(f"Training settings: {first_line(error)}") from None
    if config.n_gpu > 1:
        note(f"Training on the first of {config.n_gpu} GPUs. For all, launch with ddp.yaml, zero2.yaml or zero3.yaml.")
        config._n_gpu = 1  # or transformers wraps the model in DataParallel, which TRL refuses
    check_sharding(vars(chosen), config.deepspeed_plugin and config.deepspeed_plugin.zero_stage)
    use_the_cores()
    values = vars(chosen) | {name: defaults[name] for name in TRL_DEFAULTS if getattr(chosen, name) is None}
    given = {name: str(value) for name, value in values.items() if value != defaults[name]}
    for start, switch in _NEEDS.items():
        if not getattr(chosen, switch) and (idle := [name for name in given if name.startswith(start)]):
            note(f"Without --{switch}, there is no use for --{', --'.join(idle)}.")
    return Job(method, data, config, model, extra, batch, given)


def _defaults() -> dict[str, Any]:
    on_cpu = hardware.device() == "cpu"
    in_deepspeed = os.environ.get("ACCELERATE_USE_DEEPSPEED") == "true"
    return {
        "bf16": hardware.best_precision() == "bfloat16" and not (on_cpu and in_deepspeed),
        "use_cpu": on_cpu,
        "activation_checkpointing": not on_cpu,
        "max_length": None,
        # Where attention is cuDNN's, which builds a kernel for each length, "auto" pads to a multiple of 128 tokens.
        "pad_to_multiple_of": None if on_cpu else "auto",
        "lora_target_modules": ["all-linear"],  # peft's own default is the query and value projections only
        "logging_first_step": True,
        "logging_nan_inf_filter": False,
        "save_total_limit": 2,
        "report_to": "none",
        "disable_tqdm": True,
        "hub_strategy": "end",
        "do_train": None,
    }


def _take_defaults(parser: TrlParser, path: Path, known: Sequence[str]) -> None:
    settings, lines = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path} must hold `key: value` lines.")
    os.environ.update({key: str(value) for key, value in settings.pop("env", {}).items()})
    unknown = [key for key in settings if key not in known]
    raise_problems(str(path), [f"line {lines[key,]}: unknown key '{key}'. {suggest(key, known)}" for key in unknown])
    parser.set_defaults_with_config(**settings)


def use_the_cores() -> None:
    """Each rank takes its share of this machine's."""
    if os.environ.get("OMP_NUM_THREADS") == "1" and "MKL_NUM_THREADS" not in os.environ and _is_accelerates_choice():
        torch.set_num_threads(max(1, hardware.cores() // int(os.environ.get("LOCAL_WORLD_SIZE", "1"))))


def _is_accelerates_choice() -> bool:
    """accelerate sets OMP_NUM_THREADS to 1 whether or not it was asked to, so only its own process can tell."""
    try:
        launcher = psutil.Process(os.getppid())
        words, environment = launcher.cmdline(), launcher.environ()
    except psutil.Error:
        return False
    names = ("accelerate", "accelerate-launch", "accelerate.commands.launch", "accelerate.commands.accelerate_cli")
    asked = any(word.replace("-", "_").startswith("__num_cpu_threads_per_process") for word in words)
    return any(Path(word).name in names for word in words) and not asked and "OMP_NUM_THREADS" not in environment
