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

from cbm_distill import answer
from cbm_distill.inference.calls import Batch, Call, Engine, Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import voting

K, BATCH = 7, 128


class Instant(Engine):
    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        for start in range(0, len(calls), BATCH):
            places = range(start, min(start + BATCH, len(calls)))
            yield {
                n: Reply(values=(-n % 7 / -3, -n % 5 / -3, -1.1), prompt_tokens=120, seconds=n / 1e9) for n in places
            }


def main() -> None:
    size = arguments(__doc__, 10_000).size
    asked = [replace(q.query, context=f"{n}. {q.context}") for n, q in zip(range(size), cycle(questions(1000)))]
    system = System(voting, fixed([Member(f"m{n}", Model(f"m{n}", "revision")) for n in range(K)]))
    with tempfile.TemporaryDirectory() as folder:
        scheduler = Scheduler(CallStore(Path(folder)), 1, lambda model: Instant())
        timed("Calls", K * size, lambda: len(answer(system, asked, scheduler=scheduler)))
        print(f"Memory peaked at {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB.")
        stored, _ = timed("Reopening the store", K * size, lambda: len(CallStore(Path(folder))))
    print(f"{stored} calls were stored.")


if __name__ == "__main__":
    main()
