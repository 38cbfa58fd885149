"""TRL's trainers, on examples that are tokenised already, and the callback that watches them."""

import math
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import datasets
import torch
import transformers
from trl import DPOTrainer, SFTTrainer

from cbm_distill.console import note, progress, time_left
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.loading import attention_shortcuts
from cbm_distill.training.checkpoints import mark_whole
from cbm_distill.training.flag_rules import Batch, describe_batch
from cbm_distill.training.flags import Job
from cbm_distill.training.network import round_adapted_layers
from cbm_distill.training.tokens import IGNORED, Tokens
from cbm_distill.training.verdict_loss import (
    FORK_PROBABILITIES,
    FORKS,
    GROUP,
    LossTerms,
    note_coverage,
    summed_loss,
    with_term_columns,
)

MAX_TREE_TOKENS = 2048
"""Attention over a larger tree of tokens costs more than the sharing saves."""


class _PretokenisedTrainer:
    """What both trainers add to TRL's."""

    def __init__(self, model: Any, args: Any, tokens: Mapping[str, Tokens], **options: Any) -> None:
        """Set up TRL's trainer on `tokens`, keyed by its names for data sets. Bad settings raise an InputError."""
        datasets.disable_progress_bars()
        options |= {name: datasets.Dataset.from_list(sequences) for name, sequences in tokens.items()}
        if plugin := args.deepspeed_plugin:  # or ZeRO-3 saves only each rank's shard
            plugin.deepspeed_config["zero_optimization"]["stage3_gather_16bit_weights_on_model_save"] = True
        args.push_to_hub = False  # the model is pushed once it is whole
        try:
            super().__init__(model, args=args, **options)  # type: ignore[call-arg]
        except (ValueError, RuntimeError, ImportError) as error:
            if isinstance(error, torch.OutOfMemoryError):
                raise
            raise InputError(f"Training settings: {first_line(error)}") from None


class SupervisedTrainer(_PretokenisedTrainer, SFTTrainer):
    def __init__(
        self, model: Any, args: Any, tokens: Mapping[str, Tokens], terms: LossTerms | None = None, **options: Any
    ) -> None:
        """Set up SFT on tokenised examples, with the extra loss terms unless the model has a loss for its experts."""
        super().__init__(model, args, tokens, **options)
        # TRL takes a dense Granite for a mixture of experts.
        self._has_expert_loss = self.aux_loss_enabled and getattr(self.model.config, "num_local_experts", None) != 0
        self._terms = terms
        if terms and self._has_expert_loss:
            note(
                "With an experts' loss, soft_labels and consistency_weight are not used. Set router_aux_loss_coef to 0."
            )
        elif terms:
            self._signature_columns = ["input_ids", "labels", FORKS, GROUP]
            self.data_collator: Any = with_term_columns(self.data_collator)
            note_coverage(tokens["train_dataset"], terms, args)
        # A GPU recomputes its activations, and so keeps no rounded copy.
        if args.bf16 and args.device.type == "cpu" and self.accelerator.distributed_type == "NO":
            round_adapted_layers(self.model)

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """Return a batch's loss per labelled token, with any extra terms.

        It is left to TRL unless there are such terms, or this is a lone process on a CPU. There TRL would compute every
        position of every example, up to the output layer, and far fewer are needed.
        """
        term_columns = {name: inputs.pop(name) for name in (FORKS, FORK_PROBABILITIES, GROUP) if name in inputs}
        needs_trl = self.args.loss_type != "nll" or self.label_smoother or self._has_expert_loss or return_outputs
        alone_on_cpu = self.args.device.type == "cpu" and self.accelerator.num_processes == 1
        if needs_trl or not (alone_on_cpu or self._terms):
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)

        from_tree = self._forward_as_tree(model, inputs) if alone_on_cpu else None
        logits, targets = from_tree or self._forward_padded(model, inputs)
        logits = logits.flatten(0, 1)
        targets = targets.flatten()
        labelled = targets != IGNORED
        if self._terms:
            lengths = (inputs["labels"][:, 1:] != IGNORED).sum(1).tolist()
            loss = summed_loss(logits[labelled], targets[labelled], lengths, term_columns, self._terms)
        else:
            loss = torch.nn.functional.cross_entropy(logits.float(), targets, reduction="sum")
        if self.args.average_tokens_across_devices and num_items_in_batch is not None:
            loss = loss * self.accelerator.num_processes  # the count is of all ranks, whose gradients are averaged
        return loss / (num_items_in_batch or labelled.sum())

    def _forward_as_tree(self, model: Any, inputs: Any) -> tuple[torch.Tensor, torch.Tensor] | None:
        """Run a batch as one tree of tokens, and return the logits and targets of its labelled positions.

        Return None if this model, these settings or the batch's size do not allow a tree.
        """
        is_packed = "position_ids" in inputs
        takes_a_mask = self.model.config._attn_implementation in ("sdpa", "eager")
        adds_noise = self.args.neftune_noise_alpha  # which is scaled by the sequence's length
        if is_packed or adds_noise or not takes_a_mask or not attention_shortcuts(self.model).allows_gaps:
            return None
        tree = build_token_tree(inputs["input_ids"].tolist(), inputs["labels"].tolist(), self.model.dtype)
        if tree is None:
            return None
        tensors = {"input_ids": tree.ids, "position_ids": tree.positions, "attention_mask": tree.mask}
        return model(**tensors, use_cache=False, logits_to_keep=tree.predictors).logits, tree.targets

    def _forward_padded(self, model: Any, inputs: Any) -> tuple[torch.Tensor, torch.Tensor]:
        """Run a padded batch, and return the logits and targets of the positions where some example has a label."""
        targets = inputs["labels"][:, 1:]
        positions = (targets != IGNORED).any(0).nonzero()[:, 0]
        tensors = {name: value for name, value in inputs.items() if name != "labels"}
        return model(**tensors, use_cache=False, logits_to_keep=positions).logits, targets[:, positions]


