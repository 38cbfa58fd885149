"""A run, which joins a recipe to its folder, its log of stages and its running models."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio import files
from cbm_distill.migrate.run_files import stored_log, stored_pins
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.engine_settings import on_every_gpu
from cbm_distill.run.folder import CHOICE, EXAMPLES, PAIRS, RECIPE, RunFolder, is_or_was_run, is_run
from cbm_distill.run.models import RunningModels
from cbm_distill.run.pins import Pins
from cbm_distill.run.stage_log import StageLog


@dataclass(frozen=True)
class Run:
    folder: RunFolder
    models: RunningModels

    @property
    def log(self) -> StageLog:
        """Return the log of the run's finished stages."""
        return self.folder.log

    @property
    def left_out(self) -> dict[str, str]:
        """Return the reason why each member that the run goes on without has failed, by the member's name.

        A logged failure counts only while the recipe still marks that member as `optional`.
        """
        optional = {member.label for member in self.models.recipe.pool if member.optional}
        return {name: reason for name, reason in self.log.left_out.items() if name in optional}

    @property
    def recipe(self) -> Recipe:
        """Return the recipe without the optional pool members that failed and were left out.

        `models.recipe` has them all.
        """
        whole, left_out = self.models.recipe, self.left_out
        if not left_out:
            return whole
        return whole.model_copy(update={"pool": [member for member in whole.pool if member.label not in left_out]})

    def drop_members(self, reasons: dict[str, str]) -> None:
        """Leave failed optional members out of the run. `reasons` says why each failed, by its name.

        This lasts until --retry-failed, for the router is fitted without them. The log is changed in memory only. Raise
        an InputError if the remaining members cannot make a teacher.
        """
        if not reasons:
            return
        self.log.left_out = self.left_out | reasons
        failures = "; ".join(f"{name}: {reason}" for name, reason in reasons.items())
        raise_problems(f"Without the members that failed ({failures})", self.recipe.teacher_problems())

    def trained_model(self, name: str) -> Model:
        """Return the model in one of the run's folders, such as `sft` or `student`, pinned by its content.

        Its revision is a hash of its files, and no weights are loaded. Raise an InputError if the folder is missing.
        """
        if not (self.folder / name).is_dir():
            raise InputError(f"{self.folder / name} is missing. Run the stage that writes it first.")
        student = self.recipe.student
        precision = self.models.precision(student.precision)
        model = resolve(str(self.folder / name), precision=precision, trust_remote_code=student.trust_remote_code)
        return on_every_gpu(model)

    def final_model(self) -> str:
        """Return the folder, relative to the run, of the model that the last training stage chose to be the student.

        That stage is DPO if it is enabled, and else SFT. Raise an InputError if it has not run, or the model is
        damaged.
        """
        last_stage = "dpo" if self.recipe.dpo.enabled else "sft"
        self.folder.require(f"dpo/{CHOICE}" if last_stage == "dpo" else "sft/training.json")
        model = self.folder.chosen_model(last_stage)
        self.folder.refuse_damaged_model(Path(model).parts[0])
        return model

    def origins(self) -> str:
        """Return one hash of what the model and data cards say the student came from.

        It covers the names of the base, the members and the test sources, the system prompt, and the training files'
        content. `cbm publish` checks it against the one in the report.
        """
        recipe = self.recipe
        data_files = ["questions/train.jsonl", EXAMPLES, *([PAIRS] if recipe.dpo.enabled else [])]
        paths = [model.model for model in (recipe.student, *recipe.pool)]
        paths += [source.path for source in recipe.questions.test]
        hashes = list(self.folder.hashes(*data_files).values())
        return files.fingerprint([[Path(path).name for path in paths], recipe.student.system_prompt, hashes])


def run_in(path: Path, recipe: Recipe) -> Run:
    """Return a Run object for a folder under a recipe, with any log and pins that are stored there. No stage is run.

    It takes no lock and saves no new pins, so use `open_run` to run stages. Its calls still go to the call store.
    """
    folder = RunFolder(path, StageLog(path, stored_log(path)))
    return Run(folder, RunningModels(recipe, path, Pins(stored_pins(path))))


def read_run(path: Path, settings: Sequence[str] = ()) -> Run:
    """Return an existing run with its own recipe, changed by `settings` as by `--set`. It takes no lock."""
    if not is_run(path) or not (path / RECIPE).is_file():
        raise InputError(f"{path} is not a run folder. Name the --out of an earlier `cbm run`.")
    return run_in(path, load_recipe(path / RECIPE, settings))


def recipe_for_folder(path: Path, name: str | Path | None, settings: Sequence[str] = ()) -> Recipe:
    """Load the named recipe, changed by `settings` as by `--set`.

    With no name, load the one that is stored in the run folder `path`, or the quickstart if there is none.
    """
    if not name:
        has_own = is_or_was_run(path) and (path / RECIPE).is_file()
        name = path / RECIPE if has_own else "quickstart"
    return load_recipe(name, settings)
