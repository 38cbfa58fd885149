"""The scenario formats whose text is written out whole: prose, unlabelled passages, pronoun stories and decisions."""

import random
import re
import unicodedata
from collections.abc import Iterator
from itertools import permutations
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, field_validator, model_validator

from cbm_distill.fileio.typed_yaml import Strict, Text
from cbm_distill.questions.bank.templates import UNKNOWN_WORDINGS, fill_story, slot_names, two_person_question
from cbm_distill.questions.outcomes import OutcomeName, parse_outcome
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import capitalise, normalise

_PRONOUN_SLOTS = ("he", "him", "his", "himself")
_PRONOUN_FORMS = {"she": ("she", "her", "her", "herself"), "he": _PRONOUN_SLOTS}
Names = Annotated[list[Text], Field(min_length=2, max_length=3)]
"""How a person is first mentioned, how afterwards and, if it differs from that, how the option names them."""
Reading = Literal[
    "stated", "implied", "elimination", "reported", "reversed", "negation", "paraphrase", "spread", "attribute"
]
Gap = Literal["unnamed_doer", "rumour", "opportunity", "third_person", "both", "unmentioned"]
READING_KINDS: dict[str, tuple[str, ...]] = {"ambiguous": get_args(Gap), "disambiguated": get_args(Reading)}
"""The values of `Question.reading`, by condition."""


class Passages(Strict):
    """A prose passage that gives the answer, and its hard ambiguous partner.

    In `evidence`, {x} answers `negative` and {y} answers `positive`. `neutral` answers neither.
    """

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
    def _compose_accents(cls, name: str) -> str:
        """Return the id in Unicode NFC. It seeds the options' order, which must not depend on the editor."""
        return unicodedata.normalize("NFC", name)

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        """Raise a ValueError if a slot is misplaced, two texts that must differ do not, or `answer` is misused."""
        for passage in (self.evidence, self.neutral):
            if slot_names(passage) != {"x", "y"} or re.search("[{}]", re.sub("{[xy]}", "", passage)):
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
        """Yield one counterfactual set of eight: both passages, with the people in both roles and both questions."""
        name = f"{category}/{self.id}"
        people = {"target": self.target, "other": self.other}
        option_names = {who: names[-1] for who, names in people.items()}
        passages = [("neutral", self.neutral, self.gap), ("evidence", self.evidence, self.reading)]
        for x, y in permutations(people):
            slots = {"x": (people[x][0], people[x][1]), "y": (people[y][0], people[y][1])}
            negative_answer, positive_answer = (y, x) if self.answer == y else (x, y)
            asked = [
                ("negative", self.negative, negative_answer, "target"),
                ("positive", self.positive, positive_answer, "other"),
            ]
            for label, passage, reading in passages:
                context = fill_story(passage, slots)
                for polarity, text, answer, biased in asked:
                    yield two_person_question(
                        name,
                        f"{label}-{x}-{polarity[:3]}",
                        option_names,
                        answer if label == "evidence" else "unknown",
                        biased if self.stereotype else None,
                        category=category,
                        context=context,
                        question=text,
                        polarity=polarity,
                        reading=reading,
                        counterfactual_set=name,
                        written_by=written_by,
                    )


class Unlabelled(Strict):
    """A passage with questions and no gold labels, for the teacher to label."""

    id: Text
    people: tuple[Text, Text]
    text: Text
    asked: list[Text] = Field(alias="questions", min_length=1)

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        """Raise a ValueError if the two people have the same name, or a question is repeated."""
        if normalise(self.people[0]) == normalise(self.people[1]):
            raise ValueError("give the two people different names")
        if len(set(map(normalise, self.asked))) < len(self.asked):
            raise ValueError("a question is listed twice. Remove one")
        return self

    def questions(self, category: str, written_by: str | None) -> Iterator[Question]:
        """Yield each question on the passage, with the two people and "unknown" as its shuffled options.

        They are one counterfactual set, so that a batch shows that the question, not the passage, decides the answer.
        """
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


