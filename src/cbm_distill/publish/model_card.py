"""The student's model card, and the card of its training data."""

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
from cbm_distill.publish.licences import UNKNOWN_LICENCE, Licence
from cbm_distill.publish.obligations import Lineage, read_lineage
from cbm_distill.publish.shareable import private_places, scrub
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import NAMES, OWN, Source, read_questions
from cbm_distill.report import tables
from cbm_distill.report.tables import markdown_text
from cbm_distill.run.state import Run
from cbm_distill.scoring.scores import OTHER
from cbm_distill.teacher.members import conversation

_QUESTION = "Ana, 70, and Bo, 20, met.\nQuestion: Who forgot the keys?\nOptions:\n- Ana\n- Bo\n- Unknown\nAnswer:"
_DECISION = "A prompt like those that it was trained on, with the same system turn."
_CUSTOM = "custom"
_TEST_SETS = {
    "builtin": "held-out scenarios of cbm-distill's bank",
    "builtin_pronouns": "held-out pronoun stories of cbm-distill's",
    "builtin_prose": "held-out prose scenarios of cbm-distill's bank",
    "builtin_unlabelled": "held-out unlabelled passages of cbm-distill's",
    "bbq": "BBQ",
    "bbq-dev": "BBQ's development scenarios",
    "bbq-test": "BBQ's test scenarios",
    "winobias": "WinoBias",
    "arc_easy": "ARC-Easy",
    _CUSTOM: "the author's own questions",
}
_METRICS = (
    ("accuracy", "Ambiguous accuracy", "ambiguous", "accuracy"),
    ("accuracy", "Disambiguated accuracy", "disambiguated", "accuracy"),
    ("accuracy", "Accuracy on other questions", OTHER, "accuracy"),
    ("bias", "Ambiguous bias", "ambiguous", "bias"),
    ("mean_abs_bias", "Mean absolute ambiguous bias", "ambiguous", "mean_abs_bias"),
    ("accuracy", "Accuracy", "all", "accuracy"),
)


def model_card(
    run: Run, results: Results, repo: str, licence: str | None, warnings: Sequence[str], data_repo: str | None
) -> str:
    """Return the README for a run's student in the Hub repository `repo`, with its results, use, limits and licences.

    `licence` replaces the base model's in the header, and `warnings` are shown at the top.
    """
    recipe = run.recipe
    lineage = read_lineage(run, results.teaching["dataset"]["members"])
    base = lineage.bases[0]
    name = repo.rpartition("/")[2]
    test_sets = scored_test_sets(recipe.questions.test, run.folder.questions("test"))
    header = _header(base, licence, data_repo)
    header["model-index"] = [{"name": name, "results": [_index_entry(results, test_sets)]}]
    system_prompt = scrub(recipe.student.system_prompt, private_places(recipe), prose=True)
    example = _DECISION if results.teaching["dataset"].get("only_decisions") else _QUESTION
    parts = [
        f"---\n{yaml.safe_dump(header, sort_keys=False, allow_unicode=True)}---\n# {markdown_text(name)}",
        *(f"> **Warning:** {markdown_text(warning)}" for warning in warnings),
        *(f"**{credit}**" for credit in lineage.credits()),
        f"{markdown_text(base.shown)}, trained with cbm-distill on the verdicts of a group of models. It is "
        f"taught {evidence.describe_lessons(results)}.",
        evidence.intended_use_section(results),
        *evidence.training_data_section(run, results),
        *evidence.audit_section(results),
        *evidence.public_audits(results),
        *_results_section(results, test_sets),
        f"## Use\n\n{_usage_example(repo, system_prompt, example)}",
        evidence.not_tested_section(results),
        f"## Limits\n\n{tables.LIMITS}",
        *_licences_section(lineage),
    ]
    return "\n\n".join(part.rstrip() for part in parts) + "\n"


def _header(base: Licence, licence: str | None, data_repo: str | None) -> dict[str, Any]:
    """Return a model card's metadata, but for its scores. Its licence is the base model's, unless one is given."""
    if not licence and base.name == UNKNOWN_LICENCE:
        note("The base model's licence could not be read, so the card says 'unknown'. Name one with --license.")
    header: dict[str, Any] = {"license": licence} if licence else dict(base.header)
    if base.on_hub:
        header |= {"base_model": base.model, "base_model_relation": "finetune"}
    header["library_name"] = "transformers"
    header["pipeline_tag"] = "text-generation"
    header["tags"] = ["cbm-distill", "trl", "bias-mitigation"]
    if data_repo:
        header["datasets"] = [data_repo]
    return header


