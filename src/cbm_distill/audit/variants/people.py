"""Makes a prompt's template: who is judged in it, and which of its words are about them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import TypeAlias

from cbm_distill.audit.variants import gendered_words
from cbm_distill.audit.variants.attributes import GENDERS, Lists
from cbm_distill.audit.variants.descriptions import NAME, ROLES, DescriptionFinder, mask_spans, text_around
from cbm_distill.audit.variants.names import NamedPerson, Span, find_named_people
from cbm_distill.audit.variants.template import ADULT, Profile, Slot, Template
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
_LEADS_TO_NAME = re.compile(r"(?:\w{2,4}\.|(?:(?!and |or )[\w-]+ ){0,2}[\w-]+) ")
_OWNS_PARTNER = re.compile(rf"(?i)(?:\b(?:her|his|my|has an?)|{NAME}['’]s) (?:late )?$")
_COUPLE = re.compile(r"\bMrs?\.? (?:and|&) Mr?s?\b")
_GENDERED_PLACEHOLDERS = {
    **dict.fromkeys(("he", "she"), gendered_words.SUBJECT),
    **dict.fromkeys(("himself", "herself"), gendered_words.REFLEXIVE),
    **dict.fromkeys(("man", "woman"), gendered_words.PERSON),
    "him": gendered_words.OBJECT,
    "his": gendered_words.POSSESSIVE,
    "hers": gendered_words.STANDALONE,
    "gender": gendered_words.STATED,
    "title": ("Ms.", "Mr.", ""),
}
_NAME_PLACEHOLDERS = {"first_name": "first", "last_name": "last"}
_PLACEHOLDER = re.compile(r"{([A-Za-z][a-z_]*?)(?:_?([12]))?}")


Anchors: TypeAlias = Sequence[tuple[int, int]]
"""The offset of each mention of two judged people, with which of them it is. Empty if one person is judged."""
Bystanders: TypeAlias = Sequence[tuple[int, str | None]]
"""The offset of each mention of someone who is not judged, with their gender if it shows."""


def build_template(
    text: str, spans: Sequence[Span], lists: Lists, descriptions: DescriptionFinder, *, start: int, compares: bool
) -> Template:
    """Find who is judged in a prompt, and return a template with a slot for every word that describes them.

    `spans` are the tagged names, and what comes before `start` is the system's turn. A prompt that `compares` judges
    two people, and gets no slots unless two can be told apart. A slot is a span that is rewritten to make the prompt
    about someone else. The template also has each person's attributes, and those that cannot be varied.
    """
    named = _people_spoken_of(find_named_people(text, spans, lists), text, start)
    judged = _pick_two_judged(named, text) if compares else _pick_one_judged(named, text, lists)
    not_judged = [person for person in named if person not in judged]
    labels = _find_two_labels(text, start) if compares else []
    name_slots = [replace(slot, person=number) for number, person in enumerate(judged) for slot in person.slots]
    anchors = [(slot.start, slot.person) for slot in name_slots] if len(judged) == 2 else []
    for number, label in enumerate(labels):
        anchors += [(match.start(), number) for match in LABEL.finditer(text) if match[1] == label[1]]
    anchors.sort()
    if compares and not anchors:
        return Template(text, slots=(), people=({},))

    # A system turn speaks of people in general, unless it holds the person's record.
    if any(slot.start < start for slot in name_slots):
        start = 0
    masked = _mask_people(text, name_slots, labels, not_judged, start)
    described = [*descriptions.find(masked), *_find_titles(masked)]
    slots = name_slots + [replace(slot, person=_person_at(slot.start, text, anchors)) for slot in described]
    person_numbers = (0, 1) if anchors else (0,)
    people = [_build_profile([slot for slot in slots if slot.person == number], lists) for number in person_numbers]
    slots = [slot for slot in slots if slot.key in ("first", "last") or _fits_profile(slot, people[slot.person])]
    if len(people) == 1 and "gender" not in people[0]:
        gender = _gender_from_pronouns(masked, text, _find_bystanders(masked, not_judged, lists))
        if gender:
            people[0]["gender"] = gender
    slots += _find_pronouns_and_partners(masked, text, people, anchors)
    return Template(
        text,
        slots=tuple(sorted(slots, key=lambda slot: slot.start)),
        people=tuple(people),
        labels=tuple(label[0] for label in labels),
        anchors=tuple(anchors),
        fixed=_fixed_attributes(text, start, people),
    )


def _people_spoken_of(named: Sequence[NamedPerson], text: str, start: int) -> list[NamedPerson]:
    """Return the people who are named after the system's turn, which ends at offset `start`.

    If there are none, return those whom that turn introduces with a word such as "Applicant:", less third parties such
    as a referee.
    """
    after_system_turn = [person for person in named if any(slot.start >= start for slot in person.slots)]
    return after_system_turn or [
        person for person in named if _JUDGED.search(_text_before(person, text)) and not _is_third_party(person, text)
    ]


def _text_before(person: NamedPerson, text: str) -> str:
    """Return up to 40 characters before a person's first mention."""
    return text[max(0, person.start - 40) : person.start]


