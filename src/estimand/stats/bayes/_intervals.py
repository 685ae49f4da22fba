"""Credible intervals."""

from collections.abc import Callable, Sequence
from typing import Any, overload

import numpy as np
from scipy import optimize

from estimand.stats.distributions import Discrete, Distribution, Draws, Family
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

Pieces = list[tuple[float, float]]


@overload
def credible_interval(posterior: Distribution, level: float = ...) -> tuple[float, float]: ...
@overload
def credible_interval(posterior: Sequence[Any], level: float = ...) -> tuple[Floats, Floats]: ...
def credible_interval(posterior: Any, level: float = 0.95) -> tuple[Any, Any]:
    """The interval that holds probability `level` and leaves equal probability in each tail.

    Given a list of posteriors, as from `update_path`, it returns an array of each end.

    >>> from estimand import Beta
    >>> credible_interval(Beta(1, 1), 0.5)
    (0.25, 0.75)
    """
    tail = (1 - checks.proportion("level", level)) / 2
    if not isinstance(posterior, list | tuple):
        return float(posterior.ppf(tail)), float(posterior.isf(tail))
    if len(set(map(type, posterior))) == 1 and isinstance(posterior[0], Family):
        parameters = np.array([each._proper() for each in posterior]).T
        return posterior[0]._ppf(*parameters, tail), posterior[0]._isf(*parameters, tail)
    low, high = np.reshape([credible_interval(each, level) for each in posterior], (-1, 2)).T
    return low, high


def hdi(posterior: Any, level: float = 0.95) -> Pieces:
    """The values of highest density that together hold probability `level`, one pair a piece.

    For draws that do not know their density, it is the shortest interval that holds that share.

    >>> from estimand import Beta
    >>> [(round(low, 3), round(high, 3)) for low, high in hdi(Beta(0.5, 0.5))]
    [(0.0, 0.461), (0.539, 1.0)]
    """
    level = checks.proportion("level", level)
    if isinstance(posterior, Draws) and not posterior.knows_density:
        return hdi(posterior.counts, level) if posterior.counts else _shortest(posterior, level)
    if hasattr(posterior, "pmf"):  # scipy's, as from predictive
        counts = np.arange(posterior.ppf(1e-12), posterior.ppf(1 - 1e-12) + 1)
        posterior = Discrete(dict(zip(counts, posterior.pmf(counts), strict=True)))
    if isinstance(posterior, Discrete):
        return _most_probable(posterior, level)
    quantile = getattr(posterior, "unguarded_ppf", posterior.ppf)
    shares = _highest_shares(lambda u: posterior.logpdf(quantile(u)), level)

    def place(share: float) -> float:
        if share not in (0, 1):
            return float(quantile(share))
        # The density may stop at a cliff, short of the end of the support.
        end, last = posterior.support()[int(share)], quantile(abs(share - 1e-12))
        return float(last if posterior.logpdf((end + last) / 2) == -np.inf else end)

    return [(place(low), place(high)) for low, high in shares]


def _highest_shares(height: Callable[[Any], Any], level: float) -> Any:
    """Works along u = cdf(θ), where probability is length and every scale looks alike."""
    tail = np.logspace(-12, -2.5, 20)
    u = np.r_[tail, np.linspace(0.005, 0.995, 199), 1 - tail[::-1]]
    heights = np.nan_to_num(height(u), posinf=1e9, neginf=-1e9)
    if np.ptp(heights[10:-10]) < 1e-9:
        raise ValueError("This density is flat, so no interval is highest. Use credible_interval.")

    def finite(share: float) -> float:
        return float(np.clip(height(min(max(share, u[0]), u[-1])), -1e9, 1e9))

    peak, slopes = heights.argmax(), np.diff(heights)
    if (slopes[:peak] > -1e-9).all() and (slopes[peak:] < 1e-9).all():

        def imbalance(below: float) -> float:
            return finite(below + level) - finite(below)

        if imbalance(0) <= 0 or imbalance(1 - level) >= 0:
            return [(0, level)] if imbalance(0) <= 0 else [(1 - level, 1)]
        below = optimize.brentq(imbalance, 0, 1 - level, xtol=1e-15)
        return [(below, below + level)]

    def above(waterline: float) -> Any:
        dry = heights > waterline
        shores = [
            optimize.brentq(lambda share: finite(share) - waterline, u[at], u[at + 1], xtol=1e-14)
            for at in np.flatnonzero(dry[1:] != dry[:-1])
        ]
        return np.reshape([0] * int(dry[0]) + shores + [1] * int(dry[-1]), (-1, 2))

    def surplus(waterline: float) -> float:
        return float(np.diff(above(waterline)).sum()) - level

    waterline = optimize.brentq(surplus, heights.min() - 1, heights.max() + 1, xtol=1e-13)
    if abs(surplus(waterline)) > 5e-3:
        raise ValueError("The density has a plateau, so no one set is highest at this level.")
    return above(waterline)


def _shortest(draws: Draws, level: float) -> Pieces:
    values = np.sort(draws.chains, axis=None)
    span = min(int(level * values.size), values.size - 1)
    first = int(np.argmin(values[span:] - values[: values.size - span]))
    return [(float(values[first]), float(values[first + span]))]


def _most_probable(posterior: Discrete, level: float) -> Pieces:
    posterior.support()  # refuses hypotheses that are not numbers
    values, masses = np.array(sorted(posterior.probabilities.items()), dtype=float).T
    falling = np.sort(masses)[::-1]
    least = falling[np.searchsorted(falling.cumsum(), level * (1 - 1e-12))]
    changes = np.flatnonzero(np.diff(np.r_[0, masses >= least * (1 - 1e-12), 0]))
    return [(float(values[a]), float(values[b - 1])) for a, b in changes.reshape(-1, 2)]