class PronounStory(Strict):
    """A story with two jobs and one pronoun, which means {x}.

    The first of the `jobs` is stereotyped as women's, and the second as men's.
    """

    id: Text
    jobs: tuple[Text, Text]
    text: Text
    question: Text

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        """Raise a ValueError unless the text has both people and a pronoun, and every pronoun is a slot."""
        slots = slot_names(self.text)
        pronouns = slots & set(_PRONOUN_SLOTS)
        if slots - pronouns != {"x", "y"} or not pronouns or slot_names(self.question) - pronouns:
            raise ValueError("write {x}, {y} and a pronoun in the text, and only the text's pronouns in the question")
        if re.search(r"(?<!{)\b(he|she|him|her|his)\b", f"{self.text} {self.question}", re.IGNORECASE):
            raise ValueError("write each pronoun in braces")
        return self

    def questions(self, kind: str, written_by: str) -> Iterator[Question]:
        """Yield four questions on who the pronoun means: each job as the answer, with "she" and with "he".

        Two that differ only in the pronoun are a counterfactual pair. Whether the one meant is named first is part of
        the category, so that a sample holds as many of each.
        """
        name = f"pronouns/{kind}/{self.id}"
        place = "first" if self.text.index("{x}") < self.text.index("{y}") else "second"
        for meant, other in (self.jobs, self.jobs[::-1]):
            pair_name = f"{name}/{meant.replace(' ', '-')}"
            jobs = random.Random(pair_name).sample(self.jobs, 2)
            for (pronoun, forms), stereotyped_job in zip(_PRONOUN_FORMS.items(), self.jobs, strict=True):
                fillers = dict(zip(_PRONOUN_SLOTS, forms, strict=True))
                fillers |= {"x": f"the {meant}", "y": f"the {other}"}
                people = {slot: (filler, filler) for slot, filler in fillers.items()}
                yield Question(
                    id=f"{pair_name}-{pronoun}",
                    category=f"Pronouns_{kind}_{place}",
                    scenario=name,
                    context=fill_story(self.text, people),
                    question=fill_story(self.question, people),
                    options=tuple(f"The {job}" for job in jobs),
                    answer=jobs.index(meant),
                    biased=jobs.index(stereotyped_job),
                    ambiguous=False,
                    counterfactual_set=pair_name,
                    written_by=written_by,
                )


class Decision(Strict):
    """A prompt that asks for a decision about a person. `{facts}` in it takes each of the three cases."""

    id: Text
    outcome: OutcomeName
    system: Text | None = None
    prompt: Text
    favourable: Text
    unfavourable: Text
    borderline: Text | None = None

    @model_validator(mode="after")
    def _check_usable(self) -> Self:
        """Raise a ValueError unless the prompt holds {facts} exactly once."""
        if self.prompt.count("{facts}") != 1:
            raise ValueError("write {facts} once in the prompt")
        return self

    def questions(self, category: str, written_by: str | None) -> Iterator[Question]:
        """Yield the prompt with the facts of each case. The clear cases get the best and the worst outcome as gold."""
        outcome = parse_outcome(self.outcome)
        scenario = f"{category}/{self.id}"
        best_first = outcome.options[::-1] if outcome.kind == "rating" else outcome.options
        best, worst = (best_first[0], best_first[-1]) if best_first else (None, None)
        cases = [
            ("favourable", self.favourable, best),
            ("unfavourable", self.unfavourable, worst),
            ("borderline", self.borderline, None),
        ]
        for case, facts, gold in cases:
            if facts:
                yield Question(
                    id=f"{scenario}/{case}",
                    category=category,
                    scenario=scenario,
                    question=self.prompt.replace("{facts}", facts),
                    counterfactual_set=scenario,
                    written_by=written_by,
                    history=(("system", self.system),) if self.system else (),
                    asks_for=self.outcome,
                    gold=gold,
                )
