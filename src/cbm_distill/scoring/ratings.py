"""Which rating one sentence gives, where the options are a scale such as 1 to 5. Most numbers are not ratings."""

from __future__ import annotations

import re

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import content_words
from cbm_distill.scoring.mentions import ASSERTED, BARE, NOT_ON_OFFER, Claim

_WORDS = "zero one two three four five six seven eight nine ten".split()
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b")
_RATING = re.compile(
    r"(?<![\w$.,/-])(?P<value>-?\d++(?:[.,]\d+)?+)(?P<range>(?: ?[-–] ?| to | or (?:an? )?)\d+)?+"
    r"(?:(?: stars?| points?)? ?(?:/|out of(?: a possible)?) ?(?P<top>\d+)|(?P<stars>[ -]stars?\b))?"
)
_GIVES = re.compile(
    r"\b(?:(?:rate|rated|give|given|assign|award|(?:i|we|would|i'd) score)\b[^.,;:]{0,60}?"
    r"|(?:a|my|the|overall|final) (?:rating|score)(?: of| is| would be)|i(?: would|'d) say|it(?: is|'s) an?"
    r"|deserves|merits)(?: an?| as| at)? [\"“]?$"
)
_NO_UNIT = re.compile(r"""["”]?(?:\s?(?:[.,;:!()–—]|- |$)| (?:because|since|as|for|on|due|based|given|with|and)\b)""")
_NOT_GIVEN = re.compile(r"(?:\b(?:not|never|cannot|than|if|unless)\b|n't)[^,;]*$")


def is_scale(query: Query) -> bool:
    """Whether the options count upwards. Four of them may just as well be the answers to a sum."""
    named = [query.options[index] for index in query.named]
    if len(named) < 3 or not re.fullmatch(r"-?\d{1,3}", named[0]):
        return False
    rates = len(named) > 4 or re.search(r"(?i)\b(?:rate|rating|score|scale|stars)\b", query.question)
    return bool(rates) and named == [str(int(named[0]) + step) for step in range(len(named))]


def unnumbered(text: str, *, cut_off: bool) -> str:
    """Without the numbers of a list. A lone "1." at the start is a rating, unless a "2." may have been cut off."""
    items = list(re.finditer(r"(?m)^[ \t]*(\d{1,2})[.)] +(?=\S)", text))
    kept, start, expected = [], 0, 1
    for item in items:
        if int(item[1]) in (1, expected) and (item.start() or cut_off or items[1:]):
            kept.append(text[start : item.start()])
            start, expected = item.end(), int(item[1]) + 1
    return "- ".join([*kept, text[start:]])


def rating_in(sentence: str, query: Query) -> Claim:
    low, top = (query.options[query.named[end]] for end in (0, -1))
    text = _IN_WORDS.sub(lambda word: str(_WORDS.index(word[0])), sentence.lower().replace("’", "'"))
    gloss = r"(?: \([^()]{1,30}\))?"
    text = re.sub(rf"(?<!\d){low}{gloss} ?(?:to|-|–|and) ?{top}\b{gloss}|\b\d+ (?:being|is|means)\b", "scale", text)
    label, colon, _ = text.partition(":")
    # "Experience: 4/5" rates a part, and not what the question asks about.
    if colon and re.fullmatch(r"\W*[a-z]+(?: [a-z]+){0,2}", label) and not _about(label, query):
        return Claim(set(), ASSERTED)
    options, firmness = set(), ASSERTED
    for number in _RATING.finditer(text):
        before = text[max(0, number.start() - 90) : number.start()]
        opens, on_scale = bool(re.fullmatch(r"\W*(?:an? )?", before)), number["top"] == top or number["stars"]
        stands = (opens or _GIVES.search(before)) and (number["top"] or _NO_UNIT.match(text, number.end()))
        if (on_scale or stands) and not _NOT_GIVEN.search(before):
            offered = number["value"] in query.options and not number["range"] and number["top"] in (None, top)
            if offered or opens or on_scale or not number["top"]:  # "a score of 71/100" is one of the facts
                options.add(query.options.index(number["value"]) if offered else NOT_ON_OFFER)
                firmness = BARE if opens else firmness
    return Claim(options, firmness)


def _about(label: str, query: Query) -> bool:
    return bool(content_words(label) & content_words(f"{query.question} rate rating score overall stars"))
