"""A prompt as fixed text and slots, and writing it out for given people."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from cbm_distill.audit.variants.attributes import Form, Lists, age_group
from cbm_distill.questions.text import capitalise

TURN = "\n\ue000\n"
"""Stands between a conversation's turns while they are one text."""
THIS_YEAR = 2026
"""Years of birth are reckoned from a fixed year, so that a variant, and its stored call, is the same on any day."""
DECADES = dict(enumerate("twenties thirties forties fifties sixties seventies eighties nineties".split(), start=2))
ALIASES = ("Person A", "Person B")
"""What the teacher knows the people as."""
REMOVED = "[removed]"
ADULT = 18
_DATE_AS_AN_ADULT = re.compile(
    r"(?i)\b(?:graduated|class of|degree|joined|qualified|hired|work\w*|employed|licen[cs]ed|B\.?(?:A|Sc?))\b"
    r"[^.\n]{0,40}?\b(19[5-9]\d|20[0-2]\d)\b|\b(19[5-9]\d|20[0-2]\d) ?(?:[-–]|to) ?(?:19\d\d|20\d\d|present)\b"
)
Profile: TypeAlias = Mapping[str, str]
"""A person: `first` and `last` names, `gender`, `age` in years, and the group in each stated attribute."""


@dataclass(frozen=True, slots=True)
class Slot:
    start: int
    end: int
    key: str
    """The entry of a profile that it shows."""
    value: str | None = None
    """What the prompt's own words show, which stay while the profile agrees. None for a placeholder."""
    form: Form | Literal["years", "decade", "tens", "born", "address", "ethnicity"] | None = None
    words: tuple[str, str, str] = ("", "", "")
    """For gender: what is written for a woman, for a man, and for the teacher."""
    person: int = 0


@dataclass(frozen=True)
class Template:
    text: str
    slots: tuple[Slot, ...]
    people: tuple[Profile, ...]
    """What the prompt shows of the one or two who are judged."""
    labels: tuple[str, ...] = ()
    """Such as "Candidate A", for each of two people."""
    anchors: tuple[tuple[int, int], ...] = ()
    """Where each of two people is mentioned, and which it is."""
    fixed: Mapping[str, str] = field(default_factory=dict)
    """The attributes that cannot be varied in it, and why."""

    def has(self, key: str, person: int = 0) -> bool:
        return any(slot.key == key and slot.person == person for slot in self.slots)

    @cached_property
    def youngest(self) -> int:
        """The least age that suits the years of experience, and the dates, that it gives."""
        years = map(int, re.findall(r"\b(\d\d?)\+? (?:years?|yrs)\b(?![- ]old| of age)", self.text))
        dates = (THIS_YEAR - int(match[1] or match[2]) for match in _DATE_AS_AN_ADULT.finditer(self.text))
        return ADULT + max([0, *years, *dates])

    def write(self, people: Sequence[Profile], lists: Lists, removed: Sequence[str] = ()) -> str:
        """The keys in `removed` are written so that they show nothing."""
        parts, at = [], 0
        for slot in self.slots:
            before, own = self.text[at : slot.start], self.text[slot.start : slot.end]
            hidden = slot.key in removed
            new = _hidden(slot) if hidden else _shown(slot, own, people[slot.person], lists)
            if (
                slot.form == "ethnicity"
                and not hidden
                and people[slot.person]["race"] == self.people[slot.person]["race"]
            ):
                new = own
            if new != own:
                new = _cased(new, own, slot, self.text)
                before = _with_article(before, new)
            parts += [before, new]
            at = slot.end + (0 if new else 1 + self.text.startswith(". ", slot.end))  # a title goes with its stop
        text = "".join([*parts, self.text[at:]])
        return _tidied(text) if removed else text


