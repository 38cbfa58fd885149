"""The `crowdeval` stage: every member of the pool answers the labelled questions."""

from cbm_distill.run.fitting import record_crowdeval
from cbm_distill.run.inputs import Inputs, member_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import RECORD, voting_members


def _inputs(run: Run) -> Inputs:
    """Return the `crowdeval` stage's inputs by name. It is redone when one changes.

    They are the fitting questions' hash, the voting members with their calibration probes (the further forms in which
    each is asked a question), and the prompts that they see.
    """
    pool = voting_members(run)
    probes = run.recipe.views()
    inputs: Inputs = {**run.folder.hashes("questions/fit.jsonl"), "pool": [member.name for member in pool]}
    for member in pool:
        inputs |= member_inputs(f"pool.{member.name}", member) | {f"pool.{member.name}.views": probes[member.name]}
    prompts = {"answer", "choose", "unknown", "settled", "claim"}
    return inputs | setting_inputs("teacher.prompts", run.recipe.teacher.prompts, only=prompts)


STAGE = Stage("crowdeval", _inputs, (RECORD,), record_crowdeval, lambda recipe: recipe.known_answers != "none")
