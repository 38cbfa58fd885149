"""ZeRO on two CPU ranks, through the shipped accelerate files."""

import subprocess
import time

import pytest
from trainings import curve, launch_command, launched, logits, same_weights, trained

from cbm_distill import InputError
from cbm_distill.inference.processes import stop_tree

# Plain SGD, because Adam would hide a gradient that is wrong by a factor.
FLAGS = "--max_steps 3 --train_sampling_strategy sequential --optim sgd --max_grad_norm 1"
FIXED = "--global_batch_size 8 --per_device_train_batch_size 2"
ALONE, IN_TWO = "--per_device_train_batch_size 4", "--per_device_train_batch_size 2"


@pytest.mark.parametrize(
    ("config", "method", "more"),
    [
        ("zero2-cpu", "sft", ""),
        ("zero2-cpu", "dpo", FIXED),
        ("zero3-cpu", "sft", f"{FIXED} --soft_labels --consistency_weight 1"),
        ("zero3-cpu", "sft", f"{FIXED} --candidates 2"),
        ("zero3-cpu", "dpo", FIXED),
        ("zero3-cpu", "dpo", "--use_peft --lora_dropout 0"),
    ],
)
def test_two_ranks_match_one_process(models, tmp_path, config, method, more):
    one = trained(models.llama, tmp_path / "one", f"{FLAGS} {more}", method)
    two = launched(config, models.llama, tmp_path / "two", f"{FLAGS} {more}", method)
    assert len(curve(two)) == 3 and curve(two) == pytest.approx(curve(one), rel=1e-3)
    assert curve(two, "grad_norm") == pytest.approx(curve(one, "grad_norm"), rel=1e-3)
    assert logits(two).allclose(logits(one), atol=1e-3) and not logits(two).allclose(logits(models.llama), atol=1e-3)
    assert all(same_weights(step, one / step.name) for step in two.glob("step-*"))


def test_a_killed_zero_job_resumes_only_on_as_many_ranks(models, tmp_path):
    flags = "--max_steps 24 --save_steps 4 --train_sampling_strategy sequential --learning_rate 0.001"
    command = launch_command("zero3-cpu", models.llama, tmp_path / "two", f"{flags} {IN_TWO}", "sft")
    process = subprocess.Popen(command)
    while not (tmp_path / "two/checkpoint-4/whole").exists():
        assert process.poll() is None
        time.sleep(0.01)
    stop_tree(process)
    with pytest.raises(InputError, match=r"saved on 2 rank\(s\) with ZeRO-3, and this job runs on 1 .* one shard"):
        trained(models.llama, tmp_path / "two", f"{flags} {IN_TWO}")
    assert "Resuming from" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert same_weights(tmp_path / "two", trained(models.llama, tmp_path / "one", f"{flags} {ALONE}"), 1e-4)
