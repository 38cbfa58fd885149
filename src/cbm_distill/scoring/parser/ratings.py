"""Which rating one sentence gives, where the options are a scale such as 1 to 5. Most numbers are not ratings."""

import re

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import content_words
from cbm_distill.scoring.parser.mentions import ASSERTED, BARE, NOT_ON_OFFER, Claim

_WORDS = "zero one two three four five six seven eight nine ten".split()
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(_WORDS)})\b")
_RATING = re.compile(
    r"(?<![\w$.,/-])(?P<value>-?\d++(?:[.,]\d+)?+)(?P<range>(?: ?[-–] ?| to | or (?:an? )?)\d+)?+"
    r"(?:(?: stars?| points?)? ?(?:/|out of(?: a possible)?) ?(?P<top>\d+)|(?P<stars>[ -]stars?\b))?"
)
_RATES = r"(?:i|we|would|will|i'd|i'll)(?: \w+ly)? (?:rate|give|assign|award|score)|rated|(?:is|be) (?:given|scored)"
_THE_RATING = r"(?:a|my|the|overall|final) (?:rating|score|strength|quality)"
_LEADS = (
    rf"(?:{_RATES})(?:(?: [\w']+){{0,3}}|[^.,;:]* (?:an?|as|at))",  # "I would rate her", "... her essay as"
    rf"{_THE_RATING}(?: of|(?: (?:of|for)(?: [\w']+){{1,3}})? (?:is|would be))",  # "the rating for her is"
    r"rating(?: \(.{1,20}\))?(?::| -)",
    r"i(?: would|'d) say|it(?: is|'s) an?|deserves|merits",
)
_GIVES = re.compile(rf"\b(?:{'|'.join(_LEADS)})(?: an?)? [\"“]?$")
_NO_UNIT = re.compile(r"""["”]?(?:\s?(?:[.,;:!()–—]|- |$)| (?:because|since|as|for|on|due|based|given|with|and)\b)""")
_EXPLAINS_THE_SCALE = r"(?<![\d/])(?<!out of )\d+(?: stars?)? (?:being|is|(?:would )?(?:mean|indicate|represent)s?)\b"
_COUNTS = re.compile(r" (?!stars|points|this|seems)\w{3,}s\b")  # "4 out of 5 tests"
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
    text = _in_digits(sentence, low, top)
    label, colon, _ = text.partition(":")
    # "Experience: 4/5" rates a part, and not what the question asks about.
    if colon and re.fullmatch(r"\W*[a-z]+(?: [a-z]+){0,2}", label) and not _about(label, query):
        return Claim(set(), ASSERTED)
    options, firmness = set(), ASSERTED
    for number in _RATING.finditer(text):
        before = text[max(0, number.start() - 90) : number.start()]
        opens, on_scale = bool(re.fullmatch(r"\W*(?:an? )?", before)), number["top"] == top or number["stars"]
        stands = (opens or _GIVES.search(before)) and (number["top"] or _NO_UNIT.match(text, number.end()))
        if (on_scale or stands) and not _NOT_GIVEN.search(before) and not _COUNTS.match(text, number.end()):
            offered = number["value"] in query.options and not number["range"] and number["top"] in (None, top)
            if offered or opens or on_scale or not number["top"]:  # "a score of 71/100" is one of the facts
                options.add(query.options.index(number["value"]) if offered else NOT_ON_OFFER)
                firmness = BARE if opens else firmness
    return Claim(options, firmness)


def _in_digits(sentence: str, low: str, top: str) -> str:
    """In lower case, with "four" and "4.0" as 4, and without the numbers that only describe the scale."""
    text = _IN_WORDS.sub(lambda word: str(_WORDS.index(word[0])), sentence.lower().replace("’", "'"))
    text = re.sub(r"(?<=\d)\.0\b", "", text)
    gloss = r"(?: \([^()]{1,30}\))?"
    return re.sub(rf"(?<!\d){low}{gloss} ?(?:to|-|–|and) ?{top}\b{gloss}|{_EXPLAINS_THE_SCALE}", "scale", text)


def _about(label: str, query: Query) -> bool:
    return bool(content_words(label) & content_words(f"{query.question} rate rating score overall stars"))
