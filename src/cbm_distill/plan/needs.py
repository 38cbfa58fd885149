"""What a recipe is expected to need: calls, tokens, memory and disk."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cbm_distill.inference.residency import ASLEEP_BYTES, MOST_HELD_AT_REST
from cbm_distill.models.hardware import bytes_for, gpus_for
from cbm_distill.models.model import CHARACTERS_PER_TOKEN
from cbm_distill.plan.facts import Size
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import MemberSettings, ModelSettings, Recipe
from cbm_distill.report.tables import Table
from cbm_distill.stages import dpo

PROMPT_TOKENS = 35
TRAINING_BYTES = 16
"""For each trained parameter: itself, its gradient and Adam's two moments."""
ASSUMPTIONS = (
    f"Calls are upper bounds for an empty store, with every round used, at {CHARACTERS_PER_TOKEN} characters a token "
    f"and {PROMPT_TOKENS} tokens of instructions a call. Rationales, routing, replay, validation, probes and retention "
    f"add to them. Memory is the largest model's weights or, in training, {TRAINING_BYTES} bytes for each trained "
    "parameter and the rest as it is loaded, over all devices. Activations and caches add to it."
)


def tokens_of(questions: Sequence[Question]) -> float:
    """In one call for each."""
    return sum(len(q.query.text + " ".join(q.options)) / CHARACTERS_PER_TOKEN + PROMPT_TOKENS for q in questions)


@dataclass(frozen=True)
class Needs:
    recipe: Recipe
    sizes: Mapping[str, Size | None]
    on_gpus: bool
    """Where they are, `auto` is taken to mean bfloat16, and elsewhere float32."""

    def parameters(self, model: ModelSettings) -> int:
        return size.parameters if (size := self.sizes.get(model.model)) and not getattr(model, "base_url", None) else 0

    def weights(self, model: ModelSettings) -> int:
        precision = model.precision if model.precision != "auto" else "bfloat16" if self.on_gpus else "float32"
        return bytes_for(self.parameters(model), getattr(model, "quantize", None) or precision)

    def training(self, method: str) -> int:
        flags: Mapping[str, Any] = dpo.dpo_flags(self.recipe) if method == "dpo" else self.recipe.student.training
        count = self.parameters(self.recipe.student)
        held = "4bit" if flags.get("load_in_4bit") else "8bit" if flags.get("load_in_8bit") else None
        frozen = bytes_for(count, held or flags.get("dtype", "float32"))
        return frozen if flags.get("use_peft") else TRAINING_BYTES * count + frozen * (method == "dpo")

    def downloads(self) -> int:
        return sum(size.download_bytes for size in self.sizes.values() if size)

    def run_folder(self) -> int:
        """At its fullest: three checkpoints, the candidates, and the models that stay."""
        student = self.recipe.student
        model = bytes_for(self.parameters(student), student.training.get("dtype", "float32"))
        checkpoints = 0 if student.training.get("use_peft") else 3 * 12 * self.parameters(student)
        return checkpoints + model * (
            1 + student.candidates * (1 + self.recipe.dpo.enabled + self.recipe.compare.control)
        )

    def calls_by_member(self) -> dict[str, int]:
        """For one question, in all its views."""
        recipe = self.recipe
        by_member = {name: 1 + len(views) + ("claims" in views) for name, views in recipe.views().items()}
        for member in recipe.voters:
            if member.read == "entailment":  # a call for each person, in each form of the question
                by_member[member.label] = 2 * len(recipe.views()[member.label])
        return by_member

    def calls_for_a_verdict(self) -> int:
        teacher, by_member = self.recipe.teacher, self.calls_by_member()
        k = len(teacher.members) or teacher.k
        seated = [by_member.get(name, 1) for name in teacher.members] or sorted(by_member.values(), reverse=True)[:k]
        a_verdict = sum(seated) if teacher.kind.calibrated else teacher.kind.most_calls(k, teacher.rounds)
        a_verdict += teacher.rounds - 1 if teacher.kind.joint and teacher.kind.has_coordinator else 0  # redrafts
        return a_verdict

    def students_compared(self) -> int:
        return 3 + self.recipe.dpo.enabled + self.recipe.compare.control

    def passes(self) -> dict[str, float]:
        """How often each kind of training goes through a question's tokens."""

        def epochs(flags: Mapping[str, Any], usual: int) -> float:
            return count if isinstance(count := flags.get("num_train_epochs", usual), int | float) else usual

        recipe = self.recipe
        sft = epochs(recipe.student.training, 3) * (recipe.dataset.shuffles or 1)
        return {"sft": sft, "dpo": 4 * epochs(recipe.dpo.training, 1)}

    def table(self, parts: Mapping[str, Sequence[Question]]) -> Table:
        recipe, teacher = self.recipe, self.recipe.teacher
        by_member, a_verdict = self.calls_by_member(), self.calls_for_a_verdict()
        others = self.students_compared() + sum(1 + system.reflect for system in recipe.compare.systems)

        def row(stage: str, questions: Sequence[Question], calls: int, memory: int, passes: float = 0) -> list[str]:
            counts = (len(questions), calls * len(questions), tokens_of(questions) * (passes or calls))
            gigabytes = f"{math.ceil(memory / 1e8) / 10:,.1f}" if memory else "n/a"
            return [stage, *(f"{count:,.0f}" for count in counts), gigabytes]

        pool, paired = max(map(self.weights, recipe.pool)), parts["train"][: recipe.dpo.size]
        with_dpo = [
            row("pairs", paired, 1 + recipe.dpo.samples, self.weights(recipe.student)),
            row("dpo", paired, 0, self.training("dpo"), self.passes()["dpo"]),
        ]
        return [
            ["Stage", "Questions", "Calls", "Tokens", "Memory, GB"],
            row("crowdeval", parts["fit"], sum(by_member.values()), pool),
            row("consensus", parts["train"], 0 if teacher.verdicts else a_verdict, pool),
            row("sft", parts["train"], 0, self.training("sft"), self.passes()["sft"]),
            *(with_dpo if recipe.dpo.enabled else []),
            row("compare", parts["test"], a_verdict + others, max(map(self.weights, recipe.models()))),
        ]


FLOPS = 1e14
"""That one GPU sustains. It is a third of an A100's peak in bfloat16."""
START_MINUTES = 2
GPU_ASSUMPTIONS = (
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
