"""`cbm submit`: queues the teacher, the training and the comparison, each after the one before."""

from __future__ import annotations

import subprocess
from pathlib import Path

from cbm_distill.cluster.site import Site
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.recipe.settings import Recipe
from cbm_distill.runs import launch

SUBMITTED = "slurm/jobs.json"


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
