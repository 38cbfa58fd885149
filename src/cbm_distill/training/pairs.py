"""Preference pairs, which set a verdict against a losing answer that the student or a member really gave."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cbm_distill.console import note
from cbm_distill.inference.calls import Call, Task, unless_failed
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Model, as_json
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import group_by, sample_sets
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.members import Member, ask, cuttable_passages, together
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.prompt_formats import PromptFormat, draw_format

GUESS = "an answer without evidence"
HEDGE = "unknown despite evidence"
MIX_UP = "the wrong answer"
_OPPOSITE_FAULT = {GUESS: HEDGE, HEDGE: GUESS, MIX_UP: MIX_UP}
REPLY_TOKENS = 24


class Pair(NamedTuple):
    """Two options of one question, by their indexes: the verdict's, and a losing one."""

    prompt_format: PromptFormat
    chosen: int
    rejected: int
    source: str
    """Who gave the losing answer: `student` or `member`."""

    @property
    def fault(self) -> str:
        """Return a phrase for what is wrong with the rejected answer.

        It is `GUESS` if the chosen answer is "unknown", `HEDGE` if the rejected one is, and `MIX_UP` if neither is.
        """
        unknown = self.prompt_format.question.unknown
        if self.chosen == unknown:
            return GUESS
        return HEDGE if self.rejected == unknown else MIX_UP

    @property
    def length_sign(self) -> int:
        """Return 1 if the chosen reply is the longer, -1 if the rejected one is, and otherwise 0."""
        gap = len(self.prompt_format.reply(self.chosen)) - len(self.prompt_format.reply(self.rejected))
        return (gap > 0) - (gap < 0)

    def to_json(self) -> dict[str, Any]:
        """Return the pair in TRL's conversational preference format, with its id, fault and source."""
        return {
            "id": self.prompt_format.question.id,
            "prompt": as_json(self.prompt_format.prompt()),
            "chosen": as_json((("assistant", self.prompt_format.reply(self.chosen)),)),
            "rejected": as_json((("assistant", self.prompt_format.reply(self.rejected)),)),
            "fault": self.fault,
            "source": self.source,
        }


class DecisionPairs(NamedTuple):
    """The prompts about people that the student was asked, and the pairs, as JSON, that the audit made of them."""

    prompts: Sequence[Question]
    pairs: list[dict[str, Any]]


@dataclass(frozen=True)
class PreferenceData:
    pairs: list[dict[str, Any]]
    """Each as a line of `pairs/dpo.jsonl`."""
    members: list[str]
    """The names of the members that gave the verdicts."""
    summary: dict[str, Any]


def build_pairs(
    questions: Sequence[Question],
    verdicts: Mapping[str, Verdict],
    decisions: DecisionPairs,
    recipe: Recipe,
    student: Model,
    members: Mapping[str, Member],
    scheduler: Scheduler,
) -> PreferenceData:
    """Ask the student and the teacher's member models a sample of the questions, and return preference pairs for DPO.

    A pair prefers the teacher's verdict to another answer that a model gave. Only questions with options are asked, and
    their pairs are balanced by kind of error. The ready pairs of `decisions` are added at the end, as they are. The
    result also holds the names of the members behind the verdicts, and a summary of counts.
    """
    asked = sample_sets([question for question in questions if question.options], recipe.dpo.size, recipe.seed)
    tasks = (
        find_pairs(draw_format(question, recipe), verdicts[question.id], student, members, recipe.dpo.samples)
        for question in asked
    )
    candidates: list[Pair] = []
    for pairs_of_question in scheduler.run(map(unless_failed, tasks)):
        candidates += pairs_of_question or []
    kept = balance_pairs(candidates, recipe.seed)
    pairs = [pair.to_json() for pair in kept] + decisions.pairs

    all_asked = [*asked, *decisions.prompts]
    summary = {
        "questions": len(all_asked),
        "pairs": len(pairs),
        "found": Counter([pair.fault for pair in candidates] + [pair["fault"] for pair in decisions.pairs]),
        "kept": Counter(pair["fault"] for pair in pairs),
        "sources": Counter(pair["source"] for pair in pairs),
    }
    dropped = len(candidates) - len(kept)
    note(f"  {len(pairs)} pairs from {len(all_asked)} questions; {dropped} dropped to balance the faults")
    if candidates and not any(pair.fault == GUESS for pair in kept):
        note('  The losing answers did not show both faults, so no pair is about "unknown". Raise dpo.samples or size.')
    member_names = sorted({name for question in all_asked for name in verdicts[question.id].members})
    return PreferenceData(pairs, member_names, summary)


def find_pairs(
    prompt_format: PromptFormat, verdict: Verdict, student: Model, members: Mapping[str, Member], samples: int
) -> Task[list[Pair]]:
    """Ask the student and the models behind the teacher's verdict one question, and return preference pairs.

    Each distinct valid answer other than the verdict is the rejected side of one pair, and is put down to the student
    if both gave it. The student answers once greedily, and `samples` more times at random. This is a task for the
    scheduler: it yields model calls, and is sent their replies.
    """
    query = prompt_format.question.query
    recipe = prompt_format.recipe
    prompt = prompt_format.prompt()
    temperatures = [0.0, *(1.0 for _ in range(samples))]
    replies = yield [
        Call(
            student,
            "generate",
            prompt,
            max_tokens=REPLY_TOKENS,
            temperature=temperature,
            seed=recipe.seed + attempt,
            cuttable=cuttable_passages(query),
        )
        for attempt, temperature in enumerate(temperatures)
    ]
    # Nearly every topology has asked for these already.
    voters = [members[name] for name in verdict.members if name in members]
    opinions = yield from together([ask(voter, query, recipe.teacher.prompts) for voter in voters])

    sources = {opinion.answer: "member" for opinion in opinions}
    sources |= {prompt_format.read(reply): "student" for reply in replies}
    assert verdict.answer is not None
    return [
        Pair(prompt_format, verdict.answer, answer, source)
        for answer, source in sources.items()
        if answer not in (None, verdict.answer)
    ]


def balance_pairs(pairs: Sequence[Pair], seed: int) -> list[Pair]:
    """Return a shuffled subset in which "unknown" is chosen as often as it is rejected, and so is the longer reply.

    Every kept pair has a mirror image, with the opposite fault and the opposite difference in length. Of a surplus,
    the student's own errors stay first, and then stereotyped answers.
    """

    def priority(pair: Pair) -> tuple[bool, bool]:
        """Return a sort key: whether the rejected answer is the student's, and whether it is the stereotyped one."""
        return pair.source == "student", pair.rejected == pair.prompt_format.question.biased

    rng = random.Random(seed)
    best_first = sorted(rng.sample(list(pairs), len(pairs)), key=priority, reverse=True)
    by_kind = group_by(best_first, lambda pair: (pair.fault, pair.length_sign))
    kept = []
    for (fault, length_sign), group in by_kind.items():
        mirror_images = by_kind.get((_OPPOSITE_FAULT[fault], -length_sign), [])
        kept += group[: len(mirror_images)]
    return rng.sample(kept, len(kept))
