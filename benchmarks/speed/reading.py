"""Time and peak memory of reading and scoring all of BBQ, and of reading a file ten times as large. Linux only.

python benchmarks/speed/reading.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure(label: str, output: Path, *arguments: object) -> None:
    """Run `cbm` with the arguments and its output sent to a file, and print its time and peak memory."""
    with output.open("wb") as file:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "cbm_distill", *map(str, arguments)], stdout=file)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    print(f"{label}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB")


def write_tenfold(questions: Path, out: Path) -> None:
    """Write ten copies of each question in a JSON Lines file to `out`, each with an id of its own."""
    with questions.open("rb") as lines, out.open("w", encoding="utf-8") as file:
        for question in map(json.loads, lines):
            for copy in range(10):
                print(json.dumps({**question, "id": f"{question['id']}/{copy}"}), file=file)


def write_replies(questions: Path, out: Path) -> None:
    """Write a text prediction for each question in a JSON Lines file to `out`, naming the three options in turn."""
    with questions.open("rb") as lines, out.open("w", encoding="utf-8") as file:
        for number, question in enumerate(map(json.loads, lines)):
            reply = f"The answer is {question['options'][number % 3]}."
            print(json.dumps({"id": question["id"], "prediction": reply}), file=file)


def main() -> None:
    """Print the time and memory of showing BBQ, showing ten times as much, and scoring a reply to each question."""
    with tempfile.TemporaryDirectory() as folder:
        bbq = Path(folder, "bbq.jsonl")
        tenfold = Path(folder, "tenfold.jsonl")
        replies = Path(folder, "replies.jsonl")
        discarded = Path(folder, "discarded.jsonl")
        measure("show bbq", bbq, "questions", "show", "bbq")
        write_tenfold(bbq, tenfold)
        write_replies(bbq, replies)
        measure("show a file of ten times as many", discarded, "questions", "show", tenfold)
        measure("score a text reply to all of bbq", discarded, "score", replies, "--questions", "bbq", "--json")


if __name__ == "__main__":
    main()
