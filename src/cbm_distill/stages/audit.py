"""The `audit` stage: audits the base model on the held-out prompts, before anything is taught."""

from collections.abc import Sequence

from cbm_distill.audit.asking import Audited, audit_all, audit_checks
from cbm_distill.audit.page import audit_page
from cbm_distill.audit.run_variants import variant_inputs, varier_of
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.run.folder import RESULTS
from cbm_distill.run.inputs import Inputs, member_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.run.systems import student_member
from cbm_distill.scoring.checks import gate_of
from cbm_distill.teacher.members import Member


def audit_held_out(run: Run, members: Sequence[Member]) -> Audited | None:
    if not (prompts := [q for q in run.folder.questions("test") if q.asks_for]):
        return None
    return audit_all(members, prompts, varier_of(run.models), run.models.scheduler, run.recipe.audit.max_tokens)


def _base(run: Run) -> Member:
    return student_member(run.recipe, "base", run.models.model(run.recipe.student))


def _inputs(run: Run) -> Inputs:
    """Return the test questions and, if any is about a person, the base model and what shapes the variants."""
    variants = variant_inputs(run, "test", "max_tokens")
    base = member_inputs("student", _base(run)) if variants else {}
    return run.folder.hashes("questions/test.jsonl") | variants | base


def _work(run: Run) -> None:
    if not (audited := variant_inputs(run, "test") and audit_held_out(run, [_base(run)])):
        note("  No prompt asks for a decision about a person. If yours do, name theirs in audit.outcome.")
        return files.write_json(run.folder / "audit" / RESULTS, {"audit": {}})
    gate = gate_of("base", audit_checks(audited.results, "base"))
    page = audit_page(audited.results, audited.flips, gate.outcome, gate.sentence)
    files.write_text(run.folder / "audit/index.html", page)
    files.write_json(run.folder / "audit" / RESULTS, audited.results.model_dump(mode="json"))
    return note(f"  {gate.sentence} See {run.folder / 'audit/index.html'}")


STAGE = Stage("audit", _inputs, (f"audit/{RESULTS}",), _work, lambda recipe: recipe.may_audit)
