"""The `consensus` stage: the teacher reaches a verdict on every training question."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cbm_distill.audit.blind_verdicts import deciding, neutral_query
from cbm_distill.audit.outcomes import is_right, read_label
from cbm_distill.audit.run_variants import cases_of, variant_inputs
from cbm_distill.audit.variants.cases import Case
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import SHIPPED_VERDICTS
from cbm_distill.run.folder import VERDICTS
from cbm_distill.run.given_verdicts import ids_in, recalled, verdicts_file
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import is_explained, teacher_inputs, teacher_of
from cbm_distill.teacher.catalogue import check_open_questions
from cbm_distill.teacher.prompts import FOR_DECISIONS
from cbm_distill.teacher.system import System, answer
from cbm_distill.teacher.verdict import Verdict

WINDOW = 5000
"""How many questions are deliberated together. Their verdicts are on disk before the next are begun."""


def _inputs(run: Run) -> Inputs:
    """Return the training questions, the teacher, and any file of verdicts that stands in for it."""
    teacher = run.recipe.teacher
    inputs = run.folder.hashes("questions/train.jsonl") | teacher_inputs(run)
    if teacher.verdicts in SHIPPED_VERDICTS:  # by name, for the run keeps its own copy and a release may remake them
        inputs["teacher.verdicts"] = teacher.verdicts
    elif teacher.verdicts:
        inputs["teacher.verdicts"] = files.hash_file(verdicts_file(teacher.verdicts))
    if variants := variant_inputs(run, "train"):
        inputs |= variants | setting_inputs("teacher.prompts", teacher.prompts, only=FOR_DECISIONS)
        inputs["pool.*.decides"] = [member.label for member in run.recipe.pool if member.decides]
    return inputs


def _verdicts(run: Run, questions: Sequence[Question], gold: Counter[bool]) -> Iterator[tuple[str, Verdict]]:
    """`gold` counts the decisions that agree with a gold outcome, and those that do not. That changes no verdict."""
    teacher, plain = teacher_of(run), [q for q in questions if not q.asks_for]
    if (given := run.recipe.teacher.verdicts) and plain:
        yield from zip((q.id for q in plain), recalled(given, teacher, plain, run.models.scheduler), strict=True)
        plain = []
    for window in (plain[start : start + WINDOW] for start in range(0, len(plain), WINDOW)):
        explained = [is_explained(question, run.recipe) for question in window]
        yield from zip(
            (q.id for q in window),
            answer(teacher, window, scheduler=run.models.scheduler, rationales=explained),
            strict=True,
        )
    for cases in cases_of(run, questions, WINDOW):
        for case, verdict in _decided(run, teacher, cases):
            if case.question.gold and (label := read_label(case.question.gold, case)) is not None:
                gold[is_right(verdict.answer, label, case.outcome)] += 1
            yield case.question.id, verdict


def _decided(run: Run, teacher: System, cases: Sequence[Case]) -> Iterator[tuple[Case, Verdict]]:
    """A file of verdicts may leave decisions to the teacher, and cannot hold a letter or another text."""
    ids = ids_in(given) if (given := run.recipe.teacher.verdicts) else set()
    held = {case.question.id: case for case in cases if case.question.id in ids and case.outcome.kind != "text"}
    if given and held:
        yield from zip(
            held.values(), recalled_decisions(given, teacher, [*held.values()], run.models.scheduler), strict=True
        )
    rest = [case for case in cases if case.question.id not in held]
    yield from zip(
        rest, answer(deciding(teacher), map(neutral_query, rest), scheduler=run.models.scheduler), strict=True
    )


def _work(run: Run) -> None:
    questions, given = run.folder.questions("train"), run.recipe.teacher.verdicts
    check_open_questions(run.recipe.teacher.topology, [q.id for q in questions if q.is_open])
    counted = ("failed", "fallbacks", "shortened_prompts", "tokens", "seconds")
    summary: dict[str, Any] = {"verdicts": len(questions), "read_from": given and verdicts_file(given).name}
    summary |= {**dict.fromkeys(counted, 0), "rationales": Counter(), "written_rationales_dropped": Counter()}
    gold = Counter[bool]()

    def rows() -> Iterator[dict[str, Any]]:
        for name, own in _verdicts(run, questions, gold):
            for key, count in zip(
                counted, (bool(own.failed), own.fallback, own.shortened, own.tokens, own.seconds), strict=True
            ):
                summary[key] += count
            if own.rationale:
                summary["rationales"][own.rationale.kind] += 1
                summary["written_rationales_dropped"].update(filter(None, [own.rationale.dropped]))
            yield {"id": name, **own.to_json()}

    files.write_lines(run.folder / VERDICTS, rows())
    summary |= {"decisions_with_gold": gold.total(), "decisions_right": gold[True]} if gold else {}
    files.write_json(run.folder / "consensus/summary.json", summary)
    note("  {verdicts} verdicts, {fallbacks} by fallback, {shortened_prompts} prompts shortened".format(**summary))
    if gold:
        note(f"  Of {gold.total()} decisions that have a gold outcome, the teacher gets {gold[True]} right.")


STAGE = Stage("consensus", _inputs, (VERDICTS, "consensus/summary.json"), _work)


def recalled_decisions(name: str, teacher: System, cases: Sequence[Case], scheduler: Scheduler) -> list[Verdict]:
    """The members that would decide are credited, and none is called."""
    posed = [replace(case.question, options=neutral_query(case).options) for case in cases]
    return recalled(name, deciding(teacher), posed, scheduler)
