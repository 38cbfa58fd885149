"""benchmarks/ablations.py, on tiny models."""

import runpy

import pytest
from support import ROOT, read_json, read_rows


@pytest.mark.slow
def test_each_variant_trains_on_its_own_rows_and_a_second_time_nothing_does(recipe, run, tmp_path, capfd):
    script = runpy.run_path(str(ROOT / "benchmarks/ablations.py"))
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
