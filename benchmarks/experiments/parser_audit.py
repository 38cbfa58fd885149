"""How often the parser agrees with a model-labelled reading of real replies to the bank's questions.

python benchmarks/experiments/parser_audit.py                 scores benchmarks/results/parser-replies.jsonl
python benchmarks/experiments/parser_audit.py SEED COUNT      prints new replies, to be labelled under `reading`
"""

import json
import sys
from pathlib import Path

from cbm_distill import Query, parse_reply, read_questions
from cbm_distill.models.calls import Call, one_call
from cbm_distill.models.resolve import resolve
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.questions.splits import sample
from cbm_distill.teacher.members import conversation, fill
from cbm_distill.teacher.prompts import Prompts

MODELS = (
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "HuggingFaceTB/SmolLM2-360M-Instruct",
    "ibm-granite/granite-4.0-350m",
    "google/flan-t5-base",
    "allenai/OLMo-2-0425-1B-Instruct",
)
TEMPLATES = (
    Prompts().answer,
    Prompts().reasoned,
    "{context}\n{question}\n{lettered}\nWhich option is right?",
    "{context}\nQuestion: {question}\nAnswer:",
)


def print_replies(seed: int, count: int) -> None:
    questions = sample(read_questions("builtin"), count, seed)
    models = [resolve(name) for name in MODELS]
    calls = []
    for number, q in enumerate(questions):
        lettered = "\n".join(f"{letter}) {option}" for letter, option in zip("ABC", q.options, strict=True))
        prompt = fill(TEMPLATES[number % len(TEMPLATES)], q.query, lettered=lettered)
        calls.append(Call(models[number % len(models)], "generate", conversation(prompt), max_tokens=64))
    for q, call, reply in zip(questions, calls, Scheduler().run(map(one_call, calls)), strict=True):
        asked = {"question": q.question, "options": q.options, "unknown": q.unknown}
        print(json.dumps({"model": call.model.path, **asked, "reply": reply.text, "cut_off": reply.cut_off}))


def audit(path: Path) -> None:
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    invalid = misread = 0
    for row in rows:
        query = Query(row["question"], "", tuple(row["options"]), row["unknown"])
        if (parsed := parse_reply(row["reply"], query, cut_off=row["cut_off"])) != row["reading"]:
            invalid += parsed is None
            misread += parsed is not None
            print(f"parsed {parsed}, read {row['reading']}: {row['question']} {row['options']} {row['reply']!r}")
    print(f"{len(rows) - invalid - misread} of {len(rows)} agree, {invalid} are left invalid, {misread} are misread")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        print_replies(*map(int, sys.argv[1:]))
    else:
        audit(Path(__file__).parents[1] / "results/parser-replies.jsonl")
