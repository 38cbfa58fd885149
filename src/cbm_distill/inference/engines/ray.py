"""A Ray cluster's devices, for a fleet. The store stays with the driver.

Ray gives a GPU to one actor at a time, and a sleeping server must stay on its own. So one actor claims each GPU that
the run uses, and the fleet shares it out. That actor also runs the GPU's vLLM servers. A transformers model gets an
actor of its own, because only the end of a process gives back all its memory.
"""

import logging
import os
import signal
import threading
import uuid
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line, require
from cbm_distill.inference.calls import Batch, Call, Engine, EngineDied
from cbm_distill.inference.executors import open_engine
from cbm_distill.inference.residency import Device
from cbm_distill.models import hardware
from cbm_distill.models.model import Model

PATIENCE_SECONDS = 60
"""How long the run waits for a place before it says so."""
CLOSING_SECONDS = 60
STEPS_AT_ONCE = 32


class Worker:
    def __init__(self) -> None:
        self._engines: dict[str, Engine] = {}

    def gpus(self) -> list[str]:
        """Returns once Ray has found this actor a place."""
        import ray

        return list(map(str, ray.get_gpu_ids()))

    def open(self, name: str, model: Model, needs_gpu: bool) -> CbmError | None:
        try:
            if model.engine == "transformers":
                os.environ["CUDA_VISIBLE_DEVICES"] = ",".join(model.placement.devices)
                if needs_gpu and model.placement.devices:
                    hardware.require_gpu(f"Ray gave {model.path} a GPU")
            self._engines[name] = open_engine(model)
        except CbmError as error:
            return error
        return None

    def step(self, name: str, method: str, *arguments: Any) -> Any:
        try:
            engine = self._engines.pop(name, Engine()) if method == "close" else self._engines[name]
            result = getattr(engine, method)(*arguments)
            return {index: reply for batch in result for index, reply in batch.items()} if method == "run" else result
        except CbmError as error:
            return error  # raised here, it would reach the user inside a traceback


class RemoteEngine(Engine):
    def __init__(self, ray: Any, actor: Any, *, owns_actor: bool) -> None:
        self.name = uuid.uuid4().hex
        self._ray, self._actor, self._owns_actor = ray, actor, owns_actor

    def start(self) -> bool:
        return bool(self._step("start"))

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        yield self._step("run", calls)

    def sleep(self, level: int) -> None:
        self._step("sleep", level)

    def close(self) -> None:
        if not self._ray.is_initialized():  # any call would start a new cluster
            return
        if self._owns_actor:
            self._ray.kill(self._actor)
            return
        with suppress(self._ray.exceptions.RayError):  # a dead actor's servers have ended with it
            self._ray.get(self._actor.step.remote(self.name, "close"), timeout=CLOSING_SECONDS)

    def _step(self, method: str, *arguments: Any) -> Any:
        return _result(self._ray, self._actor.step.remote(self.name, method, *arguments))


