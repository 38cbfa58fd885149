"""A model folder's chat template and special tokens, read without loading its tokenizer."""

import json
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError

TEMPLATE_FILE = "chat_template.jinja"


def template_in(folder: Path) -> str | None:
    """Return the chat template of the tokenizer in a model's folder, or None. Of several, return the default."""
    if (folder / TEMPLATE_FILE).exists():
        return (folder / TEMPLATE_FILE).read_text(encoding="utf-8", errors="replace")
    templates = settings_in(folder / "tokenizer_config.json").get("chat_template")
    if isinstance(templates, list):
        return next((entry["template"] for entry in templates if entry["name"] == "default"), None)
    return templates


def processor_template_in(folder: Path) -> str | None:
    """Return the chat template in a folder's chat_template.json, or None. Some multimodal models have no other."""
    return settings_in(folder / "chat_template.json").get("chat_template")


def special_tokens_in(folder: Path) -> set[str]:
    """Return the text of each special token that the tokenizer's files in a model's folder declare."""
    added = list(settings_in(folder / "tokenizer_config.json").get("added_tokens_decoder", {}).values())
    if not added:
        added = settings_in(folder / "tokenizer.json").get("added_tokens", [])
    return {token["content"] for token in added if token.get("special")}


def settings_in(path: Path) -> dict[str, Any]:
    """Return the JSON object in one of a model's files, or {} if there is no such file."""
    try:
        return dict(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else {}
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON ({error}). Download or copy it again.") from None
