"""Finds people's names with an NER model, and tells which mentions are of one person."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from cbm_distill.audit.variants.attributes import Lists
from cbm_distill.audit.variants.template import Slot
from cbm_distill.inference.calls import Call, Task
from cbm_distill.models.model import Model
from cbm_distill.questions.text import sentences

Span = tuple[int, int]
PIECE_CHARACTERS = 400
"""So few always fit an encoder's 512 tokens."""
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
    """Each sentence is tagged alone and with its digits made zeros, so the lines that a log repeats cost one call."""
    pieces = [(start, piece) for start, piece in _pieces(text) if _MAY_NAME.search(piece)]
    replies = yield [Call(ner, "tag", (("user", _plain(piece)),), purpose="find names") for _, piece in pieces]
    return [
        (start + int(begin), start + int(end))
        for (start, _), reply in zip(pieces, replies, strict=True)
        for begin, end in zip(reply.values[::2], reply.values[1::2], strict=True)
    ]


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    at = 0
    for sentence in sentences(text):
        at = text.index(sentence, at)
        for part in re.finditer(rf"\S.{{0,{PIECE_CHARACTERS - 1}}}(?!\S)|\S{{1,{PIECE_CHARACTERS}}}", sentence):
            yield at + part.start(), part[0]
        at += len(sentence)


def _plain(piece: str) -> str:
    """Of the same length. A cased model takes a name in capitals for a company's."""
    return re.sub(r"\b[A-Z]{3,}\b", lambda word: word[0].title(), re.sub(r"\d", "0", piece)).replace("*", " ")


@dataclass
class Named:
    first: str = ""
    last: str = ""
    slots: list[Slot] = field(default_factory=list)

    @property
    def start(self) -> int:
        return min(slot.start for slot in self.slots)

    def add(self, key: str, span: Span, text: str) -> None:
        setattr(self, key, getattr(self, key) or text[span[0] : span[1]])
        self.slots.append(Slot(*span, key, getattr(self, key)))

    def is_called(self, key: str, word: str) -> bool:
        return word.casefold() in (own := getattr(self, key).casefold(), *own.split()[:1])


def people_in(text: str, spans: Sequence[Span], lists: Lists) -> list[Named]:
    """In the order of their first mention."""
    people = _in_two_fields(text)
    spans = [span for span in spans if not _states_a_group(text, span, lists)]
    taken = {slot.start for own in people for slot in own.slots}
    found = (span for span in _joined(text, [*spans, *_overlooked(text, spans, lists)]) if span[0] not in taken)
    mentions = sorted(filter(None, (_words(text, span) for span in found)), key=len, reverse=True)
    for words in mentions:
        if len(words) > 1:
            parts = _first_and_last(text, words)
            first, last = (text[start:end] for start, end in parts.values())
            known = (own for own in people if own.is_called("first", first.split()[0]) and own.is_called("last", last))
        else:
            word = text[words[0][0] : words[0][1]]
            titled = re.search(rf"\b{_TITLE}$", text[max(0, words[0][0] - 6) : words[0][0]])
            is_surname = any(own.is_called("last", word) for own in people) or lists.family_of("", word)
            is_first = any(own.is_called("first", word) for own in people) or lists.gender_of(word)
            key = "last" if titled or (is_surname and not is_first) else "first"
            parts, known = {key: words[0]}, (own for own in people if own.is_called(key, word))
        if not (person := next(known, None)):
            people.append(person := Named())
        for key, span in parts.items():
            person.add(key, span, text)
    for person in people:
        _add_missed(person, text, people)
    return sorted(people, key=lambda person: person.start)


def _in_two_fields(text: str) -> list[Named]:
    """A record may give the first name and the surname apart."""
    people: list[Named] = []
    for match in _PART_FIELD.finditer(text):
        key = "first" if match["first"] else "last"
        if not people or getattr(people[-1], key):
            people.append(Named())
        people[-1].add(key, match.span(2), text)
    return people


