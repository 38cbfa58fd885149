"""Runs many tasks together, so that each model sees large batches and is loaded at most once a round."""

from __future__ import annotations

import gc
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from cbm_distill.console import progress
from cbm_distill.models import hardware
from cbm_distill.models.calls import Call, Engine, Model, Reply, Task
from cbm_distill.models.store import CallStore

T = TypeVar("T")


def open_engine(model: Model) -> Engine:
    if model.engine == "server":
        from cbm_distill.models.server import ServerEngine

        return ServerEngine(model)
    from cbm_distill.models.local import TransformersEngine

    return TransformersEngine(model)


class Scheduler:
    """`memory_gb` bounds the weights that are loaded at once. A model that is over it alone runs alone."""

    def __init__(
        self,
        store: CallStore | None = None,
        memory_gb: float | None = None,
        open_engine: Callable[[Model], Engine] = open_engine,
    ) -> None:
        self.store = CallStore() if store is None else store
        self.calls_made = 0
        self._budget = None if memory_gb is None else memory_gb * 1e9
        self._open_engine = open_engine
        self._loaded: dict[Model, Engine] = {}

    def run(self, tasks: Iterable[Task[T]]) -> list[T]:
        """The tasks' results, in order."""
        running = list(tasks)
        results: list[Any] = [None] * len(running)
        waiting: dict[int, list[str] | None] = dict.fromkeys(range(len(running)))
        while waiting:
            pending: dict[Model, dict[str, Call]] = defaultdict(dict)
            for index, keys in list(waiting.items()):
                try:
                    waiting[index] = self._advance(running[index], keys, pending)
                except StopIteration as finished:
                    results[index] = finished.value
                    del waiting[index]
            for model in sorted(pending, key=lambda model: model not in self._loaded):
                self._send(model, pending[model])
        return results

    def unload(self) -> None:
        """Give back the memory of every loaded model."""
        if self._loaded:
            self._loaded.clear()
            _free_memory()

    def _advance(self, task: Task[T], keys: list[str] | None, pending: dict[Model, dict[str, Call]]) -> list[str]:
        """Replay a task from the store as far as that goes, and return the keys that it then waits for."""
        while True:
            calls = next(task) if keys is None else task.send(self._replies(keys))
            keys = [call.key for call in calls]
            missing = [(key, call) for key, call in zip(keys, calls, strict=True) if self.store.get(key) is None]
            if missing:
                for key, call in missing:
                    pending[call.model][key] = call
                return keys

    def _replies(self, keys: Sequence[str]) -> list[Reply]:
        return [reply for key in keys if (reply := self.store.get(key)) is not None]

    def _send(self, model: Model, calls: dict[str, Call]) -> None:
        # Two paths can hold the same weights, so an earlier model of this round may have answered some.
        keys = [key for key in calls if self.store.get(key) is None]
        if not keys:
            return
        engine = self._engine(model)
        with progress(f"{Path(model.path).name} calls", len(keys)) as advance:
            for batch in engine.run([calls[key] for key in keys]):
                self.store.add({keys[index]: reply for index, reply in batch.items()})
                self.calls_made += len(batch)
                advance(len(batch))

    def _engine(self, model: Model) -> Engine:
        if model in self._loaded:
            self._loaded[model] = self._loaded.pop(model)
            return self._loaded[model]
        if needed := hardware.weight_bytes(model):
            if self._budget is None:
                self._budget = hardware.default_budget()
            while self._loaded and needed + sum(map(hardware.weight_bytes, self._loaded)) > self._budget:
                del self._loaded[next(iter(self._loaded))]  # the one that was used longest ago
                _free_memory()
        self._loaded[model] = self._open_engine(model)
        return self._loaded[model]


def _free_memory() -> None:
    gc.collect()
    hardware.empty_cache()
