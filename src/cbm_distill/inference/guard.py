"""Runs a command, and stops it and all that it started as soon as standard input closes.

A pipe closes however the process at its other end dies, so not even `kill -9` leaves a server holding a GPU.
This is run as a file, and imports nothing of the package.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

GRACE_SECONDS = 20


def main() -> None:
    """Run the command in the arguments until it ends or standard input closes, and exit with its status.

    Whatever the command started is then killed too. Death by signal N gives the status 128 + N, as in a shell.
    """
    watcher = os.fork()  # Ray kills a worker's own children outright, so the watcher is a grandchild
    if watcher:
        sys.exit(os.waitstatus_to_exitcode(os.waitpid(watcher, 0)[1]))
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, start_new_session=True)

    def stop(*_: object) -> None:
        """Ask the command to end, and kill it if it has not after the grace period."""
        child.terminate()
        timer = threading.Timer(GRACE_SECONDS, child.kill)
        timer.daemon = True
        timer.start()

    def watch() -> None:
        """Wait until standard input closes, and then stop the command."""
        os.read(0, 1)
        stop()

    signal.signal(signal.SIGTERM, stop)
    threading.Thread(target=watch, daemon=True).start()
    status = child.wait()
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    sys.exit(status if status >= 0 else 128 - status)


if __name__ == "__main__":
    main()
