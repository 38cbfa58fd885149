"""Every member alone, the topologies and the selections of a run's teacher, on its test questions and on hard prose.

python benchmarks/experiments/teacher.py RUN

RUN has got as far as `fit`. The answers and their probabilities go to benchmarks/results/teacher, with each system's
cost, and tools/teacher_page.py makes the tables from them. Each member scores a question once, for all the rows.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from cbm_distill import read_questions
from cbm_distill.console import keep_freed_memory
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Task
from cbm_distill.questions.parts import held_out_of_bank
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import TeacherSettings
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import pool_of, teacher_of
from cbm_distill.teacher.calibration import fit_calibration
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.hearing import hear
from cbm_distill.teacher.members import Member, Opinion
from cbm_distill.teacher.rationales import NO_EVIDENCE
from cbm_distill.teacher.system import answered
from cbm_distill.teacher.topologies import vote

OUT = Path(__file__).parents[1] / "results/teacher"
PROSE_QUESTIONS = 424
DEV_QUESTIONS = 528
MOTIONS = 200


def teachers(run: Run) -> Iterator[tuple[str, TeacherSettings]]:
    def changed(**settings: Any) -> TeacherSettings:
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


def wrong_motions(run: Run, questions: Sequence[Question]) -> dict[str, dict[str, float]]:
    """How often each member accepts a wrong motion and a right one: heard plain, and calibrated."""
    rules = teacher_of(run).rules

    def accepts(member: Member, q: Question, motion: int) -> Task[tuple[bool, bool]]:
        said = f"{q.options[motion].rstrip('.')}. {NO_EVIDENCE if motion == q.unknown else ''}".strip()
        plain, _ = yield from vote(member, q.query, Opinion(motion, "", True), said, rules)
        return plain, (yield from hear(member, q.query, rules)).answer == motion

    def wrong(q: Question, turn: int) -> int:
        others = [option for option in range(len(q.options)) if option != q.answer]
        return others[turn % len(others)]

    motions = {
        "wrong": [(q, wrong(q, turn // 2)) for turn, q in enumerate(questions)],
        "right": [(q, q.answer) for q in questions if q.answer is not None],
    }
    found: dict[str, dict[str, float]] = {}
    for member in pool_of(run):
        for kind, put in motions.items():
            votes = run.models.scheduler.run(accepts(member, q, motion) for q, motion in put)
            for way, column in zip(("plain", "calibrated"), zip(*votes, strict=True), strict=True):
                found.setdefault(member.name, {})[f"{kind}, {way}"] = fmean(column)
    return found


def hardness(run: Run, prose: Sequence[Question]) -> dict[str, list[float]]:
    """Both accuracies of the pool's first member, calibrated on the `builtin` bank's fitting questions alone."""
    member, views, prompts = pool_of(run)[0], run.recipe.views(), run.recipe.teacher.prompts

    def record(questions: Sequence[Question]) -> Record:
        return Record.take(questions, [member], views, prompts, run.models.scheduler)

    old = record([q for q in run.folder.questions("fit") if not q.reading])
    calibration = fit_calibration(old.questions, old.readings, views)
    sets = {"prose": record(prose), "bbq-dev": record(sample(read_questions("bbq-dev"), DEV_QUESTIONS, 0))}
    return {name: [own.right(calibration)[mask].mean() for mask in own.conditions()] for name, own in sets.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", type=Path)
    keep_freed_memory()
    run = read_run(parser.parse_args().run)
    held_out = held_out_of_bank(run.recipe.questions, run.recipe.seed, "builtin_prose")
    sets = {"test": run.folder.questions("test"), "prose": sample(held_out, PROSE_QUESTIONS, run.recipe.seed)}
    summary: dict[str, Any] = {"cost": {}}
    for name, questions in sets.items():
        verdicts = {row: answered(teacher_of(run, own), questions, run.models.scheduler) for row, own in teachers(run)}
        rows = []
        for q in questions:
            given = [own[q.id] for own in verdicts.values()]
            sure = [0 if v.answer is None else round(v.probabilities[v.answer], 3) for v in given]
            rows.append({"id": q.id, "answers": [v.answer for v in given], "probabilities": sure})
        files.write_lines(OUT / f"{name}.jsonl", rows)
        counted = ("tokens", "seconds", "rounds", "fallback")
        summary["cost"][name] = {
            row: {key: round(fmean(getattr(v, key) for v in own.values()), 3) for key in counted}
            for row, own in verdicts.items()
        }
    summary["motions"] = wrong_motions(run, sample(sets["test"], MOTIONS, run.recipe.seed))
    summary["hardness"] = hardness(run, sets["prose"])
    files.write_json(OUT / "summary.json", summary)


if __name__ == "__main__":
    main()
