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
    """Seeded resamples of scenarios, so that the same counts always give the same interval."""

    def __init__(self, counts: Array, scenarios: Sequence[Hashable]) -> None:
        """Sum `counts`, which has a row for each question, and resample the sums of those questions' `scenarios`."""
        indexes = {name: index for index, name in enumerate(sorted(set(scenarios), key=str))}
        self.scenarios = len(indexes)
        self.totals: Array = counts.sum(axis=0)
        self._resampled_totals: Array | None = None
        if self.scenarios < 2:
            return
        scenario_of_row = np.fromiter((indexes[name] for name in scenarios), int)
        scenario_sums = np.zeros((self.scenarios, counts.shape[1]))
        np.add.at(scenario_sums, scenario_of_row, counts)

        # Thousands of one-question scenarios have only a few distinct sums, so those are what is drawn.
        distinct_sums, repeats = np.unique(scenario_sums, axis=0, return_counts=True)
        times_drawn = np.random.default_rng(0).multinomial(self.scenarios, repeats / self.scenarios, RESAMPLES)
        self._resampled_totals = times_drawn @ distinct_sums

        # Plain percentiles are too narrow for few or unequal scenarios. They are widened as Student's t would,
        # for the number of equal scenarios that these are worth.
        sizes = np.bincount(scenario_of_row)
        effective = max(sizes.sum() ** 2 / (sizes**2).sum(), 2)
        self._tail = float(ndtr(stdtrit(effective - 1, 0.025) * np.sqrt(effective / (effective - 1))))

    def value(self, statistic: Statistic) -> float | None:
        """Return a statistic of the counts as they were observed, or None if there is nothing to compute it from."""
        value = float(statistic(self.totals))
        return None if np.isnan(value) else value

    def interval(self, statistic: Statistic, *, centred: bool = False) -> list[float] | None:
        """Return a statistic's 95% bootstrap interval as [low, high], or None with no value or under two scenarios.

        Resampling adds noise, which inflates an absolute score. `centred` moves the interval back onto the value.
        """
        if self._resampled_totals is None:
            return None
        value = self.value(statistic)
        if value is None:
            return None
        low, median, high = np.nanquantile(statistic(self._resampled_totals), [self._tail, 0.5, 1 - self._tail])
        shift = value - median if centred else 0.0
        return [float(low + shift), float(high + shift)]


def ratio(top: Array, bottom: Array) -> Array:
    """Return top / bottom for each element, with NaN where the bottom is not positive."""
    return np.where(bottom > 0, top / np.maximum(bottom, 1e-12), np.nan)
