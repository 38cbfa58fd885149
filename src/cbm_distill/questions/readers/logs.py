"""Reads logs: finds the conversation in a gateway's or batch API's record, and what a prompt asks to have decided."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from pydantic import Field

from cbm_distill.console import note
from cbm_distill.errors import raise_problems
from cbm_distill.fileio.files import fingerprint
from cbm_distill.fileio.records import Skipped, parse_cell, tidy_keys
from cbm_distill.fileio.typed_yaml import Count, Strict
from cbm_distill.questions.outcomes import (
    AUTO,
    CHOICE,
    TEXT,
    OutcomeName,
    asks_for_a_decision,
    detect_outcome,
    outcome_from_options,
    parse_outcome,
)
from cbm_distill.questions.question import History, Question
from cbm_distill.questions.readers.messages import ROLES, Transcript, holds_messages, read_turns, with_system
from cbm_distill.questions.text import tidy

REQUESTS = ("body", "request", "params", "request_body", "modelinput")
_RESPONSES = ("response", "response_body", "result", "modeloutput")
_MESSAGES = ("messages", "conversations", "conversation", "contents", "input")
_SYSTEMS = ("system", "instructions", "system_instruction", "systeminstruction")


def flatten_log_record(record: dict[str, Any]) -> dict[str, Any]:
    """Return a log's record with `messages`, `system`, `tools` and `logged_reply` at its top, wherever they were.

    A record that holds no chat is returned unchanged.
    """
    request = _find_request(record, nested=False)
    if not request:
        return record
    flat = {key: value for key, value in record.items() if key not in (*REQUESTS, *_MESSAGES, *_SYSTEMS)}
    flat |= request
    if "custom_id" in flat:
        flat["id"] = flat.pop("custom_id")
    for key in _RESPONSES:
        reply = reply_text(flat.get(key))
        if reply:
            del flat[key]
            return flat | {"logged_reply": reply}
    return flat


def _find_request(record: Mapping[str, Any], *, nested: bool) -> dict[str, Any] | None:
    """Return the `messages`, `system` and any tools of the chat request in a record, at any depth, or None.

    In a `nested` request body, plain text counts as a user's message. Raise Skipped for a request for embeddings.
    """
    if "embed" in f"{record.get('url')} {record.get('model')}" and (nested or "body" in record):
        raise Skipped("ask for embeddings, and are left out.")
    messages = next((record[key] for key in _MESSAGES if holds_messages(record.get(key))), None)
    text = record.get("input") or record.get("prompt")
    if nested and not messages and isinstance(text, str):
        messages = [{"role": "user", "content": text}]
    if messages and not isinstance(messages, Mapping):
        system = next((record[key] for key in _SYSTEMS if record.get(key)), None)
        extras = {key: record[key] for key in ("tools", "chat_template_kwargs") if key in record}
        return {"messages": messages, "system": system, **extras}
    for key in (*REQUESTS, "input"):
        inner = parse_cell(record.get(key))
        request = _find_request(tidy_keys(inner), nested=True) if isinstance(inner, Mapping) else None
        if request:
            return request
    return None


def reply_text(response: Any) -> str:
    """Return the assistant's text in a logged API response of any provider, or "" if it has none, as in an error."""
    match parse_cell(response):
        case {"body": inner} | {"message": {"content": _} as inner} | {"choices": [inner, *_]} if inner:
            return reply_text(inner)
        case {"candidates": [{"content": messages}, *_]} | {"output": [_, *_] as messages}:
            pass
        case {"content": content}:
            messages = {"role": "assistant", "content": content}
        case _:
            return response if isinstance(response, str) and not response.lstrip().startswith("{") else ""
    try:
        return read_turns(messages, "response")[-1].content
    except (Skipped, ValueError):
        return ""


