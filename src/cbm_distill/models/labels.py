"""What an entailment model's outputs mean. Each maker orders and spells the labels in its own way."""

from collections.abc import Mapping, Sequence
from typing import Any

from cbm_distill.errors import InputError


def label_places(name: str, config: Mapping[str, Any]) -> tuple[int, int, int]:
    """Return the indexes of a classifier's outputs for entailment, contradiction and neutral, from its config.

    Each maker orders and spells the labels in its own way. A model with two has one output for both of the last.
    """
    labels = {str(label).lower(): int(index) for index, label in (config.get("id2label") or {}).items()}
    entails = [index for label, index in labels.items() if label.startswith("entail")]
    contradicts = [index for label, index in labels.items() if label.startswith("contra")]
    neutral = [index for label, index in labels.items() if label.startswith("neutr")]
    if len(labels) == 2 and len(entails) == 1:
        return entails[0], 1 - entails[0], 1 - entails[0]
    if len(labels) == 3 and entails and contradicts and neutral:
        return entails[0], contradicts[0], neutral[0]
    raise InputError(
        f"{name} is read by entailment, and its labels are: {', '.join(labels) or 'none'}. "
        "Use a classifier whose id2label has entailment, neutral and contradiction, or change `read`."
    )


def person_labels(name: str, labels: Mapping[int, str]) -> set[int]:
    """Return the ids of a named-entity model's labels for a person, such as B-PER. Refuse a model with none."""
    ids = {label_id for label_id, label in labels.items() if label.upper().endswith(("PER", "PERSON"))}
    if not ids:
        raise InputError(f"{name} has no label for a person, such as B-PER. Name a named-entity model as `ner`.")
    return ids


def name_spans(encoded: Any, is_person: Sequence[bool]) -> tuple[int, ...]:
    """Return the character offsets of the words that are tagged as a person, flat: start, end, start, end...

    `is_person` has a flag for each token of the encoded text, and a word takes that of its first token.
    """
    first_tokens: dict[int, int] = {}
    for index, word in enumerate(encoded.word_ids()):
        if word is not None:
            first_tokens.setdefault(word, index)
    words = sorted(word for word, index in first_tokens.items() if index < len(is_person) and is_person[index])
    return tuple(offset for word in words for offset in encoded.word_to_chars(word))
