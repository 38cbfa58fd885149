"""The `fit` stage: trains the calibration and the router on CrowdEval's record."""

from cbm_distill.run.fitting import fit_teacher
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import FIT, RECORD, pool_identity


def _inputs(run: Run) -> Inputs:
    """Return the `fit` stage's inputs by name. It is redone when one changes.

    They are the hashes of the members' answers and their questions, the members' revisions, and whether and with what
    prior the teacher calibrates. The router's model and settings are added only if a router selects the members.
    """
    recipe, teacher, router = run.recipe, run.recipe.teacher, run.recipe.router
    inputs: Inputs = {**run.folder.hashes(RECORD, "questions/fit.jsonl"), "pool": pool_identity(run)}
    inputs["teacher.topology"] = "calibrated" if teacher.kind.calibrated else "plain"
    inputs |= setting_inputs("teacher", teacher, only={"disambiguated_prior"})
    if teacher.selection != "router":
        return inputs
    inputs["router.kind"] = router.kind
    if router.kind == "light":
        return inputs | model_inputs("router.embedder", run.models.model(router.embedder))
    inputs |= model_inputs("router", run.models.model(router.model))
    return inputs | setting_inputs("router", router, only={"training"}) | setting_inputs("", recipe, only={"seed"})


STAGE = Stage("fit", _inputs, (FIT,), fit_teacher, lambda recipe: recipe.known_answers != "none")
