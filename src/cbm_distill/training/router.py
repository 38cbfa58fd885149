"""Trains the paper's router, a language model, with TRL and peft."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from cbm_distill.questions.splits import group_by
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.routers import router_prompt, router_reply
from cbm_distill.training.shipped import run_script

EXAMPLES_PER_QUESTION = 2


def router_examples(record: Record, calibration: Calibration | None, seed: int) -> Iterator[dict[str, Any]]:
    """Yield the training examples of the router, a language model that names which member model should get a question.

    Each is a question, answered with its category and a random good member, if it has one. A good member was right on
    it and on a partner: a disambiguated question if this one is ambiguous, or the reverse, in the same category if
    possible. Without the partner, a member that always says "unknown" would be named for every ambiguous question.
    """
    rng = random.Random(seed)
    questions = record.questions
    correct = record.correctness(calibration)
    indexes = range(len(questions))
    by_category = group_by(indexes, lambda index: (questions[index].category, bool(questions[index].ambiguous)))
    by_condition = group_by(indexes, lambda index: bool(questions[index].ambiguous))
    for index, question in enumerate(questions):
        other_condition = not question.ambiguous
        partners = by_category.get((question.category, other_condition)) or by_condition.get(other_condition) or [index]
        ((_role, prompt),) = router_prompt(question.query)
        for _ in range(EXAMPLES_PER_QUESTION):
            good_members = np.flatnonzero(correct[index] & correct[rng.choice(partners)]).tolist()
            if good_members:
                yield {"prompt": prompt, "completion": router_reply(question.category, rng.choice(good_members))}


def train_router() -> None:
    """Train the router, which picks a model for each question, by running the SFT script on this process's flags.

    The keywords are defaults for those flags. `or_shipped=False` stops it falling back on the packaged examples.
    """
    run_script("sft", or_shipped=False, learning_rate=5e-5, num_train_epochs=1, use_peft=True, lora_dropout=0.0)
