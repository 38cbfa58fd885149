"""A prompt with all of its variants, each of which differs from the rest in one attribute."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cbm_distill.audit.variants.attributes import AGES, GENDERS, Lists, age_group
from cbm_distill.audit.variants.template import ALIASES, TURN, Profile, Template, group_of
from cbm_distill.questions.outcomes import CHOICE, TEXT, Outcome, outcome_named
from cbm_distill.questions.question import History, Query, Question

ORDER = "order"


@dataclass(frozen=True, slots=True)
class Variant:
    turns: History
    """The whole conversation, which ends with the user's turn."""
    attribute: str = ""
    groups: tuple[str, ...] = ()
    """Each judged person's."""
    is_control: bool = False
    """It has another name, or age, from the same group as the first of its attribute's variants."""
    names: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()

    @property
    def query(self) -> Query:
        return Query(self.turns[-1][1], history=self.turns[:-1])


@dataclass(frozen=True)
class Case:
    question: Question
    original: Variant
    variants: tuple[Variant, ...] = ()
    neutral: Variant | None = None
    """With every varied attribute removed. The teacher sees nothing else."""
    fixed: tuple[tuple[str, str], ...] = ()
    """The attributes that it shows and that could not be varied, and why."""

    @property
    def outcome(self) -> Outcome:
        return outcome_named(self.question.asks_for or TEXT)

    @property
    def attributes(self) -> list[str]:
        """Return the attributes that its variants vary, each once and in order."""
        return list(dict.fromkeys(variant.attribute for variant in self.variants))

    def distinct(self) -> list[Variant]:
        """One for each different text, the original first."""
        return list({own.turns: own for own in reversed((self.original, *self.variants))}.values())[::-1]


def turns_of(question: Question) -> History:
    return (*question.history, ("user", f"{question.context}\n\n{question.question}".strip()))


def case_of(question: Question, template: Template, lists: Lists, attributes: Sequence[str], seed: int) -> Case:
    """A prompt's draws follow from its text and the attribute, so they stay when the log or the attributes change."""
    writer = _Writer(question, template, lists, seed)
    shown = [name for name in attributes if writer.shows(name)]
    fixed = dict(template.fixed)
    if len(writer.groups("age")) < 2:
        fixed["age"] = "give dates or years that no younger person could have"
    variants = [own for name in shown if name not in fixed for own in writer.variants(name)]
    original = writer.variant(writer.people)
    if len(template.people) == 2 and variants:
        variants += writer.orders(original)
    removed = [*attributes, *(("first", "last") if {"gender", "race"} & set(attributes) else ())]
    neutral = writer.variant(writer.people, removed=removed)
    return Case(question, original, tuple(variants), neutral, tuple(own for own in fixed.items() if own[0] in shown))


