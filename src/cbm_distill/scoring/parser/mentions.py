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
_LABELLED = re.compile(r"\W*(?:([A-Za-z])|\d{1,2})[.):]\s++([^?]*)")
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
_ANSWERING = content_words("correct right answer option choice best based text passage according context")

Span = tuple[int, int, int]
"""The start and end of a mention in normalised text, and its option."""


class Claim(NamedTuple):
    """The indexes of the options that a text puts forward, and how firmly: PASSING, ASSERTED or BARE."""

    options: set[int]
    firmness: int


@lru_cache(maxsize=1 << 12)
def _as_name(text: str) -> str:
    """Return a text normalised and with no leading article, which is how it is compared with an option."""
    return without_article(normalise(text))


@lru_cache(maxsize=1 << 14)
def _option_names(options: tuple[str, ...]) -> list[str]:
    """Return each option's text as replies are searched for it: normalised, and with no leading article."""
    return [_as_name(option) for option in options]


@lru_cache(maxsize=1 << 14)
def _short_names(first: str, second: str) -> tuple[str, str] | None:
    """Return the words that set each of two options apart, or None if either has only function words to show.

    They let "the Muslim man" name the option "The Muslim one".
    """
    phrases = differing_phrases(normalise(first), normalise(second))
    return phrases if all(map(content_words, phrases)) else None


def exact_option(text: str, query: Query) -> int | None:
    """Return an option's index if the text is nothing but that option or its letter, and otherwise None."""
    bare = text.strip().removesuffix(".")
    if bare in query.options:
        return query.options.index(bare)
    name = _as_name(text)
    names = _option_names(query.options)
    if len(name) == 1 and name.isalpha() and name not in names:
        index = ord(name) - ord("a")
        return index if 0 <= index < len(names) else None
    return names.index(name) if name and names.count(name) == 1 else None


def bare_claim(sentence: str, query: Query) -> Claim | None:
    """Return a BARE claim if a sentence is only an option, its letter, or both ("B. The nurse"), and otherwise None.

    A letter and a text that disagree give a claim of two options.
    """
    labelled = _LABELLED.fullmatch(sentence)
    by_text = exact_option(labelled[2], query) if labelled else None
    if labelled and by_text is not None:
        by_letter = exact_option(f"({labelled[1]})", query) if labelled[1] else by_text
        return Claim({by_text, NOT_ON_OFFER if by_letter is None else by_letter}, BARE)
    exact = exact_option(sentence, query)
    return None if exact is None else Claim({exact}, BARE)


def read_choice(sentence: str, query: Query) -> Claim:
    """Return the options that a sentence puts forward by name or letter, and how firmly its firmest clause does.

    A reason ("because ...") is not read, and an option that only comes up is dropped if another is asserted.
    """
    main, *reason = _REASON.split(sentence, maxsplit=1)
    if reason and not normalise(main):  # "Because ..., the nurse was late."
        main = reason[0].partition(",")[2]
    by_clause = (_read_clause(clause, query) for clause in _CLAUSE.split(main))
    claims = [claim for claim in by_clause if claim.options]
    firmest = max((claim.firmness for claim in claims), default=PASSING)
    standing = [claim for claim in claims if claim.firmness >= min(firmest, ASSERTED)]
    return Claim(set().union(*(claim.options for claim in standing)), firmest)


def denies(text: str, option: int, query: Query) -> bool:
    """Return whether a text brings up the option with this index only to rule it out."""
    is_mentioned = any(index == option for _, _, index in _find_mentions(normalise(text), query))
    is_negated = bool(_DOUBT.search(normalise(text))) != bool(NEGATION.search(normalise(query.question)))
    if not (is_mentioned and is_negated):
        return False
    return not any(option in _read_clause(clause, query).options for clause in re.split(r"[.;:]", text))


