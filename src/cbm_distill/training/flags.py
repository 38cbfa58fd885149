"""TRL's flags and YAML, with defaults that suit the hardware."""

import os
import sys
from argparse import Namespace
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
from cbm_distill.migrate.training_jobs import with_original_batch
from cbm_distill.models import hardware
from cbm_distill.training.checkpoints import resumable_checkpoints, stored_batch, stored_bf16
from cbm_distill.training.flag_rules import TRL_BATCH_FLAGS, Batch, Method, check_sharding, divide_batch, flag_problems
from cbm_distill.training.shipped import shipped_flags

MACHINE_FLAGS = ("bf16", "use_cpu", "activation_checkpointing", "pad_to_multiple_of")
"""The flags whose defaults depend on the hardware."""
_TRLS_OUTPUT_DIR = "trainer_output"
_SHORT_HELP = {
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
_SWITCH_BY_PREFIX = {
    **dict.fromkeys(("lora_", "use_rslora", "use_dora", "adapter_scale"), "use_peft"),
    **dict.fromkeys(("bnb_", "use_bnb_"), "load_in_4bit"),
    "hub_": "push_to_hub",
}
"""A flag that begins with one of these keys does nothing without the switch beside it."""


@dataclass
class ExtraArguments:
    """The flags that this project adds to TRL's."""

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
        default=0.0, metadata={"help": "The weight of a loss that ties a batch's examples with one variant_of, or id."}
    )
    adapter_scale: float = field(
        default=1.0, metadata={"help": "Merge the adapter at this strength. Under 1, more of the base is kept."}
    )
    share_prefixes: bool | None = field(
        default=None,
        metadata={"help": "Compute the tokens that a batch shares once. By default, on a GPU only if they are many."},
    )
    save_dtype: str | None = field(
        default=None,
        metadata={
            "help": "The precision of the saved model. By default its base's, unless that undoes the training.",
            "choices": ["float32", "bfloat16", "float16"],
        },
    )


@dataclass(frozen=True)
class Job:
    """One training, as its flags describe it."""

    method: Method
    data: ScriptArguments
    config: SFTConfig | DPOConfig
    model: ModelConfig
    extra: ExtraArguments
    batch: Batch
    given: dict[str, str]
    """The flags that are not at their defaults, as text. `bf16` is among them whenever the user set it."""
    named: frozenset[str]
    """The flags that were set, even to their defaults."""
    began_in_bf16: bool
    """The precision that the job's checkpoints record. It differs from `config.bf16` only on a machine without it."""


def parse_flags(
    argv: Sequence[str],
    method: Method = "sft",
    about: str | None = "",
    *,
    or_shipped: bool = False,
    **own_defaults: Any,
) -> Job:
    """Return the training job that a command line describes, or print the help, headed by `about`, and exit.

    The command line overrules a --config file, which overrules `own_defaults`. With `or_shipped`, flags that name no
    data set stand on top of the shipped examples and their settings.
    """
    _put_tools_on_path()
    parser = TrlParser(_flag_groups(method))
    _exit_if_help_is_asked(parser, argv, about)
    parser.set_defaults_with_config(**(_our_defaults() | own_defaults))
    defaults = vars(parser.parse_args([]))
    parser.set_defaults_with_config(**dict.fromkeys(TRL_BATCH_FLAGS))  # to tell when one is set to its default
    words, from_file = _apply_config_file(parser, argv, method)
    parsed, unknown = parser.parse_known_args(words)
    if unknown:
        raise InputError(f"Unknown flag {unknown[0]}. {suggest(unknown[0], parser._option_string_actions)}")

    if or_shipped and parsed.dataset_name is None:
        shipped = shipped_flags(method, parsed.model_name_or_path)
        job = parse_flags(argv, method, about, **own_defaults | shipped)
        model_name = job.model.model_name_or_path
        if method == "dpo" and not parsed.model_name_or_path and not Path(model_name).is_dir():
            raise InputError(f"There is no {model_name}. Run distill/sft.py first, or give --model_name_or_path.")
        data = "examples" if method == "sft" else "pairs"
        note(f"No --dataset_name: training {model_name} on the shipped {data}, into {job.config.output_dir}")
        given = {name: str(value) for name, value in shipped.items()} | job.given
        return replace(job, given=given, named=job.named.union(shipped))

    flags = vars(parsed)
    raise_problems("Training settings", flag_problems(flags, method))
    if not flags["model_name_or_path"]:
        raise InputError("Name the model to train with --model_name_or_path.")
    named = _named_flags(parser, words, dict.fromkeys(flags) | from_file)
    job = _build_job(parser, words, method, flags, _changed_flags(flags, defaults), named)
    _note_idle_flags(flags, named)
    use_all_cores()
    return job


