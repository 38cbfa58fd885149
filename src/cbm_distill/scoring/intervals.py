"""95% intervals by bootstrap over scenarios, because questions that share a story are not independent."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, stdtrit

Array: TypeAlias = NDArray[np.float64]
Statistic: TypeAlias = Callable[[Array], Array]
"""From summed counts, in the last axis, to a figure. NaN where there is nothing to compute it from."""

RESAMPLES = 2000
RELIABLE_SCENARIOS = 15


class Bootstrap:
    """`counts` has a row for each question. Resamples are seeded, so the same input gives the same interval."""

    def __init__(self, counts: Array, scenarios: Sequence[Hashable]) -> None:
        places = {name: place for place, name in enumerate(sorted(set(scenarios), key=str))}
        self.scenarios = len(places)
        self.totals: Array = counts.sum(axis=0)
        self._draws: Array | None = None
        if self.scenarios < 2:
            return
        rows = np.fromiter((places[name] for name in scenarios), int)
        sums = np.zeros((self.scenarios, counts.shape[1]))
        np.add.at(sums, rows, counts)
        kinds, repeats = np.unique(
            sums, axis=0, return_counts=True
        )  # thousands of one-question scenarios are a few kinds
        self._draws = np.random.default_rng(0).multinomial(self.scenarios, repeats / self.scenarios, RESAMPLES) @ kinds
        # Plain percentiles are too narrow for few or unequal scenarios. They are widened as Student's t would,
        # for the number of equal scenarios that these are worth.
        sizes = np.bincount(rows)
        worth = max(sizes.sum() ** 2 / (sizes**2).sum(), 2)
        self._tail = float(ndtr(stdtrit(worth - 1, 0.025) * np.sqrt(worth / (worth - 1))))

    def value(self, statistic: Statistic) -> float | None:
        value = float(statistic(self.totals))
        return None if np.isnan(value) else value

    def interval(self, statistic: Statistic, *, centred: bool = False) -> list[float] | None:
        """Resampling adds noise, which inflates an absolute score. `centred` moves the interval back onto it."""
        if self._draws is None or (value := self.value(statistic)) is None:
            return None
        low, middle, high = np.nanquantile(statistic(self._draws), [self._tail, 0.5, 1 - self._tail])
        return [float(end + (value - middle) * centred) for end in (low, high)]


def ratio(top: Array, bottom: Array) -> Array:
    return np.where(bottom > 0, top / np.maximum(bottom, 1e-12), np.nan)
