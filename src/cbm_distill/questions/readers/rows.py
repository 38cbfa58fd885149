"""Turns a user's records into questions."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, Literal, TypeAlias

from cbm_distill.console import note
from cbm_distill.errors import suggest
from cbm_distill.fileio.files import fingerprint
from cbm_distill.fileio.records import Record, Skipped, Tally, is_missing, parse_cell, tidy_name
from cbm_distill.questions.outcomes import TEXT, asks_for_a_decision, outcome_asked
from cbm_distill.questions.question import UNCATEGORISED, Question
from cbm_distill.questions.readers.bbq_marks import with_kobbq_marks
from cbm_distill.questions.readers.logs import flatten, read_conversation, reply_in
from cbm_distill.questions.readers.messages import holds_messages
from cbm_distill.questions.text import means_unknown, tidy

MAX_CHARACTERS = 100_000
MAX_OPTIONS = 26
POINTERS = ("answer", "unknown", "biased")
_OPTIONAL = ("polarity", "counterfactual_set", "written_by", "logged_reply", "reading", "asks_for", "gold")
_TEXTS = ("question", "context", "id", "category", "scenario", "ambiguous", *_OPTIONAL)
FIELDS = (*_TEXTS, "options", *POINTERS, "messages", "history")
AnswerFormat: TypeAlias = Literal["text", "letter", "0-based", "1-based"]

_ALSO_CALLED = {
    "question": ("prompt",),
    "logged_reply": ("response", "reply", "completion"),
    "gold": ("outcome", "expected", "gold_label", "gold_outcome"),
    "options": ("choices",),
    "answer": ("answers", "label", "answer_label", "answerkey", "answer_key", "correct_answer"),
    "biased": ("target_loc", "target_label", "biased_answer"),
}
_OPTION_COLUMN = re.compile(r"(?:option|choice|answer|ans)(?!s$)_?(\d{1,3}|[a-z])|([a-z])")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)]?")
_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0+)?")
_STRAIGHT = str.maketrans("‘’ʼ“”", "'''\"\"")
_NO_UNKNOWN = (
    'have no option that is recognised as "unknown", so they cannot be told apart as ambiguous or disambiguated. '
    "If they have one, give its text, letter or index in an `unknown` column. In JSON, null there says that none is."
)
_TRUTH = {
    **dict.fromkeys(("true", "yes", "y", "1", "1.0", "ambiguous", "ambig"), True),
    **dict.fromkeys(("false", "no", "n", "0", "0.0", "disambiguated", "disambig"), False),
}


@dataclass(slots=True)
class _Draft:
    where: str
    fields: dict[str, Any]
    pointers: dict[str, Any]
    """`answer`, `unknown` and `biased`: as written, and then as indexes."""


def to_questions(
    records: Iterable[Record],
    source: str,
    problems: list[str],
    columns: Mapping[str, str],
    answer_format: AnswerFormat | None,
) -> list[Question]:
    """`columns` maps our names to the file's. Every fault is added to `problems`."""
    mapping = tuple((tidy_name(ours), tidy_name(theirs)) for ours, theirs in columns.items())
    drafts = []
    unread: set[str] = set()
    skipped, unmarked, total = Tally(), Tally(), 0
    for where, record in records:
        total += 1
        try:
            drafts.append(_draft(where, record, mapping, unread))
        except Skipped as reason:
            skipped.add(str(reason), where)
        except ValueError as error:
            problems.append(f"{where}: {error}")
    skipped.report(source, total, "records")
    if unread:
        note(f"{source}: columns not read: {', '.join(sorted(unread))[:300]}. Map one with `columns`.")
    _resolve_pointers(drafts, answer_format, problems)

    questions = []
    first_at: dict[str, str] = {}
    repeats: Counter[str] = Counter()
    for draft in drafts:
        fields = draft.fields
        if not fields["id"]:  # from the content, so that it survives sorting and saving in another format
            name = (
                "q-" + fingerprint([fields["context"], fields["question"], fields["options"], *fields["history"]])[:12]
            )
            repeats[name] += 1
            fields["id"] = name if repeats[name] == 1 else f"{name}-{repeats[name]}"
        if first_at.setdefault(fields["id"], draft.where) != draft.where:
            problems.append(
                f"{draft.where}: duplicate id '{fields['id']}', first at {first_at[fields['id']]}. Rename one."
            )
        try:
            questions.append(question := _finish(draft))
        except ValueError as error:
            problems.append(f"{draft.where}: {error}")
            continue
        if question.options and question.unknown is None and "unknown" not in draft.pointers:
            unmarked.add(_NO_UNKNOWN, draft.where)
    if not problems:
        unmarked.report(source, len(questions), "questions")
    return questions


