"""Divides a recipe's sources into training, fitting, validation and test questions."""

from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.typed_yaml import Count, Strict
from cbm_distill.questions.decisions import LogSettings, as_decisions, is_decision_log
from cbm_distill.questions.outcomes import AUTO
from cbm_distill.questions.question import Question
from cbm_distill.questions.sources import BANKS, NAMES, OWN, Source, check_unique, read_unfiltered
from cbm_distill.questions.splits import sample, sample_sets, shared_runs, split

PARTS = ("train", "fit", "validation", "test")
Sources = Annotated[list[Source], BeforeValidator(lambda v: v if isinstance(v, list) else [v]), Field(min_length=1)]
_STAND_IN_SIZE = 72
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


def choose_questions(
    settings: QuestionSettings, seed: int, *, fit: bool = True, logs: LogSettings | None = None
) -> dict[str, list[Question]]:
    """With `logs`, a source that asks for decisions about people gives prompts to audit, and some are held out."""
    read: dict[str, list[Question]] = {}
    logs = logs or LogSettings(enabled=False)
    held_out = _hold_out_decisions(settings, logs, seed, read)
    pools = {part: _gather(part, settings, seed, read) if fit or part in ("train", "test") else [] for part in PARTS}
    if held_out["test"] and not any(q.options for q in pools["test"]):
        note("  questions.test has only decisions, so the tables on reading use the bank's held-out scenarios.")
        pools["test"] = sample(
            held_out_of_bank(settings, seed), settings.test_size or _STAND_IN_SIZE, settings.seed_for_tests(seed)
        )
    if unlabelled := sum(q.answer is None for q in pools["fit"]):
        note(f"questions.fit: {unlabelled} questions have no gold label, and are left out.")
    pools |= {part: [q for q in pools[part] if q.answer is not None] for part in ("fit", "validation")}
    for part in ("train", "test", *["fit"] * fit):
        if not pools[part]:
            need = "with gold labels" if part == "fit" else "once it is filtered and split by scenario"
            raise InputError(f"questions.{part} has no questions {need}. Add scenarios, or name another source.")
    learned = [q for q in (*pools["train"], *pools["fit"]) if not q.asks_for]
    refuse_overlap(learned, pools["test"], settings.overlap_words)
    chosen = {
        **{part: _by_shares(part, pools[part], settings, seed, read) for part in ("train", "fit", "validation")},
        "test": _test_sample(pools["test"], settings, seed),
    }
    for part in PARTS:
        if len(chosen[part]) < len(pools[part]):
            note(f"  {part}: a sample of {len(chosen[part])} of {len(pools[part])} questions (questions.{part}_size)")
    sizes = {"validation": ("questions.validation_size", settings.validation_size), "test": ("audit.size", logs.size)}
    for part, (key, size) in sizes.items():
        chosen[part] += (own := sample(held_out[part], size, settings.seed_for_tests(seed)))
        if len(own) < len(held_out[part]):
            note(f"  {part}: a sample of {len(own)} of {len(held_out[part])} prompts about people ({key})")
    return chosen


def _hold_out_decisions(
    settings: QuestionSettings, logs: LogSettings, seed: int, read: dict[str, list[Question]]
) -> dict[str, list[Question]]:
    """The prompts for validation and for the audit. Of a source's decisions, `read` keeps only those to train on.

    A log's prompts are all alike in wording, so they are kept apart by scenario alone.
    """
    found: dict[str, tuple[Source, list[Question]]] = {}
    for source in (*settings.train, *settings.test):
        if (key := _reading(source)) not in read:
            read[key] = read_unfiltered(source)
            is_log = logs.outcome != AUTO and source.path not in NAMES
            if any(q.asks_for for q in read[key]) or (logs.enabled and (is_log or is_decision_log(read[key]))):
                read[key] = as_decisions(read[key], logs.outcome if is_log else AUTO, source.path)
                found[key] = source, [q for q in read[key] if q.asks_for]
    trained = {_reading(source) for source in settings.train}
    has_own_test = any(key not in trained and own.path not in OWN and prompts for key, (own, prompts) in found.items())
    held_out: dict[str, list[Question]] = {"validation": [], "test": []}
    for key, (source, prompts) in found.items():
        parts = {"train": [], "validation": [], "test": prompts}
        if key in trained or source.path in OWN:
            test_share = 0 if has_own_test and source.path not in OWN else logs.test_share
            parts = split(prompts, {"test": test_share, "validation": logs.validation_share}, seed)
        wanted = {q.id for q in source.keep(read[key])}
        for part in held_out if key in trained else ["test"]:
            held_out[part] += [q for q in parts[part] if q.id in wanted]
        read[key] = [*(q for q in read[key] if not q.asks_for), *parts["train"]]
    tested = {(q.history, q.context, q.question): q.id for q in held_out["test"]}
    seen = (q for key in trained for q in read[key] if q.asks_for and (q.history, q.context, q.question) in tested)
    raise_problems("Questions", [f"the prompt '{q.id}' is also held out for the audit. Remove one copy." for q in seen])
    check_unique(held_out["test"], "questions.test")
    return held_out


def _reading(source: Source) -> str:
    own = source if source.path in NAMES else source.model_copy(update={"path": str(source.origin[0])})
    return own.model_dump_json(exclude={"categories", "condition", "outcomes", "share"})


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
    draw = sample_sets if part == "train" else sample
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
        if (reading := _reading(source)) not in read:
            read[reading] = read_unfiltered(source)
        if plain := [q for q in read[reading] if not q.asks_for]:
            gathered += _share_of(part, source, plain, settings, seed)
        if part == "train" and len(plain) < len(read[reading]):
            gathered += [q for q in source.keep(read[reading]) if q.asks_for]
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
