"""One request to an OpenAI-compatible server, and whether what came back is an answer."""

import json
import re
from dataclasses import dataclass
from typing import Any

from cbm_distill.inference.calls import Reply
from cbm_distill.inference.engines.connections import Connection
from cbm_distill.inference.engines.option_scores import Tokens, answer_tokens, read_tokens
from cbm_distill.inference.engines.server_faults import Fault, expecting, read_fault
from cbm_distill.models.model import CHARACTERS_PER_TOKEN, Messages, as_json

_CUT_OFF = ("length", "model_length", "max_tokens")
_BROKEN_OFF = ("abort", "error", "insufficient_system_resource")
_FILTERED = re.compile("content_filter|refusal|safety|prohibited_content|blocklist|recitation|spii|guardrail")


@dataclass(frozen=True, slots=True)
class Completion:
    reply: Reply
    """Its text is the answer, without the thinking that the server set apart."""
    has_text: bool
    thought: bool
    thought_in_secret: bool
    """Whether tokens were spent on thinking that the server does not show."""
    finish: str
    tokens: Tokens
    """The answer's own."""
    counted: int
    """The whole prompt's tokens, or 0 if the server does not count them all."""
    from_ollama: bool


def send(connection: Connection, name: str, messages: Messages, fields: dict[str, Any]) -> Completion:
    text = connection.ask("chat/completions", {"model": name, "messages": as_json(messages), **fields})
    with expecting("a chat completion"):
        response = json.loads(text)
        if "choices" not in response:
            raise read_fault(text, 200)
        if failed := response.get("error") or response["choices"][0].get("error"):
            raise read_fault(json.dumps(failed), 200)
        return _read(response, messages)


def check_answer(got: Completion, limit: int, earlier: list[Reply]) -> None:
    if _FILTERED.match(got.finish):
        raise Fault(f"its moderation withheld the reply, with finish_reason {got.finish}.", "moderated")
    # A reply that is cut off before its limit is real only if that happens again, as when the context is full.
    early = got.reply.cut_off and got.reply.reply_tokens < limit and got.reply not in earlier
    if early or got.finish in _BROKEN_OFF:
        raise Fault("its reply was cut off.")
    # A model that got no further than its thinking has no content. That is an invalid reply, and no fault.
    if not (got.has_text or got.thought or got.reply.cut_off):
        raise Fault("its reply holds no text.")


def _read(response: Any, messages: Messages) -> Completion:
    choice, usage = response["choices"][0], response.get("usage") or {}
    message, finish = choice.get("message") or {}, str(choice.get("finish_reason")).lower()
    content = message.get("refusal") or message.get("content")
    thinking = message.get("reasoning") or message.get("reasoning_content")
    if isinstance(content, list):
        parts = [{"text": part} if isinstance(part, str) else part for part in content]
        spoken = [
            p for p in parts if p.get("type", "text") in ("text", "output_text", "refusal") and not p.get("thought")
        ]
        thinking = thinking or len(spoken) < len(parts)
        content = "".join(part.get("text") or part.get("refusal") or "" for part in spoken) if spoken else None
    cut_off = finish in _CUT_OFF
    # Some servers copy thinking that never ended into the content.
    is_copy = cut_off and isinstance(thinking, str) and thinking.strip() == str(content).strip()
    said = content if isinstance(content, str) and not is_copy else ""
    counted = int(usage.get("prompt_tokens") or 0)
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or usage.get("cache_read_input_tokens")
    written = int(usage.get("completion_tokens") or 0)
    # Gemini charges for thinking, and counts it only in the total.
    unlisted = max(0, int(usage.get("total_tokens") or 0) - counted - written) if counted else 0
    reasoned = unlisted or (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
    # Tokens are estimated for a server that counts nothing, so that a spending cap still holds.
    reply = Reply(
        said,
        prompt_tokens=counted or sum(len(content) for _, content in messages) // CHARACTERS_PER_TOKEN,
        reply_tokens=written + unlisted or len(said) // CHARACTERS_PER_TOKEN,
        cut_off=cut_off,
    )
    return Completion(
        reply,
        has_text=isinstance(content, str),
        thought=bool(thinking),
        thought_in_secret=not thinking and bool(reasoned or (written and not said)),
        finish=finish,
        tokens=answer_tokens(read_tokens(choice.get("logprobs")), reply.text),
        counted=counted if counted >= (cached or 0) else 0,
        from_ollama=response.get("system_fingerprint") == "fp_ollama",
    )
