"""The process that a run's `accelerate launch` starts. It runs a training script, and reports to the run in files."""

import argparse
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from cbm_distill.console import command, disk_faults, progress_in
from cbm_distill.errors import CbmError
from cbm_distill.training.router import train_router
from cbm_distill.training.shipped import run_script


def main() -> None:
    """Train as the command line says. Flags that are not named here go to the training script.

    One of our own errors is written to `--error-file` for the run to show. With `--parent-pid`, this process ends when
    that one does.
    """
    parser = argparse.ArgumentParser(allow_abbrev=False, add_help=False)
    parser.add_argument("script", choices=("sft", "dpo", "router"))
    parser.add_argument("--error-file", type=Path, required=True)
    parser.add_argument("--progress-file", type=Path, required=True)
    parser.add_argument("--parent-pid", type=int)
    given, sys.argv[1:] = parser.parse_known_args()
    if given.parent_pid:
        threading.Thread(target=_exit_with_parent, args=(given.parent_pid,), daemon=True).start()
    with command(), progress_in(given.progress_file):
        try:
            with disk_faults():
                train_router() if given.script == "router" else run_script(given.script)
        except CbmError as error:
            _report(error, given.error_file)


def _report(error: CbmError, error_file: Path) -> None:
    """Write an error for the run to show without the launcher's noise, and exit.

    The file is overwritten in place, because it already has its space if the disk is full. A lone process exits with
    0, so that the launcher prints no traceback. One of several ranks must fail, so that the launcher ends the others.
    """
    with error_file.open("r+", encoding="utf-8") as file:
        file.write(f"{error.exit_status} {error}")
    sys.exit(0 if os.environ.get("WORLD_SIZE", "1") == "1" else error.exit_status)


def _exit_with_parent(pid: int) -> None:
    """Wait until the run's process `pid` ends, even by `kill -9`, and then end this whole process with status 1.

    Otherwise this trainer and a resumed run would write the same folder. It blocks, so it is run in a thread.
    """
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    main()
