"""`cbm publish`: decides what leaves the machine. Only files that are named here do."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.eval.report import read_results
from cbm_distill.eval.results import Results
from cbm_distill.fileio import files
from cbm_distill.models.resolve import model_files
from cbm_distill.publish import gguf
from cbm_distill.publish.data_card import data_card
from cbm_distill.publish.licences import read_files
from cbm_distill.publish.model_card import model_card
from cbm_distill.publish.obligations import lineage_of
from cbm_distill.publish.shareable import private_places, shareable_files, without_places
from cbm_distill.publish.upload import Upload, check_name
from cbm_distill.questions.sources import OWN, read_questions
from cbm_distill.run.folder import EXAMPLES, PAIRS, RECIPE, RESULTS, SHAREABLE
from cbm_distill.run.state import Run, read_run
from cbm_distill.training.replay import SHIPPED_REPLAY

_REPORT = ("index.html", RESULTS, RECIPE)
_DATA = {"sft": EXAMPLES, "dpo": PAIRS}
_SHORTEST_SECRET = 8
_HEADER_BYTES = 2**26
"""Weights have their metadata at the start."""
_LOCAL = re.compile(r"(?:~|\.\.?|[A-Za-z]:)?[/\\]")
_PLACE_KEY = re.compile(r".*(?:_path|_file|_dir|model_name)")


def gather_uploads(
    folder: Path,
    repo: str,
    data: str | None,
    licence: str | None,
    *,
    own_questions: bool,
    force: bool,
    licence_files: Sequence[Path] = (),
) -> tuple[list[Upload], str]:
    """Return what would be uploaded to each repository, and the model card."""
    for name in filter(None, (repo, data)):
        check_name(name)
    if own_questions and not data:
        raise InputError("--own-questions is about the training data. Add --datasets USER/NAME, or drop it.")
    run = read_run(folder)
    if not all((folder / SHAREABLE / name).is_file() for name in _REPORT):
        raise InputError(
            f"{folder} has no report to publish. Finish it with `cbm run {folder / RECIPE} --out {folder}`."
        )
    stored = read_results(path := run.folder.verified(f"{SHAREABLE}/{RESULTS}"))
    revision = run.trained_model("student").revision
    with files.blaming(path):
        results = without_places(stored, run.recipe)
    if results.origins != run.origins():
        raise InputError(
            f"The recipe or the rows of {folder} have changed since its report. Finish the run with `cbm run`."
        )
    if (doubts := _doubts(results, revision)) and not force:
        raise InputError(f"{' '.join(doubts)} Mend that and run the comparison again, or use --force.")
    with files.blaming(path):
        teachers = results.teaching["dataset"]["members"]
    lineage = lineage_of(run, teachers)
    carried = lineage.files(read_files(licence_files))
    breaches = lineage.breaches(repo.rpartition("/")[2], carried)
    if not force:
        cures = [f"{breach} {cure} If you have other permission, use --force." for breach, cure in breaches.items()]
        raise_problems("Licences", cures)
    doubts += breaches

    with files.blaming(path):
        report, card = shareable_files(results), model_card(run, results, repo, licence, doubts, data)
    contents: dict[str, Path | bytes] = {
        **{file.name: _without_paths(file) for file in model_files(folder / "student")},
        **{name: folder / gguf.FOLDER / name for name in gguf.made_from(folder / gguf.FOLDER, revision)},
        **{f"report/{name}": text.encode() for name, text in report.items()},
        **carried,
        "README.md": card.encode(),
    }
    uploads = [Upload("model", repo, contents)]
    if data:
        uploads.append(Upload("dataset", data, _data_files(run, results, own_questions)))
    for upload in uploads:
        _refuse_leaks(upload, run)
    return uploads, card


def _without_paths(file: Path) -> Path | bytes:
    """A config may note where its files were loaded from. No loader needs that."""
    if not file.name.endswith("config.json"):
        return file

    def kept(pairs: list[tuple[str, object]]) -> dict[str, object]:
        return {key: own for key, own in pairs if not (_PLACE_KEY.fullmatch(key) and _LOCAL.match(str(own)))}

    with files.blaming(file):
        text = file.read_text(encoding="utf-8")
        config = json.loads(text, object_pairs_hook=kept)
    return file if config == json.loads(text) else json.dumps(config, indent=2, ensure_ascii=False).encode()


def _doubts(results: Results, revision: str) -> list[str]:
    gate = results.gate
    doubts = {
        "The student's weights are not the ones that were scored.": results.student_revision != revision,
        f"The gate judged {gate.system}, and not the student.": gate.system != "student",
        f"The student failed the gate. {gate.sentence}": gate.system == "student" and gate.outcome == "fail",
    }
    return [doubt for doubt, holds in doubts.items() if holds]


def _data_files(run: Run, results: Results, own_too: bool) -> dict[str, Path | bytes]:
    """A row is the user's own unless its question is the bank's, word for word, or it replays a shipped prompt."""
    bank = set() if own_too else {q for name in OWN for q in read_questions(name)}
    ours = {q.id for q in run.folder.questions("train") if q in bank}
    tables = {}
    for name in _DATA if run.recipe.dpo.enabled else ["sft"]:
        rows = files.read_lines(run.folder / _DATA[name])
        kept = [row for row in rows if own_too or row["id"] in ours or row["id"].startswith(SHIPPED_REPLAY)]
        if len(kept) < len(rows):
            held = f"{len(rows) - len(kept)} of {len(rows)} rows"
            note(f"{_DATA[name]}: {held} are your own, and stay here. --own-questions sends them.")
        if kept:
            tables[name] = kept
    if not tables:
        raise InputError("Every training row is your own. Add --own-questions, or drop --datasets.")
    card = data_card({name: len(rows) for name, rows in tables.items()}, results.teaching["dataset"]["members"])
    texts = {f"{name}.jsonl": files.as_lines(rows) for name, rows in tables.items()}
    return {name: text.encode() for name, text in {**texts, "README.md": card}.items()}


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_HEADER_BYTES)


def _refuse_leaks(upload: Upload, run: Run) -> None:
    """The last look, for what a user's own prompts, notes or rows may hold."""
    from huggingface_hub import get_token

    variables = [name for model in run.recipe.models() if (name := getattr(model, "api_key_env", None))]
    private = {
        "your Hub token": get_token() or "",
        **{f"the key in {name}": os.environ.get(name, "") for name in variables},
        "the run folder's path": str(run.folder.path.resolve()),
        "your home folder's path": f"{Path.home()}{os.sep}",
        **{f"'{place}', from the recipe": place for place in private_places(run.recipe)},
    }
    problems = []
    for name, content in upload.contents.items():
        text = content if isinstance(content, bytes) else _start_of(content)
        found = [what for what, value in private.items() if len(value) >= _SHORTEST_SECRET and value.encode() in text]
        problems += [
            f"{name} holds {what}. Take it out of the recipe or the data, and run again." for what in found[:1]
        ]
    raise_problems(upload.repo, problems)
