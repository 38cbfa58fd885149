"""Finds the conversation in a record that a gateway or a batch API wrote."""

from collections.abc import Mapping
from typing import Any

from cbm_distill.fileio.records import parse_cell, tidy_keys
from cbm_distill.fileio.tally import Skipped
from cbm_distill.questions.messages import holds_messages, read_turns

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
