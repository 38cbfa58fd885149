"""Reads and checks predictions, from this tool or any other, and turns them into option indexes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral
from pathlib import Path
from typing import Any, TypeAlias

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import is_table, read_records
from cbm_distill.questions.question import Question


class CutOff(str):
    """A model's raw text that stopped at its limit of tokens, and so may be unfinished thinking."""


Prediction: TypeAlias = int | str | None


def read_answers(questions: Sequence[Question], predictions: Mapping[str, Prediction]) -> dict[str, int | None]:
    """Return the option index that each prediction chooses, or None if it is invalid, by question id.

    A prediction is an index, None, or a model's raw text, which is parsed for the option that it names. An InputError
    is raised if there are no predictions, or one has an unknown id or an index out of range.
    """
    by_id = {question.id: question for question in questions}
    faults = (prediction_fault(by_id, question_id, value) for question_id, value in predictions.items())
    raise_problems("Predictions", [fault for fault in faults if fault])
    if not predictions:
        raise InputError("There are no predictions to score. Give at least one.")
    answers = {}
    replies = {}
    for question_id, value in predictions.items():
        if isinstance(value, str):
            replies[question_id] = value
        answers[question_id] = None if value is None or isinstance(value, str) else int(value)
    if replies:
        from cbm_distill.scoring.parser import parse_reply  # here, because indexes need not wait for its patterns

        for question_id, reply in replies.items():
            answers[question_id] = parse_reply(str(reply), by_id[question_id].query, cut_off=isinstance(reply, CutOff))
    return answers


def prediction_fault(by_id: Mapping[str, Question], question_id: str, value: object) -> str | None:
    """Return a message on what is wrong with a prediction, or None if it is sound.

    It is sound if its question's id is in `by_id`, and `value` is text, None, or the index of one of its options.
    """
    if question_id not in by_id:
        return f"no question has the id '{question_id}'. Check that these are the questions that it was made for."
    if value is None or isinstance(value, str):
        return None
    count = len(by_id[question_id].options)
    if type(value) is int and 0 <= value < count:  # the usual case, without the slow test for any integer type
        return None
    if isinstance(value, bool) or not isinstance(value, Integral) or not 0 <= int(value) < count:
        cure = f"Give text, null, or a 0-based index under {count}."
        return f"'{question_id}' has the prediction {str(value)[:40]}. {cure}"
    return None


_TRUE = ("true", "1", "1.0")
_FALSE = ("false", "0", "0.0", "none", "")


def iter_prediction_records(path: Path, problems: list[str]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Yield (place in the file, question id, record) for each record of a file of predictions.

    A record that lacks `id` or `prediction`, or repeats an id, is not yielded, and a message about it is added to
    `problems`. A prediction such as 2.0 becomes an int, but is not otherwise checked.
    """
    first_seen: dict[str, str] = {}
    for where, record in read_records(path, {"prediction"}, problems):
        if "id" not in record or "prediction" not in record:
            problems.append(f"{where}: needs `id` and `prediction`. Add what is missing.")
            continue
        question_id = str(record["id"]).strip()
        value = record["prediction"]
        first = first_seen.setdefault(question_id, where)
        if first != where:
            problems.append(f"{where}: a second prediction for '{question_id}', after {first}. Keep one.")
        elif isinstance(value, float) and value.is_integer():  # pandas writes these in a column that has a null
            yield where, question_id, {**record, "prediction": int(value)}
        else:
            yield where, question_id, record


def read_predictions(path: Path, questions: Sequence[Question]) -> dict[str, Prediction]:
    """Return a file's predictions by question id, or raise an InputError that lists the faulty ones.

    Each is an option's index, None for invalid, or a model's raw text, not yet parsed. Text whose record has a true
    `cut_off` comes as a CutOff, a str which marks that the reply stopped at its token limit. An empty file is refused.
    """
    by_id = {question.id: question for question in questions}
    predictions: dict[str, Prediction] = {}
    problems: list[str] = []
    from_table = is_table(path)
    for where, question_id, record in iter_prediction_records(path, problems):
        value = record["prediction"]
        if from_table and question_id in by_id:
            try:
                value = _read_table_cell(value, by_id[question_id])
            except ValueError as error:
                problems.append(f"{where}: {error}")
        if fault := prediction_fault(by_id, question_id, value):
            problems.append(f"{where}: {fault}")
        if "cut_off" not in record:
            predictions[question_id] = value
            continue
        cut_off = str(record["cut_off"]).strip().lower()
        if cut_off not in (*_TRUE, *_FALSE):
            problems.append(f"{where}: cut_off is {str(record['cut_off'])[:40]}. Give true or false.")
        predictions[question_id] = CutOff(value) if cut_off in _TRUE and isinstance(value, str) else value
    raise_problems(str(path), problems)
    if not predictions:
        raise InputError(f'{path} holds no predictions. Write a line such as {{"id": "Age/0", "prediction": 2}}.')
    return predictions


def _read_table_cell(text: str, question: Question) -> Prediction:
    """Return the prediction in a table's cell: an option index, raw text, or None if the cell is empty.

    A table cannot tell a number from text, so a whole number is an index unless it is an option's text. A ValueError
    is raised if it could be either, and the two would be different options.
    """
    number = re.fullmatch(r"(-?\d{1,9})(?:[.,]0+)?", text)
    if not number:
        return text or None
    index = int(number[1])
    if text not in question.options:
        return index
    is_also_an_index = text == str(index) and 0 <= index < len(question.options)
    if is_also_an_index and question.options[index] != text:
        raise ValueError(f"'{text}' is both an index and an option's text. Use JSON Lines, which tells them apart.")
    return text
