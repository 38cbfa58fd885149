"""Reads chat messages into one form, for logs and training data alike.

They may be OpenAI's (chat or Responses), Anthropic's, Gemini's or ShareGPT's. TRL's converter for the last imports
torch, which reading questions and planning a run must not.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from cbm_distill.fileio.records import Skipped, is_missing, parse_cell

ROLES = {
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("user", "human", "prompter"), "user"),
    **dict.fromkeys(("assistant", "gpt", "chatgpt", "bot", "model", "ai"), "assistant"),
    **dict.fromkeys(("tool", "function", "ipython", "observation", "function_response"), "tool"),
}
_TEXT_PARTS = ("text", "input_text", "output_text", "summary_text", "refusal")
_FORM = 'Write it as [{"role": "user", "content": "..."}].'


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: Any
    id: str = ""


@dataclass(frozen=True, slots=True)
class Turn:
    role: str
    """One of the values of `ROLES`, or a role of the file's own."""
    content: str = ""
    reasoning: str = ""
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    tool: str = ""
    """A tool's turn names the call that it answers, or the tool."""
    weight: float | None = None

    @property
    def uses_tools(self) -> bool:
        return bool(self.calls) or self.role == "tool"


Transcript: TypeAlias = tuple[Turn, ...]


def read_turns(value: Any, column: str) -> Transcript:
    """From a list of messages, one message, or a table's cell that holds either."""
    messages = parse_cell(value)
    turns: list[Turn] = []
    try:
        for message in [messages] if isinstance(messages, Mapping) else messages:
            for turn in _turns(message):
                if turns and _continues(turns[-1], turn):
                    start = turns.pop()
                    reasoning, calls = start.reasoning + turn.reasoning, start.calls + turn.calls
                    turn = replace(turn, content=start.content + turn.content, reasoning=reasoning, calls=calls)
                turns.append(turn)
    except (AttributeError, KeyError, TypeError, ValueError):
        turns = []
    if not turns:
        raise ValueError(f"cannot read '{column}'. {_FORM}")
    return tuple(turns)


def holds_messages(value: Any) -> bool:
    """Whether a value that could be plain text is messages. Text may be JSON too, so the roles must be known ones."""
    if not isinstance(value, str):
        return isinstance(value, list | tuple | Mapping)
    parsed = parse_cell(value)
    first = parsed[0] if isinstance(parsed, list) and parsed else None
    return (
        isinstance(first, dict)
        and str(first.get("role") or first.get("from")).lower() in ROLES
        and not first.keys().isdisjoint(("content", "value", "parts", "tool_calls"))
    )


def with_system(system: Any, turns: Transcript) -> Transcript:
    """`system` is text or content parts, from beside the messages."""
    content = system.get("parts") if isinstance(system, Mapping) else system
    text = read_turns({"role": "system", "content": content}, "system")[0].content if content else ""
    if not text.strip() or (turns[0].role == "system" and turns[0].content == text):
        return turns
    if turns[0].role == "system":
        return (Turn("system", f"{text}\n\n{turns[0].content}"), *turns[1:])
    return (Turn("system", text), *turns)


def _continues(start: Turn, turn: Turn) -> bool:
    """Some formats write a reply's reasoning, its text and each of its calls as messages of their own."""
    return start.role == turn.role == "assistant" and bool(turn.calls or (start.reasoning and not start.content))


def _turns(message: Mapping[str, Any]) -> Iterator[Turn]:
    given = {key: value for key, value in message.items() if not is_missing(value)}
    content = next((given[key] for key in ("content", "value", "parts", "refusal") if key in given), None)
    written = given.get("role", given.get("from"))
    match written or given.get("type") or "user":
        case "function_call":
            yield Turn("assistant", calls=_calls(given if content is None else json.loads(content)))
        case "function_call_output":
            yield Turn("tool", _result(given["output"]), call_id=given.get("call_id", ""))
        case "reasoning":
            yield Turn("assistant", reasoning=_result(given.get("summary", "")))
        case role:
            role = ROLES.get(role.strip().lower(), role)
            if content is None and role != "assistant":
                raise ValueError
            yield from _spoken(role, _result(content) if role == "tool" else content, given)


def _spoken(role: str, content: Any, given: Mapping[str, Any]) -> Iterator[Turn]:
    """A user's message may carry the results of tools, which come first as turns of their own."""
    texts, results = [], []
    thoughts = [given[key] for key in ("reasoning_content", "reasoning", "thinking") if given.get(key)][:1]
    calls = _calls(given.get("tool_calls") or given.get("function_call") or [])
    for part in content if isinstance(content, list | tuple) else [] if content is None else [content]:
        if isinstance(part, str | int | float):
            texts.append(str(part))
        elif (kind := part.get("type")) in ("thinking", "redacted_thinking") or part.get("thought"):
            thoughts.append(_result(part.get("thinking") or part.get("text") or ""))
        elif kind in _TEXT_PARTS or part.get("text") is not None:
            texts.append(part.get("text") or part.get("refusal") or "")
        elif kind == "tool_use" or part.get("functionCall"):
            calls += _calls(part.get("functionCall") or part)
        elif kind == "tool_result" or part.get("functionResponse"):
            result = part.get("content") or "" if kind else part["functionResponse"]["response"]
            results.append(Turn("tool", _result(result), call_id=part.get("tool_use_id") or ""))
        elif isinstance(content, Mapping):
            raise ValueError
        else:
            raise Skipped("hold an image or another part that is not text, and are left out.")
    yield from results
    if texts or not results:
        weight = float(given["weight"]) if "weight" in given else None
        call_id, tool = (given.get("tool_call_id", ""), given.get("name", "")) if role == "tool" else ("", "")
        yield Turn(role, "\n".join(texts), "\n".join(thoughts), calls, call_id, tool, weight)


def _calls(given: Any) -> tuple[ToolCall, ...]:
    calls = []
    for call in [parsed] if isinstance(parsed := parse_cell(given), Mapping) else parsed:
        function = call.get("function") or call
        arguments: Any = next((function[key] for key in ("arguments", "input", "args") if function.get(key)), {})
        calls.append(
            ToolCall(str(function["name"]), parse_cell(arguments), call.get("call_id") or call.get("id") or "")
        )
    return tuple(calls)


def _result(value: Any) -> str:
    """As text: a tool may return any JSON."""
    if isinstance(value, list) and all(isinstance(part, Mapping) and part.get("type") in _TEXT_PARTS for part in value):
        return "\n".join(part["text"] for part in value)
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