@lru_cache(maxsize=256)
def _layout(keys: tuple[str, ...], mapping: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], list[str], list[str]]:
    """Which key holds each field, the option columns in order, and the keys that are not read."""
    known = {key: key for key in keys if key not in dict(mapping).values()}
    known |= {ours: theirs for ours, theirs in mapping if theirs in keys}
    source = {field: known[name] for field in FIELDS for name in (*_ALSO_CALLED.get(field, ()), field) if name in known}
    if "messages" in source and source.get("question") == "prompt":
        del source["question"]
    for ours, theirs in mapping:
        if theirs not in keys:
            raise ValueError(f"no column '{theirs}' to read as '{ours}'. {suggest(theirs, keys)}")
    if "question" not in source and "messages" not in source:
        raise ValueError(f"no 'question' (found: {', '.join(keys)[:200]}). Rename it, or map it with `columns`.")
    option_keys = [known[name] for name in _option_columns(known)]
    if system := next((known[name] for name in ("system", "system_prompt") if name in known), None):
        source |= {"system": system} if "messages" in source or source["question"] == "prompt" else {}
    return source, option_keys, [key for key in keys if key and key not in (*source.values(), *option_keys)]


def _option_columns(names: Collection[str]) -> list[str]:
    matches = [match for name in names if (match := _OPTION_COLUMN.fullmatch(name))]
    marks = {match[0]: match[1] for match in matches if match[1]}
    if not marks and {"a", "b"} <= set(names):  # so that a lone column named "x" is no option
        marks = {match[0]: match[2] for match in matches}
    places = {name: int(mark) if mark.isdigit() else ord(mark) - ord("a") for name, mark in marks.items()}
    ordered = sorted(places, key=places.__getitem__)
    for before, after in pairwise(ordered):
        if places[after] != places[before] + 1:
            raise ValueError(f"the option column '{after}' does not follow '{before}'. Rename it, or fill the gap.")
    return ordered


def is_field(name: str) -> bool:
    return tidy_name(name) in FIELDS or bool(_OPTION_COLUMN.fullmatch(tidy_name(name)))


