"""Pins a model's name to exact weights, without loading them."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from safetensors import SafetensorError, safe_open

from cbm_distill.errors import InputError, first_line
from cbm_distill.fileio.files import fingerprint, hash_file
from cbm_distill.models.corrections import corrections
from cbm_distill.models.model import Model
from cbm_distill.models.templates import settings_in

# Safetensors only: a pickled checkpoint can run code.
MODEL_FILES = ("*.json", "*.safetensors", "*.model", "*.txt", "*.jinja", "*.tiktoken")
_NOT_THE_MODEL = ("training.json", "job.json", "choice.json")


def resolve(
    path: str,
    *,
    revision: str | None = None,
    precision: str = "auto",
    trust_remote_code: bool = False,
    base_url: str | None = None,
    api_key_env: str | None = None,
) -> Model:
    """Pin a folder by its content, and a Hub id by its commit. A Hub model is downloaded if it is not in the cache."""
    if base_url:
        check_url(base_url)
        return Model(path, revision or "", "served", "server", base_url=base_url, api_key_env=api_key_env)
    folder = Path(path).expanduser()
    if is_folder := folder.is_dir():
        revision = fingerprint({file.name: hash_file(file) for file in model_files(folder)})
        path = str(folder)
    else:
        folder = _snapshot(path, revision, trust_remote_code)
        revision = folder.name
    if not any(folder.glob("*.safetensors")):
        raise InputError(f"{path} holds no safetensors weights. Name a model that was saved with save_pretrained.")
    if precision == "auto":
        from cbm_distill.models.hardware import best_precision

        precision = best_precision()
    facts = (is_folder, count_parameters(folder), trust_remote_code)
    return Model(path, revision, precision, "transformers", *facts, corrected=corrections_of(folder))


def corrections_of(folder: Path) -> tuple[str, ...]:
    home = on_this_machine(*base_of(folder)) if borrows_tokenizer(folder) else folder
    return corrections(home) if home and not config_of(home).get("is_encoder_decoder") else ()


def on_this_machine(name: str, revision: str | None) -> Path | None:
    """A model's folder, or its place in the Hub's cache. Nothing is downloaded."""
    from huggingface_hub import try_to_load_from_cache

    if Path(name).is_dir():
        return Path(name)
    with suppress(ValueError):  # the name is no Hub id
        for file in ("config.json", "adapter_config.json"):
            if isinstance(found := try_to_load_from_cache(name, file, revision=revision), str):
                return Path(found).parent
    return None


def check_url(base_url: str) -> None:
    """The message leaves the address out, because it may hold a password."""
    try:
        url = urlsplit(base_url)
        sound = url.scheme in ("http", "https") and url.hostname and url.port != 0 and not re.search("[@?]", base_url)
    except ValueError:
        sound = False
    if not sound:
        cure = "Put a key in an environment variable, and name that in api_key_env."
        raise InputError(f"A base URL must look like http://host:8000/v1, with no password or query. {cure}")


def model_files(folder: Path) -> list[Path]:
    found = {file for pattern in (*MODEL_FILES, "*.py") for file in folder.glob(pattern)}
    return sorted(file for file in found if file.name not in _NOT_THE_MODEL)


def folder_of(model: Model) -> Path:
    """Where the pinned files are on this machine."""
    return Path(model.path) if model.is_folder else _snapshot(model.path, model.revision, model.trust_remote_code)


def config_of(folder: Path) -> dict[str, Any]:
    """Empty for an adapter, which has none."""
    return settings_in(folder / "config.json")


def is_adapter(folder: Path) -> bool:
    return (folder / "adapter_config.json").exists()


def borrows_tokenizer(folder: Path) -> bool:
    """An adapter with none of its own has its base's."""
    return is_adapter(folder) and not (folder / "tokenizer_config.json").exists()


def base_folder(adapter: Path, trust_remote_code: bool) -> Path:
    name, revision = base_of(adapter)
    return Path(name) if Path(name).is_dir() else _snapshot(name, revision, trust_remote_code)


def base_of(adapter: Path) -> tuple[str, str | None]:
    """The name and revision of the model that an adapter goes on."""
    config = json.loads((adapter / "adapter_config.json").read_text(encoding="utf-8"))
    return config["base_model_name_or_path"], config.get("revision")


def count_parameters(folder: Path) -> int | None:
    """From the safetensors headers. None for an adapter, whose base is elsewhere."""
    if is_adapter(folder):
        return None
    total = 0
    for path in folder.glob("*.safetensors"):
        try:
            with safe_open(path, "numpy") as file:
                total += sum(math.prod(file.get_slice(name).get_shape()) for name in file.keys())  # noqa: SIM118
        except SafetensorError:
            raise InputError(f"{path} is not a whole safetensors file. Download or copy it again.") from None
    return total


@contextmanager
def hub_errors(name: str) -> Iterator[None]:
    """Turn the Hub client's refusals into one message."""
    import httpx2
    from huggingface_hub.errors import GatedRepoError

    try:
        yield
    except GatedRepoError:
        raise InputError(f"{name} is gated. Accept its licence on the Hub, then run `hf auth login`.") from None
    except (OSError, ValueError, httpx2.HTTPError) as error:
        raise InputError(
            f"'{name}' is not a folder, and the Hub did not give it ({first_line(error)}). "
            "Check the spelling, the network and, for a private repository, `hf auth login`."
        ) from None


def tokenizer_folder(name: str, trust_remote_code: bool) -> Path:
    """Of a folder or a Hub id. No weights are downloaded."""
    folder = Path(name).expanduser()
    return folder if folder.is_dir() else _snapshot(name, None, trust_remote_code, "*.safetensors")


def _snapshot(name: str, revision: str | None, with_code: bool, *but: str) -> Path:
    from huggingface_hub import errors, hf_hub_download, snapshot_download

    patterns = [*MODEL_FILES, *(["*.py"] if with_code else [])]
    with hub_errors(name):
        # The commit is the one that transformers would load. A mirror's API can name another than its files do.
        with suppress(errors.EntryNotFoundError):  # an adapter has no config.json
            revision = Path(hf_hub_download(name, "config.json", revision=revision)).parent.name
        folder = snapshot_download(
            name, revision=revision, allow_patterns=patterns, ignore_patterns=["*/*", "consolidated*", *but]
        )
    return Path(folder)
