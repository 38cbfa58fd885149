"""The `questions` stage: reads the sources, splits them by scenario, samples them, and keeps a copy in the run."""

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.questions.parts import PARTS
from cbm_distill.questions.readers.logs import LogSettings
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run


def _inputs(run: Run) -> Inputs:
    """Return the `questions` stage's inputs by name. It is redone when one changes.

    They are each source's content hash or name, and the settings that read, split and sample the sources. Of
    `known_answers`, only whether gold labels are used at all counts.
    """
    recipe, roles = run.recipe, ("train", "fit", "test")
    inputs = setting_inputs("questions", recipe.questions, exclude=roles)
    for role in roles:
        for number, source in enumerate(getattr(recipe.questions, role)):
            key = f"questions.{role}.{number}"
            inputs[key] = run.models.pins.source_identity(source)
            inputs |= setting_inputs(key, source, exclude={"path"})
    if recipe.may_audit:
        inputs |= setting_inputs("audit", recipe.audit, only=LogSettings.model_fields)
        inputs["audit.enabled"] = recipe.audit.enabled  # with no default, so that turning the audit on counts
    inputs["known_answers"] = "none" if recipe.known_answers == "none" else "used"
    return inputs | setting_inputs("", recipe, only={"seed"})


def _work(run: Run) -> None:
    """Read, split and sample the sources, and write each part to the run's `questions/`."""
    chosen = run.recipe.choose_questions()
    for part, questions in chosen.items():
        files.write_lines(run.folder / "questions" / f"{part}.jsonl", (q.to_json() for q in questions))
    note("  " + ", ".join(f"{len(questions)} {part}" for part, questions in chosen.items()))


STAGE = Stage("questions", _inputs, tuple(f"questions/{part}.jsonl" for part in PARTS), _work)
