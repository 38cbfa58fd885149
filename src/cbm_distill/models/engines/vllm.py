"""The engine that starts `vllm serve` for a model, on loopback, and always stops it."""

import os
import secrets
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import httpx2

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError
from cbm_distill.models.calls import Batch, Call, Engine, Model
from cbm_distill.models.engines.server import ServerEngine
from cbm_distill.models.processes import Guarded, free_port
from cbm_distill.models.resolve import folder_of

LOG_LINES_SHOWN = 25
SERVED_AS = "member"


def check_command(command: Sequence[str]) -> None:
    if not shutil.which(command[0]):
        raise InputError(
            f"vllm.command: there is no '{command[0]}'. Install vLLM in an environment of its own, and name it there: "
            "`vllm: {command: [/path/to/env/bin/vllm, serve]}`."
        )


def serve_command(model: Model, port: int) -> list[str]:
    placement = model.placement
    gpus = placement.gpus or 1
    flags = {
        "--host": "127.0.0.1",
        "--port": port,
        "--served-model-name": SERVED_AS,
        "--dtype": model.precision,
        "--tensor-parallel-size": max(1, int(gpus)),
        "--gpu-memory-utilization": round(placement.memory_share * min(1, gpus), 3),
        "--max-model-len": placement.context_length,
        "--generation-config": "vllm",  # not the model's own sampling defaults
    }
    words = [str(word) for flag, value in flags.items() if value is not None for word in (flag, value)]
    code = ["--trust-remote-code"] * model.trust_remote_code
    return [*placement.command, str(folder_of(model).resolve()), *words, *code, *placement.arguments]


class VllmEngine(Engine):
    def __init__(self, model: Model) -> None:
        self._model = model
        self._process: Guarded | None = None
        self._client: ServerEngine | None = None

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        client = self._client or self._start()
        try:
            for batch in client.run(calls):
                self._check_alive()
                yield batch
        except InputError:
            self._check_alive()
            raise

    def halt(self) -> None:
        if self._client:
            self._client.halt()

    def close(self) -> None:
        if self._client:
            self._client.close()
        if self._process:
            self._process.stop()
            self._log.close()
        self._process = self._client = None

    def _start(self) -> ServerEngine:
        model, port, key = self._model, free_port(), secrets.token_hex(16)
        check_command(model.placement.command)
        # A key, because other users of a shared node can reach its loopback. A command line would show it to them.
        environment = {**os.environ, "VLLM_API_KEY": key, "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"}
        environment.pop("PYTHONPATH", None)
        note(f"  Starting vLLM for {Path(model.path).name}")
        self._log, self._key = tempfile.TemporaryFile(), key  # noqa: SIM115
        self._process = Guarded(serve_command(model, port), environment, stdout=self._log, stderr=subprocess.STDOUT)
        deadline = time.monotonic() + model.placement.startup_seconds
        while not _is_healthy(port):
            self._check_alive()
            if time.monotonic() > deadline:
                self._fail("was not healthy in time. Raise vllm.startup_seconds")
            time.sleep(0.2)
        self._client = ServerEngine(replace(model, path=SERVED_AS, base_url=f"http://127.0.0.1:{port}/v1"), key)
        return self._client

    def _check_alive(self) -> None:
        if self._process and (status := self._process.status()) is not None:
            self._fail(f"ended with status {status}. If memory ran out, raise its gpus or lower its context_length")

    def _fail(self, what: str) -> None:
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - 20_000))
        lines = self._log.read().decode(errors="replace").replace(self._key, "[key]").splitlines()[-LOG_LINES_SHOWN:]
        self.close()
        raise CbmError("\n  ".join([f"vLLM for {self._model.path} {what}. Its log ends:", *lines]))


def _is_healthy(port: int) -> bool:
    try:
        return httpx2.get(f"http://127.0.0.1:{port}/health", timeout=5, trust_env=False).status_code == 200
    except httpx2.HTTPError:
        return False
