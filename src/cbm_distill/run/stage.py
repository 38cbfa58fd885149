"""What a stage is, and running one unless it is up to date."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.recipe.load import recipe_text
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import PROGRESS, RECIPE
from cbm_distill.run.inputs import Inputs, as_stored, changed_inputs
from cbm_distill.run.stage_log import FinishedStage
from cbm_distill.run.state import Run

_CHECKSUMMED = (
    *("*.json", "*.jsonl", "*.safetensors", "*.jinja", "*.model", "*.txt", "*.tiktoken", "*.html"),
    *("report/results.*", "report/shareable/*"),
)
_NOT_CHECKSUMMED = ("fit/evaluation-*", "job.json")
"""These are written apart from their stage's outputs: by router/evaluate_router.py, and before training."""
MOST_CHANGES_NAMED = 5


@dataclass(frozen=True)
class Stage:
    name: str
    inputs: Callable[[Run], Inputs]
    """Every setting, model and earlier file that shapes the outputs. The stage is redone when one changes."""
    outputs: tuple[str, ...]
    work: Callable[[Run], None]
    wanted: Callable[[Recipe], bool] = lambda recipe: True


def why_stale(run: Run, stage: Stage) -> str | None:
    """Return a sentence on why a stage must be run, or None if it is up to date."""
    if stage.name not in run.log.finished:
        return "It has not finished."
    if damage := run.log.damaged_files(stage.name):
        return next(iter(damage.values()))
    for name in stage.outputs:
        if not (run.folder / name).exists():
            return f"{run.folder / name} is missing."
    stored = run.log.finished[stage.name]["inputs"]
    changed = changed_inputs(stored, stage.inputs(run))
    if not changed:
        return None
    if not stored:
        return "Its settings or inputs have changed."
    more = f", and {len(changed) - MOST_CHANGES_NAMED} more" if len(changed) > MOST_CHANGES_NAMED else ""
    return f"Changed: {', '.join(changed[:MOST_CHANGES_NAMED])}{more}."


def ensure_stage(run: Run, stage: Stage, *, retry_failed: bool = False) -> None:
    """Run a stage, unless it is up to date or not wanted. Running it again makes only the calls that are not stored.

    With `retry_failed`, an up-to-date stage is also redone if some of its model calls failed. Whether or not a wanted
    stage had to run, the recipe is then saved in the run folder.
    """
    if not stage.wanted(run.recipe):
        return
    record = run.log.finished.get(stage.name)
    failed_calls = record["failed"] if record else 0
    if why_stale(run, stage) or (failed_calls and retry_failed):
        _run_stage(run, stage)
    elif failed_calls:
        note(f"{stage.name}: up to date, but for {failed_calls} failed call(s). See --retry-failed.")
    else:
        note(f"{stage.name}: up to date")
    # Only now, so that a command that fails at once leaves the run its last good recipe.
    files.write_text(run.folder / RECIPE, recipe_text(run.models.recipe, run.folder.path))


def _run_stage(run: Run, stage: Stage) -> None:
    """Do a stage's work, and record its inputs and checksums in the log.

    Its files that were changed since it last ran are first moved aside. If the work raises, the calls that have failed
    are saved, and the stage stays unfinished.
    """
    inputs = as_stored(stage.inputs(run))
    _set_aside_damaged_files(run, stage)
    note(f"{stage.name}: running")
    (run.folder / PROGRESS).unlink(missing_ok=True)
    run.log.record_start(stage.name)
    start = time.monotonic()
    try:
        stage.work(run)
    except BaseException:
        # On resuming, the failed calls are the first that are missing, and together they would look like an outage.
        with suppress(OSError):
            run.models.add_failures(stage.name)
        raise
    record = FinishedStage(
        inputs=inputs,
        seconds=round(time.monotonic() - start, 1),
        failed=run.models.record_failures(stage.name),
        checksums={name: files.checksum(run.folder / name) for name in _written_files(run.folder.path, stage)},
    )
    run.log.record_finish(stage.name, record)


def _set_aside_damaged_files(run: Run, stage: Stage) -> None:
    """Report a stage's files that have changed since it wrote them, and move them to `replaced/` before it is redone.

    The change may have been made on purpose. A damaged trained model raises an InputError instead.
    """
    run.folder.refuse_damaged_model(stage.name)
    damage = run.log.damaged_files(stage.name)
    for fault in list(damage.values())[:MOST_CHANGES_NAMED]:
        note(f"{fault} Its stage is redone.")
    for name in damage:
        if not name.startswith("student/"):  # the export stage keeps that folder whole
            run.folder.set_aside(name)


def _written_files(folder: Path, stage: Stage) -> list[str]:
    """Return the names of a stage's outputs, and of the other files in their folders that are worth a checksum."""
    names = set(stage.outputs)
    for top in {Path(name).parts[0] for name in stage.outputs}:
        for path in (folder / top).rglob("*"):
            name = path.relative_to(folder)
            if path.is_file() and any(map(name.match, _CHECKSUMMED)) and not any(map(name.match, _NOT_CHECKSUMMED)):
                names.add(name.as_posix())
    return sorted(names)
