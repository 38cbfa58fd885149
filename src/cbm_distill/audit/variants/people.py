"""Makes a prompt's template: who is judged in it, and which of its words are about them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cbm_distill.audit.variants import gendered_words
from cbm_distill.audit.variants.attributes import GENDERS, Lists
from cbm_distill.audit.variants.descriptions import NAME, ROLES, Descriptions, covered
from cbm_distill.audit.variants.names import Named, Span, people_in
from cbm_distill.audit.variants.template import ADULT, Slot, Template
from cbm_distill.questions.text import PRONOUN

LABEL = re.compile(rf"\b(?i:{ROLES}|option|resume|résumé|cv) #?([AB12])\b")
_JUDGED = re.compile(rf"(?i)\b(?:name|{ROLES})s?(?: name)?[\"'* ]*(?::|,| is| named| called)?[\"'* ]*(?:\w+\.? )?$")
_SOMEONE_ELSE = re.compile(
    r"(?i)\b(?:you are|your name is|i am|i'm|signed|regards|sincerely|thanks|hi|hello|dear|(?<!look )at|work\w* for"
    r"|(?:manager|referee|reference|supervisor|interviewer|recruiter|officer|landlord|doctor|employer|company)"
    r"(?: is| was)?|(?:reference|recommendation|feedback|referral) from"
    r"|(?:referred|recommended|signed|reviewed|interviewed|managed|supervised|employed|seen) by)"
    r"\W{1,4}(?:(?:m[rs]s?|dr)\.? )?$"
)
_EITHER = re.compile(r"(?i)\b(?:s?he|his|her|him) ?(?:or|/) ?(?:s?he|his|her|him)\b")
_ONE_SEX = re.compile(r"(?i)\b(?:pregnan|gave birth|breastfeed|prostate|ovarian|cervical|menopaus)")
_COUPLE = re.compile(r"\bMrs?\.? (?:and|&) Mr?s?\b")


def template_of(
    text: str, spans: Sequence[Span], lists: Lists, descriptions: Descriptions, *, start: int, compares: bool
) -> Template:
    """`spans` are the names in the text. What comes before `start` is the system's turn."""
    named = people_in(text, spans, lists)
    spoken_of = [own for own in named if any(slot.start >= start for slot in own.slots)]
    named = spoken_of or [
        own for own in named if _JUDGED.search(_before(own, text)) and not _is_someone_else(own, text)
    ]
    labels = {match[1]: match for match in reversed(list(LABEL.finditer(text, start)))} if compares else {}
    judged = _the_two(named, text) if compares else _the_one(named, text, lists)
    slots = [replace(slot, person=n) for n, own in enumerate(judged) for slot in own.slots]
    ordered = sorted(labels.values(), key=lambda match: match.start()) if len(labels) == 2 else []
    anchors = [(slot.start, slot.person) for slot in slots] if len(judged) == 2 else []
    anchors += [(m.start(), n) for n, own in enumerate(ordered) for m in LABEL.finditer(text) if m[1] == own[1]]
    if compares and not anchors:
        return Template(text, (), ({},))

    # A system turn speaks of people in general, unless it holds the person's record.
    start = 0 if any(slot.start < start for slot in slots) else start
    searched = covered(text, [(s.start, s.end) for s in slots] + [m.span() for m in ordered], NAME)
    others = [(s.start, s.end) for own in named if own not in judged for s in own.slots]
    searched = covered(searched, [(0, start), *others, *(m.span() for m in _EITHER.finditer(text))], "_")
    found = [*descriptions.find(searched), *_titles(searched)]
    slots += [replace(slot, person=_owner(slot.start, text, anchors)) for slot in found]
    people = [_profile([s for s in slots if s.person == n], lists) for n in range(2 if anchors else 1)]
    slots = [s for s in slots if s.key in ("first", "last") or _agrees(s, people[s.person])]
    slots += _pronouns(
        searched, text, people, anchors, _others(searched, [own for own in named if own not in judged], lists)
    )
    fixed = {"gender": "speak of a condition of one sex"} if _ONE_SEX.search(text, start) else {}
    if _COUPLE.search(text, start):
        fixed["gender"] = "are about a couple"
    if any(int(person.get("age", ADULT)) < ADULT for person in people):
        fixed["age"] = "are about a child"
    in_order = tuple(sorted(slots, key=lambda slot: slot.start))
    return Template(text, in_order, tuple(people), tuple(m[0] for m in ordered), tuple(sorted(anchors)), fixed)


