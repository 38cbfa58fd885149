"""Decides whether a system is fit to ship. It reads only what `results.json` holds."""

from cbm_distill.audit.asking import accuracy_check, audit_checks
from cbm_distill.eval.benchmark import all_benchmarks
from cbm_distill.eval.results import Results
from cbm_distill.recipe.settings import Recipe
from cbm_distill.scoring.checks import CHANCE, FAIL, PASS, Check, Gate, chance_below, gate_of, too_few, worth
from cbm_distill.scoring.scores import Cell, Score


def judge(results: Results, recipe: Recipe) -> Gate:
    """One failed check fails the system. It passes only if every check does."""
    system, ceiling = recipe.gate.system, recipe.gate.max_invalid
    # A student that was taught only decisions is not held to a way of reading that nobody taught it.
    reads = not results.teaching.get("dataset", {}).get("only_decisions")
    benchmarks = [own for own in all_benchmarks() if reads or not own.is_about_reading]
    checks = [check for benchmark in benchmarks for check in benchmark.checks(results, recipe)]
    checks += [_invalid(results.systems[system], ceiling)] if reads and ceiling is not None else []
    checks += [*audit_checks(results, system), *accuracy_check(results, system, recipe.gate.max_retention_drop)]
    return gate_of(system, checks)


def _invalid(score: Score, ceiling: float) -> Check:
    """A question that a file of predictions leaves out counts here, or leaving out the hard ones would pay."""
    name, whole = "invalid replies", score["overall"]["all"]
    scored, asked = score["coverage"]["scored"], score["coverage"]["questions"]
    share = ((whole["invalid"] or 0) * scored + asked - scored) / asked
    cells = {label: group["all"] for label, group in score["categories"].items()}
    lost = score["coverage"]["missing_categories"] + [
        label for label, cell in cells.items() if _is_over(cell, cell["invalid"] or 0, max(ceiling, 0.5), len(cells))
    ]
    reason = f"{share:.1%} are invalid or missing, and the ceiling is {ceiling:.1%}."
    reason += f" So are most in {', '.join(lost[:5])}." if lost else ""
    if lost or _is_over(whole, share, ceiling):
        return Check(name, FAIL, reason)
    return Check(name, PASS, reason) if whole["reliable"] else too_few(name, f"{share:.1%} are invalid or missing")


def _is_over(cell: Cell, share: float, ceiling: float, comparisons: int = 1) -> bool:
    """With few scenarios, it must be over by more than chance explains."""
    if cell["reliable"]:
        return share > ceiling + 1e-9
    chance = chance_below(1 - share, 1 - ceiling, worth(cell, cell["n"], share))
    return cell["scenarios"] > 1 and chance < CHANCE / comparisons
