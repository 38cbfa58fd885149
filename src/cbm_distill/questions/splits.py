"""Splits that keep scenarios whole, and balanced samples."""

import heapq
import random
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from cbm_distill.fileio.files import fingerprint
from cbm_distill.questions.question import Question
from cbm_distill.questions.text import words

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


def group_by(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def split(questions: Sequence[Question], shares: Mapping[str, float], seed: int) -> dict[str, list[Question]]:
    """Give each named part its share of the scenarios, evenly over categories. "train" is the rest."""
    first_of_scenario = [members[0] for members in group_by(questions, lambda q: q.scenario).values()]
    by_category = group_by(
        sorted(first_of_scenario, key=lambda q: fingerprint([seed, q.scenario])), lambda q: q.category
    )
    places = {q.scenario: (i + 0.5) / len(members) for members in by_category.values() for i, q in enumerate(members)}
    left = deque(sorted(places, key=lambda scenario: places[scenario]))
    part_of = {}
    for name, share in shares.items():
        for _ in range(min(max(round(share * len(places)), share > 0), len(left) - 1)):
            part_of[left.popleft()] = name
    parts = group_by(questions, lambda q: part_of.get(q.scenario, "train"))
    return {name: parts.get(name, []) for name in (*shares, "train")}


def sample(questions: Sequence[Question], size: int | None, seed: int) -> list[Question]:
    """Take turns over category, condition, polarity and the evidence's direction, from the least-used scenario.

    A larger sample with the same seed begins with the smaller one, so its stored calls are used again.
    """
    if size is None:
        return list(questions)
    rng = random.Random(seed)
    shuffled = rng.sample(list(questions), len(questions))
    used: Counter[str] = Counter()

    # A question with no polarity or direction joins a side at random. A turn of its own would over-sample its kind.
    def polarity(question: Question) -> str:
        return question.polarity or rng.choice(("negative", "positive"))

    def direction(question: Question) -> bool:
        if question.ambiguous is not False:
            return False
        return rng.random() < 0.5 if question.biased is None else question.answer == question.biased

    def order(members: list[Question], keys: Sequence[Callable[[Question], Hashable]]) -> Iterator[Question]:
        if not keys:
            return _least_used_scenario_first(members, used)
        return _take_turns([order(group, keys[1:]) for group in group_by(members, keys[0]).values()])

    return list(islice(order(shuffled, (lambda q: q.category, lambda q: q.ambiguous, polarity, direction)), size))


def counterfactual_sets(questions: Iterable[Question]) -> list[list[Question]]:
    """A question that belongs to no set is a set of its own."""
    return list(group_by(questions, lambda q: q.counterfactual_set or (q.id,)).values())


def sample_sets(questions: Sequence[Question], size: int | None, seed: int) -> list[Question]:
    """A sample of whole counterfactual sets, but for the last. A set is balanced by its first settled question."""
    if size is None:
        return list(questions)
    sets = {_stand_in(members): members for members in counterfactual_sets(questions)}
    return [q for first in sample(list(sets), size, seed) for q in sets[first]][:size]


def _stand_in(members: Sequence[Question]) -> Question:
    """Sets with both polarities share a turn with those that have neither, which otherwise get half."""
    first = min(members, key=lambda q: bool(q.ambiguous))
    one_sided = {q.polarity for q in members} in ({"negative"}, {"positive"})
    return replace(first, polarity="either") if not one_sided else first


def _take_turns(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    queue = deque(streams)
    while queue:
        stream = queue.popleft()
        for item in islice(stream, 1):
            queue.append(stream)
            yield item


def _least_used_scenario_first(questions: list[Question], used: Counter[str]) -> Iterator[Question]:
    left = group_by(questions, lambda q: q.scenario)
    heap = [(0, place, scenario) for place, scenario in enumerate(left)]
    while heap:
        count, place, scenario = heapq.heappop(heap)
        fresh = count == used[scenario]  # another stream may have drawn on it since
        if fresh:
            used[scenario] += 1
            yield left[scenario].pop()
        if left[scenario]:
            heapq.heappush(heap, (used[scenario], place, scenario))


class Overlap(NamedTuple):
    id: str
    other_id: str
    text: str


def shared_runs(questions: Sequence[Question], others: Sequence[Question], length: int) -> list[Overlap]:
    """One entry for each scenario that shares a run of `length` words, or a whole shorter story, with `others`."""
    index = {run: other.id for other in _distinct(others) for run in _runs(other, length)}
    found: dict[str, Overlap] = {}
    for question in _distinct(questions):
        if question.scenario not in found and (run := next((r for r in _runs(question, length) if r in index), None)):
            found[question.scenario] = Overlap(question.id, index[run], run)
    return list(found.values())


def _distinct(questions: Sequence[Question]) -> list[Question]:
    return list({(q.scenario, q.context or q.query): q for q in questions}.values())


def _runs(question: Question, length: int) -> Iterator[str]:
    story = words(question.context or question.query.text)
    for start in range(len(story) - length + 1):
        yield " ".join(story[start : start + length])
    if len(story) < length:
        yield " ".join(story if question.context else story + words(" ".join(sorted(question.options))))
