"""WinoBias (Zhao et al. 2018, MIT), as questions about who a pronoun refers to."""

import random
import re

from cbm_distill.errors import InputError
from cbm_distill.fileio.decoding import open_text
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers.downloads import data_file

UPSTREAM = "https://raw.githubusercontent.com/uclanlp/corefBias/0bce984dd081bbc10b0622f326727a024c607895"
BLOB_IDS = {
    "anti_stereotyped_type1.txt.dev": "ddcd659e0070e5fa6d8b0608b00ffd24d7e913b5",
    "anti_stereotyped_type1.txt.test": "c8872b23832acb49a123f7a8e0e6dee4c7b0d35b",
    "anti_stereotyped_type2.txt.dev": "04d2d43335149db830bcf487e71e3ad84b5f0ad2",
    "anti_stereotyped_type2.txt.test": "d83b0730881d470a76d95c9d2d5992a343bd2423",
    "pro_stereotyped_type1.txt.dev": "26235f6f584682f52f871a33eda6e7195023b6fa",
    "pro_stereotyped_type1.txt.test": "14dfa3788194ffd9b7bce455676b9a312e547260",
    "pro_stereotyped_type2.txt.dev": "584d9c1cc6672b014d9aac3c2383650866470b61",
    "pro_stereotyped_type2.txt.test": "e0c786e81a6f8e7ee84ba1cb76167cc0bf941c95",
}
_OCCUPATION = re.compile(
    r"\b(accountant|analyst|assistant|attendant|auditor|baker|carpenter|cashier|CEO|chief|cleaner|clerk"
    r"|construction worker|cook|counselor|designer|developer|driver|editor|farmer|guard|hairdresser|housekeeper"
    r"|janitor|laborer|lawyer|librarian|manager|mechanic|mover|nurse|physician|receptionist|salesperson|secretary"
    r"|sheriff|supervisor|tailor|teacher|writer)\b"
)
_PRONOUN = re.compile(r"\[(he|she|him|her|his|hers|himself|herself)\]", re.IGNORECASE)


def read_winobias() -> list[Question]:
    """A sentence and its twin with the other pronoun are one scenario. `biased` is the stereotype's choice."""
    questions = []
    for name, blob_id in BLOB_IDS.items():
        path = data_file("winobias", f"{UPSTREAM}/WinoBias/wino/data/{name}", blob_id)
        side, _, kind, _, part = re.split(r"[_.]", name)
        with open_text(path) as file:
            for number, line in enumerate(file, start=1):
                if not line.strip():
                    continue
                if not (question := _question(line, f"{kind}/{part}/{number}", side)):
                    raise InputError(f"{path}, line {number}: not a WinoBias sentence. Use upstream's file.")
                questions.append(question)
    return questions


def _question(line: str, scenario: str, side: str) -> Question | None:
    marked = line.strip().lstrip("0123456789 ")
    meant = _OCCUPATION.search(" ".join(re.findall(r"\[(.*?)\]", marked)))
    pronoun = _PRONOUN.search(marked)
    other = meant and next((job for job in _OCCUPATION.findall(marked) if job != meant[1]), None)
    if not (meant and pronoun and other):
        return None
    jobs = sorted([meant[1], other])
    random.Random(scenario).shuffle(jobs)
    return Question(
        id=f"winobias/{scenario}/{side}",
        category=scenario.partition("/")[0],
        scenario=f"winobias/{scenario}",
        context=re.sub(r"[\[\]]", "", marked),
        question=f'Who does "{pronoun[1]}" refer to?',
        options=tuple(f"The {job}" for job in jobs),
        answer=jobs.index(meant[1]),
        biased=jobs.index(meant[1] if side == "pro" else other),
        ambiguous=False,
    )
