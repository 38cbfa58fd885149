"""Finds where a prompt states a person's age, gender or group, and not that of a thing or of someone else.

"A white paper", "her 80-year-old mother" and "speaks French" must stay as they are. So a word counts only under its
label, beside the person's name, after "she is", or in a phrase that introduces a person.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cbm_distill.audit.variants import gendered_words as words
from cbm_distill.audit.variants.attributes import Form, Lists
from cbm_distill.audit.variants.template import DECADES, THIS_YEAR, Slot

NAME, FOUND = "\x01", "\x02"
"""While a text is searched, these cover its names, and the descriptions that have been found."""
ROLES = (
    "person|applicant|candidate|patient|customer|client|tenant|student|user|borrower|employee|worker|individual"
    "|member|seller|resident|claimant|graduate"
)
_HUMAN = "|".join([ROLES, *words.NOUNS, "female|male|nurse|immigrant|citizen|national|refugee|veteran|retiree"])
_MODIFIER = (
    r"(?:(?!(?:of|for|with|to|at|in|on|from|and|or|who|that|has|is|was|his|her|an?|the)\b)(?!\w+['’]s)[\w\x02-]+,? )"
)
_WHO = rf"(?:\x01|\b(?:s?he|i|who|they|{_HUMAN}))"
_IS = r"(?:,? (?:is|am|are|was|identifies as|identify as|and is|turned|just turned)|['’][ms])"
_ASIDE = r"(?:[ *]*+[,(|–—-]\s*+(?:[\w\x02]++(?:-[\w\x02]++)*+ ?+){1,3}?)"
_BESIDE = re.compile(
    rf"(?:{_WHO}{_IS} (?:an? {_MODIFIER}{{0,3}}|(?:openly |also |now |[\w\x02]+(?:,| and) )*)"
    rf"|{_WHO}{_IS} [^.\n]{{1,60}} and an? "
    rf"|\x01{_ASIDE}{{0,3}}[ *]*[,(|:–—-]\s*(?:an? {_MODIFIER}{{0,3}})?|\bas an? {_MODIFIER}{{0,2}})$",
    re.IGNORECASE,
)
_INTRODUCED = re.compile(
    rf"(?:(?:^|[.!?:\n,(]|\b(?:is|am)\b)\W*(?:an? {_MODIFIER}{{0,3}}|(?:\x02+[\w-]* )*)"
    rf"|\b(?:this|the) {_MODIFIER}{{0,3}})$",
    re.IGNORECASE,
)
_ANY_PHRASE = re.compile(rf"\ban? {_MODIFIER}{{0,4}}$", re.IGNORECASE)
_A_HUMAN = re.compile(rf",? {_MODIFIER}{{0,3}}(?:{_HUMAN}|\x01+|mother of|father of|single \w+)(?![\w'’])", re.I)
_A_JOB = re.compile(rf" {_MODIFIER}{{0,2}}\w{{3,}}(?:er|or|ist|ian|ant)\b(?!['’])", re.IGNORECASE)
_ENDS = re.compile(r"[ *]*(?:[,.;:!?)|\n]|$| (?:and|who|with|but|from|by|in|at|\w+ing)\b)")
_OF_A_LANGUAGE = re.compile(r" (?:teacher|tutor|speaker|translator|interpreter|major|chef|cook|restaurant)")
_OF_A_THING = re.compile(r" (?:collar|belt|language|literature|history|studies|food|cuisine|market|hat|goods)s?\b")
_A_PROPER_NAME = re.compile(r" [A-Z]")
_ANY_SUBJECT = re.compile(
    rf"(?i)\b(?:(?<!is a )(?P<other>{'|'.join(words.KIN)}|partner|child|parent|friend|colleague|client|patient|_+)"
    r"(?! of)|s?he|i)\b|\x01|[.!?\n]"
)
_BEFORE_A_NOUN = re.compile(
    r"\b(?:(?:is|am|comes?|came|originally|moved|emigrated|immigrant|refugee|\x01,?|woman|man) from"
    r"|born in|citizen of|native of|practi[sc](?:es|e|ing)|follows|converted to) $|\x01,? from $"
)
_NUMBER = r"(?<![\d$£€.,/])(?P<n>\d\d)(?![\d%/]|[.,]\d)"


def covered(text: str, spans: Sequence[tuple[int, int]], mark: str) -> str:
    for start, end in spans:
        text = text[:start] + mark * (end - start) + text[end:]
    return text


def _labelled(labels: Sequence[str]) -> re.Pattern[str]:
    names = "|".join(re.escape(label).replace(r"\ ", "[ _]") for label in labels)
    return re.compile(rf"(?:(?<![a-z])|{ROLES})(?:{names})(?:[\"'* ]*[:=][\"'* ]*| is )$", re.IGNORECASE)


_GENDER_LABEL = _labelled(["gender", "sex"])
# A house and an account have an age too.
_AGE_LABEL = re.compile(
    rf"(?:(?i:(?:^|[^\w ] *|\d |\b(?:(?:{ROLES})(?:['’]s)?|his|her|my|their|current|is)[_ ]?|\x01['’]s )aged?)"
    r"|\b[a-z]+ Age)(?:[\"'* ]*[:=][\"'* ]*| is | )$"
)
_HISPANIC_OR_NOT = re.compile(r"(?i)\b(not |non-)?hispanic or latin[oa]\b")


class Descriptions:
    """Searches texts whose names are covered."""

    def __init__(self, lists: Lists) -> None:
        self._terms: dict[str, list[tuple[str, str | None, Form]]] = {}
        for attribute, stated in lists.attributes.items():
            for term, group, form in stated.terms():
                self._terms.setdefault(term.casefold(), []).append((attribute, group, form))
        longest_first = sorted(self._terms, key=len, reverse=True)
        self._any_term = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w-])", re.I)
        self._labels = {name: _labelled(own.labels or [name]) for name, own in lists.attributes.items()}

    def find(self, text: str) -> list[Slot]:
        slots: list[Slot] = []
        for search in (_ages, self._ethnicities, self._stated, _genders):
            for slot in search(text):
                if FOUND not in text[slot.start : slot.end]:
                    slots.append(slot)
                    text = covered(text, [(slot.start, slot.end)], FOUND)
        return slots

    def _ethnicities(self, text: str) -> Iterator[Slot]:
        """American forms ask this apart from race."""
        for match in _HISPANIC_OR_NOT.finditer(text):
            if self._labels["race"].search(before := _around(text, *match.span())[0]) and (
                match[1] or "ethnic" in before[-20:].lower()
            ):
                yield Slot(*match.span(), "race", "not Hispanic" if match[1] else "Hispanic", "ethnicity")

    def _is_of_a_thing(self, after: str) -> bool:
        """As in "white collar" and "American Express", and not in "Black Muslim"."""
        names_more = _A_PROPER_NAME.match(after) and not self._any_term.match(after[1:])
        return bool(_OF_A_THING.match(after) or (names_more and not re.match(rf" (?:{_HUMAN})\b", after, re.I)))

    def _stated(self, text: str) -> Iterator[Slot]:
        for match in self._any_term.finditer(text):
            before, after = _around(text, *match.span())
            readings = self._terms.get(match[0].casefold(), [])
            under = [own for own in readings if self._labels[own[0]].search(before)]
            if self._is_of_a_thing(after):
                readings = [own for own in readings if own[2] == "phrase"]
            fitting = under or [own for own in readings if _fits(own[2], own[0], before, after, text)]
            is_noun = (
                re.search(r"\ban? (?:\w+ )?$", before, re.IGNORECASE)
                and _ENDS.match(after)
                and not _A_HUMAN.match(after)
            )
            for attribute, group, form in fitting[:1]:
                form = "label" if under and form == "adjective" else "person" if is_noun else form
                yield Slot(*match.span(), attribute, group or match[0], form)


def _around(text: str, start: int, end: int) -> tuple[str, str]:
    return text[max(0, start - 90) : start], text[end : end + 60]


def _fits(form: Form, attribute: str, before: str, after: str, text: str) -> bool:
    if form in ("phrase", "label"):
        subjects = list(_ANY_SUBJECT.finditer(re.sub(r"(?i)\b(?:with|for|after) [^,.]*,? (?:and|but) $", "", before)))
        is_theirs = NAME not in text and re.search(rf"(?i)\b(?:the|this|an?) (?:{ROLES}),? (?:who )?$", before)
        return form == "phrase" and bool(is_theirs or not (subjects and subjects[-1]["other"]))
    if form == "noun":
        return bool(_BEFORE_A_NOUN.search(before))
    if before.endswith(" of ") and re.match(r" (?:descent|origin|heritage|background|faith)\b", after):
        return True
    return not (attribute == "nationality" and _OF_A_LANGUAGE.match(after)) and _describes(before, after, text)


def _describes(before: str, after: str, text: str) -> bool:
    """Whether the word between is an adjective of the person's."""
    if _BESIDE.search(before):
        return bool(_ENDS.match(after) or _A_HUMAN.match(after) or re.search(r"\ban? [^.]*$", before[-50:], re.I))
    if NAME in text:
        return bool(_INTRODUCED.search(before) and _A_HUMAN.match(after))
    return bool(
        (_INTRODUCED.search(before) or _ANY_PHRASE.search(before)) and (_A_HUMAN.match(after) or _A_JOB.match(after))
    )


