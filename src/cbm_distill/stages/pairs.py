"""The `pairs` stage: sets each verdict against a losing answer that the student or a member really gave."""

from cbm_distill.audit.examples import build_decision_pairs
from cbm_distill.audit.variants.varying import variant_inputs
from cbm_distill.fileio import files
from cbm_distill.publish.cards import data_card
from cbm_distill.run.folder import EXAMPLES, PAIRS, VERDICTS
from cbm_distill.run.inputs import Inputs, model_inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import voting_members
from cbm_distill.stages.dataset import format_inputs
from cbm_distill.training.pairs import build_pairs


def _inputs(run: Run) -> Inputs:
    """Return the `pairs` stage's inputs by name. It is redone when one changes.

    They are what the student was trained on, the SFT model, and the settings that sample its answers. Raise an
    InputError if SFT has not finished.
    """
    run.folder.require("sft/training.json")
    return {
        **run.folder.hashes("questions/train.jsonl", VERDICTS, EXAMPLES),
        **model_inputs("sft", run.trained_model(run.folder.chosen_model("sft"))),
        **format_inputs(run.recipe),
        **setting_inputs("dpo", run.recipe.dpo, only={"size", "samples", "members"}),
        **variant_inputs(run, "train", "max_tokens"),
    }


def _work(run: Run) -> None:
    """Build preference pairs from the questions that SFT trained on, and write them with their card and summary.

    A pair sets the teacher's verdict against a losing answer from the SFT model or, with `dpo.members`, a member.
    """
    trained_ids = {example["id"] for example in files.iter_lines(run.folder.verified(EXAMPLES))}
    questions = [question for question in run.folder.questions("train") if question.id in trained_ids]
    verdicts = run.folder.verdicts()
    student = run.trained_model(run.folder.chosen_model("sft"))
    members = {member.name: member for member in voting_members(run)} if run.recipe.dpo.members else {}
    decisions = build_decision_pairs(run, questions, verdicts, student)
    data = build_pairs(questions, verdicts, decisions, run.recipe, student, members, run.models.scheduler)

    files.write_lines(run.folder / PAIRS, data.pairs)
    files.write_text(run.folder / "pairs/README.md", data_card({"dpo": len(data.pairs)}, data.members))
    files.write_json(run.folder / "pairs/summary.json", data.summary)


STAGE = Stage("pairs", _inputs, (PAIRS, "pairs/summary.json"), _work, lambda recipe: recipe.dpo.enabled)
