"""Run `paper` through Ray on 16 declared GPUs, kill it twice, and compare its verdicts with an unbroken run's.

    CBM_DATA_DIR=... python benchmarks/speed/killed_twice.py

Ray is real, with four nodes on this machine. Each member is a process of the stand-in for `vllm serve`, which takes
time to start and refuses what vLLM would. The router and the student are a tiny model. The run gets SIGKILL once it has
stored calls in `crowdeval`, and again in `consensus`. The status is 1 if the verdicts differ or a stand-in refused.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import tiny_paper
from ray.cluster_utils import Cluster
from tiny_paper import GPUS_PER_NODE, NODE_MEMORY, NODES, ROOT

KILLED_STAGES = {"unbroken": (), "killed_twice": ("crowdeval", "consensus")}


def read_rows(path: Path) -> list[dict]:
    """Return the rows of a JSON Lines file, or none if it does not exist yet."""
    if not path.exists():
        return []
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def stored_bytes(out: Path) -> int:
    """Return the size of a run's call store, in bytes."""
    return sum(path.stat().st_size for path in out.glob("calls/*.jsonl"))


def started_stage(out: Path) -> str | None:
    """Return the name of the stage that a run began last, or None if it has begun none."""
    return json.loads((out / "run.json").read_text(encoding="utf-8")).get("started")


def server_events(log: Path) -> Counter[str]:
    """Return how often each event, such as `wake` or `refused`, was logged by the stand-in servers."""
    return Counter(row["event"] for row in read_rows(log.with_suffix(".events")))


def kill_during(stage: str, command: list[str], out: Path, log: Path) -> None:
    """Start a run, kill it once a stage has stored some members' calls, and wait until its servers have gone too."""
    process = subprocess.Popen(command, stdout=sys.stderr)

    def wait_for_change(observe: Callable[[], object]) -> None:
        """Block until `observe` returns something new. Exit the program if the run ends first."""
        before = observe()
        while observe() == before:
            if process.poll() is not None:
                sys.exit(f"The run ended before it could be killed in {stage}.")
            time.sleep(0.05)

    wait_for_change(lambda: started_stage(out) == stage)
    wait_for_change(lambda: len(read_rows(log)) + server_events(log)["wake"])  # a server has started or woken
    wait_for_change(lambda: stored_bytes(out))
    process.kill()
    process.wait()
    deadline = time.monotonic() + 60
    while any(psutil.pid_exists(start["pids"][0]) for start in read_rows(log)):
        if time.monotonic() > deadline:
            sys.exit("A server has outlived the run.")
        time.sleep(0.2)


@contextmanager
def local_cluster() -> Iterator[str]:
    """Start a Ray cluster on this machine whose nodes only declare GPUs, yield its address, and then stop it."""
    node = {"num_cpus": 0, "num_gpus": GPUS_PER_NODE, "memory": int(NODE_MEMORY), "object_store_memory": 10**8}
    cluster = Cluster(initialize_head=True, head_node_args={**node, "include_dashboard": False})
    try:
        for _ in range(NODES - 1):
            cluster.add_node(**node)
        yield cluster.address
    finally:
        cluster.shutdown()


def run_command(args: argparse.Namespace, out: Path, tiny: Path, ray_address: str, log: Path) -> list[str]:
    """Return the `cbm run paper` command line that uses the Ray cluster, and stand-in servers that write to `log`."""
    stand_in = [sys.executable, "-I", "-S", str(ROOT / "tests/support/fake_vllm.py")]
    changes = {
        "vllm.command": [*stand_in, f"--start-seconds={args.start_seconds}", str(log)],
        "cluster": {"ray": ray_address, "gpu_memory_gb": 80},
        "compare.benchmarks.hard_passages": 4,
    }
    flags = [f"--set={setting}" for setting in tiny_paper.settings(tiny, args.questions, changes)]
    return [sys.executable, "-m", "cbm_distill", "run", "paper", f"--out={out}", f"--until={args.until}", *flags]


def main() -> None:
    """Make an unbroken run and a twice-killed one, and print their counts. Exit 1 on a difference or a refusal."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--questions", type=int, default=24)
    parser.add_argument("--start-seconds", type=float, default=1)
    parser.add_argument("--until", default="consensus", help="The last stage.")
    args = parser.parse_args()
    counts = {}
    verdicts = {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        tiny = tiny_paper.build_model(folder / "tiny")
        os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(folder / "hub"), "OMP_NUM_THREADS": "1"}
        with local_cluster() as ray_address:
            for name, killed_stages in KILLED_STAGES.items():
                out = folder / name
                log = folder / f"{name}-starts"
                tiny_paper.begin_run(out, tiny, folder / "hub")
                command = run_command(args, out, tiny, ray_address, log)
                for stage in killed_stages:
                    kill_during(stage, command, out, log)
                subprocess.run(command, stdout=sys.stderr, check=True)
                verdicts[name] = [row | {"seconds": 0} for row in read_rows(out / "consensus/verdicts.jsonl")]
                counts[name] = {"verdicts": len(verdicts[name]), "cold_starts": len(read_rows(log))}
                counts[name] |= server_events(log)
    is_same = verdicts["unbroken"] == verdicts["killed_twice"]
    print(json.dumps({**counts, "same_verdicts": is_same}, indent=2))
    if not is_same or any("refused" in run_counts for run_counts in counts.values()):
        sys.exit(1)


if __name__ == "__main__":
    main()
