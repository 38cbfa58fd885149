"""The log-probabilities of a chat reply, and the options' scores that can be estimated from them alone.

The reply follows one option. Each other is scored at the token where it parts from that one, so it is credited with
every reply that begins as it does. This is for servers that cannot score a whole option, as vLLM and llama.cpp can.
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeAlias

from cbm_distill.inference.calls import Call, Reply
from cbm_distill.inference.engines.completions import FLOOR, Completion, Token, Tokens
from cbm_distill.inference.engines.connections import Connection
from cbm_distill.inference.engines.server_faults import Fault, expecting, unless_refused
from cbm_distill.models.chat import one_begins_another

NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False, "thinking": False}}


def estimate(options: Sequence[str], text: str, tokens: Tokens) -> tuple[float, ...]:
    """A log-probability for each option. None are given unless the reply is an option."""
    said = next((option for option in options if option == text.strip() or option == text.strip().rstrip(".")), None)
    if said is None or not tokens:
        return ()
    chances = dict.fromkeys(options, 0.0)
    tails = {option: option.encode() for option in options}  # of those that still go with the reply
    so_far = 1.0
    for place, token in enumerate(tokens):
        if len(tails) < 2:
            break
        step, rivals = _read(token, first=place == 0)
        others = {option: tail for option, tail in tails.items() if option != said}
        for rival, chance in rivals.items():
            # A rival that continues no option ends the reply, which suits an option that has nothing left.
            takers = [option for option, tail in tails.items() if rival and tail.startswith(rival)]
            takers = takers or [option for option, tail in others.items() if not tail]
            for option in takers:
                chances[option] += so_far * chance / len(takers)
        staying = {
            option: tail[len(step) :] for option, tail in others.items() if tails[said] and tail.startswith(step)
        }
        for option in others.keys() - staying.keys():  # one that the server did not list gets less than any that it did
            chances[option] = chances[option] or so_far * min([math.exp(token.log_prob), *rivals.values()]) / math.e
        tails, so_far = {**staying, said: tails[said][len(step) :]}, so_far * math.exp(token.log_prob)
    chances[said] += so_far
    return tuple(round(math.log(chances[option]) if chances[option] else FLOOR, 4) for option in options)


def _read(token: Token, *, first: bool) -> tuple[bytes, dict[bytes, float]]:
    """The token's text, and the chance of each rival. A space before the first word makes no difference."""
    rivals: dict[bytes, float] = defaultdict(float)
    for text, log_prob in token.rivals.items():
        if text != token.text and (text.strip() or not first):
            rivals[text.lstrip() if first else text] += math.exp(max(log_prob, FLOOR))
    return token.text.lstrip() if first else token.text, rivals


_OPENS_THINKING = re.compile(r"\s*[<\[][^>\]]*(?:think|thought|reason|channel)", re.IGNORECASE)
_NO_CHANNEL = "Failed to parse input"
"""What llama.cpp says when a constraint has kept gpt-oss from naming its channel."""
Request: TypeAlias = Callable[[dict[str, Any]], Completion]


class LlamaScores:
    """For one replica."""

    def __init__(self, connection: Connection) -> None:
        self._ids = lru_cache(maxsize=65536)(partial(_ids, connection))
        self._takes_token_rules = True

    def score(self, call: Call, request: Request) -> Reply | Completion:
        """The options' scores, or the one reply of a model that cannot be held to them."""
        ids = [self._ids(option) for option in call.options]

        def spell(place: int, more: dict[str, Any]) -> Completion:
            option, own = call.options[place], ids[place]
            # A rule for a token that is part of a character makes llama.cpp abort.
            own = own if self._takes_token_rules and option.isascii() else None
            try:
                return request({"logprobs": True, **_spelling(option, own, call.max_tokens), **more})
            except Fault as fault:
                if not own or "grammar" not in str(fault).lower():
                    raise
                self._takes_token_rules = False  # older versions have rules only for text
                return spell(place, more)

        first, more = _past_thinking(partial(spell, 0), partial(request, {"logprobs": True}))
        if more is None or first.reply.text.strip() != call.options[0].strip():
            return first
        replies = [first, *(spell(place, more) for place in range(1, len(call.options)))]
        pairs = list(zip(call.options, replies, strict=True))
        if not all(got.tokens and got.reply.text.strip() == option.strip() for option, got in pairs):
            return request({"logprobs": True, **more})
        rows = [own or list(option.encode()) for option, own in zip(call.options, ids, strict=True)]
        nested = one_begins_another(rows)
        values = tuple(_whole(option, got.tokens, with_end=nested) for option, got in pairs)
        return replace(first.reply, text="", values=values, reply_tokens=sum(len(got.tokens) for got in replies))


def _spelling(option: str, ids: Sequence[int] | None, max_tokens: int) -> dict[str, Any]:
    """The fields that make llama.cpp reply with an option. Without its `ids`, it may take any tokens that spell it."""
    escaped = "".join(c if c.isalnum() or c == " " else f"\\U{ord(c):08X}" for c in option)
    rule = " ".join(f"<[{token}]>" for token in ids) if ids else f'"{escaped}"'
    return {"grammar": f"root ::= {rule}", "max_tokens": max(max_tokens, len(option.encode()) + 2)}


def _whole(option: str, tokens: Tokens, *, with_end: bool) -> float:
    """The log-probability of a reply that is the option."""
    spelt = b"".join(token.text for token in tokens[:-1])
    has_end = spelt.strip() == option.strip().encode()
    return round(sum(token.log_prob for token in (tokens[:-1] if has_end and not with_end else tokens)), 4)


def _ids(connection: Connection, option: str) -> list[int] | None:
    """None behind a gateway that does not pass /tokenize."""
    try:
        with expecting("a list of tokens", "refused"):
            text = connection.ask("tokenize", {"content": option, "parse_special": False}, beside_v1=True)
            return list(map(int, json.loads(text)["tokens"]))
    except Fault as fault:
        if fault.kind not in ("refused", "no access"):
            raise
        return None


def _past_thinking(held: Request, free: Callable[[], Completion]) -> tuple[Completion, dict[str, Any] | None]:
    """A grammar may force an option where the model would think. Then thinking is turned off, or let run.

    Gives the reply, and the fields that it took beside the grammar, or None if it had no grammar.
    """
    try:
        forced = held({})
    except Fault as fault:
        if _NO_CHANNEL not in str(fault):
            raise
        return free(), None
    if not _forced_into_thinking(forced):
        return forced, {}
    with unless_refused():
        if not _forced_into_thinking(plain := held(NO_THINKING)):
            return plain, NO_THINKING
    own = free()
    return (own, None) if own.thought or _OPENS_THINKING.match(own.reply.text) else (forced, {})


def _forced_into_thinking(got: Completion) -> bool:
    """The option came back as thinking, which the template had opened, or the model wanted to open its own."""
    only_thought = got.thought and not got.reply.text.strip() and not got.reply.cut_off
    return only_thought or (not got.thought and _wanted_a_mark(got.tokens))


def _wanted_a_mark(tokens: Tokens) -> bool:
    """Whether the likeliest first token was a mark, such as <think>, and not the one that the constraint forced."""
    rivals = tokens[0].rivals if tokens else {}
    likeliest = max(rivals, key=rivals.__getitem__, default=None)
    # llama.cpp gives a control token no text.
    return likeliest is not None and likeliest != tokens[0].text and likeliest[:1] in (b"", b"<", b"[")