class PreferenceTrainer(_PretokenisedTrainer, DPOTrainer):
    def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
        """Return the data set unchanged, in place of TRL's tokenising, because the pairs are tokens already."""
        return dataset


class TokenTree(NamedTuple):
    """A batch as one sequence, in which what its examples begin with in common is computed once."""

    ids: torch.Tensor
    positions: torch.Tensor
    mask: torch.Tensor
    """Added to the attention's scores."""
    predictors: torch.Tensor
    """The index of the token from which each of `targets` is predicted."""
    targets: torch.Tensor


def build_token_tree(
    sequences: Sequence[Sequence[int]], labels: Sequence[Sequence[int]], dtype: torch.dtype
) -> TokenTree | None:
    """Merge a batch's sequences into a tree that shares their common prefixes. Return None if it is empty or too large.

    Each token keeps its position and sees only its own sequence, so the loss and its gradient are the padded batch's.
    A sequence ends at its last label, which leaves out padding on the right.
    """
    nodes: dict[tuple[int, int], int] = {}  # each node's index, by its parent's index and its token
    positions, predictors, targets = [], [], []
    for ids, sequence_labels in zip(sequences, labels, strict=True):
        last_label = max((index for index, label in enumerate(sequence_labels) if label != IGNORED), default=0)
        node = -1
        for position in range(last_label):
            edge = node, ids[position]
            if edge not in nodes:
                nodes[edge] = len(nodes)
                positions.append(position)
            node = nodes[edge]
            if sequence_labels[position + 1] != IGNORED:
                predictors.append(node)
                targets.append(sequence_labels[position + 1])
    if not 0 < len(nodes) <= MAX_TREE_TOKENS:
        return None

    mask = torch.full((len(nodes), len(nodes)), torch.finfo(dtype).min, dtype=dtype)
    for (parent, _), node in nodes.items():
        if parent >= 0:
            mask[node] = mask[parent]
        mask[node, node] = 0
    return TokenTree(
        ids=torch.tensor([[token for _, token in nodes]]),
        positions=torch.tensor([positions]),
        mask=mask[None, None],
        predictors=torch.tensor(predictors),
        targets=torch.tensor(targets),
    )


class TrainingMonitor(ExitStack, transformers.TrainerCallback):
    """Shows progress, stops on a loss that is not a number, saves the candidates, and marks checkpoints as whole."""

    def __init__(self, trainer: Any, mark: str, job: Job) -> None:
        """Attach this callback to the trainer, in place of its printer of logs. Checkpoints will bear `mark`."""
        super().__init__()
        self._trainer = trainer
        self._mark = mark
        self._job = job
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.add_callback(self)

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """Start the clock and, on the first rank, describe the batch and open the progress bar."""
        self._started = time.monotonic()
        self._first_step = state.global_step
        if not state.is_world_process_zero:
            return
        # As the trainer has it, for a launcher's file can overrule the flags.
        batch = Batch(state.train_batch_size, args.gradient_accumulation_steps, self._job.batch.wanted)
        devices = self._trainer.get_total_train_batch_size(args) // (batch.per_device * batch.accumulation_steps)
        note(describe_batch(batch, devices, state.max_steps))
        if args.device.type == "cpu":
            note(f"Each process computes on {torch.get_num_threads()} thread(s).")
        self._advance = self.enter_context(progress("training steps", state.max_steps - state.global_step))

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """Advance the progress bar, save a candidate model if one is due, and say whether to log, evaluate and save."""
        if state.is_world_process_zero:
            self._advance(1)
        candidates = self._job.extra.candidates
        candidate_steps = [state.max_steps * number // candidates for number in range(1, candidates)]
        if state.global_step in candidate_steps:
            self._trainer.save_model(str(Path(args.output_dir) / f"step-{state.global_step}"), _internal_call=True)
        if control.should_save or control.should_training_stop:
            control.should_log = True  # which checks the loss before any save
        if control.should_training_stop and args.do_eval and args.eval_strategy == "no":
            control.should_evaluate = True
        self.on_epoch_end(args, state, control)

    def on_epoch_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """Cancel a checkpoint at the last step, unless the best checkpoint is to be loaded at the end.

        Resumed from its last step, a job would take one step too many.
        """
        if state.global_step >= state.max_steps and not args.load_best_model_at_end:
            control.should_save = False

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        """Print the logged losses and the time left, and raise a CbmError if the loss or gradient is not finite."""
        watched = ("loss",) if args.fp16 else ("loss", "grad_norm")  # float16 skips a step that overflows
        if not all(math.isfinite(float(logs.get(name) or 0)) for name in watched):
            raise CbmError(
                f"The loss is not a number at step {state.global_step}. Lower learning_rate, or use float32."
            )
        if not state.is_world_process_zero:
            return
        step = f"  step {state.global_step}/{state.max_steps}:"
        if "loss" in logs:
            left = time_left(self._started, state.global_step - self._first_step, state.max_steps - self._first_step)
            note(f"{step} loss {float(logs['loss']):.4f}, learning rate {float(logs['learning_rate']):.3g}, {left}")
        if "eval_loss" in logs:
            note(f"{step} evaluation loss {float(logs['eval_loss']):.4f}")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        """Mark the checkpoint that was just saved as whole, once every rank has written its part."""
        if torch.distributed.is_initialized():
            torch.distributed.barrier()
        if state.is_world_process_zero:
            checkpoint = Path(args.output_dir) / f"checkpoint-{state.global_step}"
            mark_whole(checkpoint, self._mark, self._job.began_in_bf16)
