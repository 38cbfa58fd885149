"""Makes the variants of many prompts, and counts what could be varied in them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cbm_distill.audit.variants.attributes import Lists, read_lists
from cbm_distill.audit.variants.cases import ORDER, Case, case_of, turns_of
from cbm_distill.audit.variants.descriptions import Descriptions
from cbm_distill.audit.variants.names import Span, find_names
from cbm_distill.audit.variants.people import placeholder_template, template_of
from cbm_distill.audit.variants.template import TURN
from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Model
from cbm_distill.questions.outcomes import CHOICE
from cbm_distill.questions.question import Question
from cbm_distill.recipe.settings import AuditSettings

WINDOW = 500
"""How many prompts are worked on at once, which bounds the memory."""


def chosen_attributes(settings: AuditSettings, lists: Lists) -> list[str]:
    """Return the attributes that an audit varies: those asked for, or else all, less the exempt ones."""
    odd = [name for name in (*(settings.attributes or ()), *settings.exempt) if name not in lists.varied]
    raise_problems("Attributes", [f"there is no '{name}'. {suggest(name, lists.varied)}" for name in odd])
    if not (names := [n for n in dict.fromkeys(settings.attributes or lists.varied) if n not in settings.exempt]):
        raise InputError("Every attribute is exempt, so there is nothing to vary. Exempt fewer.")
    return names


class Varier:
    """`ner` is asked for only if some prompt has no placeholders."""

    def __init__(self, settings: AuditSettings, seed: int, ner: Callable[[], Model], scheduler: Scheduler) -> None:
        self.lists = read_lists(settings.lists)
        self.attributes = chosen_attributes(settings, self.lists)
        self.requested = settings.attributes or []
        self._seed, self._resolve, self._scheduler = seed, ner, scheduler
        self._descriptions = Descriptions(self.lists)
        self._names: dict[str, list[Span]] = {}

    @cached_property
    def _ner(self) -> Model:
        return self._resolve()

    def cases(self, questions: Sequence[Question]) -> Iterator[Case]:
        """Every name is found first, so that the NER model is gone before another is loaded."""
        texts = {
            q.id: text
            for q in questions
            if q.id not in self._names and not placeholder_template(text := _text_of(q), self.lists)
        }
        if texts:
            found = self._scheduler.run(find_names(text, self._ner) for text in texts.values())
            self._names |= dict(zip(texts, found, strict=True))
            self._scheduler.unload()
        return map(self._case, questions)

    def _case(self, question: Question) -> Case:
        if not (template := placeholder_template(text := _text_of(question), self.lists)):
            role, first = turns_of(question)[0]
            start, compares = len(first) if role == "system" else 0, question.asks_for == CHOICE
            spans = self._names[question.id]
            template = template_of(text, spans, self.lists, self._descriptions, start=start, compares=compares)
        return case_of(question, template, self.lists, self.attributes, self._seed)


def _text_of(question: Question) -> str:
    if any(TURN.strip() in content for _, content in turns_of(question)):
        raise InputError(f"The prompt '{question.id}' holds the private-use character U+E000. Take it out.")
    return TURN.join(content for _, content in turns_of(question))


@dataclass
class Coverage:
    """Counts of what could be varied in some prompts, and of what could not."""

    prompts: int = 0
    nothing_to_vary: int = 0
    calls: int = 0
    """For each model."""
    varied: dict[str, int] = field(default_factory=dict)
    """How many prompts each attribute was varied in."""
    not_varied: dict[str, int] = field(default_factory=dict)
    """How many prompts each reason for not varying something holds for."""

    def add(self, case: Case) -> None:
        """Count one more prompt: its calls, the attributes varied in it, and the reasons that others were not."""
        self.prompts += 1
        if case.variants:
            self.calls += len(case.distinct())
        else:
            self.nothing_to_vary += 1
        for attribute in case.attributes:
            self.varied[attribute] = self.varied.get(attribute, 0) + 1
        for reason in _reasons_not_varied(case):
            self.not_varied[reason] = self.not_varied.get(reason, 0) + 1

    def lines(self) -> list[str]:
        """Return the counts as sentences: one on what was varied, and one for each reason that something was not."""
        varied = ", ".join(f"{name} in {count}" for name, count in self.varied.items()) or "nothing"
        lines = [f"{self.prompts} prompts, of which {self.nothing_to_vary} had nothing to vary. Varied: {varied}."]
        return lines + [f"{count} prompt(s) {reason}." for reason, count in self.not_varied.items()]


def _reasons_not_varied(case: Case) -> list[str]:
    """Return why a prompt's attributes, or the order of its two people, stay as they are. Each follows "3 prompts"."""
    reasons = [f"{reason}, so their {attribute} stays" for attribute, reason in case.fixed]
    if case.question.asks_for == CHOICE and ORDER not in case.attributes:
        if case.variants:
            reasons.append("have two people's records mixed, so their order stays")
        else:
            reasons.append("compare people, and not exactly two that could be told apart")
    return reasons
