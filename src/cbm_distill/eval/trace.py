"""`cbm trace`: one deliberation, as a conversation."""

from textwrap import indent

from cbm_distill.errors import InputError, suggest
from cbm_distill.questions.parts import PARTS
from cbm_distill.questions.question import Query
from cbm_distill.runs.systems import is_explained, teacher_of
from cbm_distill.runs.variants import cases_of
from cbm_distill.runs.workspace import Workspace
from cbm_distill.teacher.deciding import deciding, neutral_query
from cbm_distill.teacher.system import answer
from cbm_distill.teacher.verdict import Verdict


def conversation_of(query: Query, verdict: Verdict, *, prompts: bool = False) -> str:
    lines = [query.text, *(f"  - {option}" for option in query.options), ""]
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


def replay_deliberation(run: Workspace, name: str) -> tuple[Query, Verdict]:
    known = {q.id: (part, q) for part in reversed(PARTS) for q in run.questions(part)}
    if name not in known:
        raise InputError(f"{run.folder} has no question '{name}'. {suggest(name, known)[:200]}")
    part, question = known[name]
    for (case,) in cases_of(run, [question]):
        return (query := neutral_query(case)), answer(deciding(teacher_of(run)), [query])[0]
    (verdict,) = answer(teacher_of(run), [question], rationales=part == "train" and is_explained(question, run.recipe))
    return question.query, verdict
