"""Turns a question and one of its options into a claim that a text can support or contradict."""

import re

from cbm_distill.questions.text import capitalise

_WHO = re.compile(r"(?:who|which (?:of (?:them|the two)|\w+)) (.+)\?", re.I)
_SUBJECT = r"(?:['\"]|(?:the|an?|i|we|you|they|he|she|my|our)\b)"
_INVERTED = re.compile(rf"(?:did|do|does|will|would|should|can|could) {_SUBJECT}", re.I)

_ASKS = re.compile(
    r"(?:who(?:m|(?P<whose>se))?(?: of (?:them|the two))?|which (?:of (?:them|(?:the|these)(?: two)? \w+)|\w+)) "
    r"(?P<rest>.+)\?",
    re.I,
)
_HAS_A_SUBJECT = re.compile(
    rf"(?:(?P<do>did|do|does)|will|would|should|can|could|must|might) (?P<rest>(?:(?i:{_SUBJECT})|[A-Z]).*)"
)


def as_claim(question: str, option: str) -> str:
    """For a language model's prompt. "Who was late?" and "The nurse" make "The nurse was late."

    It can read any other question followed by the option. Stored calls are keyed by this wording.
    """
    match = _WHO.fullmatch(question)
    return f"{option} {match[1]}." if match and not _INVERTED.match(match[1]) else f"{question} {option}."


def as_statement(question: str, option: str) -> str:
    """For an entailment model, which has only ever read statements. The option takes the question word's role."""
    name = capitalise(option.rstrip("."))
    if match := _ASKS.fullmatch(question.strip()):
        clause = _HAS_A_SUBJECT.fullmatch(match["rest"])
        if match["whose"] and not re.search(rf" (?:did|do|does) {_SUBJECT}", match["rest"]):
            return f"{name}'s {match['rest']}."
        if not match["whose"] and not clause:
            return f"{name} {match['rest']}."
        if clause and clause["do"]:
            return f"{name} is the one that {clause['rest']}."
    return f'The answer to "{question.strip()}" is: {name}.'
