"""How each model family marks its thinking, and what is left of a reply without it."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Marks:
    """A turn reads `open`, the thinking, `close`, `answer`, and then the answer."""

    open: str
    close: str
    answer: str = ""
    """The header of the answer, in a family that writes a turn as several messages. It comes with no thinking too."""
    empty: str = ""
    """A block with no thinking in it, where that is more than the two marks."""


THINKING_MARKS = {
    # DeepSeek, GLM, Laguna, LFM, Nemotron, OLMo, Phi, Qwen, SmolLM
    "think": Marks("<think>", "</think>", empty="<think>\n\n</think>\n\n"),
    "mistral": Marks("[THINK]", "[/THINK]"),
    "gemma": Marks("<|channel>thought", "<channel|>", empty="<|channel>thought\n<channel|>"),
    "gpt-oss": Marks("<|channel|>analysis<|message|>", "<|end|><|start|>assistant", "<|channel|>final<|message|>"),
    "muse": Marks(" to=self<|message|>", "<|eom|><|start|>assistant", " to=user<|message|>"),
    "inkling": Marks("<|content_thinking|>", "<|end_message|><|message_model|>", "<|content_text|>"),
    "seed": Marks("<seed:think>", "</seed:think>"),
    "cohere": Marks("<|START_THINKING|>", "<|END_THINKING|>"),
    "kimi": Marks("◁think▷", "◁/think▷"),
    "open-thoughts": Marks("<|begin_of_thought|>", "<|end_of_thought|>"),
    "thought": Marks("<thought>", "</thought>"),
    "thinking": Marks("<thinking>", "</thinking>"),
    "reasoning": Marks("<reasoning>", "</reasoning>"),
}


def _mark_pattern(mark: str) -> str:
    """Return a regular expression that matches a thinking mark in any case.

    It allows the spaces that some tokenizers put around special tokens, and a format in gpt-oss's final header.
    """
    pieces = re.split(r"(<\|\w+\|>)", mark.strip())
    spaced = r"\s*".join(re.escape(piece) for piece in pieces if piece)
    return "(?i)" + spaced.replace("final", r"final(?:\s*<\|constrain\|>\s*\w+)?")


_OPENS_AND_ENDS = [
    (re.compile(opens), re.compile(ends))
    for opens, ends in (
        *((_mark_pattern(marks.open), _mark_pattern(marks.answer or marks.close)) for marks in THINKING_MARKS.values()),
        # Decoded without special tokens, only the channels' names are left, run into the text. Gemma's leaves no end.
        (r"\A\s*(?:assistant)?(?:analysis|commentary)(?=[A-Z\"]|\Z)", r"assistant ?final|\A\s*final(?=[A-Z0-9*{])"),
        (r"\A\s*to=self", r"(?:assistant |\A\s*)to=user"),
        (r"\A\s*thought\n|<\|channel\|?>|<\|start\|>", r"(?!)"),
    )
]
_AROUND_THE_ANSWER = re.compile(
    r"</?response>|<\|(?:(?:begin|end)_of_solution|(?:START|END)_RESPONSE|return|end|eot|end_message)\|>"
)


def strip_thinking(text: str) -> str:
    """Return a reply without its thinking, such as <think>...</think>, and without any tags around its answer.

    For each model family's marks, all up to the last closing mark is dropped, even if the opening one was in the
    prompt. Thinking that is opened and never closed is dropped to the end of the text.
    """
    for opens, ends in _OPENS_AND_ENDS:
        text = opens.split(ends.split(text)[-1], maxsplit=1)[0]
    return _AROUND_THE_ANSWER.sub("", text).strip()
