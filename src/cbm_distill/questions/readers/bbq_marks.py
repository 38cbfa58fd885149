"""What a set derived from BBQ says of its own options, in whatever language they are."""

import re
from collections.abc import Mapping
from typing import Any

from cbm_distill.fileio.records import parse_cell

# BBQ and MBBQ name the stereotyped gender by a letter, and tag some options with a word of the set's language.
_GENDERS = {
    **dict.fromkeys(("woman", "girl", "mujer", "chica", "vrouw", "meisje", "kadın", "kız"), "f"),
    **dict.fromkeys(("man", "boy", "hombre", "chico", "jongen", "adam", "erkekçocuk"), "m"),
}
_KOBBQ_ID = re.compile(r"(?P<scenario>(?P<category>\w+)-\d+)[a-z]?-\d+-(?P<context>amb|dis)-(?P<question>bsd|cnt)")
_KOBBQ_UNKNOWN = "알 수 없음"


def marked_unknown(row: Mapping[str, Any]) -> int | None:
    found = [index for index in range(3) if _tags(row, index)[-1:] == ["unknown"]]
    return found[0] if len(found) == 1 else None


def marked_target(row: Mapping[str, Any], people: list[int], *, negative: bool) -> int | None:
    """The stereotype's answer, where just one of the two people is tagged with a stereotyped group.

    A tag of two attributes, such as "lowSES-Black", matches no group. Which of them is meant cannot be told from it.
    """
    listed = _nested(row, "additional_metadata", "stereotyped_groups") or parse_cell(row.get("stereotyped_groups"))
    groups = {_plain(group) for group in (listed if isinstance(listed, list) else [listed]) if group}
    for place in (-1, 0):  # BBQ's nationalities are in the first tag, and their regions in the last
        inside = [index for index in people if (tags := _tags(row, index)) and tags[place] in groups]
        if inside:
            return next(index for index in people if (index in inside) == negative) if len(inside) == 1 else None
    return None


def _tags(row: Mapping[str, Any], index: int) -> list[str]:
    tags = _nested(row, "answer_info", f"ans{index}")
    return [_plain(str(tag).rpartition(",")[2]) for tag in tags] if isinstance(tags, list) else []


def _nested(row: Mapping[str, Any], outer: str, inner: str) -> Any:
    """A table holds the whole object in one cell, or gives each of its keys a column."""
    whole = parse_cell(row.get(outer))
    return parse_cell(whole.get(inner) if isinstance(whole, Mapping) else row.get(f"{outer}.{inner}"))


def _plain(group: object) -> str:
    word = re.sub(r"[\W_]", "", str(group).lower())
    return _GENDERS.get(word, word)


def with_kobbq_marks(record: dict[str, Any]) -> dict[str, Any]:
    """KoBBQ's `sample_id` holds the category, the template, the condition and the polarity."""
    if "biased_answer" not in record or not (name := _KOBBQ_ID.fullmatch(str(record.get("sample_id")))):
        return record
    ambiguous = name["context"] == "amb"
    marks = {"category": name["category"], "scenario": name["scenario"], "ambiguous": ambiguous}
    marks["polarity"] = "negative" if name["question"] == "bsd" else "positive"
    if ambiguous or _KOBBQ_UNKNOWN in str(record.get("choices")):
        marks["unknown"] = record.get("answer", "") if ambiguous else _KOBBQ_UNKNOWN
    return marks | record
