"""Gives the stages and training jobs of a format 1 run their inputs as data.

One whose stored hash still holds takes today's inputs, and so stays finished. Any other keeps none, and stays stale.
Its hash is kept and tried at each opening, since a file that is missing or a recipe that is named may yet make it hold.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.migrate.input_hashes import job_hash, stage_hash
from cbm_distill.migrate.recipes import REMOVED_KEYS
from cbm_distill.migrate.run_files import format_1_state
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.fitting import router_job
from cbm_distill.run.folder import CONTROL_EXAMPLES, EXAMPLES, RECIPE, RunFolder
from cbm_distill.run.inputs import as_stored
from cbm_distill.run.launch import JOB, TrainingJob
from cbm_distill.run.stage import Stage
from cbm_distill.run.stage_log import StageLog
from cbm_distill.run.state import Run, run_in
from cbm_distill.run.systems import ROUTER_MODEL
from cbm_distill.stages.dpo import dpo_job
from cbm_distill.stages.sft import sft_job

OLD_HASHES = "format-1.json"
"""It is there for as long as an upgraded run has a stale stage from format 1."""


class _AsWritten(RunFolder):
    """Gives a file's hash as its stage recorded it, so that a damaged file makes no later stage stale."""

    def hashes(self, *names: str) -> dict[str, str]:
        """Return each file's content hash by its name: the recorded one if that covers the whole file, else today's.

        This lets an old stage's hash be matched even if one of its input files was damaged later. A recorded checksum
        is "size:hash" or a bare hash, and that of a large file covers only samples of it.
        """
        hashes = {}
        for name in names:
            size, _, recorded = (self.log.checksum_of(name) or "").rpartition(":")
            is_whole_hash = len(recorded) == len(files.fingerprint("")) and int(size or 0) < files.LARGE_BYTES
            hashes[name] = recorded if is_whole_hash else files.hash_file(self.require(name))
        return hashes


def upgrade_in_memory(run: Run, stages: Sequence[Stage]) -> None:
    """Keep each stage of an old (format 1) run finished, if the hash that it stored still holds under the recipe.

    Such a stage gets today's inputs in `run.log`, which is not saved. Any other keeps none, and so will be redone.
    """
    old = _old_hashes(run.folder.path)
    run = _as_written(run)
    for stage in stages:
        record = run.log.finished.get(stage.name)
        if record and not record["inputs"] and stage.name in old["stages"]:
            with suppress(InputError, OSError):  # an input is gone, so for now it is stale
                if stage_hash(stage.name, run, old["recipe"]) == old["stages"][stage.name]:
                    record["inputs"] = as_stored(stage.inputs(run))


def upgrade_on_disk(path: Path, given: Recipe, stages: Sequence[Stage]) -> StageLog:
    """Bring a locked run folder's log and `job.json` files from the old format 1 to today's, and return the saved log.

    An old stage or training job is kept if its hash holds under the folder's own recipe, or else the `given` one. The
    old hashes stay in a file of their own until no stage is left unconfirmed. A current run's log is only saved.
    """
    run, old = run_in(path, given), _old_hashes(path)
    has_old_jobs = any(_is_format_1(path / output / JOB) for output in ("sft", "control", "dpo", ROUTER_MODEL))
    if format_1_state(path):
        for stage in run.log.finished:  # first, because a restored file must still be recognised
            run.folder.refuse_damaged_model(stage)
        files.write_json(path / OLD_HASHES, old)
    for candidate in _under_each_recipe(run) if old["stages"] or has_old_jobs else ():
        upgrade_in_memory(candidate, stages)
        for job in _jobs(candidate):
            _upgrade_job(_as_written(candidate), job)
    run.log.save()
    if all(record["inputs"] for record in run.log.finished.values()):
        (path / OLD_HASHES).unlink(missing_ok=True)
    return run.log


def _under_each_recipe(run: Run) -> Iterator[Run]:
    """Yield the run with its folder's own recipe, if that loads, and then as it is. Both share one log."""
    with suppress(InputError):
        yield replace(run, models=run_in(run.folder.path, load_recipe(run.folder / RECIPE)).models)
    yield run


def _old_hashes(folder: Path) -> dict[str, Any]:
    """Return a run's format 1 hash of each stage, under `stages`, and the recipe that it had then, under `recipe`.

    They come from an old `run.json`, or from the file that kept them at its upgrade. With neither, both are empty. Of
    the recipe, only the sections that had keys which are now removed are kept.
    """
    if state := format_1_state(folder):
        hashes = {name: record["inputs"] for name, record in state["stages"].items()}
        return {"stages": hashes, "recipe": _stored_recipe(folder)}
    return files.read_json(folder / OLD_HASHES) if (folder / OLD_HASHES).exists() else {"stages": {}, "recipe": {}}


def _as_written(run: Run) -> Run:
    """Return the run with a folder that gives each file's hash as it was when its stage wrote it."""
    return replace(run, folder=_AsWritten(run.folder.path, run.log))


def _stored_recipe(folder: Path) -> dict[str, dict[str, object]]:
    """Return, by name, the sections of a run's recipe file that had keys which are now removed, or `{}` if unreadable.

    An old run's (format 1) stage hashes covered those keys, so they are needed to work the hashes out again.
    """
    with suppress(InputError):
        tree, _ = read_yaml(folder / RECIPE)
        if isinstance(tree, dict):
            return {name: tree[name] for name in REMOVED_KEYS if isinstance(tree.get(name), dict)}
    return {}


def _is_format_1(path: Path) -> bool:
    """Return whether a JSON file exists and is in format 1."""
    return path.is_file() and files.read_format_number(path) == 1


def _jobs(run: Run) -> Iterator[TrainingJob]:
    """Yield the recipe's training job for each output folder whose `job.json` is still in the old format 1.

    A job that cannot be described, as when its base model is gone, is skipped.
    """
    makers = {
        "sft": lambda: sft_job(run, EXAMPLES, "sft"),
        "control": lambda: sft_job(run, CONTROL_EXAMPLES, "control"),
        "dpo": lambda: dpo_job(run),
        ROUTER_MODEL: lambda: router_job(run),
    }
    for output, make_job in makers.items():
        if _is_format_1(run.folder / output / JOB):
            with suppress(InputError, OSError):
                yield make_job()


def _upgrade_job(run: Run, job: TrainingJob) -> None:
    """Rewrite an old (format 1) `job.json` with the job's inputs, if the hash that it holds is this job's.

    The job's checkpoints are then resumed. Otherwise the file is left as it is.
    """
    path = run.folder / job.output / JOB
    with suppress(InputError, OSError):  # its examples are gone, and it is tried again once they are made
        if files.read_json(path).get("job") == job_hash(job, run):
            files.write_json(path, {"inputs": as_stored(job.inputs(run))})
