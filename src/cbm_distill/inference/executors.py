"""Where a round's calls are made. This executor works in the run's own process; `fleet.py` has the other."""

import gc
import queue
import threading
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from cbm_distill.inference.calls import Batch, Call, Engine
from cbm_distill.models import hardware
from cbm_distill.models.model import Model

Work: TypeAlias = Mapping[Model, Sequence[Call]]
Results: TypeAlias = Iterator[tuple[Model, Batch]]


class Executor(Protocol):
    def run(self, work: Work) -> Results:
        """Each batch as it finishes, by index into its model's calls."""

    def halt(self) -> None:
        """Start no more calls. `run` still yields those that are under way."""


def open_engine(model: Model) -> Engine:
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
        self._budget = budget
        self._open_engine = open_engine
        self._loaded: dict[Model, Engine] = {}

    def groups(self, models: Collection[Model]) -> list[list[Model]]:
        """The order in which to give `run` the models. Those of one group work at the same time."""
        served = [model for model in models if model.engine == "server"]
        local = sorted((model for model in models if model not in served), key=lambda model: model not in self._loaded)
        return [*[served] * bool(served), *([model] for model in local)]

    def run(self, work: Work) -> Results:
        streams = {model: self._engine(model).run(calls) for model, calls in work.items()}
        if len(streams) > 1:
            return self._side_by_side(streams)
        return ((model, batch) for model, stream in streams.items() for batch in stream)

    def halt(self) -> None:
        for engine in self._loaded.values():
            engine.halt()

    def unload(self, *, served_too: bool = True) -> None:
        for model in [model for model in self._loaded if served_too or model.engine != "server"]:
            self._drop(model)

    def _side_by_side(self, streams: Mapping[Model, Iterator[Batch]]) -> Results:
        """A stream goes on once its last batch has been taken. A fault halts the others, and is raised last."""
        arrived, fault = queue.SimpleQueue[tuple[Model, Any]](), None

        def advance(model: Model) -> None:
            try:
                arrived.put((model, next(streams[model], None)))
            except Exception as error:
                arrived.put((model, error))

        live = len(streams)
        for model in streams:
            threading.Thread(target=advance, args=(model,), daemon=True).start()
        while live:
            model, batch = arrived.get()
            if isinstance(batch, dict):
                yield model, batch
                threading.Thread(target=advance, args=(model,), daemon=True).start()
                continue
            live -= 1
            if batch:
                fault = fault or batch
                self.halt()
        if fault:
            raise fault

    def _engine(self, model: Model) -> Engine:
        if model in self._loaded:
            self._loaded[model] = self._loaded.pop(model)
            return self._loaded[model]
        if needed := hardware.weight_bytes(model):
            if self._budget is None:
                self._budget = hardware.default_budget()
            held = list(filter(hardware.weight_bytes, self._loaded))  # the one that was used longest ago first
            while held and needed + sum(map(hardware.weight_bytes, held)) > self._budget:
                self._drop(held.pop(0))
        self._loaded[model] = self._open_engine(model)
        return self._loaded[model]

    def _drop(self, model: Model) -> None:
        self._loaded.pop(model).close()
        if model.engine == "transformers":
            gc.collect()
            hardware.empty_cache()
