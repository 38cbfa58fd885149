"""`cbm questions show` and `cbm questions write`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill.cli import garbage_collection_paused, options
from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.questions.splits import sample

LINES_PER_WRITE = 1000


@garbage_collection_paused()
def show_command(
    source: Annotated[str, typer.Argument(help=options.SOURCE_HELP)],
    size: options.SampleSize = None,
    seed: options.Seed = 0,
    columns: options.Columns = None,
    answer_format: options.Answers = None,
) -> None:
    """Print the questions as JSON Lines."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    chosen = sample(options.questions_from(source, columns, answer_format), size, seed)
    for start in range(0, len(chosen), LINES_PER_WRITE):  # unbuffered output would make a system call for each line
        lines = [encode(question.to_json()) for question in chosen[start : start + LINES_PER_WRITE]]
        sys.stdout.write("\n".join(lines) + "\n")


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
    from cbm_distill.models.resolve import resolve  # here, so that `show` does not wait for the engines
    from cbm_distill.questions.bank.writing import write_scenario_file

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
