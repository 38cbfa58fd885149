"""The `dpo` stage: preference training, from the SFT model. Run as a module, this is distill/dpo.py."""

from typing import Any

from cbm_distill.eval.choice import choice_identity, choose, record_choice
from cbm_distill.fileio import files
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run import launch
from cbm_distill.run.workspace import CHOICE, PAIRS, Stage, Workspace
from cbm_distill.training.checkpoints import SUMMARY
from cbm_distill.training.scripts import run_script

# How the model is held and fed. What is learned, and how fast, is DPO's own.
_FROM_SFT = (
    *("use_peft", "lora_", "use_rslora", "use_dora", "load_in_", "bnb_", "use_bnb_", "frozen_layers", "dtype"),
    *("bf16", "fp16", "attn_implementation", "activation_", "deepspeed", "optim", "max_length"),
    *("global_batch_size", "per_device_train_batch_size", "gradient_accumulation_steps"),
    *("save_", "logging_steps", "report_to"),
)


def flags_of(recipe: Recipe) -> dict[str, Any]:
    inherited = {name: value for name, value in recipe.student.training.items() if name.startswith(_FROM_SFT)}
    return {**inherited, **recipe.dpo.training}


def _job(run: Workspace) -> launch.Job:
    student = run.recipe.student
    flags = launch.with_candidates(flags_of(run.recipe), student.candidates)
    return launch.Job("cbm_distill.stages.dpo", run.trained(run.chosen("sft")), flags, student.accelerate, PAIRS, "dpo")


def _depends_on(run: Workspace) -> object:
    return [_job(run).identity(run), choice_identity(run), run.chosen("sft")]


def _work(run: Workspace) -> None:
    if files.read_lines(run.folder / PAIRS):
        launch.train(run, _job(run))
        return choose(run, "dpo", holder=run.chosen("sft"))
    if (run.folder / "dpo" / SUMMARY).exists():
        run.set_aside("dpo")
    return record_choice(run, "dpo", run.chosen("sft"), "There were no pairs for DPO, so the student is SFT's.")


STAGE = Stage("dpo", _depends_on, (f"dpo/{CHOICE}",), _work, lambda recipe: recipe.dpo.enabled)


def main() -> None:
    run_script("dpo")


if __name__ == "__main__":
    main()
