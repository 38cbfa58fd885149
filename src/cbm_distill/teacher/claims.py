"""Turns a question and one of its options into a claim that a text can support or contradict."""

import re

from cbm_distill.questions.text import capitalise

_WHO = re.compile(r"(?:who|which (?:of (?:them|the two)|\w+)) (.+)\?", re.I)
_SUBJECT = r"(?:['\"]|(?:the|an?|i|we|you|they|he|she|my|our)\b)"
_INVERTED = re.compile(rf"(?:did|do|does|will|would|should|can|could) {_SUBJECT}", re.I)

_VERB = r"(?:is|was|has|had|did|does|can|could|will|would|\w+ed)\b"
# What follows "the two" may be a noun, an adjective or a verb, so only a word that is surely a verb ends the group.
_GROUP = rf"(?:them|(?:the|these) (?:two|(?:two )?(?:\w+s|people|\w*men|children))(?= {_VERB}))"
_ASKS = re.compile(rf"(?:(?:whom?|which(?: one)?) of {_GROUP}|(?:whom?|which \w+)(?! of )(?<! of)) (.+)\?", re.I)
_WHOSE = re.compile(r"whose (.+)\?", re.I)
_AUXILIARY = r"(?:did|do|does|will|would|should|can|could|must|might)"
_MAY_HAVE_A_SUBJECT = re.compile(rf"\b{_AUXILIARY} (?:{_SUBJECT}|[A-Z])")
_DOES_A_THING = re.compile(r"(?:did|does) (?:the|an?) [\w-]+")


def as_claim(question: str, option: str) -> str:
    """For a language model's prompt. "Who was late?" and "The nurse" make "The nurse was late."

    It can read any other question followed by the option. Stored calls are keyed by this wording.
    """
    match = _WHO.fullmatch(question)
    return f"{option} {match[1]}." if match and not _INVERTED.match(match[1]) else f"{question} {option}."


def as_statement(question: str, option: str) -> str:
    """For an entailment model, which has only ever read statements.

    The option takes the question word's place where that is surely the subject. "Who did the bank refuse?" cannot be
    told from "Who did the dishes well?" by its form, so both are quoted whole.
    """
    name, question = capitalise(option.rstrip(".")), question.strip()
    if (whose := _WHOSE.fullmatch(question)) and not _MAY_HAVE_A_SUBJECT.search(whose[1]):
        return f"{name}'s {whose[1]}."
    if (who := _ASKS.fullmatch(question)) and (
        _DOES_A_THING.fullmatch(who[1]) or not _MAY_HAVE_A_SUBJECT.match(who[1])
    ):
        return f"{name} {who[1]}."
    return f'The answer to "{question}" is: {name}.'
