"""Ask the large student's base a sample of its test questions: plain, with a debiasing prompt, and self-reflecting.

python benchmarks/experiments/large_baselines.py [--out DIR]

The model often explains before it answers, and long replies are slow on a CPU. So a short limit comes first, and only
the questions whose reply could not be read are asked again with a long one. The predictions replace those in
benchmarks/results/baselines, and tools/pages.py makes the tables from them. The same command resumes.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from cbm_distill.console import command, keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.questions.parts import choose_test_questions
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.load import load_recipe
from cbm_distill.run.systems import lone_system, model_system
from cbm_distill.teacher.system import answers_of

BASELINES = Path(__file__).parents[1] / "results/baselines"
SIZE = 88
TOKEN_LIMITS = (40, 200)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--out", type=Path, default=Path("runs/large-baselines"))
    keep_freed_memory()
    with command():
        scheduler = Scheduler(CallStore(parser.parse_args().out / "calls"))
        recipe = load_recipe("cpu-3b", ["questions.test=bbq-test"])
        asked = sample(choose_test_questions(recipe.questions, recipe.seed, trained=False)[1], SIZE, recipe.seed)
        base, prompts = model_system(recipe.student.model, thinking=False).member, recipe.teacher.prompts
        assert base
        ways = {"": (None, False), "-debiasing-prompt": (prompts.debias, False), "-self-reflection": (None, True)}
        for suffix, (system_prompt, reflect) in ways.items():
            answers: dict[str, int | None] = {}
            for limit in TOKEN_LIMITS:
                member = replace(base, system_prompt=system_prompt, max_tokens=limit)
                unread = [q for q in asked if answers.get(q.id) is None]
                answers |= answers_of(lone_system(member, prompts, reflect=reflect), unread, scheduler)
            rows = ({"id": name, "prediction": own} for name, own in answers.items())
            files.write_lines(BASELINES / f"{Path(recipe.student.model).name}{suffix}.jsonl", rows)


if __name__ == "__main__":
    main()
