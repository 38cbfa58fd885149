"""A model folder's chat template and special tokens, read without loading its tokenizer."""

import json
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError

TEMPLATE_FILE = "chat_template.jinja"


def template_in(folder: Path) -> str | None:
    """The tokenizer's own."""
    if (folder / TEMPLATE_FILE).exists():
        return (folder / TEMPLATE_FILE).read_text(encoding="utf-8", errors="replace")
    own = settings_in(folder / "tokenizer_config.json").get("chat_template")
    return next((one["template"] for one in own if one["name"] == "default"), None) if isinstance(own, list) else own


def processor_template_in(folder: Path) -> str | None:
    """Some multimodal checkpoints keep theirs only where the tokenizer does not look."""
    return settings_in(folder / "chat_template.json").get("chat_template")


def special_tokens_in(folder: Path) -> set[str]:
    added = list(settings_in(folder / "tokenizer_config.json").get("added_tokens_decoder", {}).values())
    if not added:
        added = settings_in(folder / "tokenizer.json").get("added_tokens", [])
    return {token["content"] for token in added if token.get("special")}


def settings_in(path: Path) -> dict[str, Any]:
    """Empty if there is no such file."""
    try:
        return dict(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else {}
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON ({error}). Download or copy it again.") from None
