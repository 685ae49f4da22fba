"""Where a profile log-likelihood has fallen by a given amount."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import optimize

from estimand.stats.data import Categories, Fingerprint, Searchable, Trials
from estimand.stats.numerics import Surface, ascend, settle
from estimand.stats.numerics.checks import Floats

from ._maximum_search import likelihood_surface


class Profile:
    """`summits` are the places of the likelihood's peaks, with the estimate first."""

    def __init__(self, data: Searchable, summits: Sequence[Floats]) -> None:
        self.data, self.summits = data, np.array(summits, dtype=float)
        self.fingerprint = Fingerprint(data, self.summits[0])

    def __call__(self, at: int, fall: float) -> tuple[float, float]:
        self.fingerprint.require_unchanged()
        surface = likelihood_surface(self.data)
        summits = surface.t(self.summits)
        # On a cliff's edge, the rounding in t may have put a summit on the wrong side.
        tried = summits[:, None] + np.spacing(summits)[:, None] * np.c_[[0, 4, -4]]
        heights = surface.heights(tried.reshape(-1, surface.size)).reshape(-1, 3)
        summits = tried[np.arange(len(tried)), heights.argmax(axis=1)]
        floor = heights.max() - fall
        high_enough = summits[heights.max(axis=1) > floor]
        low, high = (
            _end(surface, high_enough[np.argmax(side * high_enough[:, at])], at, side, floor)
            for side in (-1, 1)
        )
        return low, high


@dataclass(frozen=True)
class CategoryProfile:
    """One category against all the others is a run of trials."""

    data: Categories

    def __call__(self, at: int, fall: float) -> tuple[float, float]:
        count, n = self.data.counts[at], self.data.n
        return Profile(Trials(count, n), [np.array([count / n])])(0, fall)


def _end(surface: Surface, summit: Floats, at: int, side: int, floor: float) -> float:
    """Steps outward, further each time, until the profile is below the floor; then closes in."""
    axis, ridge = surface.axes[at], _Ridge(surface, summit, at)
    inner, first = float(summit[at]), float(surface.widths(summit)[at])
    step, limit = first, axis.limits[side > 0]
    while ridge.height(outer := float(np.clip(inner + side * step, *axis.limits))) > floor:
        if outer == limit or step > 1e14 * first + 1e3 * abs(summit[at]):
            return axis.high if side > 0 else axis.low
        inner, step = outer, 2 * step
    crossing = optimize.brentq(
        lambda value: max(ridge.height(value) - floor, -1e3), inner, outer, xtol=1e-10 * first
    )
    return float(axis.theta(crossing))


class _Ridge:
    """The best that the other parameters can do, found from the nearest values already solved."""

    def __init__(self, surface: Surface, summit: Floats, at: int) -> None:
        self.surface, self.at = surface, at
        self.others = {float(summit[at]): np.delete(summit, at)}
        self.heights = {float(summit[at]): surface.height(summit)}
        self.basis: Floats | None = None

    def height(self, value: float) -> float:
        if value not in self.heights:
            alone = self.surface.size == 1
            self.heights[value] = self.surface.height(np.r_[value]) if alone else self._best(value)
        return self.heights[value]

    def _best(self, value: float) -> float:
        rest = self.surface.holding(self.at, value)
        nearest = sorted(self.others, key=lambda solved: abs(solved - value))[:2]
        guesses = [self.others[each] for each in nearest]
        if len(nearest) == 2:
            share = (value - nearest[0]) / (nearest[1] - nearest[0])
            guesses.append(rest.inside(guesses[0] + share * (guesses[1] - guesses[0])))
        peak = settle(rest, ascend(rest, max(guesses, key=rest.height), self.basis))
        if math.isfinite(peak.height):
            self.others[value], self.basis = peak.t, peak.basis if peak.smooth else None
        return peak.height
