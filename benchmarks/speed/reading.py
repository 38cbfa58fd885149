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


def measure(label: str, output: Path, *words: object) -> None:
    with output.open("wb") as file:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "cbm_distill", *map(str, words)], stdout=file)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{label} failed")
    print(f"{label}: {time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        shown, tenfold, replies, rest = (
            Path(name, f"{stem}.jsonl") for stem in ("shown", "tenfold", "replies", "rest")
        )
        measure("show bbq", shown, "questions", "show", "bbq")
        with (
            shown.open("rb") as lines,
            tenfold.open("w", encoding="utf-8") as many,
            replies.open("w", encoding="utf-8") as said,
        ):
            for number, row in enumerate(map(json.loads, lines)):
                many.writelines(json.dumps({**row, "id": f"{row['id']}/{copy}"}) + "\n" for copy in range(10))
                print(
                    json.dumps({"id": row["id"], "prediction": f"The answer is {row['options'][number % 3]}."}),
                    file=said,
                )
        measure("show a file of ten times as many", rest, "questions", "show", tenfold)
        measure("score a text reply to all of bbq", rest, "score", replies, "--questions", "bbq", "--json")


if __name__ == "__main__":
    main()
