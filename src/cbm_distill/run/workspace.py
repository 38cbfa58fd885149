"""A run folder: its files, which stages are up to date, and its scheduler."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count
from pathlib import Path
from typing import Any, Self

from cbm_distill.console import note, progress_in
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.fileio.damage import damage_in
from cbm_distill.fileio.lock import locked
from cbm_distill.inference.fleet import Fleet
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.questions.question import Question
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.recipe.settings import MemberSettings, ModelSettings, Recipe
from cbm_distill.run import stored
from cbm_distill.run.engine_settings import check_gpu, cluster_of, equipped, spreading
from cbm_distill.run.pins import Pins
from cbm_distill.teacher.verdict import Verdict

RESULTS = "results.json"


STATE = "run.json"
RECIPE = "recipe.yaml"
CHOICE = "choice.json"
VERDICTS = "consensus/verdicts.jsonl"
ROWS = "dataset/sft.jsonl"
CONTROL_ROWS = "dataset/control.jsonl"
PAIRS = "pairs/dpo.jsonl"
FAILURES = "failures"
LOGS = "logs"
PROGRESS = "progress.json"
SHAREABLE = "report/shareable"
_OURS = (RECIPE, *"student report questions dataset sft control pairs dpo crowdeval fit consensus audit".split())
_WATCHED = "*.json *.jsonl *.safetensors *.jinja *.model *.txt *.tiktoken report/results.* report/shareable/*".split()
_NOT_WATCHED = "fit/evaluation-*"  # which router/evaluate.py writes
_TRAINED = ("sft", "control", "dpo", "fit/router-model")
_RUN_AGAIN = "Restore it, or have `cbm run --out {}` make it again."


def is_run(path: Path) -> bool:
    return (path / STATE).is_file()


def _was_run(path: Path) -> bool:
    """Also if its `run.json` is lost. Every stage is then done again, from its stored calls and trained models."""
    ours = (path / RECIPE).is_file() and (path / RECIPE).read_bytes().startswith(b"format: ")
    return is_run(path) or (ours and (path / "questions/validation.jsonl").is_file())


def read_state(folder: Path) -> dict[str, Any]:
    """What `run.json` holds."""
    fresh: dict[str, Any] = {"precision": None, "models": {}, "data": {}, "stages": {}}
    if not (folder / STATE).exists():
        return fresh
    cure = "Restore it, or use another --out."
    if (folder / RECIPE).is_file():
        cure = f"Restore it, or delete it: `cbm run --out {folder}` then redoes each stage from the stored calls."
    return fresh | files.read_json(folder / STATE, stored.State, cure)


def recipe_of(folder: Path, name: str | Path | None, settings: Sequence[str] = ()) -> Recipe:
    """With no name, a run has its own recipe, and a new folder the quickstart."""
    own = folder / RECIPE if _was_run(folder) and (folder / RECIPE).is_file() else None
    begun_as = None
    if name and own:
        with suppress(InputError):  # naming the recipe is the cure for a damaged one
            begun_as = load_recipe(own)
    recipe = load_recipe(name or own or "quickstart", settings, begun_as)
    if begun_as and not begun_as.audit.enabled and "enabled" not in recipe.audit.model_fields_set:
        return recipe.model_copy(update={"audit": recipe.audit.model_copy(update={"enabled": False})})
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
        self._given = recipe
        self.state = read_state(folder)
        self.recipe = self._without_left_out()
        self.pins = Pins(self.state, self.save, partial(check_gpu, recipe, to_pin=True))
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
        if not _was_run(folder) and (taken := [name for name in _OURS if (folder / name).exists()]):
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
                    workspace.scheduler.close()
                if workspace.cluster:
                    workspace.cluster.close()

    def save(self) -> None:
        if self._writes:
            files.write_json(self.folder / STATE, self.state)

    @property
    def left_out(self) -> dict[str, str]:
        """The optional members that the run goes on without, and how each failed."""
        optional = {member.label for member in self._given.pool if member.optional}
        return {name: why for name, why in self.state.get("left_out", {}).items() if name in optional}

    def leave_out(self, reasons: dict[str, str]) -> None:
        """For good, because the router and the verdicts are those of the smaller pool."""
        if reasons:
            self.state["left_out"] = self.left_out | reasons
            self.recipe = self._without_left_out()
            lost = "; ".join(f"{name}: {why}" for name, why in reasons.items())
            raise_problems(f"Without the members that failed ({lost})", self.recipe.teacher_problems())
            self.save()

    def take_back_left_out(self) -> None:
        self.state.pop("left_out", None)
        self.recipe = self._given

    def _without_left_out(self) -> Recipe:
        pool = [member for member in self._given.pool if member.label not in self.left_out]
        return self._given.model_copy(update={"pool": pool}) if self.left_out else self._given

    @cached_property
    def scheduler(self) -> Scheduler:
        store = Path(self.recipe.store).expanduser() if self.recipe.store else self.folder / "calls"
        lists = self.folder.glob(f"{FAILURES}/*.jsonl")
        failed = {row["key"] for path in lists for row in files.read_lines(path, stored.Failure)}
        memory, cap = self.recipe.memory_gb, self.recipe.spending_cap
        return Scheduler(
            CallStore(store), memory, cluster=self.cluster, spending_cap=cap, excused=failed, lasting=self._writes
        )

    @cached_property
    def cluster(self) -> Fleet | None:
        return cluster_of(self.recipe)

    def model(self, settings: ModelSettings) -> Model:
        """Pinned, and with what a member's settings say about running it."""
        if not isinstance(settings, MemberSettings):
            return spreading(self.pins.model(settings))
        if urls := settings.urls:
            model = resolve(
                settings.model, revision=settings.revision, base_url=urls[0], api_key_env=settings.api_key_env
            )
        else:
            model = self.pins.model(settings)
        return equipped(model, settings, self.recipe, self.folder / LOGS)

    def trained(self, name: str) -> Model:
        """A model that a stage of this run wrote."""
        if not (self.folder / name).is_dir():
            raise InputError(f"{self.folder / name} is missing. Run the stage that writes it first.")
        student = self.recipe.student
        precision = self.pins.precision(student.precision)
        code = student.trust_remote_code
        return spreading(resolve(str(self.folder / name), precision=precision, trust_remote_code=code))

    def chosen(self, stage: str) -> str:
        """The folder of the model that a training stage chose: one of its own or, for DPO, perhaps SFT's."""
        name = f"{stage}/{CHOICE}"
        return str(files.read_json(self.sound(name))["model"]) if (self.folder / name).exists() else stage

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
        self._refuse_a_damaged_model(self.damage(Path(model := self.chosen(last)).parts[0]))
        return model

    def questions(self, part: str) -> list[Question]:
        return [Question.from_json(row) for row in files.each_line(self.sound(f"questions/{part}.jsonl"))]

    def verdicts(self) -> dict[str, Verdict]:
        """Without their traces, which are most of the file."""
        return {row.pop("id"): Verdict.from_json(row | {"trace": ()}) for row in files.each_line(self.sound(VERDICTS))}

    def require(self, *names: str) -> None:
        if missing := [name for name in names if not (self.folder / name).is_file()]:
            raise InputError(f"{self.folder / missing[0]} is missing. Run the stage that writes it first.")

    def digest(self, *names: str) -> list[str]:
        self.require(*names)
        return [files.hash_file(self.folder / name) for name in names]

    def _checksums(self, stage: str) -> dict[str, str | None]:
        """Of a finished stage's files. The first release kept none, but for the hashes of the questions."""
        done = self.state["stages"].get(stage, {})
        hashes = {f"questions/{part}.jsonl": own for part, own in self.state.get("questions", {}).items()}
        return {name: done.get("checksums", hashes).get(name) for name in done.get("files", ())}

    def damage(self, stage: str) -> dict[str, str]:
        """A sentence for each file of a finished stage that is no longer as the stage wrote it."""
        return damage_in(self.folder, self._checksums(stage), stored.check)

    def sound(self, name: str) -> Path:
        """The path of a file that a stage wrote, to read from. A damaged one is refused."""
        self.require(name)
        recorded = next((own[name] for own in map(self._checksums, self.state["stages"]) if name in own), None)
        if faults := damage_in(self.folder, {name: recorded}, stored.check):
            raise InputError(f"{faults[name]} {_RUN_AGAIN.format(self.folder)}")
        return self.folder / name

    def set_aside(self, name: str) -> None:
        """A trained model, or a file that someone may have edited, is never deleted. It moves to `replaced/`."""
        if (path := self.folder / name).exists():
            places = (self.folder / "replaced" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
            place = next(place for place in places if not place.exists())
            place.parent.mkdir(exist_ok=True)
            path.rename(place)
            note(f"The earlier {name}{'/' if place.is_dir() else ''} is kept in {place}")

    def is_current(self, stage: Stage) -> bool:
        return not self.damage(stage.name) and self._holds(stage, files.fingerprint(stage.depends_on(self)))

    def _holds(self, stage: Stage, inputs: str) -> bool:
        present = all((self.folder / name).exists() for name in stage.outputs)
        return present and self.state["stages"].get(stage.name, {}).get("inputs") == inputs

    def ensure(self, stage: Stage, *, retry_failed: bool = False) -> None:
        """Do a stage, unless it is up to date. Doing one again makes only the calls that are not in the store."""
        if not stage.wanted(self.recipe):
            return
        inputs = files.fingerprint(stage.depends_on(self))
        failed = self.state["stages"].get(stage.name, {}).get("failed")
        if damage := self.damage(stage.name):
            self._clear(damage)
        if not damage and self._holds(stage, inputs) and not (failed and retry_failed):
            note(f"{stage.name}: up to date" + f", but for {failed} failed call(s). See --retry-failed." * bool(failed))
        else:
            self._do(stage, inputs)
        # Only now, so that a command that fails at once leaves the run its last good recipe.
        files.write_text(self.folder / RECIPE, recipe_text(self._given, self.folder))

    def _clear(self, damage: dict[str, str]) -> None:
        """Say why a stage is redone, and keep what it would overwrite: the change may have been made on purpose."""
        self._refuse_a_damaged_model(damage)
        for fault in list(damage.values())[:5]:
            note(f"{fault} Its stage is redone.")
        for name in damage:
            if not name.startswith("student/"):  # the export stage keeps that folder whole
                self.set_aside(name)

    def _refuse_a_damaged_model(self, damage: dict[str, str]) -> None:
        """Training takes hours and restoring may not, so the user decides. A model may be removed whole."""
        for name, fault in damage.items():
            home = next((own for own in _TRAINED if name.startswith(f"{own}/")), None)
            if home and (path := self.folder / name).name != CHOICE and path.parent.exists():
                place = path.parent if path.parent.name.startswith("step-") else self.folder / home
                then = "does without it" if path.parent == place != self.folder / home else "trains it anew"
                raise InputError(
                    f"{fault} It is part of a trained model. Restore it, or move {place} out of the run and use "
                    f"`cbm run --out {self.folder}`, which {then}."
                )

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
        there = (path for home in homes for path in (self.folder / home).rglob("*") if path.is_file())
        found = (path.relative_to(self.folder) for path in there)
        made = {path.as_posix() for path in found if any(map(path.match, _WATCHED)) and not path.match(_NOT_WATCHED)}
        names, seconds = sorted(made.union(stage.outputs)), round(time.monotonic() - start, 1)
        checksums = {name: files.checksum(self.folder / name) for name in names}
        done = {"inputs": inputs, "files": names, "checksums": checksums, "seconds": seconds, "failed": failed}
        self.state["stages"][stage.name] = done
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
        earlier = files.read_lines(path, stored.Failure) if earlier_too and path.exists() else []
        failures = {row["key"]: row["reason"] for row in earlier}
        failures |= self.scheduler.failures if "scheduler" in vars(self) else {}
        if failures:
            files.write_lines(path, ({"key": key, "reason": reason} for key, reason in failures.items()))
        else:
            path.unlink(missing_ok=True)
        return failures


def refuse_a_run(out: Path) -> None:
    if read_state(out)["stages"]:
        raise InputError(f"{out} holds a run, and this would overwrite its report. Use another --out.")
