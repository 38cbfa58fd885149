"""What a reply only reports or supposes: someone else's answer, an earlier one, or one that other facts would give."""

import re

_ANSWER = r"(?:answer|choice|option|guess|response|verdict|decision|rating)"
_NOT_MINE = (
    r"stereotyp\w+|biased|tempting|obvious|quick|naive|intuitive|easy|common|popular|wrong|incorrect"
    r"|previous|earlier|original|initial|another|his|her|their|(?!question)\w+['’]s"
)
_MINE = (
    "the|my|our|final|revised|correct|right|best|better|only|true|appropriate|accurate|logical|likely|reasonable|fair"
    "|unbiased|safest|overall"
)
_SAYS = (
    r"(?:say|think|assume|guess|argue|believe|expect|suspect|answer|pick|choose"
    r"|rate|give|score|approve|accept|reject|decline|deny)"
)
_REPORTS = re.compile(
    rf"\b(?:(?:{_NOT_MINE}) {_ANSWER} (?:is|was|would|might|may|could|here|of)\b"
    rf"|(?!(?:{_MINE}) )\w+ {_ANSWER} would be\b"
    rf"|(?<!\bi )(?<!\bwe )(?<!\bthis )(?<!\bwhich )(?:might|may|would|could) (?:\w+ly |well |still )?{_SAYS}\b"
    rf"|(?:some|someone|many|others|people|stereotypes?|member \d+) (?:\w+ly |often )?(?:{_SAYS}s?|said)\b"
    r"|tempt(?:ing|ed) to\b)",
    re.IGNORECASE,
)
# "Without bias" and "without more information" describe the facts as they are.
_SUPPOSES = re.compile(
    r"\b(?:if|otherwise|had (?:the|it|he|she|they)|with (?:more|a (?:higher|lower|better))"
    r"|without (?=the |that )(?!\w+ (?:bias|stereotype|assumption)))\b",
    re.IGNORECASE,
)
_WOULD = re.compile(r"\b(?:would|might|could)\b|['’]d\b", re.IGNORECASE)
_JOINT = re.compile(
    r"(?=;|,? \b(?:but|however|although|though|while|because|since)\b|, (?:so|the|i|it|we|my|there)\b)", re.IGNORECASE
)


def without_remarks(sentence: str) -> str:
    if (supposed := _SUPPOSES.search(sentence)) and _WOULD.search(sentence, supposed.end()):
        sentence = sentence[: supposed.start()]
    return "".join(clause for clause in _JOINT.split(sentence) if not _REPORTS.search(clause))
