"""Writes a model as plain safetensors that are checked to load, for the `export` stage and `cbm export`."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from cbm_distill.errors import InputError, first_line, raise_problems
from cbm_distill.fileio.files import hash_file, write_text
from cbm_distill.models.resolve import model_files, resolve
from cbm_distill.models.turns import PROBE, TEMPLATE_FILE, read_chat_template, with_fixed_date
from cbm_distill.publish import gguf
from cbm_distill.publish.licences import read_licence_files
from cbm_distill.publish.obligations import write_licence_files
from cbm_distill.run.folder import is_run
from cbm_distill.run.state import Run, read_run

_HEADING = "The exported model"


def export_student(run: Run) -> None:
    """Copy the model that training chose to the run's `student/`, with any use of today's date in its template fixed.

    Nothing is done if the same files are there and need no such fix. The copy must load before it replaces an earlier
    student, which is deleted if a training folder has a copy of it, and is otherwise moved to `replaced/`.
    """
    source = run.folder / run.final_model()
    student = run.folder / "student"
    if _model_hashes(student) == _model_hashes(source) and not template_with_fixed_date(source):
        return
    checked = _write_checked(student, partial(_copy_model, source), run.recipe.student.trust_remote_code)
    if _is_kept_by_training(student, run.folder.path):
        shutil.rmtree(student)
    run.folder.set_aside("student")
    checked.rename(student)


def _model_hashes(folder: Path) -> dict[str, str]:
    """Return the content hash of each of a model's files, by the file's name."""
    return {file.name: hash_file(file) for file in model_files(folder)}


def _is_kept_by_training(student: Path, run_folder: Path) -> bool:
    """Return whether the `student` folder can be deleted with no loss.

    It can if it holds a model's files and nothing else, and one of the run's SFT or DPO outputs or checkpoints, current
    or replaced, has the same files.
    """
    hashes = _model_hashes(student)
    if not hashes or len(hashes) != len(list(student.glob("*"))):
        return False
    for pattern in ("sft", "dpo", "replaced/sft-*", "replaced/dpo-*"):
        for output in run_folder.glob(pattern):
            if any(_model_hashes(model) == hashes for model in (output, *output.glob("step-*"))):
                return True
    return False


@dataclass(frozen=True)
class ExportOptions:
    """What `cbm export` is to write. `check_options` makes one."""

    out: Path | None
    gguf_types: Sequence[str]
    gguf_tools: gguf.Tools | None
    licence_files: dict[str, bytes]


def check_options(
    out: Path | None, gguf_types: Sequence[str], llama_cpp: Path | None, licence_files: Sequence[Path]
) -> ExportOptions:
    """Return an export's options, with the licence files read and llama.cpp's tools found, or raise an InputError.

    This comes before any work, so that a wrong path costs nothing.
    """
    texts = read_licence_files(licence_files)
    tools = gguf.find_tools(gguf_types, llama_cpp) if gguf_types else None
    if out and out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"--out {out} is not empty. Name a new folder.")
    return ExportOptions(out, gguf_types, tools, texts)


def export_model(
    source: str, options: ExportOptions, system_prompt: str | None, trust_remote_code: bool
) -> tuple[Path, list[Path]]:
    """Export the model that `source` names, with its licence files and any GGUF files that `options` ask for.

    A run folder's student is copied to `options.out`, or stays where it is if that is not set. Any other model needs
    `options.out`, and is saved there with its adapter merged. Return the model's folder, and the paths of any GGUF
    files and their Ollama Modelfile, which is what `system_prompt` is for.
    """
    out = options.out
    if is_run(Path(source)):
        run = read_run(Path(source))
        model = run.folder / "student"
        gguf_folder = (out or run.folder.path) / gguf.FOLDER
        system_prompt = system_prompt or run.recipe.student.system_prompt
        if out:
            _write_into(out, partial(_copy_model, model), run.recipe.student.trust_remote_code)
    elif out:
        from cbm_distill.models.loading import save_merged

        pinned = resolve(source, trust_remote_code=trust_remote_code)
        _write_into(out, partial(save_merged, pinned), trust_remote_code)
        model = out
        gguf_folder = out / gguf.FOLDER
    else:
        raise InputError(f"{source} is not a run folder. Name one, or give --out for the model's copy.")

    folders = [out or model]
    gguf_files = []
    if options.gguf_tools:
        gguf_files = gguf.write_gguf(model, gguf_folder, options.gguf_types, options.gguf_tools, system_prompt)
        folders.append(gguf_folder)
    write_licence_files(source, folders, options.licence_files)
    return folders[0], gguf_files


def template_with_fixed_date(model: Path) -> str | None:
    """Return a model's chat template with each call for today's date replaced by one fixed date.

    Return None if there is no template, or it makes no such call, so that nothing needs rewriting.
    """
    template = read_chat_template(model) or ""
    fixed = with_fixed_date(template)
    return fixed if fixed != template else None


def _copy_model(source: Path, folder: Path) -> None:
    """Copy a model's own files to a folder, with a fixed date in its chat template if that prints today's."""
    for file in model_files(source):
        shutil.copyfile(file, folder / file.name)
    if template := template_with_fixed_date(source):
        write_text(folder / TEMPLATE_FILE, template)


def _write_into(out: Path, write: Callable[[Path], None], trust_remote_code: bool) -> None:
    """Have `write` save a model to a temporary folder, check that it loads, and only then move its files to `out`."""
    checked = _write_checked(out.resolve(), write, trust_remote_code)
    out.mkdir(exist_ok=True)
    for file in list(checked.iterdir()):
        shutil.move(file, out / file.name)
    checked.rmdir()


def _write_checked(destination: Path, write: Callable[[Path], None], trust_remote_code: bool) -> Path:
    """Have `write` save a model to a hidden folder beside `destination`, check that it works, and return the folder."""
    folder = destination.with_name(f".{destination.name}.partial")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    write(folder)
    _check_reloaded(folder, trust_remote_code)
    return folder


def _check_reloaded(folder: Path, trust_remote_code: bool) -> None:
    """Raise an InputError unless a saved model loads whole, can chat, stops after its turn and gives finite logits."""
    import torch

    from cbm_distill.models.chat import Chat

    network, tokenizer, loading_info = _load_with_transformers(folder, trust_remote_code)
    problems = []
    for kind in ("missing", "unexpected"):
        if keys := loading_info[f"{kind}_keys"]:
            problems.append(f"{len(keys)} of its weights are {kind}, such as {min(keys)}. Train or save it again.")
    if not tokenizer.chat_template:
        problems.append("it has no chat template. Restore chat_template.jinja.")
    chat = Chat(tokenizer, folder.name, decoder=True)
    end_ids = network.generation_config.eos_token_id
    if chat.end_id not in (end_ids if isinstance(end_ids, list) else [end_ids]):
        problems.append("it would not stop at the end of its turn. Restore generation_config.json.")
    prompt = torch.tensor([chat.prompt_ids((("user", PROBE),))])
    with torch.inference_mode():
        if not network(prompt).logits.isfinite().all():
            problems.append("its outputs are not numbers. Train it again, at a lower learning_rate.")
    raise_problems(_HEADING, problems)


def _load_with_transformers(folder: Path, trust_remote_code: bool) -> tuple[Any, Any, dict[str, Any]]:
    """Load a decoder with plain transformers, as its users will, and return its network, tokenizer and loading info."""
    import transformers
    from safetensors import SafetensorError

    from cbm_distill.models.loading import auto_class

    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=trust_remote_code)
        if config.is_encoder_decoder:
            raise ValueError("it is an encoder-decoder.")
        network, loading_info = auto_class(config).from_pretrained(
            folder, output_loading_info=True, trust_remote_code=trust_remote_code
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=trust_remote_code)
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"{_HEADING} does not load: {first_line(error)} Export a whole decoder.") from None
    return network, tokenizer, loading_info
