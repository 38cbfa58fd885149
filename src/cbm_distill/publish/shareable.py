"""The report as `cbm publish` sends it: with no question's text, no path and no server's address."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any
from urllib.parse import urlsplit

import yaml

from cbm_distill.eval.report import render_report_page, report_sections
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
    """Write a copy of the report to a folder, with no question's text, no path and no server's address in it."""
    for name, text in shareable_files(scrub_results(results, recipe)).items():
        files.write_text(folder / name, text)


def shareable_files(results: Results) -> dict[str, str]:
    """Return the texts of the recipe, the report's page and `results.json` by file name, from scrubbed results."""
    return {
        RECIPE: results.provenance["recipe"],
        "index.html": render_report_page(results, report_sections(results), {}),
        RESULTS: files.to_json_text(results.to_json()),
    }


def scrub_results(results: Results, recipe: Recipe) -> Results:
    """Return a copy of a run's results that is safe to publish, with no local paths or server addresses.

    The recipe in them also loses the settings that describe the machine, such as `cluster` and `env`, and a model that
    was loaded from a folder is listed by that folder's name alone.
    """
    places = private_places(recipe)
    content = scrub(results.to_json(), places)
    provenance = content["provenance"]
    settings = scrub(yaml.safe_load(results.provenance["recipe"]), places, _LOCAL_KEYS)
    provenance["recipe"] = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True)

    # A folder is pinned by its last two parts, which look like a Hub id. A commit is longer than a folder's hash.
    models = {}
    for name, revision in provenance["models"].items():
        is_folder = len(revision) == len(files.fingerprint(""))
        models[Path(name).name if is_folder else name] = revision
    provenance["models"] = models
    return Results.model_validate(content)


def private_places(recipe: Recipe) -> dict[str, str]:
    """Return a mapping from each absolute path and server address in a recipe to the text to publish in its place.

    A path becomes its last part, and an address a placeholder. The longest come first, so that replacing them in order
    never breaks up a longer one.
    """
    paths = filter(_ROOTED.fullmatch, _setting_strings(recipe.model_dump(mode="json")))
    places = {path: PureWindowsPath(path).name for path in paths}
    for member in (*recipe.pool, *recipe.compare.systems):
        for url in member.urls:
            places[url] = _SERVER
            address = urlsplit(url)
            for host in (address.netloc, address.hostname):
                if host and re.search("[.:]", host):  # a bare name such as "gpu" is also a word
                    places[host] = "server"
    return {place: places[place] for place in sorted(places, key=len, reverse=True) if place != _SERVER}


def _setting_strings(value: Any) -> Iterator[str]:
    """Yield every string in nested settings, apart from prompts and notes."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _setting_strings(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key not in _TEXT_KEYS:
                yield from _setting_strings(item)


def scrub(value: Any, places: Mapping[str, str] = {}, dropped: Sequence[str] = (), *, prose: bool = False) -> Any:
    """Return a copy of nested JSON data that is safe to publish, without the `dropped` keys.

    In every string and key, each key of `places` is replaced by its value. Then URLs become a placeholder, and paths
    lose their folders. Prompts and notes (`prose`) skip that second step, because their wording must stay readable.
    """
    if isinstance(value, dict):
        return {
            scrub(key, places): scrub(item, places, dropped, prose=prose or key in _TEXT_KEYS)
            for key, item in value.items()
            if key not in dropped
        }
    if isinstance(value, list):
        return [scrub(item, places, dropped, prose=prose) for item in value]
    if not isinstance(value, str):
        return value
    for place, replacement in places.items():
        value = value.replace(place, replacement)
    return value if prose else _PATH.sub("", _URL.sub(_SERVER, value))
