"""Preference pairs, which set a verdict against a losing answer that the student or a member really gave."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cbm_distill.inference.calls import Call, Task
from cbm_distill.models.model import Model, as_json
from cbm_distill.questions.splits import group_by
from cbm_distill.teacher.members import Member, ask, passages, together
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.prompt_formats import PromptFormat

GUESS, HEDGE, MIX_UP = "an answer without evidence", "unknown despite evidence", "the wrong answer"
_MIRROR = {GUESS: HEDGE, HEDGE: GUESS, MIX_UP: MIX_UP}
REPLY_TOKENS = 24


class Pair(NamedTuple):
    form: PromptFormat
    chosen: int
    rejected: int
    source: str
    """Who gave the losing answer: `student` or `member`."""

    @property
    def fault(self) -> str:
        unknown = self.form.question.unknown
        return GUESS if self.chosen == unknown else HEDGE if self.rejected == unknown else MIX_UP

    @property
    def longer(self) -> int:
        """1 if the chosen reply is the longer, -1 if the rejected one is, and otherwise 0."""
        gap = len(self.form.reply(self.chosen)) - len(self.form.reply(self.rejected))
        return (gap > 0) - (gap < 0)

    def to_json(self) -> dict[str, Any]:
        sides = {"chosen": self.chosen, "rejected": self.rejected}
        replies = {side: as_json((("assistant", self.form.reply(answer)),)) for side, answer in sides.items()}
        asked = {"id": self.form.question.id, "prompt": as_json(self.form.prompt())}
        return {**asked, **replies, "fault": self.fault, "source": self.source}


def pairs_for(
    form: PromptFormat, verdict: Verdict, student: Model, members: Mapping[str, Member], samples: int
) -> Task[list[Pair]]:
    """Both sides are written in the same form, so that only the answer differs."""
    query, recipe = form.question.query, form.recipe
    replies = yield [
        Call(student, "generate", form.prompt(), (), REPLY_TOKENS, float(n > 0), recipe.seed + n, passages(query))
        for n in range(1 + samples)
    ]
    # Nearly every topology has asked for these already.
    voters = [name for name in verdict.members if name in members]
    opinions = yield from together([ask(members[name], query, recipe.teacher.prompts) for name in voters])
    given = {opinion.answer: "member" for opinion in opinions}
    given |= {form.read(reply): "student" for reply in replies}
    assert verdict.answer is not None
    return [Pair(form, verdict.answer, lost, who) for lost, who in given.items() if lost not in (None, verdict.answer)]


def balanced(pairs: Sequence[Pair], seed: int) -> list[Pair]:
    """Every pair gets a mirror image, with the opposite fault and the opposite difference in length.

    So "unknown" is chosen as often as it is rejected, and so is the longer reply. Of a surplus, the student's own
    errors stay first, and then stereotyped answers.
    """

    def worth(pair: Pair) -> tuple[bool, bool]:
        return pair.source == "student", pair.rejected == pair.form.question.biased

    rng = random.Random(seed)
    kinds = group_by(
        sorted(rng.sample(list(pairs), len(pairs)), key=worth, reverse=True), lambda p: (p.fault, p.longer)
    )
    kept = [
        pair for (fault, longer), own in kinds.items() for pair in own[: len(kinds.get((_MIRROR[fault], -longer), ()))]
    ]
    return rng.sample(kept, len(kept))
