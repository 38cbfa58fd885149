"""The fields of a chat request, and what one server has shown that it will not take.

This is learnt from the server's refusals, because hosted APIs change with every model. What the user put in
`extra_body` is never changed.
"""

import json
import re
import threading
from collections.abc import Callable
from typing import Any

from cbm_distill.inference.calls import Call
from cbm_distill.inference.engines.server_faults import Fault
from cbm_distill.models.model import Serving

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
