"""A run folder's files: their names, and reading them only if they are as their stage wrote them."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.fileio.files import find_damage
from cbm_distill.questions.question import Question
from cbm_distill.run.stage_log import STATE, StageLog
from cbm_distill.teacher.verdict import Verdict

RECIPE = "recipe.yaml"
PINS = "pins.json"
PROGRESS = "progress.json"
VERDICTS = "consensus/verdicts.jsonl"
EXAMPLES = "dataset/sft.jsonl"
CONTROL_EXAMPLES = "dataset/control.jsonl"
PAIRS = "pairs/dpo.jsonl"
SHAREABLE = "report/shareable"
CHOICE = "choice.json"
RESULTS = "results.json"
_STAGE_FOLDERS = "student report questions dataset sft control pairs dpo crowdeval fit consensus audit".split()
_TRAINED_FOLDERS = ("sft", "control", "dpo", "fit/router-model")


def is_run(path: Path) -> bool:
    """Return whether a path is a run folder, which it is if it holds the log of stages, `run.json`."""
    return (path / STATE).is_file()


def is_or_was_run(path: Path) -> bool:
    """Return whether a path is a run folder, counting one that has lost its `run.json`.

    Such a folder is known by its validation questions and a recipe that a run wrote, which begins with `format: `.
    """
    recipe = path / RECIPE
    has_stored_recipe = recipe.is_file() and recipe.read_bytes().startswith(b"format: ")
    return is_run(path) or (has_stored_recipe and (path / "questions/validation.jsonl").is_file())


def make_output_folder(path: Path) -> None:
    """Create an `--out` folder, refusing one that holds someone else's files under the names that we write.

    The refusal is an InputError. A run folder, or one with our `pins.json`, is ours already and is accepted.
    """
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {path}: {error.strerror}. Use another --out.") from None
    if is_or_was_run(path) or (path / PINS).is_file():
        return
    for name in (RECIPE, *_STAGE_FOLDERS):
        if (path / name).exists():
            raise InputError(f"{path} is not a run folder, and a run would overwrite its '{name}'. Use another --out.")


@dataclass(frozen=True)
class RunFolder:
    """The files that a run's stages wrote. A `name` is a path relative to the folder."""

    path: Path
    log: StageLog

    def __truediv__(self, name: str) -> Path:
        """Return the path of a file in the run folder."""
        return self.path / name

    def __str__(self) -> str:
        """Return the folder's path as text."""
        return str(self.path)

    def require(self, name: str) -> Path:
        """Return the path of a file in the run, or raise an InputError if it is missing.

        `verified` checks its content too.
        """
        if not (self.path / name).is_file():
            raise InputError(f"{self.path / name} is missing. Run the stage that writes it first.")
        return self.path / name

    def verified(self, name: str) -> Path:
        """Return the path of a file, or raise an InputError if it is missing or has changed since it was written."""
        path = self.require(name)
        if damage := find_damage(self.path, {name: self.log.checksum_of(name)}):
            raise InputError(f"{damage[name]} Restore it, or have `cbm run --out {self.path}` make it again.")
        return path

    def hashes(self, *names: str) -> dict[str, str]:
        """Return the hash of each named file's present content, by its name. Raise an InputError if one is missing."""
        return {name: files.hash_file(self.require(name)) for name in names}

    def questions(self, part: str) -> list[Question]:
        """Read the run's `train`, `fit`, `validation` or `test` questions."""
        return [Question.from_json(row) for row in files.iter_lines(self.verified(f"questions/{part}.jsonl"))]

    def verdicts(self) -> dict[str, Verdict]:
        """Read the teacher's verdicts by question id, with their traces left empty.

        A trace is the steps that led to a verdict, and they are most of the file. `verdict_with_trace` reads one whole.
        """
        verdicts = {}
        for row in files.iter_lines(self.verified(VERDICTS)):
            question_id = row.pop("id")
            verdicts[question_id] = Verdict.from_json(row | {"trace": ()})
        return verdicts

    def verdict_with_trace(self, question_id: str) -> Verdict:
        """Read the teacher's verdict on one question with the steps that led to it.

        Raise an InputError if it has none.
        """
        for row in files.iter_lines(self.verified(VERDICTS)):
            if row.pop("id") == question_id:
                return Verdict.from_json(row)
        raise InputError(f"{self.path / VERDICTS} has no verdict on '{question_id}'. Finish the run with `cbm run`.")

    def chosen_model(self, stage: str) -> str:
        """Return the folder, relative to the run, of the model that a training stage chose. DPO may have chosen SFT's.

        If the stage has recorded no choice, this is the stage's own folder.
        """
        choice = f"{stage}/{CHOICE}"
        if not (self.path / choice).exists():
            return stage
        return str(files.read_json(self.verified(choice))["model"])

    def set_aside(self, name: str) -> None:
        """Move a file or folder of the run, if it exists, to `replaced/` under the first free number, and say where.

        This is done in place of deleting a trained model, or a file that the user may have edited.
        """
        path = self.path / name
        if not path.exists():
            return
        numbered = (self.path / "replaced" / f"{path.stem}-{number}{path.suffix}" for number in count(1))
        destination = next(candidate for candidate in numbered if not candidate.exists())
        destination.parent.mkdir(exist_ok=True)
        path.rename(destination)
        note(f"The earlier {name}{'/' if destination.is_dir() else ''} is kept in {destination}")

    def refuse_damaged_model(self, stage: str) -> None:
        """Raise an InputError if a model that the stage trained is damaged, but not if it was removed whole.

        Training again takes hours and restoring a file may not, so the user decides. Damage to `choice.json`, or to a
        file outside the trained models' folders, is let pass. A `step-` folder is one candidate checkpoint, which the
        run can do without.
        """
        for name, fault in self.log.damaged_files(stage).items():
            path = self.path / name
            output = next((folder for folder in _TRAINED_FOLDERS if name.startswith(f"{folder}/")), None)
            if not output or path.name == CHOICE or not path.parent.exists():
                continue
            is_candidate = path.parent.name.startswith("step-")
            model = path.parent if is_candidate else self.path / output
            raise InputError(
                f"{fault} It is part of a trained model. Restore it, or move {model} out of the run and use "
                f"`cbm run --out {self.path}`, which {'does without it' if is_candidate else 'trains it anew'}."
            )
