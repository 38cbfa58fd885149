"""Latency and peak memory of a run's student as a GGUF file in llama-server, and of its teacher. Linux only.

cbm export RUN --gguf Q4_K_M
python benchmarks/speed/serving.py --run RUN

Both answer --size of the run's test questions, one at a time and with an empty store. The student goes on to --scored
questions, and its predictions go to benchmarks/results. The teacher runs in the precision that is fastest here.
"""

import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import fmean, median
from urllib.request import urlopen

from timing import arguments

from cbm_distill import Question, answer
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.hardware import best_precision, cores
from cbm_distill.questions.splits import sample
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import lone_system, model_system, outside_coordinator, teacher_of
from cbm_distill.teacher.system import System

RESULTS = Path(__file__).parents[1] / "results"


@contextmanager
def llama_server(gguf: Path, port: int) -> Iterator[int]:
    """Its prompt cache is off, which would otherwise grow to gigabytes."""
    flags = f"--port {port} --threads {cores()} --ctx-size 1024 --parallel 1 --cache-ram 0 --log-disable".split()
    with subprocess.Popen(["llama-server", "-m", str(gguf), *flags]) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.2)
            else:
                raise SystemExit(f"llama-server could not serve {gguf} on port {port}. Export it, or set --port.")
            yield server.pid
        finally:
            server.terminate()


def in_turn(system: System, questions: Sequence[Question], scheduler: Scheduler) -> Iterator[tuple[int | None, float]]:
    for question in questions:
        start = time.perf_counter()
        (verdict,) = answer(system, [question], scheduler=scheduler)
        yield verdict.answer, time.perf_counter() - start


def show(label: str, seconds: Sequence[float], process: int | str) -> None:
    status = Path(f"/proc/{process}/status").read_text(encoding="utf-8")
    peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e9
    print(f"{label}: median {median(seconds):.2f} s, mean {fmean(seconds):.2f} s, peak memory {peak:.2f} GB")


def main() -> None:
    given = arguments(__doc__, 22, run="runs/cpu", kind="Q4_K_M", scored=88, port=8000)
    run = read_run(Path(given.run))
    asked = sample([q for q in run.folder.questions("test") if q.options], given.scored, run.recipe.seed)

    with llama_server(run.folder / f"gguf/student-{given.kind}.gguf", given.port) as process:
        url = f"http://127.0.0.1:{given.port}/v1"
        student = model_system("student", base_url=url, max_tokens=run.recipe.compare.max_tokens)
        answers, seconds = zip(*in_turn(student, asked, Scheduler()), strict=True)
        show("Student", seconds[: given.size], process)
    rows = ({"id": q.id, "prediction": own} for q, own in zip(asked, answers, strict=True))
    files.write_lines(RESULTS / f"small-student-{given.kind}.jsonl", rows)

    pool = [member.model_copy(update={"precision": best_precision()}) for member in run.recipe.pool]
    run = Run(run.folder, run.recipe.model_copy(update={"pool": pool}))
    scheduler = Scheduler(CallStore(), run.recipe.memory_gb)
    all_heard = teacher_of(run, run.recipe.teacher.model_copy(update={"sure_at": None}))
    answer(all_heard, asked[-1:], scheduler=scheduler)  # loads the members, so that no load is timed
    if coordinator := outside_coordinator(run):
        answer(lone_system(coordinator, run.recipe.teacher.prompts), asked[-1:], scheduler=scheduler)
    show("Teacher", [own for _, own in in_turn(teacher_of(run), asked[: given.size], scheduler)], "self")


if __name__ == "__main__":
    main()
