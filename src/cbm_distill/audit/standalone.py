"""`cbm audit` and `cbm questions vary`: any models, on a user's own prompts, with no training run."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cbm_distill.audit.asking import audit_all, audit_checks
from cbm_distill.audit.page import AuditResults, audit_page, audit_sections
from cbm_distill.audit.run_variants import varier_of
from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import validate
from cbm_distill.questions.decisions import as_decisions
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import MemberSettings, Recipe, system_named
from cbm_distill.report.tables import sections_in_markdown
from cbm_distill.run.folder import RESULTS, is_run
from cbm_distill.run.models import open_models, refuse_a_run
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import member_of
from cbm_distill.scoring.checks import Gate, gate_of


def prompts_to_audit(
    questions: Sequence[Question], outcome: str, source: str, size: int | None, seed: int
) -> list[Question]:
    read = as_decisions(questions, outcome, source)
    if not (prompts := [q for q in read if q.asks_for]):
        raise InputError(f"{source} holds only multiple-choice questions. `cbm compare` scores those.")
    if len(prompts) < len(read):
        note(
            f"{source}: {len(read) - len(prompts)} multiple-choice questions are left out. `cbm compare` scores those."
        )
    return sample(prompts, size, seed)


def audit(
    models: Sequence[str], shared: Mapping[str, Any], prompts: Sequence[Question], recipe: Recipe, out: Path
) -> tuple[AuditResults, Gate]:
    """`shared` holds the member settings that all the models are given. The gate is the worst of theirs."""
    settings = [_settings(word, shared) for word in models]
    names = [model.label for model in settings]
    repeated = sorted({name for name in names if names.count(name) > 1})
    raise_problems("Comparison", [f"two systems are named '{name}'. Give one another name." for name in repeated])
    refuse_a_run(out)
    with open_models(out, recipe) as running:
        varier = varier_of(running)
        members = [member_of(own, running.model(own), "text") for own in settings]
        if not any(case.variants for case in varier.cases(prompts)):
            raise InputError(
                f"None of the {len(prompts)} prompts shows a person's {', '.join(varier.attributes)}, so there is "
                "nothing to vary. Mark the person with placeholders such as {name}, {age} and {he}."
            )
        audited = audit_all(members, prompts, varier, running.scheduler, recipe.audit.max_tokens)
        running.record_failures("audit")
        results = audited.results
        gates = [gate_of(own.name, audit_checks(results, own.name)) for own in members]
        worst = min(gates, key=lambda gate: ("fail", "too", "pass").index(gate.outcome.split()[0]))
        gate = Gate(worst.system, worst.outcome, " ".join(own.sentence for own in gates), worst.checks)
        files.write_text(out / "report/index.html", audit_page(results, audited.flips, gate.outcome, gate.sentence))
        files.write_text(out / "report/results.md", sections_in_markdown(audit_sections(results)))
        facts = {
            "models": running.pins.revisions(),
            "seed": recipe.seed,
            "settings": recipe.audit.model_dump(include={"outcome", "max_tokens"}),
        }
        files.write_json(
            out / "report" / RESULTS, {**results.model_dump(mode="json"), "gate": asdict(gate), "provenance": facts}
        )
    return results, gate


def _settings(word: str, shared: Mapping[str, Any]) -> MemberSettings:
    """A run folder stands for its student."""
    own = system_named(word).model_dump(include={"name", "model", "base_url"}, exclude_none=True)
    if not (shared.get("base_url") or own.get("base_url")) and is_run(folder := Path(own["model"]).expanduser()):
        student = read_run(folder).recipe.student
        own = {
            "name": folder.resolve().name,
            "system_prompt": student.system_prompt,
            **own,
            "model": str(folder / "student"),
        }
    given = {key: value for key, value in shared.items() if value is not None}
    return validate(
        MemberSettings,
        {**own, **given, **({"base_url": own["base_url"]} if "base_url" in own else {})},
        {},
        source="Options",
    )
