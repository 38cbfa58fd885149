"""Distil Collective Bias Mitigation into one small student.

The names in `__all__` are public, and docs/api.md describes them. Everything else may change.
"""

from __future__ import annotations

from importlib import import_module
from typing import Any

# Imported on first use, so that a script pays only for what it needs.
_HOMES = {
    "CbmError": "errors",
    "InputError": "errors",
    "Query": "questions.question",
    "Question": "questions.question",
    "read_questions": "questions.sources",
    "parse_reply": "scoring.parser",
    "score": "scoring.scores",
    "metric_path": "scoring.scores",
    "Verdict": "teacher.verdict",
    "answer": "teacher.system",
    "ask": "teacher.members",
    "ask_all": "teacher.topologies",
    "majority": "teacher.topologies",
    "load_teacher": "runs.systems",
    "model_system": "eval.predict",
    "run_recipe": "pipeline",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
