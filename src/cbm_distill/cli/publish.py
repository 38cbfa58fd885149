"""The commands that hand a student on: `export` and `publish`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from cbm_distill.cli import options
from cbm_distill.cli.options import Run
from cbm_distill.distill.export import STAGE, _checked, _copy, _move
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.models.resolve import model_files, resolve
from cbm_distill.publish import gguf
from cbm_distill.publish.contents import _REPORT, _data_files, _doubts, _refuse_leaks
from cbm_distill.publish.model_card import model_card
from cbm_distill.publish.upload import Upload, check_name, send
from cbm_distill.runs.workspace import RECIPE, SHAREABLE, Workspace, is_run


def export_command(
    source: Annotated[str, typer.Argument(help="A run folder, a model or adapter folder, or a Hub id.")],
    out: Annotated[Path | None, typer.Option(help="A new folder. By default, a run's own student/ and gguf/.")] = None,
    kinds: Annotated[
        list[str] | None, typer.Option("--gguf", metavar="TYPE", help="Also make a GGUF, such as Q8_0. Repeatable.")
    ] = None,
    llama_cpp: Annotated[
        Path | None, typer.Option(envvar="LLAMA_CPP", help="llama.cpp's source, for its converter.")
    ] = None,
    system_prompt: options.SystemPrompt = None,
    trust_remote_code: options.RemoteCode = False,
) -> None:
    """Write merged safetensors that are checked to load, and if asked GGUF with an Ollama Modelfile."""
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
    print(f"Model: {out or model}")
    if tools and kinds:
        for path in gguf.write_gguf(model, home / gguf.FOLDER, kinds, tools, system_prompt):
            print(f"{path} ({path.stat().st_size / 1e6:,.0f} MB)" if path.suffix else path)


def publish_command(
    folder: Run,
    repo: Annotated[str, typer.Argument(metavar="USER/NAME", help="The model's repository.")],
    data: Annotated[
        str | None, typer.Option("--datasets", metavar="USER/NAME", help="Upload the training data too.")
    ] = None,
    own_questions: Annotated[bool, typer.Option("--own-questions", help="Let that data hold your own rows.")] = False,
    public: Annotated[bool, typer.Option("--public", help="Let anyone see it.")] = False,
    licence: Annotated[str | None, typer.Option("--license", help="By default, the base model's.")] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Publish an unfit student, with a warning on its card.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the files and the card, and send nothing.")] = False,
) -> None:
    """Upload a run's student, report and recipe to the Hugging Face Hub. The same command mends a broken upload."""
    for name in filter(None, (repo, data)):
        check_name(name)
    if own_questions and not data:
        raise InputError("--own-questions is about the training data. Add --datasets USER/NAME, or drop it.")
    run = Workspace.read(folder)
    if not all((folder / SHAREABLE / name).is_file() for name in _REPORT):
        raise InputError(
            f"{folder} has no report to publish. Finish it with `cbm run {folder / RECIPE} --out {folder}`."
        )
    results, revision = files.read_json(folder / SHAREABLE / "results.json"), run.trained("student").revision
    if results["origins"] != run.origins():
        raise InputError(
            f"The recipe or the rows of {folder} have changed since its report. Finish the run with `cbm run`."
        )
    if (doubts := _doubts(results, revision)) and not force:
        raise InputError(f"{' '.join(doubts)} Mend that and run the comparison again, or use --force.")

    card = model_card(run, results, repo, licence, doubts, data)
    contents: dict[str, Path | bytes] = {
        **{file.name: file for file in model_files(folder / "student")},
        **{name: folder / gguf.FOLDER / name for name in gguf.made_from(folder / gguf.FOLDER, revision)},
        **{f"report/{name}": folder / SHAREABLE / name for name in _REPORT},
        "README.md": card.encode(),
    }
    uploads = [Upload("model", repo, contents)]
    if data:
        uploads.append(Upload("dataset", data, _data_files(run, results, own_questions)))
    for upload in uploads:
        _refuse_leaks(upload, run)
        print(f"{upload.kind} {upload.repo}, {'public' if public else 'private'}:")
        for name, content in upload.contents.items():
            print(f"  {name} ({len(content) if isinstance(content, bytes) else content.stat().st_size:,} bytes)")
    if dry_run:
        print(f"\n{card}\nThis was a dry run. Nothing was sent, and the token and the repository were not checked.")
        return
    for url in send(uploads, public):
        print(f"Published: {url}")
