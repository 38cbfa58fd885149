"""A run folder: its files, which stages are up to date, and its scheduler."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Self

from cbm_distill.console import note, progress_in
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.lock import locked
from cbm_distill.models.calls import Model
from cbm_distill.models.engines.ray import RayExecutor
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.models.store import CallStore
from cbm_distill.questions.question import Question
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.recipe.settings import MemberSettings, ModelSettings, Recipe
from cbm_distill.runs.engine_settings import cluster_of, equipped
from cbm_distill.runs.pinned_revisions import Pins
from cbm_distill.teacher.verdict import Verdict

STATE = "run.json"
RECIPE = "recipe.yaml"
CHOICE = "choice.json"
VERDICTS = "consensus/verdicts.jsonl"
ROWS = "dataset/sft.jsonl"
CONTROL_ROWS = "dataset/control.jsonl"
PAIRS = "pairs/dpo.jsonl"
FAILURES = "failures"
PROGRESS = "progress.json"
SHAREABLE = "report/shareable"
_OURS = (RECIPE, *"student report questions dataset sft control pairs dpo crowdeval fit consensus".split())
_READ_LATER = (".json", ".jsonl", ".safetensors")


def is_run(path: Path) -> bool:
    return (path / STATE).is_file()


def recipe_of(folder: Path, name: str | Path | None, settings: Sequence[str] = ()) -> Recipe:
    """With no name, a run has its own recipe, and a new folder the quickstart."""
    own = folder / RECIPE if is_run(folder) and (folder / RECIPE).is_file() else None
    recipe = load_recipe(name or own or "quickstart", settings)
    if name and own and recipe.questions.even_sets and "  even_sets: false\n" in own.read_text(encoding="utf-8"):
        # These were released without it, and it would draw other questions for a run that has been taught already.
        uneven = {shipped: {"questions": {"even_sets": False}} for shipped in ("quickstart", "one-gpu", "paper")}
        if not (recipe := load_recipe(name, settings, uneven)).questions.even_sets:
            note("This run keeps the sample that it began with. For a new one, add --set questions.even_sets=true.")
    return recipe


@dataclass(frozen=True)
class Stage:
    name: str
    depends_on: Callable[["Workspace"], object]
    """Every setting and earlier file that shapes the outputs. The stage is redone when this changes."""
    outputs: tuple[str, ...]
    work: Callable[["Workspace"], None]
    wanted: Callable[[Recipe], bool] = lambda recipe: True


class Workspace:
    def __init__(self, folder: Path, recipe: Recipe) -> None:
        self.folder = folder
        self.recipe = recipe
        fresh: dict[str, Any] = {"precision": None, "models": {}, "data": {}, "stages": {}}
        self.state = files.read_json(folder / STATE) if (folder / STATE).exists() else fresh
        self.pins = Pins(self.state, self.save)
        self._writes = False

    @classmethod
    def read(cls, folder: Path, settings: tuple[str, ...] = ()) -> Self:
        """An existing run with its own recipe. It takes no lock, and adds to nothing but the call store."""
        if not is_run(folder) or not (folder / RECIPE).is_file():
            raise InputError(f"{folder} is not a run folder. Name the --out of an earlier `cbm run`.")
        return cls(folder, load_recipe(folder / RECIPE, settings))

    @classmethod
    @contextmanager
    def open(cls, folder: Path, recipe: Recipe) -> Iterator[Self]:
        """Make or resume a run, alone."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {folder}: {error.strerror}. Use another --out.") from None
        if not (folder / STATE).exists() and (taken := [name for name in _OURS if (folder / name).exists()]):
            raise InputError(
                f"{folder} is not a run folder, and a run would overwrite its '{taken[0]}'. Use another --out."
            )
        with locked(folder), progress_in(folder / PROGRESS):
            workspace = cls(folder, recipe)
            workspace._writes = True
            workspace.save()
            try:
                yield workspace
            finally:
                if "scheduler" in vars(workspace):  # else there is no need to read the store
                    workspace.scheduler.unload()
                if workspace.cluster:
                    workspace.cluster.unload()

    def save(self) -> None:
        if self._writes:
            files.write_json(self.folder / STATE, self.state)

    @cached_property
    def scheduler(self) -> Scheduler:
        store = Path(self.recipe.store).expanduser() if self.recipe.store else self.folder / "calls"
        failed = {row["key"] for path in self.folder.glob(f"{FAILURES}/*.jsonl") for row in files.read_lines(path)}
        memory, cap = self.recipe.memory_gb, self.recipe.spending_cap
        return Scheduler(CallStore(store), memory, cluster=self.cluster, spending_cap=cap, excused=failed)

    @cached_property
    def cluster(self) -> RayExecutor | None:
        return cluster_of(self.recipe)

    def model(self, settings: ModelSettings) -> Model:
        """Pinned, and with what a member's settings say about running it."""
        if not isinstance(settings, MemberSettings):
            return self.pins.model(settings)
        if urls := settings.urls:
            model = resolve(
                settings.model, revision=settings.revision, base_url=urls[0], api_key_env=settings.api_key_env
            )
        else:
            model = self.pins.model(settings)
        return equipped(model, settings, self.recipe)

    def trained(self, name: str) -> Model:
        """A model that a stage of this run wrote."""
        if not (self.folder / name).is_dir():
            raise InputError(f"{self.folder / name} is missing. Run the stage that writes it first.")
        student = self.recipe.student
        precision = self.pins.precision(student.precision)
        return resolve(str(self.folder / name), precision=precision, trust_remote_code=student.trust_remote_code)

    def chosen(self, stage: str) -> str:
        """The folder of the model that a training stage chose: one of its own or, for DPO, perhaps SFT's."""
        path = self.folder / stage / CHOICE
        return str(files.read_json(path)["model"]) if path.exists() else stage

    def origins(self) -> str:
        """What a model card and a data card tell of. `cbm publish` checks that it is as it was when scored."""
        recipe = self.recipe
        rows = ["questions/train.jsonl", ROWS, *[PAIRS] * recipe.dpo.enabled]
        names = [model.model for model in (recipe.student, *recipe.pool)] + [
            source.path for source in recipe.questions.test
        ]
        return files.fingerprint(
            [[Path(name).name for name in names], recipe.student.system_prompt, self.digest(*rows)]
        )

    def final(self) -> str:
        """The folder of the model that becomes the student."""
        last = "dpo" if self.recipe.dpo.enabled else "sft"
        self.require(f"dpo/{CHOICE}" if last == "dpo" else "sft/training.json")
        return self.chosen(last)

    def questions(self, part: str) -> list[Question]:
        return [Question.from_json(row) for row in files.read_lines(self.folder / "questions" / f"{part}.jsonl")]

    def verdicts(self) -> dict[str, Verdict]:
        rows = files.read_lines(self.folder / VERDICTS)
        return {row.pop("id"): Verdict.from_json(row) for row in rows}

    def require(self, *names: str) -> None:
        if missing := [name for name in names if not (self.folder / name).is_file()]:
            raise InputError(f"{self.folder / missing[0]} is missing. Run the stage that writes it first.")

    def digest(self, *names: str) -> list[str]:
        self.require(*names)
        return [files.hash_file(self.folder / name) for name in names]

    def set_aside(self, name: str) -> None:
        """A trained model is never deleted. It moves to `replaced/`."""
        if (self.folder / name).exists():
            places = (self.folder / "replaced" / f"{Path(name).name}-{number}" for number in count(1))
            place = next(place for place in places if not place.exists())
            place.parent.mkdir(exist_ok=True)
            (self.folder / name).rename(place)
            note(f"The earlier {name}/ is kept in {place}")

    def is_current(self, stage: Stage) -> bool:
        return self._holds(stage, files.fingerprint(stage.depends_on(self)))

    def _holds(self, stage: Stage, inputs: str) -> bool:
        done = self.state["stages"].get(stage.name, {})
        present = all((self.folder / name).exists() for name in (*stage.outputs, *done.get("files", ())))
        return present and done.get("inputs") == inputs

    def ensure(self, stage: Stage, *, retry_failed: bool = False) -> None:
        """Do a stage, unless it is up to date. Doing one again makes only the calls that are not in the store."""
        if not stage.wanted(self.recipe):
            return
        inputs = files.fingerprint(stage.depends_on(self))
        failed = self.state["stages"].get(stage.name, {}).get("failed")
        if self._holds(stage, inputs) and not (failed and retry_failed):
            note(f"{stage.name}: up to date" + f", but for {failed} failed call(s). See --retry-failed." * bool(failed))
        else:
            self._do(stage, inputs)
        # Only now, so that a command that fails at once leaves the run its last good recipe.
        files.write_text(self.folder / RECIPE, recipe_text(self.recipe, self.folder))

    def _do(self, stage: Stage, inputs: str) -> None:
        note(f"{stage.name}: running")
        self.state["stages"].pop(stage.name, None)
        self.state["started"] = stage.name
        (self.folder / PROGRESS).unlink(missing_ok=True)
        self.save()
        start = time.monotonic()
        try:
            stage.work(self)
        except BaseException:
            # On resuming they are the first calls that are missing, and together they would look like an outage.
            with suppress(OSError):
                self._write_failures(stage.name, earlier_too=True)
            raise
        failed = self.record_failures(stage.name)
        homes = {Path(name).parts[0] for name in stage.outputs}
        made = [path for home in homes for path in (self.folder / home).rglob("*") if path.suffix in _READ_LATER]
        names, seconds = sorted(path.relative_to(self.folder).as_posix() for path in made), time.monotonic() - start
        self.state["stages"][stage.name] = {
            "inputs": inputs,
            "files": names,
            "seconds": round(seconds, 1),
            "failed": failed,
        }
        self.save()

    def record_failures(self, name: str) -> int:
        """Those since the last time."""
        if not (failures := self._write_failures(name)):
            return 0
        note(
            f"  {len(failures)} call(s) failed, and their questions are left out. See {self.folder / FAILURES}. "
            f"The first: {next(iter(failures.values()))}"
        )
        self.scheduler.failures.clear()
        return len(failures)

    def _write_failures(self, name: str, *, earlier_too: bool = False) -> dict[str, str]:
        path = self.folder / FAILURES / f"{name}.jsonl"
        failures = (
            {row["key"]: row["reason"] for row in files.read_lines(path)} if earlier_too and path.exists() else {}
        )
        failures |= self.scheduler.failures if "scheduler" in vars(self) else {}
        if failures:
            files.write_lines(path, ({"key": key, "reason": reason} for key, reason in failures.items()))
        else:
            path.unlink(missing_ok=True)
        return failures
