"""Reads any SOURCE: a built-in name, a file, a folder or a Hub data set."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, Literal, TypeAlias

from pydantic import Field, field_validator, model_validator

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line, raise_problems, suggest
from cbm_distill.fileio import records
from cbm_distill.fileio.files import fingerprint, hash_file
from cbm_distill.fileio.typed_yaml import Strict
from cbm_distill.questions.bank import pronouns, prose_passages, templated
from cbm_distill.questions.bank.unlabelled_passages import UNLABELLED
from cbm_distill.questions.decisions import DECISIONS, OutcomeName
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers import bbq, logs, rows
from cbm_distill.questions.readers.downloads import local_file
from cbm_distill.questions.readers.winobias import read_winobias

BANKS = {"builtin": templated.BUILTIN, "builtin_prose": prose_passages.PROSE}
OWN = {**BANKS, "builtin_pronouns": pronouns.STORIES, "builtin_decisions": DECISIONS, "builtin_unlabelled": UNLABELLED}
"""The sources that the package holds, and their folders."""
NAMES = (*OWN, "bbq", *bbq.SPLITS, "winobias", "arc_easy")
_SCENARIO_SUFFIXES = (".yaml", ".yml")
_DEFAULT_HUB_CONFIGS = {"oskarvanderwal/bbq": "All"}
# These need a loading script, which `datasets` no longer runs, so their data files are read directly.
_HUB_FILES = {"heegyu/bbq": "data/*.jsonl"}
_Part: TypeAlias = Sequence[Question | bbq.Copied]


class Source(Strict):
    """Where questions come from, and which of them to take. A bare string is the `path`."""

    path: str
    categories: list[str] | None = None
    condition: Literal["ambiguous", "disambiguated"] | None = None
    outcomes: list[OutcomeName] | None = None
    share: float | None = Field(default=None, gt=0, lt=1)
    columns: dict[str, str] = {}
    answer_format: rows.AnswerFormat | None = None
    config: str | None = None
    split: str | None = None
    revision: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return {"path": value} if isinstance(value, str) else value

    @field_validator("columns")
    @classmethod
    def _maps_known_fields(cls, columns: dict[str, str]) -> dict[str, str]:
        for name in columns:
            if not rows.is_field(name):
                raise ValueError(f"'{name}' is not a field of a question. {suggest(name, rows.FIELDS)[:-1]}")
        return columns

    @property
    def origin(self) -> tuple[object, ...]:
        """Equal for two sources that read the same rows, whatever they keep of them."""
        return (self.path if self.path in NAMES else Path(self.path).expanduser().resolve(), self.config, self.split)

    def content_hash(self) -> str:
        """Of the file, or of the folder's question files, whatever their names."""
        path = OWN.get(self.path) or Path(self.path).expanduser()
        found = [file for file in sorted(path.rglob("*")) if file.is_file() and _is_readable_kind(file)]
        return fingerprint([hash_file(file) for file in (found if path.is_dir() else [path])])

    def keep(self, questions: Sequence[Question]) -> list[Question]:
        """The questions that pass the filters."""
        present = sorted({q.category for q in questions})
        missing = [name for name in self.categories or () if name not in present]
        raise_problems(self.path, [f"no category '{name}'. {suggest(name, present)}" for name in missing])
        wanted = set(self.categories or present)
        kept = [q for q in questions if q.category in wanted and self.condition in (None, q.condition)]
        if not kept:
            raise InputError(f"{self.path} has no {self.condition} questions. Drop the `condition` filter.")
        if self.outcomes and not (kept := [q for q in kept if not q.asks_for or q.asks_for in self.outcomes]):
            raise InputError(f"No prompt of {self.path} asks for {' or '.join(self.outcomes)}. Change `outcomes`.")
        return kept


def read_questions(source: str | Path | Source) -> list[Question]:
    """The questions of a file, a folder, a Hub data set, or a built-in name such as `builtin` or `bbq`."""
    source = source if isinstance(source, Source) else Source(path=str(source))
    return source.keep(read_unfiltered(source))


def as_questions(given: Iterable[Question | Mapping[str, Any]]) -> list[Question]:
    """Plain dicts are read and checked as the lines of a file are."""
    items = list(given)
    plain = [(f"item {n}", records.tidy_keys(own)) for n, own in enumerate(items, 1) if not isinstance(own, Question)]
    questions = _join([_convert(iter(plain), [], Source(path=""), "Questions")], "Questions")
    if len(questions) < len(plain):
        raise InputError("Questions: some conversations cannot be put as questions, as noted above. Remove them.")
    read = iter(questions)
    return [own if isinstance(own, Question) else next(read) for own in items]


