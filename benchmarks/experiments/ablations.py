"""Train the small student on a short run with each setting changed in turn, and ask each the same questions.

python benchmarks/experiments/ablations.py --out runs/ablations [--only NAME]... [--set KEY=VALUE]...

It writes the predictions to DIR/ablations.json, which tools/tables.py scores and publishes. The same command resumes.
"""

import argparse
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.errors import InputError
from cbm_distill.eval.benchmark import benchmark_texts
from cbm_distill.eval.benchmarks.formats import answer_in_format
from cbm_distill.fileio import files
from cbm_distill.pipeline import run_recipe
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import single_member_system, student_member
from cbm_distill.scoring.scores import Answers
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.system import answers_by_id
from cbm_distill.training.checkpoints import SUMMARY

RECIPE = Path(__file__).parent / "recipes/cpu-short.yaml"
REFERENCE = "SFT on hard labels, with swapped copies"
RESULTS = "ablations.json"


class Variant(NamedTuple):
    """The training stage whose model is scored, and the settings that differ from the recipe's."""

    stage: str
    settings: tuple[str, ...] = ()


# They take turns in one run folder. The first two share a `sft` stage, so they stand together.
VARIANTS = {
    REFERENCE: Variant("sft"),
    "Then DPO, with an SFT term": Variant("dpo", ("dpo.enabled=true",)),
    "A learning rate of 1e-4": Variant("sft", ("student.training.learning_rate=0.0001",)),
    "A learning rate of 8e-4": Variant("sft", ("student.training.learning_rate=0.0008",)),
    "Soft labels": Variant("sft", ("student.training.soft_labels=true",)),
    "Verdicts under 80% sure dropped": Variant("sft", ("dataset.min_confidence=0.8",)),
    "The consistency loss": Variant("sft", ("student.training.consistency_weight=1",)),
    "No swapped copies": Variant("sft", ("dataset.swapped_copies=false",)),
    "Many prompt formats": Variant("sft", ("dataset.varied_share=0.5",)),
}


def answers_in_unseen_formats(member: Member, run: Run) -> Answers:
    """Return a model's answers to a run's test questions, each asked in one of the unseen prompt formats in turn."""
    questions = run.folder.questions("test")
    prompt_formats = cycle(benchmark_texts("formats").values())
    tasks = [answer_in_format(member, question.query, next(prompt_formats)) for question in questions]
    replies = run.models.scheduler.run(tasks)
    return {question.id: answer for question, (answer,) in zip(questions, replies, strict=True)}


def run_trial(recipe: str, folder: Path, variant: Variant, settings: Sequence[str]) -> dict[str, Any]:
    """Train one variant in a run folder, and return its settings, its training's size and time, and its answers.

    The last model of the variant's stage is asked, whichever model a run would have kept.
    """
    run_recipe(recipe, folder, [*settings, *variant.settings], until=variant.stage)
    run = read_run(folder)
    summary_path = folder / variant.stage / SUMMARY
    if not summary_path.exists():
        raise InputError("DPO found no pairs to train on. Raise dpo.size or dpo.samples.")
    training = files.read_json(summary_path)
    trial = {"settings": variant.settings, "examples": training["rows"], "seconds": training["seconds"]}

    member = student_member(run.recipe, variant.stage, run.trained_model(variant.stage))
    system = single_member_system(member, run.recipe.teacher.prompts)
    for part in ("test", "validation"):
        trial[part] = answers_by_id(system, run.folder.questions(part), run.models.scheduler)
    trial["formats"] = answers_in_unseen_formats(member, run)
    run.models.scheduler.unload()
    return trial


def select_variants(prefixes: Sequence[str]) -> list[str]:
    """Return the names of the variants that begin with one of the prefixes, or all the names if there is none."""
    for prefix in prefixes:
        if not any(name.startswith(prefix) for name in VARIANTS):
            raise InputError(f"--only {prefix}: no variant begins so. Use one of: {'; '.join(VARIANTS)}.")
    return [name for name in VARIANTS if not prefixes or name.startswith(tuple(prefixes))]


def ablate(recipe: str, out: Path, settings: Sequence[str], only: Sequence[str] = ()) -> None:
    """Run each variant that has no stored trial yet, and write all finished trials to `out/ablations.json`.

    If `only` is given, just the variants whose names begin with one of its strings are run.
    """
    selected = select_variants(only)
    loaded = load_recipe(recipe, settings)
    recipe_yaml = recipe_text(loaded.model_copy(update={"store": None}), None)
    source_hashes = [source.content_hash() for source in loaded.questions.train]
    trials = {}
    for name, variant in VARIANTS.items():
        path = out / "trials" / f"{files.fingerprint([recipe_yaml, source_hashes, variant])}.json"
        if name in selected and not path.exists():
            files.write_json(path, run_trial(recipe, out / "run", variant, settings))
        if path.exists():
            trials[name] = files.read_json(path)
            precision = read_run(out / "run").models.precision(loaded.student.precision)
            files.write_json(out / RESULTS, {"recipe": recipe_yaml, "precision": precision, "variants": trials})


def main() -> None:
    """Run the ablations that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipe", nargs="?", default=str(RECIPE))
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    parser.add_argument("--set", action="append", default=[], dest="settings", metavar="KEY=VALUE")
    parser.add_argument("--only", action="append", default=[], metavar="NAME", help="Train the variants that begin so.")
    args = parser.parse_args()
    keep_freed_memory()
    with command():
        ablate(args.recipe, args.out, args.settings, args.only)


if __name__ == "__main__":
    main()
