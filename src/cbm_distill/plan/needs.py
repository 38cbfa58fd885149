"""What a recipe is expected to need: calls, tokens, memory and disk."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cbm_distill.distill import dpo
from cbm_distill.models.calls import CHARACTERS_PER_TOKEN
from cbm_distill.models.hardware import bytes_for
from cbm_distill.plan.facts import Size
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import ModelSettings, Recipe
from cbm_distill.report.tables import Table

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
        flags: Mapping[str, Any] = dpo.flags_of(self.recipe) if method == "dpo" else self.recipe.student.training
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
