"""What runs inside a Slurm job: Ray on its nodes if the job wants it, and `cbm run` for its stages."""

import importlib.util
import logging
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cbm_distill.cluster.site import JOBS
from cbm_distill.console import command, note
from cbm_distill.errors import CbmError
from cbm_distill.inference.processes import free_port, stop_tree
from cbm_distill.models import hardware
from cbm_distill.run.folder import RECIPE

MOST_REQUEUES = 50
RAY_STARTUP_SECONDS = 600
GRACE_SECONDS = 25


class _TimeIsUp(BaseException):
    """Slurm's warning, shortly before the time limit."""


def main() -> None:
    def on_warning(*_: object) -> None:
        raise _TimeIsUp

    job, gpus, cpus, *run_flags = sys.argv[1:]
    with command():
        signal.signal(signal.SIGUSR1, on_warning)
        try:
            sys.exit(_run(job, int(gpus), int(cpus), run_flags))
        except _TimeIsUp:
            _requeue()


def _run(job: str, gpus: int, cpus: int, run_flags: list[str]) -> int:
    first, last = JOBS[job]
    nodes = int(os.environ["SLURM_JOB_NUM_NODES"])
    words = [sys.executable, "-P", "-m", "cbm_distill", "run", RECIPE, "--out", ".", "--from", first, "--until", last]
    words += ["--try", f"--job-gpus={gpus}", f"--job-training-nodes={nodes if job == 'train' else 1}", *run_flags]
    with ExitStack() as stack:
        # Between trainings, the student answers on every GPU. On one node, that takes no Ray.
        if job != "train" or (nodes > 1 and gpus > 0):
            words.append(f"--job-ray-address={stack.enter_context(_ray_cluster(nodes, gpus, cpus))}")
        return stack.enter_context(_process(words)).wait()


def _requeue() -> None:
    """After pre-emption, Slurm does this itself."""
    if int(os.environ.get("SLURM_RESTART_COUNT", "0")) >= MOST_REQUEUES:
        raise CbmError(f"This job has been requeued {MOST_REQUEUES} times. Give it more time, and submit it again.")
    note("The time limit is near. The job goes back in the queue, and will resume.")
    if subprocess.run(["scontrol", "requeue", os.environ["SLURM_JOB_ID"]], check=False).returncode:
        raise CbmError("Slurm would not requeue the job. The same `cbm submit` resumes it.")
    time.sleep(GRACE_SECONDS)  # until Slurm ends it: a clean exit would release the next job
    sys.exit(1)


@contextmanager
def _process(words: list[str]) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(words)
    try:
        yield process
    finally:
        stop_tree(process, GRACE_SECONDS)


@contextmanager
def _ray_cluster(nodes: int, gpus: int, cpus: int) -> Iterator[str]:
    """One job step for each node, ended by ending the step. `ray stop` would end other people's clusters too."""
    listed = subprocess.check_output(["scontrol", "show", "hostnames", os.environ["SLURM_JOB_NODELIST"]], text=True)
    head, *others = listed.split()
    host, port = socket.gethostname(), free_port()  # a name: here it may resolve to loopback
    # Anyone who reaches a Ray port can run code as its owner, unless it asks for a token.
    os.environ |= {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(32), "RAY_USAGE_STATS_ENABLED": "0"}
    ray = [str(Path(sys.executable).with_name("ray")), "start", "--block", f"--num-gpus={gpus}", f"--num-cpus={cpus}"]
    ray += ["--min-worker-port=0", "--max-worker-port=0", "--dashboard-agent-listen-port=0"]  # any that are free
    if allowed := hardware.job_memory():  # Ray would count the whole node's
        ray.append(f"--memory={int(hardware.SHARE_OF_MEMORY_FOR_SERVERS * allowed)}")
    as_head = ["--head", f"--port={port}", "--include-dashboard=false", f"--temp-dir=/tmp/cbm-ray-{os.getuid()}"]
    if importlib.util.find_spec("grpc"):  # Ray then starts a server for clients, and its usual port may be taken
        as_head.append(f"--ray-client-server-port={free_port()}")
    with ExitStack() as stack:

        def start(node: str, role: list[str]) -> subprocess.Popen[bytes]:
            step = ["srun", "--overlap", "--nodes=1", "--ntasks=1", f"--cpus-per-task={cpus}", f"--nodelist={node}"]
            return stack.enter_context(_process([*step, *ray, *role]))

        steps = [start(head, as_head)]
        _wait_for_nodes(host, port, 1, steps)
        steps += [start(node, [f"--address={host}:{port}"]) for node in others]
        _wait_for_nodes(host, port, nodes, steps)
        yield f"{host}:{port}"


def _wait_for_nodes(host: str, port: int, count: int, steps: list[subprocess.Popen[bytes]]) -> None:
    import ray

    deadline = time.monotonic() + RAY_STARTUP_SECONDS
    while all(step.poll() is None for step in steps) and time.monotonic() < deadline:
        try:
            socket.create_connection((host, port), timeout=5).close()
            with ray.init(f"{host}:{port}", logging_level=logging.ERROR):
                if sum(node["Alive"] for node in ray.nodes()) >= count:
                    return
        except (OSError, RuntimeError):
            ray.shutdown()
        time.sleep(2)
    raise CbmError(f"Ray did not start on {count} node(s). Its output is above.")


if __name__ == "__main__":
    main()
