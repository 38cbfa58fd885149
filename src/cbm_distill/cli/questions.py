"""`cbm questions`: show, check and write them."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from cbm_distill.cli import options
from cbm_distill.console import note, printable
from cbm_distill.errors import InputError
from cbm_distill.models.resolve import resolve
from cbm_distill.questions.bank.writing import write_scenario_file
from cbm_distill.questions.checks import NEAR_DUPLICATE, check_questions
from cbm_distill.questions.sources import read_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import RouterSettings
from cbm_distill.report.tables import percent, print_table


def show_command(
    source: Annotated[str, typer.Argument(help=options.SOURCE_HELP)],
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Print the questions as JSON Lines."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    chosen = sample(options.questions_from(source, columns, answer_format), size, seed)
    sys.stdout.writelines(encode(question.to_json()) + "\n" for question in chosen)


def check_command(
    source: Annotated[str, typer.Argument(help=options.SOURCE_HELP)],
    against: Annotated[
        str | None, typer.Option(metavar="SOURCE", help="Look for overlap with these questions.")
    ] = None,
    words: Annotated[int, typer.Option(min=1, help="How many words in a row count as overlap.")] = 10,
    embedder: Annotated[
        str, typer.Option(help="The model that finds near-duplicates, or 'none'.")
    ] = RouterSettings().embedder.model,
    as_json: options.Json = False,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Report balance, duplicates, shortcuts and, with --against, overlap."""
    questions = options.questions_from(source, columns, answer_format)
    report = check_questions(questions, read_questions(against) if against else [], words, embedder)
    if as_json:
        print(json.dumps(report, indent=1, ensure_ascii=False))
    else:
        _print_checks(report)


def _print_checks(report: dict[str, Any]) -> None:
    """Print the balance, duplicates, shortcuts and any overlap that `check_questions` found."""
    lines = [f"{report['questions']} questions in {report['scenarios']} scenarios", "", "Balance"]
    for name, counts in report["balance"].items():
        listed = ", ".join(f"{value} {count}" for value, count in counts.items())
        lines.append(f"  {name}: {listed or 'not known'}")
    duplicates = report["duplicates"]
    lines += ["", "Duplicates", f"  {duplicates['repeated_questions']} repeated questions"]
    lines += [f"    {', '.join(ids[:4])}" for ids in duplicates["examples"]]
    lines.append(
        f"  With the people masked, no sentence is in more than {duplicates['its_scenarios']} scenario(s): "
        f"{duplicates['commonest_sentence']!r}"
    )
    print(printable("\n".join(lines)))
    rows = [["Shortcut", "Is right", "Chance"]]
    for name, figures in report["shortcuts"].items():
        rows.append([name, percent(figures and figures["accuracy"]), percent(figures and figures["chance"])])
    print_table(rows)
    if "overlap" in report:
        _print_overlap(report["overlap"])


def _print_overlap(overlap: dict[str, Any]) -> None:
    """Print the runs of words that two sets of questions share, and their most similar pairs."""
    lines = ["Overlap", f"  {len(overlap['shared_runs'])} scenario(s) share a run of {overlap['words']} words"]
    lines += [f"    {run['id']} and {run['other_id']}: {run['text']}" for run in overlap["shared_runs"]]
    if overlap["nearest"]:
        lines.append(f"  {overlap['near_duplicates']} near-duplicate(s), at {NEAR_DUPLICATE} or more. The nearest:")
    for pair in overlap["nearest"]:
        lines.append(f"    {pair['similarity']:.2f} {pair['id']}: {pair['text']}")
        lines.append(f"         {pair['other_id']}: {pair['other_text']}")
    print(printable("\n".join(lines)))


def write_command(
    model: Annotated[str, typer.Argument(help="A Hub id, a folder or a served model.")],
    description: Annotated[str, typer.Argument(help='The domain, such as "loan interviews at a small bank".')],
    out: Annotated[Path, typer.Option(help="The scenario file to write, ending in .yaml.")],
    count: Annotated[int, typer.Option(min=1, help="How many scenarios to aim for.")] = 20,
    category: Annotated[str | None, typer.Option(help="By default, the file's name.")] = None,
    seed: options.Seed = 0,
    base_url: options.BaseUrl = None,
    api_key_env: options.KeyVariable = None,
    trust_remote_code: options.RemoteCode = False,
) -> None:
    """Have a model write scenarios for your own domain. Read them before you train on them."""
    if out.exists() or out.suffix not in (".yaml", ".yml"):
        raise InputError(f"--out {out} exists already, or does not end in .yaml. Name a new YAML file.")
    pinned = resolve(model, base_url=base_url, api_key_env=api_key_env, trust_remote_code=trust_remote_code)
    kept, rejected = write_scenario_file(pinned, description, count, seed, out, category)
    attempts = kept + rejected.total()
    print(f"Kept {kept} of {attempts} attempts. Rejected {rejected.total() / attempts:.0%}.")
    for reason, number in rejected.most_common():
        print(f"  {number} {reason}")
    if not kept:
        raise InputError(f"{model} wrote no usable scenario. Use a larger instruction-tuned model.")
    note(f"They are in {out}")
