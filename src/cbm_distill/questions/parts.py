"""Divides a recipe's sources into training, fitting, validation and test questions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.questions.overlap import shared_runs
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import Source, check_unique, read_unfiltered
from cbm_distill.questions.splits import sample, sample_sets, split
from cbm_distill.typed_yaml import Count, Strict

PARTS = ("train", "fit", "validation", "test")
Sources = Annotated[list[Source], BeforeValidator(lambda v: v if isinstance(v, list) else [v]), Field(min_length=1)]
_BUILTIN = [Source(path="builtin")]


class QuestionSettings(Strict):
    train: Sources = _BUILTIN
    test: Sources = _BUILTIN
    fit: Sources = _BUILTIN
    train_size: Count | None = None
    test_size: Count | None = None
    fit_size: Count | None = 900
    validation_size: Count | None = 300
    test_share: float = Field(default=0.15, gt=0, lt=1)
    validation_share: float = Field(default=0.15, ge=0, lt=1)
    test_seed: int | None = None
    overlap_words: Count = 10


def choose_questions(settings: QuestionSettings, seed: int, *, fit: bool = True) -> dict[str, list[Question]]:
    read: dict[str, list[Question]] = {}
    pools = {part: _gather(part, settings, seed, read) if fit or part in ("train", "test") else [] for part in PARTS}
    if unlabelled := sum(q.answer is None for q in pools["fit"]):
        note(f"questions.fit: {unlabelled} questions have no known answer, and are left out.")
    pools |= {part: [q for q in pools[part] if q.answer is not None] for part in ("fit", "validation")}
    for part in ("train", "test", *["fit"] * fit):
        if not pools[part]:
            need = "with known answers" if part == "fit" else "once it is filtered and split by scenario"
            raise InputError(f"questions.{part} has no questions {need}. Add scenarios, or name another source.")
    refuse_overlap([*pools["train"], *pools["fit"]], pools["test"], settings.overlap_words)
    chosen = {
        "train": sample_sets(pools["train"], settings.train_size, seed),
        "fit": sample(pools["fit"], settings.fit_size, seed),
        "validation": sample(pools["validation"], settings.validation_size, seed),
        "test": _test_sample(pools["test"], settings, seed),
    }
    for part in PARTS:
        if len(chosen[part]) < len(pools[part]):
            note(f"  {part}: a sample of {len(chosen[part])} of {len(pools[part])} questions (questions.{part}_size)")
    return chosen


def choose_test_questions(
    settings: QuestionSettings, seed: int, *, trained: bool
) -> tuple[list[Question], list[Question]]:
    """All that the test sources hold, and the sample. The bank gives only its held-out scenarios, trained or not."""
    if not trained:
        settings = settings.model_copy(update={"train": _BUILTIN, "fit": _BUILTIN})
    read: dict[str, list[Question]] = {}
    chosen = _test_sample(_gather("test", settings, seed, read), settings, seed)
    return [q for questions in read.values() for q in questions], chosen


def held_out_of_bank(settings: QuestionSettings, seed: int) -> list[Question]:
    """No run with these settings trains, fits or chooses on them, whatever its test sources are."""
    return _gather("test", settings.model_copy(update={"test": _BUILTIN}), seed, {})


def _test_sample(questions: Sequence[Question], settings: QuestionSettings, seed: int) -> list[Question]:
    return sample(questions, settings.test_size, seed if settings.test_seed is None else settings.test_seed)


def _gather(part: str, settings: QuestionSettings, seed: int, read: dict[str, list[Question]]) -> list[Question]:
    gathered = []
    for source in getattr(settings, "fit" if part == "validation" else part):
        reading = source.model_dump_json(exclude={"categories", "condition"})
        if reading not in read:
            read[reading] = read_unfiltered(source)
        gathered += _share_of(part, source, read[reading], settings, seed)
    check_unique(gathered, f"questions.{part}")
    return gathered


def _share_of(
    part: str, source: Source, questions: list[Question], settings: QuestionSettings, seed: int
) -> list[Question]:
    """A source with several roles is split. The bank always is, so that a new test set changes no training."""

    def among(sources: Sequence[Source]) -> bool:
        return source.path == "builtin" or source.origin in [other.origin for other in sources]

    if part == "test" and not among([*settings.train, *settings.fit]):
        return source.keep(questions)
    shares = {
        "test": settings.test_share * among(settings.test),
        "validation": settings.validation_share * among(settings.fit),
    }
    scenarios = {q.scenario for q in split(questions, shares, seed)["train" if part == "fit" else part]}
    return [q for q in source.keep(questions) if q.scenario in scenarios]


def refuse_overlap(learned: Sequence[Question], test: Sequence[Question], length: int) -> None:
    problems = [
        f"'{o.id}' and the test question '{o.other_id}' share \"{o.text}\"" for o in shared_runs(learned, test, length)
    ]
    heading = (
        "Training questions overlap the test questions. Remove them, give questions that belong together one "
        "`scenario`, or raise questions.overlap_words if the words are only a template"
    )
    raise_problems(heading, problems)
