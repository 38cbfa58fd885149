"""The report as `cbm publish` sends it: with no question's text, no path and no server's address."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import yaml

from cbm_distill.fileio import files
from cbm_distill.recipe.load import recipe_text
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.results import RESULTS, Results
from cbm_distill.report.tables import Section
from cbm_distill.report.write import page
from cbm_distill.runs.pinned_revisions import pin_name
from cbm_distill.runs.workspace import RECIPE

_PATH = re.compile(r"(?<![\w<:/.)\]}])(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[^\s/\\]+[/\\])*(?=[^\s/\\])")
_URL = re.compile(r"\bhttps?://\S+")
_TEXT_KEYS = ("prompts", "system_prompt", "note", "how")
_LOCAL_KEYS = ("store", "cluster", "vllm", "vllm_arguments", "extra_body", "env")


def write_shareable(
    folder: Path, results: Results, recipe: Recipe, details: Callable[[Results], list[Section]]
) -> None:
    tree = _scrubbed(yaml.safe_load(recipe_text(recipe, None)), _LOCAL_KEYS)
    settings = yaml.safe_dump(tree, sort_keys=False, allow_unicode=True)
    shown = _scrubbed(results.to_json())
    folders = {pin_name(path) for m in recipe.models() if (path := Path(m.model).expanduser()).is_dir()}
    models = {Path(name).name if name in folders else name: pin for name, pin in shown["provenance"]["models"].items()}
    shown["provenance"] |= {"recipe": settings, "models": models}
    files.write_text(folder / RECIPE, settings)
    files.write_text(folder / "index.html", page(typed := Results.model_validate(shown), details(typed), {}))
    files.write_json(folder / RESULTS, shown)


def _scrubbed(value: Any, dropped: Sequence[str] = ()) -> Any:
    """Prompts stay whole, because the figures mean nothing without them."""
    if isinstance(value, dict):
        return {k: v if k in _TEXT_KEYS else _scrubbed(v, dropped) for k, v in value.items() if k not in dropped}
    if isinstance(value, list):
        return [_scrubbed(item, dropped) for item in value]
    return _PATH.sub("", _URL.sub("http://server/v1", value)) if isinstance(value, str) else value
