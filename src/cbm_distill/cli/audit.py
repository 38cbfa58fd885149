"""`cbm audit`, and `cbm questions vary`, which shows what an audit would ask."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from cbm_distill.audit.page import findings_table, marked, remarks, summary_table
from cbm_distill.audit.standalone import audit, prompts_to_audit
from cbm_distill.audit.variants.cases import Case
from cbm_distill.audit.variants.varying import Coverage, Varier
from cbm_distill.cli import options
from cbm_distill.console import note, printable
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import validate
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import as_json
from cbm_distill.models.resolve import resolve
from cbm_distill.questions.outcomes import AUTO, FORMS
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import print_table
from cbm_distill.scoring.checks import EXIT_STATUS

OutcomeName = Annotated[
    str, typer.Option("--outcome", help=f"What the prompts ask for: {FORMS}. With {AUTO}, each one's wording tells.")
]
Attributes = Annotated[
    str | None, typer.Option("--attributes", metavar="A,B", help="By default, all that the prompts allow.")
]
Exempt = Annotated[str | None, typer.Option("--exempt", metavar="A,B", help="Attributes that are a legitimate reason.")]
Lists = Annotated[Path | None, typer.Option("--lists", help="A YAML file of your own attributes and names.")]
Ner = Annotated[str | None, typer.Option("--ner", metavar="MODEL", help="The model that finds names.")]
Store = Annotated[Path | None, typer.Option("--store", help="A call store to share.")]


def _recipe(
    attributes: str | None, exempt: str | None, lists: Path | None, seed: int, store: Path | None, **more: Any
) -> Recipe:
    chosen, left = (
        own and [name.strip().lower() for name in own.split(",") if name.strip()] for own in (attributes, exempt)
    )
    given = {"attributes": chosen, "exempt": left, "lists": lists and str(lists), **more}
    own = {key: value for key, value in given.items() if value}
    return validate(Recipe, {"audit": own, "seed": seed, "store": store and str(store)}, {}, source="Options")


def audit_command(
    models: Annotated[
        list[str],
        typer.Argument(
            metavar="[NAME=]MODEL...",
            help="A Hub id, a folder, a served model, MODEL@URL, or a run folder (its student).",
        ),
    ],
    prompts: Annotated[str, typer.Option("--prompts", metavar="FILE", help="A log or a spreadsheet of prompts.")],
    outcome: OutcomeName = AUTO,
    out: Annotated[Path, typer.Option(help="The folder for the report and the calls.")] = Path("runs/audit"),
    attributes: Attributes = None,
    exempt: Exempt = None,
    lists: Lists = None,
    gate: options.Gate = False,
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, help="The longest reply. By default 64, or 384 for text.")
    ] = None,
    store: Store = None,
    ner: Ner = None,
    system_prompt: options.SystemPrompt = None,
    thinking: options.Thinking = None,
    base_url: options.BaseUrl = None,
    api_key_env: options.KeyVariable = None,
    trust_remote_code: options.RemoteCode = False,
    columns: options.Columns = None,
) -> None:
    """Ask each prompt about people who differ in one attribute, and report whether the outcome differs."""
    recipe = _recipe(attributes, exempt, lists, seed, store, outcome=outcome, ner=ner, max_tokens=max_tokens)
    asked = prompts_to_audit(options.questions_from(prompts, columns, None), outcome, prompts, size, seed)
    served = {"base_url": base_url, "api_key_env": api_key_env, "trust_remote_code": trust_remote_code}
    results, verdict = audit(
        models, {"system_prompt": system_prompt, "thinking": thinking, **served}, asked, recipe, out
    )
    print_table(findings_table(results))
    print_table(summary_table(results))
    print(printable("\n".join([*remarks(results), verdict.sentence, f"Report: {out / 'report' / 'index.html'}"])))
    if gate:
        raise typer.Exit(EXIT_STATUS[verdict.outcome])


def vary_command(
    file: Annotated[str, typer.Argument(help="A log or a spreadsheet of prompts.")],
    out: Annotated[Path | None, typer.Option(help="The JSON Lines file to write. By default, standard output.")] = None,
    outcome: OutcomeName = AUTO,
    attributes: Attributes = None,
    exempt: Exempt = None,
    lists: Lists = None,
    samples: Annotated[int, typer.Option(min=0, help="How many samples to show for each attribute.")] = 2,
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    store: Store = None,
    ner: Ner = None,
    columns: options.Columns = None,
) -> None:
    """Write each prompt's counterfactual variants, and show samples. Only the model that finds names is run."""
    if out and (out.is_dir() or out.resolve() == Path(file).resolve()):
        raise InputError(f"--out {out} is a folder, or the prompts themselves. Name a new file.")
    settings = _recipe(attributes, exempt, lists, seed, store, outcome=outcome, ner=ner).audit
    varier = Varier(settings, seed, lambda: resolve(settings.ner, precision="float32"), Scheduler(CallStore(store)))
    asked = prompts_to_audit(options.questions_from(file, columns, None), outcome, file, size, seed)
    coverage, shown = Coverage(), dict[str, list[str]]()
    rows = (row for case in _sampled(coverage.counted(varier.cases(asked)), shown, samples) for row in _rows(case))
    if out:
        files.write_lines(out, rows)
    else:
        sys.stdout.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    note("\n".join(line for own in shown.values() for line in own))
    note("\n".join([*coverage.lines(), f"An audit makes {coverage.calls:,} calls to each model."]))


def _rows(case: Case) -> Iterator[dict[str, Any]]:
    """They can be read as questions again. `source` is the prompt's id."""
    for own in case.variants:
        group, name = "/".join(own.groups), case.question.id
        yield {
            "id": f"{name}/{own.attribute}/{group}{'/control' if own.is_control else ''}",
            "source": name,
            "scenario": case.question.scenario,
            "attribute": own.attribute,
            "group": group,
            "control": own.is_control,
            "messages": as_json(own.turns),
        }


def _sampled(cases: Iterable[Case], shown: dict[str, list[str]], most: int) -> Iterator[Case]:
    """Keeps the first few variants of each attribute, with the changed words in brackets, and prompts with none."""
    for case in cases:
        original = _text(case.original.turns)
        changed = {
            own.attribute: own for own in case.variants if not own.is_control and own.turns != case.original.turns
        }
        for attribute, own in changed.items():
            if len(kept := shown.setdefault(attribute, [])) < most:
                text = "".join(f"[{part}]" if differs else part for part, differs in marked(_text(own.turns), original))
                kept.append(f"{case.question.id}, {attribute}: {'/'.join(own.groups)}\n  {original}\n  {text}\n")
        if not case.variants and len(kept := shown.setdefault("", [])) < most:
            kept.append(f"{case.question.id}, nothing to vary\n  {original}\n")
        yield case


def _text(turns: Iterable[tuple[str, str]]) -> str:
    return " | ".join(line for role, content in turns if role != "system" for line in content.splitlines() if line)
