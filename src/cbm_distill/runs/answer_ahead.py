"""Has the teacher answer the test questions in the teacher's job, so that the last job need not start the pool."""

import os

from cbm_distill.console import note
from cbm_distill.questions.splits import sample
from cbm_distill.runs.engine_settings import GPUS_VARIABLE
from cbm_distill.runs.systems import teacher_of
from cbm_distill.runs.workspace import Workspace
from cbm_distill.teacher.system import answer


def answer_ahead(run: Workspace) -> None:
    """Only the calls are kept. The comparison replays them, and makes any that are missing or have failed."""
    recipe = run.recipe
    if GPUS_VARIABLE not in os.environ or all(member.runs_on != "vllm" for member in recipe.pool):
        return
    note("The teacher answers the test questions while its servers are up.")
    size = None if recipe.gate.system == "teacher" else recipe.compare.size
    answer(teacher_of(run), [q for q in sample(run.questions("test"), size, recipe.seed) if q.options], run.scheduler)
