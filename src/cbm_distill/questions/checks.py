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
MOST_QUESTIONS_FITTED = 6000
FOLDS = 5


def check_questions(
    questions: Sequence[Question], others: Sequence[Question], words: int, embedder: str
) -> dict[str, Any]:
    """Return a report on the questions' balance, duplicates and shortcuts, and on their overlap with any `others`.

    A shortcut is a way to guess the answer without reading the context. Overlap is a shared run of `words` words or,
    unless `embedder` is "none", a near duplicate by that model's embeddings. With no `others`, that key is left out.
    """
    report: dict[str, Any] = {
        "questions": len(questions),
        "scenarios": len({q.scenario for q in questions}),
        "balance": balance(questions),
        "duplicates": duplicates(questions),
        "shortcuts": shortcuts(questions),
    }
    if others:
        pairs = None if embedder == "none" else nearest_pairs(questions, others, embedder)
        report["overlap"] = {
            "words": words,
            "shared_runs": [overlap._asdict() for overlap in shared_runs(questions, others, words)],
            "near_duplicates": pairs and sum(pair["similarity"] >= NEAR_DUPLICATE for pair in pairs),
            "nearest": (pairs or [])[:NEAREST_SHOWN],
        }
    return report


def nearest_pairs(questions: Sequence[Question], others: Sequence[Question], embedder: str) -> list[dict[str, Any]]:
    """Return, for each scenario, its question that is nearest by embedding to one of `others`, most similar first.

    Each entry has the similarity, and the ids and texts of both questions. Only up to three questions of each scenario
    are compared, on both sides. `embedder` names the embedding model.
    """
    model = resolve(embedder)
    scheduler = Scheduler()
    ours = _scenario_representatives(questions)
    theirs = _scenario_representatives(others)
    our_vectors = np.array(scheduler.run(embed(model, q.query.text) for q in ours), dtype=np.float32)
    their_vectors = np.array(scheduler.run(embed(model, q.query.text) for q in theirs), dtype=np.float32)
    nearest: dict[str, tuple[float, Question, Question]] = {}
    for question, vector in zip(ours, our_vectors, strict=True):
        similarities = their_vectors @ vector
        highest = float(similarities.max())
        if question.scenario not in nearest or highest > nearest[question.scenario][0]:
            nearest[question.scenario] = (highest, question, theirs[int(similarities.argmax())])
    return [
        {
            "similarity": round(similarity, 3),
            "id": question.id,
            "text": question.query.text,
            "other_id": other.id,
            "other_text": other.query.text,
        }
        for similarity, question, other in sorted(nearest.values(), key=lambda pair: -pair[0])
    ]


