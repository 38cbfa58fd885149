"""Turns a conversation into a model's tokens. Training and inference share this, so they see the same prompt."""

from collections.abc import Callable, Sequence
from typing import Any

from jinja2 import TemplateError

from cbm_distill.console import note
from cbm_distill.errors import InputError, first_line
from cbm_distill.models.model import CLAIM, Messages, as_json
from cbm_distill.models.turns import EOS, NO_TURNS, PLAIN_TEMPLATE, PROBE, thinking_tokens, turns_of

GAP = "..."


class Chat:
    """A tokenizer, with its model's habits found out once. Control tokens in a message stay plain text.

    The tokenizer is given the template that is rendered here, so a model saved with it is asked in the same way.
    """

    def __init__(self, tokenizer: Any, name: str, *, decoder: bool, thinking: bool | None = None) -> None:
        self.tokenizer = tokenizer
        self._name = name
        self._decoder = decoder
        decoded = tokenizer.decode(self.text_ids(PROBE), skip_special_tokens=True)
        if decoder and decoded.strip() != PROBE:
            raise InputError(
                f"The tokenizer of {name} turns {PROBE!r} into {decoded!r}, so the model would read garbage. "
                "Check its tokenizer files, or use another revision."
            )
        self.turns = NO_TURNS
        if decoder:
            own = tokenizer.chat_template
            self.turns = turns_of(tokenizer.get_chat_template() if own else PLAIN_TEMPLATE, thinking)
            template = self.turns.template
            tokenizer.chat_template = own | {"default": template} if isinstance(own, dict) else template
        if thinking and not (self.turns.marks or self.turns.switch_on):
            note(f"  The chat template of {name} knows no thinking, so turning it on has no effect.")
        self._template = self.turns.template
        self.pad_id: int = next(i for i in (tokenizer.pad_token_id, tokenizer.eos_token_id, 0) if i is not None)
        self._takes_system = decoder and self._shows_system_message()
        self._added = {number: str(token) for number, token in tokenizer.added_tokens_decoder.items()}
        marks = thinking_tokens(self._added.values())
        special = (number for number, token in tokenizer.added_tokens_decoder.items() if token.special)
        self._hidden = {number for number in special if self._added[number] not in marks}
        self.thinking_ids = {number for number, token in self._added.items() if token in marks and self.turns.marks}
        self.answer_start: list[int] = tokenizer.encode(self.turns.answer_start, add_special_tokens=False)
        """What stands between the prompt and an answer that is given at once."""
        self._ending = self._end_of_turn()
        self.end_id: int = self._ending[-1]

    def text_ids(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, split_special_tokens=True)["input_ids"])

    def prompt_ids(self, messages: Messages) -> list[int]:
        if not self._decoder:
            texts = [content for _, content in messages]
            texts = texts if messages[-1][0] == CLAIM else ["\n\n".join(texts)]
            return list(self.tokenizer(*texts, split_special_tokens=True, verbose=False)["input_ids"])
        return list(self._apply(self._as_taken(messages), True, sanitize_control_tokens=True)["input_ids"])

    def segments(self, claim: str, length: int) -> list[int] | None:
        """Which of a pair's `length` tokens are the claim's, for a model such as BERT that must be told."""
        marks = self.tokenizer(PROBE, claim, split_special_tokens=True).get("token_type_ids")
        return marks and [0] * (length - sum(marks)) + [1] * sum(marks)

    def prompt_text(self, messages: Messages) -> str:
        return self._render(self._as_taken(messages), prompt=True)

    def reply_ids(self, text: str) -> list[int]:
        """What follows `prompt_ids` when a model answers at once with this text."""
        return [*self.answer_start, *self.text_ids(text), *self._ending]

    def reply_text(self, ids: Sequence[int]) -> str:
        """Thinking marks are kept, even where they are special tokens or the template wrote the first."""
        return self.turns.opened + str(self.tokenizer.decode([i for i in ids if i not in self._hidden])).strip()

    def control_ids(self) -> list[int]:
        """The added tokens that the template puts around a question and its answer."""
        return sorted({*self.prompt_ids((("user", PROBE),)), *self.reply_ids("")} & self._added.keys())

    def fitted_ids(self, messages: Messages, cuttable: tuple[str, ...], room: int) -> tuple[list[int], bool]:
        """The call's prompt in at most `room` tokens, and whether it had to be shortened."""
        ids = self.prompt_ids(messages)
        if len(ids) <= room:
            return ids, False
        shortened = shorten(messages, cuttable, lambda shorter: len(self.prompt_ids(shorter)) <= room)
        if shortened is None:
            raise InputError(
                f"A prompt of {len(ids)} tokens does not fit the {room} that {self._name} has room for, even without "
                f"its context: {messages[-1][1][-80:]!r}. Shorten that question, lower max_tokens, "
                "or use a model with a longer context."
            )
        return self.prompt_ids(shortened), True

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

    def _as_taken(self, messages: Messages) -> Messages:
        if not self._takes_system and len(messages) > 1 and messages[0][0] == "system":
            return (("user", f"{messages[0][1]}\n\n{messages[1][1]}"), *messages[2:])
        return messages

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

    def _end_of_turn(self) -> list[int]:
        """The token that the template puts after a reply, which is not always the tokenizer's end of text.

        One that also closes the thinking cannot stop a reply, so the next one goes with it.
        """
        after = self.tokenizer.encode(self.turns.ending.partition(EOS)[0], add_special_tokens=False)
        added = [number for number in after if number in self._added]
        closing = self.turns.marks.close if self.turns.marks else ""
        for place, number in enumerate(added):
            if self._added[number] not in closing:
                return added[: place + 1]
        return [self.pad_id if self.tokenizer.eos_token_id is None else int(self.tokenizer.eos_token_id)]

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


def one_begins_another(rows: Sequence[list[int]]) -> bool:
    """As `model_1` and `model_10` may. All are then scored up to the end of the turn."""
    return any(not a or (a != b and b[: len(a)] == a) for a in rows for b in rows)
