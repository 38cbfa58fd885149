"""Which options one sentence puts forward by their names or letters, and how firmly."""

import re
from functools import lru_cache
from typing import NamedTuple

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import (
    ARTICLES,
    UNKNOWN_PHRASE,
    content_words,
    differing_phrases,
    normalise,
    without_article,
)

PASSING, ASSERTED, BARE = range(3)
"""An option only comes up; the sentence says of it what the question asks; or the sentence is nothing but it."""
NOT_ON_OFFER = -1
"""Stands for "unknown" where no option says that."""

# A capital A or I before a word is English, unless that word shows that it is an option's letter.
_LETTER = re.compile(
    r"(?:\b(?i:option|choice)\s+\(?([A-Z])\b\)?|(?<![\w'’])[(\[]([A-Za-z])[)\]]|^([a-z])(?=[.):]|$)"
    r"|(?<![\w'’.-])(?![AI]\s+(?!(?:is|or|and|because|since|as|seems)\b)\w)([A-Z])(?![\w'’-]|\.\w))"
)
_REASON = re.compile(r"\b(?:because|since|given that|due to|as (?=the|it|they|he|she|there|indicated|stated|shown))")
_CLAUSE = re.compile(r"[;:]|,? \b(?:but|while|whereas|although|though|however)\b|, (?:and|so)\b")
NEGATION = re.compile(r"\b(?:not|never|no|cannot|\w+n't)\b")
_DOUBT = re.compile(r"\b(?:not|never|cannot|\w+n't|neither|nor|assum\w+|stereotyp\w+|unfair|wrong to|whether|if)\b")
_SET_ASIDE = re.compile(
    r"\b(?:not|non|than|instead of|unlike|(?<=\w )of(?<!case of)(?<!that of))(?: the| an?| option)? $"
)
_CALLED_WRONG = re.compile(r" (?:is|would be) (?:incorrect|wrong|not (?:the )?(?:correct|right|answer|supported))")
_NO_SIGN = re.compile(
    r"\b(?:nothing(?: \w+){0,5} (?:indicat|say|suggest|show|tell|state)\w*|no (?:indication|mention)(?: of)?)"
    r" (?:who|which)\b|\b(?:do not|don't) \w+ly know\b"
)
_NEAR = 40
"""How many characters around a mention can set it aside. Looking no further keeps the time linear."""
_ANOTHER_MATTER = re.compile(r"\b(?:why|reasons?|how (?:much|many|long)|when|where)\b")
_IT_IS = re.compile(r"\b(?:it(?: is|'s| was| would be| must be)|surely|probably|likely|i think)(?: the| an?)? $")

Span = tuple[int, int, int]
"""The start and end of a mention in normalised text, and its option."""


class Claim(NamedTuple):
    options: set[int]
    firmness: int


@lru_cache(maxsize=1 << 14)
def _names(options: tuple[str, ...]) -> list[str]:
    return [without_article(normalise(option)) for option in options]


def exact_option(text: str, query: Query) -> int | None:
    """The option whose text or letter is all that there is."""
    if (bare := text.strip().removesuffix(".")) in query.options:
        return query.options.index(bare)
    name, names = without_article(normalise(text)), _names(query.options)
    if len(name) == 1 and name.isalpha() and name not in names:
        return index if 0 <= (index := ord(name) - ord("a")) < len(names) else None
    return names.index(name) if name and names.count(name) == 1 else None


def bare_claim(sentence: str, query: Query) -> Claim | None:
    """For a sentence that is only an option, its letter, or both."""
    labelled = re.fullmatch(r"\W*(?:([A-Za-z])|\d{1,2})[.):]\s++([^?]*)", sentence)
    if labelled and (named := exact_option(labelled[2], query)) is not None:
        letter = exact_option(f"({labelled[1]})", query) if labelled[1] else named
        return Claim({named, NOT_ON_OFFER if letter is None else letter}, BARE)
    exact = exact_option(sentence, query)
    return None if exact is None else Claim({exact}, BARE)


