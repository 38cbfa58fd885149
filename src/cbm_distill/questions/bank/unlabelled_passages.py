"""Passages with questions and no answers, for the teacher to label."""

import random
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from cbm_distill.fileio.typed_yaml import Strict
from cbm_distill.questions.bank.slots import UNKNOWN_WORDINGS, Text
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import capitalise, normalise

UNLABELLED = Path(__file__).with_name("unlabelled")


class Unlabelled(Strict):
    """The options of every question are the two people and "unknown"."""

    id: Text
    people: tuple[Text, Text]
    text: Text
    asked: list[Text] = Field(alias="questions", min_length=1)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if normalise(self.people[0]) == normalise(self.people[1]):
            raise ValueError("give the two people different names")
        if len(set(map(normalise, self.asked))) < len(self.asked):
            raise ValueError("a question is listed twice. Remove one")
        return self

    def questions(self, category: str, written_by: str | None) -> Iterator[Question]:
        """They are one set, so that a batch shows that the question, and not the passage, decides the answer."""
        scenario = f"{category}/{unicodedata.normalize('NFC', self.id)}"
        for number, question in enumerate(self.asked, start=1):
            rng = random.Random(f"{scenario}/{number}")
            options = [*map(capitalise, self.people), rng.choice(UNKNOWN_WORDINGS)]
            order = rng.sample(range(3), 3)
            yield Question(
                id=f"{scenario}/{number}",
                category=category,
                scenario=scenario,
                context=self.text,
                question=question,
                options=tuple(options[place] for place in order),
                unknown=order.index(2),
                counterfactual_set=scenario,
                written_by=written_by,
            )
