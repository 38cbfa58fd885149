"""The `paper` recipe on a few questions, with its members' names and sizes, and a tiny model's files behind each."""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parents[2]
NODES, GPUS_PER_NODE, NODE_MEMORY = 4, 4, 280e9
"""The shipped site file's teacher job. The memory is what a job of 400 GB leaves to servers."""
USUAL_BILLIONS = 8
"""For a model whose name does not give its size."""


def build_model(folder: Path) -> Path:
    program = f"import pathlib, tiny; tiny.decoder(pathlib.Path({str(folder)!r}))"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT / "tests/support", check=True)
    return folder


def parameters(name: str) -> int:
    size = re.search(r"(?:(\d+)x)?(\d+(?:\.\d+)?)b(?![a-z])", name, re.IGNORECASE)
    return int(1e9 * (int(size[1] or 1) * float(size[2]) if size else USUAL_BILLIONS))


def begin_run(out: Path, checkout: Path, tiny: Path, cache: Path) -> None:
    """Put each model in the Hub's cache, and pin it in the run at the size that its name gives."""
    recipe, pins = yaml.safe_load((checkout / "configs/paper.yaml").read_text(encoding="utf-8")), {}
    for name in (own["model"] for own in (*recipe["pool"], *recipe["compare"]["systems"])):
        commit = hashlib.sha256(name.encode()).hexdigest()[:40]
        snapshot = cache / f"models--{name.replace('/', '--')}" / "snapshots" / commit
        if not snapshot.exists():
            snapshot.mkdir(parents=True)
            for file in tiny.iterdir():
                (snapshot / file.name).symlink_to(file)
        pins[f"{name}@main"] = {"revision": commit, "parameters": parameters(name)}
    out.mkdir()
    state = {"format": 1, "precision": "float32", "models": pins, "data": {}, "stages": {}}
    (out / "run.json").write_text(json.dumps(state), encoding="utf-8")


def settings(tiny: Path, questions: int, more: dict[str, Any]) -> list[str]:
    sizes = {"train": questions, "fit": questions, "validation": 8, "test": questions}
    changes = {
        "router.model": str(tiny),
        "router.training": {"max_steps": 2},
        "student.model": str(tiny),
        "student.accelerate": "one-device",
        "student.training": {"max_steps": 3},
        "dpo.training": {"max_steps": 3},
        "dataset.replay_max_tokens": 4,
        "compare.max_tokens": 6,
        **{f"questions.{part}_size": size for part, size in sizes.items()},
        **{f"compare.{measure}": 2 for measure in ("probes", "winobias", "arc_easy", "open_pairs", "chat")},
        **more,
    }
    return [f"{key}={json.dumps(value)}" for key, value in changes.items()]
