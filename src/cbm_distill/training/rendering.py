"""Puts a conversation with tools, reasoning or several replies through a chat template, and finds what that drops."""

import json
import re
from dataclasses import replace
from typing import Any, TypeAlias

from jinja2 import TemplateError
from trl.data_utils import common_prefix_length

from cbm_distill.errors import first_line
from cbm_distill.models.chat import Chat
from cbm_distill.models.thinking import THINKING_MARKS
from cbm_distill.questions.readers.messages import Transcript, Turn
from cbm_distill.training.forms import Conversation

Exchange: TypeAlias = tuple[list[int], list[int]]
"""The token ids of a prompt, and those of its reply."""
REASONING = "reasoning"
TOOLS = "list of tools"
_THINK = THINKING_MARKS["think"]
_HEADER_TOKENS = 4
"""So many of a prompt's last tokens show whether it ends as an ordinary prompt does."""


class Renderer:
    """Turns conversations into tokens with one model's chat template."""

    def __init__(self, chat: Chat) -> None:
        """Note the model's marks for thinking, and the tokens that an ordinary prompt ends with."""
        self._chat = chat
        self._decode = chat.tokenizer.decode
        self._marks = chat.turns.marks
        self._usual_end = chat.prompt_ids((("user", "Hello"),))[-_HEADER_TOKENS:]
        self._dropped_by_outline: dict[str, list[str]] = {}

    def exchange(self, conversation: Conversation, index: int) -> Exchange:
        """Return the token ids of the prompt that the turns before `index` make, and those of the reply at `index`.

        The reply keeps its reasoning if this model has a way to write that.
        """
        earlier = conversation.turns[:index]
        reply = conversation.turns[index]
        thought, answer = self._split_thinking(reply.content)
        if thought is not None or reply.reasoning:
            exchange = self._exchange_with_reasoning(conversation, index, reply.reasoning or thought or "", answer)
            if exchange:
                return exchange
            reply = replace(reply, content=answer, reasoning="")
        prompt = self._template_ids(conversation, earlier, as_prompt=True)
        ends_as_usual = _is_plain_text(conversation, earlier) or prompt[-_HEADER_TOKENS:] == self._usual_end
        if ends_as_usual and not reply.calls:
            return prompt, self._chat.reply_ids(reply.content)
        return self._exchange_from_template(conversation, (*earlier, reply), prompt)

    def dropped_parts(self, conversation: Conversation, indexes: list[int]) -> list[str]:
        """Return the kinds of content, such as "tool call", that the chat template leaves out of a conversation.

        A part counts as dropped if it shows in none of the replies at `indexes`, nor in their prompts. Templates trim
        and escape text, so each part is replaced by a stand-in word, and those words are looked for. Results are
        cached.
        """
        parts: dict[str, str] = {}
        turns = tuple(self._outline_turn(turn, parts) for turn in conversation.turns[: indexes[-1] + 1])
        outline = replace(conversation, where="", turns=turns)
        parts |= {str(tool["function"].get("name")): TOOLS for tool in conversation.tools}
        key = repr((outline, indexes))
        if key not in self._dropped_by_outline:
            shown = "".join(self._decode(ids) for index in indexes for ids in self.exchange(outline, index))
            missing = [part for word, part in parts.items() if word not in shown]
            self._dropped_by_outline[key] = list(dict.fromkeys(missing))
        return self._dropped_by_outline[key]

    def _outline_turn(self, turn: Turn, parts: dict[str, str]) -> Turn:
        """Return a copy of a turn with a unique nonsense word in place of its text, its reasoning and each tool's name.

        Each word is added to `parts` with the kind of content that it replaces, to find what a chat template drops.
        """
        thought, answer = self._split_thinking(turn.content) if turn.role == "assistant" else (None, turn.content)
        content = ""
        if thought is not None:
            marks = self._marks if self._marks and self._marks.close in turn.content else _THINK
            content = marks.open + _stand_in(thought, REASONING, parts) + marks.close
        calls = tuple(replace(call, name=_stand_in(call.name, "tool call", parts), arguments={}) for call in turn.calls)
        content += _stand_in(answer, f"'{turn.role}' turn", parts)
        return replace(turn, content=content, reasoning=_stand_in(turn.reasoning, REASONING, parts), calls=calls)

    def _split_thinking(self, content: str) -> tuple[str | None, str]:
        """Return the thinking that a reply begins with, or None, and the rest of the reply.

        To a model that does not think, all is the answer.
        """
        if not self._marks:
            return None, content
        for marks in (self._marks, _THINK):
            thought, closing_mark, answer = content.partition(marks.close)
            thought = thought.strip().removeprefix(marks.open)
            if closing_mark and marks.open not in thought:
                return thought.strip(), answer.lstrip()
        return None, content

    def _exchange_with_reasoning(
        self, conversation: Conversation, index: int, thought: str, answer: str
    ) -> Exchange | None:
        """Return the token ids of a prompt with thinking on, and of the reply at `index`: `thought`, then `answer`.

        The chat template writes the reply if it shows thinking in a finished turn. Many do not, and the thinking is
        then put between the model's own `marks`, such as <think> and </think>. Return None if neither way can show it.
        (`marks.answer` is a header that some models put before the answer, which only their template can place.)
        """
        marks = self._marks
        earlier = conversation.turns[:index]
        reply = conversation.turns[index]
        thinking_on = replace(conversation, options={**self._chat.turns.switch_on, **conversation.options})
        prompt = self._template_ids(thinking_on, earlier, as_prompt=True)

        is_marked_already = marks and marks.close in reply.content and not (reply.calls or marks.answer)
        if not is_marked_already:
            with_thought = (*earlier, replace(reply, content=answer, reasoning=thought))
            without_thought = (*earlier, replace(reply, content=answer, reasoning=""))
            exchange = self._exchange_from_template(thinking_on, with_thought, prompt)
            shows_thought = exchange != self._exchange_from_template(thinking_on, without_thought, prompt)
            if shows_thought and (exchange[0] == prompt or reply.calls):
                return exchange

        prompt_end = self._decode(prompt[-4 * _HEADER_TOKENS :]).rstrip()
        if not marks or marks.answer or reply.calls or prompt_end.endswith(marks.close):
            return None
        text = reply.content if is_marked_already else f"{marks.open}\n{thought.strip()}\n{marks.close}\n\n{answer}"
        after_opening = text.lstrip().removeprefix(marks.open)
        if prompt_end.endswith(marks.open):
            text = after_opening.lstrip()
        elif marks.open not in text:
            text = f"{marks.open}\n{after_opening}"
        return prompt, [*self._ids_with_marks(text, (marks.open, marks.close)), self._chat.end_id]

    def _ids_with_marks(self, text: str, marks: tuple[str, str]) -> list[int]:
        """Return a text's token ids, with the two thinking `marks` (<think> and </think>, say) as special tokens.

        Any other control token in the text is encoded as plain text.
        """
        mark_ids = {mark: self._chat.tokenizer.encode(mark, add_special_tokens=False) for mark in marks}
        special = [re.escape(mark) for mark in marks if mark_ids[mark] != self._chat.text_ids(mark)]
        pieces = re.split(f"({'|'.join(special)})", text) if special else [text]
        ids: list[int] = []
        for piece in pieces:
            ids += mark_ids.get(piece) or self._chat.text_ids(piece)
        return ids

    def _exchange_from_template(self, conversation: Conversation, turns: Transcript, prompt: list[int]) -> Exchange:
        """Render `turns`, which end with a reply, and return the token ids of the prompt and those of the reply.

        They are split where they first differ from `prompt`, as TRL does. Trailing whitespace is dropped from the
        reply. Unless it calls a tool, it is then cut after its last end-of-turn token, or given one if it has none.
        """
        ids = self._template_ids(conversation, turns, as_prompt=False)
        start = common_prefix_length(prompt, ids)
        reply = ids[start:]
        while reply and not self._decode(reply[-1:]).strip():
            reply.pop()
        if not turns[-1].calls:  # a call may end with a token of its own
            end_id = self._chat.end_id
            if end_id not in reply:
                reply.append(end_id)
            while reply[-1] != end_id:
                reply.pop()
        return ids[:start], reply

    def _template_ids(self, conversation: Conversation, turns: Transcript, *, as_prompt: bool) -> list[int]:
        """Return the token ids that the chat template makes of these turns, with the conversation's tools and options.

        With `as_prompt`, they end where a reply would begin. A ValueError is raised if the template fails.
        """
        if as_prompt and _is_plain_text(conversation, turns):
            return self._chat.prompt_ids(tuple((turn.role, turn.content) for turn in turns))
        options = {"tools": list(conversation.tools) or None, **conversation.options}
        for as_text in (False, True):  # most templates want a call's arguments as an object, and DeepSeek's as text
            try:
                messages = _template_messages(turns, arguments_as_text=as_text)
                return self._chat.template_ids(messages, prompt=as_prompt, **options)
            except TypeError as error:
                fault: Exception = error
            except TemplateError as error:
                fault = error
                break
        raise ValueError(f"the chat template fails on it ({first_line(fault)}). Mend it, or see --chat_template_path.")


