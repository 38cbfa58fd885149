"""The `sft` stage, and the script that it launches: supervised fine-tuning on the teacher's verdicts."""

from __future__ import annotations

import sys
from dataclasses import replace

from cbm_distill import launch
from cbm_distill.entry import command
from cbm_distill.workspace import Stage, Workspace


def _training_stage(name: str, rows: str) -> Stage:
    def depends_on(run: Workspace) -> object:
        return launch.training_identity(run, run.recipe.student, run.recipe.student.training, rows)

    def work(run: Workspace) -> None:
        student = run.recipe.student
        launch.train(run, "cbm_distill.distill.sft", student, student.training, student.accelerate, rows, name)

    return Stage(name, depends_on, (f"{name}/{launch.SUMMARY}",), work)


STAGE = _training_stage("sft", "dataset/sft.jsonl")
CONTROL = replace(_training_stage("control", "dataset/control.jsonl"), wanted=lambda recipe: recipe.compare.control)


def main() -> None:
    with command():
        from cbm_distill import training

        job = training.parse_flags(sys.argv[1:])
        training.train(job, training.read_rows(job.data))


if __name__ == "__main__":
    main()