def flag_names(method: Method) -> list[str]:
    """Return the name of every flag that the SFT or the DPO script takes."""
    return [flag.name for group in _flag_groups(method) for flag in fields(group) if flag.init]


def check_values(key: str, flags: Mapping[str, Any], method: Method) -> None:
    """Raise an InputError if a training flag under the recipe's `key` is of the wrong type, or no valid choice."""
    problems = []
    for action in TrlParser(_flag_groups(method))._actions:
        value = flags.get(action.dest)
        if value is None or action.nargs:
            continue
        if action.type in (int, float) and type(value) not in (int, action.type):
            wanted = "a whole number" if action.type is int else "a number"
            problems.append(f"{key}.{action.dest} is {value!r}. Give {wanted}.")
        elif action.choices and value not in action.choices:
            problems.append(f"{key}.{action.dest} is {value!r}. {suggest(str(value), map(str, action.choices))}")
    raise_problems("Recipe", problems)


def _flag_groups(method: Method) -> tuple[Any, ...]:
    """Return the dataclasses whose fields are the flags of the SFT or the DPO script."""
    trainer_config = SFTConfig if method == "sft" else DPOConfig
    return ScriptArguments, trainer_config, ModelConfig, ExtraArguments


def _exit_if_help_is_asked(parser: TrlParser, argv: Sequence[str], about: str | None) -> None:
    """Print the main flags for --help, or every flag for --help-all, and exit. Otherwise do nothing."""
    if not {"-h", "--help", "--help-all"} & set(argv):
        return
    print(about)
    for flag, text in _SHORT_HELP.items():
        print(f"  --{flag:32}{text}")
    if "--help-all" in argv:
        print(f"\n{parser.format_help()}")
    sys.exit(0)


def _our_defaults() -> dict[str, Any]:
    """Return the defaults that replace TRL's. A few depend on whether this machine has a GPU."""
    on_cpu = hardware.device() == "cpu"
    return {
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


def _apply_config_file(parser: TrlParser, argv: Sequence[str], method: Method) -> tuple[list[str], dict[str, Any]]:
    """Make a --config file's flags the parser's defaults. Return the command line without that flag, and the file's.

    As in TRL, the file's `env` section sets environment variables.
    """
    words = []
    for word in argv:
        words += word.split("=", 1) if word.startswith("--config=") else [word]
    if "--config" not in words[:-1]:
        return words, {}
    index = words.index("--config")
    path = Path(words[index + 1])

    settings, lines = read_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path} must hold `key: value` lines.")
    os.environ.update({key: str(value) for key, value in settings.pop("env", {}).items()})
    known = flag_names(method)
    unknown = [key for key in settings if key not in known]
    raise_problems(str(path), [f"line {lines[key,]}: unknown key '{key}'. {suggest(key, known)}" for key in unknown])
    parser.set_defaults_with_config(**settings)
    return words[:index] + words[index + 2 :], settings


def _named_flags(parser: TrlParser, words: Sequence[str], from_file: Mapping[str, Any]) -> frozenset[str]:
    """Return the flags that the command line or the file sets. `from_file` has None for every flag that it does not."""
    parsed = parser.parse_args(words, Namespace(**from_file))  # no default replaces what the namespace holds
    return frozenset(name for name, value in vars(parsed).items() if value is not None)


def _changed_flags(flags: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, str]:
    """Return, as text, the flags that differ from their defaults. One of TRL's batch flags that is None is unset."""
    changed = {}
    for name, value in flags.items():
        is_unset = name in TRL_BATCH_FLAGS and value is None
        if not is_unset and value != defaults[name]:
            changed[name] = str(value)
    return changed


