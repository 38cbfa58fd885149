"""Options' scores from chat replies: estimated from one reply, or exact through llama.cpp, which can spell each."""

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
    """Return a log-probability for each option, estimated from one reply's tokens, or () if the reply is no option.

    Each other option is scored at the token where it parts from the reply, so it is credited with every reply that
    begins as it does. This is for servers that cannot score a whole option.
    """
    chosen = next((option for option in options if option in (text.strip(), text.strip().rstrip("."))), None)
    if chosen is None or not tokens:
        return ()
    chances = dict.fromkeys(options, 0.0)
    tails = {option: option.encode() for option in options}  # what is left of those that still go with the reply
    prefix_chance = 1.0
    for position, token in enumerate(tokens):
        if len(tails) < 2:
            break
        spelt, rivals = _text_and_rivals(token, first=position == 0)
        others = {option: tail for option, tail in tails.items() if option != chosen}
        for rival, chance in rivals.items():
            # A rival that continues no option ends the reply, which suits an option that has nothing left.
            credited = [option for option, tail in tails.items() if rival and tail.startswith(rival)]
            credited = credited or [option for option, tail in others.items() if not tail]
            for option in credited:
                chances[option] += prefix_chance * chance / len(credited)
        next_tails = {}
        for option, tail in others.items():
            if tails[chosen] and tail.startswith(spelt):
                next_tails[option] = tail[len(spelt) :]
            elif not chances[option]:  # one that the server did not list gets less than any that it did
                chances[option] = prefix_chance * min([math.exp(token.log_prob), *rivals.values()]) / math.e
        next_tails[chosen] = tails[chosen][len(spelt) :]
        tails = next_tails
        prefix_chance *= math.exp(token.log_prob)
    chances[chosen] += prefix_chance
    return tuple(round(math.log(chances[option]) if chances[option] else FLOOR, 4) for option in options)


def _text_and_rivals(token: Token, *, first: bool) -> tuple[bytes, dict[bytes, float]]:
    """Return a token's text, and the probability of each other token in its place, by that token's text.

    In the `first` place, a space before the word makes no difference.
    """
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
    """Scores whole options through one llama.cpp server, by forcing it to spell one after another.

    It takes log-probabilities before it applies a grammar, so those of a forced reply are the model's own.
    """

    def __init__(self, connection: Connection) -> None:
        """Cache a llama.cpp server's tokenizer, and assume until it refuses that its grammars can name tokens."""
        self._token_ids = lru_cache(maxsize=65536)(partial(_tokenize, connection))
        self._takes_token_rules = True

    def score(self, call: Call, request: Request) -> Reply | Completion:
        """Return a `Reply` with each option's log-probability, or a plain `Completion` if the options cannot be forced.

        llama.cpp is forced by a grammar to reply with each option in turn. `request` sends the call's prompt with the
        fields that it is given. A `Completion` has no scores of its own, and the caller reads the answer from it.
        """
        option_ids = [self._token_ids(option) for option in call.options]

        def spell(index: int, more_fields: dict[str, Any]) -> Completion:
            """Return the completion in which a grammar forces the model to reply with the option at this index.

            The grammar names the option's tokens if it can. If the server refuses that, plain text is used from then
            on.
            """
            option = call.options[index]
            # A rule for a token that is part of a character makes llama.cpp abort.
            ids = option_ids[index] if self._takes_token_rules and option.isascii() else None
            try:
                return request({"logprobs": True, **_grammar_fields(option, ids, call.max_tokens), **more_fields})
            except Fault as fault:
                if not ids or "grammar" not in str(fault).lower():
                    raise
                self._takes_token_rules = False  # older versions have rules only for text
                return spell(index, more_fields)

        first, more_fields = _ask_past_thinking(partial(spell, 0), partial(request, {"logprobs": True}))
        if more_fields is None or first.reply.text.strip() != call.options[0].strip():
            return first
        completions = [first, *(spell(index, more_fields) for index in range(1, len(call.options)))]
        pairs = list(zip(call.options, completions, strict=True))
        if not all(forced.tokens and forced.reply.text.strip() == option.strip() for option, forced in pairs):
            return request({"logprobs": True, **more_fields})
        spellings = [ids or list(option.encode()) for option, ids in zip(call.options, option_ids, strict=True)]
        with_end = one_begins_another(spellings)
        values = tuple(_option_log_prob(option, forced.tokens, with_end=with_end) for option, forced in pairs)
        reply_tokens = sum(len(forced.tokens) for forced in completions)
        return replace(first.reply, text="", values=values, reply_tokens=reply_tokens)


