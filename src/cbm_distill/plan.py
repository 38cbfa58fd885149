"""`cbm plan`: a recipe's problems and its expected cost, without loading or downloading weights."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from cbm_distill import launch
from cbm_distill.config import load_recipe
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.eval.measure import gather_material
from cbm_distill.models.resolve import hub_errors
from cbm_distill.options import RecipeName, Settings
from cbm_distill.questions.parts import choose_questions
from cbm_distill.questions.question import Question
from cbm_distill.settings import Recipe
from cbm_distill.systems import check_open_questions, load_topology
from cbm_distill.tables import Table, print_table

T = TypeVar("T")
CHARACTERS_PER_TOKEN = 4
PROMPT_TOKENS = 35
ASSUMPTIONS = (
    f"These are upper bounds for an empty store, at {CHARACTERS_PER_TOKEN} characters a token and "
    f"{PROMPT_TOKENS} tokens of "
    "instructions a call, with every round used. Rationales, routing, probes and retention add to them. "
    "Served models and the names under `training` are checked when the run starts."
)


def plan_command(recipe: RecipeName = "quickstart", settings: Settings = None) -> None:
    """List all of a recipe's problems, and its expected cost. Loads no weights."""
    loaded = load_recipe(recipe, settings or ())
    problems = loaded.teacher_problems()

    def attempt(check: Callable[..., T], *arguments: object) -> T | None:
        try:
            return check(*arguments)
        except InputError as error:
            problems.append(str(error).replace("\n", "\n  "))
            return None

    attempt(load_topology, loaded.teacher.topology)
    attempt(launch.accelerate_file, loaded.student.accelerate)
    attempt(gather_material, loaded)
    models = loaded.models()
    for name, revision in dict.fromkeys((m.model, m.revision) for m in models if not getattr(m, "base_url", None)):
        attempt(_check_exists, name, revision)
    parts = attempt(lambda: choose_questions(loaded.questions, loaded.seed, fit=loaded.known_answers != "none"))
    if parts:
        attempt(check_open_questions, loaded.teacher, [q.id for q in parts["train"] if not q.options])
    raise_problems(f"Recipe {recipe}", problems)
    assert parts
    print_table(_cost(loaded, parts))
    print(f"No problem found. {ASSUMPTIONS}")


def _check_exists(name: str, revision: str | None) -> None:
    from huggingface_hub import hf_hub_download

    if not Path(name).expanduser().exists():
        with hub_errors(name):
            hf_hub_download(name, "config.json", revision=revision)


def _cost(recipe: Recipe, parts: dict[str, list[Question]]) -> Table:
    teacher = recipe.teacher
    k = len(teacher.members) or teacher.k
    by_member = {name: 1 + len(views) + ("claims" in views) for name, views in recipe.views().items()}
    seated = [by_member[name] for name in teacher.members] or sorted(by_member.values(), reverse=True)[:k]
    a_verdict = {
        "single": 1,
        "self-reflection": 2,
        "debating": k * teacher.rounds,
        "committee": k + (k + 1) * teacher.rounds,
        "calibrated": sum(seated),
    }.get(teacher.topology, k)
    others = 3 + recipe.compare.control + sum(1 + system.reflect for system in recipe.compare.systems)

    def row(stage: str, questions: Sequence[Question], calls: int, passes: float | None = None) -> list[str]:
        tokens = sum(len(q.query.text + " ".join(q.options)) / CHARACTERS_PER_TOKEN + PROMPT_TOKENS for q in questions)
        return [stage, f"{len(questions):,}", f"{calls * len(questions):,}", f"{tokens * (passes or calls):,.0f}"]

    epochs = recipe.student.training.get("num_train_epochs", 3)
    return [
        ["Stage", "Questions", "Calls", "Tokens"],
        row("crowdeval", parts["fit"], sum(by_member.values())),
        row("consensus", parts["train"], a_verdict),
        row("sft", parts["train"], 0, epochs if isinstance(epochs, int | float) else 1),
        row("compare", parts["test"], a_verdict + others),
    ]
