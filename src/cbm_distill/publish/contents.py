"""`cbm publish`: decides what leaves the machine. Only files that are named here do."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.publish.data_card import SHIPPED_REPLAY, data_card
from cbm_distill.publish.upload import Upload
from cbm_distill.questions.sources import OWN, read_questions
from cbm_distill.runs.workspace import PAIRS, RECIPE, ROWS, Workspace

_REPORT = ("index.html", "results.json", RECIPE)
_DATA = {"sft": ROWS, "dpo": PAIRS}
_SHORTEST_SECRET = 8


def _doubts(results: Mapping[str, Any], revision: str) -> list[str]:
    gate = results["gate"]
    doubts = {
        "The student's weights are not the ones that were scored.": results["student_revision"] != revision,
        f"The gate judged {gate['system']}, and not the student.": gate["system"] != "student",
        f"The student failed the gate. {gate['sentence']}": gate["system"] == "student" and gate["outcome"] == "fail",
    }
    return [doubt for doubt, holds in doubts.items() if holds]


def _data_files(run: Workspace, results: Mapping[str, Any], own_too: bool) -> dict[str, Path | bytes]:
    """A row is the user's own unless its question is the bank's, word for word, or it replays a shipped prompt."""
    bank = set() if own_too else {q for name in OWN for q in read_questions(name)}
    ours = {q.id for q in run.questions("train") if q in bank}
    tables = {}
    for name in _DATA if run.recipe.dpo.enabled else ["sft"]:
        rows = files.read_lines(run.folder / _DATA[name])
        kept = [row for row in rows if own_too or row["id"] in ours or row["id"].startswith(SHIPPED_REPLAY)]
        if len(kept) < len(rows):
            note(
                f"{_DATA[name]}: {len(rows) - len(kept)} of {len(rows)} rows are your own, and stay here. "
                "--own-questions sends them."
            )
        if kept:
            tables[name] = kept
    if not tables:
        raise InputError("Every training row is your own. Add --own-questions, or drop --datasets.")
    card = data_card({name: len(rows) for name, rows in tables.items()}, results["teaching"]["dataset"]["members"])
    texts = {f"{name}.jsonl": files.as_lines(rows) for name, rows in tables.items()}
    return {name: text.encode() for name, text in {**texts, "README.md": card}.items()}


def _refuse_leaks(upload: Upload, run: Workspace) -> None:
    """The last look, for what a user's own prompts, notes or rows may hold."""
    from huggingface_hub import get_token

    variables = [name for model in run.recipe.models() if (name := getattr(model, "api_key_env", None))]
    private = {
        "your Hub token": get_token() or "",
        **{f"the key in {name}": os.environ.get(name, "") for name in variables},
        "the run folder's path": str(run.folder.resolve()),
        "your home folder's path": f"{Path.home()}{os.sep}",
    }
    problems = []
    for name, content in upload.contents.items():
        if not name.endswith((".safetensors", ".gguf", "tokenizer.json", "vocab.json", "merges.txt", ".model")):
            text = content if isinstance(content, bytes) else content.read_bytes()
            found = [
                what for what, value in private.items() if len(value) >= _SHORTEST_SECRET and value.encode() in text
            ]
            problems += [
                f"{name} holds {what}. Take it out of the recipe or the data, and run again." for what in found
            ]
    raise_problems(upload.repo, problems)