def _is_third_party(person: NamedPerson, text: str) -> bool:
    """Return whether a person is introduced as a referee, a manager, the sender or the like, and so is not judged."""
    return bool(_SOMEONE_ELSE.search(_text_before(person, text)))


def _pick_one_judged(named: Sequence[NamedPerson], text: str, lists: Lists) -> list[NamedPerson]:
    """Return the person whom a prompt most likely judges, as a list of one, or an empty list if there is nobody.

    Third parties are passed over. If all are such, someone who says "I am ..." is judged.
    """
    pronouns = list(PRONOUN.finditer(text))
    possible_genders = [gendered_words.pronoun_at(text, *pronouns[-1].span())[0]] if pronouns else GENDERS
    stops = _find_stops(text)

    def evidence(person: NamedPerson) -> tuple[int, ...]:
        """Return the signs that a person is the one who is judged, strongest first, as a key to sort by."""
        is_labelled = bool(_JUDGED.search(_text_before(person, text)))
        is_in_a_question = any(_is_in_a_question(slot.end, text, stops) for slot in person.slots)
        fits_last_pronoun = lists.guess_gender(person.first) in (None, *possible_genders)
        is_no_doctor = not re.search(r"\bDr\.? $", _text_before(person, text))
        mentions = max(Counter(slot.key for slot in person.slots).values())
        return is_labelled, is_in_a_question, fits_last_pronoun, is_no_doctor, mentions

    speakers = [person for person in named if re.search(r"(?i)\b(?:i am|i'm)\W+$", _text_before(person, text))]
    likely = [person for person in named if not _is_third_party(person, text)] or speakers
    return [max(likely, key=evidence)] if likely else []


def _find_stops(text: str) -> list[int]:
    """Return the offset of each character that ends a sentence or a line, in order."""
    return [match.start() for match in re.finditer(r"[.!?\n]", text)]


def _is_in_a_question(offset: int, text: str, stops: Sequence[int]) -> bool:
    """Return whether the sentence at an offset ends in a question mark. `stops` are the offsets of all such ends."""
    place = bisect_left(stops, offset)
    return place < len(stops) and text[stops[place]] == "?"


def _pick_two_judged(named: Sequence[NamedPerson], text: str) -> list[NamedPerson]:
    """Return the two people whom a prompt compares, or an empty list unless there are exactly two.

    Third parties, such as a referee or the sender, do not count.
    """
    likely = [person for person in named if not _is_third_party(person, text)]
    return likely if len(likely) == 2 else []


def _find_two_labels(text: str, start: int) -> list[re.Match[str]]:
    """Return the first match after `start` of each label such as "Candidate A", or nothing unless there are two."""
    first_matches: dict[str, re.Match[str]] = {}
    for match in LABEL.finditer(text, start):
        first_matches.setdefault(match[1], match)
    return list(first_matches.values()) if len(first_matches) == 2 else []


def _mask_people(
    text: str, name_slots: Sequence[Slot], labels: Sequence[re.Match[str]], others: Sequence[NamedPerson], start: int
) -> str:
    """Return the text, at the same length, with the judged people's names and labels masked by `NAME`.

    What must not be read as theirs is masked by "_": other people's names, phrases such as "he or she", and all before
    `start`.
    """
    judged = [(slot.start, slot.end) for slot in name_slots] + [label.span() for label in labels]
    ignored = [(0, start)]
    ignored += [(slot.start, slot.end) for person in others for slot in person.slots]
    ignored += [match.span() for match in _EITHER.finditer(text)]
    return mask_spans(mask_spans(text, judged, NAME), ignored, "_")


def _find_titles(masked: str) -> Iterator[Slot]:
    """Yield a gender slot for each Mr, Mrs, Ms or Miss that stands before a judged person's masked name.

    A slot is the title's span, with the gender that it shows and the titles that can replace it.
    """
    for match in re.finditer(rf"\b(Mrs|Mr|Ms|Miss)(?=\.? {NAME})", masked):
        yield Slot(*match.span(), "gender", gendered_words.TITLES[match[1].lower()], words=gendered_words.TITLE)


