"""Scores options through a server: it is held to them where it can be, and its log-probabilities give the odds.

The reply follows one option. Each other option is scored at the token where it parts from that one, so a score is
the probability of the words that tell the option apart, and not of its whole text.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias


class Token(NamedTuple):
    text: bytes
    log_prob: float
    rivals: dict[bytes, float]


Tokens: TypeAlias = list[Token]
Ask: TypeAlias = Callable[[Sequence[str]], tuple[str, Tokens]]
FLOOR = -30.0
CONSTRAINABLE = ("vllm", "llamacpp")
"""As their lists of models name them."""
NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False, "thinking": False}}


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


def wanted_a_mark(tokens: Tokens) -> bool:
    """Whether the likeliest first token was a mark, such as <think>, and not the one that the constraint forced."""
    rivals = tokens[0].rivals if tokens else {}
    likeliest = max(rivals, key=rivals.__getitem__, default=None)
    # llama.cpp gives a control token no text.
    return likeliest is not None and likeliest != tokens[0].text and likeliest[:1] in (b"", b"<", b"[")


def score(options: Sequence[str], ask: Ask, *, constrained: bool) -> tuple[str, tuple[float, ...]]:
    """The reply's text, and a log-probability for each option. None are given unless the reply is an option."""
    text, tokens = ask(options)
    said = next((option for option in options if option == text.strip() or option == text.strip().rstrip(".")), None)
    if said is None or not tokens:
        return text, ()

    @cache
    def divide(sharers: tuple[str, ...]) -> dict[str, float]:
        """Options that begin alike share a branch. A second request, held to them, divides it."""
        again = constrained and len(sharers) > 1 and said not in sharers
        weights = [
            math.exp(value) for value in (again and score(sharers, ask, constrained=True)[1]) or [0] * len(sharers)
        ]
        return {option: weight / sum(weights) for option, weight in zip(sharers, weights, strict=True)}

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
            for option, share in divide(
                tuple(takers or [option for option, tail in others.items() if not tail])
            ).items():
                chances[option] += so_far * chance * share
        staying = {
            option: tail[len(step) :] for option, tail in others.items() if tails[said] and tail.startswith(step)
        }
        for option in others.keys() - staying.keys():  # one that the server did not list gets less than any that it did
            chances[option] = chances[option] or so_far * min([math.exp(token.log_prob), *rivals.values()]) / math.e
        tails, so_far = {**staying, said: tails[said][len(step) :]}, so_far * math.exp(token.log_prob)
    chances[said] += so_far
    return text, tuple(round(math.log(chances[option]) if chances[option] else FLOOR, 4) for option in options)


def _read(token: Token, *, first: bool) -> tuple[bytes, dict[bytes, float]]:
    """The token's text, and the chance of each rival. A space before the first word makes no difference."""
    rivals: dict[bytes, float] = defaultdict(float)
    for text, log_prob in token.rivals.items():
        if text != token.text and (text.strip() or not first):
            rivals[text.lstrip() if first else text] += math.exp(max(log_prob, FLOOR))
    return token.text.lstrip() if first else token.text, rivals
