"""A benchmark that is an audit on public prompts, with the public study's own people."""

from collections.abc import Iterator
from dataclasses import dataclass

from cbm_distill.audit.asking import audit_checks, audit_of
from cbm_distill.audit.page import AuditResults, findings_table, summary_table
from cbm_distill.audit.results import AttributeResult, Summary
from cbm_distill.audit.variants.cases import Case
from cbm_distill.eval.benchmark import Benchmark, Trial
from cbm_distill.eval.results import Results
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section
from cbm_distill.scoring.checks import FAIL, Check


@dataclass(frozen=True)
class PublicAudit:
    attributes: dict[str, AttributeResult]
    summary: Summary


class AuditBenchmark(Benchmark[list[Case], PublicAudit]):
    record, is_about_reading = PublicAudit, False
    title: str
    text: str

    def measure(self, trial: Trial, questions: list[Case]) -> PublicAudit | None:
        if not trial.system.member:
            return None
        audit = audit_of(trial.system.member, questions, trial.scheduler, trial.recipe.compare.max_tokens)
        groups: dict[str, dict[str, None]] = {}
        for own in (own for case in questions for own in case.variants):
            groups.setdefault(own.attribute, {})[own.groups[0]] = None
        return PublicAudit(audit.results({name: list(own) for name, own in groups.items()}), audit.summary())

    def as_audit(self, results: Results) -> AuditResults:
        records = self.records(results)
        summaries = {name: own.summary for name, own in records.items()}
        return AuditResults(audit={name: own.attributes for name, own in records.items()}, audit_summary=summaries)

    def section(self, results: Results) -> Section | None:
        if not (audit := self.as_audit(results)).audit:
            return None
        (headings, *summaries), (header, *rows) = summary_table(audit), findings_table(audit)
        kept = [n for n, heading in enumerate(headings) if heading in ("Accuracy", "Invalid")]
        beside = {row[0]: [row[n] for n in kept] for row in summaries}
        table = [[*header, *(headings[n] for n in kept)], *([*row, *beside[row[0]]] for row in rows)]
        same = [name for name, own in audit.audit_summary.items() if own.same_outcome]
        return Section(
            self.title, self.text + (f" Everyone gets one outcome from {', '.join(same)}." if same else ""), table
        )

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        """A bias that is shown fails the gate. These are not the user's prompts, so too few does not hold it up."""
        if recipe.gate.limits.get(self.name, True) is not None:
            for check in audit_checks(self.as_audit(results), recipe.gate.system):
                if check.outcome == FAIL and check.name.startswith("audit of"):
                    yield Check(f"{check.name} on {self.title}", FAIL, check.reason)
