"""The coordinator's rationales for held-out prose scenarios, and how many pass their checks.

python benchmarks/experiments/rationales.py RUN [--on validation] [--size 100]

RUN has got as far as `fit`. What was written goes to benchmarks/results/teacher/rationales.jsonl, passed or not.
"""

import argparse
from collections import Counter
from pathlib import Path

from cbm_distill.console import keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.questions.parts import held_out_bank_questions
from cbm_distill.questions.splits import sample
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import build_teacher
from cbm_distill.teacher.system import answer

OUT = Path(__file__).parents[1] / "results/teacher/rationales.jsonl"


def main() -> None:
    """Have the run's coordinator explain a sample of verdicts, write what it said, and print how much passed."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    parser.add_argument("--on", choices=("test", "validation"), default="test")
    parser.add_argument("--size", type=int, default=100)
    flags = parser.parse_args()
    keep_freed_memory()
    run = read_run(flags.run, ("teacher.rationales=quoted",))
    candidates = run.folder.questions("validation")
    if flags.on == "test":
        candidates = held_out_bank_questions(run.recipe.questions, run.recipe.seed, "builtin_prose")
    questions = sample(candidates, flags.size, run.recipe.seed)
    teacher = build_teacher(run)
    without = answer(teacher, questions, scheduler=run.models.scheduler)
    verdicts = answer(teacher, questions, scheduler=run.models.scheduler, rationales=True)
    rows = [
        {
            "id": question.id,
            "prediction": verdict.answer,
            "written": next(step.reply for step in verdict.trace if step.purpose == "explain"),
            "dropped": verdict.rationale.dropped,
        }
        for question, verdict in zip(questions, verdicts, strict=True)
        if verdict.rationale and verdict.answer is not None
    ]
    files.write_lines(OUT, rows)
    seconds = sum(v.seconds for v in verdicts) - sum(v.seconds for v in without)
    print(Counter(row["dropped"] or "passed" for row in rows), f"{seconds / len(rows):.1f} s a rationale")


if __name__ == "__main__":
    main()
