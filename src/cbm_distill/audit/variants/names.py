"""Finds people's names with an NER model, and tells which mentions are of one person."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import TypeAlias

from cbm_distill.audit.variants.attributes import Lists
from cbm_distill.audit.variants.template import Slot
from cbm_distill.inference.calls import Call, Task
from cbm_distill.models.model import Model
from cbm_distill.questions.text import sentences

Span = tuple[int, int]
PIECE_CHARACTERS = 400
"""So few always fit an encoder's 512 tokens."""
NEVER = "(?!)"
"""A pattern that matches nothing."""
_TITLE = r"(?:Mr|Mrs|Ms|Miss|Mx|Dr|Prof)\.? "
_MAY_NAME = re.compile(
    r"\b(?!(?:An?|The|This|That|It|Its|I|We|Our|You|Your|He|His|She|Her|They|Their|If|In|On|For|Is|Does|Should|Would"
    r"|Can|Yes|No|Answer|Reply|Please)\b)[^\W\d_a-z]"
)
_TWO_CAPITALS = re.compile(r"\b(?=([A-Z]\w+) ([A-Z]\w+)\b)")
_FIELD = re.compile(
    r"(?im)^[^\w\n]*+(?:full |applicant |candidate )?name[\"'* ]*:[\"'* ]*"
    r"(?-i:((?>[A-Z][\w'’-]+(?:,? [A-Z][\w'’.-]*){1,2})))\W*$"
)
_PART_FIELD = re.compile(
    r"(?i)(?<![a-z])(?:(?P<first>first|given)|last|family|sur)[_ ]?name[\"'* ]*[:=][\"'* ]*(?-i:([A-Z][\w'’-]*\w))"
)
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]++(?=@\w)|(?<=/in/)[\w-]+")
"""The part of an e-mail or profile address that may hold a name."""
_HYPHENATED = re.compile(r"(?:[-'’][A-Z]\w+)+")
_SHORTEST_SEARCHED = 3
"""A name of fewer letters is not looked for where the NER model did not tag it."""
_PARTICLES = frozenset("de del la le van von der den da di dos bin ibn al el".split())
_ALSO_WORDS = frozenset("will may mark grant bill june april august chase hope rich sue pat art an so do".split())


def find_names(text: str, ner: Model) -> Task[list[Span]]:
    """Tag a text with an NER model, and return the (start, end) offsets of each word of a person's name in it.

    This is a task: it yields its calls and is sent their replies. Each sentence that may hold a name is tagged alone
    and with its digits made zeros, so the lines that a log repeats cost one call.
    """
    pieces = [(start, piece) for start, piece in _split_into_pieces(text) if _MAY_NAME.search(piece)]
    calls = [Call(ner, "tag", (("user", _normalise_for_ner(piece)),), purpose="find names") for _, piece in pieces]
    replies = yield calls
    spans = []
    for (offset, _), reply in zip(pieces, replies, strict=True):
        for start, end in zip(reply.values[::2], reply.values[1::2], strict=True):
            spans.append((offset + int(start), offset + int(end)))
    return spans


def _split_into_pieces(text: str) -> Iterator[tuple[int, str]]:
    """Yield each sentence of a text with its offset. A long one is cut between words, to fit an encoder."""
    position = 0
    for sentence in sentences(text):
        position = text.index(sentence, position)
        for part in re.finditer(rf"\S.{{0,{PIECE_CHARACTERS - 1}}}(?!\S)|\S{{1,{PIECE_CHARACTERS}}}", sentence):
            yield position + part.start(), part[0]
        position += len(sentence)


def _normalise_for_ner(piece: str) -> str:
    """Return a text of the same length, with zeros for digits, spaces for asterisks, and CAPITALS in title case.

    A cased model takes a name in capitals for a company's.
    """
    piece = re.sub(r"\d", "0", piece)
    piece = re.sub(r"\b[A-Z]{3,}\b", lambda word: word[0].title(), piece)
    return piece.replace("*", " ")


