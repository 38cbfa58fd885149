"""Reads a question that is the last turn of a conversation."""

import json
from collections.abc import Mapping
from typing import Any

from cbm_distill.questions.question import History
from cbm_distill.questions.text import tidy

_FORM = 'Write it as [{"role": "user", "content": "..."}], with the roles system, user and assistant.'


def read_conversation(record: Mapping[str, Any], question: str) -> tuple[History, str]:
    """The earlier turns and the question: from `messages`, which end with it, or from `history`, which precedes it."""
    name = "messages" if record.get("messages") else "history"
    turns = _turns(record[name], name)
    if name == "messages":
        if question or record.get("history"):
            raise ValueError("'messages' holds the question already. Drop 'question' and 'history', or 'messages'.")
        if turns[-1][0] != "user":
            raise ValueError("'messages' must end with the user's question. Drop the turns after it.")
        turns, question = turns[:-1], turns[-1][1]
    spoken = [role for role, _ in turns[bool(turns) and turns[0][0] == "system" :]]
    if spoken != ["user", "assistant"] * (len(spoken) // 2):
        raise ValueError(f"'{name}' is out of order. After a system turn, if any, user and assistant take turns.")
    return turns, question


def _turns(value: Any, name: str) -> History:
    try:
        turns = tuple((t["role"], t["content"]) for t in (json.loads(value) if isinstance(value, str) else value))
    except (KeyError, TypeError, ValueError, RecursionError):
        turns = ()
    if not turns or not all(role in ("system", "user", "assistant") and isinstance(said, str) for role, said in turns):
        raise ValueError(f"cannot read '{name}'. {_FORM}")
    return tuple((role, tidy(said)) for role, said in turns)
