"""The `export` stage, which puts the chosen model and nothing else in `student/`, and `cbm export`."""

import shutil
from pathlib import Path

from cbm_distill.fileio.files import hash_file
from cbm_distill.models.resolve import model_files
from cbm_distill.publish.export import copy_model, template_with_fixed_date, write_checked
from cbm_distill.run.inputs import Inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run


def _inputs(run: Run) -> Inputs:
    """Return the content hash of the model that training chose."""
    return {"the trained model": run.trained_model(run.final_model()).revision}


def _work(run: Run) -> None:
    def contents(folder: Path) -> dict[str, str]:
        return {file.name: hash_file(file) for file in model_files(folder)}

    source, student = run.folder / run.final_model(), run.folder / "student"
    if (old := contents(student)) == contents(source) and not template_with_fixed_date(source):
        return
    partial = write_checked(student, lambda folder: copy_model(source, folder), run.recipe.student.trust_remote_code)
    # The stage that trained these very weights has usually kept them, and one copy is enough.
    homes = [home for name in ("sft", "dpo", "replaced/sft-*", "replaced/dpo-*") for home in run.folder.path.glob(name)]
    kept = (contents(folder) for home in homes for folder in (home, *home.glob("step-*")))
    if old and len(old) == len(list(student.glob("*"))) and old in kept:
        shutil.rmtree(student)
    run.folder.set_aside("student")
    partial.rename(student)


STAGE = Stage("export", _inputs, ("student/config.json",), _work)
