"""One request to an OpenAI-compatible server, and whether what came back is an answer."""

import json
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from cbm_distill.inference.calls import Call, Reply
from cbm_distill.inference.engines.connections import Connection
from cbm_distill.inference.engines.server_faults import Fault, expecting, read_fault
from cbm_distill.models.model import CHARACTERS_PER_TOKEN, Messages, Serving, as_json


class Token(NamedTuple):
    text: bytes
    log_prob: float
    rivals: dict[bytes, float]


Tokens: TypeAlias = list[Token]
FLOOR = -30.0


def read_tokens(logprobs: Any) -> Tokens:
    def text(entry: Any) -> bytes:
        return bytes(entry.get("bytes") or str(entry["token"]).encode(errors="replace"))

    def token(entry: Any) -> Token:
        tops = reversed(entry.get("top_logprobs") or ())
        rivals = {text(top): top["logprob"] for top in tops if top.get("logprob") is not None}
        return Token(text(entry), FLOOR if entry.get("logprob") is None else max(entry["logprob"], FLOOR), rivals)

    return list(map(token, (logprobs or {}).get("content") or ()))


def answer_tokens(tokens: Tokens, answer: str) -> Tokens:
    """Servers list the thinking's tokens too. The answer's are the last, with the end of the turn, or are missing."""
    wanted = answer.strip().encode()
    for end in (len(tokens), len(tokens) - 1):
        spelt = b""
        for start in reversed(range(end)):
            spelt = tokens[start].text + spelt
            if wanted and spelt.strip() == wanted:
                return tokens[start:] if any(token.text.strip() for token in tokens[:start]) else tokens
            if not wanted.endswith(spelt.strip()):
                break
    return []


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


TOP_LOGPROBS = 20
"""vLLM's cap, and OpenAI's."""
THINKING_TOKENS = 8192
"""Added to the limit of a model whose hidden thinking counts against it."""
_LIMITS = {"max_tokens", "max_completion_tokens"}
_WITHOUT = {
    "logprobs": "so its replies are read as text",
    "top_p": "so that is left out",
    "seed": "so that is left out, and a sampled reply cannot be drawn again",
    "temperature": "so that is left out, and it samples at its own default",
}
"""In the order in which they are given up. A server that takes only one of two keeps `temperature`."""
_REFUSES = re.compile(
    r"unsupported|unknown|unrecogni[sz]ed|invalid|deprecated|cannot|only|extra|\bno field"
    r"|not (?:\w+ )?(?:support|allow|permit|enabl|avail)",
    re.IGNORECASE,
)
_FEWER_RIVALS = re.compile(r"top_logprobs\b.*?(?:less than or equal to|at most|<=) (\d+)")
_NO_ROOM = "Could not finish the message because max_tokens"


class RequestFields:
    """`say` is given the end of a sentence about the server, once for each change."""

    def __init__(self, serving: Serving, say: Callable[[str], None]) -> None:
        self.extra: dict[str, Any] = json.loads(serving.extra_body)
        self._omitted, self._say = {*serving.omit}, say
        self._limit_name, self._thinking_tokens, self._rivals = "max_tokens", 0, TOP_LOGPROBS
        self._lock = threading.Lock()

    def allows(self, name: str) -> bool:
        return name not in self._omitted

    def of(self, call: Call, seed: int, own: dict[str, Any]) -> dict[str, Any]:
        """`own` may set `max_tokens`, and ask for `logprobs`."""
        # Every sampling value is sent, because vLLM fills gaps with the model's own defaults.
        fields = {"max_tokens": call.max_tokens, "temperature": call.temperature, "top_p": 1.0, "seed": seed, **own}
        fields[self._limit_name] = fields.pop("max_tokens") + self._thinking_tokens
        if own.get("logprobs") and self.allows("logprobs"):
            fields["top_logprobs"] = self._rivals
        fields |= self.extra
        if (name := "chat_template_kwargs") in own and isinstance(self.extra.get(name), dict):
            fields[name] = own[name] | self.extra[name]
        return {name: value for name, value in fields.items() if name not in self._omitted}

    def learn(self, fault: Fault, sent: dict[str, Any]) -> None:
        """Give up the field that a request was refused for, if it is one of ours and a call can do without it."""
        words = str(fault)
        if fault.kind != "refused":
            return
        if _NO_ROOM in words:
            self.make_room_to_think()
            return
        ours = sent.keys() - self.extra.keys()
        named = [name for name in _WITHOUT if name in ours and re.search(rf"(?i)(?<![a-z]){name}\b", words)]
        with self._lock:
            if "top_logprobs" in ours and (most := _FEWER_RIVALS.search(words)) and int(most[1]):
                if int(most[1]) < self._rivals:
                    self._rivals = int(most[1])
                    self._say(f"refuses `top_logprobs` above {most[1]}, so it is asked for that many.")
            elif "max_tokens" in ours and "max_completion_tokens" in words and _REFUSES.search(words):
                if self._limit_name == "max_tokens":
                    self._limit_name = "max_completion_tokens"
                    self._say("refuses `max_tokens`, so the limit is sent as `max_completion_tokens`.")
            # An error may quote the prompt, which can hold any of these words but `logprobs`.
            elif named and (named[0] == "logprobs" or _REFUSES.search(words)) and self.allows(named[0]):
                self._omitted.add(named[0])
                self._say(f"refuses `{named[0]}`, {_WITHOUT[named[0]]}.")

    def make_room_to_think(self) -> None:
        with self._lock:
            if not self._thinking_tokens and self.allows(self._limit_name) and not _LIMITS & self.extra.keys():
                self._thinking_tokens = THINKING_TOKENS
                self._say(
                    f"spends its `max_tokens` on thinking that it hides, so each call may use {THINKING_TOKENS:,} "
                    "more. To set the whole limit, give `max_completion_tokens` in its `extra_body`."
                )