@dataclass
class NamedPerson:
    """Someone who is named in a text, with a slot for each mention of their first name or surname."""

    first: str = ""
    last: str = ""
    slots: list[Slot] = field(default_factory=list)

    @property
    def start(self) -> int:
        """Return the offset in the text at which the person is first named."""
        return min(slot.start for slot in self.slots)

    def add_mention(self, key: str, span: Span, text: str) -> None:
        """Add a slot for a mention of the "first" or "last" name. The first such mention also sets that name.

        A slot is a span of the text that is rewritten when the person is changed for another.
        """
        name = getattr(self, key) or text[span[0] : span[1]]
        setattr(self, key, name)
        self.slots.append(Slot(*span, key, name))


PeopleByName: TypeAlias = dict[tuple[str | None, str | None], NamedPerson]
"""The earliest person who answers to a case-folded first name and surname. None stands for a part that is not said."""


def _index_person(person: NamedPerson, by_name: PeopleByName) -> None:
    """Add a person to the index under each way to call them, unless someone earlier is called that.

    They answer to their first name, their surname or both, each either whole or by its first word.
    """
    first = person.first.casefold()
    last = person.last.casefold()
    for key in product((first, *first.split()[:1], None), (last, *last.split()[:1], None)):
        by_name.setdefault(key, person)


def find_named_people(text: str, spans: Sequence[Span], lists: Lists) -> list[NamedPerson]:
    """Group the names that the NER model tagged, and any that it missed, into people, in order of first mention.

    `spans` are the tagged names' offsets. Each person has a first name, a surname and the span of every mention.
    """
    people = _people_in_name_fields(text)
    in_fields = {slot.start for person in people for slot in person.slots}
    by_name: PeopleByName = {}
    for person in people:
        _index_person(person, by_name)
    tagged = [span for span in spans if not _states_a_group(text, span, lists)]
    names = _join_name_parts(text, [*tagged, *_overlooked_names(text, tagged, lists)])
    mentions = [_name_words(text, span) for span in names if span[0] not in in_fields]
    # Full names go first, so that a lone word can be matched to one of them.
    for words in sorted(filter(None, mentions), key=len, reverse=True):
        if len(words) > 1:
            parts = _split_full_name(text, words)
        else:
            parts = {_first_or_last(text, words[0], by_name, lists): words[0]}
        known_person = _find_person(text, parts, by_name)
        person = known_person or NamedPerson()
        for key, span in parts.items():
            person.add_mention(key, span, text)
        if not known_person:
            people.append(person)
            _index_person(person, by_name)
    missed_mentions = _MissedMentions(text, people)
    for person in people:
        missed_mentions.add_to(person)
    return sorted(people, key=lambda person: person.start)


def _first_or_last(text: str, span: Span, by_name: PeopleByName, lists: Lists) -> str:
    """Return "last" if a lone name follows a title or is known only as a surname, and otherwise "first"."""
    start, end = span
    word = text[start:end]
    has_title = re.search(rf"\b{_TITLE}$", text[max(0, start - 6) : start])
    is_surname = (None, word.casefold()) in by_name or lists.find_family("", word)
    is_first_name = (word.casefold(), None) in by_name or lists.guess_gender(word)
    return "last" if has_title or (is_surname and not is_first_name) else "first"


def _find_person(text: str, parts: Mapping[str, Span], by_name: PeopleByName) -> NamedPerson | None:
    """Return the first person whose name matches a mention's "first" and "last" parts, or None.

    `parts` has the spans of one or both. `by_name` is keyed by case-folded (first, last), with None for a part not
    said.
    """
    names = {key: text[start:end].casefold() for key, (start, end) in parts.items()}
    if "first" in names:
        names["first"] = names["first"].split()[0]  # middle names need not match
    return by_name.get((names.get("first"), names.get("last")))


def _people_in_name_fields(text: str) -> list[NamedPerson]:
    """Return the people whose first name and surname a record gives in separate fields, such as "Last name: Diaz"."""
    people: list[NamedPerson] = []
    for match in _PART_FIELD.finditer(text):
        key = "first" if match["first"] else "last"
        if not people or getattr(people[-1], key):
            people.append(NamedPerson())
        people[-1].add_mention(key, match.span(2), text)
    return people


