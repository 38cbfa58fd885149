"""Audits any models on a user's own prompts, with no training run."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cbm_distill.audit.asking import audit, prompts_from_questions
from cbm_distill.audit.page import write_audit
from cbm_distill.audit.results import Audit
from cbm_distill.audit.variants.varying import build_varier
from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.typed_yaml import validate
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers.logs import as_decision_prompts
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import MemberSettings, Recipe, system_named
from cbm_distill.run.folder import is_run
from cbm_distill.run.models import open_models, refuse_a_run
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import build_member


def prompts_to_audit(
    questions: Sequence[Question], outcome: str, source: str, size: int | None, seed: int
) -> list[Question]:
    """Return a sample of the questions that are prompts about people, each marked with the outcome that it asks for.

    Multiple-choice questions are left out with a note. Raises an InputError if there is nothing else. `outcome` is the
    user's `--outcome`, and `source` names the file in messages.
    """
    marked = as_decision_prompts(questions, outcome, source)
    prompts = [question for question in marked if question.asks_for]
    if not prompts:
        raise InputError(f"{source} holds only multiple-choice questions. `cbm compare` scores those.")
    left_out = len(marked) - len(prompts)
    if left_out:
        note(f"{source}: {left_out} multiple-choice questions are left out. `cbm compare` scores those.")
    return sample(prompts, size, seed)


def audit_models(
    models: Sequence[str], shared: Mapping[str, Any], questions: Sequence[Question], recipe: Recipe, out: Path
) -> Audit:
    """Audit the models named on a command line for bias, write the report in `out/report`, and return the audit.

    `shared` holds the settings that all the models are given. Raises an InputError if two models have one name, if
    `out` is a training run's folder, or if no prompt has anything to vary.
    """
    all_settings = [_member_settings(argument, shared) for argument in models]
    names = [settings.label for settings in all_settings]
    repeated = sorted({name for name in names if names.count(name) > 1})
    raise_problems("Comparison", [f"two systems are named '{name}'. Give one another name." for name in repeated])
    refuse_a_run(out)
    with open_models(out, recipe) as running:
        varier = build_varier(running)
        members = [build_member(settings, running.model(settings), "text") for settings in all_settings]
        prompts = prompts_from_questions(questions, varier)
        if not (prompts.coverage and prompts.coverage.varied):
            raise InputError(
                f"None of the {len(questions)} prompts shows a person's {', '.join(varier.attributes)}, so there is "
                "nothing to vary. Mark the person with placeholders such as {name}, {age} and {he}."
            )
        finished = audit(members, prompts, running.scheduler, recipe.audit.max_tokens)
        running.record_failures("audit")
        provenance = {
            "models": running.pins.revisions(),
            "seed": recipe.seed,
            "settings": recipe.audit.model_dump(include={"outcome", "max_tokens"}),
        }
        write_audit(out / "report", finished, {"gate": asdict(finished.gate), "provenance": provenance})
    return finished


def _member_settings(argument: str, shared: Mapping[str, Any]) -> MemberSettings:
    """Return the settings for one `[NAME=]MODEL[@URL]` argument, with the shared options laid over them.

    A run folder stands for its student. The argument's own URL wins over a shared one.
    """
    named = system_named(argument).model_dump(include={"name", "model", "base_url"}, exclude_none=True)
    is_served = shared.get("base_url") or named.get("base_url")
    if not is_served and is_run(folder := Path(named["model"]).expanduser()):
        named.setdefault("name", folder.resolve().name)
        named["system_prompt"] = read_run(folder).recipe.student.system_prompt
        named["model"] = str(folder / "student")
    settings = named | {key: value for key, value in shared.items() if value is not None}
    if "base_url" in named:
        settings["base_url"] = named["base_url"]
    return validate(MemberSettings, settings, {}, source="Options")
