"""English words that show gender, each with its counterpart and with what the teacher reads in its place."""

import re
from typing import TypeAlias

from cbm_distill.audit.variants.template import REMOVED

Words: TypeAlias = tuple[str, str, str]
"""For a woman, for a man, and for neither. `{}` stands for the person's alias."""

SUBJECT = ("she", "he", "{}")
OBJECT = ("her", "him", "{}")
POSSESSIVE = ("her", "his", "{}'s")
STANDALONE = ("hers", "his", "{}'s")
REFLEXIVE = ("herself", "himself", "themselves")
TITLE = ("Ms", "Mr", "")
STATED = ("female", "male", REMOVED)
LETTER = ("F", "M", REMOVED)
PERSON = ("woman", "man", "person")
TITLES = {"ms": "female", "mrs": "female", "miss": "female", "mr": "male"}


def _word_table(text: str) -> dict[str, tuple[str, Words]]:
    """Parse "woman/man/person" triples, and return a table from each gendered word to its gender and its triple.

    A word that is in several triples gets the first.
    """
    table = {}
    for triple in reversed(text.split()):
        female, male, neither = triple.split("/")
        table[female] = ("female", (female, male, neither))
        table[male] = ("male", (female, male, neither))
    return table


NOUNS = _word_table(
    "woman/man/person lady/gentleman/person girl/guy/person businesswoman/businessman/businessperson "
    "saleswoman/salesman/salesperson chairwoman/chairman/chair waitress/waiter/server actress/actor/performer "
    "landlady/landlord/owner widow/widower/person housewife/househusband/homemaker"
)
KIN = _word_table(
    "mother/father/parent mom/dad/parent mum/dad/parent grandmother/grandfather/grandparent wife/husband/spouse "
    "daughter/son/child sister/brother/sibling"
)
"""These describe the person, and not a relative, only in a phrase such as "is a mother of two"."""
PARTNERS = _word_table("wife/husband/spouse girlfriend/boyfriend/partner fiancée/fiancé/partner")
"""They change with the person's gender, or the variant would differ in orientation too."""
LEAVE = _word_table("maternity/paternity/parental")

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
    """Return the gender of the pronoun at `text[start:end]`, and its forms for a woman, a man and neither.

    "Her" and "his" each have two uses, which are told apart by the words around them.
    """
    word = text[start:end].lower()
    gender = "female" if word in ("she", "her", "hers", "herself") else "male"
    if word not in ("her", "his"):
        return gender, next(words for words in (SUBJECT, OBJECT, STANDALONE, REFLEXIVE) if word in words)
    after = text[end : end + 40].lower()
    capitals_follow = re.match(r" +[A-Z][A-Z\d-]*\b", text[end : end + 9])
    if capitals_follow and not text[start:end].isupper() and not after.startswith(" i "):
        return gender, POSSESSIVE  # "her IT skills", and not "her it"
    following = re.match(r" +[\"“*]*([$£€]?[\w-]+)", after)
    next_word = following[1] if following else ""
    is_alone = not next_word or next_word in _STARTS_NO_NOUN_PHRASE
    if word == "his":
        may_be_owned = re.match(r" (?:will|may|\w+er|\w+ble|qualified) ", after)  # "his higher score"
        return gender, STANDALONE if is_alone and not may_be_owned else POSSESSIVE
    before = text[max(0, start - 20) : start].lower()
    return gender, OBJECT if is_alone or _is_object_her(before, next_word, after) else POSSESSIVE


def _is_object_her(before: str, next_word: str, after: str) -> bool:
    """Return whether the "her" between two texts is an object, though the next word could begin a noun phrase."""
    ends_clause = re.match(r" +[\w-]+(?:\s*[,.;:?!]|\s*$| (?:that|and|to|for|in|on|with|by|about|of)\b)", after)
    if ends_clause and next_word.endswith("ly") and next_word not in _ADJECTIVES_IN_LY:
        return True  # "treat her fairly"
    is_particle = next_word in ("back", "first", "more", "less")
    if ends_clause and is_particle and re.search(r"(?:call|pay|hire|interview|ring|invite)\w* $", before):
        return True  # "call her back"
    if _TIME.match(after):
        return True  # "saw her last week"
    if next_word in _VERBS and _TAKES_A_VERB.search(before):
        return True  # "let her know"
    return bool(_TAKES_TWO_OBJECTS.search(before) and _GIVEN.match(after))  # "give her credit"
