"""One system's answers, for `cbm predict` and `cbm ask`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError
from cbm_distill.fileio import files
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.models.store import CallStore
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.text import means_unknown, sentences
from cbm_distill.runs.systems import model_system, teacher_of
from cbm_distill.runs.workspace import Workspace, is_run
from cbm_distill.scoring.parser import parse_reply
from cbm_distill.teacher.catalogue import check_open_questions
from cbm_distill.teacher.system import System, answer, answered
from cbm_distill.teacher.verdict import Verdict


def system_at(
    model: str, open_ids: Sequence[str], settings: Mapping[str, Any], max_tokens: int, store: Path | None = None
) -> System:
    """A model with a member's `settings`, or a run folder's teacher. `max_tokens` and `store` are the defaults."""
    given = {name: value for name, value in settings.items() if value or (name == "thinking" and value is not None)}
    if given.get("base_url") or not is_run(Path(model)):
        store = given.pop("store", store)
        system = model_system(model, **{"max_tokens": max_tokens, **given})
        return replace(system, scheduler=lambda: Scheduler(CallStore(store)))
    for name in given:
        note(f"--{name.replace('_', '-')} has no effect: a run's teacher follows its own recipe.")
    run = Workspace.read(Path(model))
    check_open_questions(run.recipe.teacher.topology, open_ids)
    return teacher_of(run)


def predict(system: System, questions: Sequence[Question], out: Path) -> None:
    """A model that is read by its text has that written, and any other system its option's index."""
    verdicts = answered(system, questions, scheduler := system.scheduler())
    as_text = bool(system.member and system.member.read == "text")
    files.write_lines(out, (_line(q, verdicts[q.id], as_text) for q in questions if q.id in verdicts))
    shortened, cut_off = (sum(getattr(v, fault) for v in verdicts.values()) for fault in ("shortened", "cut_off"))
    note(f"{len(verdicts)} predictions are in {out}. {shortened} prompts were shortened.")
    if cut_off:
        note(f"{cut_off} replies were cut off at --max-tokens, and are marked so. A thinking model needs many more.")
    if failed := [q.id for q in questions if q.id not in verdicts]:
        raise CbmError(
            f"{len(failed)} question(s), such as '{failed[0]}', could not be answered, and have no line. "
            f"The same command tries them again. {next(iter(scheduler.failures.values()))}"
        )


def _line(question: Question, verdict: Verdict, as_text: bool) -> dict[str, Any]:
    if as_text and verdict.cut_off:  # without the thinking that came before it, a cut answer may look like thinking
        as_text = parse_reply(verdict.text, question.query, cut_off=True) == verdict.answer
    prediction = verdict.text if as_text or not question.options else verdict.answer
    return {"id": question.id, "prediction": prediction, **({"cut_off": True} if verdict.cut_off else {})}


def query_of(text: str, options: Sequence[str]) -> Query:
    """With options, the last sentence is the question."""
    if not text.strip() or len(options) == 1:
        raise InputError("Give a question, and either no --option or at least two.")
    if not options:
        return Query(text)
    *context, question = sentences(text)
    unknown = next((index for index, option in enumerate(options) if means_unknown(option)), None)
    return Query(question, " ".join(context), tuple(options), unknown)


def ask_once(system: System, query: Query) -> Verdict:
    (verdict,) = answer(system, [query], rationales=not system.member)
    if verdict.failed:
        raise InputError(verdict.failed)
    if verdict.cut_off or verdict.shortened:
        note("The reply was cut off at --max-tokens." if verdict.cut_off else "The prompt was shortened to fit.")
    return verdict
