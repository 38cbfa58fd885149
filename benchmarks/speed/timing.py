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


def arguments(description: str | None, size: int, **defaults: Any) -> argparse.Namespace:
    """Parse a benchmark's command line, which has --size and a flag for each keyword, typed by its default.

    It also makes the allocator keep freed memory, as the `cbm` commands do, so that both timed sides have that.
    """
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"size": size, **defaults}.items():
        parser.add_argument(f"--{name}", default=default, type=type(default), help=f"By default, {default}.")
    keep_freed_memory()
    return parser.parse_args()


def questions(size: int) -> list[Question]:
    """Return a fixed sample of `size` built-in questions."""
    return sample(read_questions("builtin"), size, 0)


def timed(label: str, count: int, work: Callable[[], T]) -> tuple[T, float]:
    """Call `work`, print the rate at which it did its `count` items, and return its result and the seconds taken."""
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    print(f"{label}: {count} in {seconds:.1f} s, {count / seconds:.3f} a second", flush=True)
    return result, seconds
