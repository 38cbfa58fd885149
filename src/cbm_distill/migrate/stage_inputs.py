"""Gives the stages and training jobs of a format 1 run their inputs as data.

One whose stored hash still holds takes today's inputs, and so stays finished. Any other keeps none, and stays stale.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.migrate.input_hashes import job_hash, stage_hash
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


class _AsWritten(RunFolder):
    """Gives a file's hash as its stage recorded it, so that a damaged file makes no later stage stale."""

    def hashes(self, *names: str) -> dict[str, str]:
        """Return each file's content hash by its name: the recorded one if that covers the whole file, else today's."""
        hashes = {}
        for name in names:
            size, _, recorded = (self.log.checksum_of(name) or "").rpartition(":")
            is_whole_hash = len(recorded) == len(files.fingerprint("")) and int(size or 0) < files.LARGE_BYTES
            hashes[name] = recorded if is_whole_hash else files.hash_file(self.require(name))
        return hashes


def upgrade_in_memory(run: Run, stages: Sequence[Stage]) -> None:
    """Fill in the log's inputs for each format 1 stage that is up to date under the run's own recipe."""
    state = format_1_state(run.folder.path)
    if state is None:
        return
    run, stored_recipe = _as_written(run), _stored_recipe(run.folder.path)
    for stage in stages:
        if stage.name in state["stages"]:
            with suppress(InputError, OSError):  # its inputs are gone, so it is stale
                if stage_hash(stage.name, run, stored_recipe) == state["stages"][stage.name]["inputs"]:
                    run.log.finished[stage.name]["inputs"] = as_stored(stage.inputs(run))


def upgrade_on_disk(path: Path, given: Recipe, stages: Sequence[Stage]) -> StageLog:
    """Upgrade a locked run folder's training jobs, and return its log for the caller to save.

    Stages are judged by the folder's own recipe, or by `given` if that is lost.
    """
    run = run_in(path, given)
    has_old_jobs = any(_is_format_1(path / output / JOB) for output in ("sft", "control", "dpo", ROUTER_MODEL))
    if format_1_state(path) is None and not has_old_jobs:
        return run.log
    with suppress(InputError):
        run = replace(run, models=run_in(path, load_recipe(path / RECIPE)).models)
    for stage in run.log.finished:  # first, because a restored file must still be recognised
        run.folder.refuse_damaged_model(stage)
    upgrade_in_memory(run, stages)
    for job in _jobs(run):
        _upgrade_job(_as_written(run), job)
    return run.log


def _as_written(run: Run) -> Run:
    """Return the run with a folder that gives each file's hash as it was when its stage wrote it."""
    return replace(run, folder=_AsWritten(run.folder.path, run.log))


def _stored_recipe(folder: Path) -> dict[str, dict[str, object]]:
    """Return the sections of a run's recipe file as they are stored, or none if it cannot be read."""
    with suppress(InputError):
        tree, _ = read_yaml(folder / RECIPE)
        if isinstance(tree, dict):
            return {name: section for name, section in tree.items() if isinstance(section, dict)}
    return {}


def _is_format_1(path: Path) -> bool:
    """Return whether a JSON file exists and is in format 1."""
    return path.is_file() and files.read_format_number(path) == 1


def _jobs(run: Run) -> Iterator[TrainingJob]:
    """Yield the training job that the recipe has for each folder with a format 1 `job.json`, if its base is there."""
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
    """Rewrite a `job.json` with its inputs if its hash still holds, so that the job's checkpoints are resumed."""
    path = run.folder / job.output / JOB
    with suppress(InputError, OSError):  # its examples are gone, and it is tried again once they are made
        is_same_job = files.read_json(path).get("job") == job_hash(job, run)
        files.write_json(path, {"inputs": as_stored(job.inputs(run)) if is_same_job else {}})
