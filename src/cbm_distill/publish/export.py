"""Writes a model as plain safetensors that are checked to load."""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import write_text
from cbm_distill.models.resolve import model_files, resolve
from cbm_distill.models.templates import TEMPLATE_FILE, template_in
from cbm_distill.models.turns import with_fixed_date
from cbm_distill.publish import gguf
from cbm_distill.run.folder import is_run
from cbm_distill.run.state import read_run


def template_with_fixed_date(model: Path) -> str | None:
    """Return a model's chat template with the date that it was trained on, or None if it does not print today's."""
    own = template_in(model) or ""
    return fixed if (fixed := with_fixed_date(own)) != own else None


def copy_model(source: Path, folder: Path) -> None:
    for file in model_files(source):
        shutil.copyfile(file, folder / file.name)
    if template := template_with_fixed_date(source):
        write_text(folder / TEMPLATE_FILE, template)


def write_checked(place: Path, write: Callable[[Path], None], trust_remote_code: bool) -> Path:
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
    tools: gguf.Tools | None,
    system_prompt: str | None,
    trust_remote_code: bool,
) -> list[Path]:
    """The model's folder, and then any GGUF files and their Modelfile."""
    if is_run(Path(source)):
        run = read_run(Path(source))
        model, home = run.folder / "student", out or run.folder.path
        system_prompt = system_prompt or run.recipe.student.system_prompt
        if out:
            _move(
                write_checked(out.resolve(), lambda f: copy_model(model, f), run.recipe.student.trust_remote_code), out
            )
    elif out:
        from cbm_distill.models.loading import save_merged

        pinned = resolve(source, trust_remote_code=trust_remote_code)
        _move(write_checked(out.resolve(), lambda folder: save_merged(pinned, folder), trust_remote_code), out)
        model = home = out
    else:
        raise InputError(f"{source} is not a run folder. Name one, or give --out for the model's copy.")
    return [out or model, *(gguf.write_gguf(model, home / gguf.FOLDER, kinds, tools, system_prompt) if tools else ())]


def _move(partial: Path, out: Path) -> None:
    out.mkdir(exist_ok=True)
    for file in list(partial.iterdir()):
        shutil.move(file, out / file.name)
    partial.rmdir()
