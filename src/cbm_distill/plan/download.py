"""`cbm download`: fetches all that a recipe needs, for nodes with no network."""

from functools import partial
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import raise_problems
from cbm_distill.eval.measure import read_benchmarks
from cbm_distill.models.resolve import base_of, folder_of, is_adapter, resolve
from cbm_distill.recipe.settings import ModelSettings, Recipe
from cbm_distill.stages.checks import Check, problems_of
from cbm_distill.training.replay import replay_prompts


def download(recipe: Recipe) -> None:
    """Download the data sets and models that a recipe needs into the cache, for nodes with no network.

    All are tried, and one InputError lists those that failed.
    """
    models = {(model.model, model.revision): model for model in recipe.models() if not getattr(model, "base_url", None)}
    if recipe.may_audit:
        models[recipe.audit.ner, None] = ModelSettings(model=recipe.audit.ner)
    steps: list[Check] = [lambda: read_benchmarks(recipe, recipe.choose_questions()), partial(replay_prompts, recipe)]
    steps += [partial(_download_model, model) for model in models.values()]
    raise_problems("Download", problems_of(steps), most=None)
    if recipe.compare.lm_eval:
        note("lm-eval fetches its tasks' data itself, when they first run. That is not done here.")


def _download_model(model: ModelSettings) -> None:
    """Download a model into the Hub's cache unless it is a local folder, and then its base if it is an adapter."""
    folder = Path(model.model).expanduser()
    if not folder.exists():
        note(model.model)
        pinning = model.model_dump(include={"revision", "trust_remote_code"})
        folder = folder_of(resolve(model.model, precision="float32", **pinning))
    if is_adapter(folder):
        name, revision = base_of(folder)
        _download_model(model.model_copy(update={"model": name, "revision": revision}))
