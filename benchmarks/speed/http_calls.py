"""Our CPU time for each served call. Prints JSON, in milliseconds.

python benchmarks/speed/http_calls.py

Each trial is a process that answers questions through the scheduler and a store on disk. The server is a stand-in for
vLLM in another process, whose time is not counted. A call that is read by score may take several requests.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

OPTIONS = ("The nurse", "The porter", "Unknown")
CONTEXT = "A nurse and a porter crossed the ward while it rained, and one of them carried a tray. " * 5
WARM_UP = 200
REQUESTS = Counter[str]()
"""By the model's name, which says how it is read."""


def tokens(text: str) -> list[int]:
    """Return made-up token ids for a text, one for each word or mark."""
    return [hash(word) % 150_000 for word in re.findall(r"\w+|\S", text)]


def reply_to(path: str, body: dict[str, Any]) -> dict[str, Any]:
    """Return a reply to a request, of the size that vLLM's would have."""
    if path == "/v1/models":
        return {"data": [{"id": "m", "owned_by": "vllm"}]}
    if path == "/tokenize":
        return {"tokens": tokens(body.get("prompt") or json.dumps(body["messages"]))}
    if path == "/detokenize":
        return {"prompt": ""}
    if path == "/v1/completions":
        entry = {"logprob": -1.2345678901234567, "rank": 3, "decoded_token": " word"}
        rows = ([None, *({token: entry} for token in prompt[1:])] for prompt in body["prompt"])
        return {"choices": [{"index": number, "prompt_logprobs": row} for number, row in enumerate(rows)]}
    text = body.get("structured_outputs", {}).get("choice", OPTIONS)[0]
    rivals = [
        {"token": f"w{n}", "logprob": -9.123456789, "bytes": [119, n]} for n in range(body.get("top_logprobs", 0))
    ]
    steps = [{"token": word, "logprob": -0.2, "top_logprobs": rivals} for word in [*re.findall(r" ?\S+", text), ""]]
    choice = {"finish_reason": "stop", "message": {"content": text}, "logprobs": {"content": steps} if rivals else None}
    return {"choices": [choice], "usage": {"prompt_tokens": 150, "completion_tokens": len(steps)}}


class StandIn(BaseHTTPRequestHandler):
    protocol_version, wbufsize, disable_nagle_algorithm = "HTTP/1.1", -1, True

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        REQUESTS[body.get("model", "")] += 1
        data = json.dumps(reply_to(self.path, body)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *arguments: Any) -> None:
        pass


def trial(url: str, size: int, concurrency: int) -> dict[str, float]:
    """Return this process's CPU milliseconds for each call that is read as text, and by score."""
    from cbm_distill import Query, answer, model_system
    from cbm_distill.inference.scheduler import Scheduler
    from cbm_distill.inference.store import CallStore

    asked = [Query(f"Who dropped tray {n}?", CONTEXT, OPTIONS) for n in range(WARM_UP + size)]
    times = {}
    for read in ("text", "score"):
        with tempfile.TemporaryDirectory() as folder:
            system = model_system(read, base_url=url, read=read, concurrency=concurrency)
            scheduler = Scheduler(CallStore(Path(folder)))
            answer(system, asked[:WARM_UP], scheduler=scheduler)
            start = time.process_time()
            verdicts = answer(system, asked[WARM_UP:], scheduler=scheduler)
            times[read] = (time.process_time() - start) * 1000 / size
        if any(verdict.answer is None for verdict in verdicts):
            raise SystemExit("A call gave no answer, so its time means nothing.")
    return times


def summary(times: list[float], requests: float) -> dict[str, Any]:
    """Return the median of the trials' times, for each call and for each request."""
    median = statistics.median(times)
    figures = {"cpu_ms_per_call": median, "requests_per_call": requests, "cpu_ms_per_request": median / requests}
    return {
        **{name: round(value, 2) for name, value in figures.items()},
        "trials": [round(trial_time, 2) for trial_time in times],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"size": 1000, "concurrency": 128, "trials": 3}.items():
        parser.add_argument(f"--{name}", default=default, type=int, help=f"By default, {default}.")
    parser.add_argument("--url", help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.url:
        print(json.dumps(trial(flags.url, flags.size, flags.concurrency)))
        return

    ThreadingHTTPServer.request_queue_size = 2 * flags.concurrency
    server = ThreadingHTTPServer(("127.0.0.1", 0), StandIn)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    command = [sys.executable, __file__, *sys.argv[1:], "--url", f"http://127.0.0.1:{server.server_port}/v1"]
    environment = {**os.environ, "no_proxy": "127.0.0.1"}
    trials = [json.loads(subprocess.check_output(command, env=environment)) for _ in range(flags.trials)]
    calls = flags.trials * (WARM_UP + flags.size)
    results = {read: summary([times[read] for times in trials], REQUESTS[read] / calls) for read in trials[0]}
    print(json.dumps({"calls": flags.size, "concurrency": flags.concurrency, **results}, indent=2))


if __name__ == "__main__":
    main()
