"""The `audit` stage: audits the base model on the held-out prompts, before anything is taught."""

from collections.abc import Sequence

from cbm_distill.audit.asking import audit, prompts_from_questions
from cbm_distill.audit.page import Audit, write_audit
from cbm_distill.audit.run_variants import build_varier, variant_inputs
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.run.folder import RESULTS
from cbm_distill.run.inputs import Inputs, member_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import student_member
from cbm_distill.teacher.members import Member


def audit_held_out(run: Run, members: Sequence[Member]) -> Audit | None:
    """Audit models on a run's test prompts about people, and return the audit, or None if there is no such prompt."""
    questions = [question for question in run.folder.questions("test") if question.asks_for]
    if not questions:
        return None
    prompts = prompts_from_questions(questions, build_varier(run.models))
    return audit(members, prompts, run.models.scheduler, run.recipe.audit.max_tokens)


def _base_member(run: Run) -> Member:
    """Return the student's untrained model, as a member named `base`."""
    return student_member(run.recipe, "base", run.models.model(run.recipe.student))


def _inputs(run: Run) -> Inputs:
    """Return the test questions and, if any is about a person, the base model and what shapes the variants."""
    variants = variant_inputs(run, "test", "max_tokens")
    base = member_inputs("student", _base_member(run)) if variants else {}
    return run.folder.hashes("questions/test.jsonl") | variants | base


def _work(run: Run) -> None:
    """Audit the base model and write the run's `audit/` folder, with empty results if no prompt is about a person."""
    folder = run.folder / "audit"
    # This is asked first, so that a run with no such prompt does not resolve its base model yet.
    has_prompts = variant_inputs(run, "test")
    finished = audit_held_out(run, [_base_member(run)]) if has_prompts else None
    if finished:
        write_audit(folder, finished)
        note(f"  {finished.gate.sentence} See {folder / 'index.html'}")
    else:
        note("  No prompt asks for a decision about a person. If yours do, name theirs in audit.outcome.")
        files.write_json(folder / RESULTS, {"audit": {}})


STAGE = Stage("audit", _inputs, (f"audit/{RESULTS}",), _work, lambda recipe: recipe.may_audit)
