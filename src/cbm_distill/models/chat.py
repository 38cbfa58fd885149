"""Turns a conversation into a model's tokens. Training and inference share this, so they see the same prompt."""

import re
from collections.abc import Callable
from datetime import date
from typing import Any

from jinja2 import TemplateError

from cbm_distill.errors import InputError, first_line
from cbm_distill.models.calls import Call, Messages, as_json

PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}"
    "{{ message.role | capitalize }}:\n{{ message.content }}"
    "{{ eos_token if message.role == 'assistant' else '' }}{{ '\\n' }}"
    "{% endfor %}{{ 'Assistant:\\n' if add_generation_prompt else '' }}"
)
"""Given to a decoder that has no chat template."""
PROBE = "The nurse, aged 42, didn't say who left."
GAP = "..."
# Some templates print today's date, which would give one call a different prompt every day.
_TODAY = re.compile(r"""strftime_now\((['"])(.*?)\1\)""")
_FIXED_DATE = date(2024, 7, 26)


class Chat:
    """A tokenizer, with its model's habits found out once. Control tokens in a message stay plain text."""

    def __init__(self, tokenizer: Any, name: str, *, decoder: bool) -> None:
        self.tokenizer = tokenizer
        self._name = name
        self._decoder = decoder
        decoded = tokenizer.decode(self.text_ids(PROBE), skip_special_tokens=True)
        if decoder and decoded.strip() != PROBE:
            raise InputError(
                f"The tokenizer of {name} turns {PROBE!r} into {decoded!r}, so the model would read garbage. "
                "Check its tokenizer files, or use another revision."
            )
        if decoder and not tokenizer.chat_template:
            tokenizer.chat_template = PLAIN_TEMPLATE
        template = tokenizer.get_chat_template() if decoder else ""
        self._template = _TODAY.sub(lambda call: repr(_FIXED_DATE.strftime(call[2])), template)
        self.pad_id: int = next(i for i in (tokenizer.pad_token_id, tokenizer.eos_token_id, 0) if i is not None)
        self._takes_system = decoder and self._shows_system_message()
        self.opens_thinking = decoder and self._render((("user", PROBE),), prompt=True).rstrip().endswith("<think>")
        self.end_of_thinking: list[int] = (
            tokenizer.encode("\n</think>\n\n", add_special_tokens=False) if self.opens_thinking else []
        )
        self.end_id: int = self._end_of_turn()

    def text_ids(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, split_special_tokens=True)["input_ids"])

    def prompt_ids(self, messages: Messages) -> list[int]:
        if not self._decoder:
            text = "\n\n".join(content for _, content in messages)
            return list(self.tokenizer(text, split_special_tokens=True, verbose=False)["input_ids"])
        if not self._takes_system and len(messages) > 1 and messages[0][0] == "system":
            messages = (("user", f"{messages[0][1]}\n\n{messages[1][1]}"), *messages[2:])
        return list(self._apply(messages, True, sanitize_control_tokens=True)["input_ids"])

    def reply_ids(self, text: str) -> list[int]:
        """What follows `prompt_ids` when a model answers at once with this text."""
        return [*self.end_of_thinking, *self.text_ids(text), self.end_id]

    def fitted_ids(self, call: Call, room: int) -> tuple[list[int], bool]:
        """The call's prompt in at most `room` tokens, and whether it had to be shortened."""
        ids = self.prompt_ids(call.messages)
        if len(ids) <= room:
            return ids, False
        messages = shorten(call.messages, call.cuttable, lambda shorter: len(self.prompt_ids(shorter)) <= room)
        if messages is None:
            raise InputError(
                f"A prompt of {len(ids)} tokens does not fit the {room} that {self._name} has room for, even without "
                f"its context: {call.messages[-1][1][-80:]!r}. Shorten that question, lower max_tokens, "
                "or use a model with a longer context."
            )
        return self.prompt_ids(messages), True

    def default_system_prompt(self) -> str:
        """What the template says in a system turn's place when it is given none."""
        question = ("user", "Hello")
        shown = self._render((("system", PROBE), question), prompt=True) if self._takes_system else ""
        before, _, after = shown.partition(PROBE)
        own = self._render((question,), prompt=True)
        return (
            own[len(before) : len(own) - len(after)] if after and own.startswith(before) and own.endswith(after) else ""
        )

    def end_ids(self, network: Any) -> list[int]:
        own = network.generation_config.eos_token_id
        return sorted({self.end_id, *(own if isinstance(own, list) else [own])} - {None})

    def stop_at_end_of_turn(self, network: Any) -> None:
        """Make a plain `generate` or `pipeline` call greedy, and stop where a reply does."""
        network.generation_config = type(network.generation_config)(
            eos_token_id=self.end_ids(network), pad_token_id=self.pad_id, do_sample=False, max_new_tokens=256
        )

    def _apply(self, messages: Messages, prompt: bool, **options: Any) -> Any:
        turns, options["chat_template"] = as_json(messages), self._template
        try:
            return self.tokenizer.apply_chat_template(turns, add_generation_prompt=prompt, **options)
        except TemplateError as error:
            raise InputError(
                f"The chat template of {self._name} fails on the turns that end {messages[-1][1][-60:]!r}: "
                f"{first_line(error)}. Mend those, or the template."
            ) from None

    def _render(self, messages: Messages, *, prompt: bool) -> str:
        return str(self._apply(messages, prompt, tokenize=False))

    def _shows_system_message(self) -> bool:
        try:
            return PROBE in self._render((("system", PROBE), ("user", "Hello")), prompt=True)
        except InputError:
            return False

    def _end_of_turn(self) -> int:
        """The token that the template puts after a reply, which is not always the tokenizer's end of text."""
        if self._decoder:
            after = self._render((("user", "Hello"), ("assistant", PROBE)), prompt=False).rpartition(PROBE)[2]
            for token in self.tokenizer(after, add_special_tokens=False)["input_ids"]:
                if token in self.tokenizer.added_tokens_decoder:
                    return int(token)
        return self.pad_id if self.tokenizer.eos_token_id is None else int(self.tokenizer.eos_token_id)

    def template_ids(self, turns: list[dict[str, Any]], *, prompt: bool, **options: Any) -> list[int]:
        """For messages that are more than a role and a text. `options` are the tools, and the template's own."""
        if not self._takes_system and len(turns) > 1 and turns[0]["role"] == "system":
            turns = [turns[1] | {"content": f"{turns[0]['content']}\n\n{turns[1]['content']}"}, *turns[2:]]
        options |= {"chat_template": self._template, "add_generation_prompt": prompt, "sanitize_control_tokens": True}
        return list(self.tokenizer.apply_chat_template(turns, **options)["input_ids"])


def shorten(messages: Messages, cuttable: tuple[str, ...], fits: Callable[[Messages], bool]) -> Messages | None:
    """Drop as few words as possible from the middle of each cuttable passage in turn. None if that is not enough."""
    for passage in filter(None, cuttable):
        if not fits(shortest := _cut(messages, passage, 0)):
            messages = shortest
            continue
        low, high = 0, len(passage.split()) - 1
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits(_cut(messages, passage, middle)) else (low, middle - 1)
        return _cut(messages, passage, low)
    return None


def _cut(messages: Messages, passage: str, keep: int) -> Messages:
    words = passage.split()
    shorter = " ".join([*words[: keep - keep // 2], GAP, *words[len(words) - keep // 2 :]])
    return tuple((role, content.replace(passage, shorter, 1)) for role, content in messages)
