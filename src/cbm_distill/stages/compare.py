"""The `compare` stage: scores a run's systems, and writes its report."""

from pathlib import Path

from cbm_distill.audit.variants.varying import variant_inputs
from cbm_distill.errors import InputError
from cbm_distill.eval.compare import compare_run
from cbm_distill.eval.systems import system_inputs
from cbm_distill.fileio import files
from cbm_distill.publish.shareable import write_shareable
from cbm_distill.questions.sources import Source
from cbm_distill.run.folder import RESULTS, SHAREABLE
from cbm_distill.run.inputs import Inputs, setting_inputs
from cbm_distill.run.stage import Stage
from cbm_distill.run.state import Run


def _inputs(run: Run) -> Inputs:
    """Return the `compare` stage's inputs by name. It is redone when one changes.

    They are the test questions, every compared system, and the settings of the measures and the pass-or-fail gate.
    Files count by their hashes.
    """
    recipe = run.recipe
    conversations = recipe.compare.conversations
    task_folder = recipe.compare.lm_eval_include
    return {
        **run.folder.hashes("questions/test.jsonl", "dataset/summary.json"),
        **system_inputs(run),
        **setting_inputs("", recipe, only={"seed", "known_answers"}),
        **setting_inputs("gate", recipe.gate),
        **setting_inputs("compare", recipe.compare, exclude={"systems", "conversations", "lm_eval_include"}),
        "compare.conversations": conversations and Source(path=conversations).content_hash(),
        "compare.lm_eval_include": task_folder and _hash_tasks(Path(task_folder).expanduser()),
        "the models and data that the cards describe": run.origins(),
        **variant_inputs(run, "test", "max_tokens"),
    }


def _hash_tasks(folder: Path) -> str:
    """Return one hash of all the files in a folder of lm-eval tasks."""
    if not folder.is_dir():
        raise InputError(f"compare.lm_eval_include: there is no folder {folder}. Check the path.")
    paths = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return files.fingerprint({path.relative_to(folder).as_posix(): files.hash_file(path) for path in paths})


def _work(run: Run) -> None:
    """Compare the run's systems, and write the report and the copy of it that is safe to share."""
    results = compare_run(run)
    write_shareable(run.folder / SHAREABLE, results, run.recipe)


STAGE = Stage("compare", _inputs, (f"report/{RESULTS}", "report/index.html", f"{SHAREABLE}/{RESULTS}"), _work)
