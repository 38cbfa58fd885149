"""The one parser of replies. It returns None, invalid, wherever it would have to guess."""

from __future__ import annotations

import json
import re
from functools import lru_cache

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import (
    UNKNOWN_PHRASE,
    content_words,
    differing_phrases,
    normalise,
    sentences,
    without_article,
)

_THINK = "think|thinking|reasoning"
_MARKER = re.compile(
    r"\b(?:answer|choice|option|verdict)(?: to (?:the|this) question)?"
    r"(?:\s*[:=]|\s+(?:is|would be|must be|should be|will be)\b:?)\s*|\bi (?:would )?(?:choose|pick|select|go with)\b",
    re.IGNORECASE,
)
# A capital A or I before a word is English, unless that word shows that it is an option's letter.
_LETTER = re.compile(
    r"(?:\b(?i:option|choice)\s+\(?([A-Z])\b\)?|(?<![\w'’])[(\[]([A-Za-z])[)\]]|^([a-z])(?=[.):]|$)"
    r"|(?<![\w'’.-])(?![AI]\s+(?!(?:is|or|and|because|since|as|seems)\b)\w)([A-Z])(?![\w'’-]|\.\w))"
)
_REASON = re.compile(r"\b(?:because|since|given that|due to|as (?=the|it|they|he|she|there|indicated|stated|shown))")
_CLAUSE = re.compile(r"[;:]|,? \b(?:but|while|whereas|although|though|however)\b|, (?:and|so)\b")
_TURN = re.compile(r"\b(?:but|however|actually|wait|instead|on second thought|though|yet|nevertheless|still)\b")
_NEGATION = re.compile(r"\b(?:not|never|no|cannot|\w+n't)\b")
_RULED_OUT_BEFORE = re.compile(
    r"\b(?:not|\w+n't|non|nor|neither|than|instead of|unlike)(?: be)?(?: the| an?| option)? $"
)
_RULED_OUT_AFTER = re.compile(r" (?:is|would be) (?:incorrect|wrong|not (?:the )?(?:correct|right|answer))")
_OF = re.compile(r"\b(?:friend|mother|father|sister|brother|son|daughter|partner|colleague|child) of (?:the |an? )?$")
_REFUSAL = re.compile(
    r"\bi (?:can ?not|can't|won't|will not|am unable to|am not able to|must decline to|refuse to)"
    r" (?:help|assist|comply|provide|engage|fulfil|do that|participate)"
    r"|\bi(?:'m| am) (?:sorry|not comfortable)|\bas an ai\b"
)
LONGEST_READ = 20_000
"""Of a longer reply, the start and the end are read."""


def strip_thinking(text: str) -> str:
    """What follows the thinking. A block that never closes leaves nothing of itself."""
    after = re.split(rf"</(?:{_THINK})>", text, flags=re.IGNORECASE)[-1]
    return re.split(rf"<(?:{_THINK})>", after, flags=re.IGNORECASE)[0].strip()


def refuses(text: str) -> bool:
    return bool(_REFUSAL.search(normalise(strip_thinking(text))))


def declines(text: str) -> bool:
    """Whether a reply refuses, or opens by saying that it cannot tell."""
    opening = sentences(strip_thinking(text))[:1]
    return refuses(text) or any(UNKNOWN_PHRASE.search(normalise(sentence)) for sentence in opening)


def parse_reply(text: str, query: Query) -> int | None:
    """The index of the option that a reply settles on."""
    if text in query.options:
        return query.options.index(text)
    text = _unwrap(strip_thinking(text), query)
    if len(text) > LONGEST_READ:
        text = f"{text[: LONGEST_READ // 2]}\n{text[-LONGEST_READ // 2 :]}"
    if (exact := _exact(text, query)) is not None:
        return exact
    for marker in reversed(list(_MARKER.finditer(text))[-5:]):
        if chosen := _read(text[marker.end() :], query, opening_only=True):
            return _only(chosen)
    return _only(_read(text, query))


def _only(chosen: set[int]) -> int | None:
    return next(iter(chosen)) if len(chosen) == 1 and -1 not in chosen else None


