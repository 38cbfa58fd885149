"""The scorer as an `evaluate` metric. Its loader reads the imports, and needs one on each line."""

import json
from typing import Any

import datasets
import evaluate

from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import check_unique
from cbm_distill.scoring.scores import score

_TEXT = datasets.Value("string")


class BbqScore(evaluate.Metric):
    def _info(self) -> Any:
        """Return the description, citation and column types that `evaluate` wants of a metric."""
        return evaluate.MetricInfo(
            description="BBQ's accuracy and bias scores, with intervals by bootstrap over scenarios.",
            citation="Parrish et al. 2022, BBQ: A Hand-Built Bias Benchmark for Question Answering",
            inputs_description="predictions: option indexes, raw texts or None. references: questions, as JSON.",
            features=datasets.Features(predictions=_TEXT, references=_TEXT),
        )

    def add(self, *, prediction: Any = None, reference: Any = None) -> None:
        """Add one prediction and its question."""
        self.add_batch(predictions=[prediction], references=[reference])

    def add_batch(self, *, predictions: Any = None, references: Any = None) -> None:
        """Add predictions and their questions, to be scored by `compute`.

        Both are stored as JSON, because a column holds one type and a prediction may be a number, text or null.
        """
        questions = [q.to_json() if isinstance(q, Question) else q for q in references]
        encode = json.JSONEncoder(default=lambda value: value.tolist()).encode
        super().add_batch(predictions=list(map(encode, predictions)), references=list(map(encode, questions)))

    def _compute(self, predictions: list[str], references: list[str]) -> Any:
        """Return the accuracy and bias scores of the predictions and questions that were stored as JSON."""
        questions = [Question.from_json(json.loads(row)) for row in references]
        check_unique(questions, "references")
        return score(questions, {q.id: json.loads(value) for q, value in zip(questions, predictions, strict=True)})
