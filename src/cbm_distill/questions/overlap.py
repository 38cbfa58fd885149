"""Text that two sets of questions share."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cbm_distill.questions.question import Question
from cbm_distill.questions.text import words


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
