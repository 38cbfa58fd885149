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

from cbm_distill.models.processes import free_port, stop_tree


@contextmanager
def serve(respond):
    """`respond(request, body)` returns a status, bytes or a JSON value, and optionally headers. Yields the URL.

    If it returns None, the connection closes with no reply.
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

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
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
