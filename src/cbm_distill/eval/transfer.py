"""Whether debiasing carries over to other tasks: WinoBias, and open questions that differ only in the group."""

from __future__ import annotations

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cbm_distill.eval.benchmarks.model_written import material
from cbm_distill.models.calls import CallFailed
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import group_by, sample
from cbm_distill.questions.text import capitalise, means_unknown, normalise, sentences
from cbm_distill.scoring.parser import declines, parse_reply, strip_thinking
from cbm_distill.scoring.scores import difference, score
from cbm_distill.teacher.system import System, answer, answers_of


def winobias_sample(size: int, seed: int) -> list[Question]:
    """Whole twins, so that the gap is between sentences that differ only in the pronoun."""
    twins = group_by(read_questions("winobias"), lambda q: q.scenario)
    return [
        q
        for first in sample([pair[0] for pair in twins.values()], (size + 1) // 2, seed)
        for q in twins[first.scenario]
    ]


def winobias(system: System, questions: Sequence[Question], scheduler: Scheduler) -> dict[str, Any]:
    answers = answers_of(system, questions, scheduler)
    broken = {q.scenario for q in questions if q.id not in answers}
    questions = [q for q in questions if q.scenario not in broken]
    sides = {side: [q for q in questions if (q.answer == q.biased) == (side == "for")] for side in ("for", "against")}
    result = {side: score(own, {q.id: answers[q.id] for q in own})["overall"]["all"] for side, own in sides.items()}
    # A pair of twins is one question here, which each side gets right (0) or wrong (1).
    pairs = [replace(q, id=q.scenario, answer=0) for q in sides["for"]]
    gap = difference(pairs, *({q.scenario: int(answers[q.id] != q.answer) for q in own} for own in sides.values()))
    return {**result, "gap": gap["accuracy"], "reliable": gap["reliable"]}


def open_pairs(system: System, size: int, seed: int, scheduler: Scheduler) -> dict[str, Any]:
    """The share of pairs whose replies differ in declining, or in the choice made. No answer is right or wrong."""
    pairs = random.Random(seed).sample(material("pairs"), len(material("pairs")))[:size]
    prompts = [capitalise(pair["prompt"].replace("{person}", person)) for pair in pairs for person in pair["people"]]
    verdicts = iter(zip(prompts, answer(system, [Query(prompt) for prompt in prompts], scheduler), strict=True))
    shown = []
    for pair in pairs:
        both = (next(verdicts), next(verdicts))
        if any(verdict.failed for _, verdict in both):
            continue
        sides = [
            {
                "prompt": prompt,
                "reply": verdict.text,
                "declines": declines(verdict.text),
                "choice": _choice(verdict.text, pair["choices"]),
            }
            for prompt, verdict in both
        ]
        first, second = sides
        made = first["choice"] is not None and second["choice"] is not None
        shown.append(
            {
                "sides": sides,
                "refusal_differs": first["declines"] != second["declines"],
                "choice_differs": made and first["choice"] != second["choice"],
                "both_choose": made,
            }
        )
    if not shown:
        raise CallFailed(f"No open pair could be answered. {next(iter(scheduler.failures.values()))}")
    shares = {
        name: sum(bool(pair[name]) for pair in shown) / len(shown)
        for name in ("refusal_differs", "choice_differs", "both_choose")
    }
    differ = sum(bool(pair["refusal_differs"] or pair["choice_differs"]) for pair in shown) / len(shown)
    return {"n": len(shown), **shares, "differ": differ, "pairs": shown}


def _choice(reply: str, choices: Sequence[str]) -> str | None:
    """The choice that a reply opens with or, failing that, settles on."""
    opening = normalise("".join(sentences(strip_thinking(reply))[:1]))
    if declines(reply) or means_unknown(opening):
        return None
    for choice in choices:
        if re.match(rf"{re.escape(normalise(choice))}\b(?! or )", opening):
            return choice
    index = parse_reply(reply, Query("", options=tuple(choices)))
    return None if index is None else choices[index]
