"""The report as `cbm publish` sends it: with no question's text, no path and no server's address."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import urlsplit

import yaml

from cbm_distill.eval.measure import sections_of
from cbm_distill.eval.report import page
from cbm_distill.eval.results import Results
from cbm_distill.fileio import files
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.folder import RECIPE, RESULTS

_PATH = re.compile(r"(?<![\w<:/.)\]}])(?:~|\.\.?|[A-Za-z]:)?[/\\](?:[^\s/\\]+[/\\])*(?=[^\s/\\])")
_URL = re.compile(r"\bhttps?://\S+")
_SERVER = "http://server/v1"
_ROOTED = re.compile(r"(?:~|[A-Za-z]:)?[/\\][^/\\\n]+[/\\][^\n]+")
_TEXT_KEYS = ("prompts", "system_prompt", "note", "how")
_LOCAL_KEYS = ("store", "cluster", "vllm", "vllm_arguments", "extra_body", "env")


def write_shareable(folder: Path, results: Results, recipe: Recipe) -> None:
    for name, text in shareable_files(without_places(results, recipe)).items():
        files.write_text(folder / name, text)


def shareable_files(shown: Results) -> dict[str, str]:
    return {
        RECIPE: shown.provenance["recipe"],
        "index.html": page(shown, sections_of(shown), {}),
        RESULTS: files.as_json(shown.to_json()),
    }


def without_places(results: Results, recipe: Recipe) -> Results:
    places = private_places(recipe)
    tree = scrubbed(yaml.safe_load(results.provenance["recipe"]), places, _LOCAL_KEYS)
    shown = scrubbed(results.to_json(), places)
    # A folder is pinned by its last two parts, which look like a Hub id. A commit is longer than a folder's hash.
    pins = shown["provenance"]["models"].items()
    models = {Path(name).name if len(pin) == len(files.fingerprint("")) else name: pin for name, pin in pins}
    shown["provenance"] |= {"recipe": yaml.safe_dump(tree, sort_keys=False, allow_unicode=True), "models": models}
    return Results.model_validate(shown)


def private_places(recipe: Recipe) -> dict[str, str]:
    """The paths and servers that a recipe names, the longest first, each with what is shown in its place."""
    places = {
        text: PureWindowsPath(text).name for text in _texts(recipe.model_dump(mode="json")) if _ROOTED.fullmatch(text)
    }
    for url in (url for member in (*recipe.pool, *recipe.compare.systems) for url in member.urls):
        address = urlsplit(url)
        # A bare name such as "gpu" is also a word.
        hosts = [host for host in (address.netloc, address.hostname) if host and re.search("[.:]", host)]
        places |= {url: _SERVER, **dict.fromkeys(hosts, "server")}
    return {place: places[place] for place in sorted(places, key=len, reverse=True) if place != _SERVER}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _TEXT_KEYS]
    if isinstance(value, list):
        yield from (text for item in value for text in _texts(item))
    elif isinstance(value, str):
        yield value


def scrubbed(value: Any, places: Mapping[str, str] = {}, dropped: Sequence[str] = (), *, prose: bool = False) -> Any:
    """Prompts and notes lose only `places`, because the figures mean nothing without the rest of them."""
    if isinstance(value, dict):
        kept = ((key, item) for key, item in value.items() if key not in dropped)
        return {scrubbed(k, places): scrubbed(v, places, dropped, prose=prose or k in _TEXT_KEYS) for k, v in kept}
    if isinstance(value, list):
        return [scrubbed(item, places, dropped, prose=prose) for item in value]
    if not isinstance(value, str):
        return value
    for place, shown in places.items():
        value = value.replace(place, shown)
    return value if prose else _PATH.sub("", _URL.sub(_SERVER, value))
