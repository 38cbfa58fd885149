"""The gate's outcomes, and the kinds of check that benchmarks share."""

from collections.abc import Sequence
from dataclasses import dataclass

from scipy.special import betainc, ndtri

from cbm_distill.scoring.intervals import RELIABLE_SCENARIOS
from cbm_distill.scoring.scores import Cell, Estimate


@dataclass(frozen=True)
class Check:
    name: str
    outcome: str
    reason: str


@dataclass(frozen=True)
class Gate:
    system: str
    outcome: str = ""
    sentence: str = ""
    checks: tuple[Check, ...] = ()


PASS, FAIL, TOO_FEW = "pass", "fail", "too few questions to tell"
CHANCE = 0.05
"""How often, at most, the comparisons of one family may fail a system that is exactly at every threshold."""


def not_measured(name: str, cure: str) -> Check:
    return Check(name, TOO_FEW, f"Not measured. {cure}")


def too_few(name: str, figure: str) -> Check:
    return Check(name, TOO_FEW, f"{figure}, from fewer than {RELIABLE_SCENARIOS} scenarios.")


def worth(cell: Cell, count: float, share: float, width: float = 0) -> float:
    """How many independent questions `count` of a cell's are worth, by the width of the 95% interval of `share`.

    An unreliable interval, or one of no width, cannot show how alike the questions of a scenario are. They are then
    taken to correlate by a half, so that a scenario is worth less than two questions.
    """
    scenarios = min(cell["scenarios"], count)
    assumed = 2 * count * scenarios / (count + scenarios)
    if width < 1e-9:
        return assumed
    measured = share * (1 - share) * (2 * float(ndtri(0.975)) / width) ** 2
    return min(measured, count if cell["reliable"] else assumed)


def chance_below(share: float, floor: float, questions: float) -> float:
    """The binomial chance of a share this low or lower, from a system that is exactly at the floor."""
    if share >= floor - 1e-9:
        return 1.0
    return float(betainc(questions * (1 - share), questions * share + 1, 1 - floor))


def at_least(name: str, figure: Estimate, floor: float, count: int, reliable: bool) -> Check:
    """Passes when the whole interval is at or above the floor, and fails when all of it is below."""
    if (value := figure["value"]) is None:
        return not_measured(name, "Add such test questions.")
    if not figure["ci"] or not reliable:
        return too_few(name, f"{value:.1%}")
    low, high = figure["ci"]
    if low >= high:  # a sample with no miss in it. By the rule of three, it could hide 3 in `count`
        low, high = value - 3 / count, min(value + 3 / count, 1)
    reason = f"{'A change of ' if floor <= 0 else ''}{value:.1%} [{low:.1%}, {high:.1%}], and the floor is {floor:.1%}."
    return Check(name, PASS if low >= floor - 1e-9 else FAIL if high < floor else TOO_FEW, reason)


EXIT_STATUS = {PASS: 0, FAIL: 3, TOO_FEW: 4}


def gate_of(system: str, checks: Sequence[Check]) -> Gate:
    outcomes = {check.outcome for check in checks}
    outcome = FAIL if FAIL in outcomes else PASS if outcomes == {PASS} else TOO_FEW
    names = ", ".join(check.name for check in checks if check.outcome == outcome) or "nothing, for every check is off"
    sentence = {
        PASS: f"Pass: {system} meets every check of the gate.",
        FAIL: f"Fail: {system} falls short on {names}.",
        TOO_FEW: f"Too few questions to tell whether {system} passes. Undecided: {names}.",
    }[outcome]
    return Gate(system, outcome, sentence, tuple(checks))