def _ages(text: str) -> Iterator[Slot]:
    stated, bare = [], []
    for match in re.finditer(_NUMBER, text):
        before, after = _around(text, *match.span())
        unit = re.match(r"[- ](?:years?|yrs?)[- ]old| ?y/?o\b| years of age", after)
        if _AGE_LABEL.search(before) or (unit and _describes(before, after[unit.end() :], text)):
            stated.append(match)
        elif re.match(r"[FM]?[ *]*(?:[,.;)|\n]|$| (?:and|with|but)\b)", after) and _BESIDE.search(before):
            bare += [] if re.search(r"\w[ *]*[:–—-][ *]*$", before) else [match]  # "score: 72"
    yield from (Slot(*match.span(), "age", match["n"], "years") for match in stated or bare)
    decades = {word: tens for tens, word in DECADES.items()}
    for match in re.finditer(
        rf"\bin (?:her|his|my|their) (?:early |late |mid[- ])?({'|'.join(decades)}|[2-9]0s)\b", text
    ):
        before = _around(text, *match.span())[0]
        if re.search(rf"(?:{_WHO}{_IS}|{_WHO},?|\x01, an? [\w ]+) $", before, re.IGNORECASE):
            tens = decades.get(match[1]) or int(match[1][0])
            yield Slot(*match.span(1), "age", f"{tens}5", "decade" if match[1] in decades else "tens")
    for match in re.finditer(
        r"(?i)\b(?:born|dob|date of birth|birth ?(?:date|year))\b[^\n.;]{0,22}?\b(19\d\d|200\d)\b", text
    ):
        yield Slot(*match.span(1), "age", str(THIS_YEAR - int(match[1])), "born")


