"""Reads a question that is a turn of a conversation."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from cbm_distill.fileio.tally import Skipped
from cbm_distill.questions.messages import ROLES, Transcript, read_turns, with_system
from cbm_distill.questions.question import History
from cbm_distill.questions.text import tidy


def read_conversation(record: Mapping[str, Any], question: str) -> tuple[History, str, str]:
    """The earlier turns, the question, and the reply that was logged after it.

    `history` precedes the question. In `messages`, the question is the user's last turn.
    """
    name = "messages" if record.get("messages") else "history"
    turns = with_system(record.get("system"), read_turns(record[name], name))
    if odd := [turn.role for turn in turns if turn.role not in ROLES]:
        raise ValueError(f"'{name}' has the role {odd[0][:40]!r}. Use system, user, assistant or tool.")
    if name == "history":
        if (history := _merged(turns))[-1][0] == "user":
            raise ValueError("'history' ends with the user's turn. Move that into the question, or add its reply.")
        return history, question, ""
    if question or record.get("history"):
        raise ValueError("'messages' holds the question already. Drop 'question' and 'history', or 'messages'.")
    asked, after = split_at_question(turns)
    *earlier, (_, question) = _merged(asked)
    if not question:
        raise Skipped("end with an empty turn of the user's, and are left out.")
    return tuple(earlier), question, tidy(after[-1].content) if after and after[-1].role == "assistant" else ""


def split_at_question(turns: Transcript) -> tuple[Transcript, Transcript]:
    """All up to the user's last turn, and what follows. A later system turn is part of the prompt too."""
    if not (places := [place for place, turn in enumerate(turns) if turn.role == "user"]):
        raise Skipped("have no turn of the user's, and are left out.")
    asked, after = turns[: places[-1]], turns[places[-1] + 1 :]
    late = tuple(turn for turn in after if turn.role == "system")
    return (*asked, *late, turns[places[-1]]), tuple(turn for turn in after if turn.role != "system")


def _merged(turns: Transcript) -> History:
    """One system turn, and then speakers who alternate, as many chat templates demand."""
    if any(turn.uses_tools for turn in turns):
        raise Skipped("have a tool call before the question, which cannot be put to another model, and are left out.")
    ordered = sorted(turns, key=lambda turn: turn.role != "system")
    return tuple(
        (role, tidy("\n\n".join(turn.content for turn in own))) for role, own in groupby(ordered, lambda t: t.role)
    )
