"""`cbm submit`: queues the teacher, the training and the comparison, each after the one before."""

from __future__ import annotations

import shutil
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill import files, launch, options
from cbm_distill.cluster.site import JOBS, Site, job_script, read_site
from cbm_distill.config import load_recipe
from cbm_distill.errors import InputError, first_line
from cbm_distill.run import run_recipe
from cbm_distill.settings import Recipe

SUBMITTED = "slurm/jobs.json"


def submit_command(
    recipe: options.RecipeName,
    out: options.Out,
    site: Annotated[Path, typer.Option(help="The cluster's partition, account, modules and job sizes.")],
    settings: options.Settings = None,
    retry_failed: options.RetryFailed = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the job scripts, and submit nothing.")] = False,
) -> None:
    """Run or resume a recipe as a chain of Slurm jobs."""
    cluster, loaded = read_site(site), load_recipe(recipe, settings or ())
    _check_layout(cluster, loaded, site)
    scripts = {job: job_script(cluster, job) for job in JOBS}
    if dry_run:
        print("\n".join(scripts.values()), end="")
        return
    if not shutil.which("sbatch"):
        raise InputError("There is no sbatch on PATH. Submit from the cluster's login node, or use `cbm run`.")
    if queued := _still_queued(out):
        raise InputError(f"{out} has jobs in the queue. Wait for them, or end them: scancel {' '.join(queued)}")
    if loaded.store:  # so that the run's recipe can name it from the run folder
        Path(loaded.store).expanduser().mkdir(parents=True, exist_ok=True)
    run_recipe(recipe, out, settings or (), until="questions")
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
    for job, number in ids.items():
        print(f"{job}: job {number}, logged in {out / 'slurm' / f'{job}-{number}.log'}")


def _check_layout(site: Site, recipe: Recipe, path: Path) -> None:
    layout = launch.read_launcher(launch.accelerate_file(recipe.student.accelerate))
    if layout.get("distributed_type") == "NO" and site.train.nodes * max(1, site.train.gpus_per_node) > 1:
        raise InputError(
            f"{path} gives training several devices, and student.accelerate uses one. Set that to ddp, zero2 or zero3."
        )


def _still_queued(folder: Path) -> list[str]:
    if not (folder / SUBMITTED).exists():
        return []
    listed = subprocess.run(
        ["squeue", "--me", "--noheader", "--format=%i"], capture_output=True, text=True, check=False
    )
    return [
        number for number in files.read_json(folder / SUBMITTED)["jobs"].values() if number in listed.stdout.split()
    ]
