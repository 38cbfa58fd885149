"""HTTP servers on loopback: stand-ins, and real ones."""

import json
import os
import subprocess
import sys
import threading
import time
import urllib.request
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml
from helpers import question, write, write_rows

from cbm_distill.inference.processes import free_port, stop_tree


@contextmanager
def serve(respond, port=0, tls=None):
    """`respond(request, body)` returns a status, bytes or a JSON value, and optionally headers. Yields the URL.

    If it returns None, the connection closes with no reply. With an SSL context as `tls`, it serves HTTPS.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = respond(self, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            if reply is None:
                return
            status, content, *headers = reply
            data = content if isinstance(content, bytes) else json.dumps(content).encode()
            self.send_response(status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": len(data),
                **dict(*headers),
            }.items():
                self.send_header(name, value)
            self.end_headers()
            if self.command != "HEAD":
                self.wfile.write(data)

        do_POST = do_PUT = do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

        def handle_error(self, *arguments):
            """A client that has timed out is no fault."""
            if not isinstance(sys.exception(), ConnectionError):
                super().handle_error(*arguments)

    with Server(("127.0.0.1", port), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def real_server(*command):
    """Runs a server that takes --host and --port, and yields its base URL."""
    port = free_port()
    with _running([*map(str, command), "--host", "127.0.0.1", "--port", str(port)], port, "health") as url:
        yield url


@contextmanager
def real_ollama(home, modelfile):
    """Runs an Ollama of its own, which has the one model `student` and no cloud, and yields its base URL."""
    port = free_port()
    own = {"HOME": home, "OLLAMA_MODELS": home / "models", "OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_NO_CLOUD": 1}
    environment = {**os.environ, **{name: str(value) for name, value in own.items()}}
    with _running(["ollama", "serve"], port, "", environment) as url:
        subprocess.run(["ollama", "create", "student", "-f", modelfile], env=environment, check=True)
        yield url


@contextmanager
def _running(command, port, health, environment=None):
    process = subprocess.Popen(command, env=environment)
    try:
        deadline = time.monotonic() + 240
        while True:
            try:
                urllib.request.urlopen(f"http://127.0.0.1:{port}/{health}", timeout=5).close()
                break
            except OSError:
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        stop_tree(process)


def completion(text, finish="stop", **more):
    choice = {"index": 0, "finish_reason": finish, **more, "message": {"role": "assistant", "content": text}}
    return {"choices": [choice], "usage": {"prompt_tokens": 7, "completion_tokens": 2, "total_tokens": 9}}


def _refusal(message, param=None, status=400):
    return status, {"error": {"message": message, "type": "invalid_request_error", "param": param}}


def _unsupported(body, *names):
    for name in filter(body.__contains__, names):
        cure = " Use 'max_completion_tokens' instead." if name == "max_tokens" else ""
        return _refusal(f"Unsupported parameter: '{name}' is not supported with this model.{cure}", name)
    return None


def _openai_reasoning(body):
    if refusal := _unsupported(body, "max_tokens"):
        return refusal
    if (value := body.get("temperature", 1)) != 1:
        words = f"'temperature' does not support {value} with this model. Only the default (1) value is supported."
        return _refusal(f"Unsupported value: {words}", "temperature")
    if body.get("logprobs"):
        return _refusal("You are not allowed to request logprobs from this model", status=403)
    if (limit := body["max_completion_tokens"]) < 300:
        usage = {
            "prompt_tokens": 7,
            "completion_tokens": limit,
            "completion_tokens_details": {"reasoning_tokens": limit},
        }
        return 200, completion("", "length") | {"usage": usage}
    return None


def _openai_with_no_room(body):
    if refusal := _unsupported(body, "max_tokens", "temperature", "top_p", "logprobs", "top_logprobs"):
        return refusal
    words = "Could not finish the message because max_tokens or model output limit was reached."
    return (
        _refusal(f"{words} Please try again with higher max_tokens.") if body["max_completion_tokens"] < 300 else None
    )


def _openai_with_few_rivals(body):
    too_many = _refusal("Invalid value for 'top_logprobs': must be less than or equal to 5.", "top_logprobs")
    return _unsupported(body, "max_tokens") or (too_many if body.get("top_logprobs", 0) > 5 else None)


def _anthropic(body):
    both = _refusal("`temperature` and `top_p` cannot both be specified for this model. Please use only one.")
    return both if {"temperature", "top_p"} <= body.keys() else None


def _anthropic_with_no_sampling(body):
    named = [name for name in ("temperature", "top_p") if name in body]
    return _refusal(f"`{named[0]}` is deprecated for this model.") if named else None


def _gemini(body):
    def invalid(message):
        return 400, [{"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}]

    if "seed" in body:
        return invalid('Invalid JSON payload received. Unknown name "seed": Cannot find field.')
    if "logprobs" in body:
        return invalid("Logprobs is not enabled for models/m")
    thought = min(300, body["max_tokens"] - 1)
    reply = completion("Unknown") if thought == 300 else completion(None, "length")
    written = 2 if thought == 300 else 0
    return 200, reply | {
        "usage": {"prompt_tokens": 7, "completion_tokens": written, "total_tokens": 7 + written + thought}
    }


HOSTED = {
    "openai reasoning": _openai_reasoning,
    "openai reasoning, with no room": _openai_with_no_room,
    "openai, few rivals": _openai_with_few_rivals,
    "anthropic": _anthropic,
    "anthropic, no sampling": _anthropic_with_no_sampling,
    "gemini": _gemini,
}
"""What each refuses, in the words that its users report. A model that thinks does so for 300 tokens."""


def hosted(name, key, seen):
    """A `respond` for one of `HOSTED`, which says "Unknown" to a request that it takes. Each is added to `seen`."""

    def respond(request, body):
        if request.headers["Authorization"] != f"Bearer {key}" or (not body and name.startswith("anthropic")):
            return _refusal("Invalid bearer token", status=401)  # Anthropic lists its models only for x-api-key
        if not body:
            return 200, {"data": [{"id": "m", "owned_by": "system"}]}
        seen.append(fields := json.loads(body))
        return HOSTED[name](fields) or (200, completion("Unknown"))

    return respond


def committee_runner(cbm, tmp_path):
    """Runs a committee of served members on 24 questions."""
    train = write_rows(tmp_path / "train.jsonl", [question(n, n % 3 == 0).to_json() for n in range(24)])
    test = write_rows(tmp_path / "test.jsonl", [question(99, True).to_json()])

    def run(pool, *flags, out="run"):
        recipe = {
            "known_answers": "none",
            "questions": {"train": str(train), "test": str(test)},
            "pool": pool,
            "teacher": {"topology": "committee", "selection": "random", "k": len(pool), "rounds": 2},
            "student": str(tmp_path / "student"),
        }
        (tmp_path / "student").mkdir(exist_ok=True)
        (tmp_path / "student/model.safetensors").write_bytes(b"\2\0\0\0\0\0\0\0{}")
        path = write(tmp_path / "served.yaml", yaml.safe_dump(recipe))
        return cbm("run", path, "--out", tmp_path / out, "--until", "consensus", *flags)

    return run
