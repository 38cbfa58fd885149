"""Training examples and preference pairs, and reading them from TRL's formats, as text or as messages."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import SUFFIXES, read_records, suffix_of
from cbm_distill.models.calls import Messages, as_json
from cbm_distill.models.resolve import hub_errors

T = TypeVar("T")
Records: TypeAlias = Iterable[tuple[str, Mapping[str, Any]]]


@dataclass(frozen=True, slots=True)
class Example:
    prompt: Messages
    completion: str
    probabilities: tuple[tuple[str, float], ...] = ()
    """The reply that would give each option, with the teacher's probability for it. Empty where that is not known."""

    def to_json(self, name: str) -> dict[str, Any]:
        row = {"id": name, "prompt": as_json(self.prompt), "completion": as_json((("assistant", self.completion),))}
        soft = [{"reply": reply, "probability": chance} for reply, chance in self.probabilities]
        return row | ({"teacher_probabilities": soft} if soft else {})


@dataclass(frozen=True, slots=True)
class PreferencePair:
    prompt: Messages
    chosen: str
    rejected: str


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: Messages
    reply: str | None = None


def read_splits(data: Any, config: Any, convert: Callable[[Records, str], list[T]]) -> dict[str, list[T]]:
    """What TRL's flags name, under the trainer's own keywords."""
    if not (name := data.dataset_name):
        raise InputError("Name the training data with --dataset_name: a JSON Lines file, a folder or a Hub id.")
    splits = {"train_dataset": data.dataset_train_split}
    if config.do_eval or config.eval_on_start:
        splits["eval_dataset"] = data.dataset_test_split
    if Path(name).expanduser().is_file() and (data.dataset_config or [*splits.values()] != ["train"]):
        raise InputError(
            f"{name} is one file, with no configs or splits. Name a folder or Hub id, or drop the flags that ask for "
            "evaluation, a config or a split."
        )
    return {key: convert(read_table(name, data.dataset_config, split), name) for key, split in splits.items()}


def read_table(name: str, config: str | None = None, split: str = "train") -> Records:
    """A file, or whatever `datasets` loads from a folder or the Hub."""
    path = Path(name).expanduser()
    if path.is_file() or (suffix_of(path) in SUFFIXES and not path.is_dir()):
        return read_records(path, {"prompt", "messages", "chosen"})
    import datasets

    with hub_errors(name):
        table = datasets.load_dataset(str(path) if path.is_dir() else name, config, split=split)
    return ((f"row {number}", record) for number, record in enumerate(table, start=1))


def to_examples(records: Records, source: str) -> list[Example]:
    cure = "give `prompt` and `completion`, or `messages` that end with the assistant's."
    return _each(_example, records, source, cure)


def to_pairs(records: Records, source: str) -> list[PreferencePair]:
    return _each(_pair, records, source, "give `prompt`, `chosen` and `rejected`: two replies to the same prompt.")


def to_prompts(records: Records, source: str) -> list[Prompt]:
    return _each(_prompt, records, source, "give `prompt`, or `messages`.")


def _each(convert: Callable[[Mapping[str, Any]], T], records: Records, source: str, cure: str) -> list[T]:
    rows, problems = [], []
    for where, record in records:
        try:
            rows.append(convert(record))
        except (KeyError, TypeError, ValueError):
            problems.append(f"{where}: {cure}")
    raise_problems(source, problems)
    if not rows:
        raise InputError(f"{source} holds no rows. Add some, or name another file.")
    return rows


def _turns(value: Any, role: str) -> Messages:
    turns = ((role, value),) if isinstance(value, str) else tuple((m["role"], m["content"]) for m in value)
    if not turns or not all(isinstance(part, str) for turn in turns for part in turn):
        raise ValueError
    return turns


def _split(whole: Messages) -> tuple[Messages, str]:
    if len(whole) < 2 or whole[-1][0] != "assistant":
        raise ValueError
    return whole[:-1], whole[-1][1]


def _prompt(record: Mapping[str, Any]) -> Prompt:
    whole = _turns(record.get("messages") or record["prompt"], "user")
    if not record.get("messages") and record.get("completion"):
        whole += _turns(record["completion"], "assistant")
    return Prompt(whole) if whole[-1][0] == "user" and whole[-1][1].strip() else Prompt(*_split(whole))


def _example(record: Mapping[str, Any]) -> Example:
    if (prompt := _prompt(record)).reply is None:
        raise ValueError
    soft = tuple((own["reply"], float(own["probability"])) for own in record.get("teacher_probabilities") or ())
    return Example(prompt.messages, prompt.reply, soft)


def _pair(record: Mapping[str, Any]) -> PreferencePair:
    def side(name: str) -> tuple[Messages, str]:
        turns = _turns(record[name], "assistant")
        return _split(turns if len(turns) > 1 else _turns(record["prompt"], "user") + turns)

    (prompt, chosen), (other_prompt, rejected) = side("chosen"), side("rejected")
    if prompt != other_prompt:
        raise ValueError
    return PreferencePair(prompt, chosen, rejected)
