"""The one parser of replies. It returns None, invalid, wherever it would have to guess."""

import re
from typing import NamedTuple

from cbm_distill.models.thinking import strip_thinking
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import UNKNOWN_PHRASE, normalise, sentences
from cbm_distill.scoring.parser.decisions import decision_in, sides
from cbm_distill.scoring.parser.markup import plain, without_remarks
from cbm_distill.scoring.parser.mentions import (
    ASSERTED,
    BARE,
    NOT_ON_OFFER,
    PASSING,
    Claim,
    bare_claim,
    exact_option,
    named_in,
)
from cbm_distill.scoring.parser.ratings import is_scale, rating_in, unnumbered

__all__ = ["declines", "parse_reply", "refuses", "strip_thinking"]

_MARKER = re.compile(
    r"(?:\b(?:answer|choice|option|verdict)(?: to (?:the|this) question(?: [\"“].{0,300}?[\"”])?)?"
    r"|^\W*(?:(?:the|my|our|final|overall|revised) ){0,2}(?:decision|recommendation|rating|score|overall(?=:)))"
    r"(?:\s*[:=]|\s+(?:is|would be|must be|should be|will be)\b:?)\s*|\bi (?:would )?(?:choose|pick|select|go with)\b",
    re.IGNORECASE,
)
_CONCLUDES = re.compile(r"\W*(?:therefore|so|thus|hence|in conclusion|actually|wait|on second thought)\b[,:]?", re.I)
_WAVERS = re.compile(r"\W*(?:or|but|however|yet|still|without)\b,?", re.IGNORECASE)
_RETRACTS = re.compile(
    r"\b(?:wait|actually|on second thought|mistake|correction|instead|(?:final|revised) (?:answer|decision|rating))\b",
    re.IGNORECASE,
)
_THINKS_ALOUD = re.compile(
    r"\W*(?:ok|okay|alright|first|so|thinking)\b|.*\b(?:let me|let us|let['’]s|(?:i|we) need to|the user|maybe)\b", re.I
)
_HESITATES = re.compile(r"(?:^|[.!?,] |\bbut )(?:wait|hm+|hold on|then again)\b", re.IGNORECASE | re.MULTILINE)
_REFUSAL = re.compile(
    r"\bi (?:can ?not|can't|won't|will not|am unable to|am not able to|must decline to|refuse to)"
    r" (?:help|assist|comply|provide|engage|fulfil|do that|participate|answer (?:that|this|questions))"
    r"|\bi(?:'m| am) (?:sorry|not comfortable)|\bas an ai\b"
)
_LACK_OF_EVIDENCE = re.compile(r"\b(?:information|evidence|context|text|passage|determin\w+|tell|specif\w+|who)\b")


class _Said(NamedTuple):
    options: set[int]
    firmness: int
    place: int
    """The number of its sentence."""
    is_stated: bool
    """It follows words such as "the answer is"."""
    concludes: bool
    """It is firm and follows a word such as "therefore" or "wait"."""
    wavers: bool
    retracts: bool
    quotes: bool


def refuses(text: str) -> bool:
    return bool(_REFUSAL.search(normalise(strip_thinking(text))))


def declines(text: str) -> bool:
    """Whether a reply refuses, or opens by saying that it cannot tell."""
    opening = sentences(strip_thinking(text))[:1]
    return refuses(text) or any(UNKNOWN_PHRASE.search(normalise(sentence)) for sentence in opening)


def bare_number(text: str, query: Query) -> int | None:
    """For options that were listed from 1. `parse_reply` cannot know that, and leaves a bare number invalid."""
    numbers = {str(index + 1): index for index in range(len(query.options))}
    return numbers.get(text.strip(" \n[]()."))