def _build_job(
    parser: TrlParser,
    words: Sequence[str],
    method: Method,
    flags: Mapping[str, Any],
    given: dict[str, str],
    named: frozenset[str],
) -> Job:
    """Decide the precision and the batch, and return the job with TRL's settings made from the command line's `words`.

    Both are decided first, because DeepSpeed's settings are filled in from TRL's at once.
    """
    output = Path(flags["output_dir"] or _TRLS_OUTPUT_DIR)
    checkpoints = resumable_checkpoints(output, flags["resume_from_checkpoint"])
    began_in_bf16, bf16 = _choose_bf16(flags, checkpoints)
    parser.set_defaults(bf16=bf16)
    if flags["gradient_checkpointing"] is not None:  # or our default would overrule it
        parser.set_defaults(activation_checkpointing=flags["gradient_checkpointing"])

    devices = int(os.environ.get("WORLD_SIZE", "1"))
    batch = divide_batch(with_original_batch(flags, devices, map(stored_batch, checkpoints)), devices)
    batch_words = [
        f"--per_device_train_batch_size={batch.per_device}",
        f"--gradient_accumulation_steps={batch.accumulation_steps}",
    ]
    try:
        data, config, model, extra = parser.parse_args_into_dataclasses([*words, *batch_words])
    except ValueError as error:
        raise InputError(f"Training settings: {first_line(error)}") from None
    if config.n_gpu > 1:
        note(f"Training on the first of {config.n_gpu} GPUs. For all, launch with ddp.yaml, zero2.yaml or zero3.yaml.")
        config._n_gpu = 1  # or transformers wraps the model in DataParallel, which TRL refuses
    check_sharding(flags, config.deepspeed_plugin and config.deepspeed_plugin.zero_stage)
    return Job(method, data, config, model, extra, batch, given, named, began_in_bf16)


def _choose_bf16(flags: Mapping[str, Any], checkpoints: Sequence[Path]) -> tuple[bool, bool]:
    """Return whether a job began in bfloat16, and whether it computes in bfloat16 now.

    The user's flags decide both. Without them, a new job takes bfloat16 where the hardware supports it, and a job
    with checkpoints keeps the precision that it began in, as far as the hardware allows.
    """
    if flags["bf16"] is not None:
        return flags["bf16"], flags["bf16"]
    if flags["fp16"]:
        return False, False
    deepspeed_on_cpu = os.environ.get("ACCELERATE_USE_DEEPSPEED") == "true" and hardware.device() == "cpu"
    is_supported = hardware.best_precision() == "bfloat16" and not deepspeed_on_cpu
    stored = (bf16 for bf16 in map(stored_bf16, checkpoints) if bf16 is not None)
    began_in_bf16 = next(stored, is_supported)
    if began_in_bf16 and not is_supported:
        note("This job began in bfloat16, which this machine lacks, so it goes on in float32. To emulate it: --bf16")
    return began_in_bf16, began_in_bf16 and is_supported


def _note_idle_flags(flags: Mapping[str, Any], named: frozenset[str]) -> None:
    """Tell the user of given flags that do nothing because their switch is off, such as --lora_r without --use_peft."""
    for prefix, switch in _SWITCH_BY_PREFIX.items():
        idle = sorted(name for name in named if name.startswith(prefix))
        if idle and not flags[switch]:
            note(f"Without --{switch}, there is no use for --{', --'.join(idle)}.")


def _put_tools_on_path() -> None:
    """Add this Python's folder to PATH. DeepSpeed compiles with the ninja there, even in an inactive environment."""
    tools = str(Path(sys.executable).parent)
    path = os.environ.get("PATH", "")
    if tools not in path.split(os.pathsep):
        os.environ["PATH"] = os.pathsep.join([tools, path])


def use_all_cores() -> None:
    """Give torch this rank's share of the machine's cores, if only accelerate's default held it to one thread."""
    has_one_thread = os.environ.get("OMP_NUM_THREADS") == "1" and "MKL_NUM_THREADS" not in os.environ
    if has_one_thread and _accelerate_chose_threads():
        ranks = int(os.environ.get("LOCAL_WORLD_SIZE", "1"))
        torch.set_num_threads(max(1, hardware.cores() // ranks))


def _accelerate_chose_threads() -> bool:
    """Return whether accelerate launched this process, and the user gave it no number of threads.

    accelerate sets OMP_NUM_THREADS to 1 whether or not it was asked to, so only its own process can tell.
    """
    try:
        launcher = psutil.Process(os.getppid())
        words = launcher.cmdline()
        environment = launcher.environ()
    except psutil.Error:
        return False
    names = ("accelerate", "accelerate-launch", "accelerate.commands.launch", "accelerate.commands.accelerate_cli")
    is_accelerate = any(Path(word).name in names for word in words)
    has_flag = any(word.replace("-", "_").startswith("__num_cpu_threads_per_process") for word in words)
    return is_accelerate and not has_flag and "OMP_NUM_THREADS" not in environment
