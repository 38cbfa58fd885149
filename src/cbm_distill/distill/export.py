"""The `export` stage: puts the trained model, and nothing else, in `student/`."""

from __future__ import annotations

import shutil

from cbm_distill.entry import stage_script
from cbm_distill.files import hash_file
from cbm_distill.models.resolve import model_files
from cbm_distill.workspace import Stage, Workspace


def _depends_on(run: Workspace) -> object:
    run.digest("sft/training.json")
    return run.trained("sft").revision


def _work(run: Workspace) -> None:
    def contents(name: str) -> dict[str, str]:
        return {file.name: hash_file(file) for file in model_files(run.folder / name)}

    if (old := contents("student")) == contents("sft"):
        return
    partial = run.folder / ".student.partial"
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    for file in model_files(run.folder / "sft"):
        shutil.copyfile(file, partial / file.name)
    # The `sft` stage has usually kept these very weights when it trained anew, and one copy is enough.
    kept = (contents(f"replaced/{folder.name}") for folder in run.folder.glob("replaced/sft-*"))
    only_the_model = len(old) == len(list(run.folder.glob("student/*")))
    if old and only_the_model and old in kept:
        shutil.rmtree(run.folder / "student")
    run.set_aside("student")
    partial.rename(run.folder / "student")


STAGE = Stage("export", _depends_on, ("student/config.json",), _work)


def main() -> None:
    stage_script(STAGE)
