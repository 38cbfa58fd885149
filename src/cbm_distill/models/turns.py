"""A model's turn structure, found by rendering its chat template: where the answer starts, what marks thinking, and
what ends a turn. Scoring, generation, training and export all take it from here. It is all text, and needs no torch.
"""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from cbm_distill.models.model import Messages, as_json
from cbm_distill.models.thinking import THINKING_MARKS, Marks

PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}"
    "{{ message.role | capitalize }}:\n{{ message.content }}"
    "{{ eos_token if message.role == 'assistant' else '' }}{{ '\\n' }}"
    "{% endfor %}{{ 'Assistant:\\n' if add_generation_prompt else '' }}"
)
"""Given to a decoder that has no chat template."""
PROBE = "The nurse, aged 42, didn't say who left."
EOS = "<|the tokenizer's end of text|>"
_ASKED = ("user", "Is it so?")
ANSWERED = (_ASKED, ("assistant", PROBE))

# Some templates print today's date, which would give one call a different prompt every day.
_TODAY = re.compile(r"""strftime_now\((['"])(.*?)\1\)""")
_FIXED_DATE = date(2024, 7, 26)
_SWITCHES = {"enable_thinking": (False, True), "thinking": (False, True), "reasoning_effort": ("none", "high")}
"""The variables by which templates turn thinking off and on."""
_SETTING = re.compile(r"\{# thinking is (on|off) #\}[^\n]*\n(.*?)(?:\{# the answer starts at once #\}.*)?", re.DOTALL)
_TEXT_AS_PARTS = (
    "{% set as_parts = namespace(turns=[]) %}{% for turn in messages %}"
    "{% set parts = [{'type': 'text', 'text': turn.content}] if turn.content is string else turn.content %}"
    "{% set as_parts.turns = as_parts.turns + [{'role': turn.role, 'content': parts}] %}"
    "{% endfor %}{% set messages = as_parts.turns %}\n"
)


@dataclass(frozen=True)
class Turns:
    """A turn is the template's prompt, `answer_start`, the answer and `ending`, when the model does not think."""

    template: str
    """With its date and the thinking setting written in, so that every program renders the same prompt."""
    marks: Marks | None
    opened: str
    """The mark with which the prompt has opened the thinking, if it has."""
    answer_start: str
    ending: str
    """What the template writes after an answer. One of its first tokens ends the turn."""
    switch_on: Mapping[str, object]
    """The template's variable and the value that turns thinking on. Empty if it has no switch."""


NO_TURNS = Turns("", None, "", "", "", {})
"""Those of an encoder, or an encoder-decoder."""


@lru_cache(maxsize=16)
def turns_of(template: str, thinking: bool | None = None) -> Turns:
    """With `thinking` unset, the template does as it does by default, or as was written into it before."""
    if written := _SETTING.fullmatch(template):
        template, thinking = written[2], written[1] == "on" if thinking is None else thinking
    own = with_fixed_date(template)
    if drops_plain_text(own):
        own = _TEXT_AS_PARTS + own
    marks = next((m for m in THINKING_MARKS.values() if m.open in own or m.close in own), None)
    off, on, switch_on = _switched(own)
    template = own
    if thinking is not None:
        template = (on if thinking else off) or (_headed(own, thinking) if marks else own)

    prompt = _prompt(template)
    opened = marks.open if marks and prompt.rstrip().endswith(marks.open) else ""
    finished, found, ending = render(template, ANSWERED, prompt=False).rpartition(PROBE)
    start = finished[len(prompt) :].rstrip(" ") if finished.startswith(prompt) else ""
    if marks and not marks.answer and marks.close not in _after_question(prompt) + start:
        # The template leaves it to the model to think, and shows a finished turn without the thinking.
        told_to = thinking is not None or marks.open in prompt or "reasoning_effort" in own
        if opened:
            start = f"\n{marks.close}\n\n"
        elif prompt == _prompt(on) if on else told_to:
            start = _empty_thinking(marks, prompt, _prompt(off))
    if thinking is False and start.strip():
        template, opened, start = ending_prompts_with(template, start), "", ""
    ending = (ending.strip() or _next_header(template)) if found else ""
    return Turns(template, marks, opened, start, ending, switch_on)


def with_fixed_date(template: str) -> str:
    return _TODAY.sub(lambda call: repr(_FIXED_DATE.strftime(call[2])), template)


def ending_prompts_with(template: str, text: str, when: str = "add_generation_prompt") -> str:
    suffix = "{% if " + when + " %}{{ " + json.dumps(text, ensure_ascii=False) + " }}{% endif %}"
    return template.removesuffix("\n") + "{# the answer starts at once #}" + suffix


def drops_plain_text(template: str) -> bool:
    """As the templates of some multimodal models do, which want a message as a list of parts."""
    return _ASKED[1] not in _prompt(template) and _ASKED[1] in _prompt(_TEXT_AS_PARTS + template)


def thinking_tokens(tokens: Collection[str]) -> set[str]:
    """Those of a tokenizer's added tokens that its family's thinking marks are made of."""
    own = [marks for marks in THINKING_MARKS.values() if any(token in marks.open for token in tokens)]
    return {token for token in tokens for marks in own if token in marks.open + marks.close + marks.answer}


def render(template: str, messages: Messages, *, prompt: bool) -> str:
    """Empty if the template refuses these messages."""
    from jinja2 import TemplateError
    from transformers.utils.chat_template_utils import render_jinja_template

    given: dict[str, Any] = {"add_generation_prompt": prompt, "bos_token": "", "eos_token": EOS}
    try:
        return str(render_jinja_template([as_json(messages)], chat_template=template, **given)[0][0])
    except (TemplateError, TypeError):
        return ""


def _prompt(template: str) -> str:
    return render(template, (_ASKED,), prompt=True)


def _after_question(prompt: str) -> str:
    return prompt.rpartition(_ASKED[1])[2]


def _headed(template: str, thinking: bool, statement: str = "") -> str:
    return f"{{# thinking is {'on' if thinking else 'off'} #}}{statement}\n{template}"


def _switched(template: str) -> tuple[str, str, dict[str, object]]:
    """The template with thinking off, and on, and the variable that turns it on. All are empty if it has no switch."""
    for name, values in _SWITCHES.items():
        if name in template and (not isinstance(values[0], str) or re.search(rf"""['"]{values[0]}['"]""", template)):
            off, on = (
                _headed(template, bool(place), f"{{% set {name} = {json.dumps(value)} %}}")
                for place, value in enumerate(values)
            )
            if "" != _prompt(off) != _prompt(on) != "":
                return off, on, {name: values[1]}
    return "", "", {}


def _empty_thinking(marks: Marks, prompt: str, without_thinking: str) -> str:
    """As the template writes it when thinking is off, if it does."""
    added = _after_question(without_thinking).removeprefix(_after_question(prompt))
    return added if added.lstrip().startswith(marks.open) else marks.empty or marks.open + marks.close


def _next_header(template: str) -> str:
    """GLM closes a turn with nothing. Its model stops by writing the mark that opens the user's."""
    following = render(template, (*ANSWERED, _ASKED), prompt=True).rpartition(PROBE)[2]
    return found[1] if (found := re.match(r"\s*(<\|\w+\|>)", following)) else ""
