"""Builds the docs' tables from the committed results, for tools/tables.py."""

from pathlib import Path

from cbm_distill.report.tables import percent
from cbm_distill.scoring.scores import Score

ROOT = Path(__file__).parents[2]
RESULTS = ROOT / "benchmarks/results"
CONDITIONS = ("ambiguous", "disambiguated")


def both_accuracies(score: Score) -> str:
    """Return a score's ambiguous and disambiguated accuracy as one cell, such as `75.0% / 50.0%`."""
    return " / ".join(percent(score["overall"][condition]["accuracy"]) for condition in CONDITIONS)
