"""What a run has settled once: its precision, each model's revision and each question file's content."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.models import hardware
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import corrections_of, on_this_machine, resolve
from cbm_distill.questions.sources import NAMES, OWN, Source
from cbm_distill.recipe.settings import MemberSettings, ModelSettings


def pin_name(path: Path) -> str:
    """A path's last two parts: enough to tell most apart, and the same on another machine."""
    return "/".join(path.resolve().parts[1:][-2:])


def _downloaded(name: str, revision: str) -> Path | None:
    """`cbm plan` fetches a model's config alone, which says nothing of its template."""
    folder = on_this_machine(name, revision)
    return folder if folder and (any(folder.glob("tokenizer*")) or any(folder.glob("adapter_model.*"))) else None


class Pins:
    """They are kept in `state`, the content of `run.json`, which `save` writes. `check_device` may refuse a CPU."""

    def __init__(self, state: dict[str, Any], save: Callable[[], None], check_device: Callable[[], None]) -> None:
        self._state = state
        self._save = save
        self._check_device = check_device
        self._models: dict[object, Model] = {}

    def precision(self, wanted: str) -> str:
        """`auto` is settled once, so that another machine finds the same calls in the store."""
        if wanted == "auto" and not self._state["precision"]:
            self._check_device()
            self._state["precision"] = hardware.best_precision()
        return str(self._state["precision"] if wanted == "auto" else wanted)

    def model(self, settings: ModelSettings) -> Model:
        """A Hub model keeps the commit that it had when the run first saw it. A folder is known by its content."""
        role = getattr(settings, "label", type(settings))
        key = (settings.model, role, settings.revision, settings.precision, settings.trust_remote_code)
        if key not in self._models:
            self._models[key] = self._pin(settings)
        return replace(self._models[key], thinking=settings.thinking)

    def _pin(self, settings: ModelSettings) -> Model:
        path, pins = Path(settings.model).expanduser(), self._state["models"]
        precision, code = self.precision(settings.precision), settings.trust_remote_code
        role = settings.label if isinstance(settings, MemberSettings) else type(settings).__name__
        as_folder, as_hub = f"{pin_name(path)} as {role}", f"{settings.model}@{settings.revision or 'main'}"
        if not path.is_dir() and (pin := pins.get(as_hub) or pins.get(as_folder)):
            if is_folder := as_hub not in pins:
                note(f"{path} is not here. Its stored calls are used.")
            elif "corrected" not in pin and (cached := _downloaded(settings.model, pin["revision"])):
                pin["corrected"] = corrections_of(cached)  # an earlier release did not record it
                self._save()
            facts = (is_folder, pin["parameters"], code)
            corrected = tuple(pin.get("corrected", ()))
            return Model(settings.model, pin["revision"], precision, "transformers", *facts, corrected=corrected)
        model = resolve(settings.model, revision=settings.revision, precision=precision, trust_remote_code=code)
        pin = {"revision": model.revision, "parameters": model.parameters, "corrected": model.corrected}
        pins[as_folder if model.is_folder else as_hub] = pin
        self._save()
        return model

    def source_identity(self, source: Source) -> object:
        """A file counts by its content. If it is not on this machine, the run keeps what it read before."""
        path, pins = Path(source.path).expanduser(), self._state["data"]
        name = source.path if source.path in NAMES else pin_name(path)
        if source.path in OWN or (source.path not in NAMES and path.exists()):
            pins[name] = source.content_hash()
        elif name in pins:
            note(f"{path} is not here. The run's own copy of its questions is used.")
        return [pins.get(name, source.path), source.identity(exclude={"path"}, unless_default={"share", "outcomes"})]

    def revisions(self) -> dict[str, str]:
        """Of the models that this process has pinned or looked up."""
        models = self._models.values()
        return {pin_name(Path(m.path)) if m.is_folder else m.path: m.revision for m in models}
