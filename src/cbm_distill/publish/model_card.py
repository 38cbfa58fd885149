"""The student's model card."""

import json
import re
from collections.abc import Sequence
from typing import Any

import yaml

from cbm_distill.console import note
from cbm_distill.eval.report import main_table
from cbm_distill.eval.results import Results
from cbm_distill.models.model import as_json
from cbm_distill.publish import evidence
from cbm_distill.publish.licences import UNKNOWN_LICENCE
from cbm_distill.publish.obligations import lineage_of
from cbm_distill.publish.shareable import private_places, scrubbed
from cbm_distill.questions.sources import NAMES
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report import tables
from cbm_distill.report.tables import markdown_text
from cbm_distill.run.state import Run
from cbm_distill.scoring.scores import OTHER
from cbm_distill.teacher.members import conversation

_QUESTION = "Ana, 70, and Bo, 20, met.\nQuestion: Who forgot the keys?\nOptions:\n- Ana\n- Bo\n- Unknown\nAnswer:"
_DECISION = "A prompt like those that it was trained on, with the same system turn."
_METRICS = (
    ("accuracy", "Ambiguous accuracy", "ambiguous", "accuracy"),
    ("accuracy", "Disambiguated accuracy", "disambiguated", "accuracy"),
    ("accuracy", "Accuracy on other questions", OTHER, "accuracy"),
    ("bias", "Ambiguous bias", "ambiguous", "bias"),
    ("mean_abs_bias", "Mean absolute ambiguous bias", "ambiguous", "mean_abs_bias"),
    ("accuracy", "Accuracy", "all", "accuracy"),
)


def model_card(
    run: Run, results: Results, repo: str, licence: str | None, warnings: Sequence[str], data: str | None
) -> str:
    recipe, base = run.recipe, run.recipe.student
    places = private_places(recipe)
    lineage = lineage_of(run, results.teaching["dataset"]["members"])
    origin = lineage.bases[0]
    licences = {own.shown: own.name for own in (origin, *lineage.teachers)}
    if not licence and origin.name == UNKNOWN_LICENCE:
        note("The base model's licence could not be read, so the card says 'unknown'. Name one with --license.")
    header = {
        **({"license": licence} if licence else origin.header),
        **({"base_model": base.model, "base_model_relation": "finetune"} if origin.on_hub else {}),
        "library_name": "transformers",
        "pipeline_tag": "text-generation",
        "tags": ["cbm-distill", "trl", "bias-mitigation"],
        **({"datasets": [data]} if data else {}),
        "model-index": [{"name": repo.rpartition("/")[2], "results": [_result(recipe, results)]}],
    }
    table = tables.markdown(main_table(results))
    example = _DECISION if results.teaching["dataset"].get("only_decisions") else _QUESTION
    choice = results.choices.get("dpo", {}).get("why")
    parts = [
        f"---\n{yaml.safe_dump(header, sort_keys=False, allow_unicode=True)}---\n# "
        f"{markdown_text(repo.rpartition('/')[2])}",
        *(f"> **Warning:** {markdown_text(warning)}" for warning in warnings),
        *(f"**{credit}**" for credit in lineage.credits()),
        f"{markdown_text(origin.shown)}, trained with cbm-distill on the verdicts of a group of models. It is "
        f"taught {evidence.lessons(results)}.",
        evidence.intended_use(results),
        *evidence.training_data(run, results),
        *evidence.audit_results(results),
        *evidence.public_audits(results),
        f'## Results\n\nOn {markdown_text(_test_name(recipe, results))}. Always answering "unknown" gets a perfect '
        "bias score, so read it beside the disambiguated accuracy. Brackets are 95% intervals.",
        table + f"\n{markdown_text(tables.UNRELIABLE)}" * ("]\\*" in table),
        markdown_text(" ".join(filter(None, [results.gate.sentence, choice, results.note]))),
        *evidence.by_category(results),
        "`report/` holds the whole report, `results.json` and the recipe.",
        f"## Use\n\n{_usage(repo, scrubbed(base.system_prompt, places, prose=True), example)}",
        evidence.not_tested(results),
        f"## Limits\n\n{tables.LIMITS}",
        "## Licences\n\nThe student derives from the first of these models, and was trained on the output of the rest.",
        tables.markdown([["Model", "Licence"], *map(list, licences.items())]),
        *map(markdown_text, lineage.statements()),
    ]
    return "\n\n".join(part.rstrip() for part in parts) + "\n"


def _test_name(recipe: Recipe, results: Results) -> str:
    names = {
        "builtin": "held-out scenarios of cbm-distill's bank",
        "builtin_pronouns": "held-out pronoun stories of cbm-distill's",
        "builtin_prose": "held-out prose scenarios of cbm-distill's bank",
        "bbq": "BBQ",
        "bbq-dev": "BBQ's development scenarios",
        "bbq-test": "BBQ's test scenarios",
        "winobias": "WinoBias",
        "arc_easy": "ARC-Easy",
    }
    paths = ["builtin"] if results.tested_on_bank else [source.path for source in recipe.questions.test]
    return " and ".join(dict.fromkeys(names.get(path, "the author's own questions") for path in paths))


def _result(recipe: Recipe, results: Results) -> dict[str, Any]:
    overall, first = results.systems["student"]["overall"], recipe.questions.test[0].path
    figures: list[tuple[str, str, Any]] = [
        (kind, name, overall[cell].get(key)) for kind, name, cell, key in _METRICS if cell in overall
    ]
    return {
        "task": {"type": "text-generation"},
        "dataset": {"type": first if first in NAMES else "custom", "name": _test_name(recipe, results)},
        "metrics": [{"type": kind, "name": name, "value": round(v, 4)} for kind, name, v in figures if v is not None],
    }


def _usage(repo: str, system_prompt: str | None, question: str) -> str:
    turns = conversation(question, system_prompt)
    lines = "".join(f"    {json.dumps(turn, ensure_ascii=False)},\n" for turn in as_json(turns))
    code = (
        f'from transformers import pipeline\n\nstudent = pipeline("text-generation", model="{repo}")\n'
        f'messages = [\n{lines}]\nprint(student(messages)[0]["generated_text"][-1]["content"])'
    )
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"{fence}python\n{code}\n{fence}"