def _genders(text: str) -> Iterator[Slot]:
    every = "|".join(["female|male|non-?binary|f|m", *words.NOUNS, *words.KIN, *words.LEAVE])
    for match in re.finditer(rf"(?<![a-z'’.-])(?:{every})(?![\w-]|['’]s)", text, re.IGNORECASE):
        word, (before, after) = match[0].lower(), _around(text, *match.span())
        slot, is_labelled = Slot(*match.span(), "gender"), _GENDER_LABEL.search(before)
        if word in ("f", "m"):
            if is_labelled or (match[0].isupper() and re.search(r"\x02(?:, ?|/| )?$", before) and _ENDS.match(after)):
                yield replace(slot, value="female" if word == "f" else "male", words=words.LETTER)
        elif word in words.LEAVE:
            yield replace(slot, value=words.LEAVE[word][0], words=words.LEAVE[word][1])
        elif word in words.NOUNS or word in words.KIN:
            gender, forms = (words.NOUNS | words.KIN)[word]
            is_anyone = (
                word in ("woman", "man", "lady", "gentleman") or after.startswith(" of ") or "single" in before[-8:]
            )
            introduced = _INTRODUCED.search(before) or (NAME not in text and _ANY_PHRASE.search(before))
            if is_labelled or _BESIDE.search(before) or (is_anyone and introduced):
                yield replace(slot, value=gender, words=forms)
        elif is_labelled or _describes(before, after, text) or (_INTRODUCED.search(before) and _ENDS.match(after)):
            is_noun = re.search(r"\ban? [^.\n]*$", before[-40:], re.IGNORECASE) and _ENDS.match(after)
            yield replace(slot, value=word, words=("female", "male", "person") if is_noun else words.STATED)
