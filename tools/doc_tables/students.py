"""The students' tables: against other systems, in other prompt formats, quantised, rescaled and ablated."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cbm_distill import Question, read_questions
from cbm_distill.eval.benchmarks.bbq import Bbq
from cbm_distill.eval.benchmarks.formats import Formats
from cbm_distill.eval.results import Results
from cbm_distill.fileio import files
from cbm_distill.questions.readers.bbq import bbq_split_name
from cbm_distill.questions.sources import LABELLED_BANKS
from cbm_distill.report.tables import Table, format_change, percent, score_table, with_interval, with_noise_floor
from cbm_distill.scoring.predictions import read_answers, read_predictions
from cbm_distill.scoring.scores import Answers, Score, difference, score
from doc_tables import CONDITIONS, RESULTS, ROOT, both_accuracies
from doc_tables.targets import LARGE_TARGETS, SMALL_TARGETS, targets_table
from doc_tables.teacher import TEACHER, read_teacher_answers

SMALL_RESULTS = ROOT / "docs/results.json"
LARGE_RESULTS = RESULTS / "large-student.json"
ABLATIONS = RESULTS / "ablations"
ADAPTER_SCALES = RESULTS / "adapter-scale.json"

LARGE_BASELINES = ("SmolLM3-3B", "SmolLM3-3B + debiasing prompt", "SmolLM3-3B + self-reflection")
OTHER_BASELINES = (
    "granite-4.0-350m",
    "granite-4.0-350m + debiasing prompt",
    "flan-t5-large + self-reflection",
    "SmolLM2-1.7B-Instruct + self-reflection",
    "gold-label student",
)
BASELINES = (*LARGE_BASELINES, *OTHER_BASELINES)
SMALL_RIVALS = ("teacher", "SmolLM3-3B + self-reflection", *OTHER_BASELINES, "always unknown")
LARGE_RIVALS = ("teacher", "small student", *LARGE_BASELINES, "gold-label student")
HEADLINE_SIZES = {
    "large student": "3,075M",
    "small student": "352M",
    "teacher": "4,650M",
    **dict.fromkeys(LARGE_BASELINES, "3,075M"),
    "granite-4.0-350m": "352M",
    "always unknown": "",
}
"""The systems of the README's table, each with its number of parameters."""
SCORE_HEADINGS = ("n", "Ambiguous accuracy", "Disambiguated accuracy", "Ambiguous bias")
ABLATION_HEADINGS = (
    "Training",
    "Precision",
    "Examples or pairs",
    "Ambiguous accuracy",
    "Disambiguated accuracy",
    "Mean absolute bias",
    "Mean accuracy, less the reference's",
    "Held-out scenarios",
    "Unseen formats",
)


def predictions_path(system: str) -> Path:
    """Return the path of the file that holds a student's or a baseline's committed predictions."""
    folder = RESULTS / "baselines" if system in BASELINES else RESULTS
    stem = re.sub("[^A-Za-z0-9._]+", "-", system)
    return folder / f"{stem}.jsonl"


def _read_committed_answers(system: str, bbq: Sequence[Question]) -> Answers:
    """Return the option that a system chose for each BBQ question in its committed predictions, by question id."""
    return read_answers(bbq, read_predictions(predictions_path(system), bbq))


def _score_answered(questions: Sequence[Question], answers: Answers) -> Score:
    """Return the score of the answers, on just those of the questions that they cover."""
    return score([question for question in questions if question.id in answers], answers)


class Comparison:
    """Every system's committed answers to the questions of bbq-test, and their scores."""

    def __init__(self, bbq: Sequence[Question]) -> None:
        """Read and score each system's answers, leaving out those to questions that are not in bbq-test."""
        self._test = [question for question in bbq if bbq_split_name(question) == "bbq-test"]
        committed = {name: _read_committed_answers(name, bbq) for name in ("large student", "small student")}
        committed["teacher"] = read_teacher_answers("test")[TEACHER]
        committed |= {name: _read_committed_answers(name, bbq) for name in BASELINES}
        committed["always unknown"] = {q.id: q.unknown for q in self._test if q.id in committed["small student"]}
        self._answers: dict[str, Answers] = {}
        for name, answers in committed.items():
            self._answers[name] = {q.id: answers[q.id] for q in self._test if q.id in answers}
        self.scores = {name: _score_answered(self._test, answers) for name, answers in self._answers.items()}

    def rescored_results(self, path: Path, student: str, base: str, rivals: Sequence[str]) -> Results:
        """Return the run results at `path`, with the BBQ scores and differences made anew from committed answers."""
        stored = files.read_json(path)
        stored["systems"] = {"student": self.scores[student], "base": self.scores[base]}
        stored["differences"] = {
            rival: difference(self._test, self._answers[student], self._answers[rival]) for rival in rivals
        }
        return Results.model_validate(stored)


