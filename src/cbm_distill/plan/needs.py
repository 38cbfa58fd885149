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
CHECKPOINT_BYTES = 12
"""For each trained parameter: itself and Adam's two moments."""
ASSUMPTIONS = (
    f"Calls are upper bounds for an empty store, with every round used, at {CHARACTERS_PER_TOKEN} characters a token "
    f"and {PROMPT_TOKENS} tokens of instructions a call. Rationales, routing, replay, validation, probes and retention "
    f"add to them. Memory is the largest model's weights or, in training, {TRAINING_BYTES} bytes for each trained "
    "parameter and the rest as it is loaded, over all devices. Activations and caches add to it."
)


def estimate_tokens(questions: Sequence[Question]) -> float:
    """Return about how many prompt tokens it takes to ask each of the questions once."""
    texts = (question.query.text + " ".join(question.options) for question in questions)
    return sum(len(text) / CHARACTERS_PER_TOKEN + PROMPT_TOKENS for text in texts)


@dataclass(frozen=True)
class Needs:
    """Estimates of the calls, memory and disk that a recipe needs, given its models' sizes."""

    recipe: Recipe
    sizes: Mapping[str, Size | None]
    on_gpus: bool
    """On GPUs, the precision `auto` is taken to mean bfloat16, and elsewhere float32."""

    def parameters(self, model: ModelSettings) -> int:
        """Return a model's number of parameters, or 0 if it is served elsewhere or its size is not known."""
        size = self.sizes.get(model.model)
        return size.parameters if size and not getattr(model, "base_url", None) else 0

    def weight_bytes(self, model: ModelSettings) -> int:
        """Return the bytes that a model's weights take once loaded, at its precision or quantisation."""
        precision: str = model.precision
        if precision == "auto":
            precision = "bfloat16" if self.on_gpus else "float32"
        return bytes_for(self.parameters(model), getattr(model, "quantize", None) or precision)

    def training_bytes(self, method: str) -> int:
        """Return the memory that training the student by "sft" or "dpo" takes over all devices, without activations.

        With PEFT, only the frozen weights are counted. Full training counts each weight with its gradient and optimiser
        state, and DPO adds a frozen reference copy.
        """
        flags: Mapping[str, Any] = dpo.dpo_flags(self.recipe) if method == "dpo" else self.recipe.student.training
        parameters = self.parameters(self.recipe.student)
        precision = flags.get("dtype", "float32")
        if flags.get("load_in_4bit"):
            precision = "4bit"
        elif flags.get("load_in_8bit"):
            precision = "8bit"
        frozen_copy = bytes_for(parameters, precision)
        if flags.get("use_peft"):
            return frozen_copy
        reference_model = frozen_copy if method == "dpo" else 0
        return TRAINING_BYTES * parameters + reference_model

    def downloads(self) -> int:
        """Return the bytes of model weights that are still to be downloaded."""
        return sum(size.download_bytes for size in self.sizes.values() if size)

    def run_folder(self) -> int:
        """Return an estimate of the most bytes of disk that the run's folder will take.

        It counts three checkpoints with their optimiser state (none with PEFT), the candidate models that each training
        saves, and the final student. The trainings are SFT and, if they are on, DPO and the control model's.
        """
        student = self.recipe.student
        parameters = self.parameters(student)
        checkpoints = 0 if student.training.get("use_peft") else 3 * CHECKPOINT_BYTES * parameters
        trainings = 1 + self.recipe.dpo.enabled + self.recipe.compare.control
        copies = 1 + student.candidates * trainings
        return checkpoints + copies * bytes_for(parameters, student.training.get("dtype", "float32"))

    def calls_by_member(self) -> dict[str, int]:
        """Return how many model calls each voting member of the teacher takes for one question, by the member's name.

        That is one for the answer, and more for its calibration probes, which are further forms of the question. The
        `claims` probe takes two, one for each person. An entailment model makes only the probes' calls.
        """
        probes_by_member = self.recipe.views()
        calls = {}
        for member in self.recipe.voters:
            probes = probes_by_member[member.label]
            if member.read == "entailment":  # a call for each person, in each form of the question
                calls[member.label] = 2 * len(probes)
            else:
                calls[member.label] = 1 + sum(2 if probe == "claims" else 1 for probe in probes)
        return calls

    def calls_for_a_verdict(self) -> int:
        """Return the most calls that the teacher can make for one verdict, with every round used.

        A calibrated teacher also asks its members extra forms of the question. Unless its members are named, the k that
        take the most calls are counted.
        """
        teacher = self.recipe.teacher
        by_member = self.calls_by_member()
        if not teacher.kind.calibrated:
            calls = teacher.kind.most_calls(len(teacher.members) or teacher.k, teacher.rounds)
        elif teacher.members:
            calls = sum(by_member.get(name, 1) for name in teacher.members)
        else:
            calls = sum(sorted(by_member.values(), reverse=True)[: teacher.k])
        if teacher.kind.calibrated and teacher.kind.has_coordinator:
            calls += teacher.rounds - 1  # redrafts
        return calls

    def students_compared(self) -> int:
        """Return how many times a model of the student's size answers each test question in the comparison.

        Three are always counted: the base, the base with a debiasing prompt, and the student. DPO and the control model
        each add one if they are on.
        """
        return 3 + self.recipe.dpo.enabled + self.recipe.compare.control

    def passes(self) -> dict[str, float]:
        """Return how many times SFT and DPO each go through a question's tokens, by the method's name.

        SFT takes each epoch once for each copy of the question with its options shuffled. A DPO epoch counts as four: a
        chosen and a rejected reply, each through the student and the reference model.
        """
        recipe = self.recipe
        return {
            "sft": _epochs(recipe.student.training, default=3) * (recipe.dataset.shuffles or 1),
            "dpo": 4 * _epochs(recipe.dpo.training, default=1),
        }

    def table(self, parts: Mapping[str, Sequence[Question]]) -> Table:
        """Return a table of each costly stage's questions, calls, tokens and memory, for the questions in `parts`."""
        recipe = self.recipe
        passes = self.passes()
        verdict_calls = self.calls_for_a_verdict()
        largest_member = max(map(self.weight_bytes, recipe.pool))
        rows = [
            ["Stage", "Questions", "Calls", "Tokens", "Memory, GB"],
            _stage_row("crowdeval", parts["fit"], sum(self.calls_by_member().values()), largest_member),
            _stage_row("consensus", parts["train"], 0 if recipe.teacher.verdicts else verdict_calls, largest_member),
            _stage_row("sft", parts["train"], calls=0, memory=self.training_bytes("sft"), passes=passes["sft"]),
        ]
        if recipe.dpo.enabled:
            paired = parts["train"][: recipe.dpo.size]
            rows.append(_stage_row("pairs", paired, 1 + recipe.dpo.samples, self.weight_bytes(recipe.student)))
            rows.append(_stage_row("dpo", paired, calls=0, memory=self.training_bytes("dpo"), passes=passes["dpo"]))
        baseline_calls = sum(1 + system.reflect for system in recipe.compare.systems)
        test_calls = verdict_calls + self.students_compared() + baseline_calls
        rows.append(_stage_row("compare", parts["test"], test_calls, max(map(self.weight_bytes, recipe.models()))))
        return rows


