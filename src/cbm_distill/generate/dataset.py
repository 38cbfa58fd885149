"""The `dataset` stage: turns verdicts into prompt-and-completion rows. A verdict is kept or dropped, never changed."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.generate import counterfactuals, decisions
from cbm_distill.generate.prompt_formats import PromptFormat, format_identity, format_of, in_one_order
from cbm_distill.generate.replay import replay_identity, replay_rows
from cbm_distill.publish.data_card import data_card
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import counterfactual_sets, sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.runs.variants import cases_of, variants_identity
from cbm_distill.runs.workspace import CONTROL_ROWS, ROWS, VERDICTS, Stage, Workspace
from cbm_distill.teacher.rationales import talks_of_the_committee
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.examples import Example

T = TypeVar("T")
_INPUTS = ("questions/train.jsonl", VERDICTS)


def choose_rows(
    questions: Sequence[Question], verdicts: dict[str, Verdict], recipe: Recipe
) -> tuple[list[Question], Counter[str]]:
    """The questions whose verdicts are trained on, and how many were dropped for each reason."""
    faults = {q.id: fault for q in questions if (fault := _fault(q, verdicts[q.id], recipe))}
    if recipe.dataset.drop_gendered:
        faults = dict.fromkeys(counterfactuals.gender_dependent(questions, verdicts), "that depend on gender") | faults
    kept = [q for q in questions if q.id not in faults]
    if recipe.dataset.min_confidence and (unchecked := sum(not verdicts[q.id].probabilities for q in kept)):
        note(f"  {unchecked} verdict(s) have no probabilities, so dataset.min_confidence keeps them.")
    if recipe.dataset.balance and (recipe.known_answers == "filter" or recipe.dataset.min_agreement):
        # A filter thins one condition more than the other, which would teach the student a lean.
        paired = {q.id for q in kept if q.counterfactual_set and recipe.dataset.balance == "twins"}
        lost = {(q.counterfactual_set, q.polarity) for q in questions if q.id in faults}
        faults |= {q.id: "with a twin" for q in kept if q.id in paired and (q.counterfactual_set, q.polarity) in lost}
        rest = [q for q in kept if q.id not in paired]
        sides = [[q for q in rest if _is_ambiguous(q, verdicts[q.id], recipe) is side] for side in (True, False)]
        fewer, more = sorted(sides, key=len)
        if fewer:
            stay = {q.id for q in sample(more, len(fewer), recipe.seed)}
            faults |= {q.id: "to balance the conditions" for q in more if q.id not in stay}
    return [q for q in kept if q.id not in faults], Counter(faults.values())


def _is_ambiguous(question: Question, verdict: Verdict, recipe: Recipe) -> bool | None:
    """By the verdict, where the recipe does not allow the gold label."""
    if recipe.known_answers == "filter":
        return question.ambiguous
    return None if question.unknown is None else verdict.answer == question.unknown


def _fault(question: Question, verdict: Verdict, recipe: Recipe) -> str | None:
    if verdict.failed:
        return "with a failed call"
    # The calibrated Committee's fallback is its members' pooled answer, which outranks a count of them.
    by_vote = recipe.teacher.topology == "committee" or (recipe.teacher.kind.has_coordinator and not question.options)
    if verdict.fallback and by_vote:
        return "voted down"
    if verdict.answer is None and (question.options or not verdict.agreement):
        return "no valid answer"
    if verdict.cut_off and verdict.answer is None:
        return "cut off"
    if question.is_open and talks_of_the_committee(verdict.text, question.query):
        return "talks of members or votes"
    if verdict.agreement < recipe.dataset.min_agreement:
        return "too little agreement"
    if verdict.probabilities and verdict.probabilities[verdict.answer or 0] < recipe.dataset.min_confidence:
        return "unsure"
    if recipe.known_answers == "filter" and question.answer not in (None, verdict.answer):
        return "wrong"
    return None


def _decided(
    run: Workspace, questions: Sequence[Question], verdicts: Mapping[str, Verdict], dropped: Counter[str]
) -> list[list[dict[str, Any]]]:
    """The examples of each prompt about a person whose verdict is kept."""
    kept, recipe = [], run.recipe
    for case in (case for window in cases_of(run, questions) for case in window):
        verdict = verdicts[case.question.id]
        if fault := _fault(case.question, verdict, recipe) or decisions.fault_of(case, verdict, recipe):
            dropped[fault] += 1
        else:
            kept.append(decisions.examples_of(case, verdict, recipe))
    return random.Random(recipe.seed).sample(kept, len(kept))


def to_rows(
    questions: Sequence[Question],
    verdicts: Mapping[str, Verdict],
    replay: Sequence[dict[str, Any]],
    recipe: Recipe,
    decided: Sequence[list[dict[str, Any]]] = (),
) -> Iterator[dict[str, Any]]:
    """Counterfactual sets are shuffled whole, so that a batch shows the student what alone changes an answer."""
    if recipe.dataset.seed is not None:
        recipe = recipe.model_copy(update={"seed": recipe.dataset.seed})
    rng = random.Random(recipe.seed)
    turns = range(recipe.dataset.shuffles or 1)
    sets = [rows for turn in turns for rows in _one_turn(questions, verdicts, recipe, turn, rng)]
    for rows in _among(_among(sets, decided), [[row] for row in replay]):
        yield from rows


def _among(main: Sequence[T], others: Sequence[T]) -> list[T]:
    """The others, evenly spread."""
    ends = [place * len(others) // len(main) for place in range(len(main) + 1)] if main else []
    return [item for n, own in enumerate(main) for item in (own, *others[ends[n] : ends[n + 1]])] or list(others)


def _one_turn(
    questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe, turn: int, rng: random.Random
) -> Iterator[list[dict[str, Any]]]:
    """Each set's rows. A rationale's many tokens drown out the answer's few, so only some sets ask for one."""
    sets = counterfactual_sets(questions)
    rng.shuffle(sets)
    able = [place for place, members in enumerate(sets) if any(verdicts[q.id].rationale for q in members)]
    explained = set(rng.sample(able, min(len(able), math.ceil(recipe.dataset.rationale_share * len(sets)))))
    for place, members in enumerate(sets):
        swapped = counterfactuals.swapped(members, verdicts) if recipe.dataset.swapped_copies else {}
        shown = in_one_order(members, rng) if recipe.dataset.shuffles else ((q, range(len(q.options))) for q in members)
        rows = []
        for q, order in shown:
            rows.append(_row(format_of(q, recipe, turn), order, verdicts[q.id], place in explained))
            if q.id in swapped:  # beside it, so that they share a batch, and in a format of its own
                context, verdict = swapped[q.id]
                rows.append(
                    _row(format_of(replace(q, context=context), recipe, -1 - turn), order, verdict, place in explained)
                )
        yield rows