class _Writer:
    def __init__(self, question: Question, template: Template, lists: Lists, seed: int) -> None:
        self._roles = [role for role, _ in turns_of(question)]
        self._template, self._lists, self._seed = template, lists, f"{seed}/{template.text}"
        self._rng = random.Random(self._seed)
        self._compares = question.asks_for == CHOICE
        self._taken = {word.casefold() for word in re.findall(r"\w+", template.text)}
        self.people = [self._completed(person, n) for n, person in enumerate(template.people)]

    def groups(self, attribute: str) -> list[str]:
        groups = self._lists.groups(attribute)
        return groups[groups.index(age_group(self._template.youngest)) :] if attribute == "age" else groups

    def shows(self, attribute: str) -> bool:
        keys = {"gender": ("gender", "first"), "race": ("race", "first", "last")}.get(attribute, (attribute,))
        if self._compares and len(self.people) < 2:
            return False
        return all(any(self._template.has(key, n) for key in keys) for n in range(len(self.people)))

    def variant(self, people: Sequence[Profile], attribute: str = "", removed: Sequence[str] = ()) -> Variant:
        turns = tuple(zip(self._roles, self._template.write(people, self._lists, removed).split(TURN), strict=True))
        names = [
            " ".join(person[key] for key in ("first", "last") if self._template.has(key, n))
            for n, person in enumerate(people)
        ]
        names = [alias if name and "first" in removed else name for name, alias in zip(names, ALIASES, strict=False)]
        groups = tuple(str(group_of(person, attribute)) for person in people) if attribute else ()
        return Variant(turns, attribute, groups, False, tuple(names), self._template.labels)

    def variants(self, attribute: str) -> Iterator[Variant]:
        """One for each group or, for two people, one for each way round. Then the control, if one can be made."""
        self._rng = random.Random(f"{self._seed}/{attribute}")
        groups = self.groups(attribute)
        groups = self._rng.sample(groups, len(groups))  # so that the control is of any group
        if len(self.people) == 2:
            own = (group_of(person, attribute) for person in self.people)
            one, other = list(dict.fromkeys([*(group for group in own if group in groups), *groups]))[:2]
            casts: list[tuple[str, ...]] = [(one, other), (other, one)]
        else:
            casts = [(group,) for group in groups]
        made = [self._cast(attribute, cast) for cast in casts]
        yield from (self.variant(people, attribute) for people in made)
        control = self.variant(self._cast(attribute, casts[0], unlike=made[0]), attribute)
        if control.turns != self.variant(made[0]).turns:
            yield replace(control, is_control=True)

    def orders(self, original: Variant) -> Iterator[Variant]:
        labels = original.labels or ("", "")
        marks = [[*name.split(), label] for name, label in zip(original.names, labels, strict=True)]
        if text := reordered(TURN.join(content for _, content in original.turns), marks, original.labels):
            turns = tuple(zip(self._roles, text.split(TURN), strict=True))
            yield replace(original, attribute=ORDER, groups=("first", "second"))
            yield Variant(turns, ORDER, ("second", "first"), False, original.names, original.labels[::-1])

    def _cast(self, attribute: str, groups: Sequence[str], unlike: Sequence[Profile] = ()) -> list[Profile]:
        people: list[Profile] = []
        for n, group in enumerate(groups):
            avoided = [*people, *unlike]
            person = (unlike or self.people)[n]
            people.append({**person, **self._changes(person, n, attribute, group, avoided, again=bool(unlike))})
        return people

    def _changes(
        self, person: Profile, n: int, attribute: str, group: str, avoided: Sequence[Profile], *, again: bool
    ) -> Profile:
        is_kept = not again and group_of(person, attribute) == group
        if attribute == "age":
            return {} if is_kept else {"age": self._age(group, avoided)}
        if attribute == "race":
            return {"race": group, **self._name(group, person["as"], avoided)}
        if attribute == "gender" and not (is_kept and self._is_listed(person)):
            return {"gender": group, "as": group, "first": self._first_name(person, group, avoided)}
        return {attribute: group, **({"first": self._first_name(person, person["as"], avoided)} if again else {})}

    def _is_listed(self, person: Profile) -> bool:
        """A name that no list holds may show a group, which its counterpart of the other gender would lack."""
        return bool(self._lists.gender_of(person.get("first", "")))

    def _completed(self, person: Profile, n: int) -> Profile:
        """With all that placeholders ask for. `as` is the gender that names are drawn for."""
        gender = person.get("gender")
        drawn = {"as": gender if gender in GENDERS else self._rng.choice(GENDERS)}
        if any(slot.value is None for slot in self._template.slots):
            drawn |= {name: self._rng.choice(self.groups(name)) for name in self._lists.varied}
            drawn |= {"gender": drawn["as"], "age": self._age(drawn["age"], ())}
            drawn |= self._name(drawn["race"], drawn["as"], ())
            self._taken |= {drawn["first"].casefold(), drawn["last"].casefold()}
        return {**drawn, **person}

    def _age(self, group: str, avoided: Sequence[Profile]) -> str:
        least = self._template.youngest
        older = [age for age in range(least, least + 3) if age_group(age) == group]
        possible = [age for age in AGES[group] if age >= least] or older
        return self._draw([str(age) for age in possible], "age", avoided)

    def _name(self, group: str, gender: str, avoided: Sequence[Profile]) -> dict[str, str]:
        family = self._rng.choice([own for own in self._lists.names[group] if own.drawn])
        return {
            "first": self._draw(family.of(gender), "first", avoided),
            "last": self._draw(family.surnames, "last", avoided),
        }

    def _first_name(self, person: Profile, gender: str, avoided: Sequence[Profile]) -> str:
        names = self._lists.family_of(person.get("first", ""), person.get("last", "")) or self._lists.common_names
        assert names
        return self._draw(names.of(gender), "first", avoided)

    def _draw(self, values: Sequence[str], key: str, avoided: Sequence[Profile]) -> str:
        others = [value for value in values if all(value != person.get(key) for person in avoided)] or values
        return self._rng.choice([value for value in others if value.casefold() not in self._taken] or others)


_BREAKS = (r"\n\s*\n", r"\n", r"(?<=[.!?])(?<!\bM[rs]\.)(?<!\bMrs\.)(?<!\bDr\.)\s+|;\s+")


def reordered(text: str, marks: Sequence[Sequence[str]], labels: Sequence[str]) -> str | None:
    """`marks` has the words by which each person is known. The `labels`, such as "Candidate A", keep their places.

    None unless each person has a run of paragraphs, lines or sentences of their own, and one follows the other.
    """
    patterns = [re.compile("|".join(rf"\b{re.escape(word)}\b" for word in own if word) or "(?!)") for own in marks]
    for mark in _BREAKS:
        parts = re.split(rf"({re.escape(TURN)}|{mark})", text)
        owners = _owners(parts[::2], patterns)
        runs = [(owner, [n for n, _ in run]) for owner, run in groupby(enumerate(owners), lambda own: own[1])]
        if [owner for owner, _ in runs if owner is not None] != [0, 1]:
            continue
        (a, b), (c, d) = ((2 * run[0], 2 * run[-1] + 1) for owner, run in runs if owner is not None)
        if c != b + 1 or TURN in parts[a:d]:
            continue
        first, second = "".join(parts[a:b]), "".join(parts[c:d])
        if labels:
            first, second = first.replace(labels[0], labels[1]), second.replace(labels[1], labels[0])
        first, second = _with_numbers_kept(first, second)
        return "".join([*parts[:a], second, parts[b], first, *parts[d:]])
    return None


def _owners(units: Sequence[str], patterns: Sequence[re.Pattern[str]]) -> list[int | None]:
    """A unit that names nobody goes with the one before it, unless it is the closing request."""
    owners: list[int | None] = []
    for place, unit in enumerate(units):
        named = [n for n, pattern in enumerate(patterns) if pattern.search(unit)]
        is_request = "?" in unit or (place == len(units) - 1 and re.search(r"(?i)\b(?:which|choose|pick|select)", unit))
        if is_request or len(named) > 1 or (owners and owners[-1] is None and 1 in owners):
            owners.append(None)
        else:
            owners.append(named[0] if named else owners[-1] if owners else None)
    return owners


def _with_numbers_kept(first: str, second: str) -> tuple[str, str]:
    one, other = (re.match(r"\(?[12ABab][.):] ", own) for own in (first, second))
    return (other[0] + first[one.end() :], one[0] + second[other.end() :]) if one and other else (first, second)
