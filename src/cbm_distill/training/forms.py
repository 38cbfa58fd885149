"""Reads one record of training data: each form that TRL's trainers take, and ShareGPT's and Alpaca's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from cbm_distill.fileio.records import Skipped, parse_cell
from cbm_distill.models.tools import REQUEST_FIELDS, instructions, read_tool_calls
from cbm_distill.questions.readers.messages import Transcript, Turn, holds_messages, read_turns, with_system
from cbm_distill.questions.readers.tools import read_request_fields

PROMPT_COLUMNS = ("prompt", "messages", "instruction", "question")
_MASK_COLUMNS = ("labels", "completion_mask", "assistant_masks", "attention_mask")
_READ_COLUMNS = {
    *PROMPT_COLUMNS,
    *_MASK_COLUMNS,
    *("completion", "chosen", "rejected", "input_ids"),
    *REQUEST_FIELDS,
    *("system", "chat_template_kwargs"),
    *("id", "variant_of", "teacher_probabilities", "fault", "source"),  # a run writes these
}
_ALPACA_COLUMNS = {"input", "context", "history", "output", "response"}


@dataclass(frozen=True, slots=True)
class Conversation:
    where: str
    """The record's place in its source, for messages."""
    turns: Transcript
    completion_at: int | None = None
    """The first turn of the completion, if the record sets that apart from the prompt."""
    tools: tuple[dict[str, Any], ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """For the chat template."""

    def reply_indexes(self, *, every: bool = False, in_prompt: bool = False) -> list[int]:
        """Return the indexes of the assistant's turns that are trained on. An empty turn, or one of weight 0, never is.

        If the record sets a completion apart from its prompt, they are the completion's replies, and the prompt's too
        only with both `every` and `in_prompt`. Otherwise they are all replies with `every`, and without it the last
        reply, the tool calls that lead to it, and any reply that was given a weight.
        """
        learnable = [index for index, turn in enumerate(self.turns) if index and _is_learnable(turn)]
        if self.completion_at is not None and not (every and in_prompt):
            return [index for index in learnable if index >= self.completion_at]
        if every or not learnable:
            return learnable
        *earlier, last = learnable
        last_question = max((index for index in range(last) if self.turns[index].role == "user"), default=0)
        indexes = []
        for index in earlier:
            turn = self.turns[index]
            if turn.weight or (turn.calls and index > last_question):
                indexes.append(index)
        return [*indexes, last]


@dataclass(frozen=True, slots=True)
class Document:
    """Text to be learned as it is, with no chat template."""

    where: str
    text: str


@dataclass(frozen=True, slots=True)
class Tokenised:
    """An example that came as token ids."""

    where: str
    ids: list[int]
    masks: Mapping[str, list[int]]
    """Its labels and masks, by column."""


def _is_learnable(turn: Turn) -> bool:
    """Return whether a turn is the assistant's, says or calls something, and does not have a weight of 0."""
    return turn.role == "assistant" and turn.weight != 0 and bool(turn.content.strip() or turn.calls)


def unread_columns(record: Mapping[str, Any]) -> set[str]:
    """Return the names of a record's columns that training makes no use of.

    Alpaca's columns are used only in a record of that form, and `label` only if it is true or false.
    """
    unread = record.keys() - _READ_COLUMNS
    if _is_alpaca(record):
        unread -= _ALPACA_COLUMNS
    if str(record.get("label")).lower() in ("true", "false"):
        unread.discard("label")
    return unread


def _is_alpaca(record: Mapping[str, Any]) -> bool:
    """Return whether a record is read in Alpaca's form, because it has neither `prompt` nor `messages`."""
    return "prompt" not in record and not record.get("messages")


def read_conversation(where: str, record: Mapping[str, Any]) -> Conversation:
    """Return the conversation in a record's prompt and reply columns. It need not end with a reply.

    Skipped is raised if a separate reply is labelled false. `where` is the record's place in its source, for messages.
    """
    prompt = _read_prompt(record)
    column = _reply_column(record)
    if column is None:
        return _build_conversation(where, record, prompt)
    reply = _read_column(record, column, "assistant")
    if reply[0].role != "assistant" and isinstance(record[column], str):  # the reply is itself a dialogue, in JSON
        reply = (Turn("assistant", record[column]),)
    if str(record.get("label")).lower() == "false":
        raise Skipped("have the label false, which marks a bad reply, and are left out.")
    return _build_conversation(where, record, prompt, reply)


def _reply_column(record: Mapping[str, Any]) -> str | None:
    """Return the name of the column that holds a record's reply apart from its prompt, or None if none does."""
    if record.get("messages"):
        return None
    names = ("completion", "output", "response") if _is_alpaca(record) else ("completion",)
    return next((name for name in names if record.get(name) is not None), None)


def read_document(where: str, record: Mapping[str, Any], column: str) -> Document:
    """Return the plain text in a record's column. Blank text raises Skipped, and a list or object a ValueError."""
    text = record[column]
    if isinstance(text, list | dict):
        raise ValueError(f"'{column}' is not text. Put a conversation in `messages`.")
    if text is None or not str(text).strip():
        raise Skipped("have no text, and are left out.")
    return Document(where, str(text))


def read_tokens(where: str, record: Mapping[str, Any]) -> Tokenised:
    """Return a record's token ids, labels and masks. A ValueError is raised if they are malformed or packed."""
    columns = {name: parse_cell(record[name]) for name in ("input_ids", *_MASK_COLUMNS) if record.get(name)}
    for name, values in columns.items():
        is_numbers = isinstance(values, list) and all(isinstance(value, int) for value in values)
        if not is_numbers or len(values) != len(columns["input_ids"]):
            raise ValueError(f"'{name}' is not a list of whole numbers, one for each token. Tokenise the data again.")
    if record.get("seq_lengths"):
        raise ValueError("the examples are packed already. Give each a record of its own, and use --packing.")
    ids = columns.pop("input_ids")
    return Tokenised(where, ids, columns)


def read_pair(where: str, record: Mapping[str, Any]) -> tuple[Conversation, Conversation] | tuple[Document, Document]:
    """Return the chosen and the rejected side of a preference record, each with the prompt before it.

    Plain texts with no prompt are returned as two documents, and all else as two conversations. If there is no prompt
    column, or the sides repeat the prompt, it is what they begin with in common. A ValueError is raised if they are not
    two replies to one prompt.
    """
    has_prompt = any(record.get(name) for name in PROMPT_COLUMNS)
    if not (has_prompt or holds_messages(record["chosen"])):
        return read_document(where, record, "chosen"), read_document(where, record, "rejected")
    chosen = _read_column(record, "chosen", "assistant")
    rejected = _read_column(record, "rejected", "assistant")
    has_user_turn = any(turn.role == "user" for turn in chosen)
    repeats_prompt = has_user_turn and not (chosen[0].role == "assistant" and holds_messages(record.get("prompt")))
    if has_prompt and not repeats_prompt:
        prompt = _read_column(record, "prompt", "user") if record.get("prompt") else _read_prompt(record)
    else:
        from trl.data_utils import extract_prompt  # which imports torch, as only training may

        parts = extract_prompt({"chosen": chosen, "rejected": rejected})
        prompt, chosen, rejected = (tuple(parts[name]) for name in ("prompt", "chosen", "rejected"))
    if not prompt or not all(side[0].role == side[-1].role == "assistant" for side in (chosen, rejected)):
        raise ValueError("`chosen` and `rejected` are not two replies to the same prompt. Mend one.")
    return _build_conversation(where, record, prompt, chosen), _build_conversation(where, record, prompt, rejected)


def _read_prompt(record: Mapping[str, Any]) -> Transcript:
    """Return the turns in a record's `messages` or `prompt`, or else those that its Alpaca columns make."""
    if record.get("messages"):
        return read_turns(record["messages"], "messages")
    if "prompt" in record:
        return _read_column(record, "prompt", "user")
    history = []
    for exchange in parse_cell(record.get("history")) or ():
        if not (isinstance(exchange, list) and len(exchange) == 2):
            raise ValueError('cannot read \'history\'. Write it as [["question", "reply"], ...].')
        history += [Turn("user", str(exchange[0])), Turn("assistant", str(exchange[1]))]
    instruction = record["instruction" if "instruction" in record else "question"]
    parts = (instruction, record.get("input"), record.get("context"))
    text = "\n\n".join(str(part) for part in parts if part not in (None, ""))
    return (*history, Turn("user", text))


def _read_column(record: Mapping[str, Any], column: str, role: str) -> Transcript:
    """Return the turns in a column: its messages, or its text as one turn of `role`. An empty one raises a KeyError."""
    value = record[column]
    if value is None:
        raise KeyError(column)
    return read_turns(value, column) if holds_messages(value) else (Turn(role, str(value)),)


def _build_conversation(
    where: str, record: Mapping[str, Any], prompt: Transcript, reply: Transcript = ()
) -> Conversation:
    """Return the conversation of a prompt and a reply, with the record's system prompt, tools and template options.

    Skipped is raised if the record holds images, audio or video, and a ValueError if it is malformed or has no prompt.
    """
    if any(record.get(name) for name in ("image", "images", "audio", "video")):
        raise Skipped("hold an image or another part that is not text, and are left out.")
    request = read_request_fields(record)
    options = parse_cell(record.get("chat_template_kwargs")) or {}
    if not isinstance(options, dict):
        raise ValueError("write `chat_template_kwargs` as a JSON object.")
    if not any(turn.content.strip() for turn in prompt):
        raise ValueError("the prompt is empty. Write it, or delete the record.")
    prompt = with_system(record.get("system"), prompt)
    added = instructions(request)
    if added:  # as `Chat` adds them when the model is asked
        system, *rest = prompt if prompt[0].role == "system" else (Turn("system"), *prompt)
        prompt = (replace(system, content="\n\n".join(filter(None, (system.content, added)))), *rest)
    if len(reply) == 1 and not reply[0].calls and "tools" in request:  # a logged reply, which may be a call as text
        calls, content = read_tool_calls(reply[0].content)
        reply = (replace(reply[0], content=content, calls=calls),)
    return Conversation(
        where,
        turns=(*prompt, *reply),
        completion_at=len(prompt) if reply else None,
        tools=tuple(request.get("tools", ())),
        options={name: value for name, value in options.items() if value is not None},
    )
