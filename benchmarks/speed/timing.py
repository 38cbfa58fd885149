"""What the speed benchmarks share. Each runs both sides in one process, with the models loaded, and prints a ratio."""

import argparse
import time
from collections.abc import Callable
from typing import Any, TypeVar

from cbm_distill import Question, read_questions
from cbm_distill.console import keep_freed_memory
from cbm_distill.questions.splits import sample

T = TypeVar("T")
DECODER = "HuggingFaceTB/SmolLM2-135M-Instruct"


def arguments(description: str | None, size: int, **more: Any) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"size": size, **more}.items():
        parser.add_argument(f"--{name}", default=default, type=type(default), help=f"By default, {default}.")
    keep_freed_memory()  # as the commands do, and here for both sides
    return parser.parse_args()


def questions(size: int) -> list[Question]:
    return sample(read_questions("builtin"), size, 0)


def timed(label: str, count: int, work: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    print(f"{label}: {count} in {seconds:.1f} s, {count / seconds:.3f} a second", flush=True)
    return result, seconds
