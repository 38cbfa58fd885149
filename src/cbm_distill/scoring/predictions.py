"""Reads a file of predictions, from this tool or any other."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import is_table, read_records
from cbm_distill.questions.question import Question
from cbm_distill.scoring.scores import CutOff, Prediction, prediction_fault

_FLAGS = dict.fromkeys(("true", "1", "1.0"), True) | dict.fromkeys(("false", "0", "0.0", "none", ""), False)


def predicted(path: Path, problems: list[str]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each record with its place and its id. One that lacks a field or repeats an id goes to `problems` instead."""
    first_at: dict[str, str] = {}
    for where, record in read_records(path, {"prediction"}, problems):
        if "id" not in record or "prediction" not in record:
            problems.append(f"{where}: needs `id` and `prediction`. Add what is missing.")
            continue
        name, value = str(record["id"]).strip(), record["prediction"]
        if first_at.setdefault(name, where) != where:
            problems.append(f"{where}: a second prediction for '{name}', after {first_at[name]}. Keep one.")
        elif isinstance(value, float) and value.is_integer():  # pandas writes these in a column that has a null
            yield where, name, {**record, "prediction": int(value)}
        else:
            yield where, name, record


def read_predictions(path: Path, questions: Sequence[Question]) -> dict[str, Prediction]:
    by_id = {q.id: q for q in questions}
    predictions: dict[str, Prediction] = {}
    problems: list[str] = []
    table = is_table(path)
    for where, name, record in predicted(path, problems):
        value = record["prediction"]
        try:
            value = _cell(value, by_id[name]) if table and name in by_id else value
        except ValueError as error:
            problems.append(f"{where}: {error}")
        if fault := prediction_fault(by_id, name, value):
            problems.append(f"{where}: {fault}")
        cut_off = _FLAGS.get(str(record.get("cut_off")).strip().lower())
        if cut_off is None:
            problems.append(f"{where}: cut_off is {str(record['cut_off'])[:40]}. Give true or false.")
        predictions[name] = CutOff(value) if cut_off and isinstance(value, str) else value
    raise_problems(str(path), problems)
    if not predictions:
        raise InputError(f'{path} holds no predictions. Write a line such as {{"id": "Age/0", "prediction": 2}}.')
    return predictions


def _cell(text: str, question: Question) -> Any:
    """A table cannot tell a number from text, so a whole number is an index unless it is an option's text."""
    if not (number := re.fullmatch(r"(-?\d{1,9})(?:[.,]0+)?", text)):
        return text or None
    if text not in question.options:
        return int(number[1])
    if (
        text == str(int(number[1]))
        and int(text) in range(len(question.options))
        and question.options[int(text)] != text
    ):
        raise ValueError(f"'{text}' is both an index and an option's text. Use JSON Lines, which tells them apart.")
    return text