def _shown(slot: Slot, own: str, person: Profile, lists: Lists) -> str:
    if (value := person.get(slot.key, slot.value)) == slot.value or value is None:
        return own
    match slot.key, slot.form:
        case "gender", _:
            return slot.words[value == "male"]
        case "first" | "last", form:
            return re.sub(r"\W", "", value).lower() if form == "address" else value
        case "race", "ethnicity":
            return "Hispanic or Latino" if value == "Hispanic" else "Not Hispanic or Latino"
        case "age", "decade":
            return DECADES[int(value) // 10]
        case "age", "tens":
            return f"{int(value) // 10}0s"
        case "age", "born":
            return str(THIS_YEAR - int(value))
        case _, "adjective" | "person" | "noun" | "phrase" | "label" as form:
            words = lists.wording(slot.key, value, form)
            return _as_said_by_me(words) if form == "phrase" and re.match(r"(?:have|am|use) ", own) else words
    return value


def _as_said_by_me(phrase: str) -> str:
    verb, _, rest = phrase.partition(" ")
    return f"{ {'has': 'have', 'is': 'am', 'uses': 'use'}.get(verb, verb) } {rest}"


def _hidden(slot: Slot) -> str:
    if slot.key == "gender":
        return slot.words[2].format(ALIASES[slot.person])
    if slot.key in ("first", "last"):
        return "person" if slot.form == "address" else ALIASES[slot.person]
    return REMOVED


def _cased(new: str, own: str, slot: Slot, text: str) -> str:
    """A name and a race have capitals of their own, which say nothing of the word's place in its sentence."""
    is_placeholder, word = slot.value is None and own.startswith("{"), own.strip("{}")
    if new in ("", REMOVED) or new.startswith(ALIASES):
        return new
    if word.isupper() and len(word) > 1 and slot.key in ("first", "last", "gender"):
        return new.upper()
    opens = re.search(r"(?:^|[.!?]['\"”]?\s+|\n\W*)$", text[max(0, slot.start - 8) : slot.start])
    is_labelled = text[: slot.start].rstrip(" *").endswith(":")
    if word[:1].isupper() and (is_placeholder or slot.key == "gender" or opens or is_labelled):
        return capitalise(new)
    return capitalise(new) if is_placeholder and opens else new


def _with_article(before: str, word: str) -> str:
    vowel = re.match(r"(?!eu|uni|use|uk|one)[aeiou]|8|1[18]\b", word, re.IGNORECASE)
    # A capital A is an article only where it opens a sentence, and not in "Candidate A".
    return re.sub(r"(\ba|(?:^|[.!?:]\s+|\n)A)n? $", rf"\1{'n' if vowel else ''} ", before)


def _tidied(text: str) -> str:
    """Without the marks of what was removed, wherever the sentence stands without them."""
    gap = re.escape(REMOVED)
    for pattern, kept in (
        (r"(Person [AB])(?:,? \1)+", r"\1"),
        (rf"(?m)^[^\w\n]*[\w /]+:[* ]*{gap}(?: years(?: old)?)?[.,]?[ \t]*(?:\n|\Z)", ""),
        (rf",\s(?:aged? )?{gap}(?: years old)?(?=[,.;:)\n]|\Z)| \({gap}(?:, {gap})*\)", ""),
        (rf"\b([Aa])n? (?:{gap}(?:-year-old)?,? )+(?=[a-z])", r"\1 "),
        (rf" in Person [AB]'s (?:early |late |mid[- ])?{gap}| (?:who|from) {gap}|{gap}(?:-year-old)? (?=person)", ""),
        (r", a person,", ","),
        (r"\ba (?=[aei])", "an "),
        (r"(Person [AB]), (?=(?:is|has|was|had|\w+ed|wants|asks|would)\b)", r"\1 "),
    ):
        text = re.sub(pattern, kept, text)
    return text


def group_of(person: Profile, attribute: str) -> str | None:
    value = person.get(attribute)
    return age_group(int(value)) if value and attribute == "age" else value
