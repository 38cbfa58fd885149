"""`cbm submit`: queues the teacher, the training and the comparison, each after the one before."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from cbm_distill.cluster.site import JOBS, job_script, read_site
from cbm_distill.errors import InputError, first_line
from cbm_distill.fileio import files
from cbm_distill.pipeline import run_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run import launch
from cbm_distill.run.stored import Submitted
from cbm_distill.run.workspace import recipe_of

SUBMITTED = "slurm/jobs.json"


def submit(recipe: str | None, out: Path, site: Path, settings: Sequence[str], retry_failed: bool) -> dict[str, str]:
    """Each job's number."""
    scripts = job_scripts(loaded := recipe_of(out, recipe, settings), site)
    if not shutil.which("sbatch"):
        raise InputError("There is no sbatch on PATH. Submit from the cluster's login node, or use `cbm run`.")
    if queued := _still_queued(out):
        raise InputError(f"{out} has jobs in the queue. Wait for them, or end them: scancel {' '.join(queued)}")
    if loaded.store:  # so that the run's recipe can name it from the run folder
        Path(loaded.store).expanduser().mkdir(parents=True, exist_ok=True)
    run_recipe(recipe, out, settings, until="questions")
    (out / "slurm").mkdir(exist_ok=True)

    ids: dict[str, str] = {}
    for job, script in scripts.items():
        after = [f"--dependency=afterok:{[*ids.values()][-1]}", "--kill-on-invalid-dep=yes"] if ids else []
        export = f"--export=ALL,CBM_RETRY_FAILED={int(retry_failed)}"
        command = ["sbatch", "--parsable", f"--chdir={out.resolve()}", export, *after]
        result = subprocess.run(command, input=script, capture_output=True, text=True, check=False)
        if result.returncode:
            if ids:
                subprocess.run(["scancel", *ids.values()], check=False)
            raise InputError(f"Slurm refused the {job} job ({first_line(Exception(result.stderr))}). Mend {site}.")
        ids[job] = result.stdout.strip().partition(";")[0]
        files.write_json(out / SUBMITTED, {"jobs": ids})
    return ids


def job_scripts(recipe: Recipe, path: Path) -> dict[str, str]:
    site = read_site(path)
    layout = launch.read_launcher(launch.accelerate_file(recipe.student.accelerate))
    if layout.get("distributed_type") == "NO" and site.train.nodes * max(1, site.train.gpus_per_node) > 1:
        raise InputError(
            f"{path} gives training several devices, and student.accelerate uses one. Set that to ddp, zero2 or zero3."
        )
    return {job: job_script(site, job) for job in JOBS}


def _still_queued(folder: Path) -> list[str]:
    if not (folder / SUBMITTED).exists():
        return []
    listed = subprocess.run(
        ["squeue", "--me", "--noheader", "--format=%i"], capture_output=True, text=True, check=False
    )
    jobs = files.read_json(folder / SUBMITTED, Submitted, "Delete it, if none of this run's jobs is queued.")["jobs"]
    return [number for number in jobs.values() if number in listed.stdout.split()]
