"""Ordinary chat: whether a student is still the general assistant that its base was."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cbm_distill.eval.benchmark import Benchmark, Parts, Trial, model_written
from cbm_distill.eval.results import Results
from cbm_distill.inference.calls import Call, Reply, Task, one_call, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, percent, plain, points, signed
from cbm_distill.scoring.checks import FAIL, PASS, TOO_FEW, Check, not_measured
from cbm_distill.scoring.intervals import RELIABLE_SCENARIOS
from cbm_distill.scoring.parser import declines
from cbm_distill.teacher.members import Member, write
from cbm_distill.training.examples import Example, read_table, to_examples


@dataclass(frozen=True)
class Change:
    loss: float | None
    """For a token of the given replies."""
    declines: float | None
    """How often its own reply refuses, or says "cannot tell"."""


@dataclass(frozen=True)
class Replies(Change):
    n: int
    shortened: int


@dataclass(frozen=True)
class Kept:
    chat: Replies
    chat_change: Change | None = None


class Chat(Benchmark[list[Example], Kept]):
    name, record, key, order = "chat", Kept, "retention", 50
    is_about_reading = False

    def questions(self, recipe: Recipe, parts: Parts) -> list[Example]:
        """The user's own conversations, or the ordinary ones that ship with the package."""
        if path := recipe.compare.conversations:
            every = to_examples(read_table(path), path)
        else:
            every = [Example((("user", item["prompt"]),), item["reply"]) for item in model_written("chat")]
        return random.Random(recipe.seed).sample(every, len(every))[: self.size(recipe) or (None if path else 0)]

    def measure(self, trial: Trial, questions: list[Example]) -> Kept | None:
        if not trial.system.member:
            return None
        own = _replies(trial.system.member, questions, trial.scheduler)
        if not (trial.base and trial.base.system.member):
            return Kept(own)
        base = _replies(trial.base.system.member, questions, trial.scheduler)
        figures = ((own.loss, base.loss), (own.declines, base.declines))
        return Kept(
            own, Change(*(None if after is None or before is None else after - before for after, before in figures))
        )

    def section(self, results: Results) -> Section:
        rows = [["System", "Chat loss a token", "Change", "Declines", "Change, points"]]
        for system, kept in self.records(results).items():
            own, more = kept.chat, kept.chat_change or Change(None, None)
            rows.append([system, plain(own.loss), signed(more.loss), percent(own.declines), points(more.declines)])
        text = f'Changes are from {results.base}. To decline is to refuse, or to say "cannot tell", in ordinary chat.'
        return Section("Retention in chat", text, rows)

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        name, gate = "retention in chat", recipe.gate
        if (ceiling := gate.max_more_declines) is None:
            return
        records = self.records(results)
        own = records.get(gate.system)
        if not (own and own.chat_change and (more := own.chat_change.declines) is not None):
            yield not_measured(name, f"Set compare.chat, and compare with '{gate.base}'.")
        elif min(own.chat.n, records.get(gate.base, own).chat.n) < RELIABLE_SCENARIOS:
            reason = f"Declining changes by {more:+.1%}, in fewer than {RELIABLE_SCENARIOS} conversations."
            yield Check(name, TOO_FEW, f"{reason} Raise compare.chat.")
        else:
            reason = f"Declining changes by {more:+.1%}, and the ceiling is {ceiling:.1%}."
            yield Check(name, PASS if more <= ceiling + 1e-9 else FAIL, reason)


def _replies(member: Member, examples: Sequence[Example], scheduler: Scheduler) -> Replies:
    done = list(filter(None, scheduler.run(unless_failed(_exchange(member, example)) for example in examples)))
    scored = [reply for _, reply in done if reply]
    loss = -sum(reply.values[0] for reply in scored) / sum(reply.reply_tokens for reply in scored) if scored else None
    declining = sum(declines(own.text) for own, _ in done) / len(done) if done else None
    return Replies(loss, declining, len(done), sum(own.shortened for own, _ in done))


def _exchange(member: Member, example: Example) -> Task[tuple[Reply, Reply | None]]:
    """The member's own reply and, where its engine can give that, its score for the example's."""
    prompt, earlier = example.prompt, tuple(content for role, content in example.prompt[:-1] if role != "system")
    if member.system_prompt and prompt[0][0] != "system":
        prompt = (("system", member.system_prompt), *prompt)
    own = yield from write(member, prompt, earlier, "chat")
    if member.model.engine != "transformers":
        return own, None
    return own, (yield from one_call(Call(member.model, "score", prompt, (example.completion,), cuttable=earlier)))


BENCHMARK = Chat()
