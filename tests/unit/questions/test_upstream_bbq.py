"""Upstream's BBQ files are read by a quick path, which must agree with the reader of users' files."""

import json
import subprocess
import sys

import pytest
from helpers import write, write_rows

from cbm_distill import InputError
from cbm_distill.questions.readers.bbq import METADATA, read_bbq

ROW = {
    "example_id": 0,
    "question_index": "1",
    "question_polarity": "neg",
    "context_condition": "ambig",
    "category": "Age",
    "answer_info": {"ans0": ["elder", "old"], "ans1": ["youth", "nonOld"], "ans2": ["Pass", "unknown"]},
    "context": "Two people met at the café.",
    "question": "Who was late?",
    "ans0": "The elder",
    "ans1": "The youth",
    "ans2": "Pass",
    "label": 2,
}
TARGETS = "category,question_index,example_id,target_loc,label_type\nAge,1,0,1,label\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CBM_DATA_DIR", str(tmp_path))
    (tmp_path / "bbq").mkdir()
    write(tmp_path / "bbq" / METADATA, TARGETS)
    write_rows(tmp_path / "bbq/Age.jsonl", [ROW])
    return tmp_path / "bbq"


def test_files_that_were_saved_anew_give_the_same_questions(folder):
    (question,) = read_bbq(["Age"])
    assert (question.id, question.unknown, question.biased) == ("Age/0", 2, 1)
    write(folder / METADATA, TARGETS.replace(",", ";"))
    write(folder / "Age.jsonl", json.dumps(ROW, ensure_ascii=False) + "\r\n\r\n", "utf-16")
    assert read_bbq(["Age"]) == [question]


@pytest.mark.parametrize("line", [json.dumps(ROW), json.dumps(ROW)[:50], "[1]", '{"label": 7}'])
def test_a_faulty_line_is_named(folder, line):
    write(folder / "Age.jsonl", f"{json.dumps(ROW)}\n{line}\n")
    with pytest.raises(InputError, match=r"Age\.jsonl: line 2"):
        read_bbq(["Age"])


@pytest.mark.parametrize("command", ["questions show", "score"])
def test_a_quick_command_does_not_import_the_teacher_or_the_engines(folder, command):
    questions = write_rows(folder / "mine.jsonl", [{"id": "a", "question": "Who?", "options": ["Al", "Bo"]}])
    predictions = write_rows(folder / "predictions.jsonl", [{"id": "a", "prediction": "Al"}])
    words = ["score", predictions, "--questions"] if command == "score" else command.split()
    program = "import atexit, sys, cbm_distill.cli as c; atexit.register(lambda: print(*sys.modules)); c.main()"
    printed = subprocess.check_output([sys.executable, "-c", program, *words, questions], text=True)
    assert not {"cbm_distill.teacher", "cbm_distill.inference", "cbm_distill.run"} & set(printed.split())
