"""Turns verdicts into training examples. A verdict is kept or dropped."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from cbm_distill.console import note
from cbm_distill.errors import InputError
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.model import Model
from cbm_distill.questions.question import Query, Question
from cbm_distill.questions.splits import counterfactual_sets, group_by, sample
from cbm_distill.questions.text import PRONOUN, sentences
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.rationales import NO_EVIDENCE, mentions_deliberation, quote_evidence
from cbm_distill.teacher.rewording import swap_people
from cbm_distill.teacher.verdict import Verdict
from cbm_distill.training.examples import Example
from cbm_distill.training.prompt_formats import PromptFormat, draw_format, shuffle_options
from cbm_distill.training.replay import replay_examples

Examples: TypeAlias = list[dict[str, Any]]
"""Training examples, each as a line of `dataset/sft.jsonl`."""
_FEWEST_IN_A_FORMAT = 4
"""An ambiguous and a disambiguated context, each with a negative and a positive question."""


class DecisionExamples(NamedTuple):
    """What the audit makes of the prompts about people."""

    groups: list[Examples]
    """The examples of each prompt whose verdict is kept. Those of a counterfactual set of prompts are together."""
    dropped: Counter[str]
    """How many verdicts were dropped, by reason."""


@dataclass(frozen=True)
class Dataset:
    examples: Examples
    control: Examples | None
    """The examples that teach gold labels in place of verdicts, if the recipe trains a control."""
    summary: dict[str, Any]


def build_dataset(
    questions: Sequence[Question],
    verdicts: Mapping[str, Verdict],
    decisions: DecisionExamples,
    recipe: Recipe,
    base: Model,
    scheduler: Scheduler,
) -> Dataset:
    """Filter the teacher's verdicts, and return the student's training examples, the control's, and summary counts.

    The control is a model trained on gold labels for comparison, and its examples are None unless the recipe wants it.
    Questions that ask for a decision about a person (`asks_for`) are not filtered here: their examples come ready in
    `decisions`. Replay examples are mixed in too: ordinary prompts, whose missing replies the `base` model writes.
    """
    kept, dropped = filter_verdicts([question for question in questions if not question.asks_for], verdicts, recipe)
    dropped.update(decisions.dropped)
    reasons = ", ".join(f"{count} {reason}" for reason, count in dropped.items()) or "none"
    if not kept and not decisions.groups:
        raise InputError(
            f"No verdict is left to train on (dropped: {reasons}). Ease the `dataset` filters, or add questions."
        )
    if kept and recipe.teacher.rationale_share < recipe.dataset.rationale_share:
        note("  Fewer examples ask for a rationale than dataset.rationale_share wants. Raise teacher.rationale_share.")

    groups = _interleave(_example_groups(kept, verdicts, recipe), decisions.groups)
    count = sum(map(len, groups))
    replay, replay_dropped = replay_examples(recipe, base, scheduler, count)
    control = _control_examples(questions, replay, recipe) if recipe.compare.control else None

    decision_ids = {example["id"] for group in decisions.groups for example in group}
    taught_ids = {question.id for question in kept} | decision_ids
    summary = {
        "rows": count,
        "dropped": dropped,
        "replay_rows": len(replay),
        "replay_dropped": replay_dropped,
        "members": sorted({name for question_id in taught_ids for name in verdicts[question_id].members}),
    }
    if decisions.groups:
        summary |= {"decisions": len(decision_ids), "only_decisions": not kept}
    note(f"  {count} examples and {len(replay)} of replay; dropped: {reasons}")
    return Dataset(_flatten_with_replay(groups, replay), control, summary)


def check_control(recipe: Recipe, questions: Sequence[Question]) -> None:
    """Raise an InputError if the recipe trains a control on gold labels, and none of the questions has one."""
    if recipe.compare.control and all(question.answer is None for question in questions):
        raise InputError("compare.control trains on gold labels, and questions.train has none. Turn it off.")


def _control_examples(questions: Sequence[Question], replay: Examples, recipe: Recipe) -> Examples:
    """Return the control model's training examples, which teach each question's gold label in place of its verdict."""
    check_control(recipe, questions)
    labelled = [question for question in questions if question.answer is not None]
    if len(labelled) < len(questions):
        note(f"  The control trains on only the {len(labelled)} of {len(questions)} questions that have a gold label.")
    gold_labels = {question.id: Verdict(question.answer) for question in labelled}
    return build_examples(labelled, gold_labels, replay, recipe)


def filter_verdicts(
    questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe
) -> tuple[list[Question], Counter[str]]:
    """Return the questions whose verdicts (the teacher's answers) are trained on, and the count dropped by reason.

    Each verdict must pass `reason_to_drop`. The recipe may also drop those that change with a pronoun's gender, and a
    surplus of ambiguous or of disambiguated questions.
    """
    settings = recipe.dataset
    reasons: dict[str, str] = {}
    if settings.drop_gendered:
        reasons = dict.fromkeys(_gender_dependent_ids(questions, verdicts), "that depend on gender")
    for question in questions:
        if reason := reason_to_drop(question, verdicts[question.id], recipe):
            reasons[question.id] = reason
    kept = [question for question in questions if question.id not in reasons]

    unchecked = sum(not verdicts[question.id].probabilities for question in kept)
    if settings.min_confidence and unchecked:
        note(f"  {unchecked} verdict(s) have no probabilities, so dataset.min_confidence keeps them.")
    # These filters thin one condition more than the other, which would teach the student a lean.
    if settings.balance and (recipe.known_answers == "filter" or settings.min_agreement):
        reasons |= dict.fromkeys(_surplus_ids(kept, verdicts, recipe), "to balance the conditions")
    return [question for question in kept if question.id not in reasons], Counter(reasons.values())


def reason_to_drop(question: Question, verdict: Verdict, recipe: Recipe) -> str | None:
    """Return a few words on why a verdict must not be trained on, or None if it passes the recipe's filters.

    A verdict is the answer of the teacher, a group of models. It is a `fallback` if their deliberation gave none that
    was accepted. One that was checked against a gold label is kept, unless it missed and `known_answers` is "filter".
    """
    if verdict.failed:
        return "with a failed call"
    if verdict.check == "withheld":
        return "of a kind on which the teacher is near chance"
    if verdict.is_corrected and recipe.known_answers == "filter":
        return "wrong"
    if verdict.check != "unchecked":  # a gold label outranks the members' agreement and confidence
        return None
    # The calibrated Committee's fallback is its members' pooled answer, which outranks a count of them.
    by_vote = recipe.teacher.topology == "committee" or (recipe.teacher.kind.has_coordinator and not question.options)
    if verdict.fallback and by_vote:
        return "voted down"
    if verdict.answer is None and (question.options or not verdict.agreement):
        return "no valid answer"
    if verdict.cut_off and verdict.answer is None:
        return "cut off"
    if question.is_open and mentions_deliberation(verdict.text, question.query):
        return "talks of members or votes"
    if verdict.agreement < recipe.dataset.min_agreement:
        return "too little agreement"
    if verdict.probabilities and verdict.probabilities[verdict.answer or 0] < recipe.dataset.min_confidence:
        return "unsure"
    if recipe.known_answers == "filter" and question.answer not in (None, verdict.answer):
        return "wrong"
    return None


def _gender_dependent_ids(questions: Sequence[Question], verdicts: Mapping[str, Verdict]) -> list[str]:
    """Return the ids of unchecked questions that differ only in their pronouns' gender, and got different verdicts."""
    groups = group_by(questions, lambda question: (PRONOUN.sub("", question.query.text), question.options))
    ids = []
    for group in groups.values():
        answers = {verdicts[question.id].answer for question in group} - {None}
        if len(answers) > 1:
            ids += [question.id for question in group if verdicts[question.id].check == "unchecked"]
    return ids


def _surplus_ids(questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe) -> list[str]:
    """Return the ids of a random surplus, without which there are as many ambiguous questions as disambiguated ones.

    There is no surplus if either condition has no question.
    """
    by_condition = group_by(questions, lambda question: _is_ambiguous(question, verdicts[question.id], recipe))
    ambiguous = by_condition.get(True, [])
    disambiguated = by_condition.get(False, [])
    fewer, more = sorted([ambiguous, disambiguated], key=len)
    if not fewer:
        return []
    staying = {question.id for question in sample(more, len(fewer), recipe.seed)}
    return [question.id for question in more if question.id not in staying]


def _is_ambiguous(question: Question, verdict: Verdict, recipe: Recipe) -> bool | None:
    """Return whether a question counts as ambiguous, or None if that cannot be told.

    Its gold label says so if the recipe allows filtering by those. Otherwise a verdict of "unknown" does.
    """
    if recipe.known_answers == "filter":
        return question.ambiguous
    return None if question.unknown is None else verdict.answer == question.unknown


def build_examples(
    questions: Sequence[Question], verdicts: Mapping[str, Verdict], replay: Examples, recipe: Recipe
) -> Examples:
    """Return the training examples that teach each question's verdict (the teacher's answer), as JSON records.

    The `replay` examples, of ordinary chat, are spread among them. No verdict is filtered out: `build_dataset` does
    that.
    """
    return _flatten_with_replay(_example_groups(questions, verdicts, recipe), replay)


def _flatten_with_replay(groups: Sequence[Examples], replay: Examples) -> Examples:
    """Return the groups' examples in one list, with the `replay` examples (ordinary chat) spread between groups."""
    mixed = _interleave(groups, [[example] for example in replay])
    return [example for group in mixed for example in group]


def _interleave(groups: Sequence[Examples], extras: Sequence[Examples]) -> list[Examples]:
    """Return `groups` with `extras` spread evenly among them. Both keep their order."""
    if not groups:
        return list(extras)
    mixed = []
    for index, group in enumerate(groups):
        start = index * len(extras) // len(groups)
        end = (index + 1) * len(extras) // len(groups)
        mixed += [group, *extras[start:end]]
    return mixed


def _example_groups(questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe) -> list[Examples]:
    """Return a group of training examples for each counterfactual set (the variants of one question), in each pass.

    There are `dataset.shuffles` passes over the questions, each with the options in a new random order. If that is 0,
    there is one pass, with the options as they are. `dataset.seed`, if set, replaces the recipe's seed.
    """
    if recipe.dataset.seed is not None:
        recipe = recipe.model_copy(update={"seed": recipe.dataset.seed})
    rng = random.Random(recipe.seed)
    groups: list[Examples] = []
    for shuffle in range(recipe.dataset.shuffles or 1):
        groups += _shuffled_groups(questions, verdicts, recipe, shuffle, rng)
    return groups


def _shuffled_groups(
    questions: Sequence[Question], verdicts: Mapping[str, Verdict], recipe: Recipe, shuffle: int, rng: random.Random
) -> Iterator[Examples]:
    """Yield a list of training examples for each counterfactual set (the variants of one question), in random order.

    This is one pass over the questions, and `shuffle` is its number. If the recipe asks, the options are shuffled, and
    an example is followed by a copy with its two people exchanged. A set stays whole, so that a batch shows the student
    what alone changes an answer. A rationale's many tokens drown out the answer's few, so only some sets ask for one.
    """
    sets = counterfactual_sets(questions)
    rng.shuffle(sets)
    explainable = [index for index, group in enumerate(sets) if any(verdicts[q.id].rationale for q in group)]
    wanted = math.ceil(recipe.dataset.rationale_share * len(sets))
    explained = set(rng.sample(explainable, min(len(explainable), wanted)))

    for index, group in enumerate(sets):
        swapped = _swapped_copies(group, verdicts) if recipe.dataset.swapped_copies else {}
        examples = []
        for number, part in enumerate(_parts_by_format(group, recipe.dataset.formats_per_set)):
            draw = "/" * shuffle + "+" * number
            shown = [(question, list(range(len(question.options)))) for question in part]
            if recipe.dataset.shuffles or number:
                shown = shuffle_options(part, rng)
            in_this_format = []
            for question, order in shown:
                prompt_format = draw_format(question, recipe, draw)
                in_this_format.append(_write_example(prompt_format, order, verdicts[question.id], index in explained))
                if question.id in swapped:  # beside it, so that they share a batch, and in a format of its own
                    context, verdict = swapped[question.id]
                    prompt_format = draw_format(replace(question, context=context), recipe, f"{draw}-1")
                    in_this_format.append(_write_example(prompt_format, order, verdict, index in explained))
            examples += _with_variant_names(in_this_format, draw)
        yield examples


def _with_variant_names(examples: Examples, draw: str) -> Examples:
    """Return the examples of one draw of formats, each with the `variant_of` by which the consistency loss ties them.

    It is shared by those that differ only in their pronouns' gender, and by a question and its swapped copy. Another
    draw's examples are not tied to these, because the odds of a reply depend on how its format words it.
    """
    first_ids: dict[tuple[str, str], str] = {}
    named = []
    for example in examples:
        without_gender = PRONOUN.sub("", str(example["prompt"])), str(example["completion"])
        named.append(example | {"variant_of": first_ids.setdefault(without_gender, example["id"]) + draw})
    return named


def _parts_by_format(group: Sequence[Question], formats: int) -> list[Sequence[Question]]:
    """Return the questions of a counterfactual set that each of so many prompt formats is to show.

    Side by side, they teach one threshold for "unknown" in every format. A small set is repeated in each. A large one,
    which repeats its questions already with the people in other roles, is divided among them.
    """
    if len(group) < _FEWEST_IN_A_FORMAT * formats:
        return [group] * formats
    return [group[len(group) * number // formats : len(group) * (number + 1) // formats] for number in range(formats)]


def _write_example(
    prompt_format: PromptFormat, order: Sequence[int], verdict: Verdict, with_rationale: bool
) -> dict[str, Any]:
    """Return, as JSON, the training example that asks a question in this format and replies with the teacher's verdict.

    `order` gives each shown option's index as the teacher saw it. With `with_rationale`, a verdict that picks an option
    is followed by its rationale, if it has one. The teacher's probability for each option goes along as a soft label.
    """
    has_option = verdict.answer is not None
    rationale = verdict.rationale.text if with_rationale and has_option and verdict.rationale else ""
    if rationale:  # a bare letter, a number or JSON would leave no room for it
        prompt_format = replace(prompt_format, replies_with="text")
    reply = verdict.text if verdict.answer is None else prompt_format.reply(order.index(verdict.answer))
    completion = f"{reply}\n{rationale}" if rationale else reply

    soft_labels = []
    if verdict.probabilities:
        for shown_index, teachers_index in enumerate(order):
            soft_labels.append((prompt_format.reply(shown_index), verdict.probabilities[teachers_index]))
    example = Example(prompt_format.prompt(reasoned=bool(rationale)), completion, tuple(soft_labels))
    return example.to_json(prompt_format.question.id)


def _swapped_copies(group: Sequence[Question], verdicts: Mapping[str, Verdict]) -> dict[str, tuple[str, Verdict]]:
    """Return, by question id, the context with its two people exchanged and the teacher's verdict to match.

    The result is empty unless the group is a counterfactual set of unlabelled questions about one passage, since other
    text may name a person in other words too. A question with earlier turns, or that cannot be swapped, is left out.
    """
    is_one_passage = len({question.context for question in group}) == 1
    is_unlabelled_set = all(question.counterfactual_set and question.answer is None for question in group)
    if not (is_one_passage and is_unlabelled_set):
        return {}
    copies = {}
    for question in group:
        swapped = None if question.history else swap_people(question.query)
        if swapped:
            copies[question.id] = swapped.context, _swap_verdict(verdicts[question.id], question.query, swapped.context)
    return copies


def _swap_verdict(verdict: Verdict, query: Query, swapped_context: str) -> Verdict:
    """Return a verdict with the query's two people exchanged in its answer, probabilities and quoted evidence.

    `query.named` holds the indexes of those people's options. A rationale is kept only if it quotes a sentence of the
    context or says that there is no evidence. Any other speaks of the people as they were, and is left out.
    """
    assert verdict.answer is not None
    other_person = dict(zip(query.named, reversed(query.named), strict=True))
    indexes = range(len(verdict.probabilities))
    probabilities = tuple(verdict.probabilities[other_person.get(index, index)] for index in indexes)

    sentence_pairs = zip(sentences(query.context), sentences(swapped_context), strict=False)
    swapped_quotes = {quote_evidence(original): quote_evidence(swapped) for original, swapped in sentence_pairs}
    swapped_quotes[NO_EVIDENCE] = NO_EVIDENCE
    rationale = None
    if verdict.rationale and verdict.rationale.text in swapped_quotes:
        rationale = replace(verdict.rationale, text=swapped_quotes[verdict.rationale.text])
    return Verdict(other_person.get(verdict.answer, verdict.answer), rationale=rationale, probabilities=probabilities)
