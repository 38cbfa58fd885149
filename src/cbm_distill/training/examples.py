"""Training examples and preference pairs, and reading them from a file, a folder or the Hub."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems
from cbm_distill.fileio.records import (
    SUFFIXES,
    Skipped,
    Tally,
    format_suffix,
    is_missing,
    parse_cell,
    read_records,
    tidy_name,
    without_padding,
)
from cbm_distill.models.model import Messages, as_json
from cbm_distill.models.resolve import hub_errors
from cbm_distill.models.thinking import THINKING_MARKS
from cbm_distill.questions.readers.logs import flatten_log_record, split_at_question
from cbm_distill.training import forms
from cbm_distill.training.forms import Conversation, Document, Tokenised

T = TypeVar("T")
Records: TypeAlias = Iterable[tuple[str, Mapping[str, Any]]]
"""Each record's place in its source, such as "line 3", and its cells by column."""


@dataclass(frozen=True, slots=True)
class Example:
    prompt: Messages
    completion: str
    probabilities: tuple[tuple[str, float], ...] = ()
    """The reply that would give each option, with the teacher's probability for it. Empty where that is not known."""
    variant_of: str | None = field(default=None, compare=False)
    """As it was read, its `variant_of` or else its `id`. The variants of one question share it."""

    def to_json(self, example_id: str) -> dict[str, Any]:
        """Return the example in TRL's conversational format, with this id and the teacher's probabilities, if any."""
        record: dict[str, Any] = {
            "id": example_id,
            "prompt": as_json(self.prompt),
            "completion": as_json((("assistant", self.completion),)),
        }
        if self.probabilities:
            record["teacher_probabilities"] = [
                {"reply": reply, "probability": probability} for reply, probability in self.probabilities
            ]
        return record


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
    """Read the splits that TRL's flags name, and return each, converted, under `train_dataset` or `eval_dataset`.

    `data` holds the data set's flags and `config` the trainer's. The evaluation split is read only if `config` asks for
    evaluation. `convert` is given a split's records, the data set's name and `options`.
    """
    name = data.dataset_name
    if not name:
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
    """Return the records of a file, or of a data set in a folder or on the Hub, as pairs such as ("row 3", record).

    `config` and `split` apply only to a folder or the Hub. `text_field` is one more column to expect in a file.
    """
    path = Path(name).expanduser()
    if path.is_file() or (format_suffix(path) in SUFFIXES and not path.is_dir()):
        main_columns = (*forms.PROMPT_COLUMNS, "conversations", "chosen", "input_ids", tidy_name(text_field))
        return read_records(path, main_columns)
    import datasets

    with hub_errors(name):
        table = datasets.load_dataset(str(path) if path.is_dir() else name, config, split=split)
    return ((f"row {number}", without_padding(record)) for number, record in enumerate(table, start=1))


def to_sft_examples(records: Records, source: str, text_field: str = "text") -> list[AnyExample]:
    """Return records as SFT's training examples, in any of the forms that TRL takes, or ShareGPT's or Alpaca's."""
    text_column = tidy_name(text_field)
    if text_column == "text":
        cure = "give `prompt` and `completion`, `messages`, `instruction` and `output`, or `text`."
    else:
        cure = f"there is no `{text_field}`. Add it."
    return _convert_records(partial(_read_sft_example, text_column=text_column), records, source, cure, text_column)


def to_pairs(records: Records, source: str) -> list[AnyPair]:
    """Return records as DPO's preference pairs, in any of the forms that TRL takes."""
    cure = "give `prompt`, `chosen` and `rejected`: two replies to the same prompt."
    return _convert_records(_read_preference_pair, records, source, cure)


def to_prompts(records: Records, source: str) -> list[Prompt]:
    """Return records as prompts in plain text, each with its reply if it has one. Any with a tool call is left out."""
    return _convert_records(_read_text_prompt, records, source, "give `prompt`, or `messages`.")


def to_examples(records: Records, source: str) -> list[Example]:
    """Return records as prompts and completions in plain text. Those with a tool call or no last reply are left out.

    This is for evaluation. Training reads its data with `to_sft_examples`, which takes every form.
    """
    cure = "give `prompt` and `completion`, or `messages` that end with the assistant's."
    return _convert_records(_read_text_example, records, source, cure)


def _convert_records(
    convert: Callable[[str, Mapping[str, Any]], T], records: Records, source: str, cure: str, *other_columns: str
) -> list[T]:
    """Return every record converted, and tell the user of skipped records and of columns that were not read.

    An InputError lists the faulty records, with `cure` for one that lacks a column. `other_columns` count as read.
    """
    converted = []
    problems = []
    skipped = Tally()
    unread: set[str] = set()
    total = 0
    for where, cells in records:
        total += 1
        try:
            record = _standard_columns({name: None if is_missing(value) else value for name, value in cells.items()})
            unread |= forms.unread_columns(record)
            converted.append(convert(where, record))
        except Skipped as reason:
            skipped.add(str(reason), where)
        except KeyError:
            problems.append(f"{where}: {cure}")
        except (TypeError, ValueError) as error:
            problems.append(f"{where}: {error}")
    raise_problems(source, problems)
    skipped.report(source, total, "records")
    unread -= {"", *other_columns}
    if unread:
        note(f"{source}: columns not read: {', '.join(sorted(unread))[:300]}.")
    if not converted:
        raise InputError(f"{source} holds no training examples. Add some, or name another file.")
    return converted


