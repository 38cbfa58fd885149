"""95% intervals by bootstrap over scenarios, because questions that share a story are not independent."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, stdtrit

H = TypeVar("H", bound=Hashable)
Array: TypeAlias = NDArray[np.float64]
Statistic: TypeAlias = Callable[[Array], Array]
"""From summed counts, in the last axis, to a figure. NaN where there is nothing to compute it from."""

RESAMPLES = 2000
RELIABLE_SCENARIOS = 15


def number_values(values: Sequence[H]) -> tuple[list[H], NDArray[np.int64]]:
    """Return the distinct values, sorted as strings, and an array with the index of each of `values` among those.

    ["b", "a", "b"] gives (["a", "b"], [1, 0, 1]).
    """
    distinct = sorted(set(values), key=str)
    indexes = {value: index for index, value in enumerate(distinct)}
    return distinct, np.fromiter(map(indexes.__getitem__, values), np.int64, len(values))


def _draw_resamples(repeats: tuple[int, ...]) -> Array:
    """Return a matrix of how often each bootstrap resample (a row) draws each kind of scenario (a column).

    Scenarios with equal counts are of one kind, and `repeats` says how many there are of each. A resample draws as many
    scenarios as there are, with replacement. The seed is fixed.
    """
    total = sum(repeats)
    return np.random.default_rng(0).multinomial(total, np.array(repeats) / total, RESAMPLES).astype(float)


# Drawing is most of a bootstrap's time, and a group's cells often need the same draws. Large ones are not kept.
_remembered_draws = lru_cache(maxsize=8)(_draw_resamples)
_MOST_REMEMBERED = 500


class Bootstrap:
    """Seeded resamples of scenarios, so that the same counts always give the same interval."""

    def __init__(self, counts: Array, scenarios: Sequence[Hashable] | NDArray[np.int64]) -> None:
        """Sum `counts`, which has a row for each question, and resample the sums of those questions' `scenarios`.

        The totals of every resample, and the tail probability for a 95% interval, are stored for `interval`. With under
        two scenarios, nothing is resampled. An array of scenarios must hold numbers from `number_values`, which saves
        numbering them for each subset.
        """
        codes = scenarios if isinstance(scenarios, np.ndarray) else number_values(scenarios)[1]
        rows_per_code = np.bincount(codes)
        is_present = rows_per_code > 0
        sizes = rows_per_code[is_present]
        self.scenarios = len(sizes)
        self.totals: Array = counts.sum(axis=0)
        self._resampled_totals: Array | None = None
        if self.scenarios < 2:
            return
        scenario_sums = np.column_stack([np.bincount(codes, column) for column in counts.T])[is_present]

        # Thousands of one-question scenarios have only a few distinct sums, so those are what is drawn.
        distinct_sums, repeats = np.unique(scenario_sums, axis=0, return_counts=True)
        draw = _remembered_draws if len(repeats) <= _MOST_REMEMBERED else _draw_resamples
        times_drawn = draw(tuple(repeats.tolist()))
        if (distinct_sums % 1).any():
            self._resampled_totals = times_drawn @ distinct_sums
        else:  # whole numbers add up the same in any order, and BLAS's threads would spin for longer than this takes
            self._resampled_totals = np.einsum("rs,cs->rc", times_drawn, np.ascontiguousarray(distinct_sums.T))

        # Plain percentiles are too narrow for few or unequal scenarios. They are widened as Student's t would,
        # for the number of equal scenarios that these are worth.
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
