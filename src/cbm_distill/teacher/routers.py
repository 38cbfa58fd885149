"""The two routers at work. Each names a question's category and ranks the pool. `router/` trains them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
from scipy.special import log_expit

from cbm_distill.models.calls import Call, Messages, Model, Task, embed
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import differing_phrases
from cbm_distill.scoring.intervals import Array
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
