"""Train a small student with each piece of the v1/cpu recipe changed in turn, and score each on the same BBQ sample.

python benchmarks/experiments/ablations.py --out runs/ablations [--set KEY=VALUE]...

It writes DIR/ablations.json, which tools/pages.py scores again on bbq-test and publishes. The same command resumes.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.errors import InputError
from cbm_distill.fileio import files
from cbm_distill.pipeline import run_recipe
from cbm_distill.questions.parts import choose_test_questions
from cbm_distill.recipe.load import load_recipe, recipe_text
from cbm_distill.runs.systems import lone_system, student_member
from cbm_distill.runs.workspace import Workspace
from cbm_distill.scoring.scores import difference, score
from cbm_distill.teacher.system import answers_of
from cbm_distill.training.checkpoints import SUMMARY

REFERENCE = "SFT alone"


class Variant(NamedTuple):
    stage: str
    settings: tuple[str, ...] = ()


def _seeded(seed: int) -> Variant:
    return Variant("sft", (f"dataset.seed={seed}", f"student.training.seed={seed}"))


# They take turns in one run folder. The first four share a `sft` stage, so they stand together.
VARIANTS = {
    REFERENCE: Variant("sft"),
    "SFT, then DPO": Variant("dpo", ("dpo.enabled=true",)),
    "SFT, then DPO at 1e-4": Variant("dpo", ("dpo.enabled=true", "dpo.training.learning_rate=0.0001")),
    "known answers, no teacher": Variant("control", ("compare.control=true",)),
    "no filter by known answers": Variant("sft", ("known_answers=fit",)),
    "no rationales": Variant("sft", ("dataset.rationale_share=0",)),
    "SFT alone, seed 1": _seeded(1),
    "SFT alone, seed 2": _seeded(2),
}


def trial(recipe: str, folder: Path, variant: Variant, settings: Sequence[str]) -> dict[str, Any]:
    """The last model of the variant's stage is scored, whichever model a run would have kept."""
    run_recipe(recipe, folder, [*settings, *variant.settings], until=variant.stage)
    run = Workspace.read(folder)
    if not (folder / variant.stage / SUMMARY).exists():
        raise InputError("DPO found no pairs to train on. Raise dpo.size or dpo.samples.")
    member = student_member(run.recipe, variant.stage, run.trained(variant.stage))
    system = lone_system(member, run.recipe.teacher.prompts)
    answers = answers_of(system, run.questions("test"), run.scheduler)
    run.scheduler.unload()
    training = files.read_json(folder / variant.stage / SUMMARY)
    return {"training": {key: training[key] for key in ("rows", "seconds")}, "answers": answers}


def ablate(recipe: str, out: Path, settings: Sequence[str]) -> None:
    loaded, results = load_recipe(recipe, settings), {}
    questions = choose_test_questions(loaded.questions, loaded.seed, trained=True)[1]
    text = recipe_text(loaded.model_copy(update={"store": None}), None)
    sources = [source.content_hash() for source in loaded.questions.train]
    trials: dict[str, dict[str, Any]] = {}
    for name, variant in VARIANTS.items():
        path = out / "trials" / f"{files.fingerprint([text, sources, variant])}.json"
        if not path.exists():
            files.write_json(path, trial(recipe, out / "run", variant, settings))
        own = trials[name] = files.read_json(path)
        results[name] = {
            "training": own["training"],
            "settings": variant.settings,
            "overall": score(questions, own["answers"])["overall"],
            "change": difference(questions, own["answers"], trials[REFERENCE]["answers"]),
        }
        files.write_json(out / "ablations.json", {"recipe": text, "variants": results})
        rows = ({"system": n, "id": i, "prediction": a} for n, t in trials.items() for i, a in t["answers"].items())
        files.write_lines(out / "predictions.jsonl", rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipe", nargs="?", default="cpu-ablations")
    parser.add_argument("--out", type=Path, default=Path("runs/ablations"))
    parser.add_argument("--set", action="append", default=[], dest="settings", metavar="KEY=VALUE")
    given = parser.parse_args()
    keep_freed_memory()
    with command():
        ablate(given.recipe, given.out, given.settings)


if __name__ == "__main__":
    main()
