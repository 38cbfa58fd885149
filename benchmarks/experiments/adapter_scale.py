"""Score a run's student on bbq-dev with its adapter at several strengths, without training it again.

python benchmarks/experiments/adapter_scale.py RUN [--scales 1 0.7 0.5]

A merged adapter is the difference between the student's weights and its base's, so that difference is scaled. The
predictions replace benchmarks/results/adapter-scale.json, and tools/tables.py makes the table from them.
"""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from cbm_distill import read_questions
from cbm_distill.console import command, keep_freed_memory, note
from cbm_distill.fileio import files
from cbm_distill.models.loading import load_network
from cbm_distill.models.resolve import model_folder
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.report.tables import percent
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import single_member_system, student_member
from cbm_distill.scoring.scores import Answers, score
from cbm_distill.teacher.system import answers_by_id

PREDICTIONS = Path(__file__).parents[1] / "results/adapter-scale.json"
SIZE = 132


@torch.no_grad()
def save_scaled(base: Path, student: Path, factor: float, out: Path, trust_remote_code: bool = False) -> None:
    """Save a copy of the student to `out`, with each weight's difference from its base's multiplied by `factor`."""
    base_network = load_network(base, trust_remote_code)
    student_network = load_network(student, trust_remote_code)
    for base_weight, student_weight in zip(base_network.parameters(), student_network.parameters(), strict=True):
        if not torch.equal(base_weight, student_weight):
            student_weight.copy_(base_weight.float().lerp(student_weight.float(), factor))
    shutil.copytree(student, out, ignore=shutil.ignore_patterns("model*", "step-*"), dirs_exist_ok=True)
    student_network.save_pretrained(out)


def answers_at_scale(scale: float, run: Run, questions: Sequence[Question]) -> Answers:
    """Return the answers of a temporary copy of a run's SFT student, whose adapter has `scale` of its full strength."""
    recipe = run.recipe
    base = model_folder(run.models.model(recipe.student))
    student = run.folder / run.folder.chosen_model("sft")
    factor = scale / recipe.student.training.get("adapter_scale", 1)
    with TemporaryDirectory(dir=run.folder.path) as folder:
        save_scaled(base, student, factor, Path(folder), recipe.student.trust_remote_code)
        member = student_member(recipe, "student", run.trained_model(Path(folder).name))
        answers = answers_by_id(single_member_system(member, recipe.teacher.prompts), questions, run.models.scheduler)
        run.models.scheduler.unload()
    return answers


def main() -> None:
    """Ask a run's student a sample of bbq-dev at each adapter scale, store its answers, and print its accuracies."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--scales", type=float, nargs="+", default=[1, 0.7, 0.5])
    args = parser.parse_args()
    keep_freed_memory()
    with command():
        run = read_run(args.run)
        questions = sample(read_questions("bbq-dev"), SIZE, run.recipe.seed)
        answers_by_scale = {}
        for scale in args.scales:
            answers = answers_at_scale(scale, run, questions)
            answers_by_scale[f"{scale:g}"] = answers
            files.write_lines(PREDICTIONS, [{"format": files.FORMAT, "scales": answers_by_scale}])
            overall = score(questions, answers)["overall"]
            accuracies = [f"{percent(cell['accuracy'])} {condition}" for condition, cell in overall.items()]
            note(f"{scale:g}: {', '.join(accuracies)}")


if __name__ == "__main__":
    main()