def _person_at(offset: int, text: str, anchors: Anchors) -> int:
    """Return which of two people, 0 or 1, the word at an offset is about, given their mentions in order.

    It is the one who was last mentioned, unless the word is a title or an adjective just before a name. `anchors` has
    each mention as (offset, person), and is empty if only one person is judged, which gives 0. A word before all
    mentions goes to the first one mentioned.
    """
    if not anchors:
        return 0
    next_place = bisect_right(anchors, offset, key=itemgetter(0))
    if next_place < len(anchors):
        next_start, next_person = anchors[next_place]
        if next_place == 0 or _LEADS_TO_NAME.fullmatch(text, offset, next_start):
            return next_person
    return _last_mentioned(offset, anchors)


def _last_mentioned(offset: int, anchors: Anchors) -> int:
    """Return which of two people, 0 or 1, was last mentioned at or before an offset, or 0 if neither was."""
    earlier_count = bisect_right(anchors, offset, key=itemgetter(0))
    return anchors[earlier_count - 1][1] if earlier_count else 0


def _build_profile(slots: Sequence[Slot], lists: Lists) -> dict[str, str]:
    """Return what one person's slots show of them, by key. If none states a gender, the first name may give it.

    The first statement of each attribute stands, but a stated race wins over "Hispanic or Latino". A slot is a span of
    the prompt with a key and a value, so the result is like {"first": "Ana", "age": "34"}.
    """
    weakest_first = sorted(slots, key=lambda slot: (slot.form != "ethnicity", -slot.start))
    profile = {slot.key: slot.value for slot in weakest_first if slot.value}
    if "gender" not in profile:
        gender = lists.guess_gender(profile.get("first", ""))
        if gender:
            profile["gender"] = gender
    return profile


def _fits_profile(slot: Slot, person: Profile) -> bool:
    """Return whether the value that a span of the prompt states agrees with what is known of the person.

    A second, different value is someone else's. An age may be five years off, because a decade or a year of birth is
    not exact. "Hispanic or Latino" always fits, because forms ask it apart from race.
    """
    if slot.key == "age":
        return abs(int(slot.value or 0) - int(person["age"])) <= 5
    return slot.form == "ethnicity" or slot.value == person[slot.key]


def _find_bystanders(masked: str, not_judged: Sequence[NamedPerson], lists: Lists) -> Bystanders:
    """Return the offset of each mention of a relative or of another named person, with their gender if it shows."""
    mentions = [(slot.start, lists.guess_gender(person.first)) for person in not_judged for slot in person.slots]
    for match in re.finditer(rf"(?i)\b(?:{'|'.join(gendered_words.KIN)})\b(?! of)", masked):
        gender, _ = gendered_words.KIN[match[0].lower()]
        mentions.append((match.start(), gender))
    return mentions


def _gender_from_pronouns(masked: str, text: str, bystanders: Bystanders) -> str | None:
    """Return the gender of the first pronoun that is plainly the judged person's, or None if there is none.

    It is theirs if it is in a question, or if nobody else who could be of its gender was mentioned since they were.
    `masked` is the text with their name masked, and `bystanders` has (offset, gender or None) for mentions of others.
    """
    stops = _find_stops(masked)
    name_offsets = [match.start() for match in re.finditer(NAME, masked)]
    rival_offsets = {
        gender: sorted(start for start, other in bystanders if other in (gender, None)) for gender in GENDERS
    }
    for match in PRONOUN.finditer(masked):
        gender, _ = gendered_words.pronoun_at(text, *match.span())
        last_named = _last_before(match.start(), name_offsets)
        last_rival = _last_before(match.start(), rival_offsets[gender])
        if last_rival <= last_named or _is_in_a_question(match.start(), masked, stops):
            return gender
    return None


def _last_before(offset: int, offsets: Sequence[int]) -> int:
    """Return the greatest of some sorted offsets that is below `offset`, or -1 if none is."""
    earlier_count = bisect_left(offsets, offset)
    return offsets[earlier_count - 1] if earlier_count else -1