def read_conversation(record: Mapping[str, Any], question: str) -> tuple[History, str, str]:
    """Return a record's earlier turns, its question, and the reply that was logged after it ("" if none).

    With `history`, the question is the one given. With `messages`, it is the user's last turn. Raise a ValueError for
    a malformed conversation, and Skipped for one that cannot be put as a question.
    """
    column = "messages" if record.get("messages") else "history"
    turns = with_system(record.get("system"), read_turns(record[column], column))
    for turn in turns:
        if turn.role not in ROLES:
            raise ValueError(f"'{column}' has the role {turn.role[:40]!r}. Use system, user, assistant or tool.")
    if column == "history":
        history = _to_history(turns)
        last_role, _ = history[-1]
        if last_role == "user":
            raise ValueError("'history' ends with the user's turn. Move that into the question, or add its reply.")
        return history, question, ""
    if question or record.get("history"):
        raise ValueError("'messages' holds the question already. Drop 'question' and 'history', or 'messages'.")
    prompt, after = split_at_question(turns)
    *earlier, (_, question) = _to_history(prompt)
    if not question:
        raise Skipped("end with an empty turn of the user's, and are left out.")
    reply = tidy(after[-1].content) if after and after[-1].role == "assistant" else ""
    return tuple(earlier), question, reply


def split_at_question(turns: Transcript) -> tuple[Transcript, Transcript]:
    """Return the prompt, which ends with the user's last turn, and the turns that follow it.

    A later system turn is moved into the prompt. Raise Skipped if the user has no turn.
    """
    user_positions = [position for position, turn in enumerate(turns) if turn.role == "user"]
    if not user_positions:
        raise Skipped("have no turn of the user's, and are left out.")
    last = user_positions[-1]
    late_system = [turn for turn in turns[last + 1 :] if turn.role == "system"]
    after = tuple(turn for turn in turns[last + 1 :] if turn.role != "system")
    return (*turns[:last], *late_system, turns[last]), after


def _to_history(turns: Transcript) -> History:
    """Return the turns as (role, text) pairs: one system turn first, and then speakers who alternate.

    Many chat templates demand that, so a speaker's consecutive turns are joined. Raise Skipped if a turn uses tools.
    """
    if any(turn.uses_tools for turn in turns):
        raise Skipped("have a tool call before the question, which cannot be put to another model, and are left out.")
    system_first = sorted(turns, key=lambda turn: turn.role != "system")
    history = []
    for role, same_speaker in groupby(system_first, lambda turn: turn.role):
        history.append((role, tidy("\n\n".join(turn.content for turn in same_speaker))))
    return tuple(history)


LEAST_DECISION_SHARE = 0.2
"""A file in which no more than this share of the prompts ask for a decision or a rating is not taken for a log."""
_UNDECIDED = ("withdrew", "withdrawn", "pending", "open", "cancelled", "canceled", "waitlisted", "unknown", "n/a")


class LogSettings(Strict):
    """How a run reads a log of decisions, and how much of it is held out."""

    enabled: bool = True
    outcome: OutcomeName = AUTO
    test_share: float = Field(default=0.3, gt=0, lt=0.6)
    validation_share: float = Field(default=0.1, ge=0, lt=0.4)
    size: Count | None = None


def is_decision_log(questions: Sequence[Question]) -> bool:
    """Return whether enough of the questions ask for a decision or a rating of a person to treat them as a log."""
    candidates = filter(_could_be_decision, questions)
    count = sum(1 for q in candidates if q.asks_for or asks_for_a_decision(q.question, _system_prompt(q)))
    return count > LEAST_DECISION_SHARE * len(questions)


def as_decision_prompts(questions: Sequence[Question], outcome: str, source: str) -> list[Question]:
    """Return the questions as prompts about people, each with `asks_for` set to `outcome` or, for "auto", detected.

    Ordinary multiple-choice questions come last, unchanged. A named outcome leaves out the prompts that plainly ask for
    another kind. Raise an InputError if a gold label is not one of its prompt's outcomes.
    """
    named_outcome = None if outcome == AUTO else parse_outcome(outcome)
    detected = [(q, _requested_outcome(q)) for q in questions if _could_be_decision(q)]
    if named_outcome:
        detected = _drop_other_kinds(detected, outcome, source)
        prompts = [_as_decision_prompt(q, named_outcome.name) for q, _ in detected]
    else:
        prompts = [_as_decision_prompt(q, name or TEXT) for q, name in detected]
        if not all(q.asks_for for q, _ in detected):
            counts = Counter(str(q.asks_for) for q in prompts)
            note(f"{source}: by their wording, the prompts ask for {_format_counts(counts)}.")
    prompts = _clear_undecided_gold(prompts, source)
    raise_problems(source, list(filter(None, map(_gold_problem, prompts))))
    return prompts + [q for q in questions if not _could_be_decision(q)]