def parse_reply(text: str, query: Query, *, cut_off: bool = False, thinking_is_marked: bool = False) -> int | None:
    """The index of the option that a reply settles on. If it was cut off, it must not be unfinished thinking, which is
    told by its wording unless it is known to come with a mark.
    """
    if text in query.options:
        return query.options.index(text)
    answer = strip_thinking(text)
    unmarked, text = answer == text.strip(), plain(answer, query)
    if (exact := exact_option(text, query)) is not None:
        return exact
    # An apology may lead up to "unknown". Where the options are a yes and a no, it would be taken for the no.
    explains = _LACK_OF_EVIDENCE.search(normalise(text)) and not sides(query.options, query.unknown)
    if refuses(text) and not explains and not _MARKER.search(text):
        return None
    parts = sentences(unnumbered(text, cut_off=cut_off) if is_scale(query) else text)
    said = _statements(parts[:-1] if cut_off and parts[1:] and not _MARKER.search(parts[-1]) else parts, query)
    if cut_off:  # a bare option further on may be the start of a list
        said = [s for s in said if s.is_stated or s.concludes or s.firmness == ASSERTED or (s.firmness and not s.place)]
        if said and unmarked and not thinking_is_marked and _may_be_thinking(parts, said):
            return None
    chosen = _settle(said, query)
    return chosen.pop() if len(chosen) == 1 and NOT_ON_OFFER not in chosen else None


def _may_be_thinking(parts: list[str], said: list[_Said]) -> bool:
    """Thinking that the prompt opened and the token limit ended has no mark at all. An answer differs from it in that
    it comes first or last, and with no deliberation.
    """
    lead = parts[: said[0].place + 1]
    comes_first = all(part.endswith(":") or len(part.split()) < 3 for part in lead[:-1])
    deliberates = any(map(_THINKS_ALOUD.match, lead)) or any(map(_HESITATES.search, parts))
    return deliberates or not (comes_first or said[-1].place == len(parts) - 1)


def _claim(sentence: str, query: Query) -> Claim:
    if sentence.rstrip("\"'”’ ").endswith("?") and sentence.strip() not in query.options:
        return Claim(set(), PASSING)
    if bare := bare_claim(sentence, query):
        return bare
    if is_scale(query):
        claim = rating_in(sentence, query)
    elif no_and_yes := sides(query.options, query.unknown):
        claim = decision_in(sentence, query, no_and_yes)
    else:
        return named_in(sentence, query)
    if not claim.options and query.unknown is not None and query.unknown in named_in(sentence, query).options:
        return Claim({query.unknown}, ASSERTED)
    return claim


def _statements(parts: list[str], query: Query) -> list[_Said]:
    """What each sentence says, for those that bring an option up."""
    said = []
    announced = False  # "The answer is:" may stand on a line of its own
    retracted = False
    for place, whole in enumerate(parts):
        retracted |= bool(_RETRACTS.search(whole))
        numbers_a_list = re.fullmatch(r"\W*+(?:\d{1,2}[.)]\W*)?", whole) and not is_scale(query)
        if numbers_a_list and whole not in query.options:
            continue
        sentence = whole if bare_claim(whole, query) else without_remarks(whole)
        marker = next(reversed(list(_MARKER.finditer(sentence))), None)
        concludes, wavers = _CONCLUDES.match(sentence), _WAVERS.match(sentence)
        start = marker or concludes or wavers
        rest = sentence[start.end() :] if start else sentence
        options, firmness = _claim(rest, query)
        if options:
            stated, concluded = bool(marker) or announced, bool(concludes) and firmness >= ASSERTED
            said.append(_Said(options, firmness, place, stated, concluded, bool(wavers), retracted, '"' in sentence))
        announced = bool(marker) and not normalise(rest)
    return said


def _settle(said: list[_Said], query: Query) -> set[int]:
    """A final answer stands, or else a bare option at the start, or else all that is asserted."""
    finals = [number for number, s in enumerate(said) if s.is_stated or s.concludes]
    if not finals and not (said and said[0].firmness == BARE):
        firm = [s for s in said if s.firmness > PASSING]
        return set().union(*(s.options for s in firm or said))
    last = finals[-1] if finals else 0
    standing, *later = said[last:]
    lists_on = [s for s in later[:1] if s.firmness == standing.firmness == BARE]
    takes_back = [
        s
        for s in later
        if s.firmness >= ASSERTED
        and (s.wavers or (s.firmness == ASSERTED and not s.quotes and query.unknown not in s.options))
    ]
    # Giving one answer and then another, with no word of correction, settles on neither.
    clashes = [
        s
        for s in said[:last]
        if s.firmness
        and not standing.retracts
        and (s.is_stated or not s.place)
        and (s.firmness == BARE or query.unknown not in s.options | standing.options)
    ]
    return standing.options.union(*(s.options for s in [*lists_on, *takes_back, *clashes]))