def _epochs(flags: Mapping[str, Any], default: int) -> float:
    """Return `num_train_epochs` from a trainer's flags, or `default` if it is missing or not a number."""
    epochs = flags.get("num_train_epochs")
    return epochs if isinstance(epochs, int | float) else default


def _stage_row(stage: str, questions: Sequence[Question], calls: int, memory: int, passes: float = 0) -> list[str]:
    """Return a row of the plan's table: the stage, its questions, calls and tokens, and its `memory` in gigabytes.

    `calls` are for each question. A training stage makes none, and goes through the tokens `passes` times.
    """
    counts = (len(questions), calls * len(questions), estimate_tokens(questions) * (passes or calls))
    gigabytes = f"{math.ceil(memory / 1e8) / 10:,.1f}" if memory else "n/a"
    return [stage, *(f"{count:,.0f}" for count in counts), gigabytes]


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
    """Return a run's estimated GPU-hours, and how many times a vLLM server will start from cold.

    The hours cover computing and those starts. `gpus` is how many GPUs the teacher has. If it is None, for not known,
    all of the teacher's models are taken to fit at once.
    """
    starts, gpus_started = _cold_starts(needs, gpus)
    computing_hours = _operations(needs, parts) / FLOPS / 3600
    return GpuTime(computing_hours + gpus_started * START_MINUTES / 60, starts)


