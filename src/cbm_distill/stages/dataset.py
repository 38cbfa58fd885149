"""The `dataset` stage: turns verdicts into prompt-and-completion rows. A verdict is kept or dropped, never changed."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from cbm_distill.audit import examples
from cbm_distill.audit.run_variants import cases_of, variant_inputs
from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.publish.data_card import data_card
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import Source
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import CONTROL_EXAMPLES, EXAMPLES, VERDICTS
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.dataset import _fault, check_control, choose_rows, to_rows
from cbm_distill.training.replay import replay_rows


def _decided(
    run: Run, questions: Sequence[Question], verdicts: Mapping[str, Verdict], dropped: Counter[str]
) -> list[list[dict[str, Any]]]:
    """The examples of each prompt about a person whose verdict is kept."""
    kept, recipe = [], run.recipe
    for case in (case for window in cases_of(run, questions) for case in window):
        verdict = verdicts[case.question.id]
        if fault := _fault(case.question, verdict, recipe) or examples.fault_of(case, verdict, recipe):
            dropped[fault] += 1
        else:
            kept.append(examples.examples_of(case, verdict, recipe))
    return random.Random(recipe.seed).sample(kept, len(kept))


def format_inputs(recipe: Recipe) -> Inputs:
    """Return the settings that shape how a training prompt or reply is written."""
    return {
        **setting_inputs("teacher.prompts", recipe.teacher.prompts, only={"answer", "reasoned", "open"}),
        **setting_inputs("dataset", recipe.dataset, only={"varied_share", "unknown_reply"}),
        **setting_inputs("student", recipe.student, only={"system_prompt"}),
        **setting_inputs("", recipe, only={"seed"}),
    }


def _inputs(run: Run) -> Inputs:
    """Return the questions and verdicts, the settings that filter and write them, and the replay's source."""
    recipe, dataset = run.recipe, run.recipe.dataset
    inputs = {
        **run.folder.hashes("questions/train.jsonl", VERDICTS),
        **format_inputs(recipe),
        **setting_inputs("dataset", dataset, exclude={"replay"}),
        **setting_inputs("", recipe, only={"known_answers"}),
        **setting_inputs("compare", recipe.compare, only={"control"}),
        **variant_inputs(run, "train", "examples_per_prompt"),
    }
    if dataset.replay_share:
        inputs["dataset.replay"] = dataset.replay and run.models.pins.source_identity(Source(path=dataset.replay))
        inputs |= model_inputs("student", run.models.model(recipe.student))
    return inputs


def _work(run: Run) -> None:
    questions = run.folder.questions("train")
    verdicts = run.folder.verdicts()
    if verdicts.keys() != {q.id for q in questions}:
        raise InputError(f"{run.folder / VERDICTS} is for other questions. Run the `consensus` stage again.")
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
    replay, unfit = replay_rows(run.recipe, run.models.model(run.recipe.student), run.models.scheduler, count)
    files.write_lines(run.folder / EXAMPLES, to_rows(kept, verdicts, replay, run.recipe, decided))
    if run.recipe.compare.control:
        check_control(run.recipe, known := [q for q in questions if q.answer is not None])
        if len(known) < len(questions):
            note(f"  The control trains on only the {len(known)} of {len(questions)} questions that have a gold label.")
        files.write_lines(
            run.folder / CONTROL_EXAMPLES, to_rows(known, {q.id: Verdict(q.answer) for q in known}, replay, run.recipe)
        )
    taught = [*(q.id for q in kept), *(rows[0]["id"] for rows in decided)]
    teachers = sorted({name for own in taught for name in verdicts[own].members})
    summary = {"rows": count, "dropped": dropped, "replay_rows": len(replay), "replay_dropped": unfit}
    summary["members"] = teachers
    summary |= {"decisions": len(decided), "only_decisions": not kept} if decided else {}
    files.write_text(run.folder / "dataset/README.md", data_card({"sft": count + len(replay)}, teachers))
    files.write_json(run.folder / "dataset/summary.json", summary)
    note(f"  {count} rows and {len(replay)} of replay; dropped: {reasons}")


STAGE = Stage("dataset", _inputs, (EXAMPLES, "dataset/summary.json", "dataset/README.md"), _work)
