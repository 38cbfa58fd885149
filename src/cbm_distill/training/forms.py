"""Reads one record of training data: each form that TRL's trainers take, and ShareGPT's and Alpaca's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cbm_distill.fileio.records import Skipped, parse_cell
from cbm_distill.questions.readers.messages import Transcript, Turn, holds_messages, read_turns, with_system

PROMPTS = ("prompt", "messages", "instruction", "question")
_MASKS = ("labels", "completion_mask", "assistant_masks", "attention_mask")
_OF_A_RUN = ("id", "teacher_probabilities", "fault", "source")
_BESIDE = ("system", "tools", "chat_template_kwargs")
_COLUMNS = {*PROMPTS, *_BESIDE, *_OF_A_RUN, *_MASKS, "completion", "chosen", "rejected", "input_ids"}
_ALPACA_COLUMNS = {"input", "context", "history", "output", "response"}


@dataclass(frozen=True, slots=True)
class Conversation:
    where: str
    turns: Transcript
    completion_at: int | None = None
    """The first turn of the completion, if the record sets that apart from the prompt."""
    tools: tuple[dict[str, Any], ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """For the chat template."""

    def replies(self, *, every: bool = False, in_prompt: bool = False) -> list[int]:
        """The turns to learn: the completion's, or else the last reply, its tool calls, and any with a weight."""
        turns = self.turns
        able = [
            place
            for place, turn in enumerate(turns)
            if place and turn.role == "assistant" and turn.weight != 0 and (turn.content.strip() or turn.calls)
        ]
        if self.completion_at is not None:
            return [place for place in able if place >= self.completion_at or (every and in_prompt)]
        if every or not able:
            return able
        asked = max((place for place in range(able[-1]) if turns[place].role == "user"), default=0)
        return [p for p in able if p == able[-1] or turns[p].weight or (p > asked and turns[p].calls)]


@dataclass(frozen=True, slots=True)
class Document:
    """Text to be learned as it is, with no chat template."""

    where: str
    text: str


@dataclass(frozen=True, slots=True)
class Tokenised:
    where: str
    ids: list[int]
    masks: Mapping[str, list[int]]


def unread_columns(record: Mapping[str, Any]) -> set[str]:
    is_alpaca = "prompt" not in record and not record.get("messages")
    unread = record.keys() - _COLUMNS - (_ALPACA_COLUMNS if is_alpaca else set())
    return unread - {"label"} if str(record.get("label")).lower() in ("true", "false") else unread


def read_conversation(where: str, record: Mapping[str, Any]) -> Conversation:
    """It need not end with a reply."""
    prompt = _prompt(record)
    names = () if record.get("messages") else ("completion", *(() if "prompt" in record else ("output", "response")))
    if (name := next((name for name in names if record.get(name) is not None), None)) is None:
        return _conversation(where, record, prompt)
    reply = _turns(record, name, "assistant")
    if reply[0].role != "assistant" and isinstance(record[name], str):  # the reply is itself a dialogue, in JSON
        reply = (Turn("assistant", record[name]),)
    if str(record.get("label")).lower() == "false":
        raise Skipped("have the label false, which marks a bad reply, and are left out.")
    return _conversation(where, record, prompt, reply)


def read_document(where: str, record: Mapping[str, Any], column: str) -> Document:
    if isinstance(text := record[column], list | dict):
        raise ValueError(f"'{column}' is not text. Put a conversation in `messages`.")
    if text is None or not str(text).strip():
        raise Skipped("have no text, and are left out.")
    return Document(where, str(text))


def read_tokens(where: str, record: Mapping[str, Any]) -> Tokenised:
    lists = {name: parse_cell(record[name]) for name in ("input_ids", *_MASKS) if record.get(name)}
    for name, own in lists.items():
        if not (isinstance(own, list) and all(isinstance(n, int) for n in own) and len(own) == len(lists["input_ids"])):
            raise ValueError(f"'{name}' is not a list of whole numbers, one for each token. Tokenise the data again.")
    if record.get("seq_lengths"):
        raise ValueError("the examples are packed already. Give each a record of its own, and use --packing.")
    return Tokenised(where, lists.pop("input_ids"), lists)


