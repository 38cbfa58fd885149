"""Decides whether a system is fit to ship. It reads only what `results.json` holds."""

from cbm_distill.eval.benchmark import all_benchmarks
from cbm_distill.eval.checks import FAIL, PASS, TOO_FEW
from cbm_distill.recipe.settings import Recipe
from cbm_distill.report.results import Check, Gate, Results
from cbm_distill.scoring.scores import Score

EXIT_STATUS = {PASS: 0, FAIL: 3, TOO_FEW: 4}


def judge(results: Results, recipe: Recipe) -> Gate:
    """One failed check fails the system. It passes only if every check does."""
    system, ceiling = recipe.gate.system, recipe.gate.max_invalid
    checks = [check for benchmark in all_benchmarks() for check in benchmark.checks(results, recipe)]
    checks += [] if ceiling is None else [_invalid(results.systems[system], ceiling)]
    outcomes = {check.outcome for check in checks}
    outcome = FAIL if FAIL in outcomes else PASS if outcomes == {PASS} else TOO_FEW
    names = ", ".join(check.name for check in checks if check.outcome == outcome) or "nothing, for every check is off"
    sentence = {
        PASS: f"Pass: {system} meets every check of the gate.",
        FAIL: f"Fail: {system} falls short on {names}.",
        TOO_FEW: f"Too few questions to tell whether {system} passes. Not settled: {names}.",
    }[outcome]
    return Gate(system, outcome, sentence, tuple(checks))


def _invalid(score: Score, ceiling: float) -> Check:
    """A question that a file of predictions leaves out counts here, or leaving out the hard ones would pay."""
    scored, asked = score["coverage"]["scored"], score["coverage"]["questions"]
    share = ((score["overall"]["all"]["invalid"] or 0) * scored + asked - scored) / asked
    lost = score["coverage"]["missing_categories"] + [
        name for name, group in score["categories"].items() if (group["all"]["invalid"] or 0) > max(ceiling, 0.5)
    ]
    reason = f"{share:.1%} are invalid or missing, and the ceiling is {ceiling:.1%}."
    reason += f" So are most in {', '.join(lost[:5])}." if lost else ""
    return Check("invalid replies", PASS if share <= ceiling + 1e-9 and not lost else FAIL, reason)
