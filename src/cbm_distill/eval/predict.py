"""`cbm predict` and `cbm ask`: one system's answers."""

from __future__ import annotations

from typing import Any

from cbm_distill.eval.compared_systems import model_entrant
from cbm_distill.fileio.typed_yaml import validate
from cbm_distill.models.resolve import resolve
from cbm_distill.recipe.settings import MemberSettings, Recipe
from cbm_distill.runs.engine_settings import equipped
from cbm_distill.runs.systems import member_of
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.system import System


def model_system(model: str, **settings: Any) -> System:
    """One model as a system. `settings` are those of a pool's member, and by default it is read by its text."""
    member = validate(MemberSettings, {"model": model, **settings}, {}, source="Options")
    pinning = member.model_dump(include={"revision", "precision", "trust_remote_code", "api_key_env"})
    pinned = equipped(resolve(model, base_url=next(iter(member.urls), None), **pinning), member, Recipe())
    system = model_entrant(member_of(member, pinned, "text"), Prompts()).system
    assert system
    return system
