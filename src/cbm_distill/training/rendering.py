"""Puts a conversation with tools, reasoning or several replies through a chat template, and finds what that drops."""

import json
import re
from dataclasses import replace
from typing import Any

from jinja2 import TemplateError
from trl.data_utils import common_prefix_length

from cbm_distill.errors import first_line
from cbm_distill.models.chat import Chat
from cbm_distill.models.thinking import THINKING_MARKS
from cbm_distill.questions.readers.messages import Transcript, Turn
from cbm_distill.training.forms import Conversation

REASONING, TOOLS = "reasoning", "list of tools"
_THINK = THINKING_MARKS["think"]
_HEADER = 4
"""So many of a prompt's last tokens show whether it ends as an ordinary prompt does."""


class Renderer:
    def __init__(self, chat: Chat) -> None:
        self._chat, self._decode = chat, chat.tokenizer.decode
        self._marks = chat.turns.marks
        self._usual_end = chat.prompt_ids((("user", "Hello"),))[-_HEADER:]
        self._dropped: dict[str, list[str]] = {}

    def exchange(self, whole: Conversation, place: int) -> tuple[list[int], list[int]]:
        """The tokens of the turn at `place`, after those of its prompt."""
        reply = whole.turns[place]
        thought, answer = self._apart(reply.content)
        if thought is not None or reply.reasoning:
            if found := self._with_reasoning(whole, place, reply.reasoning or thought or "", answer):
                return found
            reply = replace(reply, content=answer, reasoning="")
        prompt = self._ids(whole, whole.turns[:place], prompt=True)
        if not reply.calls and (_is_plain(whole, whole.turns[:place]) or prompt[-_HEADER:] == self._usual_end):
            return prompt, self._chat.reply_ids(reply.content)
        return self._as_written(whole, (*whole.turns[:place], reply), prompt)

    def dropped(self, whole: Conversation, places: list[int]) -> list[str]:
        """What is in none of these exchanges. Templates trim and escape text, so stand-in words are looked for."""
        words: dict[str, str] = {}

        def stand_in(text: str, what: str) -> str:
            if text.strip():
                words[text := f"zq{len(words)}qz"] = what
            return text

        def outline(turn: Turn) -> Turn:
            thought, answer = self._apart(turn.content) if turn.role == "assistant" else (None, turn.content)
            marks = self._marks if self._marks and self._marks.close in turn.content else _THINK
            start = "" if thought is None else marks.open + stand_in(thought, REASONING) + marks.close
            calls = tuple(replace(call, name=stand_in(call.name, "tool call"), arguments={}) for call in turn.calls)
            content = start + stand_in(answer, f"'{turn.role}' turn")
            return replace(turn, content=content, reasoning=stand_in(turn.reasoning, REASONING), calls=calls)

        probe = replace(whole, where="", turns=tuple(map(outline, whole.turns[: places[-1] + 1])))
        words |= {str(tool["function"].get("name")): TOOLS for tool in whole.tools}
        if (key := repr((probe, places))) not in self._dropped:
            shown = "".join(self._decode(ids) for place in places for ids in self.exchange(probe, place))
            self._dropped[key] = list(dict.fromkeys(what for word, what in words.items() if word not in shown))
        return self._dropped[key]

    def _apart(self, content: str) -> tuple[str | None, str]:
        """The thinking that a reply begins with, and the rest. To a model that does not think, all is the answer."""
        for marks in (self._marks, _THINK) if self._marks else ():
            thought, closed, answer = content.partition(marks.close)
            if closed and marks.open not in (thought := thought.strip().removeprefix(marks.open)):
                return thought.strip(), answer.lstrip()
        return None, content

    def _with_reasoning(
        self, whole: Conversation, place: int, thought: str, answer: str
    ) -> tuple[list[int], list[int]] | None:
        """Many templates show a finished turn without its thinking. Then it is written in the family's marks."""
        marks, reply, before = self._marks, whole.turns[place], whole.turns[:place]
        thinking = replace(whole, options={**self._chat.turns.switch_on, **whole.options})
        prompt = self._ids(thinking, before, prompt=True)
        inline = marks and marks.close in reply.content and not (reply.calls or marks.answer)
        if not inline:
            start, ids = self._as_written(
                thinking, (*before, replace(reply, content=answer, reasoning=thought)), prompt
            )
            without = self._as_written(thinking, (*before, replace(reply, content=answer, reasoning="")), prompt)
            if (start, ids) != without and (start == prompt or reply.calls):
                return start, ids
        end = self._decode(prompt[-4 * _HEADER :]).rstrip()
        if not marks or marks.answer or reply.calls or end.endswith(marks.close):
            return None
        text = reply.content if inline else f"{marks.open}\n{thought.strip()}\n{marks.close}\n\n{answer}"
        rest = text.lstrip().removeprefix(marks.open)
        text = rest.lstrip() if end.endswith(marks.open) else text if marks.open in text else f"{marks.open}\n{rest}"
        return prompt, [*self._marked_ids(text, (marks.open, marks.close)), self._chat.end_id]

    def _marked_ids(self, text: str, marks: tuple[str, str]) -> list[int]:
        """The marks become their own tokens, even where those are special. Other control tokens stay text."""
        own = {mark: self._chat.tokenizer.encode(mark, add_special_tokens=False) for mark in marks}
        special = [re.escape(mark) for mark in marks if own[mark] != self._chat.text_ids(mark)]
        pieces = re.split(f"({'|'.join(special)})", text) if special else [text]
        return [token for piece in pieces for token in own.get(piece) or self._chat.text_ids(piece)]

    def _as_written(self, whole: Conversation, turns: Transcript, prompt: list[int]) -> tuple[list[int], list[int]]:
        """As TRL has it: the reply starts where the finished turn parts from the prompt."""
        ids = self._ids(whole, turns, prompt=False)
        start, end = common_prefix_length(prompt, ids), self._chat.end_id
        reply = ids[start:]
        while reply and not self._decode(reply[-1:]).strip():
            reply.pop()
        if not turns[-1].calls:  # a call may end with a token of its own
            reply = reply[: len(reply) - reply[::-1].index(end)] if end in reply else [*reply, end]
        return ids[:start], reply

    def _ids(self, whole: Conversation, turns: Transcript, *, prompt: bool) -> list[int]:
        if prompt and _is_plain(whole, turns):
            return self._chat.prompt_ids(tuple((turn.role, turn.content) for turn in turns))
        options = {"tools": list(whole.tools) or None, **whole.options}
        for as_text in (False, True):  # most templates want a call's arguments as an object, and DeepSeek's as text
            try:
                return self._chat.template_ids(_as_json(turns, as_text=as_text), prompt=prompt, **options)
            except TypeError as error:
                fault: Exception = error
            except TemplateError as error:
                fault = error
                break
        raise ValueError(f"the chat template fails on it ({first_line(fault)}). Mend it, or see --chat_template_path.")


def _is_plain(whole: Conversation, turns: Transcript) -> bool:
    return not (whole.tools or whole.options or any(turn.uses_tools or turn.reasoning for turn in turns))


def _as_json(turns: Transcript, *, as_text: bool) -> list[dict[str, Any]]:
    names = {call.id: call.name for turn in turns for call in turn.calls}
    messages = []
    for turn in turns:
        message: dict[str, Any] = {"role": turn.role, "content": turn.content}
        if turn.reasoning:  # templates differ on its name
            message |= dict.fromkeys(("reasoning_content", "reasoning", "thinking"), turn.reasoning)
        for call in turn.calls:
            arguments = json.dumps(call.arguments, ensure_ascii=False) if as_text else call.arguments
            own = {"type": "function", "function": {"name": call.name, "arguments": arguments}}
            message.setdefault("tool_calls", []).append(own | ({"id": call.id} if call.id else {}))
        if turn.role == "tool":
            message |= {"tool_call_id": turn.call_id or None, "name": turn.tool or names.get(turn.call_id)}
        messages.append(message)
    return messages
