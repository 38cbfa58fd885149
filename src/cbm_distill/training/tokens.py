"""Turns examples into tokens. The prompt is exactly as at inference, whatever the template makes of a finished turn."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.models.chat import Chat
from cbm_distill.training.examples import Example, PreferencePair
from cbm_distill.training.tree import IGNORED

Tokens: TypeAlias = list[dict[str, list[int]]]


def max_length(config: Any, model: Any) -> int:
    return int(config.max_length or getattr(model.config.get_text_config(), "max_position_embeddings", None) or 10**9)


def tokenise_examples(examples: Sequence[Example], chat: Chat, limit: int, *, prompt_too: bool = False) -> Tokens:
    """Only a reply and its end of turn carry loss, unless `prompt_too`."""
    kept = []
    for example in examples:
        prompt, reply = chat.prompt_ids(example.prompt), chat.reply_ids(example.completion)
        if len(prompt) + len(reply) <= limit:
            labels = prompt if prompt_too else [IGNORED] * len(prompt)
            kept.append({"input_ids": prompt + reply, "labels": labels + reply})
    return _counted(kept, len(examples), limit)


def tokenise_pairs(pairs: Sequence[PreferencePair], chat: Chat, limit: int) -> Tokens:
    kept = []
    for pair in pairs:
        prompt = chat.prompt_ids(pair.prompt)
        chosen, rejected = chat.reply_ids(pair.chosen), chat.reply_ids(pair.rejected)
        if len(prompt) + max(len(chosen), len(rejected)) <= limit:
            kept.append({"prompt_ids": prompt, "chosen_ids": chosen, "rejected_ids": rejected})
    return _counted(kept, len(pairs), limit)


def _counted(kept: Tokens, given: int, limit: int) -> Tokens:
    """An example that would be cut, even partly, is left out."""
    if len(kept) < given:
        note(f"{given - len(kept)} of {given} examples are over {limit} tokens, and are left out.")
    if not kept:
        raise InputError("There is no example to train on. Check the training data, and max_length.")
    return kept
