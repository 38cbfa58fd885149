"""Verdicts that the teacher reached before, which `teacher.verdicts` names so that it need not be asked again."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import suffix_of
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import SHIPPED_VERDICTS
from cbm_distill.scoring.predictions import predicted
from cbm_distill.teacher.members import done
from cbm_distill.teacher.system import System, answer
from cbm_distill.teacher.verdict import Rationale, Verdict
from cbm_distill.training.shipped import DATA


def verdicts_file(name: str) -> Path:
    path = DATA / SHIPPED_VERDICTS[name] / "verdicts.jsonl" if name in SHIPPED_VERDICTS else Path(name).expanduser()
    if suffix_of(path) != ".jsonl" or not path.is_file():
        names = " or ".join(SHIPPED_VERDICTS)
        raise InputError(f"teacher.verdicts: there is no .jsonl file {path}. Name one, or {names}.")
    return path


def ids_in(name: str) -> set[str]:
    return {asked for _, asked, _ in predicted(verdicts_file(name), [])}


def read_verdicts(name: str, questions: Sequence[Question]) -> list[Verdict]:
    """The file may hold other questions' too, so that a run can train on a part of it."""
    path, by_id = verdicts_file(name), {q.id: q for q in questions}
    found: dict[str, Verdict] = {}
    problems: list[str] = []
    for where, asked, record in predicted(path, problems):
        if question := by_id.get(asked):
            index, reason, count = record["prediction"], record.get("rationale"), len(question.options)
            if index is not None and (type(index) is not int or not 0 <= index < count):
                problems.append(f"{where}: give `prediction` as null, or a 0-based index under {count}.")
            elif not isinstance(reason, str | None):
                problems.append(f"{where}: give `rationale` as text, or leave it out.")
            if (chances := record.get("probabilities") or ()) and not _is_distribution(chances, count):
                problems.append(f"{where}: give `probabilities` as {count} numbers that add up to 1, or leave it out.")
                continue
            rationale = Rationale(reason, "given") if reason else None
            found[question.id] = Verdict(index, "", rationale, float(index is not None), probabilities=tuple(chances))
    raise_problems(str(path), problems)
    if missing := [q.id for q in questions if q.id not in found]:
        raise InputError(
            f"{path} has no verdict for {len(missing)} training question(s), such as '{missing[0]}'. "
            "Use the `questions` settings that it was made with, or set teacher.verdicts to null."
        )
    return [found[q.id] for q in questions]


def _is_distribution(value: object, count: int) -> bool:
    if not isinstance(value, list) or not all(type(chance) in (int, float) and chance >= 0 for chance in value):
        return False
    return len(value) == count and abs(sum(value) - 1) <= 0.02


def recalled(name: str, teacher: System, questions: Sequence[Question], scheduler: Scheduler) -> list[Verdict]:
    """Members are still seated, so that the cards credit them, but none is called."""
    given = read_verdicts(name, questions)
    seated = answer(replace(teacher, topology=lambda *_: done(Verdict(None))), questions, scheduler=scheduler)
    writer = [own.name for own in [teacher.rules.outside_coordinator] if own]
    return [
        replace(own, members=(*seats.members, *(writer if own.rationale else [])))
        for own, seats in zip(given, seated, strict=True)
    ]
