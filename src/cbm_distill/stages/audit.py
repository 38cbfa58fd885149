"""The `audit` stage: audits the base model on the held-out prompts, before anything is taught."""

from collections.abc import Sequence

from cbm_distill.audit.asking import Audited, audit_all, audit_checks
from cbm_distill.audit.page import audit_page
from cbm_distill.audit.run_variants import variants_identity, varier_of
from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.run.systems import identity_of, student_member
from cbm_distill.run.workspace import RESULTS, Stage, Workspace
from cbm_distill.scoring.checks import gate_of
from cbm_distill.teacher.members import Member


def audit_held_out(run: Workspace, members: Sequence[Member]) -> Audited | None:
    if not (prompts := [q for q in run.questions("test") if q.asks_for]):
        return None
    return audit_all(members, prompts, varier_of(run), run.scheduler, run.recipe.audit.max_tokens)


def _base(run: Workspace) -> Member:
    return student_member(run.recipe, "base", run.model(run.recipe.student))


def _depends_on(run: Workspace) -> object:
    if not (variants := variants_identity(run, "test", run.recipe.audit.max_tokens)):
        return None
    return [run.digest("questions/test.jsonl"), variants, identity_of(_base(run))]


def _work(run: Workspace) -> None:
    if not (audited := variants_identity(run, "test") and audit_held_out(run, [_base(run)])):
        note("  No prompt asks for a decision about a person. If yours do, name theirs in audit.outcome.")
        return files.write_json(run.folder / "audit" / RESULTS, {"audit": {}})
    gate = gate_of("base", audit_checks(audited.results, "base"))
    page = audit_page(audited.results, audited.flips, gate.outcome, gate.sentence)
    files.write_text(run.folder / "audit/index.html", page)
    files.write_json(run.folder / "audit" / RESULTS, audited.results.model_dump(mode="json"))
    return note(f"  {gate.sentence} See {run.folder / 'audit/index.html'}")


STAGE = Stage("audit", _depends_on, (f"audit/{RESULTS}",), _work, lambda recipe: recipe.may_audit)
