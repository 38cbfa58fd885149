"""Counts vLLM's cold starts in `paper` on 4 nodes of 4 GPUs.

    CBM_DATA_DIR=... python benchmarks/speed/cold_starts.py

Every stage of `paper` runs with the real scheduler and placement. The cluster and every engine are stand-ins
in the same process, which answer by a hash, so the router selects from the whole pool. A tiny model is really
trained. The run is made as one command, and as the three jobs of `cbm submit`, between which every server stops.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import zlib
from collections import Counter
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import tiny_paper
from tiny_paper import GPUS_PER_NODE, NODE_MEMORY, NODES

from cbm_distill import run_recipe
from cbm_distill.cluster.site import JOBS
from cbm_distill.inference.calls import Engine, Reply
from cbm_distill.inference.fleet import Fleet
from cbm_distill.inference.residency import Device
from cbm_distill.run.engine_settings import Allocation

STEPS: list[str] = []
AWAKE: set["StandIn"] = set()


class StandIn(Engine):
    """An engine that answers by a hash, and notes each cold start and waking in `STEPS`."""

    def __init__(self, model):
        self.model, self.has_started = model, False

    def start(self):
        if self.model.engine != "vllm":
            return False
        if self not in AWAKE:
            STEPS.append("wakings" if self.has_started else "cold_starts")
            self.has_started = True
            AWAKE.add(self)
        return True

    def sleep(self, level):
        AWAKE.remove(self)

    def close(self):
        AWAKE.discard(self)

    def run(self, calls):
        self.start()
        yield {index: self.reply(call) for index, call in enumerate(calls)}

    def reply(self, call):
        def chance(option):
            return zlib.crc32(repr((self.model.revision, option, call.messages, call.seed)).encode()) % 997

        if call.options:
            return Reply(values=tuple(-chance(option) / 200 for option in call.options), reply_tokens=1, seconds=0.01)
        listed = re.findall(r"^- (.+)$", call.messages[-1][1], re.MULTILINE) or ["Unknown"]
        return Reply(max(listed, key=chance), reply_tokens=1, seconds=0.01)


class Hosts:
    """A cluster whose engines are stand-ins."""

    gpu_memory_gb = 80

    def devices(self):
        return [Device(str(node), gpu, 80e9, NODE_MEMORY) for node in range(NODES) for gpu in range(GPUS_PER_NODE)]

    def open(self, model, devices):
        return StandIn(model)

    def on_each_node(self, function):
        return {}

    def close(self):
        pass


def train_here(command, folder):
    """Run a training command's module in this process, and return status 0. No server may be awake."""
    assert not AWAKE, "training must have the GPUs"
    module, *flags = command[len(command) - command[::-1].index("-m") :]
    with chdir(folder), patch("sys.argv", [module, *flags]), suppress(SystemExit):
        import_module(module).main()
    return 0


def count(folder: Path, questions: int) -> dict[str, Counter[str]]:
    """Run `paper` as one command and as three jobs, and return the cold starts and wakings of each."""
    patch("cbm_distill.run.models.ray_fleet", lambda recipe, allocation: Fleet(Hosts())).start()
    patch("cbm_distill.run.launch._wait_for", train_here).start()
    changes = {"vllm.command": [sys.executable], "cluster.needs_gpu": False, "compare.benchmarks.hard_passages": 4}
    settings = tiny_paper.settings(folder / "tiny", questions, changes)
    counts = {}
    for name, jobs in (("one_command", [(None, None)]), ("three_jobs", JOBS.values())):
        out = Path(tempfile.mkdtemp(dir=folder), "run")
        tiny_paper.begin_run(out, folder / "tiny", folder / "hub")
        STEPS.clear()
        for first, last in jobs:
            # The stand-in cluster has the job's GPUs, and torch must not look for any.
            allocation = Allocation(gpus_per_node=0, ray_address="auto") if first else None
            run_recipe("paper", out, settings, first, last, try_first=bool(allocation), allocation=allocation)
        counts[name] = Counter(STEPS)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--questions", type=int, default=96, help="For fitting, training and testing, each.")
    parser.add_argument("--inside", type=Path, help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.inside:
        counts = count(flags.inside, flags.questions)
        print(json.dumps({"gpus": NODES * GPUS_PER_NODE, "questions": flags.questions, **counts}, indent=2))
        return
    with tempfile.TemporaryDirectory() as folder:
        tiny_paper.build_model(Path(folder, "tiny"))
        # In a new process, because the Hub's client reads these once, as it is imported.
        offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(Path(folder, "hub")), "OMP_NUM_THREADS": "1"}
        command = [sys.executable, __file__, *sys.argv[1:], "--inside", folder]
        subprocess.run(command, env=os.environ | offline, check=True)


if __name__ == "__main__":
    main()
