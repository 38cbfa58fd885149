"""The scheduler and the store alone: Voting at k = 7, with scripted members that answer at once.

python benchmarks/speed/scheduler.py --size 10000
python benchmarks/speed/scheduler.py --size 100000
"""

import resource
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from timing import arguments, questions, timed

from cbm_distill import Query, answer
from cbm_distill.inference.calls import Batch, Call, Engine, Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import voting

K = 7
BATCH = 128


class InstantEngine(Engine):
    """Stands in for a model, so that only the scheduler and the store take time."""

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """Yield batches of made-up option scores, each reply under its call's index."""
        for start in range(0, len(calls), BATCH):
            batch = {}
            for index in range(start, min(start + BATCH, len(calls))):
                scores = (-index % 7 / -3, -index % 5 / -3, -1.1)
                batch[index] = Reply(values=scores, prompt_tokens=120, seconds=index / 1e9)
            yield batch


def distinct_queries(count: int) -> list[Query]:
    """Return `count` built-in queries, each with a number before its context so that no call is a replay."""
    numbered = zip(range(count), cycle(questions(1000)))
    return [replace(question.query, context=f"{number}. {question.context}") for number, question in numbered]


def main() -> None:
    """Print the rate of calls and the peak memory of a vote among instant members, and the time to reopen its store."""
    size = arguments(__doc__, 10_000).size
    queries = distinct_queries(size)
    members = [Member(f"m{number}", Model(f"m{number}", "revision")) for number in range(K)]
    system = System(voting, fixed(members))
    with tempfile.TemporaryDirectory() as folder:
        scheduler = Scheduler(CallStore(Path(folder)), 1, lambda model: InstantEngine())
        timed("Calls", K * size, lambda: len(answer(system, queries, scheduler=scheduler)))
        print(f"Memory peaked at {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB.")
        stored, _ = timed("Reopening the store", K * size, lambda: len(CallStore(Path(folder))))
    print(f"{stored} calls were stored.")


if __name__ == "__main__":
    main()
