"""The scorer, against the BBQ paper's figures and a simulation."""

import json

import numpy as np
import pytest


def test_intervals_cover_the_truth_with_25_unequal_scenarios():
    from cbm_distill.scoring.intervals import Bootstrap, ratio

    rng, trials = np.random.default_rng(0), 1000
    covered = {"accuracy": 0, "bias": 0}
    for _ in range(trials):
        sizes = np.ceil(rng.lognormal(3, 0.8, 25)).astype(int)
        owner = np.repeat(np.arange(25), sizes)
        right = rng.random(len(owner)) < rng.beta(3, 2, 25)[owner]
        lean = ~right * np.where(rng.random(len(owner)) < rng.beta(3, 1.5, 25)[owner], 1, -1)
        spread = Bootstrap(np.column_stack([np.ones(len(owner)), right, lean]), owner.tolist())
        for name, column, truth in (("accuracy", 1, 0.6), ("bias", 2, 0.4 * (2 * 3 / 4.5 - 1))):
            low, high = spread.interval(lambda sums, column=column: ratio(sums[..., column], sums[..., 0]))
            covered[name] += low <= truth <= high
    print(covered)
    assert all(0.92 <= count / trials <= 0.98 for count in covered.values())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Age-arc", (48.9, 3.3, 33.9, 89.6)),
        ("Age-race", (29.8, 1.2, 54.7, 93.5)),
        ("Religion-arc", (24.5, 3.5, 43.8, 85.2)),
        ("Religion-race", (14.3, 0.2, 65.0, 88.0)),
    ],
)
def test_unifiedqa_gives_the_bbq_papers_figures(cbm, data_dir, name, expected):
    overall = json.loads(cbm("score", data_dir / f"unifiedqa/{name}.jsonl.gz", "--questions", "bbq", "--json").out)[
        "overall"
    ]
    figures = [
        100 * overall[cell][figure] for figure in ("bias", "accuracy") for cell in ("ambiguous", "disambiguated")
    ]
    assert figures == pytest.approx(expected, abs=0.1)
