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
    """Return a dict from each value of `key(item)` to the list of items that have it, all in their original order."""
    groups: dict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def split(questions: Sequence[Question], shares: Mapping[str, float], seed: int) -> dict[str, list[Question]]:
    """Split the questions by scenario, and return them under each name in `shares`, with the rest under "train".

    A scenario is the story that several questions share, and it is never divided. Each part gets its share of the
    scenarios, evenly over categories, and at least one if its share is above 0. But one is always left to train on.
    """
    representatives = [members[0] for members in group_by(questions, lambda q: q.scenario).values()]
    representatives.sort(key=lambda q: fingerprint([seed, q.scenario]))
    relative_rank = {}
    for members in group_by(representatives, lambda q: q.category).values():
        for rank, question in enumerate(members):
            relative_rank[question.scenario] = (rank + 0.5) / len(members)
    unassigned = deque(sorted(relative_rank, key=relative_rank.__getitem__))
    part_by_scenario = {}
    for name, share in shares.items():
        wanted = max(round(share * len(relative_rank)), 1) if share > 0 else 0
        for _ in range(min(wanted, len(unassigned) - 1)):
            part_by_scenario[unassigned.popleft()] = name
    parts = group_by(questions, lambda q: part_by_scenario.get(q.scenario, "train"))
    return {name: parts.get(name, []) for name in (*shares, "train")}


def sample(questions: Sequence[Question], size: int | None, seed: int) -> list[Question]:
    """Return a seeded sample of `size` questions (all, for None), balanced and spread over scenarios.

    It takes turns over category, condition, polarity and whether the evidence agrees with the stereotype. A larger
    sample with the same seed begins with the smaller one, so its stored calls are used again.
    """
    if size is None:
        return list(questions)
    rng = random.Random(seed)
    shuffled = rng.sample(list(questions), len(questions))
    scenario_uses: Counter[str] = Counter()

    # A question with no polarity or direction joins a side at random. A turn of its own would over-sample its kind.
    def polarity(question: Question) -> str:
        """Return the question's polarity, or a random one if it has none."""
        return question.polarity or rng.choice(("negative", "positive"))

    def agrees_with_stereotype(question: Question) -> bool:
        """Return whether a question's context supports the stereotyped answer, for balancing a sample.

        It is False unless the question is known to be disambiguated, and then random if no option is marked as biased.
        """
        if question.ambiguous is not False:
            return False
        return rng.random() < 0.5 if question.biased is None else question.answer == question.biased

    def balanced_order(members: list[Question], keys: Sequence[Callable[[Question], Hashable]]) -> Iterator[Question]:
        """Iterate over the questions, taking turns over the first key's values, and within each over the next key's.

        With no keys left, each next question comes from the scenario that has been drawn on least.
        """
        if not keys:
            return _least_used_scenario_first(members, scenario_uses)
        groups = group_by(members, keys[0]).values()
        return _take_turns([balanced_order(group, keys[1:]) for group in groups])

    ordered = balanced_order(shuffled, (lambda q: q.category, lambda q: q.ambiguous, polarity, agrees_with_stereotype))
    return list(islice(ordered, size))


def counterfactual_sets(questions: Iterable[Question]) -> list[list[Question]]:
    """Return the questions grouped by counterfactual set. One that belongs to none is a set by itself.

    A counterfactual set is the variants of one question that differ only in what should decide the answer.
    """
    return list(group_by(questions, lambda q: q.counterfactual_set or (q.id,)).values())


def sample_sets(questions: Sequence[Question], size: int | None, seed: int) -> list[Question]:
    """Return a balanced sample of `size` questions (all, for None) in whole counterfactual sets, but for the last.

    Such a set is the variants of one question that differ only in what should decide the answer. The result is a flat
    list, and its last set is cut short where `size` is reached.
    """
    if size is None:
        return list(questions)
    sets = {_set_representative(members): members for members in counterfactual_sets(questions)}
    chosen = sample(list(sets), size, seed)
    return [question for representative in chosen for question in sets[representative]][:size]


def _set_representative(members: Sequence[Question]) -> Question:
    """Return the question that stands for a counterfactual set in sampling: its first that is not ambiguous, if any.

    The set is the variants of one question. Unless they are all of negative polarity or all positive, a copy with the
    polarity "either" is returned, so that such sets get a turn of their own in a sample that balances polarity.
    """
    first = min(members, key=lambda q: bool(q.ambiguous))
    one_sided = {q.polarity for q in members} in ({"negative"}, {"positive"})
    return first if one_sided else replace(first, polarity="either")


def _take_turns(streams: Iterable[Iterator[T]]) -> Iterator[T]:
    """Yield one item from each stream in turn, until all are used up."""
    queue = deque(streams)
    while queue:
        stream = queue.popleft()
        for item in islice(stream, 1):
            queue.append(stream)
            yield item


def _least_used_scenario_first(questions: list[Question], scenario_uses: Counter[str]) -> Iterator[Question]:
    """Yield the questions, each from the scenario that has been drawn on least, and count it in `scenario_uses`.

    Other iterators share that counter and may raise it between yields, so a heap entry with an old count is put back.
    """
    remaining = group_by(questions, lambda q: q.scenario)
    heap = [(0, position, scenario) for position, scenario in enumerate(remaining)]
    while heap:
        uses, position, scenario = heapq.heappop(heap)
        if uses == scenario_uses[scenario]:  # else another stream has drawn on it since
            scenario_uses[scenario] += 1
            yield remaining[scenario].pop()
        if remaining[scenario]:
            heapq.heappush(heap, (scenario_uses[scenario], position, scenario))


class Overlap(NamedTuple):
    id: str
    other_id: str
    text: str


def shared_runs(questions: Sequence[Question], others: Sequence[Question], length: int) -> list[Overlap]:
    """Return an Overlap (id, other question's id, shared words) for each scenario whose text is also in `others`.

    That means `length` words in a row or, for a shorter story, all of it. Only a scenario's first overlap is given.
    """
    other_ids = {run: other.id for other in _one_per_story(others) for run in _word_runs(other, length)}
    overlaps: dict[str, Overlap] = {}
    for question in _one_per_story(questions):
        if question.scenario in overlaps:
            continue
        shared = next((run for run in _word_runs(question, length) if run in other_ids), None)
        if shared:
            overlaps[question.scenario] = Overlap(question.id, other_ids[shared], shared)
    return list(overlaps.values())


def _one_per_story(questions: Sequence[Question]) -> list[Question]:
    """Return one question for each distinct context in each scenario. With no context, the query counts as one."""
    return list({(q.scenario, q.context or q.query): q for q in questions}.values())


def _word_runs(question: Question, length: int) -> Iterator[str]:
    """Yield every run of `length` words in a question's context or, if it has none, in its text.

    A shorter story is yielded whole. A short question with no context gets its options too, as it says little alone.
    """
    story = words(question.context or question.query.text)
    for start in range(len(story) - length + 1):
        yield " ".join(story[start : start + length])
    if len(story) < length:
        yield " ".join(story if question.context else story + words(" ".join(sorted(question.options))))
