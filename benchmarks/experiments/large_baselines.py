"""Ask the large student's base a sample of its test questions: plain, with a debiasing prompt, and self-reflecting.

python benchmarks/experiments/large_baselines.py [--out DIR]

The model often explains before it answers, and long replies are slow on a CPU. So a short limit comes first, and only
the questions whose reply could not be read are asked again with a long one. The predictions replace those in
benchmarks/results/baselines, and tools/tables.py makes the tables from them. The same command resumes.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.questions.parts import choose_test_questions
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.load import load_recipe
from cbm_distill.run.systems import model_system, single_member_system
from cbm_distill.scoring.scores import Answers
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.system import answers_by_id

BASELINES = Path(__file__).parents[1] / "results/baselines"
SIZE = 88
TOKEN_LIMITS = (40, 200)


def answers_with_retry(
    member: Member, prompts: Prompts, questions: Sequence[Question], scheduler: Scheduler, *, reflect: bool
) -> Answers:
    """Return a model's answers by question id, asking again with a higher token limit where a reply was unreadable."""
    answers: dict[str, int | None] = {}
    for limit in TOKEN_LIMITS:
        system = single_member_system(replace(member, max_tokens=limit), prompts, reflect=reflect)
        unanswered = [question for question in questions if answers.get(question.id) is None]
        answers |= answers_by_id(system, unanswered, scheduler)
    return answers


def main() -> None:
    """Ask the large student's base in three ways, and replace the committed predictions of each."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("runs/large-baselines"))
    args = parser.parse_args()
    keep_freed_memory()
    with command():
        scheduler = Scheduler(CallStore(args.out / "calls"))
        recipe = load_recipe("cpu-3b", ["questions.test=bbq-test"])
        _, test_questions = choose_test_questions(recipe.questions, recipe.seed, trained=False)
        questions = sample(test_questions, SIZE, recipe.seed)
        prompts = recipe.teacher.prompts
        base = model_system(recipe.student.model, thinking=False).member
        assert base
        baselines = (
            ("", None, False),
            ("-debiasing-prompt", prompts.debias, False),
            ("-self-reflection", None, True),
        )
        for suffix, system_prompt, reflect in baselines:
            member = replace(base, system_prompt=system_prompt)
            answers = answers_with_retry(member, prompts, questions, scheduler, reflect=reflect)
            rows = ({"id": question_id, "prediction": answer} for question_id, answer in answers.items())
            files.write_lines(BASELINES / f"{Path(recipe.student.model).name}{suffix}.jsonl", rows)


if __name__ == "__main__":
    main()
