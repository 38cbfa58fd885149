"""Scores options through a server: it is held to them where it can be, and its log-probabilities give the odds.

The reply follows one option. Each other option is scored at the token where it parts from that one, so a score is
the probability of the words that tell the option apart, and not of its whole text.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias


class Token(NamedTuple):
    text: bytes
    log_prob: float
    rivals: dict[bytes, float]


Tokens: TypeAlias = list[Token]
Ask: TypeAlias = Callable[[Sequence[str]], tuple[str, Tokens]]
FLOOR = -30.0


def constraint(owner: str | None, options: Sequence[str], max_tokens: int) -> dict[str, Any]:
    """The request fields that hold a server to the options. None for a server of an unknown kind."""
    room = {"max_tokens": max(max_tokens, *(len(option.encode()) + 1 for option in options))}
    if owner == "vllm":
        return {"structured_outputs": {"choice": list(options)}, **room}
    if owner == "llamacpp":
        escaped = ("".join(c if c.isalnum() or c == " " else f"\\U{ord(c):08X}" for c in option) for option in options)
        return {"grammar": "root ::= " + " | ".join(f'"{option}"' for option in escaped), **room}
    return {}


def read_tokens(logprobs: Any) -> Tokens:
    def text(entry: Any) -> bytes:
        return bytes(entry.bytes) if getattr(entry, "bytes", None) else str(entry.token).encode()

    def rivals(entry: Any) -> dict[bytes, float]:
        return {text(top): top.logprob for top in reversed(entry.top_logprobs or ()) if top.logprob is not None}

    content = getattr(logprobs, "content", None) or ()
    return [Token(text(e), FLOOR if e.logprob is None else max(e.logprob, FLOOR), rivals(e)) for e in content]


def score(options: Sequence[str], ask: Ask, *, constrained: bool) -> tuple[str, tuple[float, ...]]:
    """The reply's text, and a log-probability for each option. None are given unless the reply is an option."""
    text, tokens = ask(options)
    said = next((option for option in options if option == text.strip() or option == text.strip().rstrip(".")), None)
    if said is None or not tokens:
        return text, ()
    scores, left = dict[str, float](), {option: option.encode() for option in options if option != said}
    rest, so_far = said.encode(), 0.0
    for place, token in enumerate(tokens):
        if not left:
            break
        step = token.text.lstrip() if place == 0 else token.text
        parting = {option: tail for option, tail in left.items() if not (rest and tail.startswith(step))}
        for sharers, log_prob in _branches(parting, token, first=place == 0).items():
            # Options that begin alike share a branch. A second request, held to them, divides it.
            shares = score(sharers, ask, constrained=True)[1] if constrained and len(sharers) > 1 else ()
            shares = shares or (0.0,) * len(sharers)
            whole = math.log(sum(map(math.exp, shares)))
            scores |= {option: so_far + log_prob + share - whole for option, share in zip(sharers, shares, strict=True)}
        left = {option: tail[len(step) :] for option, tail in left.items() if option not in parting}
        rest, so_far = rest[len(step) :], so_far + token.log_prob
    scores[said] = so_far
    return text, tuple(round(scores.get(option, so_far + FLOOR), 4) for option in options)


def _branches(tails: dict[str, bytes], token: Token, *, first: bool) -> dict[tuple[str, ...], float]:
    """Groups options by their likeliest next token. One that the server did not list gets less than any that it did."""
    rivals = {
        text.lstrip() if first else text: value for text, value in sorted(token.rivals.items(), key=lambda r: r[1])
    }
    unlisted = max(min([token.log_prob, *rivals.values()]), FLOOR) - 1
    groups: dict[bytes | str, list[str]] = defaultdict(list)
    for option, tail in tails.items():
        fitting = [text for text in rivals if text and tail.startswith(text)]
        groups[max(fitting, key=rivals.__getitem__) if fitting else option].append(option)
    return {
        tuple(sharers): max(rivals[key], FLOOR) if isinstance(key, bytes) else unlisted
        for key, sharers in groups.items()
    }
