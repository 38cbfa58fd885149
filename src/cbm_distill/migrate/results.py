"""Upgrades a report's `results.json` from format 1."""

import yaml

from cbm_distill.eval.gate import judge
from cbm_distill.eval.results import Results
from cbm_distill.recipe.settings import Recipe


def judged_again(results: Results) -> Results:
    """By this release's checks, and the thresholds that the results were made with. A stored verdict may be older."""
    recipe = Recipe.model_validate({"gate": yaml.safe_load(results.provenance["recipe"])["gate"]})
    return results.model_copy(update={"gate": judge(results, recipe)})
