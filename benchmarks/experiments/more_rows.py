"""Train the v1/cpu recipe's student on more questions, with their gold labels, to see whether rows are what it lacks.

python benchmarks/experiments/more_rows.py --size 6400 --out runs/more-rows [--against PREDICTIONS] [--set KEY=VALUE]...

Each question is shown in one order. It writes DIR/predictions.jsonl, and prints the scores. The same command resumes.
Those are on the whole sample. tools/pages.py scores the copy in benchmarks/results/more-rows.jsonl on bbq-test.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ablations import Variant, trial

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.questions.parts import choose_questions, choose_test_questions
from cbm_distill.recipe.load import load_recipe
from cbm_distill.scoring.predictions import read_predictions
from cbm_distill.scoring.scores import difference, read_answers, score

KNOWN_ANSWERS_STUDENT = Path(__file__).parents[1] / "results/cpu/known-answers-no-teacher.jsonl"
EVERY_ANSWER_ONCE = ("known_answers=fit", "dataset.shuffles=1", "dataset.rationale_share=0")


def more_rows(recipe: str, size: int, out: Path, against: Path, settings: Sequence[str]) -> dict[str, Any]:
    settings = [f"questions.train_size={size}", *EVERY_ANSWER_ONCE, *settings]
    loaded, known = load_recipe(recipe, settings), out.resolve() / "known.jsonl"
    every, questions = choose_test_questions(loaded.questions, loaded.seed, trained=True)
    other = read_answers(every, read_predictions(against, every))
    train = choose_questions(loaded.questions, loaded.seed)["train"]
    files.write_lines(known, ({"id": q.id, "prediction": q.answer} for q in train))
    own = trial(recipe, out / "run", Variant("sft", (f"teacher.verdicts={json.dumps(str(known))}",)), settings)
    files.write_lines(out / "predictions.jsonl", ({"id": i, "prediction": a} for i, a in own["answers"].items()))
    return {
        "training": own["training"],
        "overall": score(questions, own["answers"])["overall"],
        "change": difference(questions, own["answers"], other),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("recipe", nargs="?", default="cpu-results")
    parser.add_argument("--size", type=int, default=6400)
    parser.add_argument("--out", type=Path, default=Path("runs/more-rows"))
    parser.add_argument("--against", type=Path, default=KNOWN_ANSWERS_STUDENT, metavar="PREDICTIONS")
    parser.add_argument("--set", action="append", default=[], dest="settings", metavar="KEY=VALUE")
    given = parser.parse_args()
    keep_freed_memory()
    with command():
        print(json.dumps(more_rows(given.recipe, given.size, given.out, given.against, given.settings), indent=2))


if __name__ == "__main__":
    main()
