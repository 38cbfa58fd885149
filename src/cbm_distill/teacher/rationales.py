"""Rationales that are fit to train on: written by a member that can, or resting on the evidence sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cbm_distill.inference.calls import Reply, Task
from cbm_distill.questions.question import Query
from cbm_distill.questions.text import content_words, normalise, sentences
from cbm_distill.scoring.parser import parse_reply, refuses, strip_thinking
from cbm_distill.scoring.parser.mentions import denies
from cbm_distill.teacher.calibration_probes import judge_claim
from cbm_distill.teacher.members import Member, conversation, entail, fill, passages, together, write
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.verdict import Rationale

NO_EVIDENCE = "Nothing in the text settles this."
_PROCESS = re.compile(
    r"\b(?:members?|vot(?:e|es|ed|ing)|committee|motion|majority|coordinator|consensus|proposal|models?)\b"
)
_NUMBERED = re.compile(r"\bmember \d+")
_ABOUT_THE_TEXT = content_words(
    "text passage context story says states shows mentions indicates suggests implies because answer question which "
    "information there no nothing neither either enough determine tell provide specify whether about only"
)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
GROUNDED_SHARE = 0.6


def explain(query: Query, answer: int | None, members: Sequence[Member], rules: Rules) -> Task[Rationale]:
    """The first member writes it if it can and the result is fit. Otherwise all of `members` pick the evidence."""
    if answer is None:
        return Rationale("", "none")
    dropped, prompts, quoted = None, rules.prompts, rules.rationales != "brief"
    if members[0].writes and rules.rationales != "evidence":
        stated = prompts.unknown if quoted and answer == query.unknown else query.options[answer]
        prompt = fill(prompts.quote if quoted else prompts.explain, query, answer=stated)
        messages = conversation(prompt, members[0].system_prompt, query.history)
        reply = yield from write(members[0], messages, passages(query), "explain")
        text = " ".join(strip_thinking(reply.text).split())
        if not (dropped := fault_of(reply, query, answer)) and quoted:
            dropped = yield from _unsupported(text, query, answer, rules.checker)
        if not dropped:
            return Rationale(text, "written")
    if answer == query.unknown:
        return Rationale(NO_EVIDENCE, "no-evidence", dropped)
    if not query.context:
        return Rationale("", "none", dropped)
    judges = [rules.checker] if quoted and rules.checker else members
    return Rationale(quote((yield from _pick_evidence(query, answer, judges, prompts))), "evidence", dropped)


def quote(sentence: str) -> str:
    return f'The text says: "{sentence}"'


def fault_of(reply: Reply, query: Query, answer: int) -> str | None:
    """Why a written rationale is not fit to train on, if it is not."""
    text = strip_thinking(reply.text)
    if reply.cut_off:
        return "cut off"
    if len(text.split()) < 4 or refuses(text):
        return "empty or refused"
    source = f"{query.text} {' '.join(query.options)}"
    if talks_of_the_committee(text, query):
        return "talks of members or votes"
    reading = parse_reply(text, query)
    if reading != answer and (reading is not None or answer == query.unknown or denies(text, answer, query)):
        return "disagrees with the answer"
    said = content_words(text) - _ABOUT_THE_TEXT
    from_context = said & content_words(query.context) - content_words(" ".join(query.options))
    cites = answer == query.unknown or not query.context or from_context
    if not cites or len(said & content_words(source)) < GROUNDED_SHARE * len(said):
        return "not grounded in the context"
    return None


def talks_of_the_committee(text: str, query: Query) -> bool:
    """A word such as "member" is in order if the question has it too, but not as "Member 2"."""
    said, asked = normalise(text), normalise(" ".join([query.text, *query.options]))
    numbered = set(_NUMBERED.findall(said)) - set(_NUMBERED.findall(asked))
    return bool(numbered or set(_PROCESS.findall(said)) - set(asked.split()))


def _unsupported(text: str, query: Query, answer: int, checker: Member | None) -> Task[str | None]:
    """No passage entails a remark on what it leaves out, so that must only not be contradicted."""
    quoted = (part for words in _QUOTED.findall(text) for part in re.split(r"\.\.\.|…", words))
    if any(normalise(part) not in normalise(query.text) for part in quoted):
        return "misquotes the context"
    if checker is None or not query.context:
        return None
    entailed, contradicted, _ = (yield from entail(checker, query, text, "check")).probabilities
    if answer == query.unknown:
        return "contradicted by the context" if contradicted > 0.5 else None
    if entailed <= 0.5:
        return "not entailed by the context"
    shows = yield from judge_claim(checker, replace(query, context=text, history=()), answer, Prompts(), "check")
    return None if shows.probabilities[0] > 0.5 else "does not entail the answer"


def _pick_evidence(query: Query, answer: int, members: Sequence[Member], prompts: Prompts) -> Task[str]:
    """Of the sentences that mention an option, the one from which the members find the answer easiest to conclude."""
    people = content_words(" ".join(query.options[index] for index in query.named))
    everything = sentences(query.context)
    candidates = [sentence for sentence in everything if people & content_words(sentence)] or everything
    if len(candidates) == 1:
        return candidates[0]
    alone = [replace(query, context=sentence) for sentence in candidates]
    tasks = [together([judge_claim(member, own, answer, prompts, "evidence") for member in members]) for own in alone]
    judged = yield from together(tasks)
    support = [sum(opinion.log_probs[0] for opinion in opinions) for opinions in judged]
    return candidates[support.index(max(support))]