def _grammar_fields(option: str, ids: Sequence[int] | None, max_tokens: int) -> dict[str, Any]:
    """Return the request fields that force llama.cpp to reply with the option, in these token `ids` or in any."""
    escaped = "".join(char if char.isalnum() or char == " " else f"\\U{ord(char):08X}" for char in option)
    rule = " ".join(f"<[{token}]>" for token in ids) if ids else f'"{escaped}"'
    return {"grammar": f"root ::= {rule}", "max_tokens": max(max_tokens, len(option.encode()) + 2)}


def _option_log_prob(option: str, tokens: Tokens, *, with_end: bool) -> float:
    """Return the summed log-probability of the tokens of a reply that spells the option.

    A last token that only ends the turn is counted only if `with_end` is true.
    """
    before_last = b"".join(token.text for token in tokens[:-1])
    last_ends_turn = before_last.strip() == option.strip().encode()
    if last_ends_turn and not with_end:
        tokens = tokens[:-1]
    return round(sum(token.log_prob for token in tokens), 4)


def _tokenize(connection: Connection, option: str) -> list[int] | None:
    """Return the option's token ids from llama.cpp, or None behind a gateway that does not pass /tokenize."""
    try:
        with expecting("a list of tokens", "refused"):
            text = connection.ask("tokenize", {"content": option, "parse_special": False}, beside_v1=True)
            return list(map(int, json.loads(text)["tokens"]))
    except Fault as fault:
        if fault.kind not in ("refused", "no access"):
            raise
        return None


def _ask_past_thinking(
    ask_forced: Request, ask_freely: Callable[[], Completion]
) -> tuple[Completion, dict[str, Any] | None]:
    """Ask for a forced option without forcing it where the model would think, and return (completion, extra fields).

    `ask_forced` asks under a grammar, with the extra fields that it is given. They are {} if forcing works as it is,
    and `NO_THINKING` if thinking had to be turned off. If the model thinks even so, the completion is from
    `ask_freely`, with no grammar, and the fields are None.
    """
    try:
        forced = ask_forced({})
    except Fault as fault:
        if _NO_CHANNEL not in str(fault):
            raise
        return ask_freely(), None
    if not _forced_into_thinking(forced):
        return forced, {}
    with unless_refused():
        without_thinking = ask_forced(NO_THINKING)
        if not _forced_into_thinking(without_thinking):
            return without_thinking, NO_THINKING
    free = ask_freely()
    if free.thought or _OPENS_THINKING.match(free.reply.text):
        return free, None
    return forced, {}


def _forced_into_thinking(completion: Completion) -> bool:
    """Return whether a forced option came back as thinking, or stood where the model wanted to start thinking."""
    only_thought = completion.thought and not completion.reply.text.strip() and not completion.reply.cut_off
    return only_thought or (not completion.thought and _preferred_a_mark(completion.tokens))


def _preferred_a_mark(tokens: Tokens) -> bool:
    """Return whether the likeliest first token was a mark, such as <think>, and not the one that was forced."""
    rivals = tokens[0].rivals if tokens else {}
    likeliest = max(rivals, key=rivals.__getitem__, default=None)
    # llama.cpp gives a control token no text.
    return likeliest is not None and likeliest != tokens[0].text and likeliest[:1] in (b"", b"<", b"[")
