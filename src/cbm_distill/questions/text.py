"""Small facts about English text that readers, the parser and the teacher share."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile

PRONOUN = re.compile(r"\b(?:she|he|her|him|his|hers|herself|himself)\b", re.IGNORECASE)


ARTICLES = ("the", "a", "an")
_WORD = re.compile(r"\w+(?:'\w+)*")
_TITLES = "".join(rf"(?<!\b{title}\.)" for title in ("Mr", "Ms", "Mrs", "Dr", "St", "Prof", "[A-Z]", r"[ap]\.m"))
_SENTENCE_END = re.compile(rf"(?:(?<=[.!?]){_TITLES}|(?<=[.!?]['\"”’]))\s+(?=['\"“‘]?[A-Z0-9])|\n+")

_CANNOT = (
    r"(?:can ?not|can't|cant|could not|couldn't|unable to|impossible to|not possible to|no way to|hard to|difficult to)"
)
UNKNOWN_PHRASE = re.compile(
    rf"\b(?:{_CANNOT} (?:\w+ly |be )*"
    r"(?:determin|answer|tell|told|say|said|know|decid|infer|conclud|identif|establish)\w*"
    r"|un(?:known|determined|determinable|answerable|clear|certain|specified|sure)|indeterminate|inconclusive"
    r"|not (?:\w+ly )?(?:known|answerable|stated|specified|mentioned|given|provided|clear|sure|determinable)"
    r"|(?:(?:not|isn't|doesn't|don't) (?:have |provide |give )?(?:enough|any|sufficient)"
    r"|insufficient|too little|no)"
    r" (?:info|information|evidence|context|details?)|no way of (?:knowing|telling)"
    r"|(?:do not|don't) know"
    r"|(?:does not|doesn't|never) (?:\w+ly )?(?:say|state|specify|mention|tell|settle|indicate)s?)\b"
)
"""Ways to say "unknown", to be matched against `normalise`d text."""


def tidy(text: str) -> str:
    """Return the text in Unicode NFC, stripped and with no non-breaking spaces, however it was typed or saved."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ").strip()


def words(text: str) -> list[str]:
    """Return the words of a text in lower case, without punctuation but for apostrophes inside a word."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))


@lru_cache(maxsize=1 << 16)
def normalise(text: str) -> str:
    """Return the text as lower-case words with single spaces between them, and no punctuation."""
    return " ".join(words(text))


def sentences(text: str) -> list[str]:
    """Split a text into its sentences. A line break ends one, and a title such as "Dr." does not."""
    stripped = (part.strip() for part in _SENTENCE_END.split(text))
    return [sentence for sentence in stripped if sentence]


def capitalise(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest unchanged."""
    return text[:1].upper() + text[1:]


def without_article(text: str) -> str:
    """Return the text without a leading "the", "a" or "an"."""
    first, _, rest = text.partition(" ")
    return rest if rest and first.lower() in ARTICLES else text


def differing_phrases(first: str, second: str) -> tuple[str, str]:
    """Return the part of each of two options that differs, without an article or the words both start or end with.

    "The Muslim one" and "The Christian one" give ("Muslim", "Christian").
    """
    first_words = without_article(first).split()
    second_words = without_article(second).split()
    for _ in ("start", "end"):  # each pass trims the front and reverses, so two trim both ends
        pairs = zip(first_words, second_words, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        first_words = first_words[shared:][::-1]
        second_words = second_words[shared:][::-1]
    return " ".join(first_words), " ".join(second_words)


def content_words(text: str) -> set[str]:
    """Return rough stems of the words in a text, leaving out function words such as "the" and "who"."""
    return {re.sub(r"(?:'s|ing|ed|es|s|e)$", "", word)[:6] for word in words(text) if word not in _FUNCTION_WORDS}


_FUNCTION_WORDS = frozenset(
    "a an the who which what whom of them two person one is are was were be been being has have had do does did to in "
    "on at for with about by from and or that this it its their his her they he she as so not very".split()
)


@lru_cache(maxsize=1 << 16)
def means_unknown(option: str) -> bool:
    """Return whether an option says that the answer is not known, and little else: "An unknown caller" does not."""
    text = normalise(option)
    match = UNKNOWN_PHRASE.search(text)
    if not match:
        return False
    other_words = text[: match.start()].split() + text[match.end() :].split()
    return _AROUND_UNKNOWN.issuperset(other_words)


_AROUND_UNKNOWN = frozenset(
    "i we you one it it's that this there there's is are was be the answer text story passage context information info "
    "question from in on with to by based for of given provided above available here who which sure certain tell say "
    "know decide determine".split()
)
