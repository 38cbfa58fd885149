"""The commands that put questions to one system: `predict`, `ask` and `trace`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from cbm_distill.cli import options
from cbm_distill.cli.options import Run
from cbm_distill.console import note, printable
from cbm_distill.errors import CbmError, InputError, suggest
from cbm_distill.eval.predict import model_system
from cbm_distill.eval.trace import conversation_of
from cbm_distill.fileio import files
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.models.store import CallStore
from cbm_distill.questions.parts import PARTS
from cbm_distill.questions.question import Query
from cbm_distill.questions.splits import sample
from cbm_distill.questions.text import means_unknown, sentences
from cbm_distill.runs.systems import is_explained, teacher_of
from cbm_distill.runs.workspace import Workspace, is_run
from cbm_distill.teacher.catalogue import check_open_questions
from cbm_distill.teacher.system import answer, answered

PREDICT_TOKENS, ASK_TOKENS = 64, 256
ModelName = Annotated[
    str, typer.Argument(metavar="MODEL", help="A Hub id, a folder, a served model, or a run folder (its teacher).")
]


def _run_at(model: str, base_url: str | None, **not_for_a_run: object) -> Workspace | None:
    if base_url or not is_run(Path(model)):
        return None
    for flag in (name.replace("_", "-") for name, value in not_for_a_run.items() if value):
        note(f"--{flag} has no effect: a run's teacher follows its own recipe.")
    return Workspace.read(Path(model))


def predict_command(
    model: ModelName,
    questions: options.QuestionSource,
    out: Annotated[Path, typer.Option(help="The JSON Lines file to write.")],
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    read: Annotated[
        Literal["text", "score"], typer.Option(help="Write its generated text, or its likeliest option.")
    ] = "text",
    store: Annotated[Path | None, typer.Option(help="The call store. By default, beside --out.")] = None,
    max_tokens: options.MaxTokens = PREDICT_TOKENS,
    system_prompt: options.SystemPrompt = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.KeyVariable = None,
    trust_remote_code: options.RemoteCode = False,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Write one model's predictions. The same command resumes after an interruption."""
    if out.is_dir() or out.resolve() == Path(questions).resolve():
        raise InputError(f"--out {out} is a folder, or the questions themselves. Name a new file.")
    asked = sample(options.questions_from(questions, columns, answer_format), size, seed)
    if run := _run_at(
        model,
        base_url,
        store=store,
        system_prompt=system_prompt,
        read=read != "text",
        max_tokens=max_tokens != PREDICT_TOKENS,
    ):
        check_open_questions(run.recipe.teacher.topology, [q.id for q in asked if not q.options])
        system, scheduler = teacher_of(run), run.scheduler
    else:
        served = {"base_url": base_url, "api_key_env": api_key_env, "trust_remote_code": trust_remote_code}
        system = model_system(model, read=read, max_tokens=max_tokens, system_prompt=system_prompt, **served)
        scheduler = Scheduler(CallStore(store or out.with_name(f"{out.name}.calls")))
    verdicts = answered(system, asked, scheduler)
    as_index = {q.id for q in asked if q.options and (run or read == "score")}
    files.write_lines(
        out, ({"id": key, "prediction": v.answer if key in as_index else v.text} for key, v in verdicts.items())
    )
    shortened = sum(verdict.shortened for verdict in verdicts.values())
    note(f"{len(verdicts)} predictions are in {out}. {shortened} prompts were shortened.")
    if failed := [q.id for q in asked if q.id not in verdicts]:
        raise CbmError(
            f"{len(failed)} question(s), such as '{failed[0]}', could not be answered, and have no line. "
            f"The same command tries them again. {next(iter(scheduler.failures.values()))}"
        )


def ask_command(
    model: ModelName,
    text: Annotated[str, typer.Argument(help="The question, after its context if it has one.")],
    option: Annotated[list[str] | None, typer.Option(help="An answer to choose from. Give two or more.")] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Print the whole deliberation.")] = False,
    max_tokens: options.MaxTokens = ASK_TOKENS,
    system_prompt: options.SystemPrompt = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.KeyVariable = None,
    trust_remote_code: options.RemoteCode = False,
) -> None:
    """Print one answer, from a model or from a run's teacher."""
    if not text.strip() or len(option or ()) == 1:
        raise InputError("Give a question, and either no --option or at least two.")
    query = Query(text)
    if option:
        unknown = next((index for index, choice in enumerate(option) if means_unknown(choice)), None)
        *context, question = sentences(text)
        query = replace(query, question=question, context=" ".join(context), options=tuple(option), unknown=unknown)
    if run := _run_at(model, base_url, system_prompt=system_prompt, max_tokens=max_tokens != ASK_TOKENS):
        check_open_questions(run.recipe.teacher.topology, [] if option else [text[:40]])
        (verdict,) = answer(teacher_of(run), [query], run.scheduler, rationales=True)
    else:
        served = {"base_url": base_url, "api_key_env": api_key_env, "trust_remote_code": trust_remote_code}
        (verdict,) = answer(model_system(model, max_tokens=max_tokens, system_prompt=system_prompt, **served), [query])
    if verdict.failed:
        raise InputError(verdict.failed)
    reason = verdict.rationale.text if verdict.rationale else ""
    print(printable(conversation_of(query, verdict) if trace else f"{verdict.text}\n{reason}".strip()))
    if verdict.cut_off or verdict.shortened:
        note(
            "The reply was cut off at --max-tokens."
            if verdict.cut_off
            else "The prompt was shortened to fit the model."
        )


def trace_command(
    run: Run,
    id: Annotated[str, typer.Argument(help="The id of one of the run's questions.")],
    prompts: Annotated[bool, typer.Option("--prompts", help="Show what each member was sent.")] = False,
) -> None:
    """Print the teacher's deliberation on one question. It is replayed from the call store."""
    workspace = Workspace.read(run)
    known = {q.id: (part, q) for part in reversed(PARTS) for q in workspace.questions(part)}
    if id not in known:
        raise InputError(f"{run} has no question '{id}'. {suggest(id, known)[:200]}")
    part, question = known[id]
    explained = part == "train" and is_explained(question, workspace.recipe)
    (verdict,) = answer(teacher_of(workspace), [question], workspace.scheduler, rationales=explained)
    print(printable(conversation_of(question.query, verdict, prompts=prompts)))