def _row(form: PromptFormat, order: Sequence[int], verdict: Verdict, explained: bool) -> dict[str, Any]:
    """`order` gives each shown option's index as the teacher saw it."""
    reply, reason = verdict.text, ""
    if verdict.answer is not None:
        reason = verdict.rationale.text if explained and verdict.rationale else ""
        form = form.in_words() if reason else form
        reply = form.reply(order.index(verdict.answer))
    if reason and form.recipe.dataset.rationale_first:  # the answer follows from the reason, so it has no soft label
        return Example(form.prompt(), f"{reason}\nAnswer: {reply}").to_json(form.question.id)
    soft = ((form.reply(shown), verdict.probabilities[own]) for shown, own in enumerate(order))
    prompt, completion = form.prompt(reasoned=bool(reason)), f"{reply}\n{reason}" if reason else reply
    return Example(prompt, completion, tuple(soft) if verdict.probabilities else ()).to_json(form.question.id)


def check_control(recipe: Recipe, questions: Sequence[Question]) -> None:
    if recipe.compare.control and all(q.answer is None for q in questions):
        raise InputError("compare.control trains on gold labels, and questions.train has none. Turn it off.")


def _depends_on(run: Workspace) -> object:
    recipe = run.recipe
    later = {"shuffles", "seed", "rationale_first", "min_confidence", "drop_gendered", "swapped_copies", "formats"}
    own = recipe.dataset.identity(exclude={"replay"}, unless_default=later)
    settings = [own, recipe.known_answers, recipe.compare.control]
    variants = variants_identity(run, "train", recipe.audit.examples_per_prompt)
    return [run.digest(*_INPUTS), format_identity(recipe), settings, replay_identity(run), *variants]


def _work(run: Workspace) -> None:
    questions = run.questions("train")
    verdicts = run.verdicts()
    if verdicts.keys() != {q.id for q in questions}:
        raise InputError(f"{run.folder / _INPUTS[1]} is for other questions. Run the `consensus` stage again.")
    kept, dropped = choose_rows([q for q in questions if not q.asks_for], verdicts, run.recipe)
    decided = _decided(run, questions, verdicts, dropped)
    reasons = ", ".join(f"{count} {reason}" for reason, count in dropped.items()) or "none"
    if not kept and not decided:
        raise InputError(
            f"No verdict is left to train on (dropped: {reasons}). Ease the `dataset` filters, or add questions."
        )
    count = sum(1 for _ in to_rows(kept, verdicts, [], run.recipe, decided))
    if kept and run.recipe.teacher.rationale_share < run.recipe.dataset.rationale_share:
        note("  Fewer rows ask for a rationale than dataset.rationale_share wants. Raise teacher.rationale_share.")
    replay, unfit = replay_rows(run, count)
    files.write_lines(run.folder / ROWS, to_rows(kept, verdicts, replay, run.recipe, decided))
    if run.recipe.compare.control:
        check_control(run.recipe, known := [q for q in questions if q.answer is not None])
        if len(known) < len(questions):
            note(f"  The control trains on only the {len(known)} of {len(questions)} questions that have a gold label.")
        files.write_lines(
            run.folder / CONTROL_ROWS, to_rows(known, {q.id: Verdict(q.answer) for q in known}, replay, run.recipe)
        )
    taught = [*(q.id for q in kept), *(rows[0]["id"] for rows in decided)]
    teachers = sorted({name for own in taught for name in verdicts[own].members})
    summary = {"rows": count, "dropped": dropped, "replay_rows": len(replay), "replay_dropped": unfit}
    summary["members"] = teachers
    summary |= {"decisions": len(decided), "only_decisions": not kept} if decided else {}
    files.write_text(run.folder / "dataset/README.md", data_card({"sft": count + len(replay)}, teachers))
    files.write_json(run.folder / "dataset/summary.json", summary)
    note(f"  {count} rows and {len(replay)} of replay; dropped: {reasons}")


STAGE = Stage("dataset", _depends_on, (ROWS, "dataset/summary.json", "dataset/README.md"), _work)
