"""`cbm status`: how far a run has come. It reads only what the run has written, and so is safe beside a live one."""

from __future__ import annotations

from datetime import timedelta

from cbm_distill import files
from cbm_distill.console import printable
from cbm_distill.lock import holder_of
from cbm_distill.options import Run
from cbm_distill.run import STAGES
from cbm_distill.tables import print_table
from cbm_distill.workspace import FAILURES, PROGRESS, Workspace


def status_command(folder: Run) -> None:
    """Show which stages are done, what is under way, and what has failed."""
    run, holder = Workspace.read(folder), holder_of(folder)
    rows = [["Stage", "State", "Time", "Failed calls"]]
    for stage in (stage for stage in STAGES if stage.wanted(run.recipe)):
        if done := run.state["stages"].get(stage.name):
            rows.append(
                [stage.name, "done", str(timedelta(seconds=round(done["seconds"]))), str(done.get("failed", 0))]
            )
        else:
            started = run.state.get("started") == stage.name
            rows.append([stage.name, "waiting" if not started else "running" if holder else "stopped", "", ""])
    print_table(rows)
    store = run.scheduler.store
    print(f"{len(store):,} calls are stored{f', at a cost of {store.spent:.4g}' * bool(store.spent)}.")
    if (folder / PROGRESS).exists() and (name := run.state.get("started")) not in run.state["stages"]:
        print(printable("{}, {label}: {done:,} of {total:,}".format(name, **files.read_json(folder / PROGRESS))))
    if any(done.get("failed") for done in run.state["stages"].values()):
        print(f"{folder / FAILURES} says why calls failed. `cbm run --retry-failed` tries them again.")
    print(f"In use by {holder}." if holder else "No process is working on it.")