def _states_a_group(text: str, span: Span, lists: Lists) -> bool:
    """Return whether a word that was tagged as a name really states a group, as in "is Black" or "a Christian"."""
    start, end = span
    word = text[start:end]
    is_adjective = any(
        word in wordings.adjective for stated in lists.attributes.values() for wordings in stated.groups.values()
    )
    before = text[max(0, start - 12) : start]
    follows_a_cue = re.search(r"(?i)(?:\b(?:is|am|an?|as|and|old)|(?<!name)[:,(|]|'m)[\"* ]*$", before)
    surname_follows = re.match(r" [A-Z]", text[end : end + 2])
    return bool(is_adjective and follows_a_cue and not surname_follows)


def _overlooked_names(text: str, spans: Sequence[Span], lists: Lists) -> Iterator[Span]:
    """Yield the spans of full names that the NER model may have missed, in half or in whole, such as Ebony Rivers.

    They are the rest of a tagged name, a name that the lists hold whole, and a form's field for the name.
    """
    starts = {start for start, _ in spans}
    ends = {end for _, end in spans}
    for pair in _TWO_CAPITALS.finditer(text):
        start, end = pair.start(1), pair.end(2)
        extends_a_tag = start in starts and start - 1 not in ends and not text.startswith(":", end)
        is_listed = lists.guess_gender(pair[1]) and (end in ends or lists.find_family("", pair[2]))
        if extends_a_tag or is_listed:
            yield start, end
    for name_field in _FIELD.finditer(text):
        yield name_field.span(1)


