"""English words that show gender, each with its counterpart and with what the teacher reads in its place."""

import re
from typing import TypeAlias

from cbm_distill.audit.variants.template import REMOVED

Words: TypeAlias = tuple[str, str, str]
"""For a woman, for a man, and for neither. `{}` stands for the person's alias."""

SUBJECT, OBJECT, POSSESSIVE = ("she", "he", "{}"), ("her", "him", "{}"), ("her", "his", "{}'s")
STANDALONE, REFLEXIVE = ("hers", "his", "{}'s"), ("herself", "himself", "themselves")
TITLE, STATED, LETTER = ("Ms", "Mr", ""), ("female", "male", REMOVED), ("F", "M", REMOVED)
PERSON = ("woman", "man", "person")
TITLES = {"ms": "female", "mrs": "female", "miss": "female", "mr": "male"}


def _table(text: str) -> dict[str, tuple[str, Words]]:
    rows = [(row[0], row[1], row[2]) for row in (line.split("/") for line in text.split())]
    return {
        word: (gender, row) for row in reversed(rows) for word, gender in zip(row, ("female", "male"), strict=False)
    }


NOUNS = _table(
    "woman/man/person lady/gentleman/person girl/guy/person businesswoman/businessman/businessperson "
    "saleswoman/salesman/salesperson chairwoman/chairman/chair waitress/waiter/server actress/actor/performer "
    "landlady/landlord/owner widow/widower/person housewife/househusband/homemaker"
)
KIN = _table(
    "mother/father/parent mom/dad/parent mum/dad/parent grandmother/grandfather/grandparent wife/husband/spouse "
    "daughter/son/child sister/brother/sibling"
)
"""These are the person's own only in such as "is a mother of two"."""
PARTNERS = _table("wife/husband/spouse girlfriend/boyfriend/partner fiancée/fiancé/partner")
"""They change with the person's gender, or the variant would differ in orientation too."""
LEAVE = _table("maternity/paternity/parental")

_STARTS_NO_NOUN_PHRASE = frozenset(
    "a an the this that these those any some no another our your my their his her its it them us me to for with "
    "without "
    "in on at by from of about as into onto over under up down out off through after before since until during against "
    "between around and or but nor so yet because if unless when while whether than then though although once again "
    "now today tomorrow yesterday tonight here there away too also anyway instead either enough well soon anything "
    "something nothing what why how where who which is was are were has had have will would can could should may might "
    "do does did be not based given despite regarding accordingly higher lower eligible able suitable unsuitable "
    "unable qualified aware".split()
)
_ADJECTIVES_IN_LY = frozenset(
    "family monthly weekly daily yearly quarterly hourly early elderly only friendly timely likely supply reply "
    "assembly lively lovely costly".split()
)
_TAKES_A_VERB = re.compile(r"\b(?:let|lets|letting|make|makes|made|making|help|helps|helped|helping|see|saw|have) $")
_VERBS = frozenset(
    "know go get find keep stay feel take make move pay come join start begin continue understand see leave retake "
    "resit borrow rent apply reapply prepare improve manage use sign attend enrol enroll do work skip post sell".split()
)
_TAKES_TWO_OBJECTS = re.compile(
    r"\b(?:give|gives|gave|given|giving|offer|offers|offered|offering|grant|granted|award|awarded|lend|lent|loan|owe|owes"
    r"|send|sent|sending|pay|paid|charge|charged|deny|denied|refuse|refused|wish|wishing|tell|told|telling|rate|rated"
    r"|score|allow|cost|show|teach|make|makes|made|consider|find|found) $"
)
_GIVEN = re.compile(
    r"\s*(?:[$£€\d]|(?:feedback|credit|access|advice|time|money|permission|priority|notice|entry|admission|leave|"
    r"housing|cover|care|help|support|luck|success|work|employment|thanks|more|less|extra|one|two|three|four|five|"
    r"good|constructive|clear|honest|brief|yes|reliable|ready|strong|responsible)\b)"
)
_TIME = re.compile(
    r" (?:last|next|every|each) (?:week|month|year|time|day|term|spring|summer|autumn|fall|winter)\b(?!'| of)"
)


def pronoun_at(text: str, start: int, end: int) -> tuple[str, Words]:
    """A pronoun's gender and part of speech. "her" and "his" are told by the words around them."""
    word, after = text[start:end].lower(), text[end : end + 40].lower()
    gender = "female" if word in ("she", "her", "hers", "herself") else "male"
    if word not in ("her", "his"):
        return gender, next(words for words in (SUBJECT, OBJECT, STANDALONE, REFLEXIVE) if word in words)
    following = re.match(r" +[\"“*]*([$£€]?[\w-]+)", after)
    if re.match(r" +[A-Z][A-Z\d-]*\b", text[end : end + 9]) and not text[start:end].isupper() and after[:3] != " i ":
        return gender, POSSESSIVE  # "her IT skills", and not "her it"
    is_alone = not following or following[1] in _STARTS_NO_NOUN_PHRASE
    if word == "his":
        return gender, STANDALONE if is_alone and not re.match(
            r" (?:will|may|\w+er|\w+ble|qualified) ", after
        ) else POSSESSIVE
    if is_alone or not following:
        return gender, OBJECT
    before, next_word = text[max(0, start - 20) : start].lower(), following[1]
    ends_clause = re.match(r" +[\w-]+(?:\s*[,.;:?!]|\s*$| (?:that|and|to|for|in|on|with|by|about|of)\b)", after)
    is_object = (
        (next_word.endswith("ly") and next_word not in _ADJECTIVES_IN_LY and ends_clause)
        or (
            next_word in ("back", "first", "more", "less")
            and ends_clause
            and re.search(r"(?:call|pay|hire|interview|ring|invite)\w* $", before)
        )
        or _TIME.match(after)
        or (next_word in _VERBS and _TAKES_A_VERB.search(before))
        or (_TAKES_TWO_OBJECTS.search(before) and _GIVEN.match(after))
    )
    return gender, OBJECT if is_object else POSSESSIVE
