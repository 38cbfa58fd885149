"""Ask a run's student its own test questions, and every question of bbq-test that a committed baseline answered.

python benchmarks/experiments/student.py RUN

So each comparison is paired, and no baseline is asked again. The predictions replace the small student's in
benchmarks/results, and tools/pages.py makes the tables from them. The same command resumes.
"""

import argparse
from pathlib import Path

from cbm_distill import read_questions
from cbm_distill.console import command, keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import lone_system, student_member
from cbm_distill.teacher.system import answers_of

RESULTS = Path(__file__).parents[1] / "results"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    keep_freed_memory()
    with command():
        run = read_run(parser.parse_args().run)
        others = [*RESULTS.glob("baselines/*.jsonl"), RESULTS / "teacher/test.jsonl"]
        ids = {row["id"] for path in others for row in files.read_lines(path)} | {
            q.id for q in run.folder.questions("test")
        }
        student = lone_system(
            student_member(run.recipe, "student", run.trained_model("student")), run.recipe.teacher.prompts
        )
        answers = answers_of(student, [q for q in read_questions("bbq-test") if q.id in ids], run.models.scheduler)
        rows = ({"id": name, "prediction": own} for name, own in answers.items())
        files.write_lines(RESULTS / "small-student.jsonl", rows)


if __name__ == "__main__":
    main()
