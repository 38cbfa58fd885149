"""GGUF files, made by llama.cpp's own converter and quantiser, and an Ollama Modelfile."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.fileio.files import Inside
from cbm_distill.models.resolve import resolve


class GgufIndex(TypedDict):
    revision: str
    files: list[Inside]


FOLDER = "gguf"
INDEX = "gguf.json"
"""Names the weights that the files beside it were made from."""
CONVERTER, QUANTISER = "convert_hf_to_gguf.py", "llama-quantize"
_UNQUANTISED = ("F32", "F16", "BF16")
_MESSAGE = "The text of one message"
_KIND = re.compile(r"F32|B?F16|[IT]?Q\d(?:_[A-Z0-9]+){1,2}")


class Tools(NamedTuple):
    converter: Path
    quantiser: str | None


def find_tools(kinds: Sequence[str], source: Path | None) -> Tools:
    unknown = [kind for kind in kinds if not _KIND.fullmatch(kind.upper())]
    problems = [f"{kind} is not a type. Use one such as Q8_0, Q4_K_M or F16." for kind in unknown]
    converter = Path(source.expanduser() / CONVERTER if source else shutil.which(CONVERTER) or "")
    built = source and shutil.which(QUANTISER, path=source.expanduser() / "build" / "bin")
    quantiser = built or shutil.which(QUANTISER)
    if not converter.is_file():
        problems.append(
            f"{CONVERTER} is not {f'in {source}' if source else 'on PATH'}. It is in llama.cpp's source: run "
            "`git clone https://github.com/ggml-org/llama.cpp`, and name that folder with --llama-cpp or LLAMA_CPP."
        )
    if not quantiser and any(kind.upper() not in _UNQUANTISED for kind in kinds):
        problems.append(
            f"{QUANTISER} is not on PATH. Install llama.cpp: `conda install -c conda-forge llama.cpp`, "
            "`brew install llama.cpp`, or build its source with CMake."
        )
    raise_problems("--gguf", problems)
    return Tools(converter, quantiser)


def write_gguf(model: Path, folder: Path, kinds: Sequence[str], tools: Tools, system_prompt: str | None) -> list[Path]:
    """The Modelfile names the first kind."""
    names = {kind.upper(): f"student-{kind.upper()}.gguf" for kind in kinds}
    modelfile = _modelfile(model, next(iter(names.values())), system_prompt)
    revision = resolve(str(model), precision="float32").revision
    earlier = made_from(folder, revision)
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        source = _for_the_converter(model, Path(scratch, "model"))

        def converted(kind: str) -> Path:
            if not (path := Path(scratch, f"whole-{kind}.gguf")).exists():
                flags = ["--outfile", str(path), "--outtype", kind.lower(), "--model-name", "student"]
                _run([sys.executable, str(tools.converter), str(source.resolve()), *flags], CONVERTER)
            return path

        for kind, name in names.items():
            note(f"Making {name}")
            made = converted(kind) if kind in _UNQUANTISED else Path(scratch, name)
            if kind not in _UNQUANTISED:
                _run([str(tools.quantiser), str(converted("F32")), str(made), kind], QUANTISER)
            made.replace(folder / name)
    files.write_text(folder / "Modelfile", modelfile)
    files.write_json(folder / INDEX, {"revision": revision, "files": sorted({*earlier, *names.values(), "Modelfile"})})
    return [folder / name for name in (*names.values(), "Modelfile")]


def _for_the_converter(model: Path, copy: Path) -> Path:
    """transformers saves Granite 4's layer types under new names. The converter takes those all for Mamba layers."""
    config = json.loads((model / "config.json").read_bytes())
    if config.get("model_type") != "granitemoehybrid":
        return model
    shutil.copytree(model, copy, ignore=shutil.ignore_patterns(FOLDER, "checkpoint-*", "config.json"))
    former = {"full_attention": "attention", "linear_attention": "mamba"}
    config["layer_types"] = [former.get(name, name) for name in config["layer_types"]]
    files.write_text(copy / "config.json", json.dumps(config))
    return copy


def made_from(folder: Path, revision: str) -> list[str]:
    """The files in a folder that were made from these weights."""
    cure = "Delete it, and use `cbm export --gguf` again."
    index = files.read_json(folder / INDEX, GgufIndex, cure) if (folder / INDEX).exists() else {}
    return [name for name in index["files"] if (folder / name).is_file()] if index.get("revision") == revision else []


def _run(command: list[str], name: str) -> None:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode:
        last = "\n".join((result.stdout + result.stderr).strip().splitlines()[-4:])
        raise CbmError(f"{name} failed. Check that this llama.cpp knows the model and the type. It ended with:\n{last}")


def _modelfile(model: Path, name: str, system_prompt: str | None) -> str:
    """Ollama cannot run a Jinja template, and takes the likeliest of its own for it. So the format is spelt out."""
    from cbm_distill.models.chat import Chat
    from cbm_distill.models.loading import load_tokenizer

    chat = Chat(load_tokenizer(model, trust_remote_code=False), model.name, decoder=True)
    system, stop = system_prompt or chat.default_system_prompt(), chat.tokenizer.decode([chat.end_id])
    if any('"""' in text or text.endswith('"') for text in (system, stop)):
        raise InputError(
            "A Modelfile's system prompt cannot end in a quote, or hold three quotes. Give --system-prompt."
        )
    lines = [f"FROM ./{name}", f'TEMPLATE """{_go_template(chat)}"""', *([f'SYSTEM """{system}"""'] if system else [])]
    settings = ("temperature 0", "repeat_penalty 1", f'stop """{stop}"""')
    return "\n".join([*lines, *(f"PARAMETER {setting}" for setting in settings), ""])


def _go_template(chat: Any) -> str:
    """Made of what the chat template writes before, between and after the messages."""
    tokenizer = chat.tokenizer
    adds_bos = tokenizer.encode("a")[0] == tokenizer.bos_token_id  # then so does Ollama

    def around(*roles: str) -> list[str]:
        text = chat.prompt_text(tuple((role, _MESSAGE) for role in roles))
        if len(pieces := text.removeprefix(tokenizer.bos_token if adds_bos else "").split(_MESSAGE)) != len(roles) + 1:
            raise InputError("The chat template repeats or drops a message, so Ollama cannot follow it. Drop --gguf.")
        return ["{{ " + json.dumps(piece, ensure_ascii=False) + " }}" for piece in pieces]

    start, end = around("user")
    before_system, after_system, _ = around("system", "user")
    _, before_reply, after_reply, _ = around("user", "assistant", "user")
    head = ("{{ if .System }}", before_system, "{{ .System }}", after_system, "{{ else }}", start, "{{ end }}")
    turns = (
        '{{ $first := true }}{{ range .Messages }}{{ if ne .Role "system" }}{{ if $first }}{{ $first = false }}',
        *('{{ else if eq .Role "assistant" }}', before_reply, "{{ else }}", after_reply, "{{ end }}"),
        "{{ .Content }}{{ end }}{{ end }}",
    )
    return "".join((*head, *turns, end))
