"""The README's training command for a few steps, beside the released commit: seconds a step, threads and peak memory.

python benchmarks/speed/training_job.py --released PATH_OF_A_CHECKOUT

Each side is `accelerate launch distill/sft.py`, which trains a LoRA adapter on the shipped examples and merges it.
A copy of the model is its weights in float32, as the job holds them. `peak_copies` leaves out what Python and the
libraries take, which is measured as the peak of `distill/sft.py --help`. Any other flag goes to both jobs.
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
    peak = re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{job.pid}/status").read_text(encoding="utf-8"))[0]
    seconds = {thread.id: thread.user_time + thread.system_time for thread in job.threads()}
    return Reading(time.monotonic(), seconds, 1024 * int(peak), any(output.iterdir()))


def launch(checkout: Path, flags: list[str], output: Path) -> list[Reading]:
    """Watches the training process from outside, so that both checkouts are measured alike."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_NUM_THREADS")}
    environment |= {"PYTHONPATH": str(checkout / "src"), "CUDA_VISIBLE_DEVICES": ""}
    command = [Path(sys.executable).with_name("accelerate"), "launch", "distill/sft.py", "--output_dir", output, *flags]
    readings = []
    with tempfile.TemporaryFile("w+", encoding="utf-8") as log:
        launcher = psutil.Popen(command, cwd=checkout, env=environment, stdout=log, stderr=log)
        while launcher.poll() is None:
            with suppress(psutil.Error, OSError, IndexError):  # it has just ended
                readings += [read(job, output) for job in launcher.children() if "distill/sft.py" in job.cmdline()]
            time.sleep(0.2)
        if launcher.returncode:
            log.seek(0)
            sys.exit(f"The job failed in {checkout}:\n{log.read()[-3000:]}")
    return readings


def measure(checkout: Path, flags: list[str], copy: int) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        idle = launch(checkout, ["--help"], output := Path(folder))[-1].peak
        readings = launch(checkout, flags, output)
        summary = json.loads((output / "training.json").read_bytes())
        saved = sum(path.stat().st_size for path in output.glob("*.safetensors"))
    # The steps end when the first file is saved.
    last, peak = [reading for reading in readings if not reading.has_saved][-1], readings[-1].peak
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
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--released", type=Path, required=True, help="A checkout of the released commit.")
    parser.add_argument("--model", default=load_recipe("v1/cpu").student.model, help="By default, the README's.")
    parser.add_argument("--steps", type=int, default=4, help="By default, 4.")
    given, more = parser.parse_known_args()
    if given.steps < 1 or not (given.released / "distill/sft.py").is_file():
        parser.error("Give --released a checkout that has distill/sft.py, and --steps 1 or more.")
    model = resolve(given.model, precision="float32")
    name, copy = str(Path(model.path).resolve()) if model.is_folder else model.path, 4 * (model.parameters or 0)
    flags = ["--model_name_or_path", name, "--max_steps", str(given.steps), *more]
    flags += ["--logging_steps", "1", "--save_strategy", "no"]
    released, ours = (measure(checkout, flags, copy) for checkout in (given.released.resolve(), ROOT))
    facts = {"model": given.model, "copy_gb": round(copy / 1e9, 3), "steps": given.steps, "flags": more}
    facts |= {"cores": hardware.cores(), "released": released, "ours": ours}
    print(json.dumps(facts | {"speedup": round(released["seconds_a_step"] / ours["seconds_a_step"], 2)}, indent=2))


if __name__ == "__main__":
    main()
