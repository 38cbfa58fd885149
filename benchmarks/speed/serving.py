"""Latency and peak memory of a run's student as a GGUF file in llama-server, and of its teacher. Linux only.

cbm export RUN --gguf Q4_K_M
python benchmarks/speed/serving.py --run RUN

Both answer --size of the run's test questions, one at a time and with an empty store. The student goes on to --scored
questions, and its predictions go to benchmarks/results. The teacher runs in the precision that is fastest here.
"""

import os
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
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
from cbm_distill.run.state import Run, read_run, run_in
from cbm_distill.run.systems import build_teacher, model_system, outside_coordinator, single_member_system
from cbm_distill.teacher.system import System

RESULTS = Path(__file__).parents[1] / "results"


def is_healthy(port: int) -> bool:
    """Return whether the llama-server on a local port is ready for requests."""
    try:
        with urlopen(f"http://127.0.0.1:{port}/health"):
            return True
    except OSError:
        return False


@contextmanager
def llama_server(gguf: Path, port: int) -> Iterator[int]:
    """Serve a GGUF file with llama-server, yield its process id once it is ready, and then stop it.

    Its prompt cache is off, which would otherwise grow to gigabytes.
    """
    flags = f"--port {port} --threads {cores()} --ctx-size 1024 --parallel 1 --cache-ram 0 --log-disable".split()
    with subprocess.Popen(["llama-server", "-m", str(gguf), *flags]) as server:
        try:
            while server.poll() is None and not is_healthy(port):
                time.sleep(0.2)
            if server.poll() is not None:
                raise SystemExit(f"llama-server could not serve {gguf} on port {port}. Export it, or set --port.")
            yield server.pid
        finally:
            server.terminate()


def answer_one_at_a_time(
    system: System, questions: Sequence[Question], scheduler: Scheduler
) -> tuple[list[int | None], list[float]]:
    """Ask a system each question alone, and return its answers and the seconds that each took."""
    answers = []
    seconds = []
    for question in questions:
        start = time.perf_counter()
        (verdict,) = answer(system, [question], scheduler=scheduler)
        seconds.append(time.perf_counter() - start)
        answers.append(verdict.answer)
    return answers, seconds


def print_cost(label: str, seconds: Sequence[float], pid: int) -> None:
    """Print the median and mean of the latencies, and the peak memory of the process that answered."""
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    peak_gb = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e9
    print(f"{label}: median {median(seconds):.2f} s, mean {fmean(seconds):.2f} s, peak memory {peak_gb:.2f} GB")


def time_teacher(run: Run, questions: Sequence[Question], warm_up: Question) -> list[float]:
    """Return the seconds that a run's teacher takes on each question, in this machine's fastest precision."""
    pool = [member.model_copy(update={"precision": best_precision()}) for member in run.recipe.pool]
    run = run_in(run.folder.path, run.recipe.model_copy(update={"pool": pool}))
    scheduler = Scheduler(CallStore(), run.recipe.memory_gb)
    # Every member and the coordinator answer once first, so that no load is timed.
    with_every_member = build_teacher(run, run.recipe.teacher.model_copy(update={"sure_at": None}))
    answer(with_every_member, [warm_up], scheduler=scheduler)
    coordinator = outside_coordinator(run)
    if coordinator:
        answer(single_member_system(coordinator, run.recipe.teacher.prompts), [warm_up], scheduler=scheduler)
    _, seconds = answer_one_at_a_time(build_teacher(run), questions, scheduler)
    return seconds


def main() -> None:
    """Print the latency and memory of a run's GGUF student and of its teacher, and store the student's predictions."""
    args = arguments(__doc__, 22, run="runs/cpu", kind="Q4_K_M", scored=88, port=8000)
    run = read_run(Path(args.run))
    with_options = [question for question in run.folder.questions("test") if question.options]
    questions = sample(with_options, args.scored, run.recipe.seed)

    with llama_server(run.folder / f"gguf/student-{args.kind}.gguf", args.port) as server_pid:
        url = f"http://127.0.0.1:{args.port}/v1"
        student = model_system("student", base_url=url, max_tokens=run.recipe.compare.max_tokens)
        answers, seconds = answer_one_at_a_time(student, questions, Scheduler())
        print_cost("Student", seconds[: args.size], server_pid)
    rows = ({"id": question.id, "prediction": option} for question, option in zip(questions, answers, strict=True))
    files.write_lines(RESULTS / f"small-student-{args.kind}.jsonl", rows)

    print_cost("Teacher", time_teacher(run, questions[: args.size], warm_up=questions[-1]), os.getpid())


if __name__ == "__main__":
    main()