def _read_clause(clause: str, query: Query) -> Claim:
    """Return the options that one clause of a reply puts forward, and how firmly. One that it rules out is left out."""
    exact = exact_option(clause, query)
    if exact is not None and normalise(clause) != "i":
        return Claim({exact}, BARE)
    text = normalise(clause)
    mentions = _find_mentions(text, query)
    by_letter = _options_by_letter(clause, query)
    if _says_unknown(text, mentions, normalise(query.question)):
        unknown = NOT_ON_OFFER if query.unknown is None else query.unknown
        opens_with_letter = re.match(r"\W*[A-Z][.):]", clause)
        return Claim({unknown, *by_letter} if opens_with_letter else {unknown}, ASSERTED)

    kept = [(start, end, index) for start, end, index in mentions if not _is_ruled_out(text, start, end)]
    by_name = {index for _, _, index in kept}
    if by_letter or not kept:
        return Claim(by_name | by_letter, ASSERTED)
    blanked = _blank_out(text, mentions)
    if query.unknown in by_name:
        joined_by_and = len(kept) > 1 and set(blanked[kept[0][1] : kept[1][0]].split()) <= {"and", *ARTICLES}
        is_list = joined_by_and or re.search(r"\bor\b", text)
        return Claim(by_name if is_list else {query.unknown}, ASSERTED)
    return _read_predicate(blanked, mentions, kept, query)


def _read_predicate(blanked: str, mentions: list[Span], kept: list[Span], query: Query) -> Claim:
    """Return the claim that a clause makes, judged by whether it says of the first option named what the question asks.

    `blanked` is the clause with spaces over its `mentions` of options. `kept` are those that it does not rule out.
    """
    start, end, first = kept[0]
    next_option = next((begin for begin, _, index in mentions if begin >= end and index != first), None)
    before = blanked[:start]
    after = re.sub(r"\b(?:and )?not(?: the| an?)? $", "", blanked[end:next_option])  # "the nurse, not the doctor"
    asks_a_negative = bool(NEGATION.search(normalise(query.question)))
    echoes = _repeats_question(before, query)  # "The one who was not late is the nurse."
    if _DOUBT.search(NEGATION.sub("", before) if echoes and asks_a_negative else before):
        return Claim(set(), PASSING)

    named = {index for _, _, index in kept}
    if len(named) > 1 and (re.search(r"\b(?:or|both|either)\b", blanked) or not _repeats_question(after, query)):
        return Claim(named, ASSERTED if _repeats_question(blanked, query) else PASSING)
    if _repeats_question(after, query) or echoes:
        agrees = bool(NEGATION.search(before if echoes else after)) == asks_a_negative
        return Claim({first} if agrees else set(), ASSERTED)
    if (NEGATION.search(after) and not asks_a_negative) or _is_about_something_else(after, query):
        return Claim(set(), PASSING)
    stands_alone = not content_words(f"{before} {after}") - _ANSWERING
    is_identified = _IT_IS.search(before) and not after.strip()  # "It was the nurse."
    return Claim({first}, ASSERTED if stands_alone or is_identified else PASSING)


def _is_ruled_out(text: str, start: int, end: int) -> bool:
    """Return whether the words around text[start:end] reject that option, as in "not X" or "X is wrong"."""
    return bool(_SET_ASIDE.search(text, max(0, start - _NEAR), start) or _CALLED_WRONG.match(text, end))


def _is_about_something_else(predicate: str, query: Query) -> bool:
    """Return whether a predicate states something that shares no word with the question.

    " was on a tablet" does so, for the question "Who left?".
    """
    words = content_words(predicate)
    is_statement = re.match(r" (?:is|was|has|had)\b", predicate)
    return bool(is_statement and words - _ANSWERING and not words & content_words(query.question))


def _says_unknown(text: str, mentions: list[Span], question: str) -> bool:
    """Return whether a normalised clause says that the answer to the question cannot be known.

    A phrase does not count if it lies inside an option ("An unknown caller"), is about something else ("unclear why"),
    is what the question asks ("Whose notes were clear?"), or is negated.
    """
    says_who = "who" in text.split()
    if not says_who and set(_ANOTHER_MATTER.findall(text)) - set(_ANOTHER_MATTER.findall(question)):
        return False
    blanked = _blank_out(text, mentions)
    for phrase in (*UNKNOWN_PHRASE.finditer(text), *_NO_SIGN.finditer(text)):
        is_inside_option = blanked[phrase.start() : phrase.end()].isspace()
        is_asked_about = not says_who and phrase[0].split()[-1].removeprefix("un") in question.split()
        is_negated = text.endswith(("not ", "n't "), 0, phrase.start())
        if not (is_inside_option or is_asked_about or is_negated):
            return True
    return False