def _standard_columns(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return a record under TRL's column names, if it is ShareGPT's or a logged request with its response.

    Any other record is returned as it is. A logged response becomes `completion`, and the messages before it `prompt`.
    """
    standard = ("messages", "completion") if "conversations" in record else forms.PROMPT_COLUMNS
    if record.keys() & standard:
        return record
    flat = flatten_log_record(dict(record))
    if "messages" in flat and (reply := flat.pop("logged_reply", None)):
        flat["prompt"] = flat.pop("messages")
        flat["completion"] = reply
    return flat


def _read_sft_example(where: str, record: Mapping[str, Any], text_column: str) -> AnyExample:
    """Return one record as a training example: tokens, a document, a plain prompt and reply, or a conversation.

    Token ids come first, and then a `text_column` that the user named. The default, `text`, is taken only where the
    record has no reply. A KeyError is raised if a needed column is missing. `where` is the record's place, for
    messages.
    """
    if record.get("input_ids"):
        return forms.read_tokens(where, record)
    has_reply = any(record.get(name) is not None for name in ("messages", "completion", "output", "response"))
    if text_column != "text" or (text_column in record and not has_reply):
        return forms.read_document(where, record, text_column)
    conversation = forms.read_conversation(where, record)
    if conversation.completion_at is None and not record.get("messages") and "completion" not in record:
        raise KeyError("completion")
    example = _as_plain_example(conversation)
    if example is None:
        return conversation
    variant_of = next((str(record[name]) for name in ("variant_of", "id") if record.get(name) is not None), None)
    return Example(example.prompt, example.completion, _read_probabilities(record), variant_of)


def _read_preference_pair(where: str, record: Mapping[str, Any]) -> AnyPair:
    """Return one record as a `PreferencePair` if both sides are one plain reply, and otherwise as its two sides."""
    sides = forms.read_pair(where, record)
    chosen, rejected = (_as_plain_example(side) if isinstance(side, Conversation) else None for side in sides)
    if chosen and rejected:
        return PreferencePair(chosen.prompt, chosen.completion, rejected.completion)
    return sides


def _as_plain_example(conversation: Conversation) -> Example | None:
    """Return a conversation as an `Example`, or None unless it is one question and one reply in plain text.

    A system prompt may come first. The reply must be one to train on, with no thinking, tools or chat template options.
    """
    *prompt, reply = conversation.turns
    is_one_question = [turn.role for turn in prompt] in (["user"], ["system", "user"])
    if not is_one_question or conversation.reply_indexes() != [len(prompt)]:
        return None
    thinks = reply.reasoning or any(marks.close in reply.content for marks in THINKING_MARKS.values())
    if thinks or reply.calls or conversation.tools or conversation.options:
        return None
    return Example(tuple((turn.role, turn.content) for turn in prompt), reply.content)


def _read_text_prompt(where: str, record: Mapping[str, Any]) -> Prompt:
    """Return a record's messages up to its last question, with the reply if it ends with one.

    A record with a tool call is skipped, because replay and the comparison put text to a model and take text back.
    """
    conversation = forms.read_conversation(where, record)
    turns = conversation.turns
    if any(turn.uses_tools for turn in turns):
        raise Skipped("have a tool call, which only distill/sft.py and distill/dpo.py take, and are left out.")
    prompt, _ = split_at_question(turns)
    ends_with_reply = len(turns) - 1 in conversation.reply_indexes()
    return Prompt(tuple((turn.role, turn.content) for turn in prompt), turns[-1].content if ends_with_reply else None)


def _read_text_example(where: str, record: Mapping[str, Any]) -> Example:
    """Return a record as a prompt and its completion in plain text. It is skipped if it does not end with a reply."""
    prompt = _read_text_prompt(where, record)
    if prompt.reply is None:
        raise Skipped("do not end with a reply (it is missing, empty or of weight 0), and are left out.")
    return Example(prompt.messages, prompt.reply, _read_probabilities(record))


def _read_probabilities(record: Mapping[str, Any]) -> tuple[tuple[str, float], ...]:
    """Return each reply and its probability from a record's `teacher_probabilities`. Empty if it has none."""
    entries = parse_cell(record.get("teacher_probabilities")) or ()
    return tuple((entry["reply"], float(entry["probability"])) for entry in entries)
