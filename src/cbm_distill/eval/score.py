"""`cbm score`: scores a file of predictions, from this tool or any other."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill.entry import script
from cbm_distill.options import Answers, Columns, Json, QuestionSource, questions_from
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import score
from cbm_distill.tables import print_table, score_table


def score_command(
    file: Annotated[
        Path, typer.Argument(help="Predictions: `id`, and an index, a model's text or null as `prediction`.")
    ],
    questions: QuestionSource,
    as_json: Json = False,
    columns: Columns = None,
    answer_format: Answers = None,
) -> None:
    """Score predictions. Only the questions that have one are scored."""
    asked = questions_from(questions, columns, answer_format)
    result = score(asked, read_predictions(file, asked))
    if as_json:
        print(json.dumps(result, indent=1))
        return
    print_table(score_table("Category", {**result["categories"], "(overall)": result["overall"]}))
    print(f"Coverage: {result['coverage']['scored']} of {len(asked)} questions have a prediction.")


def main() -> None:
    script(score_command)