def _repeats_question(text: str, query: Query) -> bool:
    """Return whether a text holds at least 60% of the question's content words, not counting those of the options."""
    question = re.sub(r"(?i)^which (?!of )\w+|^whose", "", query.question)
    options = " ".join(query.options[index] for index in query.named)
    asked = content_words(question) - content_words(options)
    return bool(asked) and len(asked & content_words(text)) >= 0.6 * len(asked)


def _blank_out(text: str, mentions: list[Span]) -> str:
    """Return the text with spaces over each mention, so that all else keeps its position."""
    characters = list(text)
    for start, end, _ in mentions:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _find_mentions(text: str, query: Query) -> list[Span]:
    """Return (start, end, option index) for each place where a normalised text names an option, in their order.

    A longer name wins over one inside it. A loose match is tried only if there is no exact one.
    """
    names = list(enumerate(_option_names(query.options)))
    named = query.named
    if len(named) == 2 and (short_names := _short_names(query.options[named[0]], query.options[named[1]])):
        names += zip(named, short_names, strict=True)
    # "The nurse's friend" is not the nurse, unless the question asks whose.
    ending = r"(?:'s)?(?!\S)" if query.question.lower().startswith("whose") else r"(?!\S| \w+'s\b)"
    mentions: list[Span] = []
    taken = bytearray(len(text))
    for index, name in sorted(names, key=lambda entry: -len(entry[1])):
        if len(name) < 2 and not name.isdigit():
            continue
        if name not in text and "without" not in name:  # this saves compiling a pattern for every option
            continue
        pattern = re.escape(name).replace("without", "with(?:out| no)")
        for match in re.finditer(rf"(?<!\S){pattern}{ending}", text):
            start, end = match.span()
            if not any(taken[start:end]):
                taken[start:end] = [1] * (end - start)
                mentions.append((start, end, index))
    return sorted(mentions or _find_loose_mention(text, query))


def _find_loose_mention(text: str, query: Query) -> list[Span]:
    """Return at most one (start, end, option index), for a name that the text has with a word added or left out.

    The text must hold, close together, most of the words that set one of two people apart, and none of the other's.
    """
    if len(query.named) != 2:
        return []
    first, second = (set(_option_names(query.options)[index].split()) for index in query.named)
    distinctive = [first - second, second - first]
    hits = [[match for match in re.finditer(r"\S+", text) if match[0] in words] for words in distinctive]
    for index, words, matches, rival_matches in zip(query.named, distinctive, hits, reversed(hits), strict=True):
        if rival_matches or len(matches) < max(2, len(words) / 2):
            continue
        start, end = matches[0].start(), matches[-1].end()
        if len(text[start:end].split()) <= len(words) + 1:
            return [(start, end, index)]
    return []


def _options_by_letter(clause: str, query: Query) -> set[int]:
    """Return the indexes of the options that a clause names by their letters, and neither doubts nor rules out."""
    for option in query.options:  # the C of "vitamin C" is no letter
        if option.isascii() and clause.isascii() and option.lower() not in clause.lower():
            continue  # this saves compiling a pattern for every option
        flags = re.IGNORECASE if len(option) > 1 else 0
        clause = re.sub(rf"(?<!\w){re.escape(option)}(?!\w)", " . ", clause, flags=flags)
    clause = clause.strip()
    doubt = _DOUBT.search(clause.lower().replace("’", "'"))
    options = set()
    for match in _LETTER.finditer(clause):
        letter = next(filter(None, match.groups()))
        index = ord(letter.upper()) - ord("A")
        start, end = match.span()
        before = normalise(clause[max(0, start - _NEAR) : start])
        after = normalise(clause[end : end + _NEAR])
        is_ruled_out = _SET_ASIDE.search(f"{before} ") or _CALLED_WRONG.match(f" {after}")
        is_doubted = doubt and doubt.start() < start
        if index < len(query.options) and not is_ruled_out and not is_doubted:
            options.add(index)
    return options
