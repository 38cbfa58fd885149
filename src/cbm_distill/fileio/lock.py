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
from typing import Any

import psutil

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import fingerprint, reporting_damage, write_json

HEARTBEAT_SECONDS = 10
STALE_SECONDS = 120
"""A process on another machine cannot be looked at. Its claim lapses this long after its last heartbeat."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock during the block, or raise an InputError if another live process holds it.

    Each process writes a claim file in the folder and then looks for live rivals, so two can never both go ahead. Dead
    processes' claims are deleted. A thread keeps touching this claim, to show other machines that it is live.
    """
    claim = folder / f"lock-{uuid.uuid4().hex}.json"
    me = psutil.Process()
    process = {"host": socket.gethostname(), "pid": me.pid, "started": me.create_time()}
    write_json(claim, {**process, "in": _folder_id(folder), "slurm": _slurm_job()})
    stop = threading.Event()
    try:
        for rival in set(folder.glob("lock-*.json")) - {claim}:
            holder = _live_holder(rival, claim.stat().st_mtime)
            if holder:
                raise InputError(f"{folder} is in use by {holder}. Wait for it to end, or use another --out.")
            rival.unlink(missing_ok=True)
        threading.Thread(target=_keep_claim_fresh, args=(claim, stop), daemon=True).start()
        yield
    finally:
        stop.set()
        claim.unlink(missing_ok=True)


def lock_holder(folder: Path) -> str | None:
    """Return which live process holds a folder's lock, as "process PID on HOST", or None if it is free."""
    holders = (_live_holder(claim, time.time()) for claim in folder.glob("lock-*.json"))
    return next(filter(None, holders), None)


def _slurm_job() -> list[str]:
    """Return this process's Slurm job id ("" outside Slurm) and how often that job has been restarted."""
    return [os.environ.get("SLURM_JOB_ID", ""), os.environ.get("SLURM_RESTART_COUNT", "0")]


def _slurm_job_has_ended(job: str, restarts: str) -> bool:
    """Return whether a Slurm job is known to be over: it is this job before a requeue, or is no longer running.

    `restarts` is the job's restart count when it took a lock. With no `job` id, or if `squeue` cannot tell, it is
    False.
    """
    if not job:
        return False
    current_job, current_restarts = _slurm_job()
    if job == current_job:
        return restarts != current_restarts
    command = ["squeue", "--noheader", "--format=%T", "--jobs", job]
    try:
        listed = subprocess.run(command, capture_output=True, text=True, timeout=30, check=False)
    except (OSError, subprocess.SubprocessError):
        return False
    is_not_running = listed.returncode == 0 and listed.stdout.strip() in ("", "PENDING")
    return is_not_running or "Invalid job id" in listed.stderr


def _live_holder(claim: Path, now: float) -> str | None:
    """Return "process PID on HOST" for a lock's claim file, or None if the claim or its process is gone.

    `now` is the time in seconds by which the age of another machine's claim is judged. A damaged file is an InputError.
    """
    with reporting_damage(claim, "Delete it, if no process is working in that folder."):
        try:
            holder = json.loads(claim.read_text(encoding="utf-8"))
            is_live = _is_live(holder, claim, now)
        except (FileNotFoundError, psutil.NoSuchProcess):
            return None
        return f"process {holder['pid']} on {holder['host']}" if is_live else None


def _is_live(holder: dict[str, Any], claim: Path, now: float) -> bool:
    """Return whether the process that wrote a lock's claim file, whose content is `holder`, is still at work.

    On another machine, the file must have been touched shortly before `now`, and any Slurm job must not have ended. On
    this one, the process must be running with the same start time (ids are reused), and have locked this very folder.
    """
    if holder["host"] != socket.gethostname():
        is_fresh = now - claim.stat().st_mtime < STALE_SECONDS
        return is_fresh and not _slurm_job_has_ended(*holder["slurm"])
    process = psutil.Process(holder["pid"])
    is_running = abs(process.create_time() - holder["started"]) < 2 and process.status() != psutil.STATUS_ZOMBIE
    return is_running and holder["in"] == _folder_id(claim.parent)  # else the folder is a copy


def _folder_id(folder: Path) -> str:
    """Return a hash of a folder's absolute path, which tells the folder from a copy of it."""
    return fingerprint(str(folder.resolve()))


def _keep_claim_fresh(claim: Path, stop: threading.Event) -> None:
    """Touch a lock's claim file at every heartbeat until `stop` is set, so that other machines see it as live."""
    while not stop.wait(HEARTBEAT_SECONDS):
        with suppress(OSError):
            os.utime(claim)
