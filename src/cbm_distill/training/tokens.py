"""Turns rows into tokens. The prompt is exactly as at inference, whatever the template makes of a finished turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import Pair, Row
from cbm_distill.training.tree import IGNORED

Example: TypeAlias = dict[str, list[int]]


def tokenise(rows: Sequence[Row | Pair], chat: Chat, max_length: int) -> list[Example]:
    """Only a reply and its end of turn carry loss. A row that would be cut, even partly, is left out."""
    examples = []
    for messages, *texts in rows:
        prompt = chat.prompt_ids(messages)
        replies = [[*chat.end_of_thinking, *chat.text_ids(text), chat.end_id] for text in texts]
        if len(prompt) + max(map(len, replies)) > max_length:
            continue
        if len(replies) == 1:
            examples.append({"input_ids": prompt + replies[0], "labels": [IGNORED] * len(prompt) + replies[0]})
        else:
            examples.append({"prompt_ids": prompt, "chosen_ids": replies[0], "rejected_ids": replies[1]})
    if len(examples) < len(rows):
        note(f"{len(rows) - len(examples)} of {len(rows)} rows are over {max_length} tokens, and are left out.")
    if not examples:
        raise InputError("There is no row to train on. Check the training data, and max_length.")
    return examples
