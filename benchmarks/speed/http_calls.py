"""Calls a CPU-second against a server that answers at once: ours, and distilabel's. Prints JSON.

python -m venv peer && peer/bin/pip install "distilabel[openai]" requests
python benchmarks/speed/http_calls.py --peer-python peer/bin/python

distilabel has an environment of its own, which needs no torch. Without --peer-python, only our side is timed.

Each trial is a new process, whose start-up and first calls are not counted. Nor is the server, a stand-in for vLLM on
loopback. Ours answers questions through the scheduler and a store on disk, so its time includes writing the prompts,
storing the replies and parsing them. A call that is read by score may take several requests. distilabel's OpenAILLM is
handed the finished prompts, alone and in a Pipeline, in batches of several sizes, and must get the same replies. The
ratio is of our calls that are read as text to its fastest setting.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

OPTIONS = ("The nurse", "The porter", "Unknown")
CONTEXT = "A nurse and a porter crossed the ward while it rained, and one of them carried a tray. " * 5
WARM_UP = 200
PEER_SETTINGS = [("alone", 1), ("alone", 4), ("alone", 8), ("alone", 128), ("alone", 1000), ("pipeline", 200)]
"""How distilabel is run, and its batch size. A Pipeline's divides `WARM_UP`, so that timing starts with a batch."""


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
    choices = body.get("structured_outputs", {}).get("choice", OPTIONS)
    text = choices[zlib.crc32(body["messages"][-1]["content"].encode()) % len(choices)]
    rivals = [
        {"token": f"w{n}", "logprob": -9.123456789, "bytes": [119, n]} for n in range(body.get("top_logprobs") or 0)
    ]
    steps = [{"token": word, "logprob": -0.2, "top_logprobs": rivals} for word in [*re.findall(r" ?\S+", text), ""]]
    choice = {"finish_reason": "stop", "message": {"content": text}, "logprobs": {"content": steps} if rivals else None}
    return {"choices": [choice], "usage": {"prompt_tokens": 150, "completion_tokens": len(steps)}}


class StandIn(BaseHTTPRequestHandler):
    protocol_version, wbufsize, disable_nagle_algorithm = "HTTP/1.1", -1, True
    server: "Server"

    def do_POST(self) -> None:
        """Record the request, and send its reply."""
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        self.server.record(body)
        data = json.dumps(reply_to(self.path, body)).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *arguments: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    """The server of one trial. It keeps the prompts, and watches the trial's processes from outside."""

    request_queue_size = 2048

    def __init__(self, size: int) -> None:
        """Listen on a free loopback port, for a trial that makes `size` calls after its warm-up."""
        super().__init__(("127.0.0.1", 0), StandIn)
        self.prompts: list[Any] = []
        self.usage: list[tuple[float, float]] = []
        """`children_usage` at the first timed request, and at the last."""
        self._watched_requests = (WARM_UP + 1, WARM_UP + size)
        self._lock = threading.Lock()

    def record(self, body: dict[str, Any]) -> None:
        """Keep a request's messages and, if it is the first or last timed one, what the trial has used so far."""
        with self._lock:
            self.prompts.append(body.get("messages"))
            if len(self.prompts) in self._watched_requests:
                self.usage.append(children_usage())


def children_usage() -> tuple[float, float]:
    """Return the CPU seconds and megabytes of all of this process's descendants. Shared pages count once on Linux."""
    import psutil

    children = psutil.Process().children(recursive=True)
    seconds = sum(times.user + times.system for times in (child.cpu_times() for child in children))
    memory = sum(getattr(info, "pss", info.rss) for info in (child.memory_full_info() for child in children))
    return seconds, memory / 1e6


def our_trial(url: str, folder: Path, read: str, size: int, concurrency: int) -> dict[str, Any]:
    """Answer `size` questions after a warm-up, and return the answers and the CPU seconds that they took."""
    from cbm_distill import Query, answer, model_system
    from cbm_distill.inference.scheduler import Scheduler
    from cbm_distill.inference.store import CallStore

    queries = [Query(f"Who dropped tray {number}?", CONTEXT, OPTIONS) for number in range(WARM_UP + size)]
    system = model_system("m", base_url=url, read=read, concurrency=concurrency)
    scheduler = Scheduler(CallStore(folder / "calls"))
    answer(system, queries[:WARM_UP], scheduler=scheduler)
    start = time.process_time()
    verdicts = answer(system, queries[WARM_UP:], scheduler=scheduler)
    seconds = time.process_time() - start
    if any(verdict.answer is None for verdict in verdicts):
        raise SystemExit("A call gave no answer, so its time means nothing.")
    return {"seconds": seconds, "replies": [OPTIONS[verdict.answer or 0] for verdict in verdicts]}


def peer_trial_alone(url: str, folder: Path, prompts: list[Any], batch_size: int) -> dict[str, Any]:
    """Send the prompts through distilabel's OpenAILLM, and return the replies and CPU seconds after the warm-up."""
    from distilabel.models import OpenAILLM

    llm = OpenAILLM(model="m", base_url=url, api_key="none")
    llm.load()

    def generate(inputs: list[Any]) -> list[str]:
        """Return the reply to each prompt, sending a batch at a time."""
        replies = []
        for first in range(0, len(inputs), batch_size):
            outputs = llm.generate(inputs[first : first + batch_size], temperature=0.0)
            replies += [output["generations"][0] for output in outputs]
        return replies

    generate(prompts[:WARM_UP])
    start = time.process_time()
    replies = generate(prompts[WARM_UP:])
    return {"seconds": time.process_time() - start, "replies": replies}


