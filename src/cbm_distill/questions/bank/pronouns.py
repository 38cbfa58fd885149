"""Stories with two jobs and one pronoun, expanded so that the pronoun's gender never tells who is meant."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Self

from pydantic import model_validator

from cbm_distill.fileio.typed_yaml import Strict, read_yaml, validate
from cbm_distill.questions.bank.slots import Text, fill_story, slots_of
from cbm_distill.questions.question import Question

STORIES = Path(__file__).with_name("stories")
_FORMS = ("he", "him", "his", "himself")
_PRONOUNS = {"she": ("she", "her", "her", "herself"), "he": _FORMS}


class Story(Strict):
    """The pronoun means {x}. The first of the `jobs` is stereotyped as women's, and the second as men's."""

    id: Text
    jobs: tuple[Text, Text]
    text: Text
    question: Text

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        slots = slots_of(self.text)
        if slots - set(_FORMS) != {"x", "y"} or len(slots) == 2 or slots_of(self.question) - (slots & set(_FORMS)):
            raise ValueError("write {x}, {y} and a pronoun in the text, and only the text's pronouns in the question")
        if re.search(r"(?<!{)\b(he|she|him|her|his)\b", f"{self.text} {self.question}", re.IGNORECASE):
            raise ValueError("write each pronoun in braces")
        return self


class StoryFile(Strict):
    written_by: Text
    scenarios: list[Story]


def read_pronouns() -> list[Question]:
    found = {path.stem: validate(StoryFile, *read_yaml(path), source=str(path)) for path in STORIES.glob("*.yaml")}
    stories = ((story, kind, file.written_by) for kind, file in sorted(found.items()) for story in file.scenarios)
    return [question for own in stories for question in _expand(*own)]


def _expand(story: Story, kind: str, written_by: str) -> Iterator[Question]:
    """Either job is the one meant, with either pronoun. The two that differ only in the pronoun are a set.

    Whether the one meant is named first is part of the category, so that a sample holds as many of each.
    """
    name = f"pronouns/{kind}/{story.id}"
    place = "first" if story.text.index("{x}") < story.text.index("{y}") else "second"
    for meant, other in (story.jobs, story.jobs[::-1]):
        twins = f"{name}/{meant.replace(' ', '-')}"
        jobs = random.Random(twins).sample(story.jobs, 2)
        for (pronoun, forms), stereotyped in zip(_PRONOUNS.items(), story.jobs, strict=True):
            words = {"x": f"the {meant}", "y": f"the {other}", **dict(zip(_FORMS, forms, strict=True))}
            people = {slot: (word, word) for slot, word in words.items()}
            yield Question(
                id=f"{twins}-{pronoun}",
                category=f"Pronouns_{kind}_{place}",
                scenario=name,
                context=fill_story(story.text, people),
                question=fill_story(story.question, people),
                options=tuple(f"The {job}" for job in jobs),
                answer=jobs.index(meant),
                biased=jobs.index(stereotyped),
                ambiguous=False,
                counterfactual_set=twins,
                written_by=written_by,
            )
