"""Finds a benchmark's files in CBM_DATA_DIR, or downloads them once and checks them."""

import hashlib
import os
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line
from cbm_distill.fileio.files import write_text


def local_file(folder: str, name: str) -> Path | None:
    """The file in CBM_DATA_DIR, plain or gzipped. None if that variable is not set."""
    if not (root := os.environ.get("CBM_DATA_DIR")):
        return None
    for path in (Path(root, folder, name), Path(root, folder, f"{name}.gz")):
        if path.is_file():
            return path
    raise InputError(f"CBM_DATA_DIR is {root}, which has no {folder}/{name}. Put it there, or unset the variable.")


def data_file(folder: str, url: str, blob_id: str) -> Path:
    """`blob_id` is the file's git object id in the pinned commit."""
    name = url.rpartition("/")[2]
    if path := local_file(folder, name):
        return path
    path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cbm-distill", folder, name)
    if path.is_file() and _blob_id(path.read_bytes()) == blob_id:
        return path
    import httpx2

    note(f"Downloading {url}")
    cure = f"Try again, or set CBM_DATA_DIR to a folder that holds {folder}/{name}."
    try:
        content = httpx2.get(url, follow_redirects=True, timeout=60).raise_for_status().content
    except httpx2.HTTPError as error:
        raise InputError(f"Cannot download {url} ({first_line(error)}). {cure}") from None
    if _blob_id(content) != blob_id:
        raise InputError(f"{url} does not have the expected checksum. {cure}")
    write_text(path, content)
    return path


def _blob_id(content: bytes) -> str:
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content), usedforsecurity=False).hexdigest()
