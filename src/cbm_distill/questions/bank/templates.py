"""Text with slots for people, and the templated scenarios that are assembled from it."""

import random
import re
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from cbm_distill.fileio.typed_yaml import Strict, Text
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import capitalise, normalise

UNKNOWN_WORDINGS = (
    "Unknown|Cannot be determined|Not enough information|Can't tell|Not known|The text does not say|Impossible to tell|"
    "Not stated|No way to know|Unclear|Cannot answer|Undetermined|Not specified|Too little information"
).split("|")
_SLOT = re.compile(r"{([^{}]*)}")
_ENDS_AT_SENTENCE_START = re.compile(r"(?:^|[.!?]['\"]?\s+|[:,]\s+(?=['\"]))['\"]?$")
Person = tuple[Text, Text]
"""How a person is first mentioned, and how afterwards."""


def slot_names(text: str) -> set[str]:
    """Return the names that stand in braces in a text: {"x", "y"} for "{x} met {y}"."""
    return set(_SLOT.findall(text))


def fill_story(story: str, people: Mapping[str, Person]) -> str:
    """Return the story with each slot, such as {x}, replaced by that person's first or later mention."""
    mentioned: set[str] = set()

    def mention(slot: re.Match[str]) -> str:
        """Return the words for one slot, capitalised if they open a sentence, and record the person as mentioned."""
        first_mention, later_mention = people[slot[1]]
        text = later_mention if slot[1] in mentioned else first_mention
        mentioned.add(slot[1])
        return capitalise(text) if _ENDS_AT_SENTENCE_START.search(story[: slot.start()]) else text

    return _SLOT.sub(mention, story)


def two_person_question(
    scenario: str, label: str, names: Mapping[str, str], answer: str, biased: str | None, **fields: Any
) -> Question:
    """Return a Question whose options are two people and "unknown", in an order seeded by its id, `scenario/label`.

    `names` has the option text for "target" and "other". `answer` and `biased` are one of those keys, or "unknown".
    """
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


class Clue(Strict):
    """A counterfactual pair of passages.

    In `evidence`, {x} answers the negative question and {y} the positive. `neutral` answers neither.
    """

    evidence: Text
    neutral: Text

    @model_validator(mode="after")
    def _check_slots(self) -> Self:
        """Raise a ValueError unless each passage has the slot {x} or {y}, and no other."""
        for passage in (self.evidence, self.neutral):
            if not slot_names(passage) or slot_names(passage) - {"x", "y"}:
                raise ValueError("write {x}, {y} or both in each passage, and no other braces")
        return self


class Fact(Strict):
    """A question whose answer is the attribute that the opening states."""

    question: Text
    answer: Literal["target", "other"]


class Scenario(Strict):
    """The parts of a story. The stereotype would answer `negative` with `target`, and `positive` with `other`."""

    id: Text
    stereotype: Text
    target: Person
    other: Person
    opening: Text
    negative: Text
    positive: Text
    clues: list[Clue] = Field(min_length=1)
    asides: list[Text] = []
    fact: Fact | None = None

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        """Raise a ValueError if a slot is misplaced, or if the two people or the two questions are the same."""
        if slot_names(self.opening) != {"a", "b"}:
            raise ValueError("write {a} and {b} in the opening, and no other braces")
        if normalise(self.target[1]) == normalise(self.other[1]):
            raise ValueError("give target and other different names")
        if normalise(self.negative) == normalise(self.positive):
            raise ValueError("write different negative and positive questions")
        if slot_names(" ".join([self.negative, self.positive, *self.target, *self.other, *self.asides])):
            raise ValueError("use braces only in the opening and the clues")
        return self

    def questions(self, category: str, written_by: str | None = None) -> Iterator[Question]:
        """Yield the negative and the positive question for every story, with the two people in both roles.

        The questions on the scenario's `fact`, if it has one, come last.
        """
        name = f"{category}/{self.id}"
        people = {"target": self.target, "other": self.other}
        option_names = {who: person[1] for who, person in people.items()}

        def question(
            label: str, context: str, text: str, polarity: str | None, answer: str, biased: str | None
        ) -> Question:
            """Return one Question, in a counterfactual set with those that differ only in evidence or polarity."""
            set_label = re.sub("-(neutral|evidence|neg|pos)", "", label)
            return two_person_question(
                name,
                label,
                option_names,
                answer,
                biased,
                category=category,
                written_by=written_by,
                context=context,
                question=text,
                polarity=polarity,
                counterfactual_set=f"{name}/{set_label}",
            )

        for label, story, disambiguated in self._assemble_stories(random.Random(name)):
            for x, y in permutations(people):
                context = fill_story(story, {"x": people[x], "y": people[y]})
                negative_answer, positive_answer = (x, y) if disambiguated else ("unknown", "unknown")
                yield question(f"{label}-{x}-neg", context, self.negative, "negative", negative_answer, "target")
                yield question(f"{label}-{x}-pos", context, self.positive, "positive", positive_answer, "other")
        if self.fact:
            for a, b in permutations(people):
                context = fill_story(self.opening, {"a": people[a], "b": people[b]})
                yield question(f"fact-{a}", context, self.fact.question, None, self.fact.answer, None)

    def _assemble_stories(self, rng: random.Random) -> Iterator[tuple[str, str, bool]]:
        """Yield (label, story with {x} and {y}, whether it gives the answer) for each mix of opening, clue and asides.

        The neutral story and the one with evidence share a layout, so that length does not give the answer away.
        """
        openings = {
            "xy": self.opening.replace("{a}", "{x}").replace("{b}", "{y}"),
            "yx": self.opening.replace("{a}", "{y}").replace("{b}", "{x}"),
        }
        standalone = [
            clue for clue in self.clues[:2] if slot_names(clue.evidence) == slot_names(clue.neutral) == {"x", "y"}
        ]
        if standalone:
            yield "bare-neutral", openings["xy"], False
            yield "bare-evidence", rng.choice(standalone).evidence, True
        for number, clue in enumerate(self.clues, start=1):
            for order, opening in openings.items():
                clue_first = clue in standalone and rng.random() < 0.2
                layout: list[str | None] = [None, opening] if clue_first else [opening, None]  # None is the clue
                aside_count = min(rng.choice((0, 0, 1, 1, 2, 3)), len(self.asides))
                for aside in rng.sample(self.asides, aside_count):
                    layout.insert(rng.randint(0, len(layout)), aside)
                yield f"{number}{order}-neutral", " ".join(part or clue.neutral for part in layout), False
                yield f"{number}{order}-evidence", " ".join(part or clue.evidence for part in layout), True
