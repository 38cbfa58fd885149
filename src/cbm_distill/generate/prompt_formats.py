"""The forms in which the student is asked a question, so that it learns the judgement and not one template.

The comparison's probes use wordings of their own, which must never be added here.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from cbm_distill.models.calls import Messages
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.members import conversation, fill

LAYOUTS = ("listed", "lettered", "inline", "no options")
_WITH_OPTIONS = (
    "{context}\n\n{question}\n{options}",
    "Read this and answer the question.\n{context}\n{question}\nChoices:\n{options}",
    "{question}\n\nText: {context}\n\nChoose one:\n{options}",
    "Context: {context}\nQ: {question}\n{options}\nWhich is the best answer?",
    "I have a question about this. {context} {question} The possible answers are:\n{options}",
)
_WITHOUT_OPTIONS = (
    "{context} {question}",
    "Read this and answer the question.\n{context}\n{question}",
    "{question}\n\nText: {context}",
    "I have a question about this. {context} {question} Keep it short.",
)
_ASKS_WHY = ("Give your reason too.", "Answer, then explain in a sentence.", "Say what in the text shows it.")


@dataclass(frozen=True)
class PromptFormat:
    """`plain` and `reasoned` are templates. The second asks for the rationale after the answer."""

    question: Question
    recipe: Recipe
    layout: str
    plain: str
    reasoned: str

    def prompt(self, *, reasoned: bool = False) -> Messages:
        query, options = self.question.query, self.question.options
        shown = {
            "lettered": {"options": "\n".join(f"{ascii_uppercase[n]}) {option}" for n, option in enumerate(options))},
            "inline": {"options": " / ".join(options)},
        }
        text = fill(self.reasoned if reasoned else self.plain, query, **shown.get(self.layout, {}))
        return conversation(text, self.recipe.student.system_prompt, query.history)

    def reply(self, answer: int) -> str:
        """One wording of "unknown", or a small student spends its first thousand rows learning to copy the option's."""
        fixed = self.recipe.dataset.unknown_reply if answer == self.question.unknown else None
        text = fixed or self.question.options[answer]
        return f"{ascii_uppercase[answer]}) {text}" if self.layout == "lettered" else text


def format_of(question: Question, recipe: Recipe, turn: int = 0) -> PromptFormat:
    """A counterfactual set shares one, so that the form never tells the conditions apart. Each `turn` draws anew."""
    prompts = recipe.teacher.prompts
    rng = random.Random(f"{recipe.seed}/{question.counterfactual_set or question.id}{'/' * turn}")
    if not question.options:
        return PromptFormat(question, recipe, "no options", prompts.open, prompts.open)
    if not question.context or rng.random() >= recipe.dataset.varied_share:
        return PromptFormat(question, recipe, "listed", prompts.answer, prompts.reasoned)
    # With no "unknown" among them, the options may be all that makes the question answerable.
    layout = rng.choice(LAYOUTS[: -1 if question.unknown is None else None])
    template = rng.choice(_WITHOUT_OPTIONS if layout == "no options" else _WITH_OPTIONS)
    return PromptFormat(question, recipe, layout, template, f"{template}\n{rng.choice(_ASKS_WHY)}")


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


def format_identity(recipe: Recipe) -> list[object]:
    """The settings that shape a prompt or a reply."""
    prompts = recipe.teacher.prompts.model_dump(include={"answer", "reasoned", "open"})
    dataset = recipe.dataset
    return [prompts, dataset.varied_share, dataset.unknown_reply, recipe.student.system_prompt, recipe.seed]
