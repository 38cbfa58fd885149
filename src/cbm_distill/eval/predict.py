"""One system's answers, for `cbm predict` and `cbm ask`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import indent
from typing import Any

from cbm_distill.audit.blind_verdicts import deciding, neutral_query
from cbm_distill.audit.run_variants import cases_of
from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, suggest
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.questions.parts import PARTS
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.text import means_unknown, sentences
from cbm_distill.run.folder import is_run
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import is_explained, model_system, teacher_of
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
    run = read_run(Path(model))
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


def conversation_of(query: Query, verdict: Verdict, *, prompts: bool = False) -> str:
    lines = [query.text, *(f"  - {option}" for option in query.options), ""]
    if not verdict.trace and not verdict.failed:
        lines.append("This verdict was read from teacher.verdicts, so no member was asked.")
    if verdict.category:
        lines.append(f"router: {verdict.category}. Members: {', '.join(verdict.members)}.")
    # An entailment member's answer is made from its claims, so those calls are in the trace twice.
    claims = {(step.speaker, step.prompt) for step in verdict.trace if step.purpose == "claim"}
    for step in verdict.trace:
        if step.purpose == "answer" and (step.speaker, step.prompt) in claims:
            continue
        lines += ["", indent(step.prompt, "  > ", lambda line: True)] if prompts else []
        lines.append(f"{step.speaker} ({step.purpose}): {indent(step.reply, '    ').lstrip()}")
    said = "no valid answer" if query.options else verdict.text
    said = said if verdict.answer is None else query.options[verdict.answer]
    lines += ["", f"No verdict, for a call failed: {verdict.failed}" if verdict.failed else f"Verdict: {said}"]
    if verdict.rationale and verdict.rationale.text:
        lines.append(f"Rationale ({verdict.rationale.kind}): {verdict.rationale.text}")
    ending = ", by fallback" if verdict.fallback else ""
    return "\n".join(
        [*lines, f"Agreement {verdict.agreement:.0%}, {verdict.rounds} round(s){ending}, {verdict.tokens} tokens"]
    )


def replay_deliberation(run: Run, question_id: str) -> tuple[Query, Verdict]:
    """Return one of a run's questions as the teacher saw it, and the verdict with its trace.

    For a training question, that is the stored verdict, which was trained on. Any other is put to the teacher, whose
    stored calls are replayed.
    """
    parts = {question.id: (part, question) for part in reversed(PARTS) for question in run.folder.questions(part)}
    if question_id not in parts:
        raise InputError(f"{run.folder} has no question '{question_id}'. {suggest(question_id, parts)[:200]}")
    part, question = parts[question_id]
    cases = [case for batch in cases_of(run, [question]) for case in batch]
    query = neutral_query(cases[0]) if cases else question.query
    if part == "train" and "consensus" in run.log.finished:
        return query, run.folder.verdict_with_trace(question_id)
    if cases:
        return query, answer(deciding(teacher_of(run)), [query])[0]
    return query, answer(teacher_of(run), [question], part == "train" and is_explained(question, run.recipe))[0]
