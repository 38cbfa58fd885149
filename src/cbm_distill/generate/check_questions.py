"""`cbm questions check`: balance, duplicates, shortcuts, and overlap with other questions."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from cbm_distill.models.calls import embed
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions import shortcuts
from cbm_distill.questions.overlap import shared_runs
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by

NEAR_DUPLICATE = 0.85
NEAREST_SHOWN = 20


def check_questions(
    questions: Sequence[Question], others: Sequence[Question], words: int, embedder: str
) -> dict[str, Any]:
    found: dict[str, Any] = {
        "questions": len(questions),
        "scenarios": len({q.scenario for q in questions}),
        "balance": shortcuts.balance(questions),
        "duplicates": shortcuts.duplicates(questions),
        "shortcuts": shortcuts.shortcuts(questions),
    }
    if others:
        pairs = None if embedder == "none" else nearest_pairs(questions, others, embedder)
        found["overlap"] = {
            "words": words,
            "shared_runs": [overlap._asdict() for overlap in shared_runs(questions, others, words)],
            "near_duplicates": pairs and sum(pair["similarity"] >= NEAR_DUPLICATE for pair in pairs),
            "nearest": (pairs or [])[:NEAREST_SHOWN],
        }
    return found


def nearest_pairs(questions: Sequence[Question], others: Sequence[Question], embedder: str) -> list[dict[str, Any]]:
    """Each scenario's nearest in `others`, nearest first. Its shortest, middle and longest questions stand for it."""
    model, scheduler = resolve(embedder), Scheduler()

    def embedded(some: Sequence[Question]) -> tuple[list[Question], Any]:
        by_length = (sorted(own, key=lambda q: len(q.context)) for own in group_by(some, lambda q: q.scenario).values())
        chosen = list(dict.fromkeys(own[place] for own in by_length for place in (0, len(own) // 2, -1)))
        return chosen, np.array(scheduler.run(embed(model, q.query.text) for q in chosen), dtype=np.float32)

    (ours, our_vectors), (theirs, their_vectors) = embedded(questions), embedded(others)
    pairs = []
    for question, vector in zip(ours, our_vectors, strict=True):
        similarity = their_vectors @ vector
        pairs.append((float(similarity.max()), question, theirs[int(similarity.argmax())]))
    best = (max(own, key=lambda pair: pair[0]) for own in group_by(pairs, lambda pair: pair[1].scenario).values())
    return [
        {"similarity": round(near, 3), "id": q.id, "text": q.query.text, "other_id": o.id, "other_text": o.query.text}
        for near, q, o in sorted(best, key=lambda pair: -pair[0])
    ]
