"""benchmarks/experiments/ablations.py, on tiny models."""

import runpy

from helpers import ROOT, read_json

from cbm_distill.recipe.load import load_recipe


def test_every_variant_is_a_valid_change_to_the_short_recipe():
    script = runpy.run_path(str(ROOT / "benchmarks/experiments/ablations.py"))
    recipes = [load_recipe(script["RECIPE"], variant.settings) for variant in script["VARIANTS"].values()]
    assert len({recipe.model_dump_json() for recipe in recipes}) == len(recipes)


def test_each_variant_trains_on_its_own_examples_and_a_second_time_nothing_does(recipe, run, tmp_path, capfd):
    script = runpy.run_path(str(ROOT / "benchmarks/experiments/ablations.py"))
    first, other = script["REFERENCE"], "Verdicts under 80% sure dropped"
    script["VARIANTS"][other] = script["Variant"]("sft", ("known_answers=filter",))  # random weights are never sure
    settings = ["student.training.num_train_epochs=1", f"store={run / 'calls'}"]
    script["ablate"](str(recipe), tmp_path / "out", settings, [first, "Verdicts"])
    found = read_json(tmp_path / "out/ablations.json")
    variants = found["variants"]
    assert list(variants) == [first, other] and variants[other]["examples"] < variants[first]["examples"] == 48
    assert (len(variants[other]["test"]), len(variants[other]["validation"])) == (24, 16)
    assert str(run) not in found["recipe"]
    assert found["precision"] == "float32"  # the student's, whatever `auto` stands for on this machine

    capfd.readouterr()
    script["ablate"](str(recipe), tmp_path / "out", settings, [first])
    assert "running" not in capfd.readouterr().err and read_json(tmp_path / "out/ablations.json") == found