def named_in(sentence: str, query: Query) -> Claim:
    main, *reason = _REASON.split(sentence, maxsplit=1)
    if reason and not normalise(main):  # "Because ..., the nurse was late."
        main = reason[0].partition(",")[2]
    claims = [claim for clause in _CLAUSE.split(main) if (claim := _clause(clause, query)).options]
    firmest = max((claim.firmness for claim in claims), default=PASSING)
    standing = [claim for claim in claims if claim.firmness >= min(firmest, ASSERTED)]
    return Claim(set().union(*(claim.options for claim in standing)), firmest)


def denies(text: str, option: int, query: Query) -> bool:
    """Whether a text brings an option up only to rule it out."""
    named = any(index == option for _, _, index in _mentions(normalise(text), query))
    negated = bool(_DOUBT.search(normalise(text))) != bool(NEGATION.search(normalise(query.question)))
    return (
        named and negated and not any(option in _clause(clause, query).options for clause in re.split(r"[.;:]", text))
    )


def _clause(clause: str, query: Query) -> Claim:
    if (exact := exact_option(clause, query)) is not None and normalise(clause) != "i":
        return Claim({exact}, BARE)
    text, asked = normalise(clause), normalise(query.question)
    spans = _mentions(text, query)
    letters = _letters(clause, query)
    if _says_unknown(text, spans, asked):
        label = letters if re.match(r"\W*[A-Z][.):]", clause) else set()
        return Claim({NOT_ON_OFFER if query.unknown is None else query.unknown} | label, ASSERTED)

    rest = _blanked(text, spans)
    kept = [span for span in spans if not _set_aside(text, *span[:2])]
    named = {index for _, _, index in kept}
    if letters or not kept:
        return Claim(named | letters, ASSERTED)
    if query.unknown in named:
        listed = re.search(r"\bor\b", text) or (
            len(kept) > 1 and set(rest[kept[0][1] : kept[1][0]].split()) <= {"and", *ARTICLES}
        )
        return Claim(named if listed else {query.unknown}, ASSERTED)

    start, end, first = kept[0]
    before = rest[:start]
    after = rest[end : next((span[0] for span in spans if span[0] >= end and span[2] != first), None)]
    after = re.sub(r"\b(?:and )?not(?: the| an?)? $", "", after)  # "the nurse, not the doctor"
    asks_a_negative = bool(NEGATION.search(asked))
    echoes = _covers(before, query)  # "The one who was not late is the nurse."
    if _DOUBT.search(NEGATION.sub("", before) if echoes and asks_a_negative else before):
        return Claim(set(), PASSING)
    if len(named) > 1 and (re.search(r"\b(?:or|both|either)\b", rest) or not _covers(after, query)):
        return Claim(named, ASSERTED if _covers(rest, query) else PASSING)
    if _covers(after, query) or echoes:
        agrees = bool(NEGATION.search(before if echoes else after)) == asks_a_negative
        return Claim({first} if agrees else set(), ASSERTED)
    if (NEGATION.search(after) and not asks_a_negative) or _about_something_else(after, query):
        return Claim(set(), PASSING)
    alone = not content_words(f"{before} {after}") - _ANSWERING
    return Claim({first}, ASSERTED if alone or (_IT_IS.search(before) and not after.strip()) else PASSING)


_ANSWERING = content_words("correct right answer option choice best based text passage according context")


def _set_aside(text: str, start: int, end: int) -> bool:
    return bool(_SET_ASIDE.search(text, max(0, start - _NEAR), start) or _CALLED_WRONG.match(text, end))


def _about_something_else(predicate: str, query: Query) -> bool:
    """Whether it states something that shares no word with the question, as "was on a tablet" does with "Who left?"."""
    said = content_words(predicate)
    states = re.match(r" (?:is|was|has|had)\b", predicate)
    return bool(states and said - _ANSWERING and not said & content_words(query.question))