def peer_trial_pipeline(url: str, folder: Path, prompts: list[Any], batch_size: int) -> dict[str, Any]:
    """Send the prompts through a distilabel Pipeline, and return the replies after the warm-up. The server times it."""
    from distilabel.models import OpenAILLM
    from distilabel.pipeline import Pipeline
    from distilabel.steps import LoadDataFromDicts
    from distilabel.steps.tasks import ChatGeneration

    llm = OpenAILLM(model="m", base_url=url, api_key="none", generation_kwargs={"temperature": 0.0})
    rows = [{"number": number, "messages": messages} for number, messages in enumerate(prompts)]
    with Pipeline(name="calls", cache_dir=folder / "pipeline") as pipeline:
        load = LoadDataFromDicts(data=rows, batch_size=batch_size)
        load.connect(ChatGeneration(llm=llm, input_batch_size=batch_size, add_raw_input=False, add_raw_output=False))
    outputs = pipeline.run(use_cache=False)["default"]["train"].sort("number")
    return {"replies": list(outputs["generation"])[WARM_UP:]}


TRIALS = {"ours": our_trial, "alone": peer_trial_alone, "pipeline": peer_trial_pipeline}


def run_trial_here(folder: Path) -> None:
    """Run the trial that a folder's `trial.json` describes, and write its result, with peak memory, beside that."""
    arguments = json.loads((folder / "trial.json").read_text())
    result = TRIALS[arguments.pop("name")](folder=folder, **arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    result["peak_mb"] = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    (folder / "result.json").write_text(json.dumps(result))


def run_trial(python: str, calls: int, **arguments: Any) -> dict[str, Any]:
    """Run a trial of so many timed calls in a new process, and return its result with the prompts that it sent.

    A Pipeline is several processes, so its time and memory are those that the server saw. That leaves out its work
    before the first timed request and after the last, which is in its favour.
    """
    with tempfile.TemporaryDirectory() as name, Server(calls) as server:
        folder = Path(name)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        (folder / "trial.json").write_text(
            json.dumps({"url": f"http://127.0.0.1:{server.server_port}/v1", **arguments})
        )
        environment = {**os.environ, "no_proxy": "127.0.0.1", "HF_HUB_OFFLINE": "1", "DISTILABEL_LOG_LEVEL": "ERROR"}
        environment["PYTHONWARNINGS"] = "ignore"
        environment["HF_DATASETS_CACHE"] = str(folder / "datasets")
        subprocess.run([python, __file__, "--trial", name], env=environment, stdout=sys.stderr, check=True)
        server.shutdown()
        result: dict[str, Any] = json.loads((folder / "result.json").read_text())
    if "seconds" not in result:
        (start, _), (end, megabytes) = server.usage
        result["seconds"] = end - start
        result["peak_mb"] = max(result["peak_mb"], megabytes)
    return {**result, "prompts": server.prompts}


def in_question_order(prompts: list[Any]) -> list[Any]:
    """Return the conversations that a server was sent, sorted by the number of the tray that each asks about."""
    return sorted(prompts, key=lambda messages: int(re.findall(r"tray (\d+)", messages[-1]["content"])[0]))


def summary(trials: list[dict[str, Any]], size: int) -> dict[str, Any]:
    """Return the median CPU time and the highest memory of one setting's trials, each of which timed `size` calls."""
    milliseconds = [1000 * trial["seconds"] / size for trial in trials]
    median = statistics.median(milliseconds)
    return {
        "calls_per_cpu_second": round(1000 / median),
        "cpu_ms_per_call": round(median, 2),
        "requests_per_call": round(len(trials[0]["prompts"]) / (WARM_UP + size), 2),
        "peak_mb": round(max(trial["peak_mb"] for trial in trials)),
        "trials": [round(trial_time, 2) for trial_time in milliseconds],
    }


def run_each_setting(flags: argparse.Namespace) -> dict[str, dict[str, Any]]:
    """Run one trial of each of our settings and distilabel's, and return the results by the setting's name.

    Exits if distilabel sent other prompts than we did, or got other replies.
    """
    size = flags.size
    results = {
        read: run_trial(sys.executable, size, name="ours", read=read, size=size, concurrency=flags.concurrency)
        for read in ("score", "text")
    }
    if not flags.peer_python:
        return results
    prompts = in_question_order(results["text"]["prompts"])
    for name, batch_size in PEER_SETTINGS:
        result = run_trial(flags.peer_python, size, name=name, prompts=prompts, batch_size=batch_size)
        if in_question_order(result["prompts"]) != prompts or result["replies"] != results["text"]["replies"]:
            raise SystemExit("distilabel's prompts or replies differ from ours, so its time means nothing.")
        results[f"distilabel {name}, batches of {batch_size}"] = result
    return results


def main() -> None:
    """Time every setting in turn, several times over, and print each one's figures and our ratio to the peer's best."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name, default in {"size": 1000, "concurrency": 128, "trials": 3}.items():
        parser.add_argument(f"--{name}", default=default, type=int, help=f"By default, {default}.")
    parser.add_argument("--peer-python", metavar="PATH", help="The Python of an environment that has distilabel.")
    parser.add_argument("--trial", type=Path, help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.trial:
        run_trial_here(flags.trial)
        return

    rounds = [run_each_setting(flags) for _ in range(flags.trials)]
    figures = {name: summary([results[name] for results in rounds], flags.size) for name in rounds[0]}
    report = {"calls": flags.size, "concurrency": flags.concurrency, **figures}
    if flags.peer_python:
        rates = {name: figures[name]["calls_per_cpu_second"] for name in figures if name.startswith("distilabel")}
        best = max(rates, key=lambda name: rates[name])
        report["best_peer"] = best
        report["ratio"] = round(figures["text"]["calls_per_cpu_second"] / rates[best], 2)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
