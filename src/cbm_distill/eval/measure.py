"""Puts every system through the same questions and benchmarks, and gathers what `results.json` holds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from cbm_distill.audit.page import audit_sections
from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.eval.benchmark import Benchmark, Parts, Trial, all_benchmarks
from cbm_distill.eval.gate import judge
from cbm_distill.eval.report import Verdicts, confidence_section, cost_section, reading_section
from cbm_distill.eval.results import Cost, Results
from cbm_distill.eval.systems import TRIVIAL, Compared, check_names
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section
from cbm_distill.scoring.checks import Gate
from cbm_distill.scoring.confidence import confidence
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import CutOff, difference, read_answers
from cbm_distill.teacher.system import System, answered
from cbm_distill.teacher.verdict import Verdict, with_probabilities


def read_benchmarks(recipe: Recipe, parts: Parts) -> dict[Benchmark[Any, Any], Any]:
    """Each one's questions. They are read first, so that a missing file costs no model's time."""
    added = [b.name for b in all_benchmarks() if not b.for_every_system and not hasattr(recipe.compare, b.name)]
    named = {"compare.benchmarks": [*recipe.compare.benchmarks], "gate.limits": [*recipe.gate.limits]}
    cure = f"Name one that has no key of its own ({', '.join(added) or 'there is none'}), or drop it."
    raise_problems("Recipe", [f"{key}.{n} is not known. {cure}" for key in named for n in named[key] if n not in added])
    return {benchmark: benchmark.questions(recipe, parts) for benchmark in all_benchmarks()}


def measure(
    systems: Sequence[Compared],
    questions: Sequence[Question],
    recipe: Recipe,
    scheduler: Scheduler,
    all_questions: Sequence[Question] = (),
) -> tuple[Results, Verdicts]:
    """`all_questions` are those that a file of predictions may name, where `questions` is a sample of them."""
    check_names([own.name for own in systems], recipe)
    benchmarks, judged = read_benchmarks(recipe, {"test": questions}), recipe.gate.system
    sizes = {s.name: s.size or (None if s.name == judged or s.predictions else recipe.compare.size) for s in systems}
    asked = {name: [q for q in sample(questions, size, recipe.seed) if q.options] for name, size in sizes.items()}
    if not all(asked.values()):
        raise InputError("A system's sample has no question with options. Raise its size, or compare.size.")
    if left_out := sum(not q.options for q in questions):
        note(f"{left_out} test questions are open, and are not scored.")
    verdicts = {s.name: _from_file(s, questions, all_questions or questions) for s in systems if s.predictions}
    live = {own.name: own.system for own in systems if own.system}
    verdicts |= {name: answered(system, asked[name], scheduler) for name, system in live.items()}
    answers = {s.name: {name: verdict.answer for name, verdict in verdicts[s.name].items()} for s in systems}
    results = Results(
        **_examine([Trial(s, scheduler, recipe, asked[s.name], answers[s.name]) for s in systems], benchmarks, recipe),
        how={s.name: s.system.description if s.system else "A file of predictions, made elsewhere." for s in systems},
        differences={n: difference(questions, answers[judged], own) for n, own in answers.items() if n != judged},
        cost={name: _cost(own, list(verdicts[name].values())) for name, own in live.items() if name not in TRIVIAL},
        confidence={
            name: found
            for name, own in live.items()
            if (own.rules.calibration or own.rules.joint)
            and (found := confidence(questions, with_probabilities(verdicts[name])))
        },
        gate=Gate(judged),
        base=recipe.gate.base,
        note=recipe.compare.note,
    )
    return results.model_copy(update={"gate": judge(results, recipe)}), verdicts


def sections_of(results: Results) -> list[Section]:
    """A measure that was not taken has a section with no table."""
    measured = (benchmark.section(results) for benchmark in all_benchmarks())
    sections = filter(
        None,
        [
            *audit_sections(results),
            reading_section(results),
            *measured,
            confidence_section(results),
            cost_section(results),
        ],
    )
    return [own if len(own.table) > 1 else Section(own.title, "Not measured.", []) for own in sections]


def _from_file(own: Compared, questions: Sequence[Question], known: Sequence[Question]) -> dict[str, Verdict]:
    assert own.predictions
    given = read_predictions(own.predictions, known)
    if not (wanted := {q.id: given[q.id] for q in questions if q.id in given and q.options}):
        raise InputError(
            f"{own.predictions} answers none of the test questions. Drop the sample's size, or predict them."
        )
    answers = read_answers(questions, wanted)
    return {
        name: Verdict(answers[name], str(text) if isinstance(text, str) else "", cut_off=isinstance(text, CutOff))
        for name, text in wanted.items()
    }


def _cost(system: System, verdicts: Sequence[Verdict]) -> Cost:
    tokens, seconds = sum(v.tokens for v in verdicts) / len(verdicts), sum(v.seconds for v in verdicts) / len(verdicts)
    return Cost(
        system.parameters, tokens, seconds, sum(v.cut_off for v in verdicts), sum(v.shortened for v in verdicts)
    )


def _examine(trials: Sequence[Trial], benchmarks: Mapping[Benchmark[Any, Any], Any], recipe: Recipe) -> dict[str, Any]:
    """Each benchmark's records, by its key. One system takes all in turn, so that its model is loaded once."""
    names = (recipe.gate.base, recipe.gate.system) if recipe.compare.examined is None else recipe.compare.examined
    examined = {
        trial.compared.name: trial for trial in trials if trial.compared.name in names and trial.compared.system
    }
    base = examined.get(recipe.gate.base)
    found: dict[str, Any] = {own.key or own.name: {} for own in benchmarks}
    for trial in trials:
        name, paired = trial.compared.name, replace(trial, base=None if trial is base else base)
        for own, questions in benchmarks.items():
            if questions and (own.for_every_system or name in examined) and (record := own.measure(paired, questions)):
                written = TypeAdapter(own.record).dump_python(record, mode="json", by_alias=True, exclude_defaults=True)
                found[own.key or own.name].setdefault(name, {}).update(written)
    return found
