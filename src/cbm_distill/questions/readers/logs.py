"""Finds the conversation in a record that a gateway or a batch API wrote."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from cbm_distill.fileio.records import Skipped, parse_cell, tidy_keys
from cbm_distill.questions.question import History
from cbm_distill.questions.readers.messages import ROLES, Transcript, holds_messages, read_turns, with_system
from cbm_distill.questions.text import tidy

REQUESTS = ("body", "request", "params", "request_body", "modelinput")
_RESPONSES = ("response", "response_body", "result", "modeloutput")
_MESSAGES = ("messages", "conversations", "conversation", "contents", "input")
_SYSTEMS = ("system", "instructions", "system_instruction", "systeminstruction")


def flatten(record: dict[str, Any]) -> dict[str, Any]:
    """The record, with `messages`, `system`, `tools` and `logged_reply` at its top. One with no chat is unchanged."""
    if not (request := _request(record, nested=False)):
        return record
    flat = {key: value for key, value in record.items() if key not in (*REQUESTS, *_MESSAGES, *_SYSTEMS)} | request
    if "custom_id" in flat:
        flat["id"] = flat.pop("custom_id")
    for key in _RESPONSES:
        if reply := reply_in(flat.get(key)):
            del flat[key]
            return flat | {"logged_reply": reply}
    return flat


def _request(record: Mapping[str, Any], *, nested: bool) -> dict[str, Any] | None:
    if "embed" in f"{record.get('url')} {record.get('model')}" and (nested or "body" in record):
        raise Skipped("ask for embeddings, and are left out.")
    messages = next((record[key] for key in _MESSAGES if holds_messages(record.get(key))), None)
    if nested and isinstance(text := record.get("input") or record.get("prompt"), str):
        messages = messages or [{"role": "user", "content": text}]
    if messages and not isinstance(messages, Mapping):
        system = next((record[key] for key in _SYSTEMS if record.get(key)), None)
        beside = {key: record[key] for key in ("tools", "chat_template_kwargs") if key in record}
        return {"messages": messages, "system": system, **beside}
    for key in (*REQUESTS, "input"):
        inner = parse_cell(record.get(key))
        if isinstance(inner, Mapping) and (found := _request(tidy_keys(inner), nested=True)):
            return found
    return None


def reply_in(response: Any) -> str:
    """The text in a response, which may be an error and have none."""
    match parse_cell(response):
        case {"body": inner} | {"message": {"content": _} as inner} | {"choices": [inner, *_]} if inner:
            return reply_in(inner)
        case {"candidates": [{"content": messages}, *_]} | {"output": [_, *_] as messages}:
            pass
        case {"content": content}:
            messages = {"role": "assistant", "content": content}
        case _:
            return response if isinstance(response, str) and not response.lstrip().startswith("{") else ""
    try:
        return read_turns(messages, "response")[-1].content
    except (Skipped, ValueError):
        return ""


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
