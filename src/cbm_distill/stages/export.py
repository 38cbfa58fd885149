"""The `export` stage, which puts the chosen model and nothing else in `student/`."""

from cbm_distill.publish.export import export_student
from cbm_distill.run.inputs import Inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run


def _inputs(run: Run) -> Inputs:
    """Return the `export` stage's one input, by name: the chosen model's content hash.

    A change in it redoes the stage.
    """
    return {"the trained model": run.trained_model(run.final_model()).revision}


STAGE = Stage("export", _inputs, ("student/config.json",), export_student)
