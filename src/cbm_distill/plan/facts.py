"""What can be learned of models, servers and this machine without loading anything."""

import json
import os
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import httpx2
import huggingface_hub as hub
from huggingface_hub.errors import LocalEntryNotFoundError, OfflineModeIsEnabled, RemoteEntryNotFoundError

from cbm_distill.errors import InputError
from cbm_distill.inference.engines.connections import request
from cbm_distill.inference.engines.server_faults import Fault
from cbm_distill.models import hardware
from cbm_distill.models.resolve import count_parameters, hub_errors, read_model_config
from cbm_distill.recipe.settings import MemberSettings, ModelSettings
from cbm_distill.run.folder import is_run

_WEIGHTS = "model.safetensors"


class Size(NamedTuple):
    """How large a model is, and how much of it is still to be downloaded."""

    parameters: int
    download_bytes: int
    config: Mapping[str, Any] = {}


def model_size(model: ModelSettings) -> Size | None:
    """Return a model's parameters, bytes still to download and config, without fetching its weights.

    It is None if the model is not on this machine and the Hub cannot be reached. A local folder with no safetensors
    weights raises an InputError, unless it is a run's.
    """
    path = Path(model.model).expanduser()
    if path.exists():
        if path.is_dir() and not any(path.glob("*.safetensors")) and not is_run(path):
            raise InputError(f"{path} holds no safetensors weights. Name a model that was saved with save_pretrained.")
        return Size(count_parameters(path) or 0, download_bytes=0, config=read_model_config(path))
    with hub_errors(model.model):
        try:
            return _size_on_hub(model)
        except (LocalEntryNotFoundError, OfflineModeIsEnabled, httpx2.TransportError) as error:
            if isinstance(error.__cause__, httpx2.HTTPStatusError | hub.errors.HfHubHTTPError):
                raise error.__cause__ from None  # the Hub answered
            return None


def _size_on_hub(model: ModelSettings) -> Size:
    """Return a Hub model's number of parameters, bytes still to download, and config, without fetching weights.

    Cached weights are counted. Otherwise the parameters are estimated from the size of the files on the Hub. An
    adapter, which has no config.json, counts as zero.
    """
    try:
        cached = Path(hub.hf_hub_download(model.model, "config.json", revision=model.revision)).parent
    except RemoteEntryNotFoundError:
        hub.hf_hub_download(model.model, "adapter_config.json", revision=model.revision)
        return Size(parameters=0, download_bytes=0)
    config = read_model_config(cached)
    if any(cached.glob("*.safetensors")):
        return Size(count_parameters(cached) or 0, download_bytes=0, config=config)
    download_bytes = _weight_bytes(model)
    dtype = config.get("dtype") or config.get("torch_dtype") or "float32"
    bytes_per_parameter = 4 if dtype == "float32" else 2
    return Size(download_bytes // bytes_per_parameter, download_bytes, config)


def _weight_bytes(model: ModelSettings) -> int:
    """Return the size in bytes of a Hub model's safetensors weights, whole or sharded, without downloading them."""
    try:
        return hub.get_hf_file_metadata(hub.hf_hub_url(model.model, _WEIGHTS, revision=model.revision)).size or 0
    except RemoteEntryNotFoundError:
        pass
    try:
        index = hub.hf_hub_download(model.model, f"{_WEIGHTS}.index.json", revision=model.revision)
    except RemoteEntryNotFoundError:
        raise InputError(f"{model.model} has no safetensors weights. Name another model or revision.") from None
    return int(json.loads(Path(index).read_text(encoding="utf-8"))["metadata"]["total_size"])


def check_server(member: MemberSettings, url: str) -> None:
    """Raise an InputError if a member's server does not answer, refuses its API key, or is not ready."""
    key = os.environ.get(member.api_key_env or "", "").strip()
    # Anthropic takes a bearer key for chats, and wants its own headers for the list of models.
    headers = {"Authorization": f"Bearer {key}", "x-api-key": key, "anthropic-version": "2023-06-01"} if key else {}
    try:
        status = request("GET", f"{url.rstrip('/')}/models", timeout=10, headers=headers).status
    except Fault as fault:
        raise InputError(
            f"{member.label}: nothing answers at {url}. {fault} Start the server, or mend base_url."
        ) from None
    if status in (401, 403):
        raise InputError(f"{member.label}: {url} refuses the key. Name the right one's variable in api_key_env.")
    if status in (502, 503, 504):
        raise InputError(f"{member.label}: {url} is not ready ({status}). Wait for it, or start it again.")


def local_gpus() -> list[float]:
    """Return each visible NVIDIA GPU's memory, in bytes."""
    return list(hardware.visible_gpus().values())


def free_disk(path: Path) -> tuple[int, int]:
    """Return the id of the device that holds or would hold a path, and its free bytes."""
    place = next(parent for parent in (path.resolve(), *path.resolve().parents) if parent.exists())
    return place.stat().st_dev, shutil.disk_usage(place).free
