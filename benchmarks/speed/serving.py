"""Measure the accuracy, latency and peak memory of a student as a GGUF file in llama-server. Linux only.

cbm export RUN --gguf Q4_K_M
python benchmarks/speed/serving.py --run RUN [--size 400]

It answers --size of the run's test questions, one at a time, and is asked as the run's report asked the unquantised
student. Both scores are printed. The results go to RUN/serving.json, which `tools/tables.py RUN` publishes.

A shipped student needs no run. Its results join those in benchmarks/results/students, for `tools/tables.py`:

cbm export NAME --out DIR --gguf Q4_K_M
python benchmarks/speed/serving.py --shipped NAME --export DIR
"""

import re
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean
from tempfile import NamedTemporaryFile
from typing import NamedTuple
from urllib.request import urlopen

from timing import arguments

from cbm_distill import Question, read_questions
from cbm_distill.console import command
from cbm_distill.errors import InputError
from cbm_distill.eval.report import FEWEST_PUBLISHED
from cbm_distill.eval.systems import with_more_room
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.hardware import cores
from cbm_distill.models.students import shipped_students
from cbm_distill.publish import gguf
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import markdown_table, score_table
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import model_system, single_member_system, student_member
from cbm_distill.scoring.predictions import read_answers, read_predictions
from cbm_distill.scoring.scores import Answers, score
from cbm_distill.teacher.system import System, answers_by_id

STORED = Path(__file__).parents[1] / "results/students"


class Student(NamedTuple):
    """A quantised student, and what its report says of it unquantised."""

    gguf_file: Path
    revision: str
    recipe: Recipe
    questions: Sequence[Question]
    reported: Answers
    results_folder: Path


def is_healthy(port: int) -> bool:
    """Return whether the llama-server on a local port is ready for requests."""
    try:
        with urlopen(f"http://127.0.0.1:{port}/health"):
            return True
    except OSError:
        return False


@contextmanager
def llama_server(path: Path) -> Iterator[tuple[str, int]]:
    """Serve a GGUF file on a free local port, yield the server's URL and process id once it is ready, and stop it.

    Its prompt cache is off, which would otherwise grow to gigabytes.
    """
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    flags = f"--port {port} --threads {cores()} --ctx-size 1024 --parallel 1 --cache-ram 0 --log-disable".split()
    with subprocess.Popen(["llama-server", "-m", str(path), *flags]) as server:
        try:
            while server.poll() is None and not is_healthy(port):
                time.sleep(0.2)
            if server.poll() is not None:
                raise InputError(f"llama-server could not serve {path}. Run `llama-server -m {path}` to see why.")
            yield f"http://127.0.0.1:{port}/v1", server.pid
        finally:
            server.terminate()


def served_student(recipe: Recipe, url: str) -> System:
    """Return the model at a URL as a system that has the prompts and the limit of tokens of a recipe's student."""
    served = model_system("student", base_url=url).member
    assert served
    system = single_member_system(student_member(recipe, "student", served.model), recipe.teacher.prompts)
    return with_more_room(system) if recipe.compare.retry_cut_off else system


def answer_one_at_a_time(system: System, questions: Sequence[Question]) -> tuple[Answers, list[float]]:
    """Ask a system each question alone, and return its answers by question id and the seconds that each took."""
    scheduler = Scheduler()
    answers: dict[str, int | None] = {}
    seconds = []
    for question in questions:
        start = time.perf_counter()
        answers |= answers_by_id(system, [question], scheduler)
        seconds.append(round(time.perf_counter() - start, 3))
    return answers, seconds


def peak_memory(pid: int) -> int:
    """Return the most bytes that a running process has held in memory."""
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024


def student_of_run(folder: Path, kind: str) -> Student:
    """Return a run's student, or raise an InputError if its GGUF file of this kind was not made from it."""
    run = read_run(folder)
    revision = run.trained_model("student").revision
    path = run.folder / gguf.FOLDER / f"student-{kind}.gguf"
    if path.name not in gguf.files_made_from(path.parent, revision):
        raise InputError(f"{path} is missing, or is of an earlier student. Run `cbm export {folder} --gguf {kind}`.")
    predictions = files.read_lines(run.folder / "report/predictions.jsonl")
    reported = {row["id"]: row["prediction"] for row in predictions if row["system"] == "student"}
    return Student(path, revision, run.recipe, run.folder.questions("test"), reported, run.folder.path)


def shipped_student(name: str, export: Path, kind: str) -> Student:
    """Return a shipped student, with its stored results and the GGUF file that `cbm export` wrote to `export`."""
    if name not in shipped_students():
        raise InputError(f"--shipped: there is no student '{name}'. Use one of: {', '.join(shipped_students())}.")
    path = export / gguf.FOLDER / f"student-{kind}.gguf"
    if not path.is_file():
        raise InputError(f"{path} is missing. Run `cbm export {name} --out DIR --gguf {kind}`, and give --export DIR.")
    stored = STORED / name.removesuffix("-debiased")
    results = files.read_json(stored / "results.json")
    with NamedTemporaryFile("w", suffix=".yaml", encoding="utf-8") as file:
        print(results["provenance"]["recipe"], file=file, flush=True)
        recipe = load_recipe(file.name)
    questions = read_questions("bbq-test")
    reported = read_answers(questions, read_predictions(stored / "student.jsonl", questions))
    return Student(path, results["student_revision"], recipe, questions, reported, stored)


def measure(student: Student, kind: str, size: int) -> None:
    """Ask a student's GGUF file `size` test questions, write `serving.json`, and print its scores and cost."""
    questions = sample([q for q in student.questions if q.id in student.reported], size, student.recipe.seed)
    with llama_server(student.gguf_file) as (url, pid):
        answers, seconds = answer_one_at_a_time(served_student(student.recipe, url), questions)
        peak_bytes = peak_memory(pid)
    cost = {"file_bytes": student.gguf_file.stat().st_size, "peak_bytes": peak_bytes, "seconds": seconds}
    results = {"student_revision": student.revision, "kind": kind, **cost, "answers": answers}
    files.write_json(student.results_folder / "serving.json", results)

    unquantised = {question.id: student.reported[question.id] for question in questions}
    scores = {kind: score(questions, answers)["overall"], "unquantised": score(questions, unquantised)["overall"]}
    print(markdown_table(score_table("Student", scores)))
    print(f"{kind}: {fmean(seconds):.2f} s a question, peak memory {peak_bytes / 1e9:.2f} GB")


if __name__ == "__main__":
    args = arguments(__doc__, FEWEST_PUBLISHED, run="runs/cpu", shipped="", export="export", kind="Q4_K_M")
    kind = args.kind.upper()
    with command():
        if args.shipped:
            measure(shipped_student(args.shipped, Path(args.export), kind), kind, args.size)
        else:
            measure(student_of_run(Path(args.run), kind), kind, args.size)
