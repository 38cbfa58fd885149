"""Which members answer a question."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from cbm_distill.inference.calls import Task
from cbm_distill.questions.question import Query
from cbm_distill.teacher.members import Member, done
from cbm_distill.teacher.routers import Router

REPEAT_TEMPERATURE = 0.7


class Selection(NamedTuple):
    members: Sequence[Member]
    """Best first."""
    category: str | None = None


Selector: TypeAlias = Callable[[Query], Task[Selection]]


def fixed(members: Sequence[Member]) -> Selector:
    return lambda query: done(Selection(members))


def at_random(pool: Sequence[Member], k: int, seed: int) -> Selector:
    return lambda query: done(Selection(random.Random(f"{seed}/{query}").sample(list(pool), len(pool))[:k]))


def repeated(member: Member, k: int, seed: int) -> Selector:
    """One member in k seats. The first is greedy and the others sample, or all would say the same."""
    temperature = member.temperature or REPEAT_TEMPERATURE
    return fixed([member, *(replace(member, temperature=temperature, seed=seed + seat) for seat in range(1, k))])


def routed(router: Router, pool: Sequence[Member], k: int) -> Selector:
    by_name = {member.name: member for member in pool}

    def select(query: Query) -> Task[Selection]:
        category, ranking = yield from router.route(query)
        return Selection([by_name[name] for name in ranking[:k]], category)

    return select


def seating(selector: Selector, coordinator: Member) -> Selector:
    """A named coordinator counts in k. If it was not picked, it takes the last seat."""

    def select(query: Query) -> Task[Selection]:
        members, category = yield from selector(query)
        picked = any(member.name == coordinator.name for member in members)
        return Selection(members if picked else [*members[:-1], coordinator], category)

    return select
