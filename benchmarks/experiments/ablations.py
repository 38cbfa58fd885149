"""Train the small student on a short run with each setting changed in turn, and ask each the same questions.

python benchmarks/experiments/ablations.py --out runs/ablations [--only NAME]... [--set KEY=VALUE]...

It writes the predictions to DIR/ablations.json, which tools/pages.py scores and publishes. The same command resumes.
"""

import argparse
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.errors import InputError
from cbm_distill.eval.benchmark import model_written
from cbm_distill.eval.benchmarks.formats import answer_in
from cbm_distill.fileio import files
from cbm_distill.pipeline import run_recipe
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import lone_system, student_member
from cbm_distill.teacher.system import answers_of
from cbm_distill.training.checkpoints import SUMMARY

REFERENCE = "SFT on hard labels, with swapped copies"
RESULTS = "ablations.json"


class Variant(NamedTuple):
    stage: str
    settings: tuple[str, ...] = ()


def _sft(*settings: str) -> Variant:
    return Variant("sft", settings)


# They take turns in one run folder. The first two share a `sft` stage, so they stand together.
VARIANTS = {
    REFERENCE: _sft(),
    "Then DPO, with an SFT term": Variant("dpo", ("dpo.enabled=true",)),
    "A learning rate of 1e-4": _sft("student.training.learning_rate=0.0001"),
    "A learning rate of 8e-4": _sft("student.training.learning_rate=0.0008"),
    "Soft labels": _sft("student.training.soft_labels=true"),
    "Verdicts under 80% sure dropped": _sft("dataset.min_confidence=0.8"),
    "The consistency loss": _sft("student.training.consistency_weight=1"),
    "No swapped copies": _sft("dataset.swapped_copies=false"),
    "Many prompt formats": _sft("dataset.varied_share=0.5"),
    "Evidence before the answer": _sft(
        "dataset.rationale_first=true", "dataset.rationale_share=1", "compare.max_tokens=80"
    ),
}


def trial(recipe: str, folder: Path, variant: Variant, settings: Sequence[str]) -> dict[str, Any]:
    """The last model of the variant's stage is scored, whichever model a run would have kept."""
    run_recipe(recipe, folder, [*settings, *variant.settings], until=variant.stage)
    run = read_run(folder)
    if not (folder / variant.stage / SUMMARY).exists():
        raise InputError("DPO found no pairs to train on. Raise dpo.size or dpo.samples.")
    member = student_member(run.recipe, variant.stage, run.trained_model(variant.stage))
    system = lone_system(member, run.recipe.teacher.prompts)
    answers = {
        part: answers_of(system, run.folder.questions(part), run.models.scheduler) for part in ("test", "validation")
    }
    asked = run.folder.questions("test")
    forms = zip(asked, cycle(model_written("formats").values()))
    read = run.models.scheduler.run(answer_in(member, q.query, form) for q, form in forms)
    answers["formats"] = {q.id: own for q, (own,) in zip(asked, read, strict=True)}
    run.models.scheduler.unload()
    training = files.read_json(folder / variant.stage / SUMMARY)
    return {"settings": variant.settings, "examples": training["rows"], "seconds": training["seconds"], **answers}


def ablate(recipe: str, out: Path, settings: Sequence[str], only: Sequence[str] = ()) -> None:
    """`only` holds beginnings of the variants' names."""
    if unknown := [start for start in only if not any(name.startswith(start) for name in VARIANTS)]:
        raise InputError(f"--only {unknown[0]}: no variant begins so. Use one of: {'; '.join(VARIANTS)}.")
    loaded, results = load_recipe(recipe, settings), {}
    text = recipe_text(loaded.model_copy(update={"store": None}), None)
    sources = [source.content_hash() for source in loaded.questions.train]
    for name, variant in VARIANTS.items():
        path = out / "trials" / f"{files.fingerprint([text, sources, variant])}.json"
        if not path.exists() and name.startswith(tuple(only) or ""):
            files.write_json(path, trial(recipe, out / "run", variant, settings))
        if path.exists():
            results[name] = files.read_json(path)
            precision = read_run(out / "run").model(loaded.student).precision
            files.write_json(out / RESULTS, {"recipe": text, "precision": precision, "variants": results})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipe", nargs="?", default="cpu-short")
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    parser.add_argument("--set", action="append", default=[], dest="settings", metavar="KEY=VALUE")
    parser.add_argument("--only", action="append", default=[], metavar="NAME", help="Train the variants that begin so.")
    given = parser.parse_args()
    keep_freed_memory()
    with command():
        ablate(given.recipe, given.out, given.settings, given.only)


if __name__ == "__main__":
    main()
