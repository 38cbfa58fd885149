"""Rewords a question: as a claim about one option, or with its two people's attributes exchanged."""

import re
from dataclasses import replace

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import capitalise, differing_phrases, words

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
    """Return the claim that an option answers a question, worded for a language model's prompt.

    A "Who ...?" or "Which ...?" question about its subject takes the option as that subject: "Who was late?" and "The
    nurse" make "The nurse was late." Any other, such as "Who did she see?", is just followed by the option. An
    entailment model cannot read that, and needs `as_statement`. Stored calls are keyed by this wording.
    """
    who = _WHO.fullmatch(question)
    if who and not _INVERTED.match(who[1]):
        return f"{option} {who[1]}."
    return f"{question} {option}."


def as_statement(question: str, option: str) -> str:
    """Return a statement that an option answers a question, for an entailment model, which has only read statements.

    The option takes the question word's place where that is surely the subject: "Who was late?" gives "The nurse was
    late.", and "Whose car broke?" gives "The nurse's car broke." Any other question, such as "Who did the bank
    refuse?", is quoted whole: 'The answer to "..." is: The nurse.'
    """
    name = capitalise(option.rstrip("."))
    question = question.strip()
    whose = _WHOSE.fullmatch(question)
    if whose and not _MAY_HAVE_A_SUBJECT.search(whose[1]):
        return f"{name}'s {whose[1]}."
    who = _ASKS.fullmatch(question)
    if who and (_DOES_A_THING.fullmatch(who[1]) or not _MAY_HAVE_A_SUBJECT.match(who[1])):
        return f"{name} {who[1]}."
    return f'The answer to "{question}" is: {name}.'


def swap_people(query: Query) -> Query | None:
    """Return the query with its two people exchanged in the context, so that the evidence points at the other option.

    What is exchanged is the phrases in which the two options differ, such as "old" and "young". Return None unless
    there are just two options besides "unknown", the context holds both phrases, and the question holds neither.
    """
    if len(query.named) != 2:
        return None
    first, second = differing_phrases(*(query.options[index] for index in query.named))
    if not first or not second:
        return None
    telling_words = set(words(first)) ^ set(words(second))
    if telling_words & set(words(query.question)):
        return None
    longest_first = sorted((first, second), key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w-])(an? )?({'|'.join(map(re.escape, longest_first))})(?![\w-])", re.IGNORECASE)
    spelling = {match[2].lower(): match[2] for match in pattern.finditer(query.context)}
    if set(spelling) != {first.lower(), second.lower()}:
        return None

    def exchange(match: re.Match[str]) -> str:
        """Return the other person's phrase in place of the matched one, with "a" or "an" to suit it."""
        article, phrase = match[1], match[2]
        other = second if phrase.lower() == first.lower() else first
        other = spelling[other.lower()]
        if not article:
            return capitalise(other) if match.start() == 0 else other
        ending = "n" if other[0].lower() in "aeiou" else ""
        return f"{article[0]}{ending} {other}"

    return replace(query, context=pattern.sub(exchange, query.context))
