"""A stage's inputs: every setting, file and model that shapes its outputs, as a mapping from a name to plain data."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from cbm_distill.models.model import Model
from cbm_distill.teacher.members import Member

Inputs: TypeAlias = dict[str, Any]
_ABSENT = object()


@dataclass(frozen=True)
class Setting:
    """An input that has a default. A stage that finished before the setting existed is taken to have used that."""

    value: Any
    default: Any


def setting_inputs(
    prefix: str, section: BaseModel, *, only: Collection[str] | None = None, exclude: Collection[str] = ()
) -> Inputs:
    """Return the settings of one section of a recipe, each under its dotted key, such as `teacher.k`.

    Each is a `Setting` of its value and its default, kept to tell whether a stage must be redone. `only`, if given,
    names the settings to take, and `exclude` those to leave out.
    """
    inputs = {}
    for name, field in type(section).model_fields.items():
        if name not in exclude and (only is None or name in only):
            key = f"{prefix}.{name}" if prefix else name
            inputs[key] = Setting(getattr(section, name), to_jsonable_python(field.default))
    return inputs


def model_inputs(prefix: str, model: Model) -> Inputs:
    """Return `{"PREFIX.model": identity}`, so that a stage is redone if the model changes.

    The identity is a tuple of all that decides the model's replies, such as its engine, revision and precision.
    """
    return {f"{prefix}.model": model.identity}


def member_inputs(prefix: str, member: Member) -> Inputs:
    """Return a member's model and the settings with which it is asked, as a stage's inputs under `PREFIX.NAME` keys."""
    settings = ("read", "max_tokens", "temperature", "system_prompt")
    return model_inputs(prefix, member.model) | {f"{prefix}.{name}": getattr(member, name) for name in settings}


def as_stored(inputs: Inputs) -> dict[str, Any]:
    """Return a stage's inputs as JSON data, with each `Setting` (a value and its default) reduced to its value."""
    values = {key: item.value if isinstance(item, Setting) else item for key, item in inputs.items()}
    return dict(to_jsonable_python(values))


def changed_inputs(stored: Mapping[str, Any], inputs: Inputs) -> list[str]:
    """Return the names of the inputs that differ from the stored ones. A setting that is not stored has its default."""
    current = as_stored(inputs)
    defaults = {key: item.default for key, item in inputs.items() if isinstance(item, Setting)}
    before = {**defaults, **stored}
    return [key for key in current | before if current.get(key, _ABSENT) != before.get(key, _ABSENT)]
