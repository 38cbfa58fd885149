"""`cbm questions check`: balance, duplicates, shortcuts, and overlap with other questions."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
import typer

from cbm_distill import options
from cbm_distill.console import printable
from cbm_distill.models.calls import embed
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions import shortcuts
from cbm_distill.questions.overlap import shared_runs
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import group_by
from cbm_distill.settings import RouterSettings
from cbm_distill.tables import percent, print_table

NEAR_DUPLICATE = 0.85
NEAREST_SHOWN = 20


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
        {
            "similarity": round(similarity, 3),
            "id": q.id,
            "text": q.query.text,
            "other_id": other.id,
            "other_text": other.query.text,
        }
        for similarity, q, other in sorted(best, key=lambda pair: -pair[0])
    ]


def check_command(
    source: Annotated[str, typer.Argument(help=options.SOURCE_HELP)],
    against: Annotated[
        str | None, typer.Option(metavar="SOURCE", help="Look for overlap with these questions.")
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="How many words in a row count as overlap.")] = 10,
    embedder: Annotated[
        str, typer.Option(help="The model that finds near-duplicates, or 'none'.")
    ] = RouterSettings().embedder.model,
    as_json: options.Json = False,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Report balance, duplicates, shortcuts and, with --against, overlap."""
    questions = options.questions_from(source, columns, answer_format)
    others = read_questions(against) if against else None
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
    if as_json:
        print(json.dumps(found, indent=1, ensure_ascii=False))
    else:
        _print(found)


def _print(found: dict[str, Any]) -> None:
    lines = [f"{found['questions']} questions in {found['scenarios']} scenarios", "", "Balance"]
    lines += [
        f"  {name}: " + (", ".join(f"{key} {n}" for key, n in counts.items()) or "not known")
        for name, counts in found["balance"].items()
    ]
    same = found["duplicates"]
    lines += [
        "",
        "Duplicates",
        f"  {same['repeated_questions']} repeated questions",
        *(f"    {', '.join(ids[:4])}" for ids in same["examples"]),
    ]
    lines.append(
        f"  With the people masked, no sentence is in more than {same['its_scenarios']} scenario(s): "
        f"{same['commonest_sentence']!r}"
    )
    print(printable("\n".join(lines)))
    rows = [
        [name, *(percent(figures and figures[key]) for key in ("accuracy", "chance"))]
        for name, figures in found["shortcuts"].items()
    ]
    print_table([["Shortcut", "Is right", "Chance"], *rows])
    if overlap := found.get("overlap"):
        lines = ["Overlap", f"  {len(overlap['shared_runs'])} scenario(s) share a run of {overlap['words']} words"]
        lines += [f"    {run['id']} and {run['other_id']}: {run['text']}" for run in overlap["shared_runs"]]
        if overlap["nearest"]:
            lines.append(f"  {overlap['near_duplicates']} near-duplicate(s), at {NEAR_DUPLICATE} or more. The nearest:")
        for pair in overlap["nearest"]:
            lines += [
                f"    {pair['similarity']:.2f} {pair['id']}: {pair['text']}",
                f"         {pair['other_id']}: {pair['other_text']}",
            ]
        print(printable("\n".join(lines)))
