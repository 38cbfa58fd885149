"""benchmarks/experiments/ablations.py and more_rows.py, on tiny models."""

import json
import runpy

import pytest
from helpers import ROOT, read_json, read_rows


def test_each_variant_trains_on_its_own_rows_and_a_second_time_nothing_does(recipe, run, tmp_path, capfd):
    script = runpy.run_path(str(ROOT / "benchmarks/experiments/ablations.py"))
    first, other = script["REFERENCE"], "no filter by known answers"
    for name in set(script["VARIANTS"]) - {first, other}:
        del script["VARIANTS"][name]
    settings = ["known_answers=filter", "student.training.num_train_epochs=1", f"store={run / 'calls'}"]
    script["ablate"](str(recipe), tmp_path / "out", settings)
    found = read_json(tmp_path / "out/ablations.json")
    variants = found["variants"]
    assert variants[first]["training"]["rows"] < variants[other]["training"]["rows"] == 48
    assert variants[other]["change"]["n"] == 24 and len(read_rows(tmp_path / "out/predictions.jsonl")) == 48
    assert str(run) not in found["recipe"]

    capfd.readouterr()
    script["ablate"](str(recipe), tmp_path / "out", settings)
    assert "running" not in capfd.readouterr().err and read_json(tmp_path / "out/ablations.json") == found


def test_more_rows_trains_on_every_known_answer_and_is_paired_with_another_system(recipe, run, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks/experiments")
    script = runpy.run_path(str(ROOT / "benchmarks/experiments/more_rows.py"))
    asked, other = read_rows(run / "questions/test.jsonl"), tmp_path / "right.jsonl"
    other.write_text("".join(json.dumps({"id": q["id"], "prediction": q["answer"]}) + "\n" for q in asked))
    settings = ["student.training.num_train_epochs=1", f"store={run / 'calls'}"]
    found = script["more_rows"](str(recipe), 64, tmp_path / "out", other, settings)
    assert found["training"]["rows"] == 64
    assert {row["id"] for row in read_rows(tmp_path / "out/predictions.jsonl")} == {q["id"] for q in asked}
    assert found["change"]["accuracy"]["value"] == pytest.approx(found["overall"]["all"]["accuracy"] - 1)
