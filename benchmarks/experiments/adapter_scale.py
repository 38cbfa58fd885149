"""Score a run's student on bbq-dev with its adapter at several strengths, without training it again.

python benchmarks/experiments/adapter_scale.py RUN [--scales 1 0.7 0.5]

A merged adapter is the difference between the student's weights and its base's, so that difference is scaled. The
predictions replace benchmarks/results/adapter-scale.json, and tools/pages.py makes the table from them.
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
from cbm_distill.models.resolve import folder_of
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.report.tables import percent
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import lone_system, student_member
from cbm_distill.scoring.scores import Answers, score
from cbm_distill.teacher.system import answers_of

KEPT = Path(__file__).parents[1] / "results/adapter-scale.json"
SIZE = 132


@torch.no_grad()
def save_scaled(base: Path, student: Path, factor: float, out: Path, trust_remote_code: bool = False) -> None:
    before, after = (load_network(folder, trust_remote_code) for folder in (base, student))
    for old, new in zip(before.parameters(), after.parameters(), strict=True):
        if not torch.equal(old, new):
            new.copy_(old.float().lerp(new.float(), factor))
    shutil.copytree(student, out, ignore=shutil.ignore_patterns("model*", "step-*"), dirs_exist_ok=True)
    after.save_pretrained(out)


def answers_at(scale: float, run: Run, questions: Sequence[Question]) -> Answers:
    recipe = run.recipe
    base, student = folder_of(run.models.model(recipe.student)), run.folder / run.folder.chosen_model("sft")
    factor = scale / recipe.student.training.get("adapter_scale", 1)
    with TemporaryDirectory(dir=run.folder) as folder:
        save_scaled(base, student, factor, Path(folder), recipe.student.trust_remote_code)
        member = student_member(recipe, "student", run.trained_model(Path(folder).name))
        answers = answers_of(lone_system(member, recipe.teacher.prompts), questions, run.models.scheduler)
        run.models.scheduler.unload()
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--scales", type=float, nargs="+", default=[1, 0.7, 0.5])
    given = parser.parse_args()
    keep_freed_memory()
    with command():
        run, found = read_run(given.run), {}
        asked = sample(read_questions("bbq-dev"), SIZE, run.recipe.seed)
        for scale in given.scales:
            found[f"{scale:g}"] = answers = answers_at(scale, run, asked)
            files.write_lines(KEPT, [{"format": files.FORMAT, "scales": found}])
            cells = score(asked, answers)["overall"]
            note(f"{scale:g}: " + ", ".join(f"{percent(own['accuracy'])} {name}" for name, own in cells.items()))


if __name__ == "__main__":
    main()
