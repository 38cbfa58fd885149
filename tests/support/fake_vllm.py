"""Stands in for `vllm serve`, with the flags and request fields of vLLM 0.35. It logs what it is given."""

import argparse
import json
import os
import subprocess
import sys
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

parser = argparse.ArgumentParser(allow_abbrev=False)
parser.add_argument("log")
parser.add_argument("model")
parser.add_argument("--host", required=True, choices=["127.0.0.1"])
parser.add_argument("--dtype", choices=["auto", "float16", "bfloat16", "float32"])
parser.add_argument("--generation-config", choices=["vllm"])
parser.add_argument("--served-model-name")
parser.add_argument("--gpu-memory-utilization", type=float)
for flag in ("--port", "--tensor-parallel-size", "--max-model-len"):
    parser.add_argument(flag, type=int)
parser.add_argument("--fault", choices=["start", "midway", "hang"])
flags = parser.parse_args()

worker = subprocess.Popen(["sleep", "600"])  # as vLLM's engine is a process of its own
with open(flags.log, "a", encoding="utf-8") as log:  # noqa: PTH123
    seen = {"pids": [os.getpid(), worker.pid], "devices": os.environ.get("CUDA_VISIBLE_DEVICES")}
    print(json.dumps({**vars(flags), **seen}), file=log)
if flags.fault == "start":
    sys.exit(f"torch.OutOfMemoryError: CUDA out of memory, with {os.environ['VLLM_API_KEY']}")


class Handler(BaseHTTPRequestHandler):
    def reply(self, status, content):
        data = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", len(data))
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self):
        self.reply(200, {"data": [{"id": flags.served_model_name, "owned_by": "vllm"}]})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {os.environ['VLLM_API_KEY']}":
            return self.reply(401, {"error": "Unauthorized"})
        if body["model"] != flags.served_model_name:
            return self.reply(404, {"error": {"message": "The model does not exist."}})
        if flags.fault == "midway":
            print("EngineDeadError", flush=True)
            os._exit(3)
        if flags.fault == "hang":
            threading.Event().wait()
        options = body.get("structured_outputs", {}).get("choice", ["Unknown"])
        said = options[zlib.crc32(json.dumps(body["messages"]).encode()) % len(options)]
        top = [{"token": option, "logprob": -0.2 if option == said else -2.5} for option in options]
        logprobs = (
            {"content": [{"token": said, "logprob": -0.2, "top_logprobs": top}]} if body.get("logprobs") else None
        )
        choice = {"index": 0, "finish_reason": "stop", "message": {"content": said}, "logprobs": logprobs}
        return self.reply(200, {"choices": [choice], "usage": {"prompt_tokens": 7, "completion_tokens": 1}})

    def log_message(self, *arguments):
        pass


ThreadingHTTPServer.request_queue_size = 256
ThreadingHTTPServer((flags.host, flags.port), Handler).serve_forever()
