"""A job's output folder: whether it is finished, where it resumes, and the whole model that it ends with."""

import gc
import shutil
from pathlib import Path
from typing import Any

import torch
import transformers
from peft import LoraConfig
from transformers.integrations.deepspeed import unset_hf_deepspeed_config

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.models import hardware
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import follow_umask, save_tokenizer
from cbm_distill.models.resolve import is_adapter
from cbm_distill.training.checkpoints import SUMMARY, checkpoint_to_resume, drop_checkpoints
from cbm_distill.training.flag_rules import NO_EFFECT_ON_WEIGHTS, batch_in
from cbm_distill.training.flags import Job
from cbm_distill.training.network import MERGED_START, Base, load_model, release
from cbm_distill.training.saved_weights import describe_movement, precision_of, share_moved
from cbm_distill.training.tokens import Tokens

_PLACES = ("output_dir", "resume_from_checkpoint", "model_name_or_path", "dataset_name", "disable_tqdm", "use_cpu")


class Output:
    def __init__(self, job: Job, base: Base, tokens: Tokens) -> None:
        self._job, self._folder, self._examples = job, Path(job.config.output_dir), len(tokens)
        self._base = base
        settings = {name: value for name, value in job.given.items() if name not in (*NO_EFFECT_ON_WEIGHTS, *_PLACES)}
        plugin = job.config.deepspeed_plugin
        spread = f"{job.config.world_size} rank(s)" + (f" with ZeRO-{plugin.zero_stage}" if plugin else "")
        self.mark = f"{files.fingerprint([base.revision, tokens, settings])}\n{spread}"
        """What a checkpoint must have in common with this job to be resumed by it: a hash, then how it is spread."""
        # A flag at its default is left out, and bf16's default depends on the machine. Another may have put it in.
        elsewhere = files.fingerprint([base.revision, tokens, settings | {"bf16": str(job.config.bf16)}])
        self._marks = (self.mark, f"{elsewhere}\n{spread}")

    def is_finished(self) -> bool:
        if not (self._folder / SUMMARY).exists():
            return False
        if files.read_json(self._folder / SUMMARY).get("mark") not in self._marks:
            raise InputError(
                f"{self._folder} holds a model of other data or settings. Use another --output_dir, or delete it."
            )
        note(f"{self._folder} is trained already.")
        self._clean()
        return True

    def last_checkpoint(self) -> str | None:
        config = self._job.config
        last = checkpoint_to_resume(self._folder, config.resume_from_checkpoint, *self._marks)
        # The mark leaves out a flag that is set to TRL's default, and on several devices that changes the batch.
        if last and config.world_size > 1 and not config.auto_find_batch_size:
            began = batch_in(Path(last))
            if began not in (None, config.per_device_train_batch_size):
                cure = "Launch it as before, or delete the checkpoints to start again."
                raise InputError(f"{last} was trained with another batch, of {began} on each device. {cure}")
        return last

    def save(self, trainer: Any, chat: Chat, given: int) -> None:
        """`given` counts the examples that were read, with those that were too long. The trainer is left empty."""
        trainer.save_model()
        if torch.distributed.is_initialized():
            # A rank that exits while a gloo thread still holds the gathered weights aborts, and the others are ended.
            torch.distributed.barrier()
        if trainer.is_world_process_zero():
            unset_hf_deepspeed_config()  # or ZeRO-3 would shard what one rank loads
            release(trainer)
            precision = self._job.extra.save_dtype or precision_of(self._base.folder)
            for saved in (*self._folder.glob("step-*"), self._folder):
                _make_whole(self._job, self._base, saved, chat, precision)
            note(describe_movement(moved := share_moved(self._base.folder, self._folder), precision))
            summary = _summary(trainer.state, self._examples, given)
            files.write_json(self._folder / SUMMARY, summary | {"moved": moved, "mark": self.mark})
            self._clean()
        if torch.distributed.is_initialized():
            torch.distributed.destroy_process_group()

    def _clean(self) -> None:
        shutil.rmtree(self._folder / MERGED_START, ignore_errors=True)
        drop_checkpoints(self._folder)


def _make_whole(job: Job, base: Base, saved: Path, chat: Chat, precision: str) -> None:
    """An adapter is merged into the full-precision base, and never into a quantised one. No pickle is left."""
    if is_adapter(saved) and job.extra.adapter_scale != 1:
        adapter = LoraConfig.from_pretrained(str(saved))
        adapter.lora_alpha = job.model.lora_alpha * job.extra.adapter_scale
        adapter.save_pretrained(str(saved))
    if is_adapter(saved) or precision_of(saved) != precision:
        _save_again(job, saved, chat, precision)
    config = transformers.AutoConfig.from_pretrained(saved, trust_remote_code=job.config.trust_remote_code)
    config.get_text_config().use_cache = True
    config.save_pretrained(saved)
    save_tokenizer(chat, saved, base.folder)
    # TRL's draft of a card names the base's path on this machine.
    for name in ("adapter_config.json", "adapter_model.safetensors", "training_args.bin", "README.md"):
        (saved / name).unlink(missing_ok=True)
    follow_umask(saved)


def _save_again(job: Job, saved: Path, chat: Chat, precision: str) -> None:
    """Beside the old files first, because the model may still be reading them."""
    shutil.rmtree(partial := saved / ".partial", ignore_errors=True)
    load_model(job, saved, chat, to_save_in=precision).save_pretrained(partial)
    gc.collect()  # peft's layers refer to each other, and the next candidate needs the room
    hardware.empty_cache()
    new = {file.replace(saved / file.name) for file in list(partial.iterdir())}
    for shard in set(saved.glob("model*.safetensors*")) - new:
        shard.unlink()
    partial.rmdir()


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
