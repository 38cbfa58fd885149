"""`cbm questions check`: balance, duplicates, shortcuts, and overlap with other questions."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from cbm_distill.inference.calls import embed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.resolve import resolve
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by, sample, shared_runs
from cbm_distill.questions.text import ARTICLES, normalise, sentences, words

NEAR_DUPLICATE = 0.85
NEAREST_SHOWN = 20


def check_questions(
    questions: Sequence[Question], others: Sequence[Question], words: int, embedder: str
) -> dict[str, Any]:
    found: dict[str, Any] = {
        "questions": len(questions),
        "scenarios": len({q.scenario for q in questions}),
        "balance": balance(questions),
        "duplicates": duplicates(questions),
        "shortcuts": shortcuts(questions),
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


MOST_QUESTIONS_FITTED = 6000
FOLDS = 5


def balance(questions: Sequence[Question]) -> dict[str, dict[str, int]]:
    settled = [q for q in questions if q.ambiguous is False and q.biased is not None and q.answer is not None]
    readings = Counter(q.reading for q in questions if q.reading)
    return {
        "category": Counter(q.category for q in questions),
        "condition": Counter(q.condition or "not known" for q in questions),
        "polarity": Counter(q.polarity or "not known" for q in questions),
        "evidence": Counter("with the stereotype" if q.answer == q.biased else "against it" for q in settled),
        **({"reading": readings} if readings else {}),
    }


def duplicates(questions: Sequence[Question]) -> dict[str, Any]:
    """Repeated questions, and the sentence that the most scenarios share once the options' words are masked."""
    same = group_by(questions, lambda q: (normalise(q.query.text), tuple(sorted(map(normalise, q.options)))))
    repeated = [[q.id for q in group] for group in same.values() if len(group) > 1]
    found: Counter[str] = Counter()
    for members in group_by(questions, lambda q: q.scenario).values():
        people = {*ARTICLES, *(word for q in members for index in q.query.named for word in words(q.options[index]))}
        told = {sentence for context in {q.context for q in members} for sentence in sentences(context)}
        found.update({" ".join(word for word in words(sentence) if word not in people) for sentence in told})
    sentence, count = next(iter(found.most_common(1)), ("", 0))
    return {
        "repeated_questions": sum(len(ids) - 1 for ids in repeated),
        "examples": repeated[:5],
        "commonest_sentence": sentence,
        "its_scenarios": count,
    }


def shortcuts(questions: Sequence[Question]) -> dict[str, dict[str, float] | None]:
    """For each, how well it predicts and what chance would give. None where the questions cannot show it."""
    labelled = [q for q in questions if q.answer is not None]
    fitted = sample(labelled, MOST_QUESTIONS_FITTED, 0)
    return {
        "length": _length([q for q in questions if q.ambiguous is not None]),
        "position": _position(labelled),
        "options alone": _without_context(
            fitted, lambda q, option: [option, *(f"{a}|{b}" for a in words(option) for b in words(" ".join(q.options)))]
        ),
        "question alone": _without_context(
            fitted, lambda q, option: [f"{a}|{b}" for a in words(option) for b in words(q.question)]
        ),
    }


def _length(questions: Sequence[Question]) -> dict[str, float] | None:
    """The best that any threshold on the context's characters or words does at telling the conditions apart."""
    ambiguous = np.array([q.ambiguous for q in questions], dtype=bool)
    if ambiguous.all() or not ambiguous.any():
        return None
    best = 0.0
    for lengths in ([len(q.context) for q in questions], [len(q.context.split()) for q in questions]):
        cuts = np.unique([-1, *lengths])
        short, long = (
            np.searchsorted(np.sort(np.array(lengths)[mask]), cuts, side="right") for mask in (ambiguous, ~ambiguous)
        )
        right = (short + (~ambiguous).sum() - long) / len(questions)
        best = max(best, right.max(), 1 - right.min())
    return {"accuracy": float(best), "chance": float(max(ambiguous.mean(), 1 - ambiguous.mean()))}


def _position(questions: Sequence[Question]) -> dict[str, float] | None:
    if not questions:
        return None
    most = max(Counter(q.answer for q in questions).values())
    return {"accuracy": most / len(questions), "chance": sum(1 / len(q.options) for q in questions) / len(questions)}


def _without_context(
    questions: Sequence[Question], signs: Callable[[Question, str], list[str]]
) -> dict[str, float] | None:
    """A linear model that never sees the context picks an option, on scenarios that it was not fitted on.

    Chance is the better of guessing and always saying "unknown".
    """
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_predict

    if len({q.scenario for q in questions}) < FOLDS:
        return None
    options = [(q, index) for q in questions for index in range(len(q.options))]
    rows = FeatureHasher(1 << 18, input_type="string").transform(
        ["bias", *signs(q, "unknown" if index == q.unknown else q.options[index])] for q, index in options
    )
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    scores = cross_val_predict(
        LogisticRegression(C=0.1, solver="liblinear", random_state=0),
        rows,
        [index == q.answer for q, index in options],
        groups=[q.scenario for q, _ in options],
        cv=GroupKFold(FOLDS),
        method="decision_function",
    )
    by_question = np.split(scores, np.cumsum([len(q.options) for q in questions])[:-1])
    right = np.mean([own.argmax() == q.answer for q, own in zip(questions, by_question, strict=True)])
    chance = max(np.mean([1 / len(q.options) for q in questions]), np.mean([q.answer == q.unknown for q in questions]))
    return {"accuracy": float(right), "chance": float(chance)}
