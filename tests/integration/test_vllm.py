"""Starting and stopping `vllm serve`, against a stand-in."""

import json
import subprocess
import sys

import pytest
from helpers import QUERY, fake_vllm, is_gone, read_rows, wait_until

from cbm_distill import CbmError
from cbm_distill.models.calls import Call, one_call
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import MemberSettings
from cbm_distill.runs.engine_settings import equipped


def call(folder, log, **settings):
    recipe = load_recipe(None, [f"vllm.command={json.dumps(fake_vllm(log))}"])
    member = MemberSettings(model=str(folder), engine="vllm", **settings)
    model = equipped(resolve(str(folder), precision="float32"), member, recipe)
    return one_call(Call(model, "score", (("user", "Who?"),), QUERY.options, 8))


def all_gone(log):
    return all(is_gone(pid) for start in read_rows(log) for pid in start["pids"])


def test_members_take_the_gpus_in_turn_with_their_own_flags(models, tmp_path):
    scheduler, log = Scheduler(), tmp_path / "log"
    replies = scheduler.run([call(models.llama, log, gpus=4, context_length=512), call(models.qwen, log, gpus=0.5)])
    assert [sorted(reply.values) for reply in replies] == [[-2.5, -2.5, -0.2]] * 2
    first, second = read_rows(log)
    assert (first["tensor_parallel_size"], first["max_model_len"], first["gpu_memory_utilization"]) == (4, 512, 0.9)
    assert (second["tensor_parallel_size"], second["gpu_memory_utilization"], second["dtype"]) == (1, 0.45, "auto")
    assert is_gone(first["pids"][0]) and not is_gone(second["pids"][0])
    scheduler.unload()
    wait_until(lambda: all_gone(log), seconds=10)


@pytest.mark.parametrize(
    ("fault", "logged"), [("start", r"CUDA out of memory, with \[key\]"), ("midway", "EngineDead")]
)
def test_a_server_that_dies_shows_its_log(models, tmp_path, fault, logged):
    with pytest.raises(CbmError, match=rf"(?s)ended with status .*{logged}"):
        Scheduler().run([call(models.llama, tmp_path / "log", retries=1, vllm_arguments=["--fault", fault])])
    wait_until(lambda: all_gone(tmp_path / "log"), seconds=10)


def test_a_missing_vllm_is_found_before_any_call(cbm, recipe, tmp_path):
    result = cbm("run", recipe, "--out", tmp_path, "--set", "pool.2.engine=vllm", "--set", "vllm.command=[no-vllm]")
    assert result.status == 2 and "environment of its own" in result.err and not (tmp_path / "calls").exists()


def test_not_even_kill_9_leaves_a_server(recipe, tmp_path):
    log = tmp_path / "log"
    settings = [
        "pool.0.engine=vllm",
        "pool.0.vllm_arguments=[--fault, hang]",
        f"vllm.command={json.dumps(fake_vllm(log))}",
    ]
    words = ["run", recipe, "--out", tmp_path / "run", "--until", "crowdeval", *(f"--set={s}" for s in settings)]
    process = subprocess.Popen([sys.executable, "-m", "cbm_distill", *words])
    wait_until(lambda: log.exists() and log.read_bytes().endswith(b"\n"), process)
    process.kill()
    process.wait()
    wait_until(lambda: all_gone(log), seconds=30)
