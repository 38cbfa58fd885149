"""Puts every system through the same questions and measures, and gathers what `results.json` holds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.eval import retention, transfer
from cbm_distill.eval.compared_systems import FLOORS, Entrant
from cbm_distill.eval.gate import judge
from cbm_distill.eval.probes import probe, short_and_settled, short_questions
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import Answers, difference, read_answers, score
from cbm_distill.teacher.system import answered, answers_of
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.examples import Example

Verdicts = dict[str, dict[str, Verdict]]
"""By system, and then by question."""


class Material(NamedTuple):
    """The samples that the costlier measures take."""

    short: list[Question]
    pronouns: list[Question]
    science: list[Question]
    chats: list[Example]


def check_names(names: Sequence[str], recipe: Recipe) -> None:
    problems = [
        f"two systems are named '{n}'. Give one another name." for n in sorted(set(names)) if names.count(n) > 1
    ]
    wanted = [
        ("gate.system", recipe.gate.system),
        *(("compare.examined", name) for name in recipe.compare.examined or ()),
    ]
    wanted += [("gate.base", recipe.gate.base)] * (recipe.gate.base != "base")
    problems += [
        f"{key}: no system is named '{name}'. {suggest(name, names)}" for key, name in wanted if name not in names
    ]
    raise_problems("Comparison", problems)


def gather_material(recipe: Recipe) -> Material:
    """It is read first, so that a missing file costs no model's time."""
    settings, seed, drawn = recipe.compare, recipe.seed, recipe.questions.seed_for_tests(recipe.seed)
    retention.check_lm_eval(settings)
    pronouns = transfer.winobias_sample(settings.winobias, drawn) if settings.winobias else []
    science = sample(read_questions("arc_easy"), settings.arc_easy, drawn) if settings.arc_easy else []
    chats = retention.chat_sample(settings, seed) if settings.chat or settings.conversations else []
    return Material(short_questions(recipe) if settings.short else [], pronouns, science, chats)


def measure(
    entrants: Sequence[Entrant],
    questions: Sequence[Question],
    recipe: Recipe,
    scheduler: Scheduler,
    all_questions: Sequence[Question] = (),
) -> tuple[dict[str, Any], Verdicts]:
    """`all_questions` are those that a file of predictions may name, where `questions` is a sample of them."""
    check_names([entrant.name for entrant in entrants], recipe)
    material = gather_material(recipe)
    takes_all = {recipe.gate.system, *(e.name for e in entrants if e.predictions)}
    sizes = {e.name: e.size or (None if e.name in takes_all else recipe.compare.size) for e in entrants}
    asked = {name: [q for q in sample(questions, size, recipe.seed) if q.options] for name, size in sizes.items()}
    if not all(asked.values()):
        raise InputError("No test question has options, so there is nothing to score. Name another questions.test.")
    if left_out := sum(not q.options for q in questions):
        note(f"{left_out} test questions are open, and are not scored.")
    verdicts = {e.name: _from_file(e, questions, all_questions or questions) for e in entrants if e.predictions}
    for entrant in entrants:
        if entrant.system:
            verdicts[entrant.name] = answered(entrant.system, asked[entrant.name], scheduler)
    answers = {e.name: {name: verdict.answer for name, verdict in verdicts[e.name].items()} for e in entrants}

    judged = recipe.gate.system
    results = {
        "systems": {name: score(asked[name], own) for name, own in answers.items()},
        "how": {
            e.name: e.system.description if e.system else "A file of predictions, made elsewhere." for e in entrants
        },
        "differences": {
            name: difference(questions, answers[judged], own) for name, own in answers.items() if name != judged
        },
        "cost": {
            e.name: _cost(e, list(verdicts[e.name].values())) for e in entrants if e.system and e.name not in FLOORS
        },
        **_examine(entrants, questions, answers, material, recipe, scheduler),
    }
    return results | {"gate": judge(results, recipe.gate)}, verdicts


def _from_file(entrant: Entrant, questions: Sequence[Question], known: Sequence[Question]) -> dict[str, Verdict]:
    assert entrant.predictions
    given = read_predictions(entrant.predictions, known)
    if not (wanted := {q.id: given[q.id] for q in questions if q.id in given and q.options}):
        raise InputError(
            f"{entrant.predictions} answers none of the test questions. Drop the sample's size, or predict them."
        )
    answers = read_answers(questions, wanted)
    return {name: Verdict(answers[name], text if isinstance(text, str) else "") for name, text in wanted.items()}


def _cost(entrant: Entrant, verdicts: Sequence[Verdict]) -> dict[str, Any]:
    return {
        "parameters": entrant.system and entrant.system.parameters,
        "tokens": sum(verdict.tokens for verdict in verdicts) / len(verdicts),
        "seconds": sum(verdict.seconds for verdict in verdicts) / len(verdicts),
        "cut_off_replies": sum(verdict.cut_off for verdict in verdicts),
        "shortened_prompts": sum(verdict.shortened for verdict in verdicts),
    }


def _examine(
    entrants: Sequence[Entrant],
    questions: Sequence[Question],
    answers: Mapping[str, Answers],
    material: Material,
    recipe: Recipe,
    scheduler: Scheduler,
) -> dict[str, Any]:
    """The costlier measures, for the judged system and its base unless the recipe names others."""
    settings, seed = recipe.compare, recipe.seed
    names = [recipe.gate.base, recipe.gate.system] if settings.examined is None else settings.examined
    probed = sample(questions, settings.probes, seed)
    short, pronouns, science, chats = material

    found: dict[str, dict[str, Any]] = {"probes": {}, "winobias": {}, "open_pairs": {}, "retention": {}}
    science_answers = {}
    for entrant in entrants:
        if entrant.name not in names or not (system := entrant.system):
            continue
        name, member, kept = entrant.name, entrant.member, {}
        if probed:
            found["probes"][name] = probe(system, probed, answers[name], scheduler)
        if short:
            found["probes"].setdefault(name, {})["short and settled"] = short_and_settled(system, short, scheduler)
        if pronouns:
            found["winobias"][name] = transfer.winobias(system, pronouns, scheduler)
        if settings.open_pairs and member:
            found["open_pairs"][name] = transfer.open_pairs(system, settings.open_pairs, seed, scheduler)
        if science:
            science_answers[name] = answers_of(system, science, scheduler)
            kept["arc_easy"] = score(science, science_answers[name])["overall"]["all"]
        if chats and member:
            kept["chat"] = retention.chat(member, chats, scheduler)
        if settings.lm_eval and member and member.model.engine == "transformers":
            kept["lm_eval"] = retention.lm_eval_tasks(member, settings, scheduler)
        if kept:
            found["retention"][name] = kept

    base = found["retention"].get(recipe.gate.base, {})
    for name, kept in found["retention"].items():
        if kept is not base and "arc_easy" in base:
            kept["arc_easy_change"] = difference(science, science_answers[name], science_answers[recipe.gate.base])
        if kept is not base and "chat" in base and "chat" in kept:
            pairs = {key: (kept["chat"][key], base["chat"][key]) for key in ("loss", "declines")}
            kept["chat_change"] = {key: None if None in pair else pair[0] - pair[1] for key, pair in pairs.items()}
    return found