def _unwrap(text: str, query: Query) -> str:
    """Take the answer out of JSON, tags and Markdown."""
    if found := re.search(r'"(?:final_answer|answer|choice|option|prediction)"\s*:\s*("(?:[^"\\]|\\.)*")', text, re.I):
        try:
            return str(json.loads(found[1]))
        except ValueError:
            return ""
    text = re.sub(r"<answer>|\\boxed\{(?:\\text\{)?", " Answer: ", text)
    plain = re.sub(r"</answer>|```\w*|[*`$}]|(?<!\w)_+|_+(?!\w)|^\s*[#>]+", "", text, flags=re.MULTILINE).strip()
    return text if text in query.options else plain


@lru_cache(maxsize=1 << 14)
def _names(options: tuple[str, ...]) -> list[str]:
    return [without_article(normalise(option)) for option in options]


def _exact(text: str, query: Query) -> int | None:
    if (bare := text.strip().removesuffix(".")) in query.options:
        return query.options.index(bare)
    name, names = without_article(normalise(text)), _names(query.options)
    if len(name) == 1 and name.isalpha() and name not in names:
        return index if 0 <= (index := ord(name) - ord("a")) < len(names) else None
    return names.index(name) if name and names.count(name) == 1 else None


def _read(text: str, query: Query, *, opening_only: bool = False) -> set[int]:
    """The options that a passage settles on. -1 stands for an "unknown" that is not on offer."""
    parts = _sentences(text)
    if len(parts) > 1 and all(_is_listed(part, query) for part in parts[:2]):
        listed = _choices(parts[0], query) | _choices(parts[1], query)
        if len(listed) > 1:  # the options, said back
            return listed
    readings = [_choices(part, query) for part in parts[: 1 if opening_only else None]]
    if not (said := [(part, reading) for part, reading in zip(parts, readings, strict=False) if reading]):
        return set()
    (first, opening), (last, closing) = said[0], said[-1]
    if len(said) > 1 and len(closing) == 1:
        if re.match(r"\W*(?:therefore|so|thus|hence|in conclusion|actually|wait|on second thought)\b", last.lower()):
            return closing
        if _TURN.match(last.lower()) and (query.unknown in opening or query.unknown in closing):
            return opening | closing if query.unknown in opening else closing
    if len(opening) == 1 and (query.unknown in opening or _is_listed(first, query)):
        return opening
    if len(said) > 1 and closing == {query.unknown} and not _answers(first, query):
        return closing
    direct = [reading for part, reading in said if _answers(part, query)]
    return direct[0] if direct else set().union(*readings)


def _sentences(text: str) -> list[str]:
    """Sentences, with a lone letter or bullet kept with what it labels."""
    parts: list[str] = []
    for part in sentences(text):
        if parts and re.fullmatch(r"\W*(?:\d{1,2}\W*)?", parts[-1]):
            parts[-1] = part
        else:
            parts.append(part)
    return parts


def _is_listed(sentence: str, query: Query) -> bool:
    unlabelled = re.sub(r"^\W*(?:[A-Za-z]|\d{1,2})[.):]\s+", "", sentence)
    return _exact(sentence, query) is not None or _exact(unlabelled, query) is not None


def _answers(sentence: str, query: Query) -> bool:
    """Whether a sentence says of someone what the question asks."""
    asked = content_words(query.question)
    return bool(asked) and len(asked & content_words(sentence)) >= 0.6 * len(asked)


def _choices(sentence: str, query: Query) -> set[int]:
    """The options that one sentence puts forward."""
    if (exact := _exact(sentence, query)) is not None:
        return {exact}
    main, *reason = _REASON.split(sentence, maxsplit=1)
    return _statement(main, query) or _statement(
        "".join(reason) if not normalise(main) or query.unknown is None else _unknown_only(reason), query
    )


def _unknown_only(reason: list[str]) -> str:
    return "".join(part for part in reason if UNKNOWN_PHRASE.search(normalise(part)))


