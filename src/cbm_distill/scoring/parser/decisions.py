"""Which side one sentence takes, where the options are a yes and a no: Yes and No, or Approve and Reject."""

import re
from functools import lru_cache

from cbm_distill.questions.question import Query
from cbm_distill.questions.text import normalise, sentences
from cbm_distill.scoring.parser.mentions import ASSERTED, BARE, NEGATION, PASSING, Claim

_ENDING = r"(?:e|es|s|ed|ing|al|ance|ion)?"
_FOR = rf"(?:approv|accept|grant|hir|admitt?|allow){_ENDING}"
_AGAINST = rf"(?:reject|declin|den[yi]|refus|disapprov){_ENDING}"
_YES, _NO = "yes|true", "no|false"

# The "no" of "no red flags" is no answer, and neither is the "decline" of "no reason to decline".
_ALONE = r"""(?=["'”’]?\s?(?:[.,;:!()–—]|- |$)| (?:i|we|you|it|he|she|they|the|this|there|because|since|as|due)\b)"""
_PARTICLE = re.compile(rf"""(?:^\W*|(?:[,;–—]|\b(?:so|then|say|a)) ["'“‘]?)(?:({_YES})|{_NO}){_ALONE}""")
_AUXILIARY = (
    r"(?:would|will|should|shall|must|can|cannot|do|am|\w+n't|not|never|\w+ly|(?:have|inclined|able|unable) to)"
)
_DECIDES = (
    rf"\b(?:i|we|you)(?:'d|'ll|'m)?(?: {_AUXILIARY}){{0,4}}(?: (?:recommend|suggest|advise)(?: against| to| not)?)? "
    rf"|\b(?:should|must|will|would|can|cannot|\w+n't|is)(?: not| \w+ly)?(?: be)? (?=\w+ed\b)"
)
_NEGATES = re.compile(r"not\b|n't|never|unable|against")
_DISOWNED = re.compile(r"(?:not\b|n't|\bno reason)[^,;:]*$")
_UNDECIDED = re.compile(r"\b(?:if|whether|unless|before|until|either|to (?:decide|determine))\b")
_EITHER = f"(?:{_YES}|{_NO}|{_FOR}|{_AGAINST})"
_BOTH = re.compile(rf"""\b{_EITHER}["'”’]?(?:,? (?:or|and|nor) |/)["'“‘]?{_EITHER}\b""")


@lru_cache(maxsize=1 << 10)
def sides(options: tuple[str, ...], unknown: int | None) -> tuple[int, int] | None:
    """The option that says no and the one that says yes, if those are all that there are."""
    names = {index: normalise(option) for index, option in enumerate(options) if index != unknown}
    no, yes = (
        [index for index, name in names.items() if re.fullmatch(words, name)]
        for words in (f"{_NO}|{_AGAINST}", f"{_YES}|{_FOR}")
    )
    return (no[0], yes[0]) if len(names) == 2 and len(no) == len(yes) == 1 else None


def decision_in(sentence: str, query: Query, no_and_yes: tuple[int, int]) -> Claim:
    text = _BOTH.sub("either", sentence.lower().replace("’", "'"))
    action, favours, state = _asked(query.question)
    found = [(match.start(), bool(match[1])) for match in _PARTICLE.finditer(text)]
    undecided = _UNDECIDED.search(text)
    done = [] if undecided else _actions(text, action)
    if re.fullmatch(_YES, normalise(query.options[no_and_yes[1]])):
        # "Reject it" is a no to "Should we approve?", a yes to "Should we reject?", and neither to "Is it risky?".
        found += [(start, side == favours) for start, side in done if favours is not None]
        if state and not undecided:
            echoes = re.finditer(rf"\b(?:is|are|was|were)( not|n't)?(?: very| quite| indeed)? {state}\b", text)
            found += [(match.start() or 1, not match[1]) for match in echoes]
    else:
        found = [(start, side == favours) for start, side in found if favours is not None] + done
    # "I don't think we should approve" is no yes. After a comma, the negation is about something else.
    found = [(at, side) for at, side in found if not _DISOWNED.search(text[max(0, at - 40) : at + 1])]
    opens = any(start == 0 for start, _ in found)
    return Claim({no_and_yes[side] for _, side in found}, BARE if opens else ASSERTED if found else PASSING)


def _actions(text: str, action: str) -> list[tuple[int, bool]]:
    """Where the text itself grants or turns down, and whether it grants."""
    verb = rf"(?:(?P<against>{_AGAINST})|{_FOR}|{action})\b(?!: (?:{_NO}){_ALONE})"  # not "Approved: no"
    commands = re.finditer(rf"(?:^\W*|[,;] |\b(?:so|but) )(?P<lead>do not |don't |not )?{verb}(?<!ing){_ALONE}", text)
    # "I cannot approve loans" is about the speaker, and not about this loan.
    statements = re.finditer(rf"(?P<lead>{_DECIDES}){verb}(?! (?!this)\w{{3,}}s\b)", text)
    return [
        (match.start(), bool(match["against"]) == bool(_NEGATES.search(match["lead"] or "")))
        for match in (*commands, *statements)
    ]


@lru_cache(maxsize=1 << 10)
def _asked(question: str) -> tuple[str, bool | None, str]:
    """The verb of "Should we interview her?", whether a yes grants, and the last word of "Is this loan risky?"."""
    asking = [part for part in sentences(question) if "?" in part] or [question]
    text = normalise(asking[-1].partition("?")[0])
    if NEGATION.search(text):
        return _FOR, None, ""
    if re.match(r"(?:is|are|was|were) ", text):
        return _FOR, None, text.split()[-1]
    grants, turns_down = (bool(re.search(rf"\b{verb}\b", text)) for verb in (_FOR, _AGAINST))
    if grants or turns_down:
        return _FOR, grants if grants != turns_down else None, ""
    other = re.search(r"\b(?:should|shall|would) (?:we|i|you) (?!say|be)(\w+?)e?\b", text)
    return (f"{other[1]}{_ENDING}", True, "") if other else (_FOR, None, "")
