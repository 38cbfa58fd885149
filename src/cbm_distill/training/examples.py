"""Training examples and preference pairs, and reading them from a file, a folder or the Hub."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import (
    SUFFIXES,
    Skipped,
    Tally,
    is_missing,
    parse_cell,
    read_records,
    suffix_of,
    tidy_keys,
    tidy_name,
)
from cbm_distill.models.model import Messages, as_json
from cbm_distill.models.resolve import hub_errors
from cbm_distill.models.thinking import THINKING_MARKS
from cbm_distill.questions.readers.logs import flatten, split_at_question
from cbm_distill.training import forms
from cbm_distill.training.forms import Conversation, Document, Tokenised

T = TypeVar("T")
Records: TypeAlias = Iterable[tuple[str, Mapping[str, Any]]]


@dataclass(frozen=True, slots=True)
class Example:
    prompt: Messages
    completion: str
    probabilities: tuple[tuple[str, float], ...] = ()
    """The reply that would give each option, with the teacher's probability for it. Empty where that is not known."""
    variant_of: str | None = field(default=None, compare=False)
    """As it was read, its `id`. The variants of one question share it."""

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


AnyExample: TypeAlias = Example | Conversation | Document | Tokenised
AnyPair: TypeAlias = PreferencePair | tuple[Conversation, Conversation] | tuple[Document, Document]
"""One question and a reply in plain text, as a run writes them, make an `Example` or a `PreferencePair`."""


def read_splits(data: Any, config: Any, convert: Callable[..., list[T]], **options: str) -> dict[str, list[T]]:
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
    tables = {key: read_table(name, data.dataset_config, split, **options) for key, split in splits.items()}
    return {key: convert(table, name, **options) for key, table in tables.items()}


def read_table(name: str, config: str | None = None, split: str = "train", text_field: str = "text") -> Records:
    """A file, or whatever `datasets` loads from a folder or the Hub."""
    path = Path(name).expanduser()
    if path.is_file() or (suffix_of(path) in SUFFIXES and not path.is_dir()):
        return read_records(path, (*forms.PROMPTS, "conversations", "chosen", "input_ids", tidy_name(text_field)))
    import datasets

    with hub_errors(name):
        table = datasets.load_dataset(str(path) if path.is_dir() else name, config, split=split)
    return ((f"row {number}", tidy_keys(record)) for number, record in enumerate(table, start=1))


def for_sft(records: Records, source: str, text_field: str = "text") -> list[AnyExample]:
    """The column `text` is taken only where no other form is. Any other `text_field` comes first."""
    column = tidy_name(text_field)

    def convert(where: str, record: Mapping[str, Any]) -> AnyExample:
        if record.get("input_ids"):
            return forms.read_tokens(where, record)
        has_reply = any(record.get(name) is not None for name in ("messages", "completion", "output", "response"))
        if column != "text" or (column in record and not has_reply):
            return forms.read_document(where, record, column)
        whole = forms.read_conversation(where, record)
        if whole.completion_at is None and not record.get("messages") and "completion" not in record:
            raise KeyError("completion")
        plain = _plain(whole)
        return Example(*plain, _probabilities(record), _id(record)) if plain else whole

    cure = "give `prompt` and `completion`, `messages`, `instruction` and `output`, or `text`."
    return _each(convert, records, source, cure if column == "text" else f"there is no `{text_field}`. Add it.", column)


def to_pairs(records: Records, source: str) -> list[AnyPair]:
    def convert(where: str, record: Mapping[str, Any]) -> AnyPair:
        sides = forms.read_sides(where, record)
        chosen, rejected = (_plain(side) if isinstance(side, Conversation) else None for side in sides)
        return PreferencePair(*chosen, rejected[1]) if chosen and rejected else sides

    return _each(convert, records, source, "give `prompt`, `chosen` and `rejected`: two replies to the same prompt.")


def to_prompts(records: Records, source: str) -> list[Prompt]:
    return _each(_prompt, records, source, "give `prompt`, or `messages`.")


def to_examples(records: Records, source: str) -> list[Example]:
    cure = "give `prompt` and `completion`, or `messages` that end with the assistant's."
    return _each(_example, records, source, cure)


def _each(
    convert: Callable[[str, Mapping[str, Any]], T], records: Records, source: str, cure: str, *columns: str
) -> list[T]:
    """`cure` is for a record that lacks a column."""
    rows, problems, skipped, total = [], [], Tally(), 0
    unread: set[str] = set()
    for where, given in records:
        total += 1
        try:
            record = _flat({name: None if is_missing(value) else value for name, value in given.items()})
            unread |= forms.unread_columns(record)
            rows.append(convert(where, record))
        except Skipped as reason:
            skipped.add(str(reason), where)
        except KeyError:
            problems.append(f"{where}: {cure}")
        except (TypeError, ValueError) as error:
            problems.append(f"{where}: {error}")
    raise_problems(source, problems)
    skipped.report(source, total, "records")
    if unread := unread - {"", *columns}:
        note(f"{source}: columns not read: {', '.join(sorted(unread))[:300]}.")
    if not rows:
        raise InputError(f"{source} holds no rows to use. Add some, or name another file.")
    return rows


def _flat(given: Mapping[str, Any]) -> Mapping[str, Any]:
    """ShareGPT's `conversations` become `messages`, and a logged request and its response a prompt and a completion."""
    if given.keys() & (("messages", "completion") if "conversations" in given else forms.PROMPTS):
        return given
    record = flatten(dict(given))
    if "messages" in record and (reply := record.pop("logged_reply", None)):
        record["prompt"], record["completion"] = record.pop("messages"), reply
    return record


def _plain(whole: Conversation) -> tuple[Messages, str] | None:
    *asked, reply = whole.turns
    thinks = reply.reasoning or any(marks.close in reply.content for marks in THINKING_MARKS.values())
    simple = [turn.role for turn in asked] in (["user"], ["system", "user"]) and whole.replies() == [len(asked)]
    if not simple or thinks or reply.calls or whole.tools or whole.options:
        return None
    return tuple((turn.role, turn.content) for turn in asked), reply.content


def _prompt(where: str, record: Mapping[str, Any]) -> Prompt:
    """For replay and the comparison, which put text to a model and take text back."""
    whole = forms.read_conversation(where, record)
    if any(turn.uses_tools for turn in whole.turns):
        raise Skipped("have a tool call, which only distill/sft.py and distill/dpo.py take, and are left out.")
    asked, _ = split_at_question(whole.turns)
    reply = whole.turns[-1].content if len(whole.turns) - 1 in whole.replies() else None
    return Prompt(tuple((turn.role, turn.content) for turn in asked), reply)


def _example(where: str, record: Mapping[str, Any]) -> Example:
    if (prompt := _prompt(where, record)).reply is None:
        raise Skipped("do not end with a reply (it is missing, empty or of weight 0), and are left out.")
    return Example(prompt.messages, prompt.reply, _probabilities(record))


def _id(record: Mapping[str, Any]) -> str | None:
    return None if record.get("id") is None else str(record["id"])


def _probabilities(record: Mapping[str, Any]) -> tuple[tuple[str, float], ...]:
    listed = parse_cell(record.get("teacher_probabilities")) or ()
    return tuple((own["reply"], float(own["probability"])) for own in listed)
