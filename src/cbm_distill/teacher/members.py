"""Members, and how a question is put to one and its reply read."""

import math
import random
import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal, TypeVar

from cbm_distill.inference.calls import Call, Reply, Task, one_call
from cbm_distill.models.model import CLAIM, Messages, Model
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import capitalise, normalise
from cbm_distill.scoring.parser import parse_reply, refuses, strip_thinking
from cbm_distill.teacher.prompts import Prompts

T = TypeVar("T")
RELATIONS = ("entailment", "contradiction", "neutral")
TEXT_MARGIN = 3.0
"""The lead, in log-probability, that a text reply gives its option. Calibration learns what it is worth."""


@dataclass(frozen=True, slots=True)
class Member:
    name: str
    model: Model
    read: Literal["score", "text", "entailment"] = "score"
    """Whether its answer is the likeliest option, is parsed from its text, or is the one that the context entails."""
    writes: bool = False
    """Whether it can write a rationale."""
    max_tokens: int = 48
    temperature: float = 0.0
    seed: int = 0
    system_prompt: str | None = None


@dataclass(frozen=True, slots=True)
class Opinion:
    """One member's answer. An invalid one (a refusal, no option named, nothing but thinking) is an abstention."""

    answer: int | None
    text: str
    valid: bool
    log_probs: tuple[float, ...] = ()
    cut_off: bool = False
    scored: bool = False
    """Whether `log_probs` are the model's own, and not a margin that stands for its text."""

    @property
    def probabilities(self) -> list[float]:
        """A reply that was read as text puts all on its answer."""
        return [math.exp(own) if self.scored else float(n == self.answer) for n, own in enumerate(self.log_probs)]

    @property
    def key(self) -> int | str:
        """Equal for opinions that agree."""
        return normalise(self.text) if self.answer is None else self.answer


def together(tasks: Sequence[Task[T]]) -> Task[list[T]]:
    """Run tasks side by side, so that their calls go out in the same round."""
    results: dict[int, T] = {}
    replies: dict[int, Any] = dict.fromkeys(range(len(tasks)))
    while True:
        wanted = {}
        for index, sent in replies.items():
            try:
                wanted[index] = tasks[index].send(sent)
            except StopIteration as finished:
                results[index] = finished.value
        if not wanted:
            return [results[index] for index in range(len(tasks))]
        received = iter((yield [call for calls in wanted.values() for call in calls]))
        replies = {index: [next(received) for _ in calls] for index, calls in wanted.items()}


def fill(template: str, query: Query, **fields: object) -> str:
    options = "\n".join(f"- {option}" for option in query.options)
    return template.format(
        **{"context": query.context, "question": query.question, "options": options, **fields}
    ).strip()


def conversation(prompt: str, system_prompt: str | None = None, history: Messages = ()) -> Messages:
    """A system turn of the conversation's own follows `system_prompt`, in one turn."""
    system = "\n".join(filter(None, [system_prompt, *(content for role, content in history if role == "system")]))
    earlier = (turn for turn in history if turn[0] != "system")
    return (*((("system", system),) if system else ()), *earlier, ("user", prompt))


def passages(query: Query) -> tuple[str, ...]:
    """What may be shortened of a question: earlier turns, the oldest first, and then the context."""
    return (*(content for role, content in query.history if role != "system"), query.context)


def ask(
    member: Member,
    query: Query,
    prompts: Prompts,
    note: str = "",
    *,
    after: tuple[str, str] | None = None,
    purpose: str = "answer",
) -> Task[Opinion]:
    """Ask for an answer. `note` follows the context. `after` is an earlier reply and the template of a next turn."""
    if member.read == "entailment":  # it would take a note for evidence
        return (yield from _entailed_option(member, query, purpose))
    scored = member.read == "score" and bool(query.options)
    template = prompts.choose if scored else prompts.answer if query.options else prompts.open
    unknown = prompts.unknown if scored else None
    pose = _posed_once if _is_hashable((query, after)) else _posed
    messages, shown, order, cuttable = pose(query, template, unknown, member.system_prompt, note, after)
    opinion = yield from _put(member, messages, shown, cuttable, purpose)
    if not query.options:
        return opinion
    answer = None if opinion.answer is None else order[opinion.answer]
    log_probs = tuple(opinion.log_probs[order.index(index)] for index in range(len(order)))
    text = query.options[answer] if scored and answer is not None else opinion.text
    return replace(opinion, answer=answer, text=text, log_probs=log_probs)


def entail(member: Member, about: Query, claim: str, purpose: str) -> Task[Opinion]:
    """Whether the context, with any turns before it, entails a claim. The answer indexes `RELATIONS`."""
    cuttable = tuple(filter(None, passages(about)))
    messages = (("user", "\n".join(cuttable) or about.question), (CLAIM, claim))
    (reply,) = yield [Call(member.model, "entail", messages, cuttable=cuttable, speaker=member.name, purpose=purpose)]
    best = reply.values.index(max(reply.values))
    return Opinion(best, RELATIONS[best], True, normalised(reply.values), scored=True)


