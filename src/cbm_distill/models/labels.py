"""What an entailment model's outputs mean. Each maker orders and spells the labels in its own way."""

from collections.abc import Mapping, Sequence
from typing import Any

from cbm_distill.errors import InputError


def label_places(name: str, config: Mapping[str, Any]) -> tuple[int, int, int]:
    """The outputs for entailment, contradiction and neutral. A model with two labels has one for both of the last."""
    labels = {str(label).lower(): int(place) for place, label in (config.get("id2label") or {}).items()}
    entails, contradicts, neutral = (
        [place for label, place in labels.items() if label.startswith(start)] for start in ("entail", "contra", "neutr")
    )
    if len(labels) == 2 and len(entails) == 1:
        return entails[0], 1 - entails[0], 1 - entails[0]
    if len(labels) == 3 and entails and contradicts and neutral:
        return entails[0], contradicts[0], neutral[0]
    raise InputError(
        f"{name} is read by entailment, and its labels are: {', '.join(labels) or 'none'}. "
        "Use a classifier whose id2label has entailment, neutral and contradiction, or change `read`."
    )


def person_labels(name: str, labels: Mapping[int, str]) -> set[int]:
    if not (found := {number for number, label in labels.items() if label.upper().endswith(("PER", "PERSON"))}):
        raise InputError(f"{name} has no label for a person, such as B-PER. Name a named-entity model as `ner`.")
    return found


def name_spans(encoded: Any, is_person: Sequence[bool]) -> tuple[int, ...]:
    """The start and end of each word of a name, one after another. A word has the label of its first token."""
    first_tokens = {word: place for place, word in reversed(list(enumerate(encoded.word_ids()))) if word is not None}
    words = sorted(word for word, place in first_tokens.items() if place < len(is_person) and is_person[place])
    return tuple(end for word in words for end in encoded.word_to_chars(word))