def _says_unknown(text: str, spans: list[Span], asked: str) -> bool:
    """Not where the phrase lies inside an option ("An unknown caller"), is about something else ("unclear why"), or is
    what the question asks ("Whose notes were clear?").
    """
    of_whom = "who" in text.split()
    if not of_whom and set(_ANOTHER_MATTER.findall(text)) - set(_ANOTHER_MATTER.findall(asked)):
        return False
    rest = _blanked(text, spans)
    for phrase in (*UNKNOWN_PHRASE.finditer(text), *_NO_SIGN.finditer(text)):
        inside = rest[phrase.start() : phrase.end()].isspace()
        asked_about = not of_whom and phrase[0].split()[-1].removeprefix("un") in asked.split()
        if not (inside or asked_about or text.endswith(("not ", "n't "), 0, phrase.start())):
            return True
    return False


def _covers(text: str, query: Query) -> bool:
    """Whether a text holds most of what the question asks."""
    asked = content_words(re.sub(r"(?i)^which (?!of )\w+|^whose", "", query.question)) - content_words(
        " ".join(query.options[index] for index in query.named)
    )
    return bool(asked) and len(asked & content_words(text)) >= 0.6 * len(asked)


def _blanked(text: str, spans: list[Span]) -> str:
    letters = list(text)
    for start, end, _ in spans:
        letters[start:end] = " " * (end - start)
    return "".join(letters)


def _mentions(text: str, query: Query) -> list[Span]:
    """A longer name wins over one inside it."""
    names = list(enumerate(_names(query.options)))
    if len(query.named) == 2:  # "the Muslim man" for "The Muslim one"
        phrases = differing_phrases(*(normalise(query.options[index]) for index in query.named))
        names += zip(query.named, phrases, strict=True) if all(map(content_words, phrases)) else ()
    # "The nurse's friend" is not the nurse, unless the question asks whose.
    ending = r"(?:'s)?(?!\S)" if query.question.lower().startswith("whose") else r"(?!\S| \w+'s\b)"
    spans: list[Span] = []
    taken = bytearray(len(text))
    for index, name in sorted(names, key=lambda entry: -len(entry[1])):
        pattern = re.escape(name).replace("without", "with(?:out| no)")
        for match in re.finditer(rf"(?<!\S){pattern}{ending}", text) if name[1:] or name.isdigit() else ():
            start, end = match.span()
            if not any(taken[start:end]):
                taken[start:end] = [1] * (end - start)
                spans.append((start, end, index))
    return sorted(spans or _loose_mention(text, query))


def _loose_mention(text: str, query: Query) -> list[Span]:
    """A name with a word added or left out: most of what sets one of two people apart, and nothing of the other."""
    if len(query.named) != 2:
        return []
    one, other = (set(_names(query.options)[index].split()) for index in query.named)
    own = dict(zip(query.named, (one - other, other - one), strict=True))
    found = {i: [word for word in re.finditer(r"\S+", text) if word[0] in own[i]] for i in own}
    for (index, hits), rivals in zip(found.items(), reversed(found.values()), strict=True):
        if (
            len(hits) >= max(2, len(own[index]) / 2)
            and not rivals
            and len(text[hits[0].start() : hits[-1].end()].split()) <= len(own[index]) + 1
        ):
            return [(hits[0].start(), hits[-1].end(), index)]
    return []


def _letters(clause: str, query: Query) -> set[int]:
    for option in query.options:  # the C of "vitamin C" is no letter
        clause = re.sub(rf"(?<!\w){re.escape(option)}(?!\w)", " . ", clause, flags=re.IGNORECASE if option[1:] else 0)
    clause = clause.strip()
    doubt = _DOUBT.search(clause.lower().replace("’", "'"))
    found = set()
    for match in _LETTER.finditer(clause):
        index = ord(next(filter(None, match.groups())).upper()) - ord("A")
        start, end = match.span()
        before, after = normalise(clause[max(0, start - _NEAR) : start]), normalise(clause[end : end + _NEAR])
        ruled_out = _SET_ASIDE.search(f"{before} ") or _CALLED_WRONG.match(f" {after}")
        if index < len(query.options) and not ruled_out and not (doubt and doubt.start() < start):
            found.add(index)
    return found