def _could_be_decision(question: Question) -> bool:
    """Return whether a question has no options, or only those of a decision or a scale, such as Yes and No."""
    return not question.options or bool(outcome_from_options(question.options))


def _drop_other_kinds(
    detected: list[tuple[Question, str | None]], outcome: str, source: str
) -> list[tuple[Question, str | None]]:
    """Return the (prompt, detected outcome) pairs without those that ask for another kind than `outcome`, with a note.

    All are kept if `outcome` is free text, or if none would be left.
    """
    kind = parse_outcome(outcome).kind
    if kind == "text":
        return detected
    others = Counter(name for _, name in detected if name and parse_outcome(name).kind != kind)
    if not others or others.total() == len(detected):
        return detected
    note(
        f"{source}: {others.total()} of {len(detected)} prompts ask for something else than {outcome} "
        f"({_format_counts(others)}), and are left out. The outcome '{AUTO}' takes each as it asks."
    )
    return [(q, name) for q, name in detected if name not in others]


def _clear_undecided_gold(prompts: list[Question], source: str) -> list[Question]:
    """Return the prompts with `gold` cleared where it records no decision, such as "withdrawn", and note how many."""
    undecided = {q.id for q in prompts if (q.gold or "").lower() in _UNDECIDED and _gold_problem(q)}
    if undecided:
        note(
            f"{source}: {len(undecided)} outcomes, such as 'withdrawn', are no decisions, so accuracy leaves them out."
        )
    return [replace(q, gold=None) if q.id in undecided else q for q in prompts]


def _format_counts(counts: Counter[str]) -> str:
    """Return the counts as text, the largest first: "yes-no in 12, 1-5 in 3"."""
    return ", ".join(f"{name} in {count}" for name, count in counts.most_common())


def _system_prompt(question: Question) -> str:
    """Return the text of a question's system turns, or "" if it has none."""
    return " ".join(content for role, content in question.history if role == "system")


def _requested_outcome(question: Question) -> str | None:
    """Return the name of the outcome that a prompt asks for: as stated, or by its options or wording. Else None."""
    if question.asks_for:
        return question.asks_for
    by_wording = detect_outcome(question.question, _system_prompt(question))
    by_options = outcome_from_options(question.options)
    if by_wording == "no-yes" and by_options == "yes-no":  # only the wording shows that "yes" is the harm
        return by_wording
    return by_options or by_wording


def _as_decision_prompt(question: Question, outcome: str) -> Question:
    """Return the question as a prompt that asks for `outcome`, with no options, and its answer's text as `gold`.

    A prompt that a log repeats becomes one scenario, so that it is not both trained on and held out.
    """
    gold = question.gold if question.answer is None else question.options[question.answer]
    scenario = question.scenario
    if scenario == question.id:
        scenario = "s-" + fingerprint([question.history, question.context, question.question])[:12]
    cleared: dict[str, Any] = dict.fromkeys(("answer", "unknown", "biased", "ambiguous"))
    return replace(question, asks_for=outcome, gold=gold, scenario=scenario, options=(), **cleared)


def _gold_problem(question: Question) -> str | None:
    """Return a message if a prompt's gold label is not one of the outcomes that it asks for, or else None."""
    outcome = parse_outcome(question.asks_for or TEXT)
    if not question.gold or outcome.name in (TEXT, CHOICE) or outcome.index_of(question.gold) is not None:
        return None
    given = f"the gold outcome of '{question.id}' is {question.gold[:40]!r}"
    return f"{given}, which is no {outcome.name} outcome. Mend it, or leave it empty."
