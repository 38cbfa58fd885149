"""A reply as plain sentences: without JSON, tags, Markdown, or any next question that the model made up."""

import json
import re

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import normalise

_KEYS = ("final_answer", "answer", "decision", "verdict", "rating", "choice", "option", "prediction", "score")
_VALUE = r'"(?:[^"\\]|\\.)*"|-?\d[\d./]*|true|false'
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"<(?:answer|decision|rating)>|\\boxed\{(?:\\text\{)?", " Answer: "),
        (r"</(?:answer|decision|rating)>|<\|\w+\|>|```\w*|[*`}]|\$(?!\d)|(?<!\w)_+|(?<!_)_++(?!\w)|^[ \t]*[#>]+", ""),
        (r"(?-i:\b((?:is|was|be) [A-Z]\.) )", r"\1\n"),  # an option's letter, and no initial, so the sentence ends
        # A list of the options, each ticked or judged: only the one that is kept says anything.
        (r"^[- \t]*\[ \].*|^.*(?: [-–—]|:) (?:incorrect|wrong|no evidence|not supported)\.?$", ""),
        (r"^[- \t]*\[[x✓]\](.*)|^(?:option )?(.*) [-–—] correct\.?$", r"Answer: \1\2"),
    )
]


def plain(text: str, query: Query) -> str:
    if text in query.options:
        return text
    for key in _KEYS:
        if values := set(re.findall(rf'"{key}"\s*:\s*({_VALUE})', text, re.IGNORECASE)):
            return _decoded(values.pop()) if len(values) == 1 else ""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = text.strip()
    for asked in re.finditer(r"\n[^\S\n]*Q(?:uestion)?:(.*)", text):
        if normalise(query.question) not in normalise(asked[1]):
            return text[: asked.start()]
    return text


def _decoded(value: str) -> str:
    try:
        return str(json.loads(value)) if value.startswith('"') else value
    except ValueError:
        return ""
