"""One side of a training row of peers.py: our trainer or, with --stock, TRL's own. It takes a script's flags."""

import argparse
import sys
import tempfile
from pathlib import Path
from typing import Any

import datasets
import transformers
from timing import profiled, write_result
from trl import DPOTrainer, SFTTrainer, get_peft_config

from cbm_distill.console import keep_freed_memory
from cbm_distill.training.examples import read_splits, to_pairs, to_sft_examples
from cbm_distill.training.flags import Job, parse_flags
from cbm_distill.training.network import find_base, load_chat, load_model, select_trained_weights
from cbm_distill.training.tokens import max_length, tokenise_examples, tokenise_pairs
from cbm_distill.training.trainers import PreferenceTrainer, SupervisedTrainer


class TokenisedDPOTrainer(DPOTrainer):
    def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
        """Return the pairs as they are, so that the stock trainer gets the same tokens as ours."""
        return dataset


def build_trainer(job: Job, *, stock: bool) -> Any:
    """Return our trainer or TRL's for a job. Both get the same model, adapter and tokens."""
    is_sft = job.method == "sft"
    examples = read_splits(job.data, job.config, to_sft_examples if is_sft else to_pairs)["train_dataset"]
    base = find_base(job)
    chat = load_chat(job, base.folder)
    model = load_model(job, base.folder, chat)
    options = {"processing_class": chat.tokenizer, "peft_config": get_peft_config(job.model)}
    select_trained_weights(model, job.extra.frozen_layers, options["peft_config"])
    tokenise: Any = tokenise_examples if is_sft else tokenise_pairs
    tokens = tokenise(examples, chat, max_length(job.config, model))
    if not stock:
        return (SupervisedTrainer if is_sft else PreferenceTrainer)(model, job, {"train_dataset": tokens}, **options)
    job.config.router_aux_loss_coef = 0.0  # or TRL takes a dense Granite for a mixture of experts
    trainer_class = SFTTrainer if is_sft else TokenisedDPOTrainer
    return trainer_class(model, args=job.config, train_dataset=datasets.Dataset.from_list(tokens), **options)


def main() -> None:
    """Train, and write the seconds, the peak memory, and each step's loss and gradient norm."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("method", choices=("sft", "dpo"))
    parser.add_argument("--stock", action="store_true")
    parser.add_argument("--result", type=Path, required=True)
    parser.add_argument("--profile", action="store_true")
    given, flags = parser.parse_known_args()
    keep_freed_memory()
    with tempfile.TemporaryDirectory() as folder:
        flags += [f"--output_dir={folder}", "--save_strategy=no", "--logging_steps=1"]
        sys.argv[1:] = flags
        trainer = build_trainer(parse_flags(flags, given.method, __doc__), stock=given.stock)
        trainer.remove_callback(transformers.PrinterCallback)
        with profiled(given.profile):
            seconds = trainer.train().metrics["train_runtime"]
    steps = [entry for entry in trainer.state.log_history if "loss" in entry]
    outputs = {
        "losses": [float(step["loss"]) for step in steps],
        "gradient norms": [float(step["grad_norm"]) for step in steps],
    }
    if trainer.is_world_process_zero():
        write_result(given.result, seconds, outputs)


if __name__ == "__main__":
    main()
