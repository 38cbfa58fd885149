"""Finds a recipe, applies `extends` and `--set`, and checks it."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from cbm_distill.console import note
from cbm_distill.errors import InputError, suggest
from cbm_distill.fileio.files import FORMAT, check_format
from cbm_distill.fileio.typed_yaml import Place, parse_yaml, read_yaml, validate
from cbm_distill.migrate.recipes import upgrade_recipe
from cbm_distill.questions.sources import NAMES
from cbm_distill.recipe.settings import SHIPPED_VERDICTS, Recipe

_PACKAGE = Path(__file__).parents[1]
CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parents[1] / "configs"
_PATH_KEYS = {"train", "test", "fit", "path", "pool", "model", "embedder", "student", "systems", "topology"}
_PATH_KEYS |= {"store", "accelerate", "conversations", "lm_eval_include", "replay", "deepspeed", "chat_template_path"}
_PATH_KEYS |= {"verdicts", "lists", "ner"}


def shipped() -> dict[str, Path]:
    """Return the path of each shipped recipe, by its name."""
    return {path.stem: path for path in sorted(CONFIGS.glob("*.yaml"))}


def load_recipe(recipe: str | Path | None = "quickstart", settings: Sequence[str] = ()) -> Recipe:
    """Load and check a shipped recipe or a YAML file, changed by `settings` as by `--set`. None gives the defaults."""
    tree, lines = _read(str(recipe), Path(), ()) if recipe else ({}, {})
    for setting in settings:
        place = _apply(tree, setting)
        lines = {known: line for known, line in lines.items() if known[: len(place)] != place}
    return validate(Recipe, tree, lines, source=f"Recipe {recipe or 'defaults'}{' with --set' if settings else ''}")


def recipe_text(recipe: Recipe, folder: Path | None) -> str:
    """Every setting, with paths relative to `folder`. With no folder, only their last parts are shown."""

    def relative(path: str) -> str:
        if path != recipe.store and not Path(path).expanduser().exists():  # a store is made on its first call
            return path
        with suppress(ValueError):  # another drive, on Windows
            whole = Path(path).expanduser().resolve()
            return Path(os.path.relpath(whole, folder.resolve())).as_posix() if folder else Path(path).name
        return path

    tree = _map_paths(recipe.model_dump(mode="json"), relative)
    for system, written in zip(recipe.compare.systems, tree["compare"]["systems"], strict=True):
        if "max_tokens" not in system.model_fields_set:  # it follows compare.max_tokens, and must go on doing so
            del written["max_tokens"]
    return yaml.dump({"format": FORMAT, **tree}, sort_keys=False, allow_unicode=True, Dumper=_Dumper)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _read(name: str, beside: Path, seen: tuple[Path, ...]) -> tuple[dict[str, Any], dict[Place, int]]:
    known = shipped()
    path = known.get(name) or beside / Path(name).expanduser()
    if not path.is_file():
        raise InputError(f"There is no recipe '{name}'. {suggest(name, known)} A YAML file's path works too.")
    if path.resolve() in seen:
        raise InputError(f"{path} extends itself. Remove one `extends`.")
    tree, lines = read_yaml(path)
    if not isinstance(tree, dict):
        raise InputError(f"{path} must hold `key: value` lines. Start from `extends: quickstart`.")
    tree = upgrade_recipe(tree)
    check_format(path, {"format": tree.pop("format", FORMAT)})

    def anchored(text: str) -> str:
        return os.path.normpath(path.resolve().parent / text) if text and (path.parent / text).exists() else text

    tree = _map_paths(tree, anchored)
    if isinstance(store := tree.get("store"), str):  # which need not exist yet
        tree["store"] = str(path.resolve().parent / Path(store).expanduser())
    if parent := tree.pop("extends", None):
        tree = _merge(_read(str(parent), path.parent, (*seen, path.resolve()))[0], tree)
    return tree, lines


def _map_paths(value: Any, change: Callable[[str], str], key: str = "") -> Any:
    if isinstance(value, dict) and key not in ("columns", "prompts", "extra_body"):
        return {k: _map_paths(v, change, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_map_paths(item, change, key) for item in value]
    if not isinstance(value, str) or key not in _PATH_KEYS or value in NAMES:
        return value
    if key == "verdicts" and value in SHIPPED_VERDICTS:
        return value
    if key == "topology":
        file, colon, function = value.rpartition(":")
        return f"{change(file)}:{function}" if colon else value
    return change(value)


def _merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(value, str) and isinstance(base.get(key), dict) and key in ("student", "model", "embedder"):
            value = {"model": value}  # the short form keeps the inherited settings
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merge(base[key], value) if both else value
    return merged


def _main_source(items: list[Any]) -> int | None:
    """A lone source needs no number, and nor does the one that has no share beside those that have."""
    rest = [place for place, item in enumerate(items) if not (isinstance(item, dict) and item.get("share"))]
    return rest[0] if len(rest) == 1 and isinstance(items[rest[0]], str | dict) else None


def _apply(tree: dict[str, Any], setting: str) -> Place:
    key, equals, text = setting.partition("=")
    if not equals or not key:
        raise InputError(f"--set {setting}: write it as KEY=VALUE, such as teacher.k=2.")
    value = text if key.endswith(("prompt", "note")) or ".prompts." in key else parse_yaml(text, f"--set {key}")[0]
    place: Place = tuple(int(step) if step.isdecimal() else step for step in key.split("."))
    node: Any = tree
    steps: Sequence[Any] = place
    for depth, step in enumerate(steps):
        if (
            place[0] == "questions"
            and isinstance(node, list)
            and isinstance(step, str)
            and (main := _main_source(node)) is not None
        ):
            node[main] = node = {"path": node[main]} if isinstance(node[main], str) else node[main]
        if isinstance(node, list) and not (isinstance(step, int) and step < len(node)):
            raise InputError(
                f"--set {key}: '{place[depth - 1]}' is a list of {len(node)}. Pick an item by number, from 0."
            )
        child = node[step] if isinstance(node, list) else node.get(step)
        if depth == len(place) - 1:
            value = _merge(node, {step: value})[step] if isinstance(node, dict) and isinstance(value, str) else value
            kept = value if isinstance(value, dict) else ("model", "path")
            if isinstance(child, dict) and (lost := child.keys() - kept):
                note(f"--set {key} drops its {', '.join(sorted(lost))}. To keep them, set one key: {key}.KEY=VALUE")
            node[step] = None if text == "null" else value
            break
        if isinstance(child, str):  # the short form of a source or a model
            child = {"path" if place[0] == "questions" else "model": child}
        node[step] = node = child if isinstance(child, dict | list) else {}
    return place
