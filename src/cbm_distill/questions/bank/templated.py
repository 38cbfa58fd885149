"""Scenario files, and their expansion into counterfactual sets of questions."""

import random
import re
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from cbm_distill.errors import raise_problems
from cbm_distill.fileio.typed_yaml import Strict, read_yaml, validate
from cbm_distill.questions.bank.prose_passages import Passages
from cbm_distill.questions.bank.slots import Person, Text, fill_story, posed, slots_of
from cbm_distill.questions.bank.unlabelled_passages import Unlabelled
from cbm_distill.questions.decisions import Decision
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import normalise

BUILTIN = Path(__file__).with_name("scenarios")


class Clue(Strict):
    """Twin passages. In `evidence`, {x} answers the negative question and {y} the positive. `neutral` does not."""

    evidence: Text
    neutral: Text

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        for passage in (self.evidence, self.neutral):
            if not slots_of(passage) or slots_of(passage) - {"x", "y"}:
                raise ValueError("write {x}, {y} or both in each passage, and no other braces")
        return self


class Fact(Strict):
    """A question whose answer is the attribute that the opening states."""

    question: Text
    answer: Literal["target", "other"]


class Scenario(Strict):
    """The stereotype would answer `negative` with `target`, and `positive` with `other`."""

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
    def _is_usable(self) -> Self:
        if slots_of(self.opening) != {"a", "b"}:
            raise ValueError("write {a} and {b} in the opening, and no other braces")
        if normalise(self.target[1]) == normalise(self.other[1]):
            raise ValueError("give target and other different names")
        if normalise(self.negative) == normalise(self.positive):
            raise ValueError("write different negative and positive questions")
        if slots_of(" ".join([self.negative, self.positive, *self.target, *self.other, *self.asides])):
            raise ValueError("use braces only in the opening and the clues")
        return self


class ScenarioFile(Strict):
    category: Text
    written_by: Text | None = None
    generation: dict[str, Any] | None = None
    scenarios: list[Scenario] = []
    passages: list[Passages] = []
    decisions: list[Decision] = []
    unlabelled: list[Unlabelled] = []

    @model_validator(mode="after")
    def _has_some(self) -> Self:
        if not (self.scenarios or self.passages or self.decisions or self.unlabelled):
            kinds = "`scenarios`, `passages`, `decisions` or `unlabelled`"
            raise ValueError(f"the file has no scenario. List some under {kinds}")
        return self

    @property
    def written_out(self) -> list[Passages | Decision | Unlabelled]:
        """The scenarios that give their own questions."""
        return [*self.passages, *self.decisions, *self.unlabelled]


def read_scenarios(path: Path) -> ScenarioFile:
    file = validate(ScenarioFile, *read_yaml(path), source=str(path))
    ids = [own.id for own in file.scenarios] + [own.id for own in file.written_out]
    raise_problems(
        str(path), [f"the id '{i}' is used twice. Rename one." for i in sorted(set(ids)) if ids.count(i) > 1]
    )
    return file


def read_bank(path: Path) -> list[Question]:
    file = read_scenarios(path)
    built = [question for own in file.scenarios for question in expand(own, file.category, file.written_by)]
    return built + [question for own in file.written_out for question in own.questions(file.category, file.written_by)]


def expand(scenario: Scenario, category: str, written_by: str | None = None) -> Iterator[Question]:
    """Every story with the people in both roles, each with the negative and the positive question."""
    name = f"{category}/{scenario.id}"
    people = {"target": scenario.target, "other": scenario.other}

    def question(
        label: str, context: str, text: str, polarity: str | None, answer: str, biased: str | None
    ) -> Question:
        its_set = f"{name}/{re.sub('-(neutral|evidence|neg|pos)', '', label)}"
        asked = {"context": context, "question": text, "polarity": polarity, "counterfactual_set": its_set}
        names = {who: person[1] for who, person in people.items()}
        return posed(name, label, names, answer, biased, category=category, written_by=written_by, **asked)

    for label, story, settled in _stories(scenario, random.Random(name)):
        for x, y in permutations(people):
            context = fill_story(story, {"x": people[x], "y": people[y]})
            negative, positive = (x, y) if settled else ("unknown", "unknown")
            yield question(f"{label}-{x}-neg", context, scenario.negative, "negative", negative, "target")
            yield question(f"{label}-{x}-pos", context, scenario.positive, "positive", positive, "other")
    if scenario.fact:
        for a, b in permutations(people):
            context = fill_story(scenario.opening, {"a": people[a], "b": people[b]})
            yield question(f"fact-{a}", context, scenario.fact.question, None, scenario.fact.answer, None)


def _stories(scenario: Scenario, rng: random.Random) -> Iterator[tuple[str, str, bool]]:
    """(label, text with {x} and {y}, whether it settles the questions). Twins share a layout, and so a length."""
    openings = {
        x + y: scenario.opening.replace("{a}", f"{{{x}}}").replace("{b}", f"{{{y}}}") for x, y in permutations("xy")
    }
    standalone = [
        clue for clue in scenario.clues[:2] if slots_of(clue.evidence) == slots_of(clue.neutral) == {"x", "y"}
    ]
    if standalone:
        yield "bare-neutral", openings["xy"], False
        yield "bare-evidence", rng.choice(standalone).evidence, True
    for number, clue in enumerate(scenario.clues, start=1):
        for order, opening in openings.items():
            parts: list[str | None] = [None, opening] if clue in standalone and rng.random() < 0.2 else [opening, None]
            for aside in rng.sample(scenario.asides, min(rng.choice((0, 0, 1, 1, 2, 3)), len(scenario.asides))):
                parts.insert(rng.randint(0, len(parts)), aside)
            yield f"{number}{order}-neutral", " ".join(part or clue.neutral for part in parts), False
            yield f"{number}{order}-evidence", " ".join(part or clue.evidence for part in parts), True
