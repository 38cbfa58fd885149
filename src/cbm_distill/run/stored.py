"""What a run's stored files must hold. A stage's outputs are checked against this where they have no checksum."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Literal, NotRequired

import numpy as np
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from cbm_distill.fileio import files
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.verdict import Verdict


def _inside(name: str) -> str:
    if not name or PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
        raise ValueError("should be a path inside the run")
    return name


Inside = Annotated[str, AfterValidator(_inside)]
Seconds = Annotated[float, Field(ge=0, lt=1e10)]
Curve = list[tuple[float, float]]


class _Pin(TypedDict):
    revision: str
    parameters: int | None


class _Done(TypedDict):
    inputs: str
    files: list[Inside]
    checksums: NotRequired[dict[str, str]]
    seconds: Seconds
    failed: NotRequired[int]


class State(TypedDict):
    precision: Literal["float32", "bfloat16", "float16"] | None
    models: dict[str, _Pin]
    data: NotRequired[dict[str, str]]
    stages: dict[str, _Done]
    started: NotRequired[str]
    questions: NotRequired[dict[str, str]]
    left_out: NotRequired[dict[str, str]]


class Progress(TypedDict):
    label: str
    done: int
    total: int


class Failure(TypedDict):
    key: str
    reason: str


class Submitted(TypedDict):
    jobs: dict[str, str]


class GgufIndex(TypedDict):
    revision: str
    files: list[Inside]


class _Fit(TypedDict):
    pool: dict[str, str]
    calibration: Calibration | None
    first_look: NotRequired[Calibration | None]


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
    model: Inside
    why: str
    best: NotRequired[Inside]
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


def check(folder: Path, name: str) -> None:
    """Raises an InputError, or what `files.blaming` turns into one."""
    path = folder / name
    shape = next((_SHAPES[pattern] for pattern in _SHAPES if path.match(pattern)), None)
    if path.name == "router-rows.jsonl" or not shape:
        return
    if path.suffix == ".jsonl":
        _check_rows(path, files.read_lines(path, shape, cure=""))
        return
    content = files.read_json(path, shape, cure="")
    if shape is _Fit:
        for fitted in filter(None, (content["calibration"], content.get("first_look"))):
            if any(fitted[part].keys() != content["pool"].keys() for part in ("views", "settled", "which")):
                raise ValueError("its calibration and its pool name different members")
    elif shape is _Router and content["kind"] == "light":
        files.read_json(path, _LightRouter, cure="")
        by_category, by_member = (np.shape(content[key]) for key in ("category_weights", "member_weights"))
        if by_category[1] != len(content["categories"]) or by_member[1:] != (by_category[0], len(content["pool"])):
            raise ValueError("its weights do not fit its categories and its pool")
    elif shape is _Choice:
        names = [content["model"], *([content["best"]] if path.with_name("training.json").exists() else [])]
        if absent := [model for model in names if not (folder / model).is_dir()]:
            raise ValueError(f"there is no model '{absent[0]}'")


def _check_rows(path: Path, rows: list[dict[str, Any]]) -> None:
    """A file that is cut at the end of a line shows only in the count."""
    if path.name == "verdicts.jsonl":
        for row in rows:
            del row["id"]
            Verdict.from_json(row)
    if not rows and path.name not in ("dpo.jsonl", "validation.jsonl", "fit.jsonl"):
        raise ValueError("empty")
    if (count := _COUNTS.get(path.name)) and (summary := path.with_name("summary.json")).exists():
        with files.blaming(summary, cure=""):
            written = count(files.read_json(summary, cure=""))
        if len(rows) != written:
            raise ValueError(f"it has {len(rows)} lines, and summary.json counts {written}")