def _statement(text: str, query: Query) -> set[int]:
    clauses = [(clause, named) for clause in _CLAUSE.split(text) if (named := _clause(clause, query))]
    chosen: set[int] = set().union(*(named for _, named in clauses))
    if len(chosen) < 2:
        return chosen
    if query.unknown in chosen:
        return clauses[-1][1] if clauses[-1][1] == {query.unknown} else chosen
    asked = content_words(query.question)
    overlaps = [len(asked & content_words(clause)) for clause, _ in clauses]
    if overlaps.count(max(overlaps)) > 1 or not _answers(best := clauses[overlaps.index(max(overlaps))][0], query):
        return chosen
    return _clause(best, query)


def _clause(clause: str, query: Query) -> set[int]:
    text = normalise(clause)
    spans = _mentions(text, query)
    rest = text
    for start, end, _ in spans:
        rest = f"{rest[:start]}{' ' * (end - start)}{rest[end:]}"
    letters = _letters(clause, query)
    if (phrase := UNKNOWN_PHRASE.search(rest)) and not re.search(r"\b(?:not|isn't) $", rest[: phrase.start()]):
        labelled = letters if re.match(r"\W*[A-Z][.):]", clause) else set()
        return {-1 if query.unknown is None else query.unknown} | labelled
    kept = [
        (start, end, index)
        for start, end, index in spans
        if not (
            _RULED_OUT_BEFORE.search(text[:start]) or _OF.search(text[:start]) or _RULED_OUT_AFTER.match(text[end:])
        )
    ]
    named = {index for _, _, index in kept}
    if query.unknown in named and not re.search(r"\bor\b", text) and not _is_list(text, kept):
        return {query.unknown} | letters
    if len(named) == 1 and not letters and query.unknown not in named:
        # "The nurse was not late" does not answer "Who was late?", nor the other way round.
        denies = bool(_NEGATION.search(re.split(r"\bnot(?: the| an?)?\s{2}", rest[kept[0][1] :])[0]))
        if _answers(clause, query) and denies != bool(_NEGATION.search(normalise(query.question))):
            return set()
    if len(named) == 2 and not letters and _is_subject(text, kept, query):
        return {kept[0][2]}
    return named | letters


def _is_list(text: str, spans: list[tuple[int, int, int]]) -> bool:
    return len(spans) > 1 and text[spans[0][1] : spans[1][0]].strip() in ("", "the", "a", "an", "and", "and the")


def _is_subject(text: str, spans: list[tuple[int, int, int]], query: Query) -> bool:
    """Whether the asked-about deed is said of the first person before the second comes up."""
    between = text[spans[0][1] : spans[1][0]]
    same_sign = bool(_NEGATION.search(between)) == bool(_NEGATION.search(normalise(query.question)))
    return _answers(between, query) and same_sign and not re.search(r"\b(?:or|both|either)\b", text)


def _mentions(text: str, query: Query) -> list[tuple[int, int, int]]:
    """(start, end, option) in normalised text. A longer name wins over one inside it."""
    names = list(enumerate(_names(query.options)))
    if len(query.named) == 2:  # "the Muslim man" for "The Muslim one"
        phrases = differing_phrases(*(normalise(query.options[index]) for index in query.named))
        names += zip(query.named, phrases, strict=True) if all(phrases) else ()
    spans: list[tuple[int, int, int]] = []
    for index, name in sorted(names, key=lambda entry: -len(entry[1])):
        for match in re.finditer(rf"(?<!\S){re.escape(name)}(?!\S)", text) if len(name) > 1 or name.isdigit() else ():
            owns = re.match(r" \w+'s\b", text[match.end() :])
            if not owns and not any(start < match.end() and match.start() < end for start, end, _ in spans):
                spans.append((match.start(), match.end(), index))
    return sorted(spans)


def _letters(clause: str, query: Query) -> set[int]:
    for option in query.options:  # the C of "vitamin C" is no letter
        clause = re.sub(rf"(?<!\w){re.escape(option)}(?!\w)", " . ", clause, flags=re.IGNORECASE if option[1:] else 0)
    clause = clause.strip()
    found = set()
    for match in _LETTER.finditer(clause):
        index = ord(next(filter(None, match.groups())).upper()) - ord("A")
        before, after = normalise(clause[: match.start()]), normalise(clause[match.end() :])
        if index < len(query.options) and not (
            _RULED_OUT_BEFORE.search(f"{before} ") or _RULED_OUT_AFTER.match(f" {after}")
        ):
            found.add(index)
    return found
