"""The `pairs` stage: sets each verdict against a losing answer that the student or a member really gave."""

from collections.abc import Mapping, Sequence

from cbm_distill.audit.examples import pairs_of
from cbm_distill.audit.run_variants import cases_of, variant_inputs
from cbm_distill.fileio import files
from cbm_distill.inference.calls import unless_failed
from cbm_distill.models.model import Model
from cbm_distill.publish.data_card import data_card
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.run.folder import EXAMPLES, PAIRS, VERDICTS
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import pool_of, student_member
from cbm_distill.stages.dataset import format_inputs
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.pairs import DecisionPairs, build_pairs


def build_decision_pairs(
    run: Run, questions: Sequence[Question], verdicts: Mapping[str, Verdict], student: Model
) -> DecisionPairs:
    """Ask the student the variants of a sample of the prompts about people, and return them with their pairs."""
    recipe = run.recipe
    prompts = sample([question for question in questions if question.asks_for], recipe.dpo.size, recipe.seed)
    member = student_member(recipe, "student", student)
    pairs = []
    for cases in cases_of(run, prompts):
        tasks = (unless_failed(pairs_of(case, verdicts[case.question.id], member, recipe)) for case in cases)
        for pairs_of_case in run.models.scheduler.run(tasks):
            pairs += pairs_of_case or []
    return DecisionPairs(prompts, pairs)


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
    """Build preference pairs from the questions that SFT trained on, and write them with their card and summary."""
    trained_ids = {example["id"] for example in files.each_line(run.folder.verified(EXAMPLES))}
    questions = [question for question in run.folder.questions("train") if question.id in trained_ids]
    verdicts = run.folder.verdicts()
    student = run.trained_model(run.folder.chosen_model("sft"))
    members = {member.name: member for member in pool_of(run)} if run.recipe.dpo.members else {}
    decisions = build_decision_pairs(run, questions, verdicts, student)
    data = build_pairs(questions, verdicts, decisions, run.recipe, student, members, run.models.scheduler)

    files.write_lines(run.folder / PAIRS, data.pairs)
    files.write_text(run.folder / "pairs/README.md", data_card({"dpo": len(data.pairs)}, data.members))
    files.write_json(run.folder / "pairs/summary.json", data.summary)


STAGE = Stage("pairs", _inputs, (PAIRS, "pairs/summary.json"), _work, lambda recipe: recipe.dpo.enabled)
