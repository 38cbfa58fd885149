"""The README's training command for a few steps: seconds a step, threads and peak memory.

python benchmarks/speed/training_job.py

It runs `accelerate launch distill/sft.py`, which trains a LoRA adapter on the shipped examples and merges it.
A copy of the model is its weights in float32, as the job holds them. `peak_copies` leaves out what Python and the
libraries take, which is measured as the peak of `distill/sft.py --help`. Any other flag goes to the job.
This needs Linux, and idle cores.
"""

import argparse
import json
import os
import re
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from cbm_distill.models import hardware
from cbm_distill.models.resolve import resolve
from cbm_distill.recipe.load import load_recipe

ROOT = Path(__file__).resolve().parents[2]
BUSY = 0.25
"""A thread counts if it ran for this share of the steps' time."""


class Reading(NamedTuple):
    time: float
    thread_seconds: dict[int, float]
    peak: int
    """The kernel's own high-water mark of resident bytes, which misses no spike between two readings."""
    has_saved: bool


def read(job: psutil.Process, output: Path) -> Reading:
    """Return a process's thread times and peak memory now, and whether it has saved anything in `output`."""
    peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{job.pid}/status").read_text(encoding="utf-8"))[0]
    seconds = {thread.id: thread.user_time + thread.system_time for thread in job.threads()}
    return Reading(time.monotonic(), seconds, 1024 * int(peak), any(output.iterdir()))


def launch(flags: list[str], output: Path) -> list[Reading]:
    """Run the SFT script with these flags, and return readings of its process, taken five times a second."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    environment |= {"PYTHONPATH": str(ROOT / "src"), "CUDA_VISIBLE_DEVICES": ""}
    command = [Path(sys.executable).with_name("accelerate"), "launch", "distill/sft.py", "--output_dir", output, *flags]
    readings = []
    with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
        launcher = psutil.Popen(command, cwd=ROOT, env=environment, stdout=log, stderr=log)
        while launcher.poll() is None:
            with suppress(psutil.Error, OSError, IndexError):  # it has just ended
                readings += [read(job, output) for job in launcher.children() if "distill/sft.py" in job.cmdline()]
            time.sleep(0.2)
        if launcher.returncode:
            log.seek(0)
            sys.exit(f"The job failed:\n{log.read()[-3000:]}")
    return readings


def measure(flags: list[str], copy: int) -> dict[str, Any]:
    """Train once, and return the job's speed, threads and memory. `copy` is the bytes of one copy of the model."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder)
        idle = launch(["--help"], output)[-1].peak
        readings = launch(flags, output)
        summary = json.loads((output / "training.json").read_bytes())
        saved = sum(path.stat().st_size for path in output.glob("*.safetensors"))
    # The steps end when the first file is saved.
    last = [reading for reading in readings if not reading.has_saved][-1]
    peak = readings[-1].peak
    first = [reading for reading in readings if reading.time < last.time - summary["seconds"]][-1]
    spent = (seconds - first.thread_seconds.get(thread, 0) for thread, seconds in last.thread_seconds.items())
    busy = [seconds / (last.time - first.time) for seconds in spent]
    return {
        "seconds_a_step": round(summary["seconds"] / summary["steps"], 3),
        "threads": sum(share >= BUSY for share in busy),
        "cores_busy": round(sum(busy), 2),
        "peak_gb": round(peak / 1e9, 3),
        "libraries_gb": round(idle / 1e9, 3),
        "peak_copies": round((peak - idle) / copy, 2),
        "peak_copies_before_the_merge": round((last.peak - idle) / copy, 2),
        "saved_gb": round(saved / 1e9, 3),
        "loss": [round(loss, 4) for _, loss in summary["loss"]],
    }


def main() -> None:
    """Measure one short training job, and print the figures as JSON."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default=load_recipe("cpu").student.model, help="By default, the README's.")
    parser.add_argument("--steps", type=int, default=4, help="By default, 4.")
    given, other_flags = parser.parse_known_args()
    if given.steps < 1:
        parser.error("Give --steps 1 or more.")
    model = resolve(given.model, precision="float32")
    name = str(Path(model.path).resolve()) if model.is_folder else model.path
    copy = 4 * (model.parameters or 0)
    flags = ["--model_name_or_path", name, "--max_steps", str(given.steps), *other_flags]
    flags += ["--logging_steps", "1", "--save_strategy", "no"]
    facts = {"model": given.model, "copy_gb": round(copy / 1e9, 3), "steps": given.steps, "flags": other_flags}
    print(json.dumps({**facts, "cores": hardware.cores(), **measure(flags, copy)}, indent=2))


if __name__ == "__main__":
    main()
