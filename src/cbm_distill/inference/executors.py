"""Where a round's calls are made. This executor works in the run's own process; `fleet.py` has the other."""

import gc
import queue
import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Protocol, TypeAlias

from cbm_distill.inference.calls import Batch, Call, Engine
from cbm_distill.models import hardware
from cbm_distill.models.model import Model

Work: TypeAlias = Mapping[Model, Sequence[Call]]
Results: TypeAlias = Iterator[tuple[Model, Batch]]


class Executor(Protocol):
    """Makes the calls to several models."""

    def run(self, work: Work) -> Results:
        """Make each model's calls, and yield the model with each batch of results, by index into its calls."""

    def halt(self) -> None:
        """Start no more calls. `run` still yields those that are under way."""


def open_engine(model: Model) -> Engine:
    """Return a new engine of the kind that the model names. Only that engine's libraries are imported."""
    if model.engine == "server":
        from cbm_distill.inference.engines.server import ServerEngine

        return ServerEngine(model)
    if model.engine == "vllm":
        from cbm_distill.inference.engines.vllm import VllmEngine

        return VllmEngine(model)
    from cbm_distill.inference.engines.transformers import TransformersEngine

    return TransformersEngine(model)


class LocalExecutor:
    """Served models are asked side by side, and then the rest in turn, within a budget of bytes for their weights."""

    def __init__(self, budget: float | None, open_engine: Callable[[Model], Engine]) -> None:
        """Start with no model loaded. `budget` is the bytes that weights may take, or None for a default share."""
        self._budget = budget
        self._open_engine = open_engine
        self._loaded: dict[Model, Engine] = {}

    def groups(self, models: Collection[Model]) -> list[list[Model]]:
        """Return the models in the groups and order to run them: all served ones together, then each other alone.

        Those that are already loaded come before those that are not.
        """
        served = [model for model in models if model.engine == "server"]
        local = [model for model in models if model.engine != "server"]
        local.sort(key=lambda model: model not in self._loaded)
        alone = [[model] for model in local]
        return [served, *alone] if served else alone

    def run(self, work: Work) -> Results:
        """Load the models if need be, and return an iterator of (model, batch of results by index into its calls).

        Several models are run at once, in threads, so `work` should be one of the groups that `groups` returns.
        """
        streams = {model: self._engine(model).run(calls) for model, calls in work.items()}
        if len(streams) > 1:
            return self._side_by_side(streams)
        return ((model, batch) for model, stream in streams.items() for batch in stream)

    def halt(self) -> None:
        """Tell every open engine to start no more calls."""
        for engine in self._loaded.values():
            engine.halt()

    def unload(self, *, served_too: bool = True) -> None:
        """Close every open engine and free its memory. Without `served_too`, those of served models stay open."""
        for model in [model for model in self._loaded if served_too or model.engine != "server"]:
            self._drop(model)

    def _side_by_side(self, streams: Mapping[Model, Iterator[Batch]]) -> Results:
        """Read several models' streams of batches in threads, and yield each batch with its model as it arrives.

        A stream goes on only once its last batch has been taken. An error halts the others, and is raised last.
        """
        arrived = queue.SimpleQueue[tuple[Model, Batch | Exception | None]]()

        def fetch_next(model: Model) -> None:
            """Queue the model's next batch, or its error, or None if its stream has ended."""
            try:
                arrived.put((model, next(streams[model], None)))
            except Exception as error:
                arrived.put((model, error))

        for model in streams:
            threading.Thread(target=fetch_next, args=(model,), daemon=True).start()
        unfinished = len(streams)
        first_error = None
        while unfinished:
            model, result = arrived.get()
            if isinstance(result, dict):
                yield model, result
                threading.Thread(target=fetch_next, args=(model,), daemon=True).start()
                continue
            unfinished -= 1
            if result:
                first_error = first_error or result
                self.halt()
        if first_error:
            raise first_error

    def _engine(self, model: Model) -> Engine:
        """Return the model's engine. To open a new one within the memory budget, close the least recently used."""
        if model in self._loaded:
            self._loaded[model] = self._loaded.pop(model)
            return self._loaded[model]
        needed = hardware.weight_bytes(model)
        if needed:
            if self._budget is None:
                self._budget = hardware.default_budget()
            held = list(filter(hardware.weight_bytes, self._loaded))  # the one that was used longest ago first
            while held and needed + sum(map(hardware.weight_bytes, held)) > self._budget:
                self._drop(held.pop(0))
        self._loaded[model] = self._open_engine(model)
        return self._loaded[model]

    def _drop(self, model: Model) -> None:
        """Close the model's engine, and give the memory of its weights back to the system."""
        self._loaded.pop(model).close()
        if model.engine == "transformers":
            gc.collect()
            hardware.empty_cache()
