"""Who chose one thread: accelerate, or the user."""

from types import SimpleNamespace

import pytest

from cbm_distill.training import flags

LAUNCH = "python /env/bin/accelerate launch"


@pytest.mark.parametrize(
    ("parent", "parents_variables", "variables", "taken"),
    [
        (LAUNCH, {}, {}, [8]),
        ("python -m accelerate.commands.launch", {}, {"LOCAL_WORLD_SIZE": "4"}, [2]),
        (f"{LAUNCH} --num_cpu_threads_per_process 1", {}, {}, []),
        (f"{LAUNCH} --num-cpu-threads-per-process=1", {}, {}, []),
        (LAUNCH, {"OMP_NUM_THREADS": "1"}, {}, []),
        (LAUNCH, {}, {"MKL_NUM_THREADS": "1"}, []),
        (LAUNCH, {}, {"OMP_NUM_THREADS": "3"}, []),
        ("bash", {}, {}, []),
    ],
)
def test_only_accelerates_own_choice_is_overruled(monkeypatch, parent, parents_variables, variables, taken):
    launcher, asked = SimpleNamespace(cmdline=parent.split, environ=lambda: parents_variables), []
    monkeypatch.setattr(flags.psutil, "Process", lambda pid: launcher)
    monkeypatch.setattr(flags.hardware, "cores", lambda: 8)
    monkeypatch.setattr(flags.torch, "set_num_threads", asked.append)
    monkeypatch.delenv("MKL_NUM_THREADS", raising=False)
    for name, value in {"OMP_NUM_THREADS": "1", "LOCAL_WORLD_SIZE": "1", **variables}.items():
        monkeypatch.setenv(name, value)
    flags.use_all_cores()
    assert asked == taken