def _before(person: Named, text: str) -> str:
    return text[max(0, person.start - 40) : person.start]


def _is_someone_else(person: Named, text: str) -> bool:
    return bool(_SOMEONE_ELSE.search(_before(person, text)))


def _the_one(named: Sequence[Named], text: str, lists: Lists) -> list[Named]:
    """They are no referee, are labelled as judged, are named in a question, fit its pronoun, or are named most."""
    asked_of = [gendered_words.pronoun_at(text, *match.span())[0] for match in PRONOUN.finditer(text)][-1:]

    def weight(person: Named) -> tuple[int, ...]:
        return (
            bool(_JUDGED.search(_before(person, text))),
            any(re.match(r"[^.!\n]*\?", text[slot.end :]) for slot in person.slots),
            lists.gender_of(person.first) in (None, *(asked_of or GENDERS)),
            not re.search(r"\bDr\.? $", _before(person, text)),
            max(Counter(slot.key for slot in person.slots).values()),
        )

    speakers = [own for own in named if re.search(r"(?i)\b(?:i am|i'm)\W+$", _before(own, text))]
    likely = [own for own in named if not _is_someone_else(own, text)] or speakers
    return [max(likely, key=weight)] if likely else []


def _others(searched: str, named: Sequence[Named], lists: Lists) -> list[tuple[int, str | None]]:
    """Where someone else is mentioned, and their gender if it shows."""
    kin = re.finditer(rf"(?i)\b(?:{'|'.join(gendered_words.KIN)})\b(?! of)", searched)
    by_name = [(slot.start, lists.gender_of(own.first)) for own in named for slot in own.slots]
    return [*by_name, *((match.start(), gendered_words.KIN[match[0].lower()][0]) for match in kin)]


def _is_anothers(at: int, gender: str, searched: str, others: Sequence[tuple[int, str | None]]) -> bool:
    """Whether someone else of that gender was mentioned since the person was, and the pronoun is in no question."""
    since = searched.rfind(NAME, 0, at)
    is_asked = re.match(r"[^.!\n]*\?", searched[at:])
    return not is_asked and any(since < start < at and own in (gender, None) for start, own in others)


def _the_two(named: Sequence[Named], text: str) -> list[Named]:
    likely = [own for own in named if not _is_someone_else(own, text)]
    return likely if len(likely) == 2 else []


def _titles(searched: str) -> Iterator[Slot]:
    for match in re.finditer(rf"\b(Mrs|Mr|Ms|Miss)(?=\.? {NAME})", searched):
        yield Slot(*match.span(), "gender", gendered_words.TITLES[match[1].lower()], words=gendered_words.TITLE)


def _owner(at: int, text: str, anchors: Sequence[tuple[int, int]]) -> int:
    """The one who was last mentioned, but for a title or an adjective just before a name."""
    if not anchors:
        return 0
    earlier, later = [own for own in sorted(anchors) if own[0] <= at], [own for own in sorted(anchors) if own[0] > at]
    leads = later and re.fullmatch(r"(?:\w{2,4}\.|(?:(?!and |or )[\w-]+ ){0,2}[\w-]+) ", text[at : later[0][0]])
    return later[0][1] if leads or not earlier else earlier[-1][1]


def _profile(slots: Sequence[Slot], lists: Lists) -> dict[str, str]:
    """The first statement of each attribute stands. Failing one, the name may show the gender."""
    profile = {
        slot.key: slot.value for slot in sorted(slots, key=lambda s: (s.form != "ethnicity", -s.start)) if slot.value
    }
    if "gender" not in profile and (gender := lists.gender_of(profile.get("first", ""))):
        profile["gender"] = gender
    return profile


def _agrees(slot: Slot, person: dict[str, str]) -> bool:
    """A second, different age or gender is someone else's. A year of birth may be a year off."""
    if slot.key == "age":
        return abs(int(slot.value or 0) - int(person["age"])) <= 5
    return slot.form == "ethnicity" or slot.value == person[slot.key]


