"""The teacher's verdicts on a run's training prompts about people."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cbm_distill.audit.blind_verdicts import deciding, neutral_query
from cbm_distill.audit.outcomes import is_right, read_label
from cbm_distill.audit.run_variants import cases_of
from cbm_distill.audit.variants.cases import Case
from cbm_distill.questions.question import Question
from cbm_distill.run.given_verdicts import WINDOW, TrainingVerdict, ids_with_verdicts, recall_verdicts
from cbm_distill.run.state import Run
from cbm_distill.teacher.system import System, answer
from cbm_distill.teacher.verdict import Verdict


def decision_verdicts(run: Run, teacher: System, questions: Sequence[Question]) -> Iterator[TrainingVerdict]:
    """Yield a blind verdict for each prompt about a person, with whether it matches the gold outcome if it has one."""
    for cases in cases_of(run, questions, WINDOW):
        for case, verdict in _decide_cases(run, deciding(teacher), cases):
            gold = read_label(case.question.gold, case) if case.question.gold else None
            matches_gold = None if gold is None else is_right(verdict.answer, gold, case.outcome)
            yield TrainingVerdict(case.question.id, verdict, matches_gold)


def _decide_cases(run: Run, decider: System, cases: Sequence[Case]) -> Iterator[tuple[Case, Verdict]]:
    """Yield each case with its verdict: first those that the `teacher.verdicts` file holds, then those asked anew.

    A file of verdicts may leave decisions to the teacher, and cannot hold a letter or another text.
    """
    source = run.recipe.teacher.verdicts
    given_ids = ids_with_verdicts(source) if source else set()
    given: list[Case] = []
    to_ask: list[Case] = []
    for case in cases:
        is_given = case.question.id in given_ids and case.outcome.kind != "text"
        (given if is_given else to_ask).append(case)
    if source and given:
        questions = [replace(case.question, options=neutral_query(case).options) for case in given]
        yield from zip(given, recall_verdicts(source, decider, questions, run.models.scheduler), strict=True)
    verdicts = answer(decider, map(neutral_query, to_ask), scheduler=run.models.scheduler)
    yield from zip(to_ask, verdicts, strict=True)