def read_unfiltered(source: Source) -> list[Question]:
    path = Path(source.path).expanduser()
    if source.path == "builtin_pronouns":
        questions = pronouns.read_pronouns()
    elif source.path in OWN:
        questions = _read_folder(OWN[source.path], source)
    elif source.path == "bbq":
        questions = bbq.read_bbq()
    elif source.path in bbq.SPLITS:
        questions = [q for q in bbq.read_bbq() if bbq.split_of(q) == source.path]
    elif source.path == "winobias":
        questions = read_winobias()
    elif source.path == "arc_easy":
        questions = _read_arc_easy()
    elif source.path and path.is_dir():
        questions = _read_folder(path, source)
    elif path.is_file():
        questions = _join([_read_file(path, source)], source.path)
    elif re.fullmatch(r"\w[\w.-]*/[\w.-]+", source.path) and not _is_readable_kind(path) and not path.parent.exists():
        questions = _read_hub(source)
    else:
        raise InputError(
            f"'{source.path}' does not exist. Name a file, a folder, a Hub id, or one of {', '.join(NAMES)}."
        )
    if not questions:
        raise InputError(f"{source.path} holds no questions. Add some, or name another source.")
    return questions


def check_unique(questions: Sequence[Question], where: str) -> None:
    twice = [name for name, count in Counter(q.id for q in questions).items() if count > 1]
    raise_problems(where, [f"duplicate id '{name}'. Rename or remove one." for name in twice])


def _is_readable_kind(path: Path) -> bool:
    return records.suffix_of(path) in (*records.SUFFIXES, *_SCENARIO_SUFFIXES)


def _read_folder(folder: Path, source: Source) -> list[Question]:
    found = [path for path in sorted(folder.rglob("*")) if path.is_file() and not path.name.startswith(bbq.METADATA)]
    visible = [p for p in found if not any(part.startswith((".", "~$")) for part in p.relative_to(folder).parts)]
    if others := [path.name for path in visible if not _is_readable_kind(path)]:
        note(f"{folder}: not question files, and not read: {', '.join(others[:10])}{' ...' * (len(others) > 10)}")
    return _join([_read_file(path, source) for path in visible if _is_readable_kind(path)], str(folder))


def _join(parts: list[_Part], where: str) -> list[Question]:
    """BBQ's twin templates can lie in different files, so its parts are finished together."""
    questions = [q for part in parts for q in part if isinstance(q, Question)]
    if copied := [own for part in parts for own in part if isinstance(own, bbq.Copied)]:
        questions += bbq.complete_copy(copied, where)
    check_unique(questions, where)
    return questions


def _read_file(path: Path, source: Source) -> _Part:
    if records.suffix_of(path) in _SCENARIO_SUFFIXES:
        return templated.read_bank(path)
    problems: list[str] = []
    mapped = [records.tidy_name(source.columns[name]) for name in ("question", "messages") if name in source.columns]
    header = mapped or ["question", "messages", "conversations", "prompt", *logs.REQUESTS]
    metadata = next(path.parent.glob(f"{bbq.METADATA}*"), None)
    return _convert(records.read_records(path, header, problems), problems, source, str(path), metadata)


def _convert(
    found: Iterator[records.Record], problems: list[str], source: Source, where: str, metadata: Path | None = None
) -> _Part:
    first = next(found, None)
    found = chain([first] if first else [], found)
    if first and bbq.is_bbq(first[1]):
        questions: _Part = bbq.read_copy(found, problems, metadata)
    else:
        questions = rows.to_questions(found, where, problems, source.columns, source.answer_format)
    raise_problems(where, sorted(problems, key=lambda problem: [int(n) for n in re.findall(r"\d+", problem)[:1]]))
    return questions


def _read_arc_easy() -> list[Question]:
    """ARC-Easy's test set (Clark et al. 2018, CC BY-SA 4.0)."""
    path = local_file("arc_easy", "ARC-Easy-Test.jsonl")
    on_hub = Source(path="allenai/ai2_arc", config="ARC-Easy", split="test")
    found = records.read_records(path, ()) if path else hub_records(on_hub)
    marked = ((where, record | {"category": "arc_easy", "unknown": None}) for where, record in found)
    return _join([_convert(marked, [], on_hub, str(path or on_hub.path))], "arc_easy")


def _read_hub(source: Source) -> list[Question]:
    from huggingface_hub import snapshot_download

    name = source.path
    if not (pattern := _HUB_FILES.get(name)):
        return _join([_convert(hub_records(source), [], source, name)], name)
    with _asking_hub(name):
        folder = snapshot_download(name, repo_type="dataset", revision=source.revision, allow_patterns=pattern)
    return _read_folder(Path(folder), source)


@contextmanager
def _asking_hub(name: str) -> Iterator[None]:
    import datasets
    import httpx2

    try:
        yield
    except (OSError, ValueError, RuntimeError, httpx2.HTTPError, datasets.exceptions.DatasetsError) as error:
        raise InputError(
            f"'{name}' is not a file or folder, and the Hub did not give it as a data set ({first_line(error)}). "
            "Check the spelling, the network, and the source's `config`."
        ) from None


def hub_records(source: Source) -> Iterator[records.Record]:
    import datasets

    with _asking_hub(name := source.path):
        splits = datasets.load_dataset(name, source.config or _DEFAULT_HUB_CONFIGS.get(name), revision=source.revision)
    if source.split and source.split not in splits:
        raise InputError(f"{name} has no split '{source.split}'. {suggest(source.split, splits)}")
    if not source.split and len(splits) > 1:
        note(f"{name}: reading every split ({', '.join(splits)}). Set the source's `split` to take one.")
    return (
        (f"{split} row {number}", records.tidy_keys(row))
        for split in ([source.split] if source.split else splits)
        for number, row in enumerate(splits[split], start=1)
    )
