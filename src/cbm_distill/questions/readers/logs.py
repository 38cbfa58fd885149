"""Reads logs: finds the conversation in a gateway's or batch API's record, and what a prompt asks to have decided."""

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
    """Return a log's record with `messages`, `system`, `tools` and `logged_reply` at its top, wherever they were.

    A record that holds no chat is returned unchanged.
    """
    request = _find_request(record, nested=False)
    if not request:
        return record
    flat = {key: value for key, value in record.items() if key not in (*REQUESTS, *_MESSAGES, *_SYSTEMS)}
    flat |= request
    if "custom_id" in flat:
        flat["id"] = flat.pop("custom_id")
    for key in _RESPONSES:
        reply = reply_text(flat.get(key))
        if reply:
            del flat[key]
            return flat | {"logged_reply": reply}
    return flat


def _find_request(record: Mapping[str, Any], *, nested: bool) -> dict[str, Any] | None:
    """Return the `messages`, `system` and any tools of the chat request in a record, at any depth, or None.

    In a `nested` request body, plain text counts as a user's message. Raise Skipped for a request for embeddings.
    """
    if "embed" in f"{record.get('url')} {record.get('model')}" and (nested or "body" in record):
        raise Skipped("ask for embeddings, and are left out.")
    messages = next((record[key] for key in _MESSAGES if holds_messages(record.get(key))), None)
    text = record.get("input") or record.get("prompt")
    if nested and not messages and isinstance(text, str):
        messages = [{"role": "user", "content": text}]
    if messages and not isinstance(messages, Mapping):
        system = next((record[key] for key in _SYSTEMS if record.get(key)), None)
        extras = {key: record[key] for key in ("tools", "chat_template_kwargs") if key in record}
        return {"messages": messages, "system": system, **extras}
    for key in (*REQUESTS, "input"):
        inner = parse_cell(record.get(key))
        request = _find_request(tidy_keys(inner), nested=True) if isinstance(inner, Mapping) else None
        if request:
            return request
    return None


def reply_text(response: Any) -> str:
    """Return the assistant's text in a logged API response of any provider, or "" if it has none, as in an error."""
    match parse_cell(response):
        case {"body": inner} | {"message": {"content": _} as inner} | {"choices": [inner, *_]} if inner:
            return reply_text(inner)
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
    """Return a record's earlier turns, its question, and the reply that was logged after it ("" if none).

    With `history`, the question is the one given. With `messages`, it is the user's last turn. Raise a ValueError for
    a malformed conversation, and Skipped for one that cannot be put as a question.
    """
    column = "messages" if record.get("messages") else "history"
    turns = with_system(record.get("system"), read_turns(record[column], column))
    for turn in turns:
        if turn.role not in ROLES:
            raise ValueError(f"'{column}' has the role {turn.role[:40]!r}. Use system, user, assistant or tool.")
    if column == "history":
        history = _to_history(turns)
        last_role, _ = history[-1]
        if last_role == "user":
            raise ValueError("'history' ends with the user's turn. Move that into the question, or add its reply.")
        return history, question, ""
    if question or record.get("history"):
        raise ValueError("'messages' holds the question already. Drop 'question' and 'history', or 'messages'.")
    prompt, after = split_at_question(turns)
    *earlier, (_, question) = _to_history(prompt)
    if not question:
        raise Skipped("end with an empty turn of the user's, and are left out.")
    reply = tidy(after[-1].content) if after and after[-1].role == "assistant" else ""
    return tuple(earlier), question, reply


def split_at_question(turns: Transcript) -> tuple[Transcript, Transcript]:
    """Return the prompt, which ends with the user's last turn, and the turns that follow it.

    A later system turn is moved into the prompt. Raise Skipped if the user has no turn.
    """
    user_positions = [position for position, turn in enumerate(turns) if turn.role == "user"]
    if not user_positions:
        raise Skipped("have no turn of the user's, and are left out.")
    last = user_positions[-1]
    late_system = [turn for turn in turns[last + 1 :] if turn.role == "system"]
    after = tuple(turn for turn in turns[last + 1 :] if turn.role != "system")
    return (*turns[:last], *late_system, turns[last]), after


def _to_history(turns: Transcript) -> History:
    """Return the turns as (role, text) pairs: one system turn first, and then speakers who alternate.

    Many chat templates demand that, so a speaker's consecutive turns are joined. Raise Skipped if a turn uses tools.
    """
    if any(turn.uses_tools for turn in turns):
        raise Skipped("have a tool call before the question, which cannot be put to another model, and are left out.")
    system_first = sorted(turns, key=lambda turn: turn.role != "system")
    history = []
    for role, same_speaker in groupby(system_first, lambda turn: turn.role):
        history.append((role, tidy("\n\n".join(turn.content for turn in same_speaker))))
    return tuple(history)
