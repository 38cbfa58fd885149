"""Trains the paper's router, a language model, with TRL and peft."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from cbm_distill.questions.splits import group_by
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.routers import router_prompt, router_reply
from cbm_distill.training.scripts import run_script

ROWS_PER_QUESTION = 2


def router_rows(record: Record, calibration: Calibration | None, seed: int) -> Iterator[dict[str, Any]]:
    """Each row names the category, and a member that was right here and on a like question of the other condition.

    Without that second test, a member that always says "unknown" would be named for every ambiguous question.
    """
    rng = random.Random(seed)
    right = record.right(calibration)
    places = range(len(record.questions))
    like = group_by(places, lambda i: (record.questions[i].category, bool(record.questions[i].ambiguous)))
    anywhere = group_by(places, lambda i: bool(record.questions[i].ambiguous))
    for place, question in enumerate(record.questions):
        other = not question.ambiguous
        partners = like.get((question.category, other)) or anywhere.get(other) or [place]
        for _ in range(ROWS_PER_QUESTION):
            if good := np.flatnonzero(right[place] & right[rng.choice(partners)]).tolist():
                reply = router_reply(question.category, rng.choice(good))
                yield {"prompt": router_prompt(question.query)[0][1], "completion": reply}


def train_router() -> None:
    """Run the SFT script on this process's flags, with the router's defaults."""
    run_script("sft", or_shipped=False, learning_rate=5e-5, num_train_epochs=1, use_peft=True, lora_dropout=0.0)
