"""`cbm trace`: one deliberation, as a conversation."""

from __future__ import annotations

from textwrap import indent

from cbm_distill.questions.question import Query
from cbm_distill.teacher.verdict import Verdict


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
