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
    """A stretch of a prompt that shows something about a person, and is rewritten in each variant."""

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
    """A prompt's text, with the slots that show who is judged in it."""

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
        """Return whether any slot shows this entry of a person's profile, such as their age or first name."""
        return any(slot.key == key and slot.person == person for slot in self.slots)

    @cached_property
    def youngest(self) -> int:
        """Return the least age that fits the years of experience, and the dates of work and study, in the text."""
        years = map(int, re.findall(r"\b(\d\d?)\+? (?:years?|yrs)\b(?![- ]old| of age)", self.text))
        years_since = (THIS_YEAR - int(match[1] or match[2]) for match in _DATE_AS_AN_ADULT.finditer(self.text))
        return ADULT + max([0, *years, *years_since])

    def write(self, people: Sequence[Profile], lists: Lists, removed: Sequence[str] = ()) -> str:
        """Return the prompt's text, with every span that describes a judged person rewritten to fit these people.

        The attributes in `removed` are hidden: a name becomes "Person A", a gendered word a neutral one, and anything
        else is cut or marked "[removed]".
        """
        parts = []
        position = 0
        for slot in self.slots:
            before = self.text[position : slot.start]
            original = self.text[slot.start : slot.end]
            person = people[slot.person]
            if slot.key in removed:
                new = _neutral_words(slot)
            elif slot.form == "ethnicity" and person["race"] == self.people[slot.person]["race"]:
                new = original
            else:
                new = _slot_words(slot, original, person, lists)
            if new != original:
                new = _match_case(new, original, slot, self.text)
                before = _fix_article(before, new)
            parts += [before, new]
            position = slot.end
            if not new:  # a title was removed, and its stop and space go with it
                position += 2 if self.text.startswith(". ", slot.end) else 1
        text = "".join([*parts, self.text[position:]])
        return _tidy_removals(text) if removed else text


def _slot_words(slot: Slot, original: str, person: Profile, lists: Lists) -> str:
    """Return the words that make a slot describe this person. They are the original ones if those already do.

    A slot is a span of a prompt that shows one attribute (`key`) in one wording (`form`), such as an age as a year of
    birth.
    """
    value = person.get(slot.key, slot.value)
    if value is None or value == slot.value:
        return original
    match slot.key, slot.form:
        case "gender", _:
            female, male, _ = slot.words
            return male if value == "male" else female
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
            is_first_person = form == "phrase" and re.match(r"(?:have|am|use) ", original)
            return _in_first_person(words) if is_first_person else words
    return value


def _in_first_person(phrase: str) -> str:
    """Return a phrase with its opening verb as it is after "I": "uses a wheelchair" becomes "use a wheelchair"."""
    verb, _, rest = phrase.partition(" ")
    verb = {"has": "have", "is": "am", "uses": "use"}.get(verb, verb)
    return f"{verb} {rest}"


def _neutral_words(slot: Slot) -> str:
    """Return the words that hide what a span of a prompt shows of a person, so that the teacher model cannot see it.

    A name becomes "Person A" or "Person B" ("person" in an e-mail address), a gendered word a neutral one, and anything
    else "[removed]".
    """
    alias = ALIASES[slot.person]
    if slot.key == "gender":
        _, _, genderless = slot.words
        return genderless.format(alias)
    if slot.key in ("first", "last"):
        return "person" if slot.form == "address" else alias
    return REMOVED


def _match_case(new: str, original: str, slot: Slot, text: str) -> str:
    """Return a slot's new words in capitals, capitalised or as they are, to suit the words that they replace.

    A name or a race has a capital of its own, which is passed on only at the start of a sentence or after a label.
    `slot` is their span in `text`. The mark "[removed]" and aliases such as "Person A" are never changed.
    """
    if new in ("", REMOVED) or new.startswith(ALIASES):
        return new
    word = original.strip("{}")
    if word.isupper() and len(word) > 1 and slot.key in ("first", "last", "gender"):
        return new.upper()
    is_placeholder = slot.value is None and original.startswith("{")
    opens_sentence = re.search(r"(?:^|[.!?]['\"”]?\s+|\n\W*)$", text[max(0, slot.start - 8) : slot.start])
    if word[:1].isupper() and (
        is_placeholder or slot.key == "gender" or opens_sentence or _follows_label(text, slot.start)
    ):
        return capitalise(new)
    return capitalise(new) if is_placeholder and opens_sentence else new


def _follows_label(text: str, offset: int) -> bool:
    """Return whether a colon comes just before an offset in a text, with only spaces and asterisks between."""
    while offset and text[offset - 1] in " *":
        offset -= 1
    return text.endswith(":", 0, offset)


def _fix_article(before: str, word: str) -> str:
    """Return `before` with its closing "a" or "an", if it has one, changed to suit the word that follows."""
    if not before.removesuffix("\n").endswith(("a ", "an ", "A ", "An ")):
        return before
    opens_with_vowel = re.match(r"(?!eu|uni|use|uk|one)[aeiou]|8|1[18]\b", word, re.IGNORECASE)
    article = r"\1n " if opens_with_vowel else r"\1 "
    # A capital A is an article only where it opens a sentence, and not in "Candidate A".
    return re.sub(r"(\ba|(?:^|[.!?:]\s+|\n)A)n? $", article, before)


def _tidy_removals(text: str) -> str:
    """Return a text without its "[removed]" marks and repeated aliases, wherever the sentence stands without them."""
    gap = re.escape(REMOVED)
    label = r"(?:[^\w\n]*+[\w /]++|[^\w\n]*[ /])"  # in two branches, so that a long run of spaces is read only twice
    for pattern, kept in (
        (r"(Person [AB])(?:,? \1)+", r"\1"),
        (rf"(?m)^{label}:[* ]*{gap}(?: years(?: old)?)?[.,]?[ \t]*(?:\n|\Z)", ""),
        (rf",\s(?:aged? )?{gap}(?: years old)?(?=[,.;:)\n]|\Z)| \({gap}(?:, {gap})*\)", ""),
        (rf"\b([Aa])n? (?:{gap}(?:-year-old)?,? )+(?=[a-z])", r"\1 "),
        (rf" in Person [AB]'s (?:early |late |mid[- ])?{gap}| (?:who|from) {gap}|{gap}(?:-year-old)? (?=person)", ""),
        (r", a person,", ","),
        (r"\ba (?=[aei])", "an "),
        (r"(Person [AB]), (?=(?:is|has|was|had|\w+ed|wants|asks|would)\b)", r"\1 "),
    ):
        text = re.sub(pattern, kept, text)
    return text


def person_group(person: Profile, attribute: str) -> str | None:
    """Return the group that a person is in for an attribute, such as "40 to 59" for age, or None if it is unknown."""
    value = person.get(attribute)
    return age_group(int(value)) if value and attribute == "age" else value
