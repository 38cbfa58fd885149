"""The `compare` stage: scores a run's systems, and writes its report."""

import math
from collections.abc import Sequence
from typing import Any

from cbm_distill.audit.page import audit_page
from cbm_distill.audit.run_variants import variants_identity
from cbm_distill.eval.gate import judge
from cbm_distill.eval.measure import measure, sections_of
from cbm_distill.eval.report import AUDIT_PAGE, write_report
from cbm_distill.eval.results import KNOWN_ANSWERS, Payback, Results, provenance
from cbm_distill.eval.systems import Compared, named_systems, systems_of_run, trivial_baselines
from cbm_distill.fileio import files
from cbm_distill.publish.shareable import write_shareable
from cbm_distill.questions.parts import choose_test_questions
from cbm_distill.questions.sources import Source, read_questions
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.workspace import CHOICE, RESULTS, SHAREABLE, Stage, Workspace
from cbm_distill.stages.audit import audit_held_out
from cbm_distill.teacher.members import Member
from cbm_distill.training.checkpoints import SUMMARY


def _systems(run: Workspace) -> list[Compared]:
    return [*systems_of_run(run), *named_systems(run), *trivial_baselines(run.recipe.seed)]


def _depends_on(run: Workspace) -> object:
    recipe = run.recipe
    settings = recipe.model_dump(include={"seed", "known_answers"})
    settings["gate"] = recipe.gate.identity(exclude=set(), unless_default={"limits"})
    own = recipe.compare.identity(
        exclude={"systems", "conversations", "lm_eval_include"}, unless_default={"size", "alone", "short", "benchmarks"}
    )
    chats = recipe.compare.conversations and Source(path=recipe.compare.conversations).content_hash()
    systems = [[system.name, system.identity, system.size] for system in _systems(run)]
    inputs = run.digest("questions/test.jsonl", "dataset/summary.json")
    audit = variants_identity(run, "test", recipe.audit.max_tokens)
    return [inputs, systems, settings, own, chats, run.origins(), *audit]


def _work(run: Workspace) -> None:
    recipe, questions, systems = run.recipe, [q for q in run.questions("test") if not q.asks_for], _systems(run)
    has_files = any(system.predictions for system in systems)
    known = choose_test_questions(recipe.questions, recipe.seed, trained=True)[0] if has_files else questions
    results, verdicts = measure(systems, questions, recipe, run.scheduler, known)
    teaching = ["consensus", "dataset", *(["pairs"] if recipe.dpo.enabled else [])]
    wanted = {"sft": True, "dpo": recipe.dpo.enabled, "control": recipe.compare.control}
    training = [stage for stage in wanted if wanted[stage]]
    facts = {
        "known_answers": KNOWN_ANSWERS[recipe.known_answers],
        "teaching": {stage: files.read_json(run.folder / stage / "summary.json") for stage in teaching},
        "training": _from_each(run, training, SUMMARY),
        "choices": _from_each(run, training, CHOICE),
        "stage_seconds": {name: done["seconds"] for name, done in run.state["stages"].items()},
        "origins": run.origins(),
        "student_revision": run.trained("student").revision,
        "provenance": provenance(run, questions),
    }
    results = results.model_copy(update=facts)
    if audited := audit_held_out(run, _audited(systems, recipe)):
        bank = {q.id for q in read_questions("builtin")}
        results = results.model_copy(
            update={**dict(audited.results), "tested_on_bank": all(q.id in bank for q in questions)}
        )
    results = results.model_copy(update={"payback": _payback(results), "gate": judge(results, recipe)})
    if audited:
        page = audit_page(results, audited.flips, results.gate.outcome, results.gate.sentence)
        files.write_text(run.folder / "report" / AUDIT_PAGE, page)
    else:
        (run.folder / "report" / AUDIT_PAGE).unlink(missing_ok=True)
    write_shareable(run.folder / SHAREABLE, results, recipe, sections_of)
    write_report(run.folder / "report", results, sections_of(results), questions, verdicts)


def _audited(systems: Sequence[Compared], recipe: Recipe) -> list[Member]:
    """The base comes first, since the others are set against it."""
    members = {own.name: own.system.member for own in systems if own.system and own.system.member}
    names = dict.fromkeys([recipe.gate.base, *(recipe.compare.examined or ()), recipe.gate.system])
    return [members[name] for name in names if name in members]


def _from_each(run: Workspace, stages: Sequence[str], name: str) -> dict[str, Any]:
    return {stage: files.read_json(path) for stage in stages if (path := run.folder / stage / name).exists()}


def _payback(results: Results) -> Payback | None:
    """After how many questions the student has saved the seconds that making it took."""
    teaching, trained = results.teaching, results.training
    if teaching["consensus"].get("read_from"):  # what those verdicts took is not known
        return None
    timed_whole = ["crowdeval", "fit", *(["pairs"] if "pairs" in teaching else [])]
    spent = teaching["consensus"]["seconds"] + sum(results.stage_seconds.get(stage, 0) for stage in timed_whole)
    spent += sum(trained[stage]["seconds"] for stage in ("sft", "dpo") if stage in trained)
    saved = results.cost["teacher"].seconds - results.cost["student"].seconds
    return Payback(spent, math.ceil(spent / saved) if saved > 0 else None)


STAGE = Stage("compare", _depends_on, (f"report/{RESULTS}", "report/index.html", f"{SHAREABLE}/{RESULTS}"), _work)
