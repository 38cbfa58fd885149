"""The engine that starts `vllm serve` for a model, on loopback, and always stops it."""

import json
import os
import secrets
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import httpx2

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError
from cbm_distill.models.calls import Batch, Call, Engine, Failure, Model, Reply
from cbm_distill.models.engines.server import ServerEngine
from cbm_distill.models.processes import Guarded, free_port
from cbm_distill.models.resolve import folder_of
from cbm_distill.models.templates import processor_template_in, special_tokens_in, template_in
from cbm_distill.models.turns import NO_TURNS, ending_prompts_with, thinking_tokens, turns_of

LOG_LINES_SHOWN = 25
SERVED_AS = "member"
AT_ONCE = "answer_at_once"
"""The template's variable that ends a prompt where the answer goes."""


def check_command(command: Sequence[str]) -> None:
    if not shutil.which(command[0]):
        raise InputError(
            f"vllm.command: there is no '{command[0]}'. Install vLLM in an environment of its own, and name it there: "
            "`vllm: {command: [/path/to/env/bin/vllm, serve]}`."
        )


def serve_command(model: Model, port: int, template: Path | None = None) -> list[str]:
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
        "--chat-template": template,
        "--generation-config": "vllm",  # not the model's own sampling defaults
    }
    words = [str(word) for flag, value in flags.items() if value is not None for word in (flag, value)]
    code = ["--trust-remote-code"] * model.trust_remote_code
    return [*placement.command, str(folder_of(model).resolve()), *words, *code, *placement.arguments]


class VllmEngine(Engine):
    """vLLM renders the same prompts as the transformers engine, unless the user has it read the turns itself."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._process: Guarded | None = None
        self._clients: dict[str, ServerEngine] = {}
        self._turns, self._halted = NO_TURNS, False

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        clients, self._halted = self._clients or self._start(), False
        try:
            for kind in dict.fromkeys(call.kind for call in calls):
                places = [place for place, call in enumerate(calls) if call.kind == kind]
                for batch in () if self._halted else clients[kind].run([calls[place] for place in places]):
                    self._check_alive()
                    yield {places[index]: self._marked(kind, result) for index, result in batch.items()}
        except InputError:
            self._check_alive()
            raise

    def halt(self) -> None:
        self._halted = True
        for client in self._clients.values():
            client.halt()

    def close(self) -> None:
        for client in self._clients.values():
            client.close()
        if self._process:
            self._process.stop()
            self._log.close()
            self._scratch.cleanup()
        self._process, self._clients = None, {}

    def _marked(self, kind: str, result: Reply | Failure) -> Reply | Failure:
        """Thinking that the prompt opened comes back with no mark before it."""
        if kind == "generate" and isinstance(result, Reply):
            return replace(result, text=self._turns.opened + result.text)
        return result

    def _prepare(self) -> tuple[Path | None, dict[str, dict[str, Any]]]:
        """The chat template's file, if that is not the model's own, and what each kind of call adds to a request."""
        folder, path = folder_of(self._model), Path(self._scratch.name, "template.jinja")
        own = template_in(folder) or processor_template_in(folder)
        if not own or self._model.placement.reads_turns_itself:
            return None, {}
        self._turns = turns_of(own, self._model.thinking)
        template, added = self._turns.template, dict[str, dict[str, Any]]()
        if start := self._turns.answer_start:
            template = ending_prompts_with(template, start, when=f"add_generation_prompt and {AT_ONCE}")
            variables = json.loads(self._model.serving.extra_body).get("chat_template_kwargs", {})
            added["score"] = {"chat_template_kwargs": variables | {AT_ONCE: True}}
        if thinking_tokens(special_tokens_in(folder)):
            added["generate"] = {"skip_special_tokens": False}
        path.write_text(template, encoding="utf-8")
        return None if template == own else path, added

    def _start(self) -> dict[str, ServerEngine]:
        model, port, key = self._model, free_port(), secrets.token_hex(16)
        check_command(model.placement.command)
        # A key, because other users of a shared node can reach its loopback. A command line would show it to them.
        environment = {**os.environ, "VLLM_API_KEY": key, "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"}
        environment.pop("PYTHONPATH", None)
        note(f"  Starting vLLM for {Path(model.path).name}")
        self._log, self._key = tempfile.TemporaryFile(), key  # noqa: SIM115
        self._scratch = tempfile.TemporaryDirectory()
        template, added = self._prepare()
        command = serve_command(model, port, template)
        self._process = Guarded(command, environment, stdout=self._log, stderr=subprocess.STDOUT)
        deadline = time.monotonic() + model.placement.startup_seconds
        while not _is_healthy(port):
            self._check_alive()
            if time.monotonic() > deadline:
                self._fail("was not healthy in time. Raise vllm.startup_seconds")
            time.sleep(0.2)
        served = replace(model, path=SERVED_AS, base_url=f"http://127.0.0.1:{port}/v1")
        for kind in ("generate", "score", "embed"):
            body = json.dumps(json.loads(model.serving.extra_body) | added.get(kind, {}))
            self._clients[kind] = ServerEngine(replace(served, serving=replace(model.serving, extra_body=body)), key)
        return self._clients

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
