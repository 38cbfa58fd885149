"""`cbm trace`: one deliberation, as a conversation."""

from __future__ import annotations

from textwrap import indent
from typing import Annotated

import typer

from cbm_distill.console import printable
from cbm_distill.errors import InputError, suggest
from cbm_distill.options import Run
from cbm_distill.questions.parts import PARTS
from cbm_distill.questions.question import Query
from cbm_distill.systems import is_explained, teacher_of
from cbm_distill.teacher.system import answer
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.workspace import Workspace


def conversation_of(query: Query, verdict: Verdict, *, prompts: bool = False) -> str:
    lines = [query.text, *(f"  - {option}" for option in query.options), ""]
    if verdict.category:
        lines.append(f"router: {verdict.category}. It seats {', '.join(verdict.members)}.")
    for step in verdict.trace:
        lines += ["", indent(step.prompt, "  > ", lambda line: True)] if prompts else []
        lines.append(f"{step.speaker} ({step.purpose}): {indent(step.reply, '    ').lstrip()}")
    said = (
        verdict.text
        if not query.options
        else "no valid answer"
        if verdict.answer is None
        else query.options[verdict.answer]
    )
    lines += ["", f"No verdict, for a call failed: {verdict.failed}" if verdict.failed else f"Verdict: {said}"]
    if verdict.rationale and verdict.rationale.text:
        lines.append(f"Rationale ({verdict.rationale.kind}): {verdict.rationale.text}")
    ending = ", by fallback" if verdict.fallback else ""
    return "\n".join(
        [*lines, f"Agreement {verdict.agreement:.0%}, {verdict.rounds} round(s){ending}, {verdict.tokens} tokens"]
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
