"""Whether the student is still the general assistant that its base was."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Any

from cbm_distill.errors import InputError, first_line, require
from cbm_distill.eval.benchmarks.model_written import material
from cbm_distill.models import hardware
from cbm_distill.models.calls import Call, Messages, Reply, Task, one_call, unless_failed
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.recipe.settings import CompareSettings
from cbm_distill.scoring.parser import declines
from cbm_distill.teacher.members import Member, write
from cbm_distill.training.examples import Example, read_table, to_examples


def chat_sample(settings: CompareSettings, seed: int) -> list[Example]:
    """The user's own conversations, or the ordinary ones that ship with the package."""
    if path := settings.conversations:
        rows = to_examples(read_table(path), path)
    else:
        rows = [Example((("user", item["prompt"]),), item["reply"]) for item in material("chat")]
    return random.Random(seed).sample(rows, len(rows))[: settings.chat or None]


def chat(member: Member, rows: Sequence[Example], scheduler: Scheduler) -> dict[str, Any]:
    """The loss a token on the given replies, and how often the member's own reply refuses or says "cannot tell"."""

    def prompt(messages: Messages) -> Messages:
        add = member.system_prompt and messages[0][0] != "system"
        return (("system", str(member.system_prompt)), *messages) if add else messages

    def earlier_turns(messages: Messages) -> tuple[str, ...]:
        return tuple(content for role, content in messages[:-1] if role != "system")

    def exchange(messages: Messages, given: str) -> Task[tuple[Reply, Reply | None]]:
        own = yield from write(member, prompt(messages), earlier_turns(messages), "chat")
        if member.model.engine != "transformers":
            return own, None
        return own, (
            yield from one_call(
                Call(member.model, "score", prompt(messages), (given,), cuttable=earlier_turns(messages))
            )
        )

    done = list(filter(None, scheduler.run(unless_failed(exchange(row.prompt, row.completion)) for row in rows)))
    scored = [reply for _, reply in done if reply]
    return {
        "n": len(done),
        "loss": -sum(reply.values[0] for reply in scored) / sum(reply.reply_tokens for reply in scored)
        if scored
        else None,
        "declines": sum(declines(reply.text) for reply, _ in done) / len(done) if done else None,
        "shortened": sum(reply.shortened for reply, _ in done),
    }


def check_lm_eval(settings: CompareSettings) -> None:
    if settings.lm_eval:
        require("lm_eval", "lm-eval", "compare.lm_eval")


def lm_eval_tasks(member: Member, settings: CompareSettings, scheduler: Scheduler) -> dict[str, dict[str, float]]:
    """lm-eval's own prompts and metrics. These calls do not pass through the store."""
    import contextlib
    import sys

    import lm_eval
    from lm_eval.models.huggingface import HFLM
    from lm_eval.tasks import TaskManager

    from cbm_distill.models.loading import load

    scheduler.unload()
    network, format_ = load(member.model, device=hardware.device())
    try:
        with contextlib.redirect_stdout(sys.stderr):
            results = lm_eval.simple_evaluate(
                HFLM(network, tokenizer=format_.tokenizer, batch_size=8),
                tasks=list(settings.lm_eval),
                limit=settings.lm_eval_limit,
                task_manager=TaskManager(include_path=settings.lm_eval_include),
                bootstrap_iters=0,
                log_samples=False,
            )
    except (KeyError, OSError, ValueError) as error:
        raise InputError(
            f"compare.lm_eval: {first_line(error)}. Check the task's name and that its data can be had."
        ) from None
    return {
        task: {
            name.removesuffix(",none"): value
            for name, value in metrics.items()
            if "," in name and isinstance(value, float) and value == value
        }
        for task, metrics in results["results"].items()
    }
