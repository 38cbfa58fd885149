"""One training job, from its flags to a model that plain transformers loads."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import datasets
import torch
import transformers
from transformers.integrations.deepspeed import unset_hf_deepspeed_config
from trl import get_peft_config

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line
from cbm_distill.fileio import files
from cbm_distill.models.calls import Model
from cbm_distill.models.loading import save_merged
from cbm_distill.models.resolve import folder_of, is_adapter, resolve
from cbm_distill.training.checkpoints import checkpoint_to_resume, mark_of
from cbm_distill.training.examples import Pair, Row, read_table, to_pairs, to_rows
from cbm_distill.training.flags import Job
from cbm_distill.training.limits import SUMMARY
from cbm_distill.training.network import freeze, load_chat, load_model, make_whole
from cbm_distill.training.tokens import tokenise
from cbm_distill.training.trainers import Preference, Supervised, Watch

MERGED_START = ".start"


def read_rows(job: Job, split: str | None = None) -> Sequence[Row | Pair]:
    if not (name := job.data.dataset_name):
        raise InputError("Name the training data with --dataset_name: a JSON Lines file, a folder or a Hub id.")
    if split and Path(name).is_file():
        raise InputError(
            f"{name} has no '{split}' split to evaluate on. Name a folder or Hub id, or drop --eval_strategy."
        )
    records = read_table(name, job.data.dataset_config, split or job.data.dataset_train_split)
    return to_pairs(records, name) if job.method == "dpo" else to_rows(records, name)


def train(job: Job, rows: Sequence[Row | Pair] | None = None) -> None:
    """Train or resume. `rows` stand in for those that the flags name."""
    transformers.logging.disable_progress_bar()
    datasets.disable_progress_bars()
    config, name, output = job.config, job.model.model_name_or_path, Path(job.config.output_dir)
    rows = read_rows(job) if rows is None else rows
    base = resolve(name, revision=job.model.model_revision, trust_remote_code=config.trust_remote_code)
    if output.resolve() == folder_of(base).resolve():
        raise InputError(f"--output_dir {output} is the model that training starts from. Use another folder.")
    start = _whole_model(job, base)
    transformers.set_seed(config.seed)
    network = load_model(job, start)
    chat, peft_config = load_chat(job, start), get_peft_config(job.model)
    chat.stop_at_end_of_turn(network)
    freeze(network, job.extra.frozen_layers, peft_config)

    limit = config.max_length or getattr(network.config.get_text_config(), "max_position_embeddings", None) or 10**9
    examples = tokenise(rows, chat, limit)
    tables = {"train_dataset": examples}
    if config.eval_strategy != "no":
        tables["eval_dataset"] = tokenise(read_rows(job, job.data.dataset_test_split), chat, limit)
    mark = mark_of(job, base.revision, examples)
    if (output / SUMMARY).exists():
        if files.read_json(output / SUMMARY).get("mark") != mark:
            raise InputError(
                f"{output} holds a model of other data or settings. Use another --output_dir, or delete it."
            )
        return note(f"{output} is trained already.")
    checkpoint = checkpoint_to_resume(output, config.resume_from_checkpoint, mark)

    options = {key: datasets.Dataset.from_list(table) for key, table in tables.items()}
    trainer = _trainer(job, network, start, {**options, "processing_class": chat.tokenizer, "peft_config": peft_config})
    with ExitStack() as stack:
        trainer.add_callback(Watch(trainer, stack, mark, job.extra.candidates))
        trainer.train(resume_from_checkpoint=checkpoint)
    trainer.save_model()
    if trainer.is_world_process_zero():
        unset_hf_deepspeed_config()  # or ZeRO-3 would shard what one rank loads
        for saved in (*output.glob("step-*"), output):
            make_whole(job, saved, chat)
        shutil.rmtree(output / MERGED_START, ignore_errors=True)
        files.write_json(output / SUMMARY, _summary(trainer.state, len(examples), len(rows)) | {"mark": mark})
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def _whole_model(job: Job, base: Model) -> Path:
    """An adapter is merged first, so that it is part of DPO's reference and of what is quantised."""
    if not is_adapter(folder_of(base)):
        return folder_of(base)
    if job.config.world_size > 1:
        raise InputError(f"{base.path} is an adapter. For several ranks, merge it first: cbm export MODEL --out DIR")
    merged = Path(job.config.output_dir) / MERGED_START
    save_merged(base, merged)
    return merged


def _trainer(job: Job, network: Any, start: Path, options: dict[str, Any]) -> Any:
    config = job.config
    config.disable_tqdm = True
    if config.deepspeed_plugin:  # or ZeRO-3 saves only each rank's shard
        config.deepspeed_plugin.deepspeed_config["zero_optimization"]["stage3_gather_16bit_weights_on_model_save"] = (
            True
        )
    # With a new adapter, DPO's reference is the network with that adapter turned off.
    if job.method == "dpo" and not job.model.use_peft and not config.precompute_ref_log_probs:
        options["ref_model"] = load_model(job, start)
    try:
        trainer = (Preference if job.method == "dpo" else Supervised)(network, args=config, **options)
    except (ValueError, RuntimeError, ImportError) as error:
        if isinstance(error, torch.OutOfMemoryError):
            raise
        raise InputError(f"Training settings: {first_line(error)}") from None
    trainer.remove_callback(transformers.PrinterCallback)
    return trainer


def _summary(state: Any, kept: int, given: int) -> dict[str, Any]:
    def curve(name: str) -> list[list[float]]:
        return [[entry["step"], float(entry[name])] for entry in state.log_history if entry.get(name) is not None]

    return {
        "rows": kept,
        "rows_too_long": given - kept,
        "steps": state.global_step,
        "epochs": round(state.epoch, 3),
        "seconds": sum(seconds for _, seconds in curve("train_runtime")),
        **{name: curve(name) for name in ("loss", "grad_norm", "eval_loss")},
    }
