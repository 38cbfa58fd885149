"""`cbm download`: fetches all that a recipe needs, for nodes with no network."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cbm_distill.config import load_recipe
from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.eval.measure import gather_material
from cbm_distill.generate.replay import replay_prompts
from cbm_distill.models.resolve import base_of, folder_of, is_adapter, resolve
from cbm_distill.options import RecipeName, Settings
from cbm_distill.settings import ModelSettings


def download_command(recipe: RecipeName = "quickstart", settings: Settings = None) -> None:
    """Download a recipe's models and questions. After that, it runs with HF_HUB_OFFLINE=1."""
    loaded = load_recipe(recipe, settings or ())
    models = {(m.model, m.revision): m for m in loaded.models() if not getattr(m, "base_url", None)}
    steps: list[Callable[[], object]] = [
        loaded.choose_questions,
        lambda: gather_material(loaded),
        lambda: replay_prompts(loaded),
        *(partial(_fetch, model) for model in models.values()),
    ]
    problems = []
    for step in steps:
        try:
            step()
        except InputError as error:
            problems.append(str(error))
    raise_problems(f"Recipe {recipe}", problems, most=None)
    if loaded.compare.lm_eval:
        note("lm-eval fetches its tasks' data itself, when they first run. That is not done here.")
    print("All is downloaded. Nodes that share these caches can run the recipe with HF_HUB_OFFLINE=1.")


def _fetch(model: ModelSettings) -> None:
    folder = Path(model.model).expanduser()
    if not folder.exists():
        note(model.model)
        folder = folder_of(
            resolve(
                model.model, revision=model.revision, precision="float32", trust_remote_code=model.trust_remote_code
            )
        )
    if is_adapter(folder):
        name, revision = base_of(folder)
        _fetch(model.model_copy(update={"model": name, "revision": revision}))
