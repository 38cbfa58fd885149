"""Finds the files of a folder that are no longer as they were written."""

import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from safetensors import SafetensorError, safe_open

from cbm_distill.errors import InputError
from cbm_distill.fileio.files import blaming, checksum


def damage_in(
    folder: Path, checksums: Mapping[str, str | None], check: Callable[[Path, str], None] = lambda folder, name: None
) -> dict[str, str]:
    """Return a sentence on each listed file of a folder that is missing or no longer matches its checksum, by name.

    A file whose checksum is None must instead be whole, as far as its kind shows, and must pass `check`.
    """
    faults = {}
    for name, expected in checksums.items():
        path = folder / name
        if not path.is_file():
            faults[name] = f"{path} is missing."
        elif expected is None:
            try:
                with blaming(path, cure=""):
                    _check_whole(path)
                    check(folder, name)
            except InputError as error:
                faults[name] = str(error)
        elif not checksum(path).endswith(expected):  # a bare hash has no size before it
            faults[name] = f"{path} has been cut short or edited." if path.stat().st_size else f"{path} is empty."
    return faults


def _check_whole(path: Path) -> None:
    """Raise a ValueError if a JSON, safetensors or PyTorch file is cut short, or an index names a missing shard."""
    if path.suffix == ".json":
        content = json.loads(path.read_bytes())
        shards = content["weight_map"].values() if path.name.endswith(".index.json") else ()
        missing = [name for name in shards if not path.with_name(name).exists()]
        if missing:
            raise ValueError(f"{missing[0]} is missing")
    elif path.suffix == ".safetensors":
        try:
            safe_open(path, "numpy")
        except SafetensorError:
            raise ValueError("not a whole safetensors file") from None
    elif path.suffix in (".pt", ".pth", ".bin") and not zipfile.is_zipfile(path):
        raise ValueError("cut short")
