"""The log-probabilities of a chat reply, and the options' scores that can be estimated from them alone.

The reply follows one option. Each other is scored at the token where it parts from that one, so it is credited with
every reply that begins as it does. This is for servers that cannot score a whole option, as vLLM and llama.cpp can.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias


class Token(NamedTuple):
    text: bytes
    log_prob: float
    rivals: dict[bytes, float]


Tokens: TypeAlias = list[Token]
FLOOR = -30.0
NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False, "thinking": False}}


def one_begins_another(rows: Sequence[list[int]]) -> bool:
    """As `model_1` and `model_10` may. All are then scored up to the end of the turn."""
    return any(not a or (a != b and b[: len(a)] == a) for a in rows for b in rows)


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
