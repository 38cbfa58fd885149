"""Runs many tasks together, so that each model sees large batches and is loaded at most once a round."""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from cbm_distill.console import note, progress
from cbm_distill.errors import CbmError
from cbm_distill.inference.calls import Batch, Call, CallFailed, Engine, Failure, Reply, Task
from cbm_distill.inference.engines.this_machine import ThisMachine
from cbm_distill.inference.executors import Executor, LocalExecutor, open_engine
from cbm_distill.inference.fleet import Fleet
from cbm_distill.inference.store import CallStore
from cbm_distill.migrate.call_files import checked_key, doubt
from cbm_distill.models.model import Model

T = TypeVar("T")
WINDOW = 40
MOST_FAILURES = 10
"""More than this among a model's latest `WINDOW` calls stops the run."""


class Scheduler:
    """`memory_gb` bounds the weights that are loaded at once. A model that is over it alone runs alone.

    `cluster` takes all but the served models. Calls in `excused` have failed before, so they say nothing of a trend.
    What is loaded stays so between runs. If it is `lasting`, its vLLM servers outlive `unload`, until `close`.
    """

    def __init__(
        self,
        store: CallStore | None = None,
        memory_gb: float | None = None,
        open_engine: Callable[[Model], Engine] = open_engine,
        *,
        cluster: Fleet | None = None,
        spending_cap: float | None = None,
        excused: Collection[str] = (),
        lasting: bool = False,
    ) -> None:
        self.store = CallStore() if store is None else store
        self.failures: dict[str, str] = {}
        """Why each failed call failed, by its key. None is stored, or made again until this is cleared."""
        self._local = LocalExecutor(None if memory_gb is None else memory_gb * 1e9, open_engine)
        here = ThisMachine(open_engine)
        self._here = None if cluster else here
        self._fleet = cluster or Fleet(here)
        self._lasting = lasting
        self._cap = spending_cap
        self._excused = excused
        self._latest: dict[Model, deque[str]] = defaultdict(lambda: deque(maxlen=WINDOW))
        self._doubted: set[tuple[Model, str]] = set()

    def run(self, tasks: Iterable[Task[T]]) -> list[T]:
        """The tasks' results, in order. A task that waits for a failed call has `CallFailed` raised in it."""
        running = list(tasks)
        results: list[Any] = [None] * len(running)
        waiting: dict[int, list[str] | None] = dict.fromkeys(range(len(running)))
        while waiting:
            pending: dict[str, Call] = {}
            for index, keys in list(waiting.items()):
                try:
                    waiting[index] = self._advance(running[index], keys, pending)
                except StopIteration as finished:
                    results[index] = finished.value
                    del waiting[index]
            self._send(pending)
        return results

    def attempt(self, calls: Iterable[Call]) -> dict[Model, str]:
        """Make one call to each model, whatever the store holds, and say why each one failed that did."""
        work, faults = {call.model: [call] for call in calls}, dict[Model, CbmError]()
        if stop := next(filter(None, map(self._over_cap, work)), None):
            raise stop
        results: list[tuple[Model, Batch]] = []
        for executor, group in self._turns(work):
            if executor is self._fleet:
                results += self._fleet.run({model: work[model] for model in group}, faults)
                continue
            for model in group:
                try:
                    results += executor.run({model: work[model]})
                except CbmError as error:
                    faults[model] = error
        if cost := sum(result.cost for _, batch in results for result in batch.values()):
            self.store.add_cost(cost)
        failed = {m: own.reason for m, batch in results for own in batch.values() if isinstance(own, Failure)}
        return failed | {model: str(error) for model, error in faults.items()}

    def unload(self) -> None:
        """Give back the memory of every loaded model. The servers that were started for them sleep, or stop."""
        if not self._lasting:
            self.close()
            return
        self._local.unload()
        self._fleet.rest()

    def close(self) -> None:
        self._local.unload()
        self._fleet.close()

    def _advance(self, task: Task[T], keys: list[str] | None, pending: dict[str, Call]) -> list[str]:
        """Replay a task from the store as far as that goes, and return the keys that it then waits for."""
        while True:
            if keys is None:
                calls = next(task)
            elif failed := [self.failures[key] for key in keys if key in self.failures]:
                calls = task.throw(CallFailed(failed[0]))
            else:
                calls = task.send([reply for key in keys if (reply := self.store.get(key))])
            keys = [self._key(call) for call in calls]
            missing = {
                k: call for k, call in zip(keys, calls, strict=True) if k not in self.store and k not in self.failures
            }
            if missing:
                pending |= missing
                return keys

    def _key(self, call: Call) -> str:
        """The call's own key, unless the reply that is stored there is in doubt."""
        stored = self.store.get(key := call.key)
        if not stored or not (reason := doubt(call, stored)):
            return key
        if (key := checked_key(call)) not in self.store and (call.model, reason) not in self._doubted:
            self._doubted.add((call.model, reason))
            note(f"  Some stored calls to {Path(call.model.path).name} are made again, because {reason}.")
        return key

    def _send(self, pending: Mapping[str, Call]) -> None:
        keys: dict[Model, list[str]] = defaultdict(list)
        for key, call in pending.items():
            keys[call.model].append(key)
        for executor, group in self._turns(keys):
            self._make(executor, {model: keys[model] for model in group}, pending)

    def _turns(self, models: Collection[Model]) -> Iterator[tuple[Executor, list[Model]]]:
        """Who makes whose calls, in order. On one machine, the two executors clear the GPUs for each other."""
        far = [m for m in models if (self._here.takes(m) if self._here else m.engine != "server")]
        for group in self._local.groups([model for model in models if model not in far]):
            if self._here and group[0].engine != "server":
                self._fleet.rest()
            yield self._local, group
        if far:
            if self._here:
                self._local.unload(served_too=False)
            yield self._fleet, far

    def _make(self, executor: Executor, keys: Mapping[Model, list[str]], calls: Mapping[str, Call]) -> None:
        """A reason to stop lets the calls under way finish, and keeps them."""
        if stop := next(filter(None, map(self._over_cap, keys)), None):
            raise stop
        label = Path(next(iter(keys)).path).name if len(keys) == 1 else f"{len(keys)} models'"
        with progress(f"{label} calls", left := sum(map(len, keys.values()))) as advance:
            for model, batch in executor.run({model: [calls[key] for key in own] for model, own in keys.items()}):
                self._keep(model, keys[model], batch, calls)
                advance(len(batch))
                left -= len(batch)
                if stop := stop or self._failing(model) or (self._over_cap(model) if left else None):
                    executor.halt()
        if stop:
            raise stop

    def _keep(self, model: Model, keys: list[str], batch: Batch, calls: Mapping[str, Call]) -> None:
        if replies := {keys[index]: reply for index, reply in batch.items() if isinstance(reply, Reply)}:
            # A new reply has been checked, so it must not be doubted when it is replayed.
            checked = {checked_key(calls[k]): replace(r, cost=0.0) for k, r in replies.items() if doubt(calls[k], r)}
            self.store.add(checked | replies)
        failed = {index: result for index, result in batch.items() if isinstance(result, Failure)}
        self.failures |= {
            keys[index]: f"{Path(model.path).name}: {failure.reason}" for index, failure in failed.items()
        }
        if wasted := sum(failure.cost for failure in failed.values()):
            self.store.add_cost(wasted)
        telling = [
            index
            for index in batch
            if keys[index] not in self._excused and not (index in failed and failed[index].is_about_prompt)
        ]
        # Of a large batch, an even sample: its failures may all have come first, or last.
        reasons = sorted(failed[index].reason if index in failed else "" for index in telling)
        self._latest[model].extend(reasons[:: max(1, math.ceil(len(reasons) / WINDOW))])

    def _over_cap(self, model: Model) -> CbmError | None:
        if self._cap is None or self.store.spent < self._cap or not model.serving.is_priced:
            return None
        return CbmError(
            f"The stored calls have cost {self.store.spent:.4g}, and spending_cap is {self._cap:g}. "
            "Raise it, and the same command resumes."
        )

    def _failing(self, model: Model) -> CbmError | None:
        reasons = Counter(filter(None, self._latest[model]))
        if reasons.total() <= MOST_FAILURES:
            return None
        return CbmError(
            f"{reasons.total()} of the last {len(self._latest[model])} calls to {model.path} failed, most often with: "
            f"{reasons.most_common(1)[0][0]} Mend that, and the same command resumes."
        )
