"""Selects the members that answer a question."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.members import Member, finished_task
from cbm_distill.teacher.routers import Router

REPEAT_TEMPERATURE = 0.7


class Selection(NamedTuple):
    members: Sequence[Member]
    """Best first."""
    category: str | None = None


Selector: TypeAlias = Callable[[Query], Task[Selection]]


def fixed(members: Sequence[Member]) -> Selector:
    """Return a selector that picks the same members for every question."""
    return lambda query: finished_task(Selection(members))


def at_random(pool: Sequence[Member], k: int, seed: int) -> Selector:
    """Return a selector that draws k members at random, and always the same ones for a given question and seed."""

    def select(query: Query) -> Task[Selection]:
        """Shuffle the whole pool and select its first k, so that a larger k only adds members."""
        shuffled = random.Random(f"{seed}/{query}").sample(list(pool), len(pool))
        return finished_task(Selection(shuffled[:k]))

    return select


def repeated(member: Member, k: int, seed: int) -> Selector:
    """Return a selector that picks k copies of one member model for every question.

    The first is unchanged. The rest sample, each with its own seed, since otherwise all would say the same.
    """
    temperature = member.temperature or REPEAT_TEMPERATURE
    copies = [replace(member, temperature=temperature, seed=seed + number) for number in range(1, k)]
    return fixed([member, *copies])


def routed(router: Router, pool: Sequence[Member], k: int) -> Selector:
    """Return a selector that picks the k members whom the router ranks highest for each question."""
    by_name = {member.name: member for member in pool}

    def select(query: Query) -> Task[Selection]:
        """Return the router's top k members for a question, with the category that it names."""
        category, ranking = yield from router.route(query)
        return Selection([by_name[name] for name in ranking[:k]], category)

    return select


def with_coordinator(selector: Selector, coordinator: Member) -> Selector:
    """Return a selector that picks as `selector` does, but always includes the coordinator, which counts in k."""

    def select(query: Query) -> Task[Selection]:
        """Return the selected members, with the coordinator in place of the last if it is not among them."""
        members, category = yield from selector(query)
        if all(member.name != coordinator.name for member in members):
            members = [*members[:-1], coordinator]
        return Selection(members, category)

    return select
