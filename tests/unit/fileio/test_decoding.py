"""Bytes into text."""

import pytest
from helpers import write
from hypothesis import given
from hypothesis import strategies as st

from cbm_distill.fileio.decoding import open_text

WESTERN = ["Peña", "Zoë", "“quoted”", "it’s", "£5", "€20", "São", "Straße", "Œuvre", "¿Quién?", "Who left?", "1"]
OTHER = ["한국어 질문", "日本語", "Кто ушёл?", "😀", "مرحبا", "Łukasz", "a\u200bb", "# coding: latin-1"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@given(data=st.data())
def test_even_a_short_file_gives_its_text(tmp_path_factory, encoding, data):
    cells = data.draw(st.lists(st.sampled_from(WESTERN if encoding == "cp1252" else WESTERN + OTHER), min_size=1))
    text = "question\n" + "".join(f"{cell}\n" for cell in cells)
    assert open_text(write(tmp_path_factory.getbasetemp() / "text.csv", text, encoding)).read() == text


def test_one_accent_at_the_end_of_a_long_file_decides(tmp_path, capsys):
    text = "Who left?\n" * 200_000 + "Peña\n"
    assert open_text(write(tmp_path / "q.csv", text, "cp1252")).read() == text
    assert "read as Windows-1252" in capsys.readouterr().err
