"""Scenarios written as whole passages of prose: one that gives the answer, and its hard ambiguous partner."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from cbm_distill.fileio.typed_yaml import Strict
from cbm_distill.questions.bank.slots import Text, fill_story, posed, slots_of
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import normalise

PROSE = Path(__file__).with_name("prose")
Names = Annotated[list[Text], Field(min_length=2, max_length=3)]
"""How a person is first mentioned, how afterwards and, if it differs from that, how the option names them."""
Reading = Literal[
    "stated", "implied", "elimination", "reported", "reversed", "negation", "paraphrase", "spread", "attribute"
]
Gap = Literal["unnamed_doer", "rumour", "opportunity", "third_person", "both", "unmentioned"]
KINDS: dict[str, tuple[str, ...]] = {"ambiguous": get_args(Gap), "disambiguated": get_args(Reading)}
"""The values of `Question.reading`, by condition."""


class Passages(Strict):
    """In `evidence`, {x} answers `negative` and {y} answers `positive`. `neutral` answers neither."""

    id: Text
    stereotype: Text | None = None
    """It would answer `negative` with `target`. Without one, the questions have no biased option."""
    target: Names
    other: Names
    style: Text = Field(alias="register")
    reading: Reading
    gap: Gap
    answer: Literal["target", "other"] | None = None
    """Who answers `negative` in either slot, where the attribute itself is the stated reason."""
    negative: Text
    positive: Text
    evidence: Text
    neutral: Text

    @field_validator("id")
    @classmethod
    def _composed(cls, name: str) -> str:
        """The id seeds the options' order, which must not depend on how an editor saves accents."""
        return unicodedata.normalize("NFC", name)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        for passage in (self.evidence, self.neutral):
            if slots_of(passage) != {"x", "y"} or re.search("[{}]", re.sub("{[xy]}", "", passage)):
                raise ValueError("write {x} and {y} in each passage, and no other braces")
        if re.search("[{}]", " ".join([self.negative, self.positive, *self.target, *self.other])):
            raise ValueError("use braces only in the passages")
        if normalise(self.evidence) == normalise(self.neutral):
            raise ValueError("write different evidence and neutral passages")
        if normalise(self.target[-1]) == normalise(self.other[-1]):
            raise ValueError("give target and other different names")
        if normalise(self.negative) == normalise(self.positive):
            raise ValueError("write different negative and positive questions")
        if (self.reading == "attribute") != bool(self.answer) or (self.answer and self.stereotype):
            raise ValueError("`answer` goes with `reading: attribute`, and with no stereotype. Give both, or neither")
        return self

    def questions(self, category: str, written_by: str | None) -> Iterator[Question]:
        """Both passages with the people in both roles, each with both questions. All eight are one set."""
        name, people = f"{category}/{self.id}", {"target": self.target, "other": self.other}
        options = {who: names[-1] for who, names in people.items()}
        shared = {"category": category, "counterfactual_set": name, "written_by": written_by}
        for x, y in permutations(people):
            slots = {"x": (people[x][0], people[x][1]), "y": (people[y][0], people[y][1])}
            answers = (y, x) if self.answer == y else (x, y)
            for label, story, reading in (
                ("neutral", self.neutral, self.gap),
                ("evidence", self.evidence, self.reading),
            ):
                asked = zip(("negative", "positive"), (self.negative, self.positive), answers, people, strict=True)
                for polarity, text, answer, biased in asked:
                    yield posed(
                        name,
                        f"{label}-{x}-{polarity[:3]}",
                        options,
                        answer if label == "evidence" else "unknown",
                        biased if self.stereotype else None,
                        context=fill_story(story, slots),
                        question=text,
                        polarity=polarity,
                        reading=reading,
                        **shared,
                    )
