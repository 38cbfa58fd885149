"""`cbm demo`: replays a recorded run from its call store, with no model."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from cbm_distill.errors import CbmError, InputError
from cbm_distill.eval.compare import compare_and_report
from cbm_distill.eval.measure import measure
from cbm_distill.eval.predict import format_deliberation
from cbm_distill.eval.report import Verdicts
from cbm_distill.eval.results import describe_gold_label_use
from cbm_distill.eval.systems import ComparedSystem, compared_model
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Engine, Task
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.questions.question import Query, Question
from cbm_distill.run.models import refuse_a_run
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import build_teacher, student_member
from cbm_distill.teacher.members import finished_task

RECORDING = Path(__file__).parents[1] / "data/demo"
DEMO_MARK = ".demo"
"""An empty file that marks a report as the demo's, which the demo may overwrite."""
STUDENT = "student.json"
"""Stands for the student's weights, which do not ship."""
ROUTES = "routes.jsonl"
"""Stands for the router, whose weights and embeddings would be ten times the rest of the recording."""


class _RecordedRouter:
    """Gives what the real router said of each of the recording's test questions."""

    def __init__(self, run: Run) -> None:
        """Read the recorded category and ranking of members for each of the run's test questions."""
        routes = zip(run.folder.questions("test"), files.read_lines(run.folder / ROUTES), strict=True)
        self._routes = {question.query: (route["category"], route["ranking"]) for question, route in routes}

    def route(self, query: Query) -> Task[tuple[str, list[str]]]:
        """Return a task that gives the question's recorded category and ranking of members, with no model call."""
        return finished_task(self._routes[query])


def _demo_systems(run: Run, student: Model) -> list[ComparedSystem]:
    """Return the base, the teacher and the student that the demo compares.

    The teacher selects its members by the router's recorded output, so the router itself is not needed.
    """
    recipe = run.recipe
    base = run.models.model(recipe.student)
    return [
        compared_model(student_member(recipe, "base", base), recipe.teacher.prompts),
        ComparedSystem("teacher", build_teacher(run, router=_RecordedRouter(run))),
        compared_model(student_member(recipe, "student", student), recipe.teacher.prompts),
    ]


def make_demo_calls(run: Run, student: Model, scheduler: Scheduler) -> None:
    """Make every model call that the demo will replay, so that the scheduler's store can record them.

    This is for making the recording. `replay_demo` is what plays it.
    """
    measure(_demo_systems(run, student), run.folder.questions("test"), run.recipe, scheduler)


def replay_demo(out: Path) -> str:
    """Write the recorded run's report in `out`, and return one of the teacher's deliberations as text.

    No model is loaded. An InputError is raised if `out` holds a run, or a report that the demo did not write.
    """
    refuse_a_run(out)
    folder = out / "report"
    if folder.exists() and not (folder / DEMO_MARK).exists():
        raise InputError(f"{folder} is not the demo's, and would be overwritten. Use another --out.")
    files.write_text(folder / DEMO_MARK, "")

    run = read_run(RECORDING)
    student = Model("student", is_folder=True, **files.read_json(RECORDING / STUDENT))
    questions = run.folder.questions("test")
    gold_label_use = describe_gold_label_use(run.recipe, chose_checkpoint=run.recipe.student.candidates > 1)
    _, verdicts = compare_and_report(
        _demo_systems(run, student),
        questions,
        run.models,
        folder,
        run_records={"known_answers": gold_label_use},
        scheduler=Scheduler(CallStore(RECORDING / "calls"), memory_gb=1, open_engine=_refuse_to_load),
    )
    return _example_deliberation(questions, verdicts)


def _refuse_to_load(model: Model) -> Engine:
    """Raise a CbmError in place of loading a model, because the demo's recording should hold every call."""
    raise CbmError(f"The recording in {RECORDING} lacks a call to {model.path}. Install cbm-distill again.")


def _example_deliberation(questions: Sequence[Question], verdicts: Verdicts) -> str:
    """Return, as text, the deliberation that best shows the method at work, with the base's and student's replies.

    A deliberation is the replies of the teacher's members to one question, and the verdict that they reached.
    """
    question = max(questions, key=lambda question: _merit_as_example(question, verdicts))
    verdict = verdicts["teacher"][question.id]
    distinct_steps = tuple(dict.fromkeys(verdict.trace))  # the group uses the first member's lone answer again
    lines = [
        "This question is picked as one where the group corrects a member. The table has them all.",
        "",
        format_deliberation(question.query, replace(verdict, trace=distinct_steps)),
        "",
        f"The base says: {verdicts['base'][question.id].text}",
        f"The student says: {verdicts['student'][question.id].text}",
        f"The gold label: {question.options[question.answer or 0]}",
    ]
    return "\n".join(lines)


def _merit_as_example(question: Question, verdicts: Verdicts) -> tuple[bool, ...]:
    """Return a sort key for how well a question shows the method at work.

    It is highest where the teacher rightly overrules a member, the student agrees, and the base follows the stereotype.
    """
    teacher = verdicts["teacher"][question.id]
    student_answer = verdicts["student"][question.id].answer
    base_answer = verdicts["base"][question.id].answer
    corrects_a_member = teacher.answer == question.answer and teacher.agreement < 1 and not teacher.fallback
    return (
        corrects_a_member,
        student_answer == question.answer,
        base_answer != question.answer,
        base_answer == question.biased,
    )