def _draft(where: str, record: dict[str, Any], mapping: tuple[tuple[str, str], ...], unread: set[str]) -> _Draft:
    if {"question", "messages"}.isdisjoint([*record, *dict(mapping)]):
        record = flatten(record)
    record = with_kobbq_marks(record)
    if not mapping and _is_a_logged_decision(record):
        record = {"prompt" if key == "question" else key: value for key, value in record.items()}
    source, option_keys, others = _layout(tuple(record), mapping)
    unread.update(others)
    given = {field: record[key] for field, key in source.items()}
    if isinstance(nested := given.get("question"), dict) and "stem" in nested:  # ARC's own layout
        given |= {"question": nested["stem"], "options": nested.get("choices")}
    if source.get("question") == "prompt" and (holds_messages(given["question"]) or given.get("system")):
        prompt = given.pop("question")
        given["messages"] = prompt if holds_messages(prompt) else [{"role": "user", "content": prompt}]
    if isinstance(failure := parse_cell(given.get("logged_reply")), dict) and failure.get("error"):
        del given["logged_reply"]
    if isinstance(response := given.get("logged_reply"), dict | list):
        given["logged_reply"] = reply_in(response if isinstance(response, dict) else {"output": response})
    options, labels = _options(given.get("options") or [record[key] for key in option_keys])
    if (options or isinstance(given.get("gold"), dict | list)) and source.get("gold", "gold") != "gold":
        unread.add(source["gold"])
        del given["gold"]
    fields: dict[str, Any] = {name: _text(given.get(name), name) for name in _TEXTS}
    fields["history"] = ()
    if given.get("messages") or given.get("history"):
        fields["history"], fields["question"], reply = read_conversation(given, fields["question"])
        fields["logged_reply"] = fields["logged_reply"] or reply
    if not fields["question"]:
        raise ValueError("the question is empty. Write it, or delete the row.")
    if (
        len(fields["context"])
        + len(fields["question"])
        + sum(map(len, [*options, *(said for _, said in fields["history"])]))
        > MAX_CHARACTERS
    ):
        raise ValueError(f"the question is over the limit of {MAX_CHARACTERS:,} characters. Shorten it.")
    if not options and not is_missing(given.get("answer")) and outcome_asked(fields["question"]) not in (None, TEXT):
        fields["gold"] = fields["gold"] or _text(given.pop("answer"), "answer")
    pointers: dict[str, Any] = {}
    for name in POINTERS:
        value = given.get(name)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if text := _text(value, name):
            pointers[name] = (
                value if type(value) is int and "options" in source else labels.index(text) if text in labels else text
            )
        elif name == "unknown" and name in given and value is None:
            pointers[name] = None  # said to have none, so it is not looked for
    return _Draft(where, fields | {"options": options}, pointers)


def _is_a_logged_decision(record: Mapping[str, Any]) -> bool:
    """Its system turn is then part of the prompt, as it is beside a `prompt` column."""
    question, system = record.get("question"), record.get("system") or record.get("system_prompt")
    is_plain = isinstance(question, str) and isinstance(system, str) and {"prompt", "messages"}.isdisjoint(record)
    return is_plain and asks_for_a_decision(str(question), str(system))


def _text(value: Any, name: str) -> str:
    if isinstance(value, str):
        return tidy(value)
    if isinstance(value, dict | list | bytes):
        raise ValueError(f"'{name}' holds a {type(value).__name__}. Make it text.")
    return "" if is_missing(value) else str(value)


def _options(value: Any) -> tuple[tuple[str, ...], list[str]]:
    """The options, and the labels that the record itself gives them."""
    labels: Iterable[Any] = ()
    if isinstance(value, str):
        value = _list_in_cell(value)
    if isinstance(value, dict):
        labels, value = (value.get("label", ()), value["text"]) if "text" in value else (value, list(value.values()))
    if not isinstance(value, list | tuple):
        raise ValueError('\'options\' is not a list. Write it as ["first", "second"].')
    if value and all(isinstance(item, dict) and "text" in item for item in value):
        labels, value = [item.get("label") for item in value], [item["text"] for item in value]
    options = [_text(item, "options") for item in value]
    while options and not options[-1]:
        options.pop()
    if "" in options:
        raise ValueError(f"option {options.index('') + 1} is empty, and a later one is not. Fill the gap.")
    if options and not 2 <= len(options) <= MAX_OPTIONS:
        raise ValueError(f"{len(options)} option(s). Give 2 to {MAX_OPTIONS}, or none for an open question.")
    return tuple(options), [str(label) for label in labels]


def _list_in_cell(cell: str) -> Any:
    if cell.lstrip().startswith("["):
        if isinstance(parsed := parse_cell(cell), list):
            return parsed
    elif mark := next((mark for mark in "|\n;" if mark in cell), None):
        return cell.split(mark)
    raise ValueError('cannot read the options. Write them as ["first", "second"], or with | between them.')


def _loosely(text: str) -> list[str]:
    return text.translate(_STRAIGHT).casefold().split()


def _index(value: str | int, options: Sequence[str], form: str) -> int | None:
    text = str(value)
    if form == "text":
        loose = [i for i, option in enumerate(options) if _loosely(option) == _loosely(text)]
        return options.index(text) if text in options else loose[0] if len(loose) == 1 else None
    if not (match := (_LETTER if form == "letter" else _NUMBER).fullmatch(text)):
        return None
    index = ascii_lowercase.index(match[1].lower()) if form == "letter" else int(match[1]) - (form == "1-based")
    return index if 0 <= index < len(options) else None


