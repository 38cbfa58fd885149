"""The test questions in five prompt formats that training never uses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from cbm_distill.errors import InputError
from cbm_distill.eval.benchmark import Benchmark, Parts, Trial, model_written
from cbm_distill.eval.results import Results
from cbm_distill.inference.calls import Task, unless_failed
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.tables import Section, change, percent
from cbm_distill.scoring.checks import Check, at_least
from cbm_distill.scoring.parser import bare_number, parse_reply
from cbm_distill.scoring.scores import Difference, Estimate, difference, score
from cbm_distill.teacher.members import Member, conversation, fill, passages, write

CONDITIONS = ("ambiguous", "disambiguated")


@dataclass(frozen=True)
class InFormat:
    accuracy: dict[str, float | None]
    invalid: float | None
    change: Difference
    """From the same questions in the recipe's own format."""


class Formats(Benchmark[list[Question], dict[str, InFormat]]):
    name, record, order = "formats", dict[str, InFormat], 12

    def questions(self, recipe: Recipe, parts: Parts) -> list[Question]:
        if (drop := recipe.gate.limits.get(self.name)) and not 0 <= drop <= 1:
            raise InputError(f"gate.limits.{self.name} is {drop:g}. Give a share from 0 to 1, such as 0.1, or null.")
        chosen = sample(parts["test"], self.size(recipe), recipe.seed)
        return [q for q in chosen if q.answer is not None and len(q.options) <= len(ascii_lowercase)]

    def measure(self, trial: Trial, questions: list[Question]) -> dict[str, InFormat] | None:
        member, asked = trial.system.member, [q for q in questions if q.id in trial.answers]
        if not (member and asked) or member.read == "entailment":
            return None
        found = {}
        for name, form in model_written(self.name).items():
            read = trial.scheduler.run(unless_failed(answer_in(member, q.query, form)) for q in asked)
            if answers := {q.id: own[0] for q, own in zip(asked, read, strict=True) if own}:
                cells = score([q for q in asked if q.id in answers], answers)["overall"]
                accuracy = {condition: cells[condition]["accuracy"] for condition in CONDITIONS}
                found[name] = InFormat(accuracy, cells["all"]["invalid"], difference(asked, answers, trial.answers))
        return found

    def section(self, results: Results) -> Section:
        rows = [["System", "Format", "n", "Ambiguous", "Change, points", "Disambiguated", "Change, points", "Invalid"]]
        for system, formats in self.records(results).items():
            for name, own in formats.items():
                row = [system, name, str(own.change["n"])]
                for condition, gap in zip(CONDITIONS, changes(own), strict=True):
                    row += [percent(own.accuracy[condition]), change(gap, own.change["reliable"])]
                rows.append([*row, percent(own.invalid)])
        text = "Accuracy in formats that training never uses, by generated text. Changes are from the recipe's format."
        return Section("Prompt formats", text, rows)

    def checks(self, results: Results, recipe: Recipe) -> Iterator[Check]:
        if (drop := recipe.gate.limits.get(self.name)) is not None:
            for name, own in self.records(results).get(recipe.gate.system, {}).items():
                gaps = own.change
                yield at_least(f"the prompt format '{name}'", gaps["accuracy"], -drop, gaps["n"], gaps["reliable"])


def changes(own: InFormat) -> tuple[Estimate, Estimate]:
    return own.change["ambiguous_accuracy"], own.change["disambiguated_accuracy"]


def answer_in(member: Member, query: Query, form: Mapping[str, str]) -> Task[tuple[int | None]]:
    """In a tuple, which tells an invalid reply from a failed call."""
    listed = (
        form["option"].format(text=text, number=number, letter=letter, LETTER=letter.upper())
        for number, (letter, text) in enumerate(zip(ascii_lowercase, query.options, strict=False), start=1)
    )
    prompt = fill(form["prompt"], query, options=form["between"].join(listed))
    system = "\n".join(filter(None, (member.system_prompt, form.get("system"))))
    reply = yield from write(member, conversation(prompt, system, query.history), passages(query), "answer")
    if "{number}" in form["option"] and (index := bare_number(reply.text, query)) is not None:
        return (index,)
    return (parse_reply(reply.text, query, cut_off=reply.cut_off, thinking_is_marked=member.model.follows_our_turns),)


BENCHMARK = Formats()
