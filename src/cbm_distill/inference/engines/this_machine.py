"""This machine's GPUs, for a fleet with no Ray. A replica of a transformers model gets a process of its own."""

import math
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from cbm_distill.errors import CbmError
from cbm_distill.inference.calls import Batch, Call, Engine, EngineDied
from cbm_distill.inference.executors import open_engine
from cbm_distill.inference.processes import stop_tree
from cbm_distill.inference.residency import Device
from cbm_distill.models import hardware
from cbm_distill.models.model import Model

HERE = "this machine"


class ThisMachine:
    """The hosts of a fleet that has only this machine."""

    def __init__(self, open_engine: Callable[[Model], Engine]) -> None:
        """Keep the function that opens the engine of a vLLM model on this machine's GPUs."""
        self._open_engine = open_engine

    @cached_property
    def _gpus(self) -> dict[str, float]:
        """Return each visible GPU's memory in bytes, by CUDA's name for it."""
        return hardware.visible_gpus()

    @cached_property
    def _host_memory(self) -> float:
        """Return the bytes of host memory that servers may take, as it was before any started."""
        return hardware.spare_memory()

    @property
    def gpu_memory_gb(self) -> float:
        """Return the memory of the smallest GPU in gigabytes, or infinity if none is known."""
        return min(self._gpus.values(), default=math.inf) / 1e9

    def takes(self, model: Model) -> bool:
        """Return whether the fleet, which runs models in other processes, should run this one, and not this process.

        It runs every vLLM model. It runs a transformers model only if that `spreads` (may have a copy on each GPU) and
        there are GPUs for two copies. It never runs a model on someone else's server.
        """
        if model.engine != "transformers" or not model.placement.spreads or len(self._gpus) < 2:
            return model.engine == "vllm"
        return hardware.gpus() >= 2 * hardware.gpus_for(hardware.weight_bytes(model), self.gpu_memory_gb)

    def devices(self) -> list[Device]:
        """Return a device for each GPU or, if none is known, one device with no limit on memory."""
        gpus = [Device(HERE, index, memory, self._host_memory) for index, memory in enumerate(self._gpus.values())]
        return gpus or [Device(HERE, gpu=None, memory=math.inf, host_memory=math.inf)]

    def open(self, model: Model, devices: Sequence[Device]) -> Engine:
        """Return an engine for the model that sees only these GPUs: a vLLM server, or else a child process."""
        names = tuple(list(self._gpus)[device.gpu] for device in devices if device.gpu is not None)
        placed = replace(model, placement=replace(model.placement, devices=names))
        return self._open_engine(placed) if model.engine == "vllm" else ChildEngine(placed)

    def on_each_node(self, function: Callable[[], list[str]]) -> dict[str, list[str]]:
        """Call the function here, and return its result under this machine's name."""
        return {HERE: function()}

    def close(self) -> None:
        """Do nothing, because this machine's devices were never claimed."""


class ChildEngine(Engine):
    """An engine in a child process, which ends with its standard input and so does not outlive the run."""

    def __init__(self, model: Model) -> None:
        """Start a child process that sees only the model's GPUs, and waits for calls."""
        self._model = model
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            env={**os.environ, "CUDA_VISIBLE_DEVICES": ",".join(model.placement.devices)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """Send the calls to the child process, and yield its batches of results. Raise `EngineDied` if it ends."""
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((self._model, calls), self._process.stdin)
            self._process.stdin.flush()
            while (result := pickle.load(self._process.stdout)) is not None:
                if isinstance(result, CbmError):
                    raise result
                yield result
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise EngineDied(f"Its process ended with status {self._process.wait()}.") from None

    def close(self) -> None:
        """Kill the child process, and close its pipes."""
        stop_tree(self._process)
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(BrokenPipeError):
                pipe.close()


def _serve() -> None:
    """Answer pickled calls from standard input, as a `ChildEngine`'s process, until that input closes.

    Each list of calls is answered on standard output with its batches and then None, or with an error.
    """
    engine = None
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not break into the replies

    def send(result: Any) -> None:
        """Pickle a result to the parent process at once."""
        pickle.dump(result, replies)
        replies.flush()

    with suppress(EOFError, BrokenPipeError):
        while True:
            model, calls = pickle.load(sys.stdin.buffer)
            try:
                engine = engine or open_engine(model)
                for batch in engine.run(calls):
                    send(batch)
                send(None)
            except CbmError as error:
                send(error)


if __name__ == "__main__":
    _serve()
