"""What is done on the login node: `cbm download` fetches what a recipe needs, and `cbm submit` queues its jobs."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from typing_extensions import TypedDict

from cbm_distill.cluster.site import JOBS, job_script, read_site
from cbm_distill.errors import InputError, first_line
from cbm_distill.fileio import files
from cbm_distill.pipeline import run_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run import launch
from cbm_distill.run.state import recipe_for_folder


class Submitted(TypedDict):
    jobs: dict[str, str]


SUBMITTED = "slurm/jobs.json"


def submit(recipe: str | None, out: Path, site: Path, settings: Sequence[str], retry_failed: bool) -> dict[str, str]:
    """Queue a run's teacher, training and comparison as a chain of Slurm jobs, and return each job's id by its name.

    The questions are read here first. If Slurm refuses a job, those already queued are cancelled.
    """
    scripts = job_scripts(recipe_for_folder(out, recipe, settings), site, retry_failed)
    if not shutil.which("sbatch"):
        raise InputError("There is no sbatch on PATH. Submit from the cluster's login node, or use `cbm run`.")
    if queued := _still_queued(out):
        raise InputError(f"{out} has jobs in the queue. Wait for them, or end them: scancel {' '.join(queued)}")
    run_recipe(recipe, out, settings, until="questions")
    (out / "slurm").mkdir(exist_ok=True)

    ids: dict[str, str] = {}
    for job, script in scripts.items():
        command = ["sbatch", "--parsable", f"--chdir={out.resolve()}", "--export=ALL"]
        if ids:
            previous = list(ids.values())[-1]
            command += [f"--dependency=afterok:{previous}", "--kill-on-invalid-dep=yes"]
        result = subprocess.run(command, input=script, capture_output=True, text=True, check=False)
        if result.returncode:
            if ids:
                subprocess.run(["scancel", *ids.values()], check=False)
            raise InputError(f"Slurm refused the {job} job ({first_line(Exception(result.stderr))}). Mend {site}.")
        ids[job] = result.stdout.strip().partition(";")[0]
        files.write_json(out / SUBMITTED, {"jobs": ids})
    return ids


def job_scripts(recipe: Recipe, path: Path, retry_failed: bool) -> dict[str, str]:
    """Return each job's sbatch script by its name, for the site file at `path`, if training can use its devices."""
    site = read_site(path)
    training_devices = site.train.nodes * max(1, site.train.gpus_per_node)
    accelerate = launch.read_accelerate_config(recipe.student.accelerate)
    if accelerate.get("distributed_type") == "NO" and training_devices > 1:
        raise InputError(
            f"{path} gives training several devices, and student.accelerate uses one. Set that to ddp, zero2 or zero3."
        )
    return {job: job_script(site, job, retry_failed) for job in JOBS}


def _still_queued(folder: Path) -> list[str]:
    """Return the ids of the Slurm jobs last submitted for a run folder that are still waiting or running."""
    if not (folder / SUBMITTED).exists():
        return []
    queue = subprocess.run(["squeue", "--me", "--noheader", "--format=%i"], capture_output=True, text=True, check=False)
    jobs = files.read_json(folder / SUBMITTED, Submitted, "Delete it, if none of this run's jobs is queued.")["jobs"]
    return [job_id for job_id in jobs.values() if job_id in queue.stdout.split()]
