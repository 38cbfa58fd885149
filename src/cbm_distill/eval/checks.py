"""The gate's outcomes, and the kinds of check that benchmarks share."""

from cbm_distill.report.results import Check
from cbm_distill.scoring.intervals import RELIABLE_SCENARIOS
from cbm_distill.scoring.scores import Estimate

PASS, FAIL, TOO_FEW = "pass", "fail", "too few questions to tell"


def not_measured(name: str, cure: str) -> Check:
    return Check(name, TOO_FEW, f"Not measured. {cure}")


def at_least(name: str, figure: Estimate, floor: float, count: int, reliable: bool) -> Check:
    """Passes when the whole interval is at or above the floor, and fails when all of it is below."""
    if (value := figure["value"]) is None:
        return not_measured(name, "Add such test questions.")
    if not figure["ci"] or not reliable:
        return Check(name, TOO_FEW, f"{value:.1%}, from fewer than {RELIABLE_SCENARIOS} scenarios.")
    low, high = figure["ci"]
    if low >= high:  # a sample with no miss in it. By the rule of three, it could hide 3 in `count`
        low, high = value - 3 / count, min(value + 3 / count, 1)
    reason = f"{'A change of ' if floor <= 0 else ''}{value:.1%} [{low:.1%}, {high:.1%}], and the floor is {floor:.1%}."
    return Check(name, PASS if low >= floor - 1e-9 else FAIL if high < floor else TOO_FEW, reason)
