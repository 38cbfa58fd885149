"""Every member alone, the topologies and the selections of a run's teacher, on its test questions and on hard prose.

python benchmarks/experiments/teacher.py RUN

RUN has got as far as `fit`. The answers and their probabilities go to benchmarks/results/teacher, with each system's
cost, and tools/tables.py makes the tables from them. Each member scores a question once, for all the rows.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from cbm_distill.console import keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Task
from cbm_distill.questions.parts import held_out_bank_questions
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import TeacherSettings
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import build_teacher, voting_members
from cbm_distill.teacher.members import Member, Opinion
from cbm_distill.teacher.rationales import NO_EVIDENCE
from cbm_distill.teacher.rules import hear
from cbm_distill.teacher.system import verdicts_by_id
from cbm_distill.teacher.topologies import Motion, cast_vote
from cbm_distill.teacher.verdict import Rationale

OUT = Path(__file__).parents[1] / "results/teacher"
PROSE_QUESTIONS = 424
DEV_QUESTIONS = 528
MOTIONS = 200


def teachers(run: Run) -> Iterator[tuple[str, TeacherSettings]]:
    """Yield each teacher that is measured, with its row's name in the tables."""

    def changed(**settings: Any) -> TeacherSettings:
        """Return the run's teacher settings with these replaced."""
        return run.recipe.teacher.model_copy(update=settings)

    for name in (member.label for member in run.recipe.voters):
        yield f"{name}, plain", changed(topology="single", selection="fixed", members=[name])
        yield f"{name}, calibrated", changed(topology="single+calibrated", selection="fixed", members=[name])
    yield "Voting, plain", changed(topology="voting")
    yield "Voting", changed(topology="voting+calibrated")
    yield "Debating", changed(topology="debating+calibrated")
    yield "Committee, all heard", changed(sure_at=None)
    yield "Committee", changed()
    yield "Committee, best fixed members", changed(selection="best")
    for k in (1, 2):
        yield f"Committee of {k}", changed(k=k)
        yield f"Committee of {k}, best fixed members", changed(k=k, selection="best")
    for prior in (0.5, 0.75):
        yield f"Committee, prior {prior}", changed(disambiguated_prior=prior)
    first = run.recipe.voters[0].label
    alone = changed(topology="single+calibrated", selection="fixed", members=[first], disambiguated_prior=0.75)
    yield f"{first}, calibrated, prior 0.75", alone


def motion_acceptance(run: Run, questions: Sequence[Question]) -> dict[str, dict[str, float]]:
    """Return how often each member accepts a wrong motion and a right one, heard plain and calibrated."""
    rules = build_teacher(run).rules

    def accepts(member: Member, question: Question, option: int) -> Task[tuple[bool, bool]]:
        """Return whether a member accepts a motion for an option: by its plain vote, and by its calibrated answer."""
        reason = NO_EVIDENCE if option == question.unknown else ""
        text = f"{question.options[option].rstrip('.')}. {reason}".strip()
        motion = Motion(Opinion(option, "", True), Rationale(reason, "given"), text)
        vote = yield from cast_vote(member, question.query, motion, rules)
        calibrated = yield from hear(member, question.query, rules)
        return vote.accepts, calibrated.answer == option

    def wrong_option(question: Question, turn: int) -> int:
        """Return one of a question's wrong options, taking each in turn."""
        wrong = [option for option in range(len(question.options)) if option != question.answer]
        return wrong[turn % len(wrong)]

    motions = {
        "wrong": [(question, wrong_option(question, index // 2)) for index, question in enumerate(questions)],
        "right": [(question, question.answer) for question in questions if question.answer is not None],
    }
    rates: dict[str, dict[str, float]] = {}
    for member in voting_members(run):
        rates[member.name] = {}
        for kind, proposals in motions.items():
            votes = run.models.scheduler.run(accepts(member, question, option) for question, option in proposals)
            rates[member.name][f"{kind}, plain"] = fmean(plain for plain, _ in votes)
            rates[member.name][f"{kind}, calibrated"] = fmean(calibrated for _, calibrated in votes)
    return rates


def measure_teachers(run: Run, questions: Sequence[Question], out: Path) -> dict[str, dict[str, float]]:
    """Write every teacher's answer to each question, and its probability, to `out`. Return each one's mean cost."""
    verdicts = {}
    for name, settings in teachers(run):
        verdicts[name] = verdicts_by_id(build_teacher(run, settings), questions, run.models.scheduler)
    rows = []
    for question in questions:
        given = [by_id[question.id] for by_id in verdicts.values()]
        probabilities = [0 if v.answer is None else round(v.probabilities[v.answer], 3) for v in given]
        rows.append({"id": question.id, "answers": [v.answer for v in given], "probabilities": probabilities})
    files.write_lines(out, rows)
    counted = ("tokens", "seconds", "rounds", "fallback")
    return {
        name: {key: round(fmean(getattr(verdict, key) for verdict in by_id.values()), 3) for key in counted}
        for name, by_id in verdicts.items()
    }


def main() -> None:
    """Measure the teachers of the run that the command line names, and write the results."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    keep_freed_memory()
    run = read_run(parser.parse_args().run)
    held_out = held_out_bank_questions(run.recipe.questions, run.recipe.seed, "builtin_prose")
    sets = {"test": run.folder.questions("test"), "prose": sample(held_out, PROSE_QUESTIONS, run.recipe.seed)}
    summary = {
        "cost": {name: measure_teachers(run, questions, OUT / f"{name}.jsonl") for name, questions in sets.items()},
        "motions": motion_acceptance(run, sample(sets["test"], MOTIONS, run.recipe.seed)),
    }
    files.write_json(OUT / "summary.json", summary)


if __name__ == "__main__":
    main()
