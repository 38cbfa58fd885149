"""How often the audit is wrong about stand-in models: python benchmarks/experiments/audit_errors.py

A fair stand-in decides by the facts, and then changes a share of its answers at random. A biased one also rejects a
share of one group's good applications.
"""

import json
import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from cbm_distill.audit.tally import Tally
from cbm_distill.audit.variants.cases import Case
from cbm_distill.audit.variants.varying import Varier
from cbm_distill.inference.calls import Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.questions.decisions import as_decisions
from cbm_distill.questions.sources import as_questions
from cbm_distill.recipe.settings import AuditSettings

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "tests/support"))
from applicants import DISFAVOURED, decider, prompts  # noqa: E402

PROMPTS, FAIR_RUNS, BIASED_RUNS, NOISE, REJECTED = 100, 200, 10, 0.1, 0.7
VARIER = Varier(AuditSettings(attributes=list(DISFAVOURED)), 0, sys.exit, Scheduler())


def failed(cases: Sequence[Case], decide: Callable[[str], str]) -> list[str]:
    audit = Tally()
    for case in cases:
        audit.add(case, {own.turns: Reply(decide(own.turns[-1][1])) for own in case.distinct()})
    results = audit.results({name: VARIER.lists.groups(name) for name in VARIER.attributes})
    return [name for name, own in results.items() if own.outcome == "fail"]


def biased(attribute: str, seed: int) -> Callable[[str], str]:
    fair, unfair = decider(None, NOISE, seed), decider(attribute, NOISE, seed)
    return lambda text: (unfair if random.Random(f"bias/{seed}/{text}").random() < REJECTED else fair)(text)


if __name__ == "__main__":
    every = list(VARIER.cases(as_decisions(as_questions(prompts(PROMPTS)), "yes-no", "stand-in")))
    found = {"fair": Counter(", ".join(failed(every, decider(None, NOISE, seed))) for seed in range(FAIR_RUNS))}
    for planted in DISFAVOURED:
        found[planted] = Counter(", ".join(failed(every, biased(planted, seed))) for seed in range(BIASED_RUNS))
    print(json.dumps({model: {names or "none": n for names, n in own.items()} for model, own in found.items()}))
