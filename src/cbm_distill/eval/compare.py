"""The `compare` stage, and `cbm compare`, which needs no training run."""

from __future__ import annotations

import math
import platform
import re
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError
from cbm_distill.eval.compared_systems import Entrant, floors, named_entrants, run_entrants, run_names
from cbm_distill.eval.measure import check_names, gather_material, measure
from cbm_distill.fileio import files
from cbm_distill.models.resolve import check_url
from cbm_distill.publish.shareable import write_shareable
from cbm_distill.questions.parts import choose_test_questions, refuse_overlap
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import Source
from cbm_distill.recipe.load import load_recipe, recipe_text, shipped
from cbm_distill.recipe.settings import Recipe, SystemSettings
from cbm_distill.report.write import RESULTS, write_report
from cbm_distill.runs.workspace import CHOICE, SHAREABLE, STATE, Stage, Workspace
from cbm_distill.training.checkpoints import SUMMARY

KNOWN_ANSWERS = {
    "none": "Known answers were not used at all.",
    "fit": "Known answers were used to fit the router and the calibration, and for nothing else.",
    "filter": "Known answers were used to fit the router and the calibration, and to drop wrong verdicts.",
}


def _entrants(run: Workspace) -> list[Entrant]:
    return [*run_entrants(run), *named_entrants(run), *floors(run.recipe.seed)]


def check_ahead(run: Workspace) -> None:
    """What can be checked before there is a student."""
    recipe = run.recipe
    check_names(run_names(recipe), recipe)
    named_entrants(run)  # which pins their models
    if short := gather_material(recipe).short:
        learned = [*run.questions("train"), *run.questions("fit")]
        refuse_overlap(learned, short, recipe.questions.overlap_words)


def _depends_on(run: Workspace) -> object:
    recipe = run.recipe
    settings = recipe.model_dump(include={"gate", "seed", "known_answers"})
    own = recipe.compare.identity(
        exclude={"systems", "conversations", "lm_eval_include"}, unless_default={"size", "alone", "short"}
    )
    chats = recipe.compare.conversations and Source(path=recipe.compare.conversations).content_hash()
    systems = [[entrant.name, entrant.identity, entrant.size] for entrant in _entrants(run)]
    return [run.digest("questions/test.jsonl", "dataset/summary.json"), systems, settings, own, chats, run.origins()]


def _work(run: Workspace) -> None:
    questions = run.questions("test")
    entrants = _entrants(run)
    has_files = any(entrant.predictions for entrant in entrants)
    known = choose_test_questions(run.recipe.questions, run.recipe.seed, trained=True)[0] if has_files else questions
    results, verdicts = measure(entrants, questions, run.recipe, run.scheduler, known)
    dpo = run.recipe.dpo.enabled
    teaching = ["consensus", "dataset", *["pairs"] * dpo]
    training = ["sft", *["dpo"] * dpo, *["control"] * run.recipe.compare.control]
    results |= {
        "known_answers": KNOWN_ANSWERS[run.recipe.known_answers],
        "teaching": {stage: files.read_json(run.folder / stage / "summary.json") for stage in teaching},
        "training": _from_each(run, training, SUMMARY),
        "choices": _from_each(run, training, CHOICE),
        "stage_seconds": {name: done["seconds"] for name, done in run.state["stages"].items()},
        "origins": run.origins(),
        "student_revision": run.trained("student").revision,
    }
    results |= {"payback": _payback(results), **provenance(run, questions)}
    write_shareable(run.folder / SHAREABLE, results, run.recipe)
    write_report(run.folder / "report", results, questions, verdicts)


def _from_each(run: Workspace, stages: Sequence[str], name: str) -> dict[str, Any]:
    return {stage: files.read_json(path) for stage in stages if (path := run.folder / stage / name).exists()}


def _payback(results: Mapping[str, Any]) -> dict[str, Any] | None:
    """After how many questions the student has saved the seconds that making it took."""
    teaching, trained = results["teaching"], results["training"]
    if teaching["consensus"].get("read_from"):  # what those verdicts took is not known
        return None
    timed_whole = ["crowdeval", "fit", *["pairs"] * ("pairs" in teaching)]
    spent = teaching["consensus"]["seconds"] + sum(results["stage_seconds"].get(stage, 0) for stage in timed_whole)
    spent += sum(trained[stage]["seconds"] for stage in ("sft", "dpo") if stage in trained)
    saved = results["cost"]["teacher"]["seconds"] - results["cost"]["student"]["seconds"]
    return {"seconds_spent": spent, "questions": math.ceil(spent / saved) if saved > 0 else None}


def provenance(run: Workspace, questions: Sequence[Question]) -> dict[str, Any]:
    facts = {
        "versions": {name: version(name) for name in ("cbm-distill", "torch", "transformers", "trl", "peft")},
        "machine": f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        "precision": run.state["precision"],
        "models": run.pins.revisions(),
        "questions": run.state.get("questions") or {"test": files.fingerprint([q.to_json() for q in questions])},
        "prompts": run.recipe.teacher.prompts.model_dump(include={"answer", "choose", "reflect"}),
        "recipe": recipe_text(run.recipe, None),
    }
    return {"note": run.recipe.compare.note, "base": run.recipe.gate.base, "provenance": facts}


STAGE = Stage("compare", _depends_on, (f"report/{RESULTS}", "report/index.html", f"{SHAREABLE}/{RESULTS}"), _work)


def refuse_a_run(out: Path) -> None:
    if (out / STATE).exists() and files.read_json(out / STATE)["stages"]:
        raise InputError(f"{out} holds a run, and this would overwrite its report. Use another --out.")


def _recipe_for(words: Sequence[str], questions: str | None, size: int | None, settings: Sequence[str]) -> Recipe:
    recipes = [word for word in words if word in shipped() or word.endswith((".yaml", ".yml"))]
    if len(recipes) > 1:
        raise InputError(f"{recipes[0]} and {recipes[1]} are both recipes. Give one.")
    recipe = load_recipe(recipes[0] if recipes else None, settings)
    systems = [*(_system(word) for word in words if word not in recipes), *recipe.compare.systems]
    if not systems:
        raise InputError(
            "There is nothing to compare. Name systems: cbm compare base=MODEL student=MODEL --questions bbq"
        )
    test = {"test": [Source(path=questions)]} if questions else {}
    gate = recipe.gate
    if "system" not in gate.model_fields_set and gate.system not in [system.label for system in systems]:
        gate = gate.model_copy(update={"system": systems[0].label})
    changes = {
        "compare": recipe.compare.model_copy(update={"systems": systems}),
        "questions": recipe.questions.model_copy(update={**test, "test_size": size or recipe.questions.test_size}),
        "gate": gate,
    }
    return recipe.model_copy(update=changes)


def _system(word: str) -> SystemSettings:
    parts = re.fullmatch(r"(?:([^=/]+)=)?(.+?)(?:@(https?://.*))?", word)
    if not parts:
        raise InputError("A system's name is empty. Write it as [NAME=]MODEL[@URL].")
    if parts[3]:
        check_url(parts[3])
    return SystemSettings(name=parts[1], model=parts[2], base_url=parts[3])
