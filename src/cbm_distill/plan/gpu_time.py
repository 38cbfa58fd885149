"""The GPU-hours and the cold starts of vLLM that a recipe is expected to take."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cbm_distill.models.hardware import gpus_for
from cbm_distill.models.residency import ASLEEP_BYTES, MOST_HELD_AT_REST
from cbm_distill.plan.needs import Needs, tokens_of
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import MemberSettings, ModelSettings

FLOPS = 1e14
"""That one GPU sustains. It is a third of an A100's peak in bfloat16."""
START_MINUTES = 2
ASSUMPTIONS = (
    "GPU-hours count the table's tokens and the router's, at 2 operations for each parameter (6 in training) and "
    f"{FLOPS / 1e12:.0f} TFLOP/s a GPU, with members of the pool's mean size, and {START_MINUTES} minutes for each "
    "cold start. Generated tokens and idle GPUs add to them. Cold starts are those of a run that is never interrupted, "
    f"in which every member is selected, a sleeping server holds {ASLEEP_BYTES / 1e9:.0f} GB of its GPU, and host "
    "memory is enough. None of these figures has been measured on a GPU."
)


class GpuTime(NamedTuple):
    hours: float
    cold_starts: int


def gpu_time(needs: Needs, parts: Mapping[str, Sequence[Question]], gpus: int | None) -> GpuTime:
    """`gpus` are the teacher's, or None if their number is not known. The pool is then taken to fit."""
    starts, gpu_starts = _cold_starts(needs, gpus)
    return GpuTime(_operations(needs, parts) / FLOPS / 3600 + gpu_starts * START_MINUTES / 60, starts)


def _operations(needs: Needs, parts: Mapping[str, Sequence[Question]]) -> float:
    recipe = needs.recipe
    tokens = {part: tokens_of(parts[part]) for part in ("fit", "train", "test")}
    member = sum(map(needs.parameters, recipe.pool)) / len(recipe.pool)
    student, passes = needs.parameters(recipe.student), needs.passes()
    paired = tokens_of(parts["train"][: recipe.dpo.size]) if recipe.dpo.enabled else 0
    judged = tokens["test"] + (0 if recipe.teacher.verdicts else tokens["train"])
    read = member * (tokens["fit"] * sum(needs.calls_by_member().values()) + judged * needs.calls_for_a_verdict())
    read += student * (paired * (1 + recipe.dpo.samples) + tokens["test"] * needs.students_compared())
    read += tokens["test"] * sum(needs.parameters(own) * (1 + own.reflect) for own in recipe.compare.systems)
    trained = student * (tokens["train"] * passes["sft"] + paired * passes["dpo"])
    if recipe.teacher.selection == "router" and recipe.router.kind == "language-model":
        read += needs.parameters(recipe.router.model) * 2 * judged
        trained += needs.parameters(recipe.router.model) * tokens["fit"]
    return 2 * read + 6 * trained


def _cold_starts(needs: Needs, gpus: int | None) -> tuple[int, float]:
    """Their number, and the sum of the GPUs that each takes."""
    recipe, each = needs.recipe, needs.recipe.cluster.gpu_memory_gb

    def widths(members: Sequence[MemberSettings]) -> list[float]:
        served = (member for member in members if member.runs_on == "vllm")
        return [m.gpus or _width(needs, m) for m in served for _ in range(m.replicas)]

    pool, systems = widths(recipe.pool), widths(recipe.compare.systems)
    sleepers = min(0.1 * each * 1e9 // ASLEEP_BYTES + 1, MOST_HELD_AT_REST * each * 1e9 // ASLEEP_BYTES)
    places = math.inf if gpus is None else gpus * (max(1, sleepers) if recipe.vllm.sleep else 1)
    kept = min(1, places / sum(map(math.ceil, pool))) if pool else 1
    # Those that cannot be kept start again in every round, of `consensus` and of the comparison.
    rounds = 2 * max(1, math.ceil(needs.calls_for_a_verdict() / (len(recipe.teacher.members) or recipe.teacher.k)))
    fresh = 1 if recipe.vllm.sleep else 3
    times = fresh + (1 - kept) * rounds
    return math.ceil(times * len(pool)) + len(systems), times * sum(pool) + sum(systems)


def _width(needs: Needs, model: ModelSettings) -> int:
    return gpus_for(needs.weights(model), needs.recipe.cluster.gpu_memory_gb)
