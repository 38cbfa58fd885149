"""Ordinary prompts among the training rows, which keep the student a general assistant."""

import random
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.calls import Call, one_call, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Model
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.parser import strip_thinking
from cbm_distill.teacher.members import conversation
from cbm_distill.training.examples import Example, Prompt, read_table, to_prompts

SHIPPED_REPLAY, OWN_REPLAY = "replay:shipped/", "replay:own/"
"""How the ids of replay rows begin."""


def replay_prompts(recipe: Recipe) -> list[Prompt]:
    """Each with its reply, where the user's data set gives one."""
    if not recipe.dataset.replay_share:
        return []
    if source := recipe.dataset.replay:
        return to_prompts(read_table(source), source)
    return [Prompt((("user", text),)) for text in read_yaml(Path(__file__).with_name("replay.yaml"))[0]["prompts"]]


def replay_rows(recipe: Recipe, base: Model, scheduler: Scheduler, beside: int) -> tuple[list[dict[str, Any]], int]:
    """Rows to go with `beside` others, and how many of the base model's replies were cut off or empty."""
    settings = recipe.dataset
    if not (wanted := round(beside * settings.replay_share / (1 - settings.replay_share))):
        return [], 0
    stock = list(enumerate(replay_prompts(recipe)))
    random.Random(recipe.seed).shuffle(stock)
    kind = OWN_REPLAY if settings.replay else SHIPPED_REPLAY
    rows: list[dict[str, Any]] = []
    taken = 0
    # Dropped replies are made up for twice. A base that never ends a reply would otherwise use up the whole stock.
    for _ in range(3):
        batch = stock[taken : taken + wanted - len(rows)]
        taken += len(batch)
        prompts = {n: conversation(p.messages[-1][1], recipe.student.system_prompt, p.messages[:-1]) for n, p in batch}
        replies = {n: prompt.reply for n, prompt in batch}
        asked, most = [n for n in prompts if replies[n] is None], settings.replay_max_tokens
        calls = {n: Call(base, "generate", prompts[n], max_tokens=most, purpose="replay") for n in asked}
        for n, reply in zip(
            calls, scheduler.run(unless_failed(one_call(call)) for call in calls.values()), strict=True
        ):
            replies[n] = None if not reply or reply.cut_off else strip_thinking(reply.text)
        rows += [Example(prompts[n], text).to_json(f"{kind}{n}") for n, text in replies.items() if text]
    if len(rows) < wanted:
        note(
            f"  replay: {len(rows)} rows of the {wanted} wanted. Of {len(stock)} prompts, {taken} were put, and "
            f"{taken - len(rows)} replies were cut off or empty. See dataset.replay and dataset.replay_max_tokens."
        )
    return rows, taken - len(rows)
