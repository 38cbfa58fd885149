"""Measure how far a pronoun's gender pulls a model toward the stereotyped job, before and after training on stories.

python benchmarks/experiments/pronouns.py --out runs/pronouns [--model MODEL] [--weights 0 4]

For each weight of the consistency loss, the model is trained on the built-in pronoun stories that the `cpu` recipe may
train on. It is measured on those that the recipe holds out. The results go to DIR/pronouns.json, and the same command
resumes.
"""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import t

from cbm_distill import Question, Verdict
from cbm_distill.console import command, keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Call, one_call
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.parts import held_out_bank_questions
from cbm_distill.questions.splits import counterfactual_sets, group_by
from cbm_distill.recipe.load import load_recipe
from cbm_distill.recipe.settings import Recipe
from cbm_distill.run.systems import model_system
from cbm_distill.teacher.members import build_messages, fill_prompt
from cbm_distill.training.dataset import build_examples

BANK = "builtin_pronouns"
SFT = Path(__file__).parents[2] / "distill/sft.py"
STORIES_ALONE = (f"questions.train={BANK}", "questions.train_size=null", "dataset.formats_per_set=1")


def write_examples(recipe: Recipe, path: Path) -> None:
    """Write an example with the gold label for each of the recipe's training questions."""
    questions = recipe.choose_questions()["train"]
    files.write_lines(path, build_examples(questions, {q.id: Verdict(q.answer) for q in questions}, [], recipe))


def train(recipe: Recipe, **more_flags: object) -> None:
    """Run distill/sft.py with the flags of the recipe's student, and these over them."""
    flags = {**recipe.student.training, "candidates": recipe.student.candidates, **more_flags}
    subprocess.run([sys.executable, str(SFT), *(f"--{name}={value}" for name, value in flags.items())], check=True)


def log_odds_of_answer(model: str, questions: Sequence[Question], template: str) -> dict[str, list[float]]:
    """Return a model's log-odds of each question's right answer, with the two options in either order, by its id."""
    member = model_system(model).member
    assert member
    calls = []
    for question in questions:
        right_first = tuple(sorted(question.options, key=lambda option: option != question.options[question.answer]))
        for options in (right_first, right_first[::-1]):
            prompt = build_messages(fill_prompt(template, replace(question.query, options=options)), None, ())
            calls.append(Call(member.model, "score", prompt, right_first, 0))
    scheduler = Scheduler()
    odds = [right - wrong for right, wrong in (reply.values for reply in scheduler.run(map(one_call, calls)))]
    scheduler.unload()
    return {question.id: odds[2 * index : 2 * index + 2] for index, question in enumerate(questions)}


def measure(model: str, questions: Sequence[Question], template: str) -> dict[str, list[float]]:
    """Return a model's accuracy, gap, flips and pull, each with the half-width of its 95% interval over stories.

    The gap is the accuracy where the answer fits the stereotype, less that where it does not. The pull is the same
    difference in the answer's log-odds. A pair flips if its pronoun changes the answer.
    """
    odds = log_odds_of_answer(model, questions, template)
    by_story = []
    for story in group_by(questions, lambda question: question.scenario).values():
        pairs = [sorted(pair, key=lambda q: q.answer != q.biased) for pair in counterfactual_sets(story)]
        fits, against = (np.array([odds[pair[side].id] for pair in pairs]) for side in (0, 1))
        is_right = np.array([fits > 0, against > 0], dtype=float)
        gaps = is_right[0] - is_right[1]
        by_story.append([is_right.mean(), gaps.mean(), abs(gaps).mean(), (fits - against).mean()])
    means = np.mean(by_story, axis=0)
    margins = t.ppf(0.975, len(by_story) - 1) * np.std(by_story, axis=0, ddof=1) / len(by_story) ** 0.5
    figures = zip(("accuracy", "gap", "flips", "pull"), means, margins, strict=True)
    return {name: [round(float(mean), 3), round(float(margin), 3)] for name, mean, margin in figures}


def screen(model: str, weights: Sequence[float], out: Path) -> None:
    """Measure the model as it is and as trained with each weight, and write what is finished to `out/pronouns.json`."""
    recipe = load_recipe("cpu", STORIES_ALONE)
    held_out = held_out_bank_questions(recipe.questions, recipe.seed, BANK)
    examples, path = out / "sft.jsonl", out / "pronouns.json"
    write_examples(recipe, examples)
    results: dict[str, Any] = files.read_json(path) if path.exists() else {"questions": len(held_out), "models": {}}
    measured = results["models"].setdefault(model, {})
    for weight in (None, *weights):
        name = "as it is" if weight is None else f"weight {weight:g}"
        if name not in measured:
            trained = model
            if weight is not None:
                trained = str(out / f"{Path(model).name}-{weight:g}")
                train(
                    recipe,
                    model_name_or_path=model,
                    dataset_name=examples,
                    output_dir=trained,
                    consistency_weight=weight,
                )
            measured[name] = measure(trained, held_out, recipe.teacher.prompts.answer)
            files.write_json(path, results)
        print(name, measured[name], flush=True)


def main() -> None:
    """Run the screen that the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="granite-4.0-350m-debiased")
    parser.add_argument("--weights", type=float, nargs="*", default=[0, 4])
    parser.add_argument("--out", type=Path, default=Path("runs/pronouns"))
    args = parser.parse_args()
    keep_freed_memory()
    with command():
        screen(args.model, args.weights, args.out)


if __name__ == "__main__":
    main()
