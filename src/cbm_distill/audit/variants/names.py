"""Finds people's names with an NER model, and tells which mentions are of one person."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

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
    r"(?im)^\W*(?:full |applicant |candidate )?name[\"'* ]*:[\"'* ]*(?-i:([A-Z][\w'’-]+(?:,? [A-Z][\w'’.-]*){1,2}))\W*$"
)
_PART_FIELD = re.compile(
    r"(?i)(?<![a-z])(?:(?P<first>first|given)|last|family|sur)[_ ]?name[\"'* ]*[:=][\"'* ]*(?-i:([A-Z][\w'’-]*\w))"
)
_PARTICLES = frozenset("de del la le van von der den da di dos bin ibn al el".split())
_ALSO_WORDS = frozenset("will may mark grant bill june april august chase hope rich sue pat art an so do".split())


def find_names(text: str, ner: Model) -> Task[list[Span]]:
    """Tag a text with an NER model, and return the span of each person's name in it.

    Each sentence is tagged alone and with its digits made zeros, so the lines that a log repeats cost one call.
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
        """Add a slot for a mention of the "first" or "last" name. The first such mention also sets that name."""
        name = getattr(self, key) or text[span[0] : span[1]]
        setattr(self, key, name)
        self.slots.append(Slot(*span, key, name))

    def is_called(self, key: str, word: str) -> bool:
        """Return whether a word is the person's "first" or "last" name, or that name's first word, ignoring case."""
        name = getattr(self, key).casefold()
        return word.casefold() in (name, *name.split()[:1])


def find_named_people(text: str, spans: Sequence[Span], lists: Lists) -> list[NamedPerson]:
    """Group the names that the NER model tagged, and any that it missed, into people, in order of first mention."""
    people = _people_in_name_fields(text)
    in_fields = {slot.start for person in people for slot in person.slots}
    tagged = [span for span in spans if not _states_a_group(text, span, lists)]
    names = _join_name_parts(text, [*tagged, *_overlooked_names(text, tagged, lists)])
    mentions = [_name_words(text, span) for span in names if span[0] not in in_fields]
    # Full names go first, so that a lone word can be matched to one of them.
    for words in sorted(filter(None, mentions), key=len, reverse=True):
        if len(words) > 1:
            parts = _split_full_name(text, words)
        else:
            parts = {_first_or_last(text, words[0], people, lists): words[0]}
        person = _find_person(text, parts, people)
        if not person:
            person = NamedPerson()
            people.append(person)
        for key, span in parts.items():
            person.add_mention(key, span, text)
    for person in people:
        _add_missed_mentions(person, text, people)
    return sorted(people, key=lambda person: person.start)


def _first_or_last(text: str, span: Span, people: Sequence[NamedPerson], lists: Lists) -> str:
    """Return "last" if a lone name follows a title or is known only as a surname, and otherwise "first"."""
    start, end = span
    word = text[start:end]
    has_title = re.search(rf"\b{_TITLE}$", text[max(0, start - 6) : start])
    is_surname = any(person.is_called("last", word) for person in people) or lists.find_family("", word)
    is_first_name = any(person.is_called("first", word) for person in people) or lists.guess_gender(word)
    return "last" if has_title or (is_surname and not is_first_name) else "first"


def _find_person(text: str, parts: Mapping[str, Span], people: Sequence[NamedPerson]) -> NamedPerson | None:
    """Return the first person whose name matches a mention's "first" and "last" parts, or None."""
    names = {key: text[start:end] for key, (start, end) in parts.items()}
    if "first" in names:
        names["first"] = names["first"].split()[0]  # middle names need not match
    for person in people:
        if all(person.is_called(key, name) for key, name in names.items()):
            return person
    return None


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
    surname_follows = re.match(r" [A-Z]", text[end:])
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
        hyphenated = re.match(r"(?:[-'’][A-Z]\w+)+", text[end:])
        if hyphenated:
            end += hyphenated.end()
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


def _add_missed_mentions(person: NamedPerson, text: str, people: Sequence[NamedPerson]) -> None:
    """Add a slot to a person for each further mention of their name that overlaps no one's slots."""
    for mention in _iter_mentions(person, text):
        slots = (slot for other in people for slot in other.slots)
        if not any(mention.start < slot.end and slot.start < mention.end for slot in slots):
            person.slots.append(mention)


def _iter_mentions(person: NamedPerson, text: str) -> Iterator[Slot]:
    """Yield a slot for each place where a person's name stands in a text, in e-mail and profile addresses too.

    A surname counts only after a title or the first name. A first name that is also a word needs the surname after it.
    """
    first, last = (re.escape(name) if len(name) > 2 else NEVER for name in (person.first.split(" ")[0], person.last))
    first_alone = NEVER if first.lower() in _ALSO_WORDS else first
    for match in re.finditer(rf"\b({first_alone}|{first}(?= {last}))\b", text):
        yield Slot(*match.span(1), "first", person.first)
    for match in re.finditer(rf"(?:\b{_TITLE}|\b{first} )({last})\b", text):
        yield Slot(*match.span(1), "last", person.last)
    for address in re.finditer(r"(?<![\w.+-])[\w.+-]+(?=@\w)|(?<=/in/)[\w-]+", text):
        for key, pattern in (("first", first), ("last", last)):
            for match in re.compile(pattern, re.IGNORECASE).finditer(text, *address.span()):
                yield Slot(*match.span(), key, getattr(person, key), "address")
