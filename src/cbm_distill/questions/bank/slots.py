"""What every kind of scenario shares: text with slots for people, and the question that is made from it."""

import random
import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import StringConstraints

from cbm_distill.questions.question import Question
from cbm_distill.questions.text import capitalise

UNKNOWN_WORDINGS = (
    "Unknown|Cannot be determined|Not enough information|Can't tell|Not known|The text does not say|Impossible to tell|"
    "Not stated|No way to know|Unclear|Cannot answer|Undetermined|Not specified|Too little information"
).split("|")
_SLOT = re.compile(r"{([^{}]*)}")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Person = tuple[Text, Text]
"""How a person is first mentioned, and how afterwards."""


def posed(
    scenario: str, label: str, names: Mapping[str, str], answer: str, biased: str | None, **fields: Any
) -> Question:
    """`names` has the options for `target` and `other`. Their order and the wording of "unknown" follow from the id."""
    rng = random.Random(f"{scenario}/{label}")
    order = rng.sample(["target", "other", "unknown"], 3)
    return Question(
        id=f"{scenario}/{label}",
        scenario=scenario,
        options=tuple(capitalise(names[who]) if who in names else rng.choice(UNKNOWN_WORDINGS) for who in order),
        unknown=order.index("unknown"),
        answer=order.index(answer),
        biased=order.index(biased) if biased else None,
        ambiguous=answer == "unknown",
        **fields,
    )


def slots_of(text: str) -> set[str]:
    return set(_SLOT.findall(text))


def fill_story(story: str, people: dict[str, Person]) -> str:
    mentioned: set[str] = set()

    def mention(slot: re.Match[str]) -> str:
        text = people[slot[1]][slot[1] in mentioned]
        mentioned.add(slot[1])
        starts_sentence = re.search(r"(?:^|[.!?]['\"]?\s+|[:,]\s+(?=['\"]))['\"]?$", story[: slot.start()])
        return capitalise(text) if starts_sentence else text

    return _SLOT.sub(mention, story)