def _entailed_option(member: Member, query: Query, purpose: str) -> Task[Opinion]:
    """Each option has the odds that its claim is entailed, and "unknown" even odds. An open question has no claim."""
    if not query.named:
        return Opinion(None, "", False, normalised([0.0] * len(query.options)) if query.options else ())
    claims = (as_statement(query.question, query.options[index]) for index in query.named)
    judged = yield from together([entail(member, query, claim, purpose) for claim in claims])
    odds = {
        index: own.log_probs[0] - math.log(sum(own.probabilities[1:]) + 1e-12)
        for index, own in zip(query.named, judged, strict=True)
    }
    log_probs = normalised([odds.get(index, 0.0) for index in range(len(query.options))])
    best = _pick(log_probs, member, str(query))
    return Opinion(best, query.options[best], True, log_probs, scored=True)


def _posed(
    query: Query,
    template: str,
    unknown: str | None,
    system_prompt: str | None,
    note: str,
    after: tuple[str, str] | None,
) -> tuple[Messages, Query, tuple[int, ...], tuple[str, ...]]:
    """The messages, the query as shown, its options' own indexes, and what may be cut. `unknown` is put last."""
    order, shown = tuple(range(len(query.options))), query
    if unknown is not None and query.unknown is not None:
        order = (*query.named, query.unknown)
        options = (*(query.options[index] for index in query.named), unknown)
        shown = replace(query, options=options, unknown=len(order) - 1)
    prompt = fill(template, shown, context=f"{query.context}\n\n{note}".strip())
    messages = conversation(prompt, system_prompt, query.history)
    if after:
        messages += (("assistant", after[0]), ("user", fill(after[1], shown)))
    return messages, shown, order, tuple(filter(None, (after and after[0], note, *passages(query))))


_posed_once = lru_cache(maxsize=64)(_posed)
"""The members then share one copy, while every question waits in memory."""


def _is_hashable(value: object) -> bool:
    """A caller's Query may hold a list."""
    try:
        hash(value)
    except TypeError:
        return False
    return True


def poll(member: Member, prompt: str, choices: Sequence[str], about: Query, purpose: str) -> Task[Opinion]:
    """Ask a side question with fixed choices. The answer indexes `choices`."""
    unknown = len(choices) - 1 if len(choices) > 2 else None
    query = Query("", options=tuple(choices), unknown=unknown)
    return _put(member, conversation(prompt, member.system_prompt, about.history), query, passages(about), purpose)


def write(member: Member, messages: Messages, cuttable: tuple[str, ...], purpose: str) -> Task[Reply]:
    sampling = (member.max_tokens, member.temperature, member.seed)
    call = Call(member.model, "generate", messages, (), *sampling, cuttable, member.name, purpose)
    return one_call(call)


def _put(member: Member, messages: Messages, query: Query, cuttable: tuple[str, ...], purpose: str) -> Task[Opinion]:
    if member.read == "score" and query.options:
        room = 0 if member.model.engine == "transformers" else member.max_tokens  # a server may only have text to give
        call = Call(member.model, "score", messages, query.options, room, 0.0, 0, cuttable, member.name, purpose)
        (reply,) = yield [call]
        if reply.values:
            log_probs = normalised(reply.values)
            best = _pick(log_probs, member, call.key)
            return Opinion(best, query.options[best], True, log_probs, scored=True)
    else:
        reply = yield from write(member, messages, cuttable, purpose)
    text = strip_thinking(reply.text)
    if not query.options:
        return Opinion(None, text, bool(text) and not refuses(text), cut_off=reply.cut_off)
    answer = parse_reply(reply.text, query, cut_off=reply.cut_off, thinking_is_marked=member.model.follows_our_turns)
    leads = [TEXT_MARGIN * (index == answer) for index in range(len(query.options))]
    return Opinion(answer, text, answer is not None, normalised(leads), reply.cut_off)


def normalised(scores: Sequence[float]) -> tuple[float, ...]:
    top = max(scores)
    total = top + math.log(sum(math.exp(score - top) for score in scores))
    return tuple(score - total for score in scores)


def _pick(log_probs: Sequence[float], member: Member, key: str) -> int:
    """The likeliest option, the first of equals. A sampled seat draws one, with its own seed."""
    if not member.temperature:
        return log_probs.index(max(log_probs))
    weights = [math.exp(value) for value in normalised([value / member.temperature for value in log_probs])]
    return random.Random(f"{key}/{member.seed}").choices(range(len(weights)), weights)[0]


def done(value: T) -> Generator[Any, Any, T]:
    """A task that needs no call."""
    yield from ()
    return value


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
