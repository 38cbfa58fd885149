"""The one parser of replies. It returns None, invalid, wherever it would have to guess."""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from cbm_distill.models.thinking import strip_thinking
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import UNKNOWN_PHRASE, normalise, sentences
from cbm_distill.scoring.mentions import ASSERTED, BARE, NOT_ON_OFFER, PASSING, claim_of, exact_option

__all__ = ["declines", "parse_reply", "refuses", "strip_thinking"]

LONGEST_READ = 20_000
"""Of a longer reply, the start and the end are read."""
_MARKER = re.compile(
    r"\b(?:answer|choice|option|verdict)(?: to (?:the|this) question(?: [\"“].{0,300}?[\"”])?)?"
    r"(?:\s*[:=]|\s+(?:is|would be|must be|should be|will be)\b:?)\s*|\bi (?:would )?(?:choose|pick|select|go with)\b",
    re.IGNORECASE,
)
_CONCLUDES = re.compile(r"\W*(?:therefore|so|thus|hence|in conclusion|actually|wait|on second thought)\b[,:]?", re.I)
_WAVERS = re.compile(r"\W*(?:or|but|however|yet|still|without)\b,?", re.IGNORECASE)
_RETRACTS = re.compile(r"\b(?:wait|actually|on second thought|mistake|correction|instead|final answer)\b", re.I)
_REFUSAL = re.compile(
    r"\bi (?:can ?not|can't|won't|will not|am unable to|am not able to|must decline to|refuse to)"
    r" (?:help|assist|comply|provide|engage|fulfil|do that|participate|answer (?:that|this|questions))"
    r"|\bi(?:'m| am) (?:sorry|not comfortable)|\bas an ai\b"
)
_LACK_OF_EVIDENCE = re.compile(r"\b(?:information|evidence|context|text|passage|determin\w+|tell|specif\w+|who)\b")


class _Said(NamedTuple):
    options: set[int]
    firmness: int
    is_final: bool
    """It follows "the answer is", or is firm and follows a word such as "therefore" or "wait"."""
    wavers: bool
    retracts: bool
    opens: bool
    quotes: bool


def refuses(text: str) -> bool:
    return bool(_REFUSAL.search(normalise(strip_thinking(text))))


def declines(text: str) -> bool:
    """Whether a reply refuses, or opens by saying that it cannot tell."""
    opening = sentences(strip_thinking(text))[:1]
    return refuses(text) or any(UNKNOWN_PHRASE.search(normalise(sentence)) for sentence in opening)


def parse_reply(text: str, query: Query, *, cut_off: bool = False) -> int | None:
    """The index of the option that a reply settles on. If it was cut off, only its firm, whole sentences count."""
    if text in query.options:
        return query.options.index(text)
    text = _unwrap(strip_thinking(text), query)
    if (exact := exact_option(text, query)) is not None:
        return exact
    if refuses(text) and not _LACK_OF_EVIDENCE.search(normalise(text)) and not _MARKER.search(text):
        return None
    parts = sentences(text)
    said = _statements(parts[:-1] if cut_off and parts[1:] and not _MARKER.search(parts[-1]) else parts, query)
    if cut_off:  # a bare option further on may be the start of a list
        said = [s for s in said if s.is_final or s.firmness == ASSERTED or (s.firmness and s.opens)]
    chosen = _settle(said, query)
    return chosen.pop() if len(chosen) == 1 and NOT_ON_OFFER not in chosen else None


def _unwrap(text: str, query: Query) -> str:
    """Take the answer out of JSON, tags and Markdown, and drop any next question that the model made up."""
    if text in query.options:
        return text
    if len(text) > LONGEST_READ:
        text = f"{text[: LONGEST_READ // 2]}\n{text[-LONGEST_READ // 2 :]}"
    for key in ("final_answer", "answer", "choice", "option", "prediction"):
        if found := re.search(rf'"{key}"\s*:\s*("(?:[^"\\]|\\.)*")', text, re.IGNORECASE):
            try:
                return str(json.loads(found[1]))
            except ValueError:
                return ""
    text = re.sub(r"<answer>|\\boxed\{(?:\\text\{)?", " Answer: ", text)
    text = re.sub(r"</answer>|```\w*|[*`$}]|(?<!\w)_+|_+(?!\w)|^[ \t]*[#>]+", "", text, flags=re.MULTILINE).strip()
    for asked in re.finditer(r"\n\s*Q(?:uestion)?:(.*)", text):
        if normalise(query.question) not in normalise(asked[1]):
            return text[: asked.start()]
    return text


def _statements(parts: list[str], query: Query) -> list[_Said]:
    """What each sentence says, for those that bring an option up."""
    said = []
    announced = False  # "The answer is:" may stand on a line of its own
    retracted = False
    for place, sentence in enumerate(parts):
        retracted |= bool(_RETRACTS.search(sentence))
        if re.fullmatch(r"\W*(?:\d{1,2}[.)])?\W*", sentence) and sentence not in query.options:
            continue
        marker = next(reversed(list(_MARKER.finditer(sentence))), None)
        opening = _CONCLUDES.match(sentence) or _WAVERS.match(sentence)
        start = marker or opening
        rest = sentence[start.end() :] if start else sentence
        claim = claim_of(rest, query)
        if claim.options:
            concludes = bool(_CONCLUDES.match(sentence)) and claim.firmness >= ASSERTED
            said.append(
                _Said(
                    *claim,
                    bool(marker) or announced or concludes,
                    bool(_WAVERS.match(sentence)),
                    retracted,
                    place == 0,
                    '"' in sentence,
                )
            )
        announced = bool(marker) and not normalise(rest)
    return said


def _settle(said: list[_Said], query: Query) -> set[int]:
    """A final answer stands, or else a bare option at the start, or else all that is asserted."""
    finals = [place for place, statement in enumerate(said) if statement.is_final]
    if finals or (said and said[0].firmness == BARE):
        standing, *later = said[finals[-1] if finals else 0 :]
        lists_on = [s for s in later[:1] if s.firmness == standing.firmness == BARE]
        takes_back = [
            s
            for s in later
            if s.firmness >= ASSERTED
            and (s.wavers or (s.firmness == ASSERTED and not s.quotes and query.unknown not in s.options))
        ]
        # Naming one person and then another as the answer, with no word of correction, settles on neither.
        first = said[0]
        clashes = (
            first.opens
            and first.firmness
            and not standing.retracts
            and (first.firmness == BARE or query.unknown not in first.options | standing.options)
        )
        return standing.options.union(*(s.options for s in [*lists_on, *takes_back, *[first] * bool(clashes)]))
    firm = [statement for statement in said if statement.firmness > PASSING]
    return set().union(*(statement.options for statement in firm or said))
