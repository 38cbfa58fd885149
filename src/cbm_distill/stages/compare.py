"""The `compare` stage: scores a run's systems, and writes its report."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cbm_distill.audit.page import audit_page
from cbm_distill.audit.run_variants import variant_inputs
from cbm_distill.errors import InputError
from cbm_distill.eval.gate import judge
from cbm_distill.eval.measure import measure, sections_of
from cbm_distill.eval.report import AUDIT_PAGE, write_report
from cbm_distill.eval.results import KNOWN_ANSWERS, Payback, Results, provenance
from cbm_distill.eval.systems import Compared, named_systems, system_inputs, systems_of_run, trivial_baselines
from cbm_distill.fileio import files
from cbm_distill.publish.shareable import write_shareable
from cbm_distill.questions.parts import PARTS, choose_test_questions
from cbm_distill.questions.sources import Source, read_questions
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import CHOICE, RESULTS, SHAREABLE
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run
from cbm_distill.stages.audit import audit_held_out
from cbm_distill.teacher.members import Member
from cbm_distill.training.checkpoints import SUMMARY


def _systems(run: Run) -> list[Compared]:
    return [*systems_of_run(run), *named_systems(run.models), *trivial_baselines(run.recipe.seed)]


def _inputs(run: Run) -> Inputs:
    """Return the test questions, every compared system, and the settings of the measures and the gate."""
    recipe, compare = run.recipe, run.recipe.compare
    conversations, tasks = compare.conversations, compare.lm_eval_include
    return {
        **run.folder.hashes("questions/test.jsonl", "dataset/summary.json"),
        **system_inputs(run),
        **setting_inputs("", recipe, only={"seed", "known_answers"}),
        **setting_inputs("gate", recipe.gate),
        **setting_inputs("compare", compare, exclude={"systems", "conversations", "lm_eval_include"}),
        "compare.conversations": conversations and Source(path=conversations).content_hash(),
        "compare.lm_eval_include": tasks and _hash_tasks(Path(tasks).expanduser()),
        "the models and data that the cards describe": run.origins(),
        **variant_inputs(run, "test", "max_tokens"),
    }


def _hash_tasks(folder: Path) -> str:
    """Return one hash of all the files in a folder of lm-eval tasks."""
    if not folder.is_dir():
        raise InputError(f"compare.lm_eval_include: there is no folder {folder}. Check the path.")
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return files.fingerprint({path.relative_to(folder).as_posix(): files.hash_file(path) for path in paths})


def _work(run: Run) -> None:
    recipe, questions, systems = run.recipe, [q for q in run.folder.questions("test") if not q.asks_for], _systems(run)
    has_files = any(system.predictions for system in systems)
    known = choose_test_questions(recipe.questions, recipe.seed, trained=True)[0] if has_files else questions
    results, verdicts = measure(systems, questions, recipe, run.models.scheduler, known)
    teaching = ["consensus", "dataset", *(["pairs"] if recipe.dpo.enabled else [])]
    wanted = {"sft": True, "dpo": recipe.dpo.enabled, "control": recipe.compare.control}
    training = [stage for stage in wanted if wanted[stage]]
    facts = {
        "known_answers": KNOWN_ANSWERS[recipe.known_answers],
        "teaching": {stage: files.read_json(run.folder / stage / "summary.json") for stage in teaching},
        "training": _from_each(run, training, SUMMARY),
        "choices": _from_each(run, training, CHOICE),
        "stage_seconds": {name: done["seconds"] for name, done in run.log.finished.items()},
        "origins": run.origins(),
        "student_revision": run.trained_model("student").revision,
        "provenance": provenance(run.models, _question_hashes(run)),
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
    write_shareable(run.folder / SHAREABLE, results, recipe)
    write_report(run.folder / "report", results, sections_of(results), questions, verdicts)


def _question_hashes(run: Run) -> dict[str, str]:
    return {part: files.hash_file(run.folder / f"questions/{part}.jsonl") for part in PARTS}


def _audited(systems: Sequence[Compared], recipe: Recipe) -> list[Member]:
    """The base comes first, since the others are set against it."""
    members = {own.name: own.system.member for own in systems if own.system and own.system.member}
    names = dict.fromkeys([recipe.gate.base, *(recipe.compare.examined or ()), recipe.gate.system])
    return [members[name] for name in names if name in members]


def _from_each(run: Run, stages: Sequence[str], name: str) -> dict[str, Any]:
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


STAGE = Stage("compare", _inputs, (f"report/{RESULTS}", "report/index.html", f"{SHAREABLE}/{RESULTS}"), _work)
