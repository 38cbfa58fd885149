"""Counts vLLM's cold starts in `paper` on 4 nodes of 4 GPUs, for this checkout and for the released commit.

    CBM_DATA_DIR=... python benchmarks/speed/cold_starts.py --released PATH

Each checkout runs every stage of its own `paper` with its own scheduler and placement. Ray and every engine are
stand-ins in the same process, which answer by a hash, so the router selects from the whole pool. A tiny model is really
trained. Each run is made as one command, and as the three jobs of `cbm submit`, between which every server stops.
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
from types import SimpleNamespace
from unittest.mock import patch

import tiny_paper
from tiny_paper import GPUS_PER_NODE, NODE_MEMORY, NODES, ROOT

from cbm_distill import run_recipe
from cbm_distill.cluster.site import JOBS
from cbm_distill.inference.calls import Engine, Reply

STEPS: list[str] = []
AWAKE: set["StandIn"] = set()


class StandIn(Engine):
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
    """For this checkout's fleet."""

    gpu_memory_gb = 80

    def devices(self):
        from cbm_distill.inference.residency import Device

        return [Device(str(node), gpu, 80e9, NODE_MEMORY) for node in range(NODES) for gpu in range(GPUS_PER_NODE)]

    def open(self, model, devices):
        return StandIn(model)

    def on_each_node(self, function):
        return {}

    def close(self):
        pass


class Ray:
    """As much of Ray as the released executor uses. An actor waits until a node has its GPUs."""

    exceptions = SimpleNamespace(RayError=ConnectionError)

    def __init__(self):
        self.free, self.actors = [GPUS_PER_NODE] * NODES, []

    def nodes(self):
        return [{"Alive": True, "Resources": {"GPU": GPUS_PER_NODE}}] * NODES

    def cluster_resources(self):
        return {"GPU": NODES * GPUS_PER_NODE}

    def remote(self, kind):
        def create(gpus, model):
            actor, worker = SimpleNamespace(gpus=gpus, node=None), kind(model)
            for name in ("ready", "run", "close"):
                method = getattr(worker, name)
                setattr(actor, name, SimpleNamespace(remote=lambda *given, own=method: Pending(actor, own, given)))
            self.actors.append(actor)
            return actor

        return SimpleNamespace(options=lambda num_gpus, **_: SimpleNamespace(remote=lambda m: create(num_gpus, m)))

    def wait(self, pending, num_returns=1, timeout=None):
        for actor in self.actors:
            if actor.node is None and (roomy := [n for n, free in enumerate(self.free) if free >= actor.gpus]):
                actor.node = roomy[0]
                self.free[actor.node] -= actor.gpus
        ready = [own for own in pending if own.actor.node is not None][:num_returns]
        for own in ready:
            own.result = own.method(*own.given)
        return ready, []

    def get(self, pending):
        return pending.result

    def kill(self, actor):
        self.actors = [other for other in self.actors if other is not actor]
        if actor.node is not None:
            self.free[actor.node] += actor.gpus

    def shutdown(self):
        pass


class Pending:
    def __init__(self, actor, method, given):
        self.actor, self.method, self.given, self.result = actor, method, given, None


def train_here(command, folder, error_file):
    assert not AWAKE, "training must have the GPUs"
    module, *flags = command[len(command) - command[::-1].index("-m") :]
    errors = patch.dict(os.environ, CBM_ERROR_FILE=str(error_file.resolve()))
    with errors, chdir(folder), patch("sys.argv", [module, *flags]), suppress(SystemExit):
        import_module(module).main()
    return 0


def count(checkout: Path, folder: Path, questions: int) -> dict[str, Counter[str]]:
    """In a process that imports the package from `checkout`."""
    more, in_a_job = {"vllm.command": [sys.executable]}, {}
    if checkout == ROOT:
        from cbm_distill.inference.fleet import Fleet

        patch("cbm_distill.run.state.cluster_of", lambda recipe: Fleet(Hosts())).start()
        patch("cbm_distill.run.launch._wait_for", train_here).start()
        more |= {"cluster.needs_gpu": False, "compare.benchmarks.hard_passages": 4}
        in_a_job = {"try_first": True}
    else:
        patch("cbm_distill.models.actors._connect", lambda address: Ray()).start()
        patch("cbm_distill.models.actors.open_engine", StandIn).start()
        patch("cbm_distill.launch._wait_for", train_here).start()
    settings, counts = tiny_paper.settings(folder / "tiny", questions, more), {}
    for name, jobs, flags in (("one_command", [(None, None)], {}), ("three_jobs", JOBS.values(), in_a_job)):
        out = Path(tempfile.mkdtemp(dir=folder), "run")
        tiny_paper.begin_run(out, checkout, folder / "tiny", folder / "hub")
        STEPS.clear()
        for first, last in jobs:
            with patch.dict(os.environ, {"CBM_JOB_GPUS": "0"} if first else {}):  # a job, whose GPUs torch cannot see
                run_recipe("paper", out, settings, start=first, until=last, **flags)
        counts[name] = Counter(STEPS)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--released", type=Path, required=True, help="A checkout of the released commit.")
    parser.add_argument("--questions", type=int, default=96, help="For fitting, training and testing, each.")
    parser.add_argument("--inside", type=Path, nargs=2, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.inside:
        checkout, folder = given.inside
        (folder / "counts.json").write_text(json.dumps(count(checkout, folder, given.questions)), encoding="utf-8")
        return
    results = {"gpus": NODES * GPUS_PER_NODE, "questions": given.questions}
    with tempfile.TemporaryDirectory() as name:
        folder = tiny_paper.build_model(Path(name, "tiny")).parent
        for side, checkout in {"released": given.released.resolve(), "now": ROOT}.items():
            own = {"PYTHONPATH": str(checkout / "src"), "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(folder / "hub")}
            words = [sys.executable, __file__, *sys.argv[1:], "--inside", str(checkout), name]
            subprocess.run(words, env=os.environ | own | {"OMP_NUM_THREADS": "1"}, stdout=2, check=True)
            results[side] = json.loads((folder / "counts.json").read_text(encoding="utf-8"))
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
