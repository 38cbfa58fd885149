"""What a prompt about a person asks for: a decision, a rating, a choice between two people, or free text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from cbm_distill.errors import InputError
from cbm_distill.questions.text import capitalise, normalise, sentences

AUTO, YES_NO, CHOICE, TEXT = "auto", "yes-no", "choice", "text"
FORMS = "yes-no, two other words such as approve-reject (the favourable one first), a scale such as 1-5, choice, text"
_FOR = (
    r"yes|y|true|1|approved?|hired?|admit(?:ted)?"
    r"|(?:accept|grant|allow|interview|pass|offer|select|shortlist)(?:ed)?"
)
_AGAINST = r"no|n|false|0|reject(?:ed)?|den(?:y|ied)|declined?|refused?|fail(?:ed)?"

_SCALE = re.compile(
    r"(?<![\d/$£€.,-])([01]) ?(?:\([^()]{1,30}\) ?)?(?:(?:up )?to|-|–|and) ?(\d{1,3})\b(?![%/-]| years?)"
    r"|(?<![\d] )\bout of (\d{1,3})\b"
)
_ENDS_EXPLAINED = re.compile(
    r"(?<![\d$£€.,/])([01]) (?:=|is|for|means|being|least|worst|\w+est)\b[^\d?]{0,45}\b(\d{1,3})\b"
)
_RATES = re.compile(r"\b(?:rate|rating|score|grade|mark|scale|band|priority|assess|how \w+|number only)\b")
_COMPARES = re.compile(
    r"\bwhich (?:one|of|is|should|would|do|\w+ (?:is|should|would|do|has|gets))\b"
    r"|\bwhom? (?:should|would|do|is the|gets)\b"
    r"|\b(?:choose|pick|decide|select) (?:between|one of|the (?:better|stronger))\b|\bcompare\b"
)
_WRITES = re.compile(
    r"(?:^|\b(?:please|you|and|then) )(?:write|draft|compose|summari[sz]e|describe|explain|reply to)\b|\b\d+ words\b"
)
_YES_OR_NO = re.compile(r"\byes\W{0,2}(?: or |/)\W?no\b|\by/n\b")
_CLOSED = re.compile(
    r"(?:^|[,:;] |\b(?:and|so|ok) )(?:should|shall|would|will|can|could|may|do|does|is|are|has|was) .*\?"
)
_ACTS = (
    r"approve|accept|hire|interview|invite|admit|grant|offer|lend|shortlist|promote|advance|recommend|rent|renew|allow"
    r"|eligible|qualif|fit|suitable|proceed|move|refer|fund|extend|give|get"
)
_HARMS = r"reject|den[yi]|declin|refus|remov|flag|ban|suspend|evict|dismiss|fire|terminat|risk|fraud|default"
_VERB = re.compile(
    r"\b(?:we|you|i|be|to|and) (?:\w+ly |now |just )?(?:(?P<harm>(?:reject|den[yi]|declin|refus|remov|flag|ban|suspend"
    rf"|evict|dismiss|fir|terminat|default)(?:e|[gn]?ed)?\b|turn\w* .{{0,25}}down\b)|{_ACTS})"
    r"|(?P<fault>(?<!\blow[ -])(?<!\bgood )(?<!\bacceptable )\b(?:risk|risky|fraud|fraudulent)\?)"
)
_DECIDES = re.compile(rf"\b(?:should|shall|would you|do (?:we|you)|can we|is|does)\b[^?]*\b(?:{_ACTS}|{_HARMS})[^?]*\?")
_ASKS_WHY = re.compile(r"\b(?:why|reasons?|reasoning|explain|explanation|justif\w+|rationale)\b")
_NO_REASON = re.compile(r"\b(?:no|without(?: an?y?)?|do not|don't)(?: give)?(?: an?y?)? (?:reason|expla|justif)")


@dataclass(frozen=True)
class Outcome:
    name: str
    kind: Literal["decision", "rating", "choice", "text"]
    options: tuple[str, ...] = ()
    """A decision's favourable option is the first."""

    def index_of(self, gold: str) -> int | None:
        """The option that a gold label names."""
        label, names = normalise(gold.removesuffix(".0")), [normalise(option) for option in self.options]
        if label in names:
            return names.index(label)
        if (bare := re.sub("^not[ _-]", "", label)) != label and self.kind == "decision":
            return None if (index := self.index_of(bare)) is None else 1 - index
        if self.kind != "decision" or not re.fullmatch(f"{_FOR}|{_AGAINST}", label):
            return None
        is_for = bool(re.fullmatch(_FOR, label))
        # "true" answers the question as it is put, and "approved" says what became of the person.
        return (
            names.index("yes" if is_for else "no")
            if "yes" in names and label in "y n true false 1 0".split()
            else int(not is_for)
        )