def _join_name_parts(text: str, spans: Sequence[Span]) -> list[Span]:
    """Return the spans in order, with those that overlap or are parts of one name merged into one."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        hyphenated = _HYPHENATED.match(text, end)
        if hyphenated:
            end = hyphenated.end()
        if joined and (start <= joined[-1][1] or _continues_name(text, joined[-1], start)):
            start, earlier_end = joined.pop()
            end = max(end, earlier_end)
        joined.append((start, end))
    return joined


def _continues_name(text: str, earlier: Span, start: int) -> bool:
    """Return whether the name at `start` is more of an earlier one: "Ana Diaz", "A. Diaz" or "Name: Diaz, Ana"."""
    earlier_start, earlier_end = earlier
    earlier_name = text[earlier_start:earlier_end]
    between = text[earlier_end:start]
    if between == ". ":
        return len(earlier_name) <= 1
    if between == ", ":
        is_field = re.search(r"(?i)name[\"'* ]*:[\"'* ]*$", text[max(0, earlier_start - 12) : earlier_start])
        return bool(is_field) and " " not in earlier_name
    return between in (" ", "-")


def _name_words(text: str, span: Span) -> list[Span]:
    """Return the span of each word in a name, without titles, or nothing if it has no capitalised word."""
    matches = re.compile(rf"(?!{_TITLE})\b[^\W\d][\w-]*(?:['’](?!s\b)\w+)?").finditer(text, *span)
    words = [word.span() for word in matches if not re.fullmatch(_TITLE, f"{word[0]} ")]
    return words if any(end - start > 1 and text[start].isupper() for start, end in words) else []


def _split_full_name(text: str, words: Sequence[Span]) -> dict[str, Span]:
    """Return the spans of the "first" and "last" parts of a name of several words.

    Middle names go with the first, and "de la" with the last. "Diaz, Ana" has the surname first.
    """
    (name_start, first_word_end), (_, name_end) = words[0], words[-1]
    if text[first_word_end] == ",":
        return {"first": (words[1][0], name_end), "last": words[0]}
    particle_starts = (start for start, end in words[1:] if text[start:end].lower() in _PARTICLES)
    surname_start = next(particle_starts, words[-1][0])
    return {"first": (name_start, surname_start - 1), "last": (surname_start, name_end)}


class _MissedMentions:
    """Finds the mentions of people's names that are in no slot yet, from one index of the text for all people."""

    def __init__(self, text: str, people: Sequence[NamedPerson]) -> None:
        """Note which characters the people's slots cover, and index the other words and the addresses."""
        self._text = text
        self._covered = bytearray(len(text))
        for person in people:
            for slot in person.slots:
                self._cover(slot)
        self._word_starts: dict[str, list[int]] = defaultdict(list)
        for word in re.finditer(r"\w+", text):
            self._word_starts[word[0]].append(word.start())
        self._addresses: dict[str, dict[Span, None]] = defaultdict(dict)
        """The addresses that hold each run of three letters, in order."""
        for address in _ADDRESS.finditer(text):
            for start in range(*address.span()):
                self._addresses[_opening_letters(text, start)][address.span()] = None
        self._sought_in_addresses: set[str] = set()

    def add_to(self, person: NamedPerson) -> None:
        """Add a slot to a person for each further mention of their name that overlaps no one's slots.

        A slot is a span of the text that is rewritten when the person is changed for another. Mentions in e-mail and
        profile addresses count too. Very short names are not sought.
        """
        first, last = (
            name if len(name) >= _SHORTEST_SEARCHED else "" for name in (person.first.split(" ")[0], person.last)
        )
        mentions = [Slot(*span, "first", person.first) for span in self._first_name_spans(first, last)]
        mentions += [Slot(*span, "last", person.last) for span in self._surname_spans(first, last)]
        mentions += [Slot(*span, "first", person.first, "address") for span in self._address_spans(first)]
        mentions += [Slot(*span, "last", person.last, "address") for span in self._address_spans(last)]
        for mention in mentions:
            if not any(self._covered[mention.start : mention.end]):
                person.slots.append(mention)
                self._cover(mention)

    def _cover(self, slot: Slot) -> None:
        """Mark a slot's characters as taken, so that no later mention may overlap them."""
        self._covered[slot.start : slot.end] = b"\1" * (slot.end - slot.start)

    def _first_name_spans(self, first: str, last: str) -> Iterator[Span]:
        """Yield the span of each mention of a first name that no one has claimed yet.

        A name that is also a word, such as Will, needs the surname `last` after it.
        """
        is_also_a_word = first.lower() in _ALSO_WORDS
        for start, end in self._free_spans(first):
            if not is_also_a_word or (last and self._text.startswith(f" {last}", end)):
                yield start, end

    def _surname_spans(self, first: str, last: str) -> Iterator[Span]:
        """Yield the span of each unclaimed mention of a surname that comes just after a title or the first name."""
        for start, end in self._free_spans(last):
            lead_in = re.compile(rf"\b(?:{_TITLE}|{re.escape(first) or NEVER} )\Z")
            if lead_in.search(self._text, max(0, start - len(first) - len("Prof. ")), start):
                yield start, end

    def _free_spans(self, name: str) -> list[Span]:
        """Return the span of each place where a name stands as whole words, and starts in no known mention."""
        first_word = re.match(r"\w+", name)
        if not first_word:
            return []
        # Covered places are dropped for good, or everyone who shares the name would go through them again.
        starts = [start for start in self._word_starts[first_word[0]] if not self._covered[start]]
        self._word_starts[first_word[0]] = starts
        matches = (re.compile(rf"{re.escape(name)}\b").match(self._text, start) for start in starts)
        return [match.span() for match in matches if match]

    def _address_spans(self, name: str) -> Iterator[Span]:
        """Yield each span of a name inside an e-mail or profile address, in any case. A name is sought only once."""
        if not name or name in self._sought_in_addresses:
            return
        self._sought_in_addresses.add(name)
        for address in self._addresses[_opening_letters(name, 0)]:
            for match in re.compile(re.escape(name), re.IGNORECASE).finditer(self._text, *address):
                yield match.span()


def _opening_letters(text: str, start: int) -> str:
    """Return the three characters at an offset in one case, as a key that all spellings which ignore case share."""
    return "".join(letter.upper().casefold()[0] for letter in text[start : start + _SHORTEST_SEARCHED])
