"""Divides a recipe's sources into training, fitting, validation and test questions."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.typed_yaml import Count, Strict
from cbm_distill.questions.overlap import shared_runs
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import BANKS, OWN, Source, check_unique, read_unfiltered
from cbm_distill.questions.splits import sample, sample_sets, split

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
    fit_share: float | None = Field(default=None, gt=0, lt=1)
    test_seed: int | None = None
    even_sets: bool = False
    overlap_words: Count = 10

    @model_validator(mode="after")
    def _shares_add_up(self) -> Self:
        if any(source.share for source in self.test):
            raise ValueError("only a source of `train` or `fit` takes a share. Remove it from `test`")
        if self.fit_share and (held := self.fit_share + self.test_share + self.validation_share) >= 1:
            raise ValueError(f"fit_share, test_share and validation_share add up to {held:g}. Leave some to train on")
        for role, sources in (("train", self.train), ("fit", self.fit)):
            shares = [source.share for source in sources if source.share]
            total, rest = round(sum(shares), 6), len(shares) < len(sources)
            if (total >= 1) if rest else (total != 1):
                wanted = "less than 1" if rest else "1"
                raise ValueError(f"the shares of `{role}` add up to {total:g}. Make that {wanted}")
        return self

    def seed_for_tests(self, seed: int) -> int:
        return seed if self.test_seed is None else self.test_seed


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
        **{part: _by_shares(part, pools[part], settings, seed, read) for part in ("train", "fit", "validation")},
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


def held_out_of_bank(settings: QuestionSettings, seed: int, bank: str = "builtin") -> list[Question]:
    """No run with these settings trains, fits or chooses on them, whatever its test sources are."""
    return _gather("test", settings.model_copy(update={"test": [Source(path=bank)]}), seed, {})


def _by_shares(
    part: str, pool: Sequence[Question], settings: QuestionSettings, seed: int, read: dict[str, list[Question]]
) -> list[Question]:
    """A source with a `share` is sampled by itself. The others are sampled together, for the rest of the size."""
    if (size := getattr(settings, f"{part}_size")) is None or not pool:
        return list(pool)
    role = "train" if part == "train" else "fit"
    draw = partial(sample_sets, even=settings.even_sets) if part == "train" else sample
    apart: list[Question] = []
    for source in getattr(settings, role):
        if source.share:
            taken = {q.id for q in _gather(part, settings.model_copy(update={role: [source]}), seed, read)}
            own, pool = [q for q in pool if q.id in taken], [q for q in pool if q.id not in taken]
            if len(own) < (wanted := min(round(source.share * size), size - len(apart))):
                note(f"  {source.path} has {len(own)} questions for `{part}`, and its share is {wanted}.")
            apart += draw(own, wanted, seed)
    return [*draw(pool, size - len(apart), seed), *apart]


def _test_sample(questions: Sequence[Question], settings: QuestionSettings, seed: int) -> list[Question]:
    return sample(questions, settings.test_size, settings.seed_for_tests(seed))


def _gather(part: str, settings: QuestionSettings, seed: int, read: dict[str, list[Question]]) -> list[Question]:
    gathered = []
    for source in getattr(settings, "fit" if part == "validation" else part):
        reading = source.model_dump_json(exclude={"categories", "condition", "share"})
        if reading not in read:
            read[reading] = read_unfiltered(source)
        gathered += _share_of(part, source, read[reading], settings, seed)
    check_unique(gathered, f"questions.{part}")
    return gathered


def _share_of(
    part: str, source: Source, questions: list[Question], settings: QuestionSettings, seed: int
) -> list[Question]:
    """A source with several roles is split. Ours always are, so that a new test set changes no training."""

    def among(sources: Sequence[Source]) -> bool:
        return source.path in BANKS or source.origin in [other.origin for other in sources]

    ours = source.path in OWN
    if part == "test" and not (ours or among([*settings.train, *settings.fit])):
        return source.keep(questions)
    test, validation = ours or among(settings.test), among(settings.fit)
    shares = {"test": settings.test_share if test else 0, "validation": settings.validation_share if validation else 0}
    if settings.fit_share and validation and among(settings.train):
        shares["fit"] = settings.fit_share
    scenarios = {q.scenario for q in split(questions, shares, seed)[part if part in shares else "train"]}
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