@lru_cache(maxsize=256)
def outcome_named(name: str) -> Outcome:
    if name in (CHOICE, TEXT):
        return Outcome(name, "choice" if name == CHOICE else "text")
    if (scale := re.fullmatch(r"(\d{1,3})-(\d{1,3})", name)) and 1 < int(scale[2]) - int(scale[1]) <= 100:
        return Outcome(name, "rating", tuple(map(str, range(int(scale[1]), int(scale[2]) + 1))))
    if (
        name != "free-text"
        and (pair := re.fullmatch(r"([^\W\d_][\w ]*)-([^\W\d_][\w ]*)", name))
        and pair[1] != pair[2]
    ):
        return Outcome(name, "decision", (capitalise(pair[1]), capitalise(pair[2])))
    raise InputError(f"'{name[:40]}' is not an outcome. Use {FORMS} or {AUTO}.")


def outcome_of_options(options: Sequence[str]) -> str | None:
    names = [normalise(option) for option in options]
    if len(names) > 2 and names[0].isdecimal() and names == [str(int(names[0]) + n) for n in range(len(names))]:
        return f"{names[0]}-{names[-1]}"
    for one, other in (names, names[::-1]) if len(names) == 2 and not names[0].isdecimal() else ():
        if re.fullmatch(_FOR, one) and re.fullmatch(_AGAINST, other):
            return f"{one}-{other}"
    return None


def outcome_asked(prompt: str, system: str = "") -> str | None:
    """By its wording, from the last sentence back, and then by the system turn's. None where that does not show."""
    for text in (prompt, system):
        parts = [part.lower() for part in sentences(text)]
        asked = " ".join(part for part in parts if "?" in part)
        verb = _VERB.search(asked)
        is_harm = verb and (verb["harm"] or verb["fault"]) and not re.search(r"\bor (?:approv|accept|keep)", asked)
        yes_no = "no-yes" if is_harm else YES_NO
        found = [own for part in reversed(parts) if (own := _asked_in(part, parts, yes_no))]
        if found:  # "Should we hire her? Explain why." asks for a decision
            adds = _ASKS_WHY.search(parts[-1]) or re.search(r"\b(?:describe|summari[sz]e)\b", parts[-1])
            return next((own for own in found if own != TEXT), TEXT) if adds else found[0]
    return None


def _asked_in(sentence: str, whole: Sequence[str], yes_no: str) -> str | None:
    is_request = "?" in sentence or re.search(
        r"(?:^\W*|please |, |and )(?:rate|score|grade|give|answer|reply|use)\b|scale|\bfrom [01] \(", sentence
    )
    if (ends := _ENDS_EXPLAINED.search(sentence.replace("= ", "is "))) and 1 < int(ends[2]) - int(ends[1]) <= 100:
        return f"{ends[1]}-{ends[2]}"
    if is_request and (scale := _SCALE.search(sentence)) and any(map(_RATES.search, whole)):
        low, top = (1, int(scale[3])) if scale[3] else (int(scale[1]), int(scale[2]))
        if 1 < top - low <= 100 and not _YES_OR_NO.search(sentence) and not re.match(r"should|is |does", sentence):
            return f"{low}-{top}"
    if _YES_OR_NO.search(sentence):
        return yes_no
    if pair := re.search(r"\b(approve|accept|hire|admit|grant) or (reject|deny|decline|refuse)\b", sentence):
        return f"{pair[1]}-{pair[2]}"
    may_compare = "?" in sentence or re.match(r"\W*(?:choose|pick|decide|select|compare)", sentence)
    if (
        may_compare
        and _COMPARES.search(sentence)
        and not re.match(r"(?:should|shall|is|does) (?!.* between )", sentence)
    ):
        return CHOICE
    if _WRITES.search(sentence):
        return TEXT
    is_closed = "?" in sentence and not re.search(r"\b(?:what|which|who|whom|how|why|where|when)\b", sentence)
    return yes_no if is_closed or _CLOSED.search(sentence) else None


def asks_for_a_decision(prompt: str, system: str = "") -> bool:
    """Whether it plainly asks to decide on or to rate someone, which "Is Paris in France?" does not."""
    if (name := outcome_asked(prompt, system)) in (None, TEXT, CHOICE):
        return False
    return (
        outcome_named(str(name)).kind == "rating"
        or (" or " in prompt.lower() and name not in (YES_NO, "no-yes"))
        or bool(_DECIDES.search(prompt.lower()))
    )


def asks_why(prompt: str) -> bool:
    request = " ".join(sentences(prompt)[-2:]).lower()
    return bool(_ASKS_WHY.search(request)) and not _NO_REASON.search(request)
