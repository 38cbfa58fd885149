"""Finds the files of a folder that are no longer as they were written."""

import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from safetensors import SafetensorError, safe_open

from cbm_distill.errors import InputError
from cbm_distill.fileio import files


def damage_in(
    folder: Path, checksums: Mapping[str, str | None], check: Callable[[Path, str], None] = lambda folder, name: None
) -> dict[str, str]:
    """A sentence for each such file. One with no checksum must be whole, as its kind shows, and must pass `check`."""
    faults = {}
    for name, checksum in checksums.items():
        if not (path := folder / name).is_file():
            faults[name] = f"{path} is missing."
        elif checksum is None:
            try:
                with files.blaming(path, cure=""):
                    _check_whole(path)
                    check(folder, name)
            except InputError as error:
                faults[name] = str(error)
        elif not (now := files.checksum(path)).endswith(checksum):  # a bare hash has no size before it
            faults[name] = f"{path} {'is empty' if now.startswith('0:') else 'has been cut short or edited'}."
    return faults


def _check_whole(path: Path) -> None:
    if path.suffix == ".json":
        content = json.loads(path.read_bytes())
        shards = content["weight_map"].values() if path.name.endswith(".index.json") else ()
        if missing := [name for name in shards if not path.with_name(name).exists()]:
            raise ValueError(f"{missing[0]} is missing")
    elif path.suffix == ".safetensors":
        try:
            safe_open(path, "numpy")
        except SafetensorError:
            raise ValueError("not a whole safetensors file") from None
    elif path.suffix in (".pt", ".pth", ".bin") and not zipfile.is_zipfile(path):
        raise ValueError("cut short")
