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
    """Return a TCP port on loopback that nothing is using now."""
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def stop_tree(process: subprocess.Popen[bytes], grace: float = 0) -> None:
    """Kill a process and all its descendants. With `grace`, first ask it to end and wait that many seconds."""
    if process.poll() is not None:
        return
    family = [*psutil.Process(process.pid).children(recursive=True), psutil.Process(process.pid)]
    if grace:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(grace)
    for relative in family:
        with suppress(psutil.NoSuchProcess):
            relative.kill()
    process.wait()


class Guarded:
    """A server that ends when this process does, however that happens."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str], **streams: Any) -> None:
        """Start the command under guard.py, which stops it when our end of its standard input closes."""
        guard = [sys.executable, "-I", str(Path(__file__).with_name("guard.py"))]
        self._process = subprocess.Popen(
            [*guard, *command], env=environment, stdin=subprocess.PIPE, start_new_session=True, **streams
        )

    def status(self) -> int | None:
        """Return the server's exit status, or None while it runs."""
        return self._process.poll()

    def stop(self) -> None:
        """Stop the server, by closing the guard's standard input, and wait until it has ended."""
        self._process.communicate()
