"""`cbm submit`, against a stand-in for Slurm's commands."""

import subprocess

import pytest
from support import ROOT, read_json, write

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
