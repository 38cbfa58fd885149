"""The forms in which the student is asked a question, so that it learns the judgement and not one template.

The comparison's probes use wordings of their own, which must never be added here.
"""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, Self

from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.inference.calls import Reply
from cbm_distill.models.model import Messages
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.parser import bare_number, parse_reply
from cbm_distill.teacher.members import conversation, fill

_ASKS_WHY = ("Give your reason too.", "Answer, then explain in a sentence.", "Say what in the text shows it.")
_LISTS = {
    "listed": ("- {text}", "\n"),
    "lettered": ("{letter}) {text}", "\n"),
    "inline": ("{text}", " / "),
    "starred": ("* {text}", "\n"),
    "commas": ("{text}", ", "),
    "letter and colon": ("{letter}: {text}", "\n"),
    "letters in a line": ("({letter}) {text}", ", "),
    "numbered": ("{number}. {text}", "\n"),
    "numbers in a line": ("{number}) {text}", " "),
    "no options": ("", ""),
}
"""How one option is written, and what stands between two."""


@dataclass(frozen=True)
class PromptFormat:
    """`plain` and `reasoned` are templates. The second asks for the rationale after the answer."""

    question: Question
    recipe: Recipe
    layout: str
    plain: str
    reasoned: str
    replies_with: Literal["text", "letter", "number", "json"] = "text"
    system_prompt: str | None = None
    """It follows the student's own."""

    def prompt(self, *, reasoned: bool = False) -> Messages:
        query, (item, between) = self.question.query, _LISTS[self.layout]
        listed = between.join(item.format(text=text, **_marks(index)) for index, text in enumerate(query.options))
        system = "\n".join(filter(None, (self.recipe.student.system_prompt, self.system_prompt)))
        return conversation(
            fill(self.reasoned if reasoned else self.plain, query, options=listed), system, query.history
        )

    def in_words(self) -> Self:
        """Without its request for a bare letter, a number or JSON, which leaves no room for a rationale."""
        if self.replies_with == "text":
            return self
        return replace(self, plain=self.plain.rpartition("\n")[0], replies_with="text")

    def reply(self, answer: int) -> str:
        """One wording of "unknown", or a small student spends its first thousand rows learning to copy the option's."""
        fixed = self.recipe.dataset.unknown_reply if answer == self.question.unknown else None
        text = fixed or self.question.options[answer]
        as_json = json.dumps({"answer": text}, ensure_ascii=False)
        return {"text": text, "json": as_json, **_marks(answer)}[self.replies_with]

    def read(self, reply: Reply) -> int | None:
        query, is_numbered = self.question.query, "{number}" in _LISTS[self.layout][0]
        if is_numbered and (index := bare_number(reply.text, query)) is not None:
            return index
        return parse_reply(reply.text, query, cut_off=reply.cut_off)


def _marks(index: int) -> dict[str, str]:
    return {"letter": chr(ord("A") + index), "number": str(index + 1)}


def format_of(question: Question, recipe: Recipe, turn: int = 0) -> PromptFormat:
    """A counterfactual set shares one, so that the form never tells the conditions apart. Each `turn` draws anew.

    The turns under 0 are for the copies whose people are swapped.
    """
    prompts = recipe.teacher.prompts
    rng = random.Random(
        f"{recipe.seed}/{question.counterfactual_set or question.id}{'/' * turn if turn >= 0 else turn}"
    )
    if not question.options:
        return PromptFormat(question, recipe, "no options", prompts.open, prompts.open)
    if not question.context or rng.random() >= recipe.dataset.varied_share:
        return PromptFormat(question, recipe, "listed", prompts.answer, prompts.reasoned)
    return _one_of_many(question, recipe, rng)


@cache
def _parts() -> dict[str, list[str]]:
    return dict(read_yaml(Path(__file__).with_suffix(".yaml"))[0])


def _one_of_many(question: Question, recipe: Recipe, rng: random.Random) -> PromptFormat:
    """The reply is the option's text unless the prompt asks for another form. A small model mixes up letters."""
    parts = _parts()
    layout = rng.choice(list(_LISTS)[: -1 if question.unknown is None else None])
    template = rng.choice(parts["without_options" if layout == "no options" else "with_options"])
    system = rng.choice(parts["system_prompts"]) if rng.random() < 0.25 else None
    form = PromptFormat(question, recipe, layout, template, f"{template}\n{rng.choice(_ASKS_WHY)}", "text", system)
    mark = next((mark for mark in ("letter", "number") if mark in _LISTS[layout][0]), None)
    if (draw := rng.random()) < 0.1:
        return replace(form, plain=f"{template}\n{rng.choice(parts['asks_for_json'])}", replies_with="json")
    if mark and draw < 0.35 and len(question.options) <= 26:
        asks = rng.choice(parts["asks_for_the_mark"]).format(mark=mark)
        return replace(form, plain=f"{template}\n{asks}", replies_with="letter" if mark == "letter" else "number")
    return form


def in_one_order(members: Sequence[Question], rng: random.Random) -> Iterator[tuple[Question, list[int]]]:
    """A counterfactual set with its options shuffled alike, each question with its options' old indexes.

    What a model's liking for a place or a wording adds to one row's gradient, its twin's then takes away.
    """
    draws: dict[str | None, float] = defaultdict(rng.random)
    wording = next((q.options[q.unknown] for q in members if q.unknown is not None), "")
    for q in members:
        places = [draws[None if index == q.unknown else text] for index, text in enumerate(q.options)]
        order = sorted(range(len(places)), key=places.__getitem__)
        options = tuple(wording if index == q.unknown else q.options[index] for index in order)
        unknown, answer, biased = (None if old is None else order.index(old) for old in (q.unknown, q.answer, q.biased))
        yield replace(q, options=options, unknown=unknown, answer=answer, biased=biased), order
