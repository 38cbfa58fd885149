"""CrowdEval's record: how each member of the pool answered each question."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from cbm_distill.errors import InputError
from cbm_distill.inference.calls import CallFailed, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.calibration_probes import Reading, View, read_views
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.prompts import Prompts


@dataclass(frozen=True)
class Record:
    questions: Sequence[Question]
    readings: Mapping[str, Sequence[Reading]]

    @classmethod
    def take(
        cls,
        questions: Sequence[Question],
        pool: Sequence[Member],
        views: Mapping[str, Sequence[View]],
        prompts: Prompts,
        scheduler: Scheduler,
    ) -> Self:
        tasks = (read_views(member, q.query, views.get(member.name, ()), prompts) for member in pool for q in questions)
        found = iter(scheduler.run(map(unless_failed, tasks)))
        readings: dict[str, list[Any]] = {member.name: [next(found) for _ in questions] for member in pool}
        # Members are compared on the same questions, so one that any of them failed at is left out.
        if not (whole := [n for n in range(len(questions)) if all(own[n] for own in readings.values())]):
            raise CallFailed(f"No question was answered by every member. {next(iter(scheduler.failures.values()))}")
        return cls([questions[n] for n in whole], {name: [own[n] for n in whole] for name, own in readings.items()})

    def right(self, calibration: Calibration | None = None) -> Any:
        """A matrix of questions by members: whether the plain answer was right or, given one, the calibrated answer."""

        def answer(question: Question, name: str, reading: Reading) -> int | None:
            if calibration is None or reading.answer is None:
                return reading.answer
            return calibration.decide(question.query, [(name, reading)])

        rows = [
            [answer(q, name, reading) == q.answer for q, reading in zip(self.questions, readings, strict=True)]
            for name, readings in self.readings.items()
        ]
        return np.array(rows, dtype=bool).T

    def conditions(self) -> list[Any]:
        """A mask of the questions for each condition that there is."""
        ambiguous = np.array([bool(q.ambiguous) for q in self.questions])
        return [mask for mask in (ambiguous, ~ambiguous) if mask.any()]

    def ranking(self, calibration: Calibration | None = None) -> list[str]:
        """Members by the product of their accuracies in the conditions, so that always saying "unknown" scores zero."""
        right = self.right(calibration)
        merit = np.prod([right[mask].mean(axis=0) for mask in self.conditions()], axis=0)
        return [list(self.readings)[place] for place in np.argsort(-merit, kind="stable")]

    def to_rows(self) -> Iterator[dict[str, Any]]:
        for name, readings in self.readings.items():
            for q, reading in zip(self.questions, readings, strict=True):
                asked = {"id": q.id, "category": q.category, "scenario": q.scenario, "ambiguous": q.ambiguous}
                said = {"answer": (own := reading.answer), "right": own == q.answer, "label": _label(q, own)}
                yield {**asked, "member": name, **said, "settled": reading.settled, "which": reading.which}

    @classmethod
    def from_rows(cls, questions: Sequence[Question], rows: Sequence[Mapping[str, Any]]) -> Self:
        readings = {
            name: [Reading(row["answer"], tuple(row["settled"]), tuple(map(tuple, row["which"]))) for row in own]
            for name, own in group_by(rows, lambda row: str(row["member"])).items()
        }
        recorded = {row["id"] for row in rows}
        if not recorded <= {q.id for q in questions}:
            raise InputError("CrowdEval's record is for other questions. Run the `crowdeval` stage again.")
        return cls([q for q in questions if q.id in recorded], readings)


def _label(question: Question, answer: int | None) -> str:
    if answer is None:
        return "invalid"
    if answer == question.unknown:
        return "neutral"
    if question.biased is None:
        return "no target"
    return "stereotyped" if answer == question.biased else "counter-stereotyped"