class RayHosts:
    """`address` is `local`, `auto` or HOST:PORT. With `needs_gpu`, a cluster or a worker with none is refused."""

    def __init__(self, address: str, gpu_memory_gb: float, *, needs_gpu: bool = False) -> None:
        self.gpu_memory_gb = gpu_memory_gb
        self._address, self._needs_gpu = address, needs_gpu
        self._ray: Any = None
        self._claims: dict[Device, Any] = {}
        self._locks = defaultdict[Device, threading.Lock](threading.Lock)
        self._gpu_bytes: dict[str, float] = {}

    def devices(self) -> list[Device]:
        nodes, devices = self._nodes(), list[Device]()
        unseen = [node for node, own in nodes.items() if own["Resources"].get("GPU") and node not in self._gpu_bytes]
        for node, found in self._on(unseen, hardware.visible_gpus).items():
            self._gpu_bytes[node] = min(found.values(), default=self.gpu_memory_gb * 1e9)
        unused = self._ray._private.state.available_resources_per_node()
        for node, own in nodes.items():
            resources = own["Resources"]
            memory, free = resources.get("memory", 0), int(unused.get(node, resources).get("GPU", 0))
            devices.append(Device(node, None, memory, memory, resources.get("CPU", 0)))
            for place in range(int(resources.get("GPU", 0))):
                device = Device(node, place, self._gpu_bytes[node], memory)
                free -= device not in self._claims
                devices.append(replace(device, taken=free < 0 and device not in self._claims))
        if self._needs_gpu and not self._gpu_bytes:
            raise InputError(
                f"This run is meant for GPUs, and the Ray cluster '{self._address}' has none. "
                "Give it nodes with GPUs, or set cluster.needs_gpu to false."
            )
        return devices

    def open(self, model: Model, devices: Sequence[Device]) -> Engine:
        claims = [self._claim(device) for device in devices if device.gpu is not None]
        placed = replace(model, placement=replace(model.placement, devices=tuple(name for _, name in claims)))
        if is_hosted := model.engine == "vllm":
            actor = claims[0][0]
        else:
            needs = {} if claims else {"num_cpus": 1, "memory": 2 * hardware.weight_bytes(model)}
            actor, _ = self._actor(devices[0].node, **needs)
        engine = RemoteEngine(self._ray, actor, owns_actor=not is_hosted)
        _result(self._ray, actor.open.remote(engine.name, placed, self._needs_gpu))
        return engine

    def on_each_node(self, function: Callable[[], list[str]]) -> dict[str, list[str]]:
        nodes = self._nodes()
        chosen = [node for node, own in nodes.items() if own["Resources"].get("GPU")] or list(nodes)
        return {nodes[node]["NodeManagerHostname"]: found for node, found in self._on(chosen, function).items()}

    def close(self) -> None:
        if self._ray:
            for actor in list(self._claims.values()):
                self._ray.kill(actor)
            self._ray.shutdown()
        self._ray, self._claims, self._gpu_bytes = None, {}, {}

    def _nodes(self) -> dict[str, Any]:
        if not self._ray:
            self._ray = _connect(self._address)
        return {node["NodeID"]: node for node in self._ray.nodes() if node["Alive"]}

    def _on(self, nodes: Sequence[str], function: Callable[[], Any]) -> dict[str, Any]:
        task = self._ray.remote(lambda: function())
        asked = {node: task.options(num_cpus=0, scheduling_strategy=_at(node)).remote() for node in nodes}
        return {node: _result(self._ray, reference) for node, reference in asked.items()}

    def _claim(self, device: Device) -> tuple[Any, str]:
        """The actor that holds a GPU, and the name that CUDA has for it."""
        with self._locks[device]:
            if actor := self._claims.get(device):
                with suppress(EngineDied):
                    return actor, _result(self._ray, actor.gpus.remote())[0]
            self._claims[device], names = self._actor(device.node, num_gpus=1, max_concurrency=STEPS_AT_ONCE)
            return self._claims[device], names[0]

    def _actor(self, node: str, **needs: float) -> tuple[Any, list[str]]:
        options = {"num_cpus": 0, "scheduling_strategy": _at(node), **needs}
        actor = self._ray.remote(Worker).options(**options).remote()
        placed = actor.gpus.remote()
        if not self._ray.wait([placed], timeout=PATIENCE_SECONDS)[0]:
            note("  Waiting for a place on the Ray cluster, which other work may be holding.")
        return actor, _result(self._ray, placed)


def _at(node: str) -> Any:
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    return NodeAffinitySchedulingStrategy(node, soft=False)


def _result(ray: Any, reference: Any) -> Any:
    try:
        result = ray.get(reference)
    except ray.exceptions.RayError as error:
        raise EngineDied(first_line(getattr(error, "cause", None) or error)) from None
    if isinstance(result, CbmError):
        raise result
    return result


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
