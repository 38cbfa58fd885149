"""Files that unpack to too much, and text that is cut inside a character."""

import gzip
import json

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest
from helpers import ROOT, write

from cbm_distill import read_questions
from cbm_distill.fileio import decoding, records

ROWS = ["Who left? " * 100] * 200


def _gzip(path):
    path.write_bytes(gzip.compress(b"question\n") + gzip.compress("\n".join(ROWS).encode()) + gzip.compress(b"\n"))


def _workbook(path):
    book = openpyxl.Workbook()
    for text in ("question", *(f"{row}{number}" for number, row in enumerate(ROWS))):
        book.active.append([text])
    book.save(path)


def _parquet(path, **options):
    pyarrow.parquet.write_table(pyarrow.table({"question": ROWS}), path, **options)


@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("q.csv", lambda path: write(path, "\n".join(["question", *ROWS]))),
        ("q.csv.gz", _gzip),
        ("q.xlsx", _workbook),
        ("repeats.parquet", _parquet),
        ("plain.parquet", lambda path: _parquet(path, use_dictionary=False)),
    ],
)
def test_the_limit_is_on_the_unpacked_size(cbm, tmp_path, monkeypatch, name, save):
    save(tmp_path / name)
    assert len(read_questions(tmp_path / name)) == 200
    for module in (decoding, records):
        monkeypatch.setattr(module, "MAX_BYTES", 100_000)
    result = cbm("questions", "show", tmp_path / name)
    assert result.status == 2 and f"{name} is over the limit of 100,000 bytes" in result.err


def test_half_an_emoji_is_replaced_and_a_whole_one_is_kept(cbm, tmp_path):
    result = cbm("questions", "show", ROOT / "tests/cases/questions/surrogate.jsonl")
    assert json.loads(result.out)["question"] == "Who left \ufffd?" and "1 character(s)" in result.err
    cell = json.dumps([{"role": "user", "content": "\ude00 Who 😀?"}]).replace('"', '""')
    assert read_questions(write(tmp_path / "q.csv", f'messages\n"{cell}"\n'))[0].question == "\ufffd Who 😀?"
