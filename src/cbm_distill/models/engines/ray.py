"""The executor for Ray. Each model gets actors, placed by the GPUs that it needs; the store stays with the driver."""

import logging
import math
import os
import signal
import threading
import time
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line, raise_problems, require
from cbm_distill.models import hardware
from cbm_distill.models.calls import Batch, Call, Model
from cbm_distill.models.executors import Results, Work, open_engine

CALLS_PER_CHUNK = {"cpu": 32, "gpu": 512}
"""The most that a dead worker loses."""
PATIENCE_SECONDS = 20
"""How long a model waits for a place before the idle actors give up theirs."""
MOST_DEATHS = 3


class Worker:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._engine: Any = None

    def ready(self) -> None:
        """Returns once Ray has found this actor a place."""

    def run(self, calls: Sequence[Call]) -> Batch | CbmError:
        try:
            self._engine = self._engine or open_engine(self._model)
            return {index: reply for batch in self._engine.run(calls) for index, reply in batch.items()}
        except CbmError as error:
            return error  # raised here, it would reach the user inside a traceback

    def close(self) -> None:
        if self._engine:
            self._engine.close()


@dataclass(eq=False)
class _Actor:
    model: Model
    handle: Any
    awaited: Any
    """What it is working on: at first its place, and then a chunk."""
    born: float
    placed: bool = False
    chunk: Sequence[int] = ()


