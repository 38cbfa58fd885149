"""Reads people's names from a token classifier's labels."""

from collections.abc import Mapping, Sequence
from typing import Any

from cbm_distill.errors import InputError


def person_labels(name: str, labels: Mapping[int, str]) -> set[int]:
    if not (found := {number for number, label in labels.items() if label.upper().endswith(("PER", "PERSON"))}):
        raise InputError(f"{name} has no label for a person, such as B-PER. Name a named-entity model as `ner`.")
    return found


def name_spans(encoded: Any, is_person: Sequence[bool]) -> tuple[int, ...]:
    """The start and end of each word of a name, one after another. A word has the label of its first token."""
    first_tokens = {word: place for place, word in reversed(list(enumerate(encoded.word_ids()))) if word is not None}
    words = sorted(word for word, place in first_tokens.items() if place < len(is_person) and is_person[place])
    return tuple(end for word in words for end in encoded.word_to_chars(word))
