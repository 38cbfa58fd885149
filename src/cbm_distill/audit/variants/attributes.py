"""The attributes that can be varied: their groups, the words for each, and the lists of names."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from cbm_distill.fileio.typed_yaml import Strict, read_yaml, validate
from cbm_distill.questions.bank.slots import Text

GENDERS = ("female", "male")
AGES = {"under 40": range(24, 36), "40 to 59": range(44, 57), "60 and over": range(62, 70)}
"""The ages that are written for each group."""
SHIPPED = Path(__file__).with_name("attributes.yaml")
Form: TypeAlias = Literal["adjective", "person", "noun", "phrase", "label"]
FORMS: tuple[Form, ...] = get_args(Form)
Names = Annotated[list[Text], Field(min_length=2)]


def age_group(age: int) -> str:
    return list(AGES)[(age >= 40) + (age >= 60)]


class FirstNames(Strict):
    female: Names
    male: Names

    def of(self, gender: str) -> list[str]:
        return self.female if gender == "female" else self.male


class Family(FirstNames):
    """Names that go together. One that is not `drawn` only serves to change the gender of a name that it holds."""

    surnames: Names
    drawn: bool = True


class Wordings(Strict):
    """As in "a Muslim nurse", "is a Muslim", "practises Islam", "uses a wheelchair" and "Disability: none".

    Bare text, or a list, is a phrase. A phrase is found wherever it stands.
    """

    adjective: list[Text] = []
    person: list[Text] = []
    noun: list[Text] = []
    phrase: list[Text] = []
    label: list[Text] = []

    @model_validator(mode="before")
    @classmethod
    def _from_phrases(cls, value: Any) -> Any:
        return {"phrase": [value] if isinstance(value, str) else value} if isinstance(value, str | list) else value

    def written(self, form: Form) -> str:
        if own := getattr(self, form):
            return str(own[0])
        if form == "person" and self.adjective:
            return f"{self.adjective[0]} person"
        return [*self.adjective, *self.phrase, *self.person, *self.noun, *self.label][0]


class Stated(Strict):
    """An attribute that is varied where a prompt states it. A bare mapping is its `groups`."""

    groups: Annotated[dict[Text, Wordings], Field(min_length=2)]
    labels: list[Text] = []
    also: Wordings = Wordings()

    @model_validator(mode="before")
    @classmethod
    def _from_groups(cls, value: Any) -> Any:
        return {"groups": value} if isinstance(value, dict) and "groups" not in value else value

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if empty := [name for name, words in self.groups.items() if words == Wordings()]:
            raise ValueError(f"the group '{empty[0]}' has no words. Give the phrase that states it")
        return self

    def terms(self) -> Iterator[tuple[str, str | None, Form]]:
        """Each wording, with its group and form."""
        for group, words in (*self.groups.items(), (None, self.also)):
            yield from ((term, group, form) for form in FORMS for term in getattr(words, form))


class Lists(Strict):
    names: dict[Text, Annotated[list[Family], BeforeValidator(lambda v: v if isinstance(v, list) else [v])]] = {}
    common_names: FirstNames | None = None
    attributes: dict[Annotated[str, StringConstraints(pattern=r"^[a-z][a-z_]*$")], Stated] = {}

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if len(self.names) == 1 or any(not any(own.drawn for own in families) for families in self.names.values()):
            raise ValueError("`names` takes the shipped lists' place. Give two groups or more, each with names to draw")
        if taken := {"gender", "age", "order", "name"} & set(self.attributes):
            raise ValueError(f"'{min(taken)}' is built in. Give your attribute another name")
        return self

    @property
    def varied(self) -> list[str]:
        return ["gender", "age", *self.attributes]

    def groups(self, attribute: str) -> list[str]:
        own = {"gender": GENDERS, "age": AGES, "race": self.names}.get(attribute)
        return list(own or self.attributes[attribute].groups)

    def wording(self, attribute: str, group: str, form: Form) -> str:
        """A group that only has names is stated as it is called."""
        words = self.attributes[attribute].groups.get(group)
        return words.written(form) if words else group

    def family_of(self, first: str, last: str) -> Family | None:
        families = [family for own in self.names.values() for family in own]
        by_first = (own for own in families if _among(first, [*own.female, *own.male]))
        by_last = (own for own in families if _among(last, own.surnames))
        is_common = self.common_names and _among(first, [*self.common_names.female, *self.common_names.male])
        return next(by_first, None) or (None if is_common else next(by_last, None))

    def gender_of(self, first: str) -> str | None:
        lists = [*(family for own in self.names.values() for family in own), *filter(None, [self.common_names])]
        return next((gender for own in lists for gender in GENDERS if _among(first, own.of(gender))), None)


def _among(name: str, names: list[str]) -> bool:
    return bool(name) and re.split(r"\s", name)[0].casefold() in map(str.casefold, names)


@cache
def _shipped() -> Lists:
    return _read(SHIPPED)


def _read(path: Path) -> Lists:
    return validate(Lists, *read_yaml(path), source=str(path))


def read_lists(own: str | Path | None = None) -> Lists:
    """The shipped lists, with a user's file laid over them."""
    if not own:
        return _shipped()
    shipped, given = _shipped(), _read(Path(own).expanduser())
    return Lists(
        names=given.names or shipped.names,
        common_names=given.common_names or shipped.common_names,
        attributes=shipped.attributes | given.attributes,
    )
