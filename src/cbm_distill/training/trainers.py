"""TRL's trainers, on examples that are tokenised already, and what watches them."""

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
from cbm_distill.models.loading import attention_of
from cbm_distill.training.checkpoints import mark_whole
from cbm_distill.training.flag_rules import Batch, describe
from cbm_distill.training.flags import Job
from cbm_distill.training.network import round_adapted_layers
from cbm_distill.training.tokens import IGNORED, Tokens
from cbm_distill.training.verdict_loss import CHANCES, FORKS, GROUP, Terms, keeping_terms, note_reach, summed_loss

MOST_TOKENS = 2048
"""Attention over a larger tree costs more than the sharing saves."""


class Tree(NamedTuple):
    ids: torch.Tensor
    positions: torch.Tensor
    mask: torch.Tensor
    """Added to the attention's scores."""
    read: torch.Tensor
    """The token from which each of `targets` is predicted."""
    targets: torch.Tensor


def tree_of(rows: Sequence[Sequence[int]], labels: Sequence[Sequence[int]], dtype: torch.dtype) -> Tree | None:
    """None if it would be too large. A row ends at its last label, so padding on the right is left out."""
    nodes: dict[tuple[int, int], int] = {}
    positions, read, targets = [], [], []
    for row, own in zip(rows, labels, strict=True):
        node = -1
        for place in range(max((n for n, label in enumerate(own) if label != IGNORED), default=0)):
            if (node, row[place]) not in nodes:
                nodes[node, row[place]] = len(nodes)
                positions.append(place)
            node = nodes[node, row[place]]
            if own[place + 1] != IGNORED:
                read.append(node)
                targets.append(own[place + 1])
    if not 0 < len(nodes) <= MOST_TOKENS:
        return None
    mask = torch.full((len(nodes), len(nodes)), torch.finfo(dtype).min, dtype=dtype)
    for (parent, _), node in nodes.items():
        if parent >= 0:
            mask[node] = mask[parent]
        mask[node, node] = 0
    ids = torch.tensor([[token for _, token in nodes]])
    return Tree(ids, torch.tensor([positions]), mask[None, None], torch.tensor(read), torch.tensor(targets))


class _OnTokens:
    """What both trainers add to TRL's. They take lists of tokens, and leave pushing until the model is whole."""

    def __init__(self, model: Any, args: Any, tokens: Mapping[str, Tokens], **options: Any) -> None:
        datasets.disable_progress_bars()
        options |= {name: datasets.Dataset.from_list(own) for name, own in tokens.items()}
        if plugin := args.deepspeed_plugin:  # or ZeRO-3 saves only each rank's shard
            plugin.deepspeed_config["zero_optimization"]["stage3_gather_16bit_weights_on_model_save"] = True
        args.push_to_hub = False
        try:
            super().__init__(model, args=args, **options)  # type: ignore[call-arg]
        except (ValueError, RuntimeError, ImportError) as error:
            if isinstance(error, torch.OutOfMemoryError):
                raise
            raise InputError(f"Training settings: {first_line(error)}") from None


