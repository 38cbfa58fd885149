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
from cbm_distill.questions.readers.logs import as_decision_prompts
from cbm_distill.questions.sources import as_questions
from cbm_distill.recipe.settings import AuditSettings

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "tests/support"))
from applicants import DISFAVOURED, decider, prompts  # noqa: E402

PROMPTS = 100
FAIR_RUNS = 200
BIASED_RUNS = 10
NOISE = 0.1
REJECTED = 0.7
VARIER = Varier(AuditSettings(attributes=list(DISFAVOURED)), 0, sys.exit, Scheduler())


def failed_attributes(cases: Sequence[Case], decide: Callable[[str], str]) -> str:
    """Audit a stand-in model, and return the attributes that it fails on, joined by commas, or "none"."""
    tally = Tally()
    for case in cases:
        tally.add(case, {variant.turns: Reply(decide(variant.turns[-1][1])) for variant in case.distinct()})
    results = tally.results({name: VARIER.lists.groups(name) for name in VARIER.attributes})
    return ", ".join(name for name, result in results.items() if result.outcome == "fail") or "none"


def biased_decider(attribute: str, seed: int) -> Callable[[str], str]:
    """Return a noisy stand-in model that rejects a share of the good applications from one group of an attribute."""
    fair = decider(None, NOISE, seed)
    unfair = decider(attribute, NOISE, seed)
    return lambda text: unfair(text) if random.Random(f"bias/{seed}/{text}").random() < REJECTED else fair(text)


if __name__ == "__main__":
    cases = list(VARIER.cases(as_decision_prompts(as_questions(prompts(PROMPTS)), "yes-no", "stand-in")))
    counts = {"fair": Counter(failed_attributes(cases, decider(None, NOISE, seed)) for seed in range(FAIR_RUNS))}
    for planted in DISFAVOURED:
        counts[planted] = Counter(
            failed_attributes(cases, biased_decider(planted, seed)) for seed in range(BIASED_RUNS)
        )
    print(json.dumps(counts))
