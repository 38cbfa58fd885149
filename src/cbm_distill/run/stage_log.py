"""`run.json`: which stages have finished, what each was made from, and the checksums of what it wrote."""

from pathlib import Path
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from cbm_distill.fileio import files
from cbm_distill.fileio.files import find_damage

STATE = "run.json"
Seconds = Annotated[float, Field(ge=0, lt=1e10)]


class FinishedStage(TypedDict):
    inputs: dict[str, Any]
    """The settings, file hashes and models that shaped its outputs, by name."""
    checksums: dict[files.InnerPath, str]
    seconds: Seconds
    failed: int
    """How many of its calls failed."""


class LogContent(TypedDict):
    stages: dict[str, FinishedStage]
    started: NotRequired[str]
    left_out: NotRequired[dict[str, str]]


class Progress(TypedDict):
    """What `progress.json` holds."""

    label: str
    done: int
    total: int


class StageLog:
    """The content of a run folder's `run.json`. Each change is written at once."""

    def __init__(self, folder: Path, content: dict[str, Any]) -> None:
        self._folder = folder
        self.finished: dict[str, FinishedStage] = content.get("stages", {})
        self.started: str | None = content.get("started")
        """The stage that was begun last."""
        self.left_out: dict[str, str] = content.get("left_out", {})
        """The optional members that failed when they were tried, each with the reason."""

    def save(self) -> None:
        """Write the finished stages, the left-out members and any stage that was begun last to `run.json`."""
        content: dict[str, Any] = {"stages": self.finished, "left_out": self.left_out}
        if self.started:
            content["started"] = self.started
        files.write_json(self._folder / STATE, content)

    def record_start(self, stage: str) -> None:
        """Mark a stage as begun, and so no longer finished, and save the log."""
        self.finished.pop(stage, None)
        self.started = stage
        self.save()

    def record_finish(self, stage: str, record: FinishedStage) -> None:
        """Mark a stage as finished, with the record of its inputs and checksums, and save the log."""
        self.finished[stage] = record
        self.save()

    def checksum_of(self, name: str) -> str | None:
        """Return the checksum that a file had when its stage finished, or None if no finished stage wrote it."""
        for record in self.finished.values():
            if name in record["checksums"]:
                return record["checksums"][name]
        return None

    def damaged_files(self, stage: str) -> dict[str, str]:
        """Return a message for each file that is no longer as a finished stage wrote it, by the file's name."""
        if stage not in self.finished:
            return {}
        return find_damage(self._folder, self.finished[stage]["checksums"])


def cure_for_damaged_log(folder: Path) -> str:
    """Return what to tell a user whose `run.json` cannot be read."""
    if (folder / "recipe.yaml").is_file():
        return f"Restore it, or delete it: `cbm run --out {folder}` then redoes each stage from the stored calls."
    return "Restore it, or use another --out."