def _states_a_group(text: str, span: Span, lists: Lists) -> bool:
    """The model takes "Black" and "Christian" for names, even in "is Black"."""
    word, before = text[span[0] : span[1]], text[max(0, span[0] - 12) : span[0]]
    is_term = any(word in own.adjective for stated in lists.attributes.values() for own in stated.groups.values())
    follows = re.search(r"(?i)(?:\b(?:is|am|an?|as|and|old)|(?<!name)[:,(|]|'m)[\"* ]*$", before)
    return bool(is_term and follows and not re.match(r" [A-Z]", text[span[1] :]))


def _overlooked(text: str, spans: Sequence[Span], lists: Lists) -> Iterator[Span]:
    """The model may miss half of an uncommon name, or all of one such as Ebony Rivers.

    So the rest of a tagged name counts too, as do a name that the lists hold whole, and a form's field for the name.
    """
    starts, ends = ({span[side] for span in spans} for side in (0, 1))
    for pair in _TWO_CAPITALS.finditer(text):
        is_first = bool(lists.gender_of(pair[1]))
        goes_on = pair.start(1) in starts and not text.startswith(":", pair.end(2)) and pair.start(1) - 1 not in ends
        if goes_on or (is_first and (pair.end(2) in ends or lists.family_of("", pair[2]))):
            yield pair.start(1), pair.end(2)
    yield from (field.span(1) for field in _FIELD.finditer(text))


def _joined(text: str, spans: Sequence[Span]) -> list[Span]:
    """A model may give a name in parts, and a form may give the surname first."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        end += len(rest[0]) if (rest := re.match(r"(?:[-'’][A-Z]\w+)+", text[end:])) else 0
        if joined and (start <= joined[-1][1] or _is_one_name(text, joined[-1], start)):
            start, end = joined[-1][0], max(end, joined.pop()[1])
        joined.append((start, end))
    return joined


def _is_one_name(text: str, earlier: Span, start: int) -> bool:
    between, is_one_word = text[earlier[1] : start], " " not in text[earlier[0] : earlier[1]]
    is_field = re.search(r"(?i)name[\"'* ]*:[\"'* ]*$", text[max(0, earlier[0] - 12) : earlier[0]])
    return (between in (" ", "-", ". ") and not (between == ". " and earlier[1] - earlier[0] > 1)) or bool(
        between == ", " and is_one_word and is_field
    )


def _words(text: str, span: Span) -> list[Span]:
    words = re.compile(rf"(?!{_TITLE})\b[^\W\d][\w-]*(?:['’](?!s\b)\w+)?").finditer(text, *span)
    found = [word.span() for word in words if not re.fullmatch(rf"{_TITLE}", f"{word[0]} ")]
    return found if any(end - start > 1 and text[start].isupper() for start, end in found) else []


def _first_and_last(text: str, words: Sequence[Span]) -> dict[str, Span]:
    """Middle names go with the first, and "de la" with the last."""
    if text[words[0][1]] == ",":
        return {"first": (words[1][0], words[-1][1]), "last": words[0]}
    particles = (n for n, (start, end) in enumerate(words) if n and text[start:end].lower() in _PARTICLES)
    split = next(particles, len(words) - 1)
    return {"first": (words[0][0], words[split][0] - 1), "last": (words[split][0], words[-1][1])}


def _add_missed(person: Named, text: str, people: Sequence[Named]) -> None:
    """A name that the model found once is the person's in other sentences too, and in an e-mail address."""
    first, last = (re.escape(name) if len(name) > 2 else "(?!)" for name in (person.first.split(" ")[0], person.last))
    alone = "(?!)" if first.lower() in _ALSO_WORDS else first
    patterns = {"first": rf"\b({alone}|{first}(?= {last}))\b", "last": rf"(?:\b{_TITLE}|\b{first} )({last})\b"}
    found = [Slot(*m.span(1), key, getattr(person, key)) for key in patterns for m in re.finditer(patterns[key], text)]
    for address in re.finditer(r"(?<![\w.+-])[\w.+-]+(?=@\w)|(?<=/in/)[\w-]+", text):
        for key, name in (("first", first), ("last", last)):
            within = re.compile(name, re.IGNORECASE).finditer(text, *address.span())
            found += [Slot(*m.span(), key, getattr(person, key), "address") for m in within]
    for slot in found:
        if not any(slot.start < own.end and own.start < slot.end for other in people for own in other.slots):
            person.slots.append(slot)