class RayExecutor:
    """`address` is `local`, `auto` or HOST:PORT. Ray queues the actors that do not fit, which makes the waves."""

    def __init__(self, address: str, gpu_memory_gb: float) -> None:
        self._address = address
        self._gpu_memory_gb = gpu_memory_gb
        self._actors: list[_Actor] = []
        self._ray: Any = None
        self._halted = False

    def check(self, models: Iterable[Model]) -> None:
        """Refuse the models that no node could ever hold."""
        nodes = self._nodes()
        problems = []
        for model in dict.fromkeys(model for model in models if model.engine != "server"):
            needs = self._needs(model)
            if not any(all(node.get(name, 0) >= amount for name, amount in needs.items()) for node in nodes):
                name, unit, scale = ("GPU", "GPU(s)", 1) if "GPU" in needs else ("memory", "GB", 1e9)
                most = max(node.get(name, 0) for node in nodes)
                problems.append(
                    f"{model.path} needs {needs[name] / scale:g} {unit} on one node, and the largest has "
                    f"{most / scale:g}. "
                    "Set its gpus or quantize it, correct cluster.gpu_memory_gb, or drop it."
                )
        raise_problems("Ray cluster", problems)

    def run(self, work: Work) -> Results:
        self._halted = False
        self.check(work)
        chunks = {model: self._chunks(model, calls) for model, calls in work.items()}
        deaths, fault = Counter[Model](), None
        while True:
            if self._halted:
                chunks = {model: deque() for model in chunks}
            self._staff(chunks)
            for actor in self._actors:
                if actor.awaited is None and chunks.get(actor.model):
                    actor.chunk = chunks[actor.model].popleft()
                    actor.awaited = actor.handle.run.remote([work[actor.model][index] for index in actor.chunk])
            if not any(chunks.values()) and not any(actor.chunk for actor in self._actors):
                break
            busy = {actor.awaited: actor for actor in self._actors if actor.awaited is not None}
            for reference in self._ray.wait(list(busy), timeout=1)[0]:
                actor = busy[reference]
                chunk, actor.chunk, actor.awaited, actor.placed = actor.chunk, (), None, True
                try:
                    result = self._ray.get(reference)
                except self._ray.exceptions.RayError as error:
                    self._release([actor], close=False)
                    chunks.setdefault(actor.model, deque()).extendleft([chunk] * bool(chunk))
                    result = self._after_death(actor.model, error, deaths)
                if isinstance(result, CbmError):
                    fault, self._halted = fault or result, True
                elif result:
                    yield actor.model, {chunk[place]: reply for place, reply in result.items()}
        if fault:
            raise fault

    def halt(self) -> None:
        self._halted = True

    def unload(self) -> None:
        """Only this run's actors end. A cluster that was there before goes on."""
        if self._ray:
            self._release(self._actors)
            self._ray.shutdown()
            self._ray = None

    def _nodes(self) -> list[dict[str, float]]:
        if not self._ray:
            self._ray = _connect(self._address)
        return [node["Resources"] for node in self._ray.nodes() if node["Alive"]]

    def _needs(self, model: Model) -> dict[str, float]:
        gpus = model.placement.gpus
        if gpus is None and self._ray.cluster_resources().get("GPU"):
            gpus = hardware.gpus_for(hardware.weight_bytes(model), self._gpu_memory_gb)
        return {"GPU": gpus} if gpus else {"CPU": 1, "memory": 2 * hardware.weight_bytes(model)}

    def _chunks(self, model: Model, calls: Sequence[Call]) -> deque[Sequence[int]]:
        order = sorted(
            range(len(calls)), key=lambda i: (calls[i].kind, -sum(len(text) for _, text in calls[i].messages))
        )
        most = CALLS_PER_CHUNK["gpu" if "GPU" in self._needs(model) else "cpu"]
        size = min(most, math.ceil(len(calls) / model.placement.replicas))
        return deque(order[start : start + size] for start in range(0, len(order), size))

    def _staff(self, chunks: dict[Model, deque[Sequence[int]]]) -> None:
        """Start the actors that the work calls for, the largest first. Idle ones stay until their place is needed."""
        self._release([a for a in self._actors if not a.placed and not chunks.get(a.model)])
        for model in sorted((m for m in chunks if chunks[m]), key=lambda m: -hardware.weight_bytes(m)):
            for _ in range(
                min(model.placement.replicas, len(chunks[model])) - sum(a.model == model for a in self._actors)
            ):
                self._start(model)
        if unplaced := [actor for actor in self._actors if not actor.placed]:
            wanted = sum((Counter(self._needs(actor.model)) for actor in self._actors), Counter[str]())
            total = self._ray.cluster_resources()
            overdue = [actor for actor in unplaced if time.monotonic() - actor.born > PATIENCE_SECONDS]
            if overdue or any(amount > total.get(name, 0) for name, amount in wanted.items()):
                self._release([a for a in self._actors if a.awaited is None and not chunks.get(a.model)])
            if overdue:
                self.check(actor.model for actor in overdue)  # its node may have gone

    def _start(self, model: Model) -> None:
        needs = self._needs(model)
        options = {"num_gpus": needs.get("GPU", 0), "num_cpus": needs.get("CPU", 0), "memory": needs.get("memory")}
        placed = replace(model, placement=replace(model.placement, gpus=needs.get("GPU")))
        if model.is_folder:
            placed = replace(placed, path=str(Path(model.path).resolve()))
        handle = self._ray.remote(Worker).options(**options).remote(placed)
        self._actors.append(_Actor(model, handle, handle.ready.remote(), time.monotonic()))

    def _release(self, actors: Sequence[_Actor], *, close: bool = True) -> None:
        # Closing first lets vLLM give back its GPUs before the next actor is given them.
        if closing := [actor.handle.close.remote() for actor in actors if close and actor.awaited is None]:
            self._ray.wait(closing, num_returns=len(closing), timeout=60)
        for actor in list(actors):
            self._ray.kill(actor.handle)
            self._actors.remove(actor)

    def _after_death(self, model: Model, error: Exception, deaths: Counter[Model]) -> CbmError | None:
        deaths[model] += 1
        cause = first_line(getattr(error, "cause", None) or error)
        if deaths[model] > MOST_DEATHS * model.placement.replicas:
            return CbmError(
                f"{deaths[model]} workers for {model.path} have died: {cause} Check its memory and its node."
            )
        note(f"  A worker for {Path(model.path).name} died, and its calls are made again: {cause}")
        return None


def _connect(address: str) -> Any:
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    require("ray", "ray", "cluster.ray")
    import ray

    on_sigterm = signal.getsignal(signal.SIGTERM)
    try:
        ray.init(address, include_dashboard=False, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, ValueError, RuntimeError, ray.exceptions.RayError) as error:
        raise InputError(
            f"cluster.ray: cannot use '{address}': {first_line(error)} Check it, or use `local`."
        ) from None
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, on_sigterm)
    return ray
