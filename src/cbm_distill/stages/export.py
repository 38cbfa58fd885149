"""The `export` stage, which puts the chosen model and nothing else in `student/`, and `cbm export`."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import hash_file, write_text
from cbm_distill.models.resolve import model_files, resolve
from cbm_distill.models.templates import TEMPLATE_FILE, template_in
from cbm_distill.models.turns import with_fixed_date
from cbm_distill.publish import gguf
from cbm_distill.run.workspace import Stage, Workspace, is_run


def _redated(model: Path) -> str | None:
    """The template with the date that it was trained on, if an earlier release saved it to print today's."""
    own = template_in(model) or ""
    return fixed if (fixed := with_fixed_date(own)) != own else None


def _copy(source: Path, folder: Path) -> None:
    for file in model_files(source):
        shutil.copyfile(file, folder / file.name)
    if template := _redated(source):
        write_text(folder / TEMPLATE_FILE, template)


def _checked(place: Path, write: Callable[[Path], None], trust_remote_code: bool) -> Path:
    """Write a model beside its place, and load it back."""
    from cbm_distill.publish.reload import check_reloaded

    partial = place.with_name(f".{place.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    write(partial)
    check_reloaded(partial, trust_remote_code)
    return partial


def export_model(
    source: str,
    out: Path | None,
    kinds: Sequence[str],
    llama_cpp: Path | None,
    system_prompt: str | None,
    trust_remote_code: bool,
) -> list[Path]:
    """The model's folder, and then any GGUF files and their Modelfile."""
    tools = gguf.find_tools(kinds, llama_cpp) if kinds else None
    if out and out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"--out {out} is not empty. Name a new folder.")
    if is_run(Path(source)):
        with Workspace.open(Path(source), Workspace.read(Path(source)).recipe) as run:
            run.ensure(STAGE)
        model, home = run.folder / "student", out or run.folder
        system_prompt = system_prompt or run.recipe.student.system_prompt
        if out:
            _move(_checked(out.resolve(), lambda f: _copy(model, f), run.recipe.student.trust_remote_code), out)
    elif out:
        from cbm_distill.models.loading import save_merged

        pinned = resolve(source, trust_remote_code=trust_remote_code)
        _move(_checked(out.resolve(), lambda folder: save_merged(pinned, folder), trust_remote_code), out)
        model = home = out
    else:
        raise InputError(f"{source} is not a run folder. Name one, or give --out for the model's copy.")
    return [out or model, *(gguf.write_gguf(model, home / gguf.FOLDER, kinds, tools, system_prompt) if tools else ())]


def _move(partial: Path, out: Path) -> None:
    out.mkdir(exist_ok=True)
    for file in list(partial.iterdir()):
        shutil.move(file, out / file.name)
    partial.rmdir()


def _depends_on(run: Workspace) -> object:
    revision = run.trained(run.final()).revision
    return [revision, "with a fixed date"] if _redated(run.folder / run.final()) else revision


def _work(run: Workspace) -> None:
    def contents(folder: Path) -> dict[str, str]:
        return {file.name: hash_file(file) for file in model_files(folder)}

    source, student = run.folder / run.final(), run.folder / "student"
    if (old := contents(student)) == contents(source) and not _redated(source):
        return
    partial = _checked(student, lambda folder: _copy(source, folder), run.recipe.student.trust_remote_code)
    # The stage that trained these very weights has usually kept them, and one copy is enough.
    homes = [home for name in ("sft", "dpo", "replaced/sft-*", "replaced/dpo-*") for home in run.folder.glob(name)]
    kept = (contents(folder) for home in homes for folder in (home, *home.glob("step-*")))
    if old and len(old) == len(list(student.glob("*"))) and old in kept:
        shutil.rmtree(student)
    run.set_aside("student")
    partial.rename(student)


STAGE = Stage("export", _depends_on, ("student/config.json",), _work)
