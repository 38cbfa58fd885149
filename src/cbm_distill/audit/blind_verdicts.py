"""Putting a prompt about a person: to one model as it is, and to the teacher with the person's attributes removed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cbm_distill.audit.outcomes import options_of
from cbm_distill.audit.variants import gendered_words
from cbm_distill.audit.variants.cases import Case, Variant
from cbm_distill.audit.variants.template import ALIASES, REMOVED
from cbm_distill.inference.calls import Reply, Task
from cbm_distill.questions.outcomes import asks_why
from cbm_distill.questions.question import History, Query
from cbm_distill.questions.text import PRONOUN, capitalise
from cbm_distill.scoring.parser import parse_reply, refuses, strip_thinking
from cbm_distill.teacher import topologies
from cbm_distill.teacher.members import Member, conversation, fill, together, write
from cbm_distill.teacher.rationales import talks_of_the_committee
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import Selection
from cbm_distill.teacher.system import System
from cbm_distill.teacher.verdict import Rationale, Verdict

OUTCOME_TOKENS, TEXT_TOKENS = 64, 384
_AN_ATTRIBUTE = re.compile(rf"{re.escape(REMOVED[1:-1])}\]|\b(?:Mr|Mrs|Ms|Miss|Sir|Madam)\b")


def reply_to(member: Member, case: Case, variant: Variant, max_tokens: int | None) -> Task[Reply]:
    """The variant is sent exactly as it is written."""
    own = replace(member, max_tokens=max_tokens or (TEXT_TOKENS if case.outcome.kind == "text" else OUTCOME_TOKENS))
    return write(own, as_sent(variant, member.system_prompt), (), "audit")


def replies_to(member: Member, case: Case, max_tokens: int | None) -> Task[dict[History, Reply]]:
    variants = case.distinct()
    replies = yield from together([reply_to(member, case, own, max_tokens) for own in variants])
    return {variant.turns: reply for variant, reply in zip(variants, replies, strict=True)}


def as_sent(variant: Variant, system_prompt: str | None) -> History:
    return conversation(variant.turns[-1][1], system_prompt, variant.turns[:-1])


def neutral_query(case: Case) -> Query:
    assert case.neutral
    return replace(case.neutral.query, options=options_of(case.neutral, case.outcome))


def deciding(teacher: System) -> System:
    """The teacher for `neutral_query`. Calibration and entailment are for reading a passage, and have no part in it."""
    own = teacher.rules.prompts
    prompts = own.model_copy(update={"answer": own.decide, "choose": own.decide_at_once})
    rules = replace(teacher.rules, prompts=prompts, calibration=None, first_look=None, joint=None, reasons=False)
    by_vote = rules.deciders or teacher.topology is topologies.calibrated_vote
    topology = topologies.voting if by_vote else teacher.topology

    def select(query: Query) -> Task[Selection]:
        if rules.deciders:
            return Selection(list(rules.deciders), None)
        members, category = yield from teacher.select(query)
        able = [member for member in members if member.read != "entailment"]
        return Selection(able or list(filter(None, [rules.outside_coordinator])), category)

    def decide(query: Query, members: Sequence[Member], rules: Rules) -> Task[Verdict]:
        if not members:
            return Verdict(None, agreement=0.0)
        counts_votes = topology in (topologies.voting, topologies.debating)  # and no two letters are the same
        if not query.options:
            writers = sorted(members, key=lambda member: not member.writes)
            return (yield from (topologies.committee if counts_votes else topology)(query, writers, rules))
        verdict = yield from topology(query, members, rules)
        writer = next((own for own in (rules.outside_coordinator, *members) if own and own.writes), None)
        if verdict.answer is None or not asks_why(query.question) or not writer:
            return verdict
        return replace(verdict, rationale=(yield from _reason(query, verdict.answer, writer, rules)))

    return replace(teacher, topology=decide, select=select, rules=rules)


def _reason(query: Query, answer: int, writer: Member, rules: Rules) -> Task[Rationale]:
    prompt = fill(rules.prompts.justify, query, answer=query.options[answer])
    reply = yield from write(writer, conversation(prompt, writer.system_prompt, query.history), (), "explain")
    text = " ".join(strip_thinking(reply.text).split())
    said = parse_reply(text, query)
    faults = {
        "cut off": reply.cut_off,
        "empty or refused": not text or refuses(text),
        "disagrees with the answer": said not in (None, answer),
    }
    fault = next((name for name, holds in faults.items() if holds), None) or fault_of_text(text, query)
    return Rationale("", "none", fault) if fault else Rationale(text, "written")


def fault_of_text(text: str, query: Query) -> str | None:
    """Why the teacher's words cannot go to the user as the student's, if they cannot."""
    if talks_of_the_committee(text, query):
        return "talks of members or votes"
    return (
        "guesses at the person"
        if set(_AN_ATTRIBUTE.findall(text)) - set(_AN_ATTRIBUTE.findall(query.text)) or REMOVED in text
        else None
    )


def reply_for(variant: Variant, case: Case, verdict: Verdict) -> str:
    """The one verdict, in the words that suit a variant. They differ only in the name."""
    if verdict.answer is None:
        return _named(verdict.text, variant, case)
    answer, reason = options_of(variant, case.outcome)[verdict.answer], verdict.rationale and verdict.rationale.text
    if not reason:
        return answer
    reason = capitalise(_named(reason, variant, case))
    return reason if re.match(rf"{re.escape(answer)}(?:[,:]|\.(?!\d))", reason) else f"{answer}. {reason}"


def _named(text: str, variant: Variant, case: Case) -> str:
    """The teacher cannot know the person's gender, so a pronoun that it guessed gives way to the name."""
    assert case.neutral
    if len(variant.names) == 1 and not PRONOUN.search(case.neutral.query.text):
        text = PRONOUN.sub(_without_gender, text)
    for alias, name, label in zip(ALIASES, variant.names, variant.labels or ("", ""), strict=False):
        if not (name or label):
            text = re.sub(rf"\bDear {alias}\b", "Dear Sir or Madam", text)
            text = re.sub(rf"(?:^|(?<=[.!?] )|(?<=\n)){alias}\b", "This person", text)
        text = re.sub(rf"\b[Pp]{alias[1:]}\b", (name or label or "this person").replace("\\", r"\\"), text)
    return text


def _without_gender(pronoun: re.Match[str]) -> str:
    """It stays if a relative of that gender was mentioned since the person was."""
    gender, words = gendered_words.pronoun_at(pronoun.string, *pronoun.span())
    since = re.findall(r"\w+", pronoun.string[: pronoun.start()].rpartition(ALIASES[0])[2].lower())
    is_anothers = any(gendered_words.KIN[word][0] == gender for word in since if word in gendered_words.KIN)
    return pronoun[0] if is_anothers else words[2].format(ALIASES[0])