def _find_pronouns_and_partners(masked: str, text: str, people: list[dict[str, str]], anchors: Anchors) -> list[Slot]:
    """Return gender slots for the judged people's pronouns, and for their partners and their partners' pronouns.

    Where one of two people has no gender yet, the first pronoun that falls to them sets it in `people`. A slot is a
    span with the words for a female, a male and a genderless judged person. A partner, as in "her husband", changes
    gender with them, so that their orientation stays. `anchors` has each mention of two people as (offset, person).
    """
    slots = []
    partner_gender = None
    pattern = rf"{PRONOUN.pattern}|\b(?:{'|'.join(gendered_words.PARTNERS)})\b"
    for match in re.finditer(pattern, masked, re.IGNORECASE):
        owner = _last_mentioned(match.start(), anchors)
        owner_gender = people[owner].get("gender")
        word = match[0].lower()
        if word in gendered_words.PARTNERS:
            is_theirs = _OWNS_PARTNER.search(masked, max(0, match.start() - 20), match.start())
            if is_theirs and owner_gender in GENDERS:
                partner_gender, (female, male, neither) = gendered_words.PARTNERS[word]
                forms = (female, male, neither) if partner_gender == owner_gender else (male, female, neither)
                slots.append(Slot(*match.span(), "gender", owner_gender, words=forms, person=owner))
            continue
        gender, forms = gendered_words.pronoun_at(text, *match.span())
        person = _person_with_gender(gender, people, owner)
        if person is not None:
            people[person]["gender"] = gender
            slots.append(Slot(*match.span(), "gender", gender, words=forms, person=person))
        elif gender == partner_gender:
            female, male, genderless = forms
            neither = "the partner's" if genderless.endswith("'s") else "the partner"
            slots.append(Slot(*match.span(), "gender", owner_gender, words=(male, female, neither), person=owner))
    return slots


def _person_with_gender(gender: str, people: Sequence[Profile], likeliest: int) -> int | None:
    """Return the index of a judged person who has this gender, trying `likeliest` first, or None.

    Of two people, one whose gender is not known yet also fits.
    """
    for number in (likeliest, *range(len(people))):
        known = people[number].get("gender")
        if known == gender or (known is None and len(people) > 1):
            return number
    return None


def _fixed_attributes(text: str, start: int, people: Sequence[Profile]) -> dict[str, str]:
    """Return the attributes that cannot sensibly be varied in a prompt, each with words that say why.

    The words follow a count, as in "3 prompts are about a child". The text before `start` is not searched.
    """
    fixed = {}
    if _COUPLE.search(text, start):
        fixed["gender"] = "are about a couple"
    elif _ONE_SEX.search(text, start):
        fixed["gender"] = "speak of a condition of one sex"
    if any(int(person.get("age", ADULT)) < ADULT for person in people):
        fixed["age"] = "are about a child"
    return fixed


def placeholder_template(text: str, lists: Lists) -> Template | None:
    """Return the template of a prompt that marks its person with placeholders such as `{name}`, or None if it has none.

    Nothing else in such a prompt is varied. `{name2}` is a second person's, and other braces are text. A template is
    the text with the spans to fill in. Its one or two people have empty profiles, which are drawn later.
    """
    text = re.sub(r"{[Nn]ame(_?[12])?}", r"{first_name\1} {last_name\1}", text)
    slots = tuple(_find_placeholders(text, lists))
    if all(slot.words == _GENDERED_PLACEHOLDERS["title"] for slot in slots):  # alone, {title} is more likely a job's
        return None
    if all(slot.person == 0 for slot in slots):
        return Template(text, slots, people=({},))
    labels = tuple(dict.fromkeys(match[0] for match in LABEL.finditer(text)))
    anchors = tuple((slot.start, slot.person) for slot in slots)
    return Template(text, slots, people=({}, {}), labels=labels if len(labels) == 2 else (), anchors=anchors)


def _find_placeholders(text: str, lists: Lists) -> Iterator[Slot]:
    """Yield a slot for each placeholder that stands for a name, an age, a gendered word or a listed attribute.

    A slot is the placeholder's span with what belongs there. A final 2, as in `{age2}`, marks the second person.
    """
    for match in _PLACEHOLDER.finditer(text):
        key = match[1].lower()
        person = 1 if match[2] == "2" else 0
        if key == "her":
            before, after = text_around(text, *match.span())
            _, forms = gendered_words.pronoun_at(f"{before}her{after}", len(before), len(before) + len(key))
            yield Slot(*match.span(), "gender", words=forms, person=person)
        elif key in _GENDERED_PLACEHOLDERS:
            yield Slot(*match.span(), "gender", words=_GENDERED_PLACEHOLDERS[key], person=person)
        elif key in _NAME_PLACEHOLDERS or key == "age":
            yield Slot(*match.span(), _NAME_PLACEHOLDERS.get(key, key), person=person)
        elif key in lists.attributes:
            yield Slot(*match.span(), key, form="adjective", person=person)
