"""`cbm submit`, against stand-ins for Slurm's commands and on a real one-node Slurm."""

import os
import shutil
import subprocess
import time

import pytest
from helpers import ROOT, outcomes, read_json, stages_run, wait_until, write
from slurm import one_node, said
from trainings import same_weights

SITE = ROOT / "configs/slurm/site.yaml"
SBATCH = """#!/bin/sh
cd "$(dirname "$0")"; echo "$@" >> submitted; number=$(wc -l < submitted)
cat > "script-$number"
if [ "$number" = "$REFUSE" ]; then echo "sbatch: error: invalid partition" >&2; exit 1; fi
echo "$number;cluster"
"""


@pytest.fixture
def slurm(tmp_path, monkeypatch):
    programs = {"sbatch": SBATCH, "squeue": "#!/bin/sh\necho $QUEUED", "scancel": '#!/bin/sh\necho "$@" > "$0.log"'}
    for name, text in programs.items():
        write(tmp_path / name, text).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    return tmp_path


def test_three_jobs_are_chained_and_not_queued_twice(cbm, recipe, slurm, monkeypatch):
    words = ["submit", recipe, "--out", slurm / "run", "--site", SITE]
    assert "student.accelerate uses one" in cbm(*words).err
    assert cbm(*words, "--set=student.accelerate=zero3").status == 0
    submitted = (slurm / "submitted").read_text(encoding="utf-8").splitlines()
    assert ["afterok" in submitted[0], "afterok:1" in submitted[1], "afterok:2" in submitted[2]] == [False, True, True]
    script = (slurm / "script-2").read_text(encoding="utf-8")
    wanted = ("--partition=gpu", "--account=my-project", "--nodes=2", "--gres=gpu:4", "--requeue", "module load cuda")
    assert [text for text in wanted if text not in script] == []
    subprocess.run(["bash", "-n", slurm / "script-2"], check=True)
    assert read_json(slurm / "run/slurm/jobs.json")["jobs"] == {"teacher": "1", "train": "2", "compare": "3"}

    monkeypatch.setenv("QUEUED", "3")
    assert "scancel 3" in cbm(*words, "--set=student.accelerate=zero3").err


def test_a_refused_job_takes_the_earlier_ones_with_it(cbm, recipe, slurm, monkeypatch):
    monkeypatch.setenv("REFUSE", "3")
    result = cbm("submit", recipe, "--out", slurm / "run", "--site", write(slurm / "site.yaml", "partition: nope"))
    assert result.status == 2 and "invalid partition" in result.err
    assert (slurm / "scancel.log").read_text(encoding="utf-8") == "1 2\n"


def test_a_site_value_cannot_become_a_command(cbm, recipe, tmp_path):
    site = write(tmp_path / "site.yaml", 'account: "a\\necho hi"')
    result = cbm("submit", recipe, "--out", tmp_path, "--site", site, "--dry-run")
    assert result.status == 2 and "line 1: account" in result.err
    assert (
        "module load '$(id)'"
        in cbm("submit", recipe, "--out", tmp_path, "--site", write(site, "modules: [$(id)]"), "--dry-run").out
    )


def test_training_spreads_over_a_jobs_nodes(cbm, recipe, run, really_launched, tmp_path, monkeypatch):
    """Two launchers on this machine stand for two nodes."""
    srun = '#!/bin/bash\nwhile [[ $1 == --* ]]; do shift; done\nSLURM_NODEID=1 "$@" & SLURM_NODEID=0 "$@" && wait $!'
    write(tmp_path / "srun", srun).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    layout = (
        (ROOT / "configs/accelerate/zero3-cpu.yaml").read_text(encoding="utf-8").replace("processes: 2", "processes: 1")
    )
    settings = [f"student.accelerate={write(tmp_path / 'zero.yaml', layout)}", "student.training.num_train_epochs=1"]
    job = ["--job-gpus=0", "--job-training-nodes=2"]
    result = cbm("run", recipe, "--out", run, "--until", "export", *job, *(f"--set={setting}" for setting in settings))
    summary = read_json(run / "sft/training.json")
    assert result.status == 0 and summary["steps"] == 48 // 8 and "2 rank(s) with ZeRO-3" in summary["mark"]


@pytest.mark.skipif(not shutil.which("slurmctld") or os.geteuid(), reason="needs Slurm's programs, and root")
def test_the_chain_runs_on_slurm_and_resumes_after_the_time_limits_warning(
    cbm, recipe, finished, tmp_path, monkeypatch
):
    out, size = tmp_path / "run", "{gpus_per_node: 0, cpus_per_node: 4}"
    site = write(tmp_path / "site.yaml", f"teacher: {size}\ntrain: {size}\ncompare: {size}\n")
    with one_node(tmp_path, monkeypatch):
        assert cbm("submit", recipe, "--out", out, "--site", site).status == 0
        jobs = read_json(out / "slurm/jobs.json")["jobs"]

        def state(job):
            time.sleep(0.2)
            return said("squeue", "--noheader", "--states=all", "--format=%T", f"--jobs={jobs[job]}")

        wait_until(
            lambda: list(out.glob("sft/checkpoint-*/whole")) or state("train") in ("FAILED", "CANCELLED"), None, 600
        )
        said("scancel", "--batch", "--signal=USR1", jobs["train"])
        wait_until(lambda: state("compare") not in ("PENDING", "RUNNING", "COMPLETING"), None, 600)
        logs = {job: "".join(path.read_text(encoding="utf-8") for path in out.glob(f"slurm/{job}-*")) for job in jobs}
        assert [state(job) for job in jobs] == ["COMPLETED"] * 3, logs
    assert "goes back in the queue" in logs["train"] and "Resuming from" in logs["train"]
    assert (
        stages_run(logs["teacher"]) == ["audit", "crowdeval", "fit", "consensus", "dataset"]
        and "models' calls" in logs["teacher"]
    )
    assert outcomes(out) == outcomes(finished) and same_weights(out / "student", finished / "student", 1e-4)
    assert (out / "report/index.html").exists()