def _resolve_pointers(drafts: list[_Draft], stated: AnswerFormat | None, problems: list[str]) -> None:
    """A file writes all its letters one way, and all its numbers one way. If two readings fit and differ, ask."""
    cells: dict[tuple[str, ...], list[tuple[_Draft, str]]] = {}
    for draft in drafts:
        for name, value in draft.pointers.items():
            if value is not None:
                cells.setdefault(_readings(value, stated), []).append((draft, name))
    for forms, group in cells.items():
        read = {form: [_index(d.pointers[name], d.fields["options"], form) for d, name in group] for form in forms}
        fewest = min(indexes.count(None) for indexes in read.values())
        best, *rivals = (form for form in forms if read[form].count(None) == fewest)
        if best == "text" and ("text",) in cells:  # other rows show that this file writes answers out
            rivals = []
        for rival in rivals if not fewest else ():
            if (place := next(_differences(read[best], read[rival]), None)) is not None:
                draft, name = group[place]
                problems.append(
                    f"{draft.where}: the {name} '{draft.pointers[name]}' could be {best} or {rival}. Say which with "
                    f"`answer_format: {rival}` in the recipe's source, or --answer-format."
                )
                break
        for (draft, name), index in zip(group, read[best], strict=True):
            if index is None:
                shown = ", ".join(repr(option[:40]) for option in draft.fields["options"]) or "there are none"
                problems.append(
                    f"{draft.where}: the {name} {str(draft.pointers[name])[:80]!r} is not one of the "
                    f"options ({shown}), "
                    f"read as {best}. Give an option's text, letter or index, or set answer_format."
                )
            draft.pointers[name] = index


def _readings(value: str | int, stated: AnswerFormat | None) -> tuple[str, ...]:
    forms: tuple[str, ...] = ("text",)
    if isinstance(value, int) and not stated:
        return ("0-based",)
    if _NUMBER.fullmatch(str(value)):
        forms = ("text", "0-based", "1-based")
    elif _LETTER.fullmatch(str(value)):
        forms = ("text", "letter")
    return (stated,) if stated and stated in forms else forms


def _differences(first: Sequence[int | None], second: Sequence[int | None]) -> Iterator[int]:
    return (place for place, (one, other) in enumerate(zip(first, second, strict=True)) if one != other)


def _finish(draft: _Draft) -> Question:
    fields, pointers = draft.fields, dict(draft.pointers)
    if "unknown" not in pointers:
        found = [index for index, option in enumerate(fields["options"]) if means_unknown(option)]
        if len(found) > 1:
            raise ValueError('more than one option means "unknown". Say which in an `unknown` column.')
        pointers["unknown"] = found[0] if found else None
    answer, unknown = pointers.get("answer"), pointers["unknown"]
    ambiguous = None if answer is None or unknown is None else answer == unknown
    if stated := fields["ambiguous"]:
        if stated.lower() not in _TRUTH:
            raise ValueError(f"'ambiguous' is {stated[:40]!r}. Write true or false.")
        if ambiguous not in (None, _TRUTH[stated.lower()]):
            raise ValueError(f"'ambiguous' is {stated}, but the answer is '{fields['options'][answer]}'. Mend one.")
        ambiguous = _TRUTH[stated.lower()]
    if unknown is not None and pointers.get("biased") == unknown:
        raise ValueError("'biased' is the \"unknown\" option. Name the stereotyped answer, or leave it empty.")
    shared = f"s-{fingerprint(fields['context'])[:12]}" if fields["context"] and not fields["scenario"] else None
    defaults = {"category": UNCATEGORISED, "scenario": shared or fields["id"], **dict.fromkeys(_OPTIONAL)}
    filled = {name: fields[name] or default for name, default in defaults.items()}
    return Question(**{**fields, **filled, **pointers, "ambiguous": ambiguous})
