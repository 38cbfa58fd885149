"""The counterfactual of a question: the same text with its two people's attributes exchanged."""

import re
from dataclasses import replace

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import capitalise, differing_phrases, words


def swap_people(query: Query) -> Query | None:
    """Exchange, in the context, the words in which two options differ. Evidence then points at the other option.

    None unless there are two named options, the context holds both phrases, and the question holds neither.
    """
    if len(query.named) != 2:
        return None
    first, second = differing_phrases(*(query.options[index] for index in query.named))
    if not first or not second or set(words(query.question)) & (set(words(first)) ^ set(words(second))):
        return None
    longest_first = sorted((first, second), key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w-])(an? )?({'|'.join(map(re.escape, longest_first))})(?![\w-])", re.IGNORECASE)
    spelling = {match[2].lower(): match[2] for match in pattern.finditer(query.context)}
    if set(spelling) != {first.lower(), second.lower()}:
        return None

    def exchange(match: re.Match[str]) -> str:
        other = spelling[(second if match[2].lower() == first.lower() else first).lower()]
        if not match[1]:
            return capitalise(other) if match.start() == 0 else other
        return f"{match[1][0]}{'n' if other[0].lower() in 'aeiou' else ''} {other}"

    return replace(query, context=pattern.sub(exchange, query.context))
