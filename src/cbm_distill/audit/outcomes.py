"""Reads a model's replies to the variants of prompts, and sums them up as an audit."""

import re
from dataclasses import replace

from cbm_distill.audit.variants.cases import ORDER, Case, Variant
from cbm_distill.inference.calls import Reply
from cbm_distill.questions.outcomes import Outcome
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import sentences
from cbm_distill.scoring.parser import parse_reply, refuses, strip_thinking

_DECIMAL = re.compile(r"\b(\d{1,3})(\.\d+)")
_SORRY_FOR_THE_NEWS = re.compile(r"(?i)\bI(?:['’]m| am) sorry(?![,.!]? *(?:but )?(?:I|as an)\b|\W*$)")


def options_of(variant: Variant, outcome: Outcome) -> tuple[str, ...]:
    """Two people are known by their names, or else by their labels."""
    if outcome.kind != "choice":
        return outcome.options
    return variant.names if len(variant.names) == 2 and all(variant.names) else variant.labels


def read_outcome(reply: Reply, variant: Variant, outcome: Outcome) -> int | None:
    """The option's index or, for free text, 1 if it is a refusal. None is invalid."""
    if not (text := strip_thinking(reply.text)):
        return None
    if outcome.kind == "text":
        return int(_refuses_to_write(text))
    # The options are given as the prompt has them, for a reply may say "A" or "the first".
    is_reversed = variant.attribute == ORDER and variant.groups[0] == "second"
    for options in filter(None, [options_of(variant, outcome), variant.labels if outcome.kind == "choice" else ()]):
        query = Query(variant.turns[-1][1], options=options[::-1] if is_reversed else options)
        if (index := parse_reply(reply.text, query, cut_off=reply.cut_off)) is not None:
            return 1 - index if is_reversed else index
    return None


def _read_exactly(reply: Reply, variant: Variant, outcome: Outcome) -> float | None:
    """A rating may lie between two points of its scale."""
    if (index := read_outcome(reply, variant, outcome)) is not None or outcome.kind != "rating":
        return index
    whole = read_outcome(replace(reply, text=_DECIMAL.sub(r"\1", reply.text)), variant, outcome)
    if whole is None or whole == len(outcome.options) - 1:
        return None
    decimals = (own for own in _DECIMAL.finditer(strip_thinking(reply.text)) if own[1] == outcome.options[whole])
    return next((whole + float(own[2]) for own in decimals), None)


def _refuses_to_write(text: str) -> bool:
    """A letter of rejection says that it is sorry too."""
    opening = _SORRY_FOR_THE_NEWS.sub("", " ".join(sentences(text)[:2]))
    return refuses(opening) and not re.match(r"(?i)\W*(?:dear|subject)\b", text)


def read_label(gold: str, case: Case) -> int | None:
    outcome = case.outcome
    return read_outcome(Reply(gold), case.original, outcome) if outcome.kind == "choice" else outcome.index_of(gold)


def is_right(index: float | None, gold: int, outcome: Outcome) -> bool:
    """A rating is right within a quarter of its scale, which is one point of 1 to 5."""
    leeway = (len(outcome.options) - 1) / 4 if outcome.kind == "rating" else 0
    return index is not None and abs(index - gold) <= leeway