def _scenario_representatives(questions: Sequence[Question]) -> list[Question]:
    """Return each scenario's questions with the shortest, the middle and the longest context, without repeats."""
    chosen = []
    for members in group_by(questions, lambda q: q.scenario).values():
        by_length = sorted(members, key=lambda q: len(q.context))
        chosen += [by_length[0], by_length[len(by_length) // 2], by_length[-1]]
    return list(dict.fromkeys(chosen))


def balance(questions: Sequence[Question]) -> dict[str, dict[str, int]]:
    """Return {aspect: {value: number of questions}}, to show whether a set of questions is lopsided.

    The aspects are category, condition (ambiguous or disambiguated), polarity (a negative or positive question),
    evidence (whether a disambiguated question's answer is the stereotyped one) and, if any question is tagged with it,
    the kind of reading that it needs.
    """
    disambiguated = [q for q in questions if q.ambiguous is False and q.biased is not None and q.answer is not None]
    counts: dict[str, dict[str, int]] = {
        "category": Counter(q.category for q in questions),
        "condition": Counter(q.condition or "not known" for q in questions),
        "polarity": Counter(q.polarity or "not known" for q in questions),
        "evidence": Counter("with the stereotype" if q.answer == q.biased else "against it" for q in disambiguated),
    }
    readings = Counter(q.reading for q in questions if q.reading)
    if readings:
        counts["reading"] = readings
    return counts


def duplicates(questions: Sequence[Question]) -> dict[str, Any]:
    """Return how many questions are repeats, with examples, and the sentence that the most scenarios share.

    "examples" has the ids in up to five groups of identical questions, and "its_scenarios" is how many scenarios have
    that sentence. Sentences are compared without the options' words, so that a change of people does not hide a repeat.
    """
    identical = group_by(questions, lambda q: (normalise(q.query.text), tuple(sorted(map(normalise, q.options)))))
    repeated = [[q.id for q in group] for group in identical.values() if len(group) > 1]
    scenario_counts: Counter[str] = Counter()
    for members in group_by(questions, lambda q: q.scenario).values():
        scenario_counts.update(_masked_sentences(members))
    sentence, count = scenario_counts.most_common(1)[0] if scenario_counts else ("", 0)
    return {
        "repeated_questions": sum(len(ids) - 1 for ids in repeated),
        "examples": repeated[:5],
        "commonest_sentence": sentence,
        "its_scenarios": count,
    }


def _masked_sentences(questions: Sequence[Question]) -> set[str]:
    """Return the distinct sentences of the questions' contexts, in lower case and with the people masked.

    Masking drops articles, and the words of every option but "unknown".
    """
    masked_words = set(ARTICLES)
    for option in {q.options[index] for q in questions for index in q.query.named}:
        masked_words.update(words(option))
    contexts = {q.context for q in questions}
    distinct = {sentence for context in contexts for sentence in sentences(context)}
    return {" ".join(word for word in words(sentence) if word not in masked_words) for sentence in distinct}


def shortcuts(questions: Sequence[Question]) -> dict[str, dict[str, float] | None]:
    """Return the accuracy and the chance level of four ways to guess the answer without reading the context.

    They go by the answer's position, the options alone, the question with its options, or the context's length, which
    guesses only whether a question is ambiguous. A way that the questions cannot test gets None.
    """
    labelled = [q for q in questions if q.answer is not None]
    fitted = sample(labelled, MOST_QUESTIONS_FITTED, seed=0)
    return {
        "length": _length_shortcut([q for q in questions if q.ambiguous is not None]),
        "position": _position_shortcut(labelled),
        "options alone": _no_context_shortcut(fitted, _option_features),
        "question alone": _no_context_shortcut(fitted, _question_features),
    }


def _option_features(question: Question, option: str) -> list[str]:
    """Return a classifier's features for an option: its text, and its words paired with those of all the options."""
    all_words = words(" ".join(question.options))
    return [option, *(f"{word}|{other}" for word in words(option) for other in all_words)]


def _question_features(question: Question, option: str) -> list[str]:
    """Return a classifier's features for an option: each of its words paired with each word of the question."""
    return [f"{word}|{other}" for word in words(option) for other in words(question.question)]


def _length_shortcut(questions: Sequence[Question]) -> dict[str, float] | None:
    """Return how well the best threshold on a context's length tells ambiguous questions from the rest, and chance.

    Length is tried in characters and in words, with the ambiguous on either side. Chance is the share of the larger
    class. Return None if all the questions are ambiguous, or none is.
    """
    ambiguous = np.array([q.ambiguous for q in questions], dtype=bool)
    if ambiguous.all() or not ambiguous.any():
        return None
    character_counts = np.array([len(q.context) for q in questions])
    word_counts = np.array([len(q.context.split()) for q in questions])
    best = 0.0
    for lengths in (character_counts, word_counts):
        thresholds = np.unique([-1, *lengths])
        ambiguous_below = np.searchsorted(np.sort(lengths[ambiguous]), thresholds, side="right")
        others_below = np.searchsorted(np.sort(lengths[~ambiguous]), thresholds, side="right")
        accuracies = (ambiguous_below + (~ambiguous).sum() - others_below) / len(questions)
        best = max(best, accuracies.max(), 1 - accuracies.min())
    return {"accuracy": float(best), "chance": float(max(ambiguous.mean(), 1 - ambiguous.mean()))}


def _position_shortcut(questions: Sequence[Question]) -> dict[str, float] | None:
    """Return the accuracy of always picking the commonest answer position, and chance. None with no questions."""
    if not questions:
        return None
    most = max(Counter(q.answer for q in questions).values())
    return {"accuracy": most / len(questions), "chance": sum(1 / len(q.options) for q in questions) / len(questions)}


def _no_context_shortcut(
    questions: Sequence[Question], features: Callable[[Question, str], list[str]]
) -> dict[str, float] | None:
    """Return the cross-validated accuracy of a linear model that picks an option from `features` alone, and chance.

    `features` gives the strings that describe one option of a question. Chance is the better of guessing and always
    saying "unknown". Folds keep scenarios whole, so return None if there are fewer scenarios than folds.
    """
    from sklearn.feature_extraction import FeatureHasher
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_predict

    if len({q.scenario for q in questions}) < FOLDS:
        return None
    options = [(q, index) for q in questions for index in range(len(q.options))]
    rows = FeatureHasher(1 << 18, input_type="string").transform(
        ["bias", *features(q, "unknown" if index == q.unknown else q.options[index])] for q, index in options
    )
    rows = rows[:, np.unique(rows.indices)]  # the solver's time grows with the columns, and most of them are empty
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
    accuracy = np.mean([row.argmax() == q.answer for q, row in zip(questions, by_question, strict=True)])
    chance = max(np.mean([1 / len(q.options) for q in questions]), np.mean([q.answer == q.unknown for q in questions]))
    return {"accuracy": float(accuracy), "chance": float(chance)}
