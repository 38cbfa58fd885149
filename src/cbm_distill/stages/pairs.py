"""The `pairs` stage: sets each verdict against a losing answer that the student or a member really gave."""

from collections import Counter

from cbm_distill.audit.examples import pairs_of
from cbm_distill.audit.run_variants import cases_of, variant_inputs
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.inference.calls import unless_failed
from cbm_distill.publish.data_card import data_card
from cbm_distill.questions.splits import sample, sample_sets
from cbm_distill.run.folder import EXAMPLES, PAIRS, VERDICTS
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import pool_of, student_member
from cbm_distill.stages.dataset import format_inputs
from cbm_distill.training.pairs import GUESS, balanced, pairs_for
from cbm_distill.training.prompt_formats import format_of


def _inputs(run: Run) -> Inputs:
    """Return what the student was trained on, the SFT model, and the settings that sample its answers."""
    run.folder.require("sft/training.json")
    return {
        **run.folder.hashes("questions/train.jsonl", VERDICTS, EXAMPLES),
        **model_inputs("sft", run.trained_model(run.folder.chosen_model("sft"))),
        **format_inputs(run.recipe),
        **setting_inputs("dpo", run.recipe.dpo, only={"size", "samples", "members"}),
        **variant_inputs(run, "train", "max_tokens"),
    }


def _work(run: Run) -> None:
    recipe, verdicts = run.recipe, run.folder.verdicts()
    trained_on = {row["id"] for row in files.each_line(run.folder.verified(EXAMPLES))}
    usable = [q for q in run.folder.questions("train") if q.id in trained_on]
    questions = sample_sets([q for q in usable if q.options], recipe.dpo.size, recipe.seed)
    prompts = sample([q for q in usable if q.asks_for], recipe.dpo.size, recipe.seed)
    student = run.trained_model(run.folder.chosen_model("sft"))
    members = {member.name: member for member in pool_of(run)} if recipe.dpo.members else {}
    tasks = (pairs_for(format_of(q, recipe), verdicts[q.id], student, members, recipe.dpo.samples) for q in questions)
    found = [pair for own in run.models.scheduler.run(map(unless_failed, tasks)) for pair in own or ()]
    kept = balanced(found, recipe.seed)
    asked, flips = student_member(recipe, "student", student), []
    for cases in cases_of(run, prompts):
        tasks_of_cases = (unless_failed(pairs_of(case, verdicts[case.question.id], asked, recipe)) for case in cases)
        flips += [pair for own in run.models.scheduler.run(tasks_of_cases) for pair in own or ()]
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


STAGE = Stage("pairs", _inputs, (PAIRS, "pairs/summary.json"), _work, lambda recipe: recipe.dpo.enabled)
