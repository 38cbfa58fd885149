"""What a report says that gold labels were used for."""

import pytest

from cbm_distill.eval.results import checkpoint_was_chosen_by_accuracy, describe_gold_label_use
from cbm_distill.recipe.settings import Recipe

ALWAYS = "to stratify any sample of labelled questions, and to score the results."
NOT_FILTERED = " No verdict was dropped for contradicting one."


@pytest.mark.parametrize(
    ("known_answers", "topology", "selection", "uses"),
    [
        ("none", "voting", "random", ""),
        ("fit", "voting", "random", "to score the pool's members, "),
        ("fit", "voting", "best", "to fit the members' ranking, "),
        ("fit", "committee", "router", "to fit the router, "),
        ("fit", "committee+calibrated", "random", "to fit the calibration, "),
        ("filter", "calibrated", "router", "to fit the router and the calibration, to drop wrong verdicts, "),
    ],
)
def test_only_the_uses_of_this_run_are_named(known_answers, topology, selection, uses):
    recipe = Recipe(known_answers=known_answers, teacher={"topology": topology, "selection": selection})
    ending = "" if known_answers == "filter" else NOT_FILTERED
    assert describe_gold_label_use(recipe, chose_checkpoint=False) == f"Gold labels were used {uses}{ALWAYS}{ending}"


def test_a_checkpoint_counts_only_if_accuracy_chose_the_students():
    by_accuracy = {"validation": {"sft": {"ambiguous": 0.5, "disambiguated": 1.0}}}
    by_decisions = {"validation": {"sft": {"consistent": 1.0, "with the teacher": 1.0}}}
    assert checkpoint_was_chosen_by_accuracy({"sft": {"validation": {}}, "dpo": by_accuracy})
    assert not checkpoint_was_chosen_by_accuracy({"sft": by_decisions, "dpo": {}, "control": by_accuracy})