def _operations(needs: Needs, parts: Mapping[str, Sequence[Question]]) -> float:
    """Return a run's floating-point operations, at 2 for each parameter and token in inference and 6 in training."""
    recipe = needs.recipe
    tokens = {part: estimate_tokens(parts[part]) for part in ("fit", "train", "test")}
    pair_tokens = estimate_tokens(parts["train"][: recipe.dpo.size]) if recipe.dpo.enabled else 0
    verdict_tokens = tokens["test"] + (0 if recipe.teacher.verdicts else tokens["train"])
    mean_member = sum(map(needs.parameters, recipe.pool)) / len(recipe.pool)
    student = needs.parameters(recipe.student)
    passes = needs.passes()

    # Each of the two is a sum of parameters times tokens.
    inference = mean_member * tokens["fit"] * sum(needs.calls_by_member().values())
    inference += mean_member * verdict_tokens * needs.calls_for_a_verdict()
    inference += student * (pair_tokens * (1 + recipe.dpo.samples) + tokens["test"] * needs.students_compared())
    for system in recipe.compare.systems:
        inference += needs.parameters(system) * tokens["test"] * (1 + system.reflect)
    training = student * (tokens["train"] * passes["sft"] + pair_tokens * passes["dpo"])
    if recipe.teacher.selection == "router" and recipe.router.kind == "language-model":
        router = needs.parameters(recipe.router.model)
        inference += router * 2 * verdict_tokens  # one call for the category, and one for the ranking
        training += router * tokens["fit"]
    return 2 * inference + 6 * training


def _cold_starts(needs: Needs, gpus: int | None) -> tuple[int, float]:
    """Estimate how many cold starts of vLLM a run will make, and return that with the sum of the GPUs that each takes.

    The teacher has `gpus` GPUs, or enough if that is None. A server of its pool that can be kept starts once if it may
    sleep while idle, and otherwise once in each stage that uses it. Each compared model's server starts once.
    """
    recipe = needs.recipe
    pool = _gpus_by_server(needs, recipe.pool)
    baselines = _gpus_by_server(needs, recipe.compare.systems)

    gpu_bytes = recipe.cluster.gpu_memory_gb * 1e9
    sleepers = min(0.1 * gpu_bytes // ASLEEP_BYTES + 1, MOST_HELD_AT_REST * gpu_bytes // ASLEEP_BYTES)
    servers_per_gpu = max(1, sleepers) if recipe.vllm.sleep else 1
    slots = math.inf if gpus is None else gpus * servers_per_gpu
    share_kept = min(1, slots / sum(map(math.ceil, pool))) if pool else 1

    # Those that cannot be kept start again in every round, of `consensus` and of the comparison.
    selected = len(recipe.teacher.members) or recipe.teacher.k
    rounds = 2 * max(1, math.ceil(needs.calls_for_a_verdict() / selected))
    starts_if_kept = 1 if recipe.vllm.sleep else 3
    starts_each = starts_if_kept + (1 - share_kept) * rounds
    return math.ceil(starts_each * len(pool)) + len(baselines), starts_each * sum(pool) + sum(baselines)


def _gpus_by_server(needs: Needs, members: Sequence[MemberSettings]) -> list[float]:
    """Return the number of GPUs that each vLLM server of these members takes, with an entry for every replica."""
    counts: list[float] = []
    for member in members:
        if member.runs_on == "vllm":
            gpus = member.gpus or gpus_for(needs.weight_bytes(member), needs.recipe.cluster.gpu_memory_gb)
            counts += [gpus] * member.replicas
    return counts
