"""The engine that starts `vllm serve` for a model, on loopback, lets it sleep, and always stops it."""

import json
import os
import re
import secrets
import shutil
import subprocess
import tempfile
import threading
import time
import uuid
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NoReturn, TextIO

import httpx2

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.inference.calls import Batch, Call, Engine, EngineDied, Failure, Reply
from cbm_distill.inference.engines.server import ServerEngine
from cbm_distill.inference.engines.vllm_scores import AT_ONCE
from cbm_distill.inference.processes import Guarded, free_port
from cbm_distill.inference.toolchain import missing_command
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import folder_of
from cbm_distill.models.templates import processor_template_in, special_tokens_in, template_in
from cbm_distill.models.turns import NO_TURNS, ending_prompts_with, thinking_tokens, turns_of

GATE = "cbm_vllm_gate"
SERVED_AS = "member"


def check_command(command: Sequence[str]) -> None:
    if problem := missing_command(command):
        raise InputError(problem)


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
    words.append("--disable-uvicorn-access-log")  # a line for each call would bury the rest
    if placement.sleeps:
        words += ["--enable-sleep-mode", "--middleware", f"{GATE}.Gate"]
    return [*placement.command, str(folder_of(model).resolve()), *words, *code, *placement.arguments]


class VllmEngine(Engine):
    """vLLM renders the same prompts as the transformers engine, unless the user has it read the turns itself."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._process: Guarded | None = None
        self._clients: dict[str, ServerEngine] = {}
        self._turns, self._halted = NO_TURNS, False
        self._asleep_at: int | None = None
        self._closed, self._lock = False, threading.Lock()

    def start(self) -> bool:
        if self._asleep_at:
            self._ask("wake_up")
            if self._asleep_at == 2:  # the weights were dropped, and it has woken with empty ones
                self._ask("collective_rpc", {"method": "reload_weights"})
            self._asleep_at = None
        elif not self._clients:
            self._start_with_retries()
        return self._model.placement.sleeps

    def sleep(self, level: int) -> None:
        self._ask(f"sleep?level={level}")
        self._asleep_at = level

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        self.start()
        clients, self._halted = self._clients, False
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
        for client in list(self._clients.values()):
            client.halt()

    def close(self) -> None:
        """Another thread may be starting it."""
        self._closed = True
        self.halt()
        self._stop()

    def _stop(self) -> str:
        """Returns the end of its log."""
        with self._lock:
            for client in self._clients.values():
                client.close()
            process, self._process, self._clients = self._process, None, {}
            if not process:
                return ""
            process.stop()
            self._scratch.cleanup()
            return self._log.finish()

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

    def _start_with_retries(self) -> None:
        """The last try does without sleep mode, which not every platform, version or container can have."""
        placement = self._model.placement
        check_command(placement.command)
        for left in reversed(range(placement.start_attempts)):
            try:
                self._start()
                return
            except EngineDied as error:
                if not left or self._closed:
                    raise CbmError(str(error)) from None
                note(f"  {first_line(error).partition(' Its log')[0]} It is started again.")
                if left == 1:
                    self._model = replace(self._model, placement=replace(placement, sleeps=False))

    def _environment(self) -> dict[str, str]:
        placement = self._model.placement
        # A key, because other users of a shared node can reach its loopback. A command line would show it to them.
        environment = {**os.environ, "VLLM_API_KEY": self._key, "VLLM_NO_USAGE_STATS": "1", "DO_NOT_TRACK": "1"}
        environment.pop("PYTHONPATH", None)
        # Its kernels are built with the ninja of its own environment, which nobody has activated.
        home = Path(shutil.which(placement.command[0]) or "").absolute().parent
        environment["PATH"] = f"{os.environ.get('PATH', os.defpath)}{os.pathsep}{home}"
        if placement.devices:
            environment["CUDA_VISIBLE_DEVICES"] = ",".join(placement.devices)
        if placement.sleeps:
            shutil.copy(Path(__file__).with_name("vllm_gate.py"), Path(self._scratch.name, f"{GATE}.py"))
            environment |= {"VLLM_SERVER_DEV_MODE": "1", "PYTHONPATH": self._scratch.name}
        return environment

    def _start(self) -> None:
        model, name = self._model, Path(self._model.path).name
        self._port, self._key = port, key = free_port(), secrets.token_hex(16)
        note(f"  Starting vLLM for {name}")
        with self._lock:
            if self._closed:
                raise EngineDied(f"vLLM for {model.path} was stopped.")
            self._scratch = tempfile.TemporaryDirectory()
            template, added = self._prepare()
            command, environment = serve_command(model, port, template), self._environment()
            self._log = ServerLog(model.placement.logs, name, environment)
            try:
                self._process = Guarded(command, environment, stdout=self._log.pipe, stderr=subprocess.STDOUT)
            finally:
                os.close(self._log.pipe)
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

    def _ask(self, route: str, body: object = None) -> None:
        url, headers = f"http://127.0.0.1:{self._port}/{route}", {"Authorization": f"Bearer {self._key}"}
        patience = self._model.placement.startup_seconds
        try:
            status = httpx2.post(url, json=body, headers=headers, timeout=patience, trust_env=False).status_code
        except httpx2.HTTPError as error:
            self._fail(f"did not answer /{route} ({first_line(error)})")
        if status != 200:
            self._fail(f"answered /{route} with status {status}")

    def _check_alive(self) -> None:
        if not (process := self._process):
            raise EngineDied(f"vLLM for {self._model.path} was stopped.")
        if (status := process.status()) is not None:
            self._fail(f"ended with status {status}. If memory ran out, raise its gpus or lower its context_length")

    def _fail(self, what: str) -> NoReturn:
        raise EngineDied(f"vLLM for {self._model.path} {what}. {self._stop()}")


def _is_healthy(port: int) -> bool:
    try:
        return httpx2.get(f"http://127.0.0.1:{port}/health", timeout=5, trust_env=False).status_code == 200
    except httpx2.HTTPError:
        return False


LINES_SHOWN = 25
_SECRET_NAME = re.compile(r"(?:^|_)(?:TOKEN|KEY|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$")
_URL_PASSWORD = re.compile(r"(?<=://)[^/@\s]+@")
_SHORTEST_SECRET = 8


class ServerLog:
    """The server writes to `pipe`, and not to the file, so that not even a killed run leaves a key there."""

    def __init__(self, folder: str | None, name: str, environment: Mapping[str, str]) -> None:
        values = (value for variable, value in environment.items() if _SECRET_NAME.search(variable))
        self._secrets = sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len, reverse=True)
        self._tail = deque[str](maxlen=LINES_SHOWN)
        self._file: TextIO | None = None
        self._where = ""
        if folder:
            path = Path(folder, f"vllm-{name}-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}.log")
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._file, self._where = path.open("w", encoding="utf-8", buffering=1), f", which is in {path},"
            except OSError as error:
                self._where = f", which its node could not write to {folder} ({error.strerror}),"
        source, self.pipe = os.pipe()
        self._reader = threading.Thread(target=self._copy, args=(source,), daemon=True)
        self._reader.start()

    def finish(self) -> str:
        """Once the server has ended: its last lines, for a message."""
        self._reader.join(timeout=5)
        return "\n  ".join([f"Its log{self._where} ends:", *list(self._tail)])

    def _copy(self, source: int) -> None:
        with os.fdopen(source, encoding="utf-8", errors="replace") as lines:
            for line in lines:
                clean = _URL_PASSWORD.sub("[key]@", line)
                for secret in self._secrets:
                    clean = clean.replace(secret, "[key]")
                self._tail.append(clean.rstrip())
                if self._file:
                    with suppress(OSError):  # the run reports a full disk; an unread pipe would hang the server
                        self._file.write(clean)
        if self._file:
            with suppress(OSError):
                self._file.close()
