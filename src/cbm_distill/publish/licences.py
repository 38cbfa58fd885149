"""Finds the terms that a model is under, and warns of those that would bind a recipe's student."""

import re
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line
from cbm_distill.models.resolve import on_this_machine
from cbm_distill.publish.terms import PERMISSIVE, TERMS, Terms
from cbm_distill.questions.splits import group_by
from cbm_distill.recipe.settings import ModelSettings, Recipe

UNKNOWN_LICENCE = "unknown"
_UNREAD_SHOWN = 3


@dataclass(frozen=True)
class Licence:
    model: str
    revision: str | None
    on_hub: bool
    header: dict[str, str]
    """The licence's keys from the header of the model's card."""
    terms: Terms | None

    @property
    def shown(self) -> str:
        """The model's name, with no path."""
        return self.model if self.on_hub else PureWindowsPath(self.model).name

    @property
    def name(self) -> str:
        return self.header.get("license_name", self.header["license"])


def licence_of(model: str, revision: str | None, *, on_hub: bool) -> Licence:
    """A permissive card does not clear a model: fine-tunes often name a licence that leaves out their base's terms."""
    card = _card_header(model, revision, on_hub)
    header = {key: own for key in ("license", "license_name", "license_link") if isinstance(own := card.get(key), str)}
    ids = [header.get(key, "").lower() for key in ("license", "license_name")]
    copies = {} if on_hub else files_in(Path(model).expanduser())
    names = f"{PureWindowsPath(model).name} {card.get('base_model', '')}".lower()
    found = [
        *(terms for terms in TERMS if any(re.fullmatch(terms.ids, own) for own in ids)),
        *(terms for terms in TERMS if re.search(terms.family, names)),
        *(terms for terms in TERMS if is_copy_of(terms, copies)),
    ]
    header = header if "license" in header else {"license": UNKNOWN_LICENCE}
    return Licence(model, revision, on_hub, header, found[0] if found else None)


def _card_header(model: str, revision: str | None, on_hub: bool) -> dict[str, Any]:
    """Empty if there is no card, or it cannot be read."""
    import httpx2
    from huggingface_hub import hf_hub_download, metadata_load

    try:
        card = Path(model).expanduser() / "README.md"
        header = metadata_load(hf_hub_download(model, "README.md", revision=revision) if on_hub else card) or {}
    except (OSError, ValueError, yaml.YAMLError, httpx2.HTTPError):
        return {}
    if isinstance(several := header.get("license"), list) and several:  # the strictest stands for them all
        header["license"] = min(map(str, several), key=PERMISSIVE.__contains__)
    return header


def licence_warnings(recipe: Recipe) -> list[str]:
    """One for each licence that would bind the student, through its base or a member of the pool.

    A model that is only compared, or only routes, teaches the student nothing. A note says whose card was not read.
    """

    def read(model: ModelSettings) -> Licence:
        elsewhere = getattr(model, "base_url", None) or Path(model.model).expanduser().exists()
        return licence_of(model.model, model.revision, on_hub=not elsewhere)

    with ThreadPoolExecutor(8) as threads:
        base, *members = threads.map(read, (recipe.student, *recipe.pool))
    if unread := sorted({own.shown for own in (base, *members) if own.name == UNKNOWN_LICENCE and not own.terms}):
        more = f" and {len(unread) - _UNREAD_SHOWN} more" if len(unread) > _UNREAD_SHOWN else ""
        note(f"No licence could be read for {', '.join(unread[:_UNREAD_SHOWN])}{more}. Only their names were checked.")
    return list(_warnings(base, members))


def _warnings(base: Licence, members: list[Licence]) -> Iterator[str]:
    if said := _said(base, as_base=True):
        yield f"student.model: {base.shown} {said} To avoid that, use a student under Apache 2.0."
    # What the base has already brought on the student, a member under the same terms cannot add to.
    others = [member for member in members if not (base.terms and member.terms == base.terms)]
    for said, group in group_by(others, lambda member: _said(member, as_base=False)).items():
        if said:
            first, *rest = dict.fromkeys(member.shown for member in group)
            also = f" So {'are' if rest[1:] else 'is'} {', '.join(rest)}." if rest else ""
            yield f"pool: {first} {said}{also} Drop {'them' if rest else 'it'}, or check that your use is allowed."


def _said(licence: Licence, *, as_base: bool) -> str:
    if terms := licence.terms:
        return f"is under the {terms.title}, which {terms.on_weights if as_base else terms.on_output}."
    if licence.name.lower() in (*PERMISSIVE, UNKNOWN_LICENCE):
        return ""
    return f"is under the licence '{licence.name}', whose terms are not known here and may bind the student."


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
