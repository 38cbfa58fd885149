"""The `sft` stage: supervised fine-tuning on the teacher's verdicts. Run as a module, this is distill/sft.py."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cbm_distill.distill.choice import choice_identity, choose
from cbm_distill.errors import InputError
from cbm_distill.models.calls import Model
from cbm_distill.models.resolve import folder_of
from cbm_distill.runs import launch
from cbm_distill.runs.workspace import CONTROL_ROWS, ROWS, Stage, Workspace
from cbm_distill.training.checkpoints import SUMMARY
from cbm_distill.training.scripts import run_script


def check_student(model: Model, flags: Mapping[str, Any]) -> None:
    """What its configuration shows would stop training."""
    if not (path := folder_of(model) / "config.json").exists():
        return
    config = json.loads(path.read_text(encoding="utf-8"))
    if config.get("is_encoder_decoder"):
        raise InputError(f"student.model: {model.path} is an encoder-decoder. Name a decoder (a causal model).")
    frozen, layers = flags.get("frozen_layers"), config.get("num_hidden_layers")
    if isinstance(frozen, int) and isinstance(layers, int) and frozen >= layers:
        raise InputError(f"student.training.frozen_layers is {frozen}, and the model has {layers} layers. Use fewer.")


def _training_stage(name: str, rows: str) -> Stage:
    def job(run: Workspace) -> launch.Job:
        student = run.recipe.student
        flags = launch.with_candidates(student.training, student.candidates)
        return launch.Job("cbm_distill.distill.sft", run.model(student), flags, student.accelerate, rows, name)

    def depends_on(run: Workspace) -> object:
        return [*job(run).identity(run), *([choice_identity(run)] if run.recipe.student.candidates > 1 else [])]

    def work(run: Workspace) -> None:
        launch.train(run, job(run))
        choose(run, name)

    return Stage(name, depends_on, (f"{name}/{SUMMARY}",), work)


STAGE = _training_stage("sft", ROWS)
CONTROL = replace(_training_stage("control", CONTROL_ROWS), wanted=lambda recipe: recipe.compare.control)


def main() -> None:
    run_script("sft")


if __name__ == "__main__":
    main()
