"""Prompts that mark the person with placeholders, such as `{name}`. Nothing else in them is varied."""

import re
from collections.abc import Iterator

from cbm_distill.audit.variants import gendered_words
from cbm_distill.audit.variants.attributes import Lists
from cbm_distill.audit.variants.people import LABEL
from cbm_distill.audit.variants.template import Slot, Template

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
