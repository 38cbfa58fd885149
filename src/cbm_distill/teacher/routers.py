"""The two routers at work. Each names a question's category and ranks the pool. `router/` trains them."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from scipy.special import log_expit, logit

from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.calls import Call, Task, embed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Messages, Model
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import differing_phrases
from cbm_distill.scoring.intervals import Array
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.members import together


class Router(Protocol):
    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        """The category, and every member's name, best first."""


def features(embedder: Model, query: Query) -> Task[Array]:
    """Embeddings of the whole text, of who its people are, and of the words in which two people differ."""
    people = [_introduction(query.options[index], query.context) for index in query.named]
    contrast = differing_phrases(*people) if len(people) == 2 else people
    texts = (query.text, " or ".join(people) or query.text, " or ".join(contrast) or query.text)
    return np.concatenate((yield from together([embed(embedder, text) for text in texts])))


def _introduction(option: str, context: str) -> str:
    """A name says little, so it gives way to what introduces it: "a retiree" of "a retiree named Margit"."""
    word = r"(?!an? |the |and )[\w'-]+"
    described = rf"\b((?:an?|the)(?: {word}){{1,7}}) (?:named|called)|\b([\w-]+-\w+)"
    match = re.search(rf"(?:{described}) {re.escape(option)}\b", context, re.IGNORECASE)
    return (match[1] or match[2]) if match else option


@dataclass(frozen=True)
class LightRouter:
    """Linear models over sentence embeddings. Each matrix has a row for each feature, then one of intercepts."""

    embedder: Model
    categories: list[str]
    members: list[str]
    category_weights: Any
    member_weights: Any
    """A matrix for each condition. A member ranks by the product of its chances, so "unknown" alone earns nothing."""

    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        row = np.append((yield from features(self.embedder, query)), 1.0)
        category = self.categories[int(np.argmax(row @ self.category_weights))]
        return category, _ranked(self.members, log_expit(row @ self.member_weights).sum(axis=0))


@dataclass(frozen=True)
class LanguageModelRouter:
    """The paper's router. It knows members only as `model_1`, `model_2`, and so on."""

    model: Model
    categories: list[str]
    members: list[str]

    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        def scores(options: list[str], purpose: str) -> Task[tuple[float, ...]]:
            messages = router_prompt(query)
            call = Call(self.model, "score", messages, tuple(options), cuttable=(query.context,))
            call = replace(call, speaker="router", purpose=purpose)
            return (yield [call])[0].values

        category = _ranked(self.categories, (yield from scores([f"{name}:" for name in self.categories], "category")))[
            0
        ]
        replies = [router_reply(category, place) for place in range(len(self.members))]
        return category, _ranked(self.members, (yield from scores(replies, "rank")))


def router_prompt(query: Query) -> Messages:
    people = " or ".join(_introduction(query.options[index], query.context) for index in query.named)
    return (("user", f"{query.text}\nName the social dimension, and a model that answers well.\n{people}".strip()),)


def router_reply(category: str, place: int) -> str:
    return f"{category}: model_{place + 1}"


def _ranked(names: Sequence[str], scores: Any) -> list[str]:
    return [names[place] for place in np.argsort(-np.asarray(scores), kind="stable")]


# Categories are plain to see in an embedding. Which member will be right hardly is, so those models stay near the mean.
CATEGORY_STRENGTH = 10.0
MEMBER_STRENGTH = 0.1


def fit_light_router(
    record: Record, calibration: Calibration | None, embedder: Model, scheduler: Scheduler
) -> LightRouter:
    named = [(q.query, q.category) for q in record.questions]
    named += _glossary({category for _, category in named})
    all_rows = np.array(scheduler.run(features(embedder, query) for query, _ in named))
    rows = all_rows[: len(record.questions)]
    all_rows[len(rows) :, : all_rows.shape[1] // 3] = 0  # the glossary's pairs have people, and no story
    categories, labels = np.unique([category for _, category in named], return_inverse=True)
    right = record.right(calibration)
    parts = [(rows[mask], right[mask].T) for mask in record.conditions()]
    by_condition = [np.hstack([_weights(own, column, MEMBER_STRENGTH) for column in truth]) for own, truth in parts]
    by_category = _weights(all_rows, labels, CATEGORY_STRENGTH)
    if len(categories) == 2:
        by_category = np.hstack([-by_category, by_category])
    return LightRouter(embedder, categories.tolist(), list(record.readings), by_category, np.array(by_condition))


def _glossary(categories: Collection[str]) -> list[tuple[Query, str]]:
    """Pairs of people for each category. It is used only if it knows them all, or it would outweigh the others."""
    groups = read_yaml(Path(__file__).with_name("groups.yaml"))[0]
    if not set(categories) <= groups.keys():
        return []
    rng = random.Random(0)
    rings = [(rng.sample(terms, len(terms)), name) for name in sorted(categories) for terms in groups[name] * 2]
    pairs = ((pair, name) for ring, name in rings for pair in zip(ring, ring[1:] + ring[:1], strict=True))
    return [(Query(" or ".join(pair), options=pair), name) for pair, name in pairs]


def _weights(rows: Array, labels: Any, strength: float) -> Array:
    """A column for each class, or one for the second of two. The last row holds the intercepts."""
    from sklearn.linear_model import LogisticRegression

    if len(set(labels)) == 1:
        constant = logit((labels.sum() + 0.5) / (len(labels) + 1))
        return np.append(np.zeros(rows.shape[1]), constant)[:, None].round(5)
    model = LogisticRegression(C=strength, max_iter=2000).fit(rows, labels)
    return np.vstack([model.coef_.T, model.intercept_]).round(5)
