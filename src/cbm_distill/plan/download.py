"""`cbm download`: fetches all that a recipe needs, for nodes with no network."""

from __future__ import annotations

from pathlib import Path

from cbm_distill.console import note
from cbm_distill.models.resolve import base_of, folder_of, is_adapter, resolve
from cbm_distill.recipe.settings import ModelSettings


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