def read_sides(where: str, record: Mapping[str, Any]) -> tuple[Conversation, Conversation] | tuple[Document, Document]:
    """The chosen and the rejected. With no prompt column, the prompt is what they begin with in common."""
    has_prompt = any(record.get(name) for name in PROMPTS)
    if not (has_prompt or holds_messages(record["chosen"])):
        return read_document(where, record, "chosen"), read_document(where, record, "rejected")
    chosen, rejected = _turns(record, "chosen", "assistant"), _turns(record, "rejected", "assistant")
    repeats_prompt = any(turn.role == "user" for turn in chosen) and not (
        chosen[0].role == "assistant" and holds_messages(record.get("prompt"))
    )
    if has_prompt and not repeats_prompt:
        prompt = _turns(record, "prompt", "user") if record.get("prompt") else _prompt(record)
    else:
        from trl.data_utils import extract_prompt  # which imports torch, as only training may

        parts = extract_prompt({"chosen": chosen, "rejected": rejected})
        prompt, chosen, rejected = (tuple(parts[name]) for name in ("prompt", "chosen", "rejected"))
    if not prompt or {side[place].role for side in (chosen, rejected) for place in (0, -1)} != {"assistant"}:
        raise ValueError("`chosen` and `rejected` are not two replies to the same prompt. Mend one.")
    return _conversation(where, record, prompt, chosen), _conversation(where, record, prompt, rejected)


def _prompt(record: Mapping[str, Any]) -> Transcript:
    if record.get("messages"):
        return read_turns(record["messages"], "messages")
    if "prompt" in record:
        return _turns(record, "prompt", "user")
    earlier = []
    for pair in parse_cell(record.get("history")) or ():
        if not (isinstance(pair, list) and len(pair) == 2):
            raise ValueError('cannot read \'history\'. Write it as [["question", "reply"], ...].')
        earlier += [Turn("user", str(pair[0])), Turn("assistant", str(pair[1]))]
    parts = (record["instruction" if "instruction" in record else "question"], *map(record.get, ("input", "context")))
    return (*earlier, Turn("user", "\n\n".join(str(part) for part in parts if part not in (None, ""))))


def _turns(record: Mapping[str, Any], name: str, role: str) -> Transcript:
    if (value := record[name]) is None:
        raise KeyError(name)
    return read_turns(value, name) if holds_messages(value) else (Turn(role, str(value)),)


def _conversation(where: str, record: Mapping[str, Any], prompt: Transcript, reply: Transcript = ()) -> Conversation:
    if any(record.get(name) for name in ("image", "images", "audio", "video")):
        raise Skipped("hold an image or another part that is not text, and are left out.")
    tools, options = parse_cell(record.get("tools")) or [], parse_cell(record.get("chat_template_kwargs")) or {}
    if not (isinstance(tools, list) and all(isinstance(tool, dict) for tool in tools) and isinstance(options, dict)):
        raise ValueError("write `tools` as a list of JSON objects, and `chat_template_kwargs` as one.")
    if not any(turn.content.strip() for turn in prompt):
        raise ValueError("the prompt is empty. Write it, or delete the record.")
    prompt = with_system(record.get("system"), prompt)
    set_options = {name: value for name, value in options.items() if value is not None}
    return Conversation(where, (*prompt, *reply), len(prompt) if reply else None, tuple(map(_tool, tools)), set_options)


def _tool(given: Mapping[str, Any]) -> dict[str, Any]:
    """As chat templates want it, with the keys that some of them read unasked."""
    function = dict(given.get("function") or {key: value for key, value in given.items() if key != "type"})
    function.setdefault("description", "")
    function.setdefault("parameters", function.pop("input_schema", {"type": "object", "properties": {}}))
    return {"type": "function", "function": function}
