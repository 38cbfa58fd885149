"""The `sft` stage: supervised fine-tuning on the teacher's verdicts."""

from dataclasses import replace

from cbm_distill.eval.choice import choice_inputs, choose_model
from cbm_distill.run import launch
from cbm_distill.run.folder import CONTROL_EXAMPLES, EXAMPLES
from cbm_distill.run.inputs import Inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.training.checkpoints import SUMMARY


def sft_job(run: Run, examples: str, output: str) -> launch.TrainingJob:
    """Return the job that fine-tunes the student's base on one of the run's files of examples.

    `examples` and the `output` folder are paths in the run. The job is only described here: `launch.train` runs it.
    """
    student = run.recipe.student
    flags = launch.with_candidates(student.training, student.candidates)
    return launch.TrainingJob("sft", run.models.model(student), flags, student.accelerate, examples, output)


def _training_stage(name: str, examples: str) -> Stage:
    """Return a stage that fine-tunes on the file `examples` into the folder `name`, and picks the best checkpoint."""

    def inputs(run: Run) -> Inputs:
        """Return, by name, what shapes the training and any choice among its checkpoints. A change redoes the stage."""
        job_inputs = sft_job(run, examples, name).inputs(run)
        if run.recipe.student.candidates == 1:
            return job_inputs
        return job_inputs | choice_inputs(run)

    def work(run: Run) -> None:
        """Fine-tune the student's base, and record which of the saved candidates is the best."""
        launch.train(run, sft_job(run, examples, name))
        choose_model(run, name)

    return Stage(name, inputs, (f"{name}/{SUMMARY}",), work)


STAGE = _training_stage("sft", EXAMPLES)
CONTROL = replace(_training_stage("control", CONTROL_EXAMPLES), wanted=lambda recipe: recipe.compare.control)