def _stand_in(text: str, part: str, parts: dict[str, str]) -> str:
    """Return a new nonsense word to put in place of `text`, and record in `parts` which kind of part it stands for.

    Blank text is returned as it is.
    """
    if not text.strip():
        return text
    word = f"zq{len(parts)}qz"
    parts[word] = part
    return word


def _is_plain_text(conversation: Conversation, turns: Transcript) -> bool:
    """Return whether these turns are text alone: no tools, no reasoning, and no options for the chat template."""
    return not (conversation.tools or conversation.options or any(turn.uses_tools or turn.reasoning for turn in turns))


def _template_messages(turns: Transcript, *, arguments_as_text: bool) -> list[dict[str, Any]]:
    """Return turns as the message dictionaries that chat templates read, with their reasoning and tool calls."""
    tool_names = {call.id: call.name for turn in turns for call in turn.calls}
    messages = []
    for turn in turns:
        message: dict[str, Any] = {"role": turn.role, "content": turn.content}
        if turn.reasoning:  # templates differ on its name
            message |= dict.fromkeys(("reasoning_content", "reasoning", "thinking"), turn.reasoning)
        for call in turn.calls:
            arguments = json.dumps(call.arguments, ensure_ascii=False) if arguments_as_text else call.arguments
            tool_call = {"type": "function", "function": {"name": call.name, "arguments": arguments}}
            if call.id:
                tool_call["id"] = call.id
            message.setdefault("tool_calls", []).append(tool_call)
        if turn.role == "tool":
            message |= {"tool_call_id": turn.call_id or None, "name": turn.tool or tool_names.get(turn.call_id)}
        messages.append(message)
    return messages
