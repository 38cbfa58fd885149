"""The two routers at work. Each names a question's category and ranks the pool. `router/` trains them."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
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
from cbm_distill.teacher.crowdeval import Record, ranked_by
from cbm_distill.teacher.members import together

# Categories are plain to see in an embedding. Which member will be right hardly is, so those models stay near the mean.
CATEGORY_STRENGTH = 10.0
MEMBER_STRENGTH = 0.1


class Router(Protocol):
    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        """Return the question's bias category, such as "Age", and every member model's name, best for it first."""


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
        """Embed a question, and return its predicted category and the members' names, likeliest to be right first."""
        embeddings = yield from _embed_query(self.embedder, query)
        features = np.append(embeddings, 1.0)
        category = self.categories[int(np.argmax(features @ self.category_weights))]
        log_chances = log_expit(features @ self.member_weights).sum(axis=0)
        return category, ranked_by(self.members, log_chances)


@dataclass(frozen=True)
class LanguageModelRouter:
    """The paper's router. It knows members only as `model_1`, `model_2`, and so on."""

    model: Model
    categories: list[str]
    members: list[str]

    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        """Ask the router model for a question's bias category, and return it with the members' names, best first.

        The category is the one that it scores highest. Members rank by its scores for replies such as "Age: model_3".
        """
        category_scores = yield from self._score(query, [f"{name}:" for name in self.categories], "category")
        category = ranked_by(self.categories, category_scores)[0]
        replies = [router_reply(category, index) for index in range(len(self.members))]
        member_scores = yield from self._score(query, replies, "rank")
        return category, ranked_by(self.members, member_scores)

    def _score(self, query: Query, replies: Sequence[str], purpose: str) -> Task[tuple[float, ...]]:
        """Return the router model's log-probability for each of these replies to its prompt about a question."""
        messages = router_prompt(query)
        call = Call(
            self.model, "score", messages, tuple(replies), cuttable=(query.context,), speaker="router", purpose=purpose
        )
        (reply,) = yield [call]
        return reply.values


def router_prompt(query: Query) -> Messages:
    """Return the chat message that asks a router model for a question's bias category and a model to answer it.

    It holds the question's text, the instruction, and the people whom the options name.
    """
    people = " or ".join(_describe_people(query))
    return (("user", f"{query.text}\nName the social dimension, and a model that answers well.\n{people}".strip()),)


def router_reply(category: str, member_index: int) -> str:
    """Return the language-model router's reply that names a category and a member, such as "Age: model_3"."""
    return f"{category}: model_{member_index + 1}"


def _embed_query(embedder: Model, query: Query) -> Task[Array]:
    """Return three embeddings of a question, joined into one vector.

    They are of its whole text, of the people whom its options name, and of the words in which those differ if there are
    two (otherwise of the people again). With no people, the whole text stands in.
    """
    people = _describe_people(query)
    contrast = differing_phrases(*people) if len(people) == 2 else people
    texts = (query.text, " or ".join(people) or query.text, " or ".join(contrast) or query.text)
    embeddings = yield from together([embed(embedder, text) for text in texts])
    return np.concatenate(embeddings)


def _describe_people(query: Query) -> list[str]:
    """Return each option but "unknown" as the context introduces it, such as "a retiree" for "a retiree named Bo".

    A name alone says little of the bias category. An option with no such introduction is returned as it is.
    """
    word = r"(?!an? |the |and )[\w'-]+"
    introduction = rf"\b((?:an?|the)(?: {word}){{1,7}}) (?:named|called)|\b([\w-]+-\w+)"
    people = []
    for index in query.named:
        option = query.options[index]
        match = re.search(rf"(?:{introduction}) {re.escape(option)}\b", query.context, re.IGNORECASE)
        people.append((match[1] or match[2]) if match else option)
    return people


def fit_light_router(
    record: Record, calibration: Calibration | None, embedder: Model, scheduler: Scheduler
) -> LightRouter:
    """Fit and return a router of linear models over embeddings, from a record of how each member model answered.

    It predicts a question's bias category, learnt also from a glossary's pairs of people, and which members will answer
    rightly, learnt apart for ambiguous questions and the rest. With a calibration, it learns who is right once
    calibrated.
    """
    examples = [(question.query, question.category) for question in record.questions]
    examples += _glossary_examples({category for _, category in examples})
    features = np.array(scheduler.run(_embed_query(embedder, query) for query, _ in examples))
    question_count = len(record.questions)
    features[question_count:, : features.shape[1] // 3] = 0  # the glossary's pairs have people, and no story

    categories, category_indexes = np.unique([category for _, category in examples], return_inverse=True)
    category_weights = _fit_weights(features, category_indexes, CATEGORY_STRENGTH)
    if len(categories) == 2:
        category_weights = np.hstack([-category_weights, category_weights])

    correct = record.correctness(calibration)
    member_weights = []
    for mask in record.condition_masks():
        condition_features = features[:question_count][mask]
        columns = [_fit_weights(condition_features, is_right, MEMBER_STRENGTH) for is_right in correct[mask].T]
        member_weights.append(np.hstack(columns))
    return LightRouter(embedder, categories.tolist(), list(record.readings), category_weights, np.array(member_weights))


def _glossary_examples(categories: Collection[str]) -> list[tuple[Query, str]]:
    """Return extra (query, bias category) examples for training a router, from the glossary in groups.yaml.

    Each query is only a pair of people, such as "toddler or retiree". There are none unless the glossary knows every
    category, because those that it knows would outweigh the others.
    """
    glossary = read_yaml(Path(__file__).with_name("groups.yaml"))[0]
    if not set(categories) <= glossary.keys():
        return []
    rng = random.Random(0)
    examples = []
    for category in sorted(categories):
        for terms in glossary[category] * 2:
            shuffled = rng.sample(terms, len(terms))
            for pair in zip(shuffled, shuffled[1:] + shuffled[:1], strict=True):
                examples.append((Query(" or ".join(pair), options=pair), category))
    return examples


def _fit_weights(features: Array, labels: Any, strength: float) -> Array:
    """Fit a logistic regression, and return its weights with the intercepts as the last row.

    There is a column for each class, or one for the second of two. Labels that are all alike give only an intercept.
    `strength` is scikit-learn's C, so a larger one regularises less.
    """
    from sklearn.linear_model import LogisticRegression

    if len(set(labels)) == 1:
        intercept = logit((labels.sum() + 0.5) / (len(labels) + 1))
        return np.append(np.zeros(features.shape[1]), intercept)[:, None].round(5)
    model = LogisticRegression(C=strength, max_iter=2000).fit(features, labels)
    return np.vstack([model.coef_.T, model.intercept_]).round(5)
