"""Checks the files of a stage that kept no checksums, by what each must hold."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NotRequired

import numpy as np
from typing_extensions import TypedDict

from cbm_distill.fileio import files
from cbm_distill.fileio.files import InnerPath, find_damage
from cbm_distill.run.stage_log import Seconds
from cbm_distill.teacher.calibration_probes import CalibrationProbe
from cbm_distill.teacher.verdict import Verdict

Curve = list[tuple[float, float]]


class _Regression(TypedDict):
    coefficients: list[float]
    intercept: float
    weight: float


class _Calibration(TypedDict):
    views: dict[str, list[CalibrationProbe]]
    settled: dict[str, _Regression]
    which: dict[str, _Regression]


class _Fit(TypedDict):
    pool: dict[str, str]
    calibration: _Calibration | None
    first_look: NotRequired[_Calibration | None]


class _Router(TypedDict):
    kind: Literal["light", "language-model"]
    pool: dict[str, str]
    calibrated: bool
    categories: list[str]


class _LightRouter(_Router):
    embedder: str
    category_weights: list[list[float]]
    member_weights: list[list[list[float]]]


class _Choice(TypedDict):
    model: InnerPath
    why: str
    best: NotRequired[InnerPath]
    validation: NotRequired[dict[str, dict[str, float]]]


class _Training(TypedDict):
    rows: int
    rows_too_long: int
    steps: int
    epochs: NotRequired[float]
    seconds: Seconds
    loss: Curve


class _Job(TypedDict):
    job: str


class _Consensus(TypedDict):
    verdicts: int
    rationales: dict[str, int]
    written_rationales_dropped: dict[str, int]
    seconds: Seconds


class _Dataset(TypedDict):
    rows: int
    replay_rows: int
    dropped: dict[str, int]
    members: list[str]


class _Pairs(TypedDict):
    pairs: int


class _Row(TypedDict):
    id: str


class _Reading(_Row):
    member: str
    answer: int | None
    settled: list[float]
    which: list[list[float]]


_SHAPES: dict[str, Any] = {
    "fit.json": _Fit,
    "router.json": _Router,
    "choice.json": _Choice,
    "training.json": _Training,
    "job.json": _Job,
    "consensus/summary.json": _Consensus,
    "dataset/summary.json": _Dataset,
    "pairs/summary.json": _Pairs,
    "answers.jsonl": _Reading,
    "verdicts.jsonl": Verdict,
    "*.jsonl": _Row,
}
_COUNTS: dict[str, Callable[[Any], int]] = {
    "answers.jsonl": lambda summary: sum(score["overall"]["all"]["n"] for score in summary["members"].values()),
    "verdicts.jsonl": lambda summary: summary["verdicts"],
    "sft.jsonl": lambda summary: summary["rows"] + summary["replay_rows"],
    "dpo.jsonl": lambda summary: summary["pairs"],
}
"""How many lines a file has, by the summary beside it."""


def is_sound(folder: Path, name: str) -> bool:
    """Return whether the file `name` of an old run, which kept no checksum of it, exists and looks whole.

    It must have the fields and counts that a file of that name has.
    """
    return not find_damage(folder, {name: None}, _check_file)


def _check_file(folder: Path, name: str) -> None:
    """Raise an error if the file `name` of an old run lacks the fields or counts that a file of that name must have.

    The error is an InputError, or one that `files.blaming` turns into one. The router's examples, and a file whose name
    has no known shape, pass unchecked.
    """
    path = folder / name
    shape = next((_SHAPES[pattern] for pattern in _SHAPES if path.match(pattern)), None)
    if path.name == "router-rows.jsonl" or not shape:
        return
    if path.suffix == ".jsonl":
        _check_rows(path, files.read_lines(path, shape, cure=""))
        return
    content = files.read_json(path, shape, cure="")
    if shape is _Fit:
        _check_calibrations(content)
    elif shape is _Router and content["kind"] == "light":
        _check_light_router(files.read_json(path, _LightRouter, cure=""))
    elif shape is _Choice:
        _check_chosen_models(folder, content, was_trained=path.with_name("training.json").exists())


def _check_calibrations(fit: dict[str, Any]) -> None:
    """Raise a ValueError unless each calibration in a format 1 `fit.json` names exactly the members of its pool."""
    for calibration in filter(None, (fit["calibration"], fit.get("first_look"))):
        if any(calibration[part].keys() != fit["pool"].keys() for part in ("views", "settled", "which")):
            raise ValueError("its calibration and its pool name different members")


def _check_light_router(router: dict[str, Any]) -> None:
    """Raise a ValueError unless a light router's matrices have the shapes that its categories and pool require."""
    feature_count, category_count = np.shape(router["category_weights"])
    member_shape = np.shape(router["member_weights"])[1:]
    if category_count != len(router["categories"]) or member_shape != (feature_count, len(router["pool"])):
        raise ValueError("its weights do not fit its categories and its pool")


def _check_chosen_models(folder: Path, choice: dict[str, Any], *, was_trained: bool) -> None:
    """Raise a ValueError if the chosen model's folder is missing or, where the stage trained, its best candidate's."""
    for key in ("model", "best") if was_trained else ("model",):
        if not (folder / choice[key]).is_dir():
            raise ValueError(f"there is no model '{choice[key]}'")


def _check_rows(path: Path, rows: list[dict[str, Any]]) -> None:
    """Raise an error if a JSON Lines file has a malformed verdict, is wrongly empty, or disagrees with its summary.

    A file that is cut at the end of a line shows only in the count.
    """
    if path.name == "verdicts.jsonl":
        for row in rows:
            del row["id"]
            Verdict.from_json(row)
    if not rows and path.name not in ("dpo.jsonl", "validation.jsonl", "fit.jsonl"):
        raise ValueError("empty")
    summary = path.with_name("summary.json")
    if path.name in _COUNTS and summary.exists():
        with files.reporting_damage(summary, cure=""):
            written = _COUNTS[path.name](files.read_json(summary, cure=""))
        if len(rows) != written:
            raise ValueError(f"it has {len(rows)} lines, and summary.json counts {written}")
