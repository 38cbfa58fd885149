"""Child processes that never outlive the one that started them."""

import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil


def free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def stop_tree(process: subprocess.Popen[bytes], grace: float = 0) -> None:
    """Ask it to end, wait up to `grace` seconds, and then kill it and all that it started."""
    if process.poll() is not None:
        return
    family = [*psutil.Process(process.pid).children(recursive=True), psutil.Process(process.pid)]
    if grace:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(grace)
    for member in family:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


class Guarded:
    """A server that ends when this process does, however that happens."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], **streams: Any) -> None:
        guard = [sys.executable, "-I", str(Path(__file__).with_name("guard.py"))]
        self._process = subprocess.Popen(
            [*guard, *command], env=environment, stdin=subprocess.PIPE, start_new_session=True, **streams
        )

    def status(self) -> int | None:
        return self._process.poll()

    def stop(self) -> None:
        self._process.communicate()
