"""Reads a model's licence and notice files, from its folder or the Hub."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line
from cbm_distill.models.resolve import on_this_machine
from cbm_distill.publish.terms import Terms

LICENSE, NOTICE = "LICENSE", "NOTICE"
_NAME = re.compile(r"(LICEN[CS]E|NOTICE|USE_POLICY)[^/]*(?<!\.py)(?<!\.json)", re.IGNORECASE)


def files_in(folder: Path) -> dict[str, bytes]:
    return read_files(sorted(path for path in folder.glob("*") if _NAME.fullmatch(path.name) and path.is_file()))


def files_on_hub(model: str, revision: str | None) -> dict[str, bytes]:
    """Those in the cache, with a note, if the Hub does not give them."""
    import httpx2
    from huggingface_hub import HfApi, hf_hub_download

    try:
        names = sorted(filter(_NAME.fullmatch, HfApi().list_repo_files(model, revision=revision)))
        return read_files([Path(hf_hub_download(model, name, revision=revision)) for name in names])
    except (OSError, ValueError, httpx2.HTTPError) as error:
        note(f"The Hub did not give the licence files of {model} ({first_line(error)}). Only cached ones are used.")
    cached = on_this_machine(model, revision)
    return files_in(cached) if cached else {}


def read_files(paths: Iterable[Path]) -> dict[str, bytes]:
    """By the names that they take beside a student."""
    found: dict[str, bytes] = {}
    for path in paths:
        try:
            add(found, _name_for(path.name), path.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}. Name a licence's text file.") from None
    return found


def _name_for(name: str) -> str:
    """A folder is pinned by its `*.txt` and `*.model` files among others, and a licence must not change that pin."""
    name = re.sub(r"\.(?!md$|pdf$|html$)", "-", name.removesuffix(".txt"))
    known = _NAME.fullmatch(name)
    return known[1].upper() + name[known.end(1) :] if known else f"{LICENSE}-{name}"


def add(found: dict[str, bytes], name: str, text: bytes) -> None:
    """A second file of one name follows the first, so that neither is lost."""
    if name not in found:
        found[name] = text
    elif text.strip() not in found[name]:
        found[name] += b"\n\n" + text


def is_copy_of(terms: Terms, found: Mapping[str, bytes]) -> bool:
    """A notice names the terms too, and is no copy of them."""
    texts = (text.decode(errors="ignore") for name, text in found.items() if name.startswith("LICEN"))
    return any(terms.title.lower() in " ".join(text.lower().split()) for text in texts)