def student_tables(bbq: Sequence[Question], comparison: Comparison) -> dict[str, Table]:
    """Return every table about the two students, by the name that its block has in the docs."""
    small = comparison.rescored_results(SMALL_RESULTS, "small student", "granite-4.0-350m", SMALL_RIVALS)
    large = comparison.rescored_results(LARGE_RESULTS, "large student", "SmolLM3-3B", LARGE_RIVALS)
    overall_scores = {name: system_score["overall"] for name, system_score in comparison.scores.items()}
    return {
        "headline": headline_table(comparison.scores),
        "large": targets_table(large, LARGE_TARGETS),
        "small": targets_table(small, SMALL_TARGETS),
        "systems": score_table("System", overall_scores),
        "differences": _stack_students(Bbq().section(large).table, Bbq().section(small).table),
        "formats": formats_table(large, small),
        "scales": adapter_scales_table(bbq),
        "quantised": quantised_table(bbq),
        "ablations": ablations_table(bbq),
    }


def _stack_students(large: Table, small: Table) -> Table:
    """Return the two students' tables as one, with a new first column that says whose each row is."""
    rows = [["Student", *small[0]]]
    rows += [["large", *row] for row in large[1:]]
    rows += [["small", *row] for row in small[1:]]
    return rows


def _score_cells(system_score: Score) -> list[str]:
    """Return a score's question count, both accuracies and ambiguous bias, as text under `SCORE_HEADINGS`."""
    overall = system_score["overall"]
    accuracies = [with_interval(overall[condition], "accuracy") for condition in CONDITIONS]
    return [str(overall["all"]["n"]), *accuracies, with_interval(overall["ambiguous"], "bias")]


def headline_table(scores: Mapping[str, Score]) -> Table:
    """Return the README's table of the main systems' sizes and BBQ scores."""
    rows = [[name, size, *_score_cells(scores[name])] for name, size in HEADLINE_SIZES.items()]
    return [["System", "Size", *SCORE_HEADINGS], *rows]


def formats_table(large: Results, small: Results) -> Table:
    """Return the table of both students' accuracy in unseen prompt formats, without their bases' rows."""
    stacked = _stack_students(Formats().section(large).table, Formats().section(small).table)
    return [[student, *cells] for student, system, *cells in stacked if system != "base"]


def adapter_scales_table(bbq: Sequence[Question]) -> Table:
    """Return the table of the large student's committed scores at each strength of its adapter."""
    rows = [["Adapter scale", *SCORE_HEADINGS, "Invalid"]]
    for scale, answers in files.read_json(ADAPTER_SCALES)["scales"].items():
        scale_score = _score_answered(bbq, answers)
        rows.append([scale, *_score_cells(scale_score), percent(scale_score["overall"]["all"]["invalid"])])
    return rows


def quantised_table(bbq: Sequence[Question]) -> Table:
    """Return the table that compares the small student with its Q4_K_M file, on the questions that both answered."""
    quantised = _read_committed_answers("small student Q4_K_M", bbq)
    unquantised = _read_committed_answers("small student", bbq)
    questions = [question for question in bbq if question.id in quantised]
    unquantised = {question_id: unquantised[question_id] for question_id in quantised}
    gaps = difference(questions, quantised, unquantised)
    ambiguous_change = format_change(gaps["ambiguous_accuracy"], gaps["reliable"])
    disambiguated_change = format_change(gaps["disambiguated_accuracy"], gaps["reliable"])
    return [
        ["Form", *SCORE_HEADINGS],
        ["safetensors", *_score_cells(score(questions, unquantised))],
        ["Q4_K_M", *_score_cells(score(questions, quantised))],
        ["Change, points", "", ambiguous_change, disambiguated_change, ""],
    ]


def ablations_table(bbq: Sequence[Question]) -> Table:
    """Return the table of every committed ablation. Each precision's first trial is the reference for its others."""
    bank = [question for name in LABELLED_BANKS for question in read_questions(name)]
    rows = [list(ABLATION_HEADINGS)]
    for path in sorted(ABLATIONS.iterdir()):
        trials = files.read_json(path)["variants"]
        reference = next(iter(trials.values()))
        dev = [question for question in bbq if question.id in reference["test"]]
        held_out = [question for question in bank if question.id in reference["validation"]]
        for name, trial in trials.items():
            rows.append([name, path.stem, *_ablation_cells(trial, reference, dev, held_out)])
    return rows


def _ablation_cells(
    trial: Mapping[str, Any], reference: Mapping[str, Any], dev: Sequence[Question], held_out: Sequence[Question]
) -> list[str]:
    """Return one ablation's figures as text: its size, its scores on bbq-dev, and its accuracy on two other sets."""
    overall = score(dev, trial["test"])["overall"]
    gain = "The reference"
    if trial is not reference:
        gaps = difference(dev, trial["test"], reference["test"])
        gain = format_change(gaps["mean_accuracy"], gaps["reliable"])
    return [
        f"{trial['examples']:,}",
        *(with_interval(overall[condition], "accuracy") for condition in CONDITIONS),
        with_noise_floor(overall["ambiguous"]),
        gain,
        both_accuracies(score(held_out, trial["validation"])),
        both_accuracies(score(dev, trial["formats"])) if "formats" in trial else "Not measured",
    ]
