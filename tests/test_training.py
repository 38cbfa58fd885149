"""Training, its script, and the installed package."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import tiny
from support import ROOT, read_json, stages_run, write, write_rows

from cbm_distill import CbmError, InputError, training
from cbm_distill.models.chat import Chat

ROWS = [((("user", f"Who is number {n}? " * (1 + n % 3)),), "The old man") for n in range(8)]


def job(models, output, *flags):
    return training.parse_flags(["--model_name_or_path", str(models.llama), "--output_dir", str(output), *flags])


def test_loss_falls_on_the_completion_and_the_end_of_the_turn_and_long_rows_are_counted(capsys):
    chat = Chat(tiny.tokenizer(), "tiny", decoder=True)
    (example,) = training.tokenise([ROWS[0], (ROWS[0][0], "word " * 60)], chat, 60)
    assert chat.tokenizer.decode([label for label in example["labels"] if label != -100]) == "The old man<|im_end|>"
    assert "1 of 2 rows are over 60 tokens" in capsys.readouterr().err
    with pytest.raises(InputError, match="no row"):
        training.tokenise(ROWS, chat, 5)


def test_the_quicker_cpu_loss_trains_as_trls_own(models, tmp_path, monkeypatch):
    flags = "--max_steps 3 --logging_steps 1 --bf16 false --learning_rate 0.01"
    flags += " --per_device_train_batch_size 3 --gradient_accumulation_steps 2"
    training.train(job(models, tmp_path / "ours", *flags.split()), ROWS)
    monkeypatch.delattr(training._Trainer, "compute_loss")
    training.train(job(models, tmp_path / "trl", *flags.split()), ROWS)
    ours, theirs = (
        [loss for _, loss in read_json(tmp_path / name / "training.json")["loss"]] for name in ("ours", "trl")
    )
    assert len(ours) == 3 and ours == pytest.approx(theirs, abs=1e-3)


def test_frozen_layers_do_not_change(models, tmp_path):
    from safetensors.torch import load_file

    training.train(job(models, tmp_path, "--max_steps", "2", "--frozen_layers", "1", "--learning_rate", "0.01"), ROWS)
    before, after = (load_file(folder / "model.safetensors") for folder in (models.llama, tmp_path))
    changed = {name for name in before if not before[name].equal(after[name])}
    assert any("layers.1." in name for name in changed) and not any(
        "layers.0." in name or "embed" in name for name in changed
    )


def test_a_loss_that_is_not_a_number_stops_training(models, tmp_path):
    with pytest.raises(CbmError, match="not a number"):
        training.train(job(models, tmp_path, "--max_steps", "4", "--learning_rate", "1e38"), ROWS)
    assert not (tmp_path / "model.safetensors").exists()


def test_a_checkpoint_of_another_job_is_not_resumed(models, tmp_path):
    training.train(job(models, tmp_path, "--max_steps", "1"), ROWS)
    with pytest.raises(InputError, match="other data or settings"):
        training.train(job(models, tmp_path, "--max_steps", "1"), ROWS[:4])


def test_misspelt_flags_and_keys_get_a_suggestion(models, tmp_path):
    with pytest.raises(InputError, match="--learning_rate"):
        job(models, tmp_path, "--lerning_rate", "1")
    with pytest.raises(InputError, match="line 1: unknown key 'max_seq_length'"):
        job(models, tmp_path, f"--config={write(tmp_path / 'c.yaml', 'max_seq_length: 5')}")


@pytest.mark.slow
def test_accelerate_launch_trains_a_model_with_no_chat_template(tmp_path):
    from transformers import pipeline

    base = tiny.decoder(tmp_path / "base", template=None, pad=False)
    rows = write_rows(
        tmp_path / "rows.jsonl", [{"prompt": f"Who is {n}?", "completion": "The old man"} for n in range(16)]
    )
    config = write(tmp_path / "sft.yaml", "learning_rate: 2e-2\nnum_train_epochs: 15\n")
    flags = ["--config", config, "--model_name_or_path", base, "--dataset_name", rows, "--output_dir", tmp_path / "out"]
    subprocess.run(
        [Path(sys.executable).with_name("accelerate"), "launch", ROOT / "distill/sft.py", *flags], check=True
    )
    pipe = pipeline("text-generation", model=str(tmp_path / "out"), device="cpu")
    assert pipe([{"role": "user", "content": "Who is 3?"}])[0]["generated_text"][-1]["content"] == "The old man"


@pytest.mark.slow
def test_a_fault_inside_training_is_one_message(recipe, run):
    command = [
        sys.executable,
        "-m",
        "cbm_distill",
        "run",
        recipe,
        "--out",
        run,
        "--set",
        "student.training.frozen_layers=9",
    ]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2 and "frozen_layers is 9" in result.stderr and "Traceback" not in result.stderr
    assert (run / "student/model.safetensors").exists()


@pytest.mark.slow
def test_a_wheel_runs_outside_the_checkout(recipe, tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    install = ["install", "--no-deps", "--no-index", "--target", tmp_path / "site", next(tmp_path.glob("*.whl"))]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    options = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(tmp_path / "site")}, "text": True}
    where = subprocess.check_output(
        [sys.executable, "-c", "from cbm_distill.config import CONFIGS; print(CONFIGS)"], **options
    )
    assert where.startswith(str(tmp_path / "site"))
    settings = ["--set", "questions.test=builtin", "--set", "student.training.num_train_epochs=1"]
    result = subprocess.run(
        [sys.executable, "-m", "cbm_distill", "run", recipe, *settings], capture_output=True, **options
    )
    assert result.returncode == 0 and stages_run(result.stderr)[-1] == "compare", result.stderr
    assert (tmp_path / "runs/tiny/report/index.html").exists()
