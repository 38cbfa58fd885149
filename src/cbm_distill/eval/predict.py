"""`cbm predict` and `cbm ask`: one system's answers."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from cbm_distill import files, options
from cbm_distill.console import note, printable
from cbm_distill.equipment import equipped
from cbm_distill.errors import CbmError, InputError
from cbm_distill.eval.entrants import model_entrant
from cbm_distill.eval.trace import conversation_of
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.models.store import CallStore
from cbm_distill.questions.question import Query
from cbm_distill.questions.splits import sample
from cbm_distill.questions.text import means_unknown, sentences
from cbm_distill.settings import MemberSettings, Recipe
from cbm_distill.systems import check_open_questions, member_of, teacher_of
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.system import System, answer, answered
from cbm_distill.typed_yaml import validate
from cbm_distill.workspace import Workspace, is_run

PREDICT_TOKENS, ASK_TOKENS = 64, 256
ModelName = Annotated[
    str, typer.Argument(metavar="MODEL", help="A Hub id, a folder, a served model, or a run folder (its teacher).")
]


def model_system(model: str, **settings: Any) -> System:
    """One model as a system. `settings` are those of a pool's member, and by default it is read by its text."""
    member = validate(MemberSettings, {"model": model, **settings}, {}, source="Options")
    pinning = member.model_dump(include={"revision", "precision", "trust_remote_code", "api_key_env"})
    pinned = equipped(resolve(model, base_url=next(iter(member.urls), None), **pinning), member, Recipe())
    system = model_entrant(member_of(member, pinned, "text"), Prompts()).system
    assert system
    return system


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
        check_open_questions(run.recipe.teacher, [q.id for q in asked if not q.options])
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
        check_open_questions(run.recipe.teacher, [] if option else [text[:40]])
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
