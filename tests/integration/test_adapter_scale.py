"""benchmarks/experiments/adapter_scale.py, on tiny models."""

import runpy

from helpers import ROOT
from safetensors.torch import load_file
from trainings import trained

from cbm_distill.run.state import read_run

SCRIPT = runpy.run_path(str(ROOT / "benchmarks/experiments/adapter_scale.py"))


def test_a_rescaled_student_is_the_one_that_training_would_merge(models, tmp_path):
    flags = "--max_steps 4 --use_peft --lora_dropout 0"
    whole, half = (trained(models.llama, tmp_path / f"s{n}", f"{flags} --adapter_scale {n}") for n in (1, 0.5))
    SCRIPT["save_scaled"](models.llama, half, 2, tmp_path / "again")
    wanted, start, made = (load_file(path / "model.safetensors") for path in (whole, half, tmp_path / "again"))
    assert any(not start[name].allclose(wanted[name], atol=1e-6) for name in wanted)
    assert all(made[name].allclose(wanted[name], atol=1e-6) for name in wanted)


def test_every_question_is_asked_and_no_copy_is_left(run):
    finished, before = read_run(run), set(run.iterdir())
    questions = finished.folder.questions("validation")
    assert SCRIPT["answers_at_scale"](0.5, finished, questions).keys() == {q.id for q in questions}
    assert set(run.iterdir()) == before