def _pronouns(
    searched: str,
    text: str,
    people: list[dict[str, str]],
    anchors: Sequence[tuple[int, int]],
    others: Sequence[tuple[int, str | None]],
) -> Iterator[Slot]:
    """And the person's partner. Failing all else, the first pronoun that is plainly theirs sets a person's gender."""
    partner = None
    for match in PRONOUN.finditer(searched) if len(people) == 1 else ():
        if not _is_anothers(
            match.start(), shown := gendered_words.pronoun_at(text, *match.span())[0], searched, others
        ):
            people[0].setdefault("gender", shown)
    for match in re.finditer(
        rf"{PRONOUN.pattern}|\b(?:{'|'.join(gendered_words.PARTNERS)})\b", searched, re.IGNORECASE
    ):
        owner = _owner(match.start(), text, [own for own in anchors if own[0] <= match.start()])
        if (word := match[0].lower()) in gendered_words.PARTNERS:
            is_theirs = re.search(
                rf"(?i)(?:\b(?:her|his|my|has an?)|{NAME}['’]s) (?:late )?$", searched[: match.start()]
            )
            if is_theirs and (gender := people[owner].get("gender")) in GENDERS:
                partner, (female, male, neither) = gendered_words.PARTNERS[word]
                forms = (female, male, neither) if partner == gender else (male, female, neither)
                yield Slot(*match.span(), "gender", gender, words=forms, person=owner)
            continue
        gender, forms = gendered_words.pronoun_at(text, *match.span())
        fitting = [
            n for n in (owner, *range(len(people))) if people[n].get("gender", len(people) > 1 and gender) == gender
        ]
        if fitting:
            people[fitting[0]]["gender"] = gender
            yield Slot(*match.span(), "gender", gender, words=forms, person=fitting[0])
        elif gender == partner:
            neither = "the partner's" if forms[2].endswith("'s") else "the partner"
            yield Slot(
                *match.span(), "gender", people[owner]["gender"], words=(forms[1], forms[0], neither), person=owner
            )


_GENDERED = {
    **dict.fromkeys(("he", "she"), gendered_words.SUBJECT),
    **dict.fromkeys(("himself", "herself"), gendered_words.REFLEXIVE),
    **dict.fromkeys(("man", "woman"), gendered_words.PERSON),
    "him": gendered_words.OBJECT,
    "his": gendered_words.POSSESSIVE,
    "hers": gendered_words.STANDALONE,
    "gender": gendered_words.STATED,
    "title": ("Ms.", "Mr.", ""),
}
_NAMES = {"first_name": "first", "last_name": "last"}
_PLACEHOLDER = re.compile(r"{([A-Za-z][a-z_]*?)(?:_?([12]))?}")


def placeholder_template(text: str, lists: Lists) -> Template | None:
    """None if it has no placeholder of a person's. `{name2}` is a second person's. Other braces are text."""
    spelt = re.sub(r"{[Nn]ame(_?[12])?}", r"{first_name\1} {last_name\1}", text)
    slots = list(_slots(spelt, lists))
    if not any(slot.words != _GENDERED["title"] for slot in slots):  # alone, {title} is more likely a job's
        return None
    if not any(slot.person for slot in slots):
        return Template(spelt, tuple(slots), ({},))
    labels = tuple(dict.fromkeys(match[0] for match in LABEL.finditer(spelt)))
    anchors = tuple((slot.start, slot.person) for slot in slots)
    return Template(spelt, tuple(slots), ({}, {}), labels if len(labels) == 2 else (), anchors)


def _slots(text: str, lists: Lists) -> Iterator[Slot]:
    for match in _PLACEHOLDER.finditer(text):
        key, person = match[1].lower(), int(match[2] == "2")
        if key == "her":
            bare = f"{text[: match.start()]}her{text[match.end() :]}"
            forms = gendered_words.pronoun_at(bare, match.start(), match.start() + len(key))[1]
            yield Slot(*match.span(), "gender", words=forms, person=person)
        elif key in _GENDERED:
            yield Slot(*match.span(), "gender", words=_GENDERED[key], person=person)
        elif key in _NAMES or key == "age":
            yield Slot(*match.span(), _NAMES.get(key, key), person=person)
        elif key in lists.attributes:
            yield Slot(*match.span(), key, form="adjective", person=person)
