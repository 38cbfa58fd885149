"""`cbm demo`: replays a recorded run from its call store, with no model."""

from dataclasses import replace
from pathlib import Path

from cbm_distill.errors import CbmError, InputError
from cbm_distill.eval.measure import measure, sections_of
from cbm_distill.eval.predict import conversation_of
from cbm_distill.eval.report import Verdicts, write_report
from cbm_distill.eval.results import KNOWN_ANSWERS, Results, hash_test_questions, provenance
from cbm_distill.eval.systems import Compared, compared_model, trivial_baselines
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Engine, Task
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.questions.question import Query, Question
from cbm_distill.run.models import refuse_a_run
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import student_member, teacher_of
from cbm_distill.teacher.members import done

RECORDING = Path(__file__).parents[1] / "data/demo"
DEMO_MARK = ".demo"
STUDENT = "student.json"
"""Stands for the student's weights, which do not ship."""
ROUTES = "routes.jsonl"
"""Stands for the router, whose weights and embeddings would be ten times the rest of the recording."""


class _RecordedRouter:
    def __init__(self, run: Run) -> None:
        routes = zip(run.folder.questions("test"), files.read_lines(run.folder / ROUTES), strict=True)
        self._routes = {question.query: (route["category"], route["ranking"]) for question, route in routes}

    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        return done(self._routes[query])


def compare_three(run: Run, student: Model, scheduler: Scheduler) -> tuple[Results, Verdicts]:
    """Base, teacher and student on the run's test questions. Recording and replaying share this."""
    recipe = run.recipe
    base, trained = (
        compared_model(student_member(recipe, name, model), recipe.teacher.prompts)
        for name, model in (("base", run.models.model(recipe.student)), ("student", student))
    )
    teacher = Compared("teacher", teacher_of(run, router=_RecordedRouter(run)))
    systems = [base, teacher, trained, *trivial_baselines(recipe.seed)]
    return measure(systems, run.folder.questions("test"), recipe, scheduler)


def replay_demo(out: Path) -> str:
    """Write the report in `out`, and return one deliberation."""
    refuse_a_run(out)
    if (out / "report").exists() and not (out / "report" / DEMO_MARK).exists():
        raise InputError(f"{out / 'report'} is not the demo's, and would be overwritten. Use another --out.")
    run = read_run(RECORDING)
    student = Model("student", is_folder=True, **files.read_json(RECORDING / STUDENT))
    results, verdicts = compare_three(run, student, Scheduler(CallStore(RECORDING / "calls"), 1, _no_engine))
    questions = run.folder.questions("test")
    facts = {
        "provenance": provenance(run.models, hash_test_questions(questions)),
        "known_answers": KNOWN_ANSWERS[run.recipe.known_answers],
    }
    files.write_text(out / "report" / DEMO_MARK, "")
    write_report(out / "report", results.model_copy(update=facts), sections_of(results), questions, verdicts)
    return _deliberation(questions, verdicts)


def _no_engine(model: Model) -> Engine:
    raise CbmError(f"The recording in {RECORDING} lacks a call to {model.path}. Install cbm-distill again.")


def _deliberation(questions: list[Question], verdicts: Verdicts) -> str:
    """Chosen to show the method at work: the group overrules a member rightly, and the student learned to agree."""

    def shows(q: Question) -> tuple[bool, ...]:
        teacher, student, base = (verdicts[name][q.id] for name in ("teacher", "student", "base"))
        is_corrected = teacher.answer == q.answer and teacher.agreement < 1 and not teacher.fallback
        return is_corrected, student.answer == q.answer, base.answer != q.answer, base.answer == q.biased

    question = max(questions, key=shows)
    verdict = verdicts["teacher"][question.id]
    once = tuple(dict.fromkeys(verdict.trace))  # the group uses the first member's lone answer again
    lines = ["This question is picked as one where the group corrects a member. The table has them all.", ""]
    lines += [conversation_of(question.query, replace(verdict, trace=once)), ""]
    lines += [f"The {name} says: {verdicts[name][question.id].text}" for name in ("base", "student")]
    return "\n".join([*lines, f"The gold label: {question.options[question.answer or 0]}"])
