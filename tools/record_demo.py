"""Record what `cbm demo` replays: the questions of its recipe, and the calls that answer them.

python tools/record_demo.py [--store DIR]

Calls are kept in DIR, so the same command resumes, and a new student costs no new discussion.
"""

import argparse
import shutil
from pathlib import Path

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.eval.demo import RECORDING, STUDENT, make_demo_calls
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore, write_calls
from cbm_distill.models.resolve import resolve
from cbm_distill.run.folder import PINS
from cbm_distill.run.state import read_run


class RecordingStore(CallStore):
    """A call store that notes what is read from it."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.used: dict[str, Reply] = {}

    def get(self, key: str) -> Reply | None:
        """Return a call's stored reply, or None, and keep a copy of it in `used`."""
        reply = super().get(key)
        if reply:
            self.used[key] = reply
        return reply


def record(store: Path) -> None:
    """Make the demo's calls, and replace its recording with them."""
    run = read_run(RECORDING)
    questions = run.recipe.choose_questions()["test"]
    files.write_lines(RECORDING / "questions/test.jsonl", (question.to_json() for question in questions))
    student = resolve(f"{Path(run.recipe.student.model).name}-debiased")
    make_demo_calls(run, student, Scheduler(CallStore(store), run.recipe.memory_gb))

    replay = RecordingStore(store)
    make_demo_calls(run, student, Scheduler(replay))
    shutil.rmtree(RECORDING / "calls", ignore_errors=True)
    write_calls(RECORDING / "calls/calls-demo.jsonl", replay.used)
    facts = {key: getattr(student, key) for key in ("revision", "precision", "parameters")}
    files.write_json(RECORDING / STUDENT, facts)
    run.models.pins.path = RECORDING / PINS
    run.models.pins.save()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--store", type=Path, default=Path("runs/demo-calls"))
    flags = parser.parse_args()
    keep_freed_memory()
    with command():
        record(flags.store)
