"""One process to a run folder. It needs no `flock`, which shared file systems and Windows lack."""

import json
import os
import socket
import subprocess
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import blaming, fingerprint, write_json

HEARTBEAT_SECONDS = 10
STALE_SECONDS = 120
"""A process on another machine cannot be looked at. Its claim lapses this long after its last heartbeat."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Each process files a claim and then looks for live rivals, so two can never both go ahead."""
    claim = folder / f"lock-{uuid.uuid4().hex}.json"
    me = psutil.Process()
    process = {"host": socket.gethostname(), "pid": me.pid, "started": me.create_time()}
    write_json(claim, {**process, "in": _place(folder), "slurm": _slurm_job()})
    stop = threading.Event()
    try:
        for rival in set(folder.glob("lock-*.json")) - {claim}:
            if holder := _live_holder(rival, claim.stat().st_mtime):
                raise InputError(f"{folder} is in use by {holder}. Wait for it to end, or use another --out.")
            rival.unlink(missing_ok=True)
        threading.Thread(target=_beat, args=(claim, stop), daemon=True).start()
        yield
    finally:
        stop.set()
        claim.unlink(missing_ok=True)


def holder_of(folder: Path) -> str | None:
    return next(filter(None, (_live_holder(claim, time.time()) for claim in folder.glob("lock-*.json"))), None)


def _slurm_job() -> list[str]:
    return [os.environ.get("SLURM_JOB_ID", ""), os.environ.get("SLURM_RESTART_COUNT", "0")]


def _has_ended(job: str, restarts: str) -> bool:
    """Whether Slurm says so: the job is this one before it was requeued, or it is no longer running."""
    if not job or job == _slurm_job()[0]:
        return bool(job) and restarts != _slurm_job()[1]
    with suppress(OSError, subprocess.SubprocessError):
        words = ["squeue", "--noheader", "--format=%T", "--jobs", job]
        listed = subprocess.run(words, capture_output=True, text=True, timeout=30, check=False)
        return "Invalid job id" in listed.stderr or (not listed.returncode and listed.stdout.strip() in ("", "PENDING"))
    return False


def _live_holder(claim: Path, now: float) -> str | None:
    with blaming(claim, "Delete it, if no process is working in that folder."):
        return _holder_if_live(claim, now)


def _holder_if_live(claim: Path, now: float) -> str | None:
    try:
        holder = json.loads(claim.read_text(encoding="utf-8"))
        if holder["host"] != socket.gethostname():
            live = now - claim.stat().st_mtime < STALE_SECONDS and not _has_ended(*holder.get("slurm", ("", "")))
        else:
            process = psutil.Process(holder["pid"])
            same = abs(process.create_time() - holder["started"]) < 2 and process.status() != psutil.STATUS_ZOMBIE
            live = same and holder["in"] == _place(claim.parent)  # else the folder is a copy
    except (FileNotFoundError, psutil.NoSuchProcess):
        return None
    return f"process {holder['pid']} on {holder['host']}" if live else None


def _place(folder: Path) -> str:
    return fingerprint(str(folder.resolve()))


def _beat(claim: Path, stop: threading.Event) -> None:
    while not stop.wait(HEARTBEAT_SECONDS):
        with suppress(OSError):
            os.utime(claim)
