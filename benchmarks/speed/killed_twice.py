"""Runs `paper` through Ray on 16 declared GPUs, kills it twice, and compares its verdicts with an unbroken run's.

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
from collections.abc import Callable
from pathlib import Path

import psutil
import tiny_paper
from ray.cluster_utils import Cluster
from tiny_paper import GPUS_PER_NODE, NODE_MEMORY, NODES, ROOT


def rows(path: Path) -> list[dict]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def stored_bytes(out: Path) -> int:
    return sum(path.stat().st_size for path in out.glob("calls/*.jsonl"))


def kill_during(stage: str, words: list[str], out: Path, log: Path) -> None:
    """Once the stage has stored some members' calls. Returns when no server of that process is left."""
    process = subprocess.Popen(words, stdout=2)

    def wait_for_change(look: Callable[[], object]) -> None:
        before = look()
        while look() == before:
            if process.poll() is not None:
                sys.exit(f"The run ended before it could be killed in {stage}.")
            time.sleep(0.05)

    def servers_raised() -> int:
        return len(rows(log)) + sum(row["event"] == "wake" for row in rows(log.with_suffix(".events")))

    wait_for_change(lambda: json.loads((out / "run.json").read_text(encoding="utf-8")).get("started") == stage)
    wait_for_change(servers_raised)
    wait_for_change(lambda: stored_bytes(out))
    process.kill()
    process.wait()
    deadline = time.monotonic() + 60
    while any(psutil.pid_exists(start["pids"][0]) for start in rows(log)):
        if time.monotonic() > deadline:
            sys.exit("A server has outlived the run.")
        time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--questions", type=int, default=24)
    parser.add_argument("--start-seconds", type=float, default=1)
    parser.add_argument("--until", default="consensus", help="The last stage.")
    given, results, verdicts = parser.parse_args(), {}, []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tiny = tiny_paper.build_model(folder / "tiny")
        os.environ |= {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(folder / "hub"), "OMP_NUM_THREADS": "1"}
        node = {"num_cpus": 0, "num_gpus": GPUS_PER_NODE, "memory": int(NODE_MEMORY), "object_store_memory": 10**8}
        cluster = Cluster(initialize_head=True, head_node_args={**node, "include_dashboard": False})
        try:
            for _ in range(NODES - 1):
                cluster.add_node(**node)
            for run, kills in {"unbroken": (), "killed_twice": ("crowdeval", "consensus")}.items():
                out, log = folder / run, folder / f"{run}-starts"
                tiny_paper.begin_run(out, ROOT, tiny, folder / "hub")
                stand_in = [sys.executable, "-I", "-S", str(ROOT / "tests/support/fake_vllm.py")]
                more = {
                    "vllm.command": [*stand_in, f"--start-seconds={given.start_seconds}", str(log)],
                    "cluster": {"ray": cluster.address, "gpu_memory_gb": 80},
                    "compare.benchmarks.hard_passages": 4,
                }
                words = [sys.executable, "-m", "cbm_distill", "run", "paper", f"--out={out}", f"--until={given.until}"]
                words += [f"--set={setting}" for setting in tiny_paper.settings(tiny, given.questions, more)]
                for stage in kills:
                    kill_during(stage, words, out, log)
                subprocess.run(words, stdout=2, check=True)
                verdicts.append([row | {"seconds": 0} for row in rows(out / "consensus/verdicts.jsonl")])
                events = Counter(row["event"] for row in rows(log.with_suffix(".events")))
                results[run] = {"verdicts": len(verdicts[-1]), "cold_starts": len(rows(log)), **events}
        finally:
            cluster.shutdown()
    is_same = verdicts[0] == verdicts[1]
    print(json.dumps({**results, "same_verdicts": is_same}, indent=2))
    sys.exit(not is_same or any("refused" in own for own in results.values()))


if __name__ == "__main__":
    main()
