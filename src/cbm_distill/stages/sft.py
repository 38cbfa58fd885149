"""The `sft` stage: supervised fine-tuning on the teacher's verdicts. Run as a module, this is distill/sft.py."""

from dataclasses import replace

from cbm_distill.eval.choice import choice_identity, choose
from cbm_distill.run import launch
from cbm_distill.run.workspace import CONTROL_ROWS, ROWS, Stage, Workspace
from cbm_distill.training.checkpoints import SUMMARY
from cbm_distill.training.scripts import run_script


def _training_stage(name: str, rows: str) -> Stage:
    def job(run: Workspace) -> launch.Job:
        student = run.recipe.student
        flags = launch.with_candidates(student.training, student.candidates)
        return launch.Job("cbm_distill.stages.sft", run.model(student), flags, student.accelerate, rows, name)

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
