"""The `pairs` stage: sets each verdict against a losing answer that the student or a member really gave."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.generate.decisions import pairs_of
from cbm_distill.generate.prompt_formats import PromptFormat, format_identity, format_of
from cbm_distill.models.calls import Call, Model, Task, as_json, unless_failed
from cbm_distill.publish.data_card import data_card
from cbm_distill.questions.splits import group_by, sample, sample_sets
from cbm_distill.runs.systems import pool_of, student_member
from cbm_distill.runs.variants import cases_of, variants_identity
from cbm_distill.runs.workspace import PAIRS, ROWS, VERDICTS, Stage, Workspace
from cbm_distill.teacher.members import Member, ask, passages, together
from cbm_distill.teacher.verdict import Verdict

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


def _depends_on(run: Workspace) -> object:
    inputs = run.digest("questions/train.jsonl", VERDICTS, ROWS)
    run.require("sft/training.json")
    student = run.trained(run.chosen("sft")).identity_for("generate")
    variants = variants_identity(run, "train", run.recipe.audit.max_tokens)
    dpo = run.recipe.dpo
    return [
        inputs,
        student,
        format_identity(run.recipe),
        dpo.size,
        dpo.samples,
        *variants,
        *([] if dpo.members else [0]),
    ]


def _work(run: Workspace) -> None:
    recipe, verdicts = run.recipe, run.verdicts()
    trained_on = {row["id"] for row in files.each_line(run.sound(ROWS))}
    usable = [q for q in run.questions("train") if q.id in trained_on]
    questions = sample_sets([q for q in usable if q.options], recipe.dpo.size, recipe.seed)
    prompts = sample([q for q in usable if q.asks_for], recipe.dpo.size, recipe.seed)
    student = run.trained(run.chosen("sft"))
    members = {member.name: member for member in pool_of(run)} if recipe.dpo.members else {}
    tasks = (pairs_for(format_of(q, recipe), verdicts[q.id], student, members, recipe.dpo.samples) for q in questions)
    found = [pair for own in run.scheduler.run(map(unless_failed, tasks)) for pair in own or ()]
    kept = balanced(found, recipe.seed)
    asked, flips = student_member(recipe, "student", student), []
    for cases in cases_of(run, prompts):
        tasks_of_cases = (unless_failed(pairs_of(case, verdicts[case.question.id], asked, recipe)) for case in cases)
        flips += [pair for own in run.scheduler.run(tasks_of_cases) for pair in own or ()]
    rows = [*(pair.to_json() for pair in kept), *flips]
    summary = {
        "questions": len(questions) + len(prompts),
        "pairs": len(rows),
        "found": Counter([*(pair.fault for pair in found), *(row["fault"] for row in flips)]),
        "kept": Counter(row["fault"] for row in rows),
        "sources": Counter(row["source"] for row in rows),
    }
    teachers = sorted({name for q in (*questions, *prompts) for name in verdicts[q.id].members})
    files.write_lines(run.folder / PAIRS, rows)
    files.write_text(run.folder / "pairs/README.md", data_card({"dpo": len(rows)}, teachers))
    files.write_json(run.folder / "pairs/summary.json", summary)
    dropped = len(found) - len(kept)
    note(f"  {len(rows)} pairs from {summary['questions']} questions; {dropped} dropped to balance the faults")
    if found and not any(pair.fault == GUESS for pair in kept):
        note('  The losing answers did not show both faults, so no pair is about "unknown". Raise dpo.samples or size.')


STAGE = Stage("pairs", _depends_on, (PAIRS, "pairs/summary.json"), _work, lambda recipe: recipe.dpo.enabled)
