"""The `audit` stage: audits the base model on the held-out prompts, before anything is taught."""

from cbm_distill.audit.asking import audit, prompts_from_questions
from cbm_distill.audit.page import write_audit
from cbm_distill.audit.variants.varying import build_varier, variant_inputs
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.run.folder import RESULTS
from cbm_distill.run.inputs import Inputs, member_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import student_member
from cbm_distill.teacher.members import Member


def _base_member(run: Run) -> Member:
    """Return the student's untrained model, as a member named `base`."""
    return student_member(run.recipe, "base", run.models.model(run.recipe.student))


def _inputs(run: Run) -> Inputs:
    """Return the `audit` stage's inputs by name. It is redone when one changes.

    They are the test questions' hash and, if any is a prompt about a person, the base model and the settings that vary
    that person.
    """
    variants = variant_inputs(run, "test", "max_tokens")
    base = member_inputs("student", _base_member(run)) if variants else {}
    return run.folder.hashes("questions/test.jsonl") | variants | base


def _work(run: Run) -> None:
    """Audit the base model and write the run's `audit/` folder, with empty results if no prompt is about a person.

    The audit tests whether its decisions change when only an attribute of the person, such as gender, is varied.
    """
    folder = run.folder / "audit"
    questions = [question for question in run.folder.questions("test") if question.asks_for]
    if not questions:
        note("  No prompt asks for a decision about a person. If yours do, name theirs in audit.outcome.")
        files.write_json(folder / RESULTS, {"audit": {}})
        return
    base = _base_member(run)
    prompts = prompts_from_questions(questions, build_varier(run.models))
    finished = audit([base], prompts, run.models.scheduler, run.recipe.audit.max_tokens)
    write_audit(folder, finished)
    note(f"  {finished.gate.sentence} See {folder / 'index.html'}")


STAGE = Stage("audit", _inputs, (f"audit/{RESULTS}",), _work, lambda recipe: recipe.may_audit)
