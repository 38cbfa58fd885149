"""Whatever stops a run, it resumes, and leaves no process behind."""

import json
import os
import shutil
import signal
import subprocess
import sys

import psutil
import pytest
from helpers import is_gone, outcomes, read_json, stages_run, stored_calls, wait_until, write
from trainings import same_weights

from cbm_distill.fileio.lock import lock_holder


def test_a_run_that_is_stopped_again_and_again_ends_like_an_unbroken_one(cbm, recipe, finished, tmp_path):
    out = tmp_path / "run"
    command = [sys.executable, "-m", "cbm_distill", "run", recipe, "--out", out]

    seen = set()

    def new_checkpoints():
        return set(out.glob("sft/checkpoint-*/whole")) - seen

    for number, status, reached in [
        (signal.SIGKILL, -9, lambda: stored_calls(out)),
        (signal.SIGTERM, 143, lambda: (out / "fit/router.json").exists()),
        (signal.SIGINT, 130, new_checkpoints),
        (signal.SIGKILL, -9, new_checkpoints),
    ]:
        seen.update(new_checkpoints())
        process = psutil.Popen(
            command, start_new_session=True, preexec_fn=lambda: signal.signal(2, signal.default_int_handler)
        )
        wait_until(reached, process)
        children = [child.pid for child in process.children(recursive=True)]
        (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)  # a terminal signals the whole group
        assert process.wait() == status
        wait_until(lambda children=children: all(map(is_gone, children)), seconds=20)
    (out / "sft/checkpoint-9999").mkdir()  # half written
    assert "stopped" in (shown := cbm("status", out).out) and "sft, training steps" in shown

    last = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "Resuming from" in last.stderr and stages_run(last.stderr) == ["sft", "export", "compare"]
    keys = [json.loads(line)["key"] for line in stored_calls(out) if line.endswith(b"}")]
    assert len(keys) == len(set(keys)) and outcomes(out) == outcomes(finished)
    assert same_weights(out / "student", finished / "student", 1e-4)


def test_a_full_disk_is_one_message_and_the_run_resumes(cbm, recipe, finished, tmp_path, really_launched):
    def mount(options):
        return subprocess.run(["mount", "-t", "tmpfs", "-o", options, "none", tmp_path], check=False).returncode

    before = set(psutil.Process().children(recursive=True))
    if not shutil.which("mount") or mount("size=160k"):
        pytest.skip("mounting a small file system needs root")
    try:
        for stage, then in (("crowdeval", "fit"), ("sft", "compare")):
            result = cbm("run", recipe, "--out", tmp_path / "run")
            assert result.status == 2 and "space" in result.err.splitlines()[-1] and "Traceback" not in result.err
            assert stage in stages_run(result.err) and set(psutil.Process().children(recursive=True)) <= before
            mount("remount,size=100m")
            assert (
                cbm("run", recipe, "--out", tmp_path / "run", "--until", "dataset" if then == "fit" else then).status
                == 0
            )
            mount(f"remount,size={shutil.disk_usage(tmp_path).used + 200_000}")
        assert same_weights(tmp_path / "run/student", finished / "student", 1e-4)
    finally:
        subprocess.run(["umount", "--lazy", tmp_path], check=True)


def test_a_lock_from_another_node_lapses_with_its_slurm_job(tmp_path, monkeypatch):
    write(tmp_path / "lock-a.json", json.dumps({"host": "node7", "pid": 1, "slurm": ["41", "0"]}))
    squeue = write(tmp_path / "squeue", "#!/bin/sh\necho $STATE\n")
    squeue.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("STATE", "RUNNING")
    assert lock_holder(tmp_path) == "process 1 on node7"
    with monkeypatch.context() as requeued:
        requeued.setenv("SLURM_JOB_ID", "41")
        requeued.setenv("SLURM_RESTART_COUNT", "1")
        assert lock_holder(tmp_path) is None
    monkeypatch.setenv("STATE", "")
    assert lock_holder(tmp_path) is None


def test_status_counts_what_is_done(cbm, finished):
    shown = cbm("status", finished).out
    assert shown.count("done") == len(read_json(finished / "run.json")["stages"]) == 9
    assert f"{len(stored_calls(finished)):,} calls are stored" in shown and "No process" in shown