class Supervised(_OnTokens, SFTTrainer):
    def __init__(
        self, model: Any, args: Any, tokens: Mapping[str, Tokens], terms: Terms | None = None, **options: Any
    ) -> None:
        super().__init__(model, args, tokens, **options)
        # TRL takes a dense Granite for a mixture of experts.
        self._balances = self.aux_loss_enabled and getattr(self.model.config, "num_local_experts", None) != 0
        self._terms = terms
        if terms and self._balances:
            note(
                "With an experts' loss, soft_labels and consistency_weight are not used. Set router_aux_loss_coef to 0."
            )
        elif terms:
            self._signature_columns = ["input_ids", "labels", FORKS, GROUP]
            self.data_collator: Any = keeping_terms(self.data_collator)
            note_reach(tokens["train_dataset"], terms, args)
        # A GPU recomputes its activations, and so keeps no rounded copy.
        if args.bf16 and args.device.type == "cpu" and self.accelerator.distributed_type == "NO":
            round_adapted_layers(self.model)

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """On a CPU, TRL computes every position of every row, up to the output layer. Far fewer are needed."""
        own = {name: inputs.pop(name) for name in (FORKS, CHANCES, GROUP) if name in inputs}
        plain = self.args.loss_type == "nll" and not (self.label_smoother or self._balances or return_outputs)
        alone_on_cpu = self.args.device.type == "cpu" and self.accelerator.num_processes == 1
        if not (plain and (alone_on_cpu or self._terms)):
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        logits, targets = (self._as_a_tree(model, inputs) if alone_on_cpu else None) or self._as_rows(model, inputs)
        logits, targets = logits.flatten(0, 1), targets.flatten()
        labelled = targets != IGNORED
        if self._terms:
            lengths = (inputs["labels"][:, 1:] != IGNORED).sum(1).tolist()
            loss = summed_loss(logits[labelled], targets[labelled], lengths, own, self._terms)
        else:
            loss = torch.nn.functional.cross_entropy(logits.float(), targets, reduction="sum")
        if self.args.average_tokens_across_devices and num_items_in_batch is not None:
            loss = loss * self.accelerator.num_processes  # the count is of all ranks, whose gradients are averaged
        return loss / (num_items_in_batch or labelled.sum())

    def _as_a_tree(self, model: Any, inputs: Any) -> tuple[torch.Tensor, torch.Tensor] | None:
        packed = "position_ids" in inputs
        takes_a_mask = self.model.config._attn_implementation in ("sdpa", "eager")
        noisy = self.args.neftune_noise_alpha  # which is scaled by the sequence's length
        if packed or noisy or not takes_a_mask or not attention_of(self.model).allows_gaps:
            return None
        if not (tree := tree_of(inputs["input_ids"].tolist(), inputs["labels"].tolist(), self.model.dtype)):
            return None
        given = {"input_ids": tree.ids, "position_ids": tree.positions, "attention_mask": tree.mask}
        return model(**given, use_cache=False, logits_to_keep=tree.read).logits, tree.targets

    def _as_rows(self, model: Any, inputs: Any) -> tuple[torch.Tensor, torch.Tensor]:
        targets = inputs["labels"][:, 1:]
        read = (targets != IGNORED).any(0).nonzero()[:, 0]
        rest = {name: value for name, value in inputs.items() if name != "labels"}
        return model(**rest, use_cache=False, logits_to_keep=read).logits, targets[:, read]


class Preference(_OnTokens, DPOTrainer):
    def _prepare_dataset(self, dataset: Any, *_: Any) -> Any:
        return dataset


class Watch(ExitStack, transformers.TrainerCallback):
    """Shows progress, stops on a loss that is not a number, saves the candidates, and marks checkpoints as whole."""

    def __init__(self, trainer: Any, mark: str, job: Job) -> None:
        super().__init__()
        self._trainer, self._mark, self._candidates = trainer, mark, job.extra.candidates
        self._wanted = job.batch.wanted
        trainer.remove_callback(transformers.PrinterCallback)
        trainer.add_callback(self)

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._started, self._first_step = time.monotonic(), state.global_step
        if state.is_world_process_zero:
            # As the trainer has it, for a launcher's file can overrule the flags.
            batch = Batch(state.train_batch_size, args.gradient_accumulation_steps, self._wanted)
            devices = self._trainer.get_total_train_batch_size(args) // (batch.per_device * batch.passes)
            note(describe(batch, devices, state.max_steps))
            if args.device.type == "cpu":
                note(f"Each process computes on {torch.get_num_threads()} thread(s).")
            self._advance = self.enter_context(progress("training steps", state.max_steps - state.global_step))

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.is_world_process_zero:
            self._advance(1)
        if state.global_step in (state.max_steps * part // self._candidates for part in range(1, self._candidates)):
            self._trainer.save_model(str(Path(args.output_dir) / f"step-{state.global_step}"), _internal_call=True)
        control.should_log |= control.should_save or control.should_training_stop  # check the loss before any save
        control.should_evaluate |= args.do_eval and args.eval_strategy == "no" and control.should_training_stop
        self.on_epoch_end(args, state, control)

    def on_epoch_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        # Resumed from its last step, a job would take one too many. But the best model may be the last.
        control.should_save &= state.global_step < state.max_steps or args.load_best_model_at_end

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        watched = ("loss",) if args.fp16 else ("loss", "grad_norm")  # float16 skips a step that overflows
        if not all(math.isfinite(float(logs.get(name) or 0)) for name in watched):
            raise CbmError(
                f"The loss is not a number at step {state.global_step}. Lower learning_rate, or use float32."
            )
        step = f"  step {state.global_step}/{state.max_steps}:"
        if state.is_world_process_zero and "loss" in logs:
            left = time_left(self._started, state.global_step - self._first_step, state.max_steps - self._first_step)
            note(f"{step} loss {float(logs['loss']):.4f}, learning rate {float(logs['learning_rate']):.3g}, {left}")
        if state.is_world_process_zero and "eval_loss" in logs:
            note(f"{step} evaluation loss {float(logs['eval_loss']):.4f}")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if torch.distributed.is_initialized():
            torch.distributed.barrier()
        if state.is_world_process_zero:
            mark_whole(Path(args.output_dir) / f"checkpoint-{state.global_step}", self._mark)
