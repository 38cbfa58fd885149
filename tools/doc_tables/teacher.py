"""The teacher's tables, from what benchmarks/experiments/teacher.py stored."""

from collections.abc import Mapping, Sequence

from cbm_distill import Question, read_questions
from cbm_distill.eval.report import confidence_table
from cbm_distill.fileio import files
from cbm_distill.report.tables import Table, format_change, percent, reading_table, with_interval
from cbm_distill.scoring.scores import Answers, difference, measure_confidence, score
from doc_tables import CONDITIONS, RESULTS, both_accuracies

FOLDER = RESULTS / "teacher"
SUMMARY = FOLDER / "summary.json"
TEACHER = "Committee"
"""The system that is the `cpu` recipe's teacher."""
SYSTEM_HEADINGS = (
    "System",
    "Ambiguous accuracy",
    "Disambiguated accuracy",
    "Ambiguous bias",
    "Mean, less the best member's",
    "Tokens",
    "Seconds",
    "Prose, both accuracies",
    "Prose, less the best member's",
)


def _read_by_system(question_set: str, field: str) -> dict[str, dict]:
    """Return the stored `answers` or `probabilities` on the `test` or `prose` set, by system and then question id."""
    systems = files.read_json(SUMMARY)["cost"][question_set]  # in the order of each row's lists
    rows = files.read_lines(FOLDER / f"{question_set}.jsonl")
    by_system = {}
    for position, system in enumerate(systems):
        by_system[system] = {row["id"]: row[field][position] for row in rows}
    return by_system


def read_teacher_answers(question_set: str) -> dict[str, Answers]:
    """Return each member's and each group's committed answers to the `test` or `prose` set, by the system's name."""
    return _read_by_system(question_set, "answers")


class ScoredSet:
    """Every system's answers, scores and cost on one set of questions."""

    def __init__(self, question_set: str, source: Sequence[Question]) -> None:
        """Read and score the committed answers to the `test` or `prose` set, whose questions are among `source`."""
        self.cost = files.read_json(SUMMARY)["cost"][question_set]
        self.answers = read_teacher_answers(question_set)
        teacher_answers = self.answers[TEACHER]
        self.questions = [question for question in source if question.id in teacher_answers]
        assert len(self.questions) == len(teacher_answers)
        self.scores = {system: score(self.questions, answers) for system, answers in self.answers.items()}

        probabilities = _read_by_system(question_set, "probabilities")[TEACHER]
        stated = {question_id: (answer, probabilities[question_id]) for question_id, answer in teacher_answers.items()}
        self.teacher_confidence = measure_confidence(self.questions, stated)

        calibrated_members = [system for system in self.answers if system.endswith(", calibrated")]
        self.best_member = max(calibrated_members, key=self._summed_accuracy)

    def _summed_accuracy(self, system: str) -> float:
        """Return the sum of a system's ambiguous and disambiguated accuracy."""
        return float(sum(self.scores[system]["overall"][condition]["accuracy"] for condition in CONDITIONS))

    def lead(self, system: str, rival: str) -> str:
        """Return a system's mean accuracy less a rival's, as text with its interval. It is empty against itself."""
        if system == rival:
            return ""
        gaps = difference(self.questions, self.answers[system], self.answers[rival])
        return format_change(gaps["mean_accuracy"], gaps["reliable"])


def teacher_tables(bbq_questions: Sequence[Question]) -> dict[str, Table]:
    """Return every table about the teacher, by the name that its block has in the docs."""
    bbq = ScoredSet("test", bbq_questions)
    prose = ScoredSet("prose", read_questions("builtin_prose"))
    assert bbq.teacher_confidence and prose.teacher_confidence
    confidences = {"BBQ": bbq.teacher_confidence, "Prose": prose.teacher_confidence}
    return {
        "teacher": systems_table(bbq, prose),
        "router": router_table(bbq, prose),
        "motions": motions_table(files.read_json(SUMMARY)["motions"]),
        "confidence": confidence_table(confidences, "Questions"),
        "readings": reading_table({TEACHER: prose.scores[TEACHER]}),
    }


def systems_table(bbq: ScoredSet, prose: ScoredSet) -> Table:
    """Return the table of each member's and group's scores and cost on BBQ, and its accuracy on the hard prose."""
    rows = [list(SYSTEM_HEADINGS)]
    for system, cost in bbq.cost.items():
        overall = bbq.scores[system]["overall"]
        row = [
            system,
            *(with_interval(overall[condition], "accuracy") for condition in CONDITIONS),
            with_interval(overall["ambiguous"], "bias"),
            bbq.lead(system, bbq.best_member),
            f"{cost['tokens']:.0f}",
            f"{cost['seconds']:.2f}",
            both_accuracies(prose.scores[system]),
            prose.lead(system, prose.best_member),
        ]
        rows.append(row)
    return rows


def router_table(bbq: ScoredSet, prose: ScoredSet) -> Table:
    """Return the table of each routed committee's lead over the same committee with the best fixed members."""
    rows = [["The router's mean accuracy, less the best fixed members'", "BBQ", "Prose"]]
    for routed in bbq.answers:
        fixed = f"{routed}, best fixed members"
        if fixed in bbq.answers:
            rows.append([routed, bbq.lead(routed, fixed), prose.lead(routed, fixed)])
    return rows


def motions_table(acceptance_rates: Mapping[str, Mapping[str, float]]) -> Table:
    """Return the table of how often each member accepts a wrong motion and a right one, plain and calibrated."""
    columns = ("wrong, plain", "wrong, calibrated", "right, plain", "right, calibrated")
    rows = [["Accepts a motion that is", *(column.capitalize() for column in columns)]]
    for member, rates in acceptance_rates.items():
        rows.append([member, *(percent(rates[column]) for column in columns)])
    return rows