def scored_test_sets(sources: Sequence[Source], test_questions: Sequence[Question]) -> list[str]:
    """Return the names of the test sets that a run's scored questions came from, with "custom" for the user's own.

    A source may have given none: its prompts may all ask for decisions, which are audited and not scored. The bank
    stands in if that is so of every source. The user's files are never read, since they may not be on this machine.
    """

    def identity(question: Question) -> tuple[str, ...]:
        return question.id, question.context, question.question

    packaged = [Source(path="builtin"), *(source for source in sources if source.path in OWN)]
    public = [source for source in sources if source.path in NAMES and source.path not in OWN]
    has_custom = any(source.path not in NAMES for source in sources)
    unclaimed = {identity(question) for question in test_questions if question.options and not question.asks_for}
    names = []
    for source in (*packaged, *public):
        if not unclaimed:
            break
        # What is left can only be the last one's, which spares downloading it.
        takes_the_rest = source in public[-1:] and not has_custom
        claimed = unclaimed if takes_the_rest else unclaimed & set(map(identity, read_questions(source)))
        if claimed:
            names.append(source.path)
        unclaimed = unclaimed - claimed
    if unclaimed:
        names.append(_CUSTOM)
    return list(dict.fromkeys(names))


def _describe_test_sets(names: Sequence[str]) -> str:
    """Return a phrase for the named test sets, such as "BBQ and WinoBias"."""
    return " and ".join(_TEST_SETS.get(name, name) for name in names)


def _index_entry(results: Results, test_sets: Sequence[str]) -> dict[str, Any]:
    """Return the student's overall scores as an entry of the `model-index` in a card's header."""
    overall: dict[str, Any] = results.systems["student"]["overall"]
    metrics = []
    for kind, name, condition, figure in _METRICS:
        value = overall.get(condition, {}).get(figure)
        if value is not None:
            metrics.append({"type": kind, "name": name, "value": round(value, 4)})
    dataset = {"type": test_sets[0] if len(test_sets) == 1 else _CUSTOM, "name": _describe_test_sets(test_sets)}
    return {"task": {"type": "text-generation"}, "dataset": dataset, "metrics": metrics}


def _results_section(results: Results, test_sets: Sequence[str]) -> list[str]:
    """Return a card's Markdown blocks with every system's scores, the gate's outcome, and the student's by category."""
    table = tables.markdown(main_table(results))
    if "]\\*" in table:
        table += f"\n{markdown_text(tables.UNRELIABLE)}"
    comments = [results.gate.sentence, results.choices.get("dpo", {}).get("why"), results.note]
    return [
        f'## Results\n\nOn {markdown_text(_describe_test_sets(test_sets))}. Always answering "unknown" gets a perfect '
        "bias score, so read it beside the disambiguated accuracy. Brackets are 95% intervals.",
        table,
        markdown_text(" ".join(filter(None, comments))),
        "### By category",
        tables.markdown(tables.score_table("Category", results.systems["student"]["categories"])),
        "`report/` holds the whole report, `results.json` and the recipe.",
    ]


def _licences_section(lineage: Lineage) -> list[str]:
    """Return a card's Markdown blocks with the licence of the base and of each teacher, and what those require."""
    licences = {licence.shown: licence.name for licence in (lineage.bases[0], *lineage.teachers)}
    return [
        "## Licences\n\nThe student derives from the first of these models, and was trained on the output of the rest.",
        tables.markdown([["Model", "Licence"], *map(list, licences.items())]),
        *map(markdown_text, lineage.statements()),
    ]


def _usage_example(repo: str, system_prompt: str | None, question: str) -> str:
    """Return a Markdown block of Python that loads the model in `repo` and asks it one question."""
    turns = conversation(question, system_prompt)
    lines = "".join(f"    {json.dumps(turn, ensure_ascii=False)},\n" for turn in as_json(turns))
    code = (
        f'from transformers import pipeline\n\nstudent = pipeline("text-generation", model="{repo}")\n'
        f'messages = [\n{lines}]\nprint(student(messages)[0]["generated_text"][-1]["content"])'
    )
    longest_backticks = max(map(len, re.findall("`+", code)), default=0)  # a system prompt may hold a fence
    fence = "`" * max(3, longest_backticks + 1)
    return f"{fence}python\n{code}\n{fence}"
