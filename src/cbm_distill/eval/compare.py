"""Compares any systems, with no training run."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError
from cbm_distill.eval.measure import measure, sections_of
from cbm_distill.eval.report import write_report
from cbm_distill.eval.results import hash_test_questions, provenance
from cbm_distill.eval.systems import Compared, named_systems, trivial_baselines
from cbm_distill.questions.parts import choose_test_questions
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import Source, as_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.load import load_recipe, shipped
from cbm_distill.recipe.settings import Recipe, system_named
from cbm_distill.run.models import open_models, refuse_a_run
from cbm_distill.teacher.system import System


def compare(
    systems: Mapping[str, System | str | Path] | Sequence[str],
    questions: str | Path | Iterable[Question | Mapping[str, Any]] | None = None,
    out: str | Path = "runs/compare",
    size: int | None = None,
    settings: Sequence[str] = (),
) -> dict[str, Any]:
    """Write a report in `out`, and return what its `results.json` holds."""
    named = systems if isinstance(systems, Mapping) else {}
    built = [Compared(name, own) for name, own in named.items() if isinstance(own, System)]
    words = [f"{name}={own}" for name, own in named.items() if not isinstance(own, System)] if named else list(systems)
    source: dict[str, Any] = {"test": [Source(path=str(questions))]} if isinstance(questions, str | Path) else {}
    recipe = _recipe_for(words, list(named), source | ({"test_size": size} if size else {}), settings)
    refuse_a_run(out := Path(out))
    if isinstance(questions, str | Path | None):
        known, chosen = choose_test_questions(recipe.questions, recipe.seed, trained=False)
    else:
        chosen = sample(known := as_questions(questions), size, recipe.questions.seed_for_tests(recipe.seed))
    with open_models(out, recipe) as models:
        every = [*built, *named_systems(models), *trivial_baselines(recipe.seed)]
        results, verdicts = measure(every, chosen, recipe, models.scheduler, known)
        results = results.model_copy(update={"provenance": provenance(models, hash_test_questions(chosen))})
        write_report(out / "report", results, sections_of(results), chosen, verdicts)
        models.record_failures("compare")
    return results.to_json()


def _recipe_for(words: Sequence[str], names: list[str], test: Mapping[str, Any], settings: Sequence[str]) -> Recipe:
    recipes = [word for word in words if word in shipped() or word.endswith((".yaml", ".yml"))]
    if len(recipes) > 1:
        raise InputError(f"{recipes[0]} and {recipes[1]} are both recipes. Give one.")
    recipe = load_recipe(recipes[0] if recipes else None, settings)
    systems = [*(system_named(word) for word in words if word not in recipes), *recipe.compare.systems]
    if not (names := [*names, *(system.label for system in systems)]):
        raise InputError(
            "There is nothing to compare. Name systems: cbm compare base=MODEL student=MODEL --questions bbq"
        )
    gate = recipe.gate
    if "system" not in gate.model_fields_set and gate.system not in names:
        gate = gate.model_copy(update={"system": names[0]})
    own = recipe.compare.model_copy(update={"systems": systems})
    return recipe.model_copy(
        update={"compare": own, "questions": recipe.questions.model_copy(update=test), "gate": gate}
    )
