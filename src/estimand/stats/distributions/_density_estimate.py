"""A smooth density fitted to draws.

The log density is a spline, fitted by maximum likelihood to counts in narrow bins. It is tried on
several scales (plain, log, logit), with knots added where it fits worst, and the simplest that fits
is kept. Unlike a kernel estimate, it neither spills over a boundary nor flattens a skewed peak.
"""

import math
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from scipy import interpolate, special

from estimand.stats.numerics import Axis
from estimand.stats.numerics.checks import Floats

_MOST_KNOTS, _FEWEST_APART = 40, 30


class DensityEstimate:
    """Called with x, gives the log density. Clusters with a clear gap between are fitted apart."""

    def __init__(self, rising: Floats, support: tuple[float, float], repeats: float) -> None:
        """`repeats` is how many times over a typical draw is counted, as when a chain stays put."""
        self.pieces = [_Piece(each, support, repeats, rising.size) for each in _clusters(rising)]

    def __call__(self, x: Floats) -> Any:
        return np.max([piece(x) for piece in self.pieces], axis=0)


def _clusters(rising: Floats) -> list[Floats]:
    few, gaps = _FEWEST_APART, np.diff(rising)
    at = np.arange(few, rising.size - few)
    beside = np.maximum(rising[at - 1] - rising[at - few], rising[at + few - 1] - rising[at])
    cuts = at[(gaps[at - 1] > 5 * beside) & (beside > 0)]
    return [rising[a:b] for a, b in pairwise([0, *cuts, rising.size])]


class _Scale(NamedTuple):
    """Either an Axis's log or logit, or, given a spread, an asinh that draws in both tails."""

    axis: Axis
    centre: float = 0
    spread: float = 0

    def t(self, x: Any) -> Any:
        return np.arcsinh((x - self.centre) / self.spread) if self.spread else self.axis.t(x)

    def log_stretch(self, t: Any) -> Any:
        return np.log(self.spread * np.cosh(t)) if self.spread else self.axis.log_stretch(t)


class _Piece:
    def __init__(self, x: Floats, support: tuple[float, float], repeats: float, total: int) -> None:
        self.first, self.last = x[0], x[-1]
        self.low, self.high = _ends(np.unique(x), support)
        axes = [Axis(), Axis(self.low), Axis(high=self.high), Axis(self.low, self.high)]
        scales = [_Scale(axis) for axis in axes if axis.low < x[0] and x[-1] < axis.high]
        if spread := x[3 * x.size // 4] - x[x.size // 4]:
            scales.append(_Scale(Axis(), x[x.size // 2], spread / 2))
        price = max(math.log(x.size), 4) * repeats  # of one more coefficient, as in Schwarz's rule
        edges = _bin_edges(x, scales)
        counts = np.histogram(x, edges)[0]
        fits = [(*_best_spline(s.t(edges), counts, price), s) for s in scales]
        # The plain scale wins a near tie: only it is sure to stay finite at a boundary.
        _, self.spline, self.scale = min(
            fits, key=lambda fit: fit[0] + price * (fit[2] is not scales[0])
        )
        self.log_total = math.log(total)

    def __call__(self, x: Floats) -> Any:
        t = self.scale.t(np.clip(x, self.first, self.last))
        inside = self.spline(t) - self.scale.log_stretch(t) - self.log_total
        return np.where((x >= self.low) & (x <= self.high), inside, -np.inf)


def _ends(distinct: Floats, support: tuple[float, float]) -> tuple[float, float]:
    """A little beyond the extreme draws, but not across the support's ends, nor across 0 or 1."""
    inner = min(4, distinct.size - 1)
    low, high = 2 * distinct[0] - distinct[inner], 2 * distinct[-1] - distinct[-1 - inner]
    low = max(low, *(end for end in (support[0], 0, 1) if end <= distinct[0]))
    high = min(high, *(end for end in (support[1], 0, 1) if end >= distinct[-1]))
    return low, high


def _bin_edges(x: Floats, scales: list[_Scale]) -> Floats:
    """Bins that are narrow on every scale, and that each hold few draws."""
    by_rank = x[(special.ndtr(np.linspace(-4.5, 4.5, 150)) * x.size).astype(int)]
    even = [
        np.interp(np.linspace(t[0], t[-1], 60), t, known)
        for known in [np.unique(np.r_[x[0], by_rank, x[-1]])]
        for t in (scale.t(known) for scale in scales)
    ]
    return np.unique(np.concatenate([by_rank, *even, x[[0, -1]]]))


def _best_spline(edges: Floats, counts: Any, price: float) -> tuple[float, Any]:
    wide = np.diff(edges) > 0
    middles, log_widths = (edges[1:] + edges[:-1])[wide] / 2, np.log(np.diff(edges)[wide])
    counts, inside = counts[wide], np.empty(0)
    best, worse = (math.inf, None), 0
    for degree in [1, 2, 3, *[3] * min(_MOST_KNOTS, counts.sum() // 30)]:
        knots = np.concatenate([[edges[0]] * (degree + 1), inside, [edges[-1]] * (degree + 1)])
        basis = interpolate.BSpline(knots, np.eye(knots.size - degree - 1), degree)(middles)
        coefficients, deviance = _poisson_fit(basis, log_widths, counts)
        score = deviance + price * coefficients.size
        worse = 0 if score < best[0] else worse + 1
        if not worse:
            best = score, interpolate.BSpline(knots, coefficients, degree)
        if worse > (1 if deviance < 1.2 * np.count_nonzero(counts) else 4):
            break
        if degree == 3:
            means = np.exp(np.minimum(log_widths + basis @ coefficients, 50))
            inside = np.union1d(inside, _next_knot(middles, inside, special.kl_div(counts, means)))
    return best


def _next_knot(middles: Floats, knots: Floats, misfits: Floats) -> float:
    """The middle bin of the stretch between knots whose misfit is most beyond chance."""
    stretch = np.searchsorted(knots, middles)
    bins = np.bincount(stretch)
    beyond_chance = np.bincount(stretch, 2 * np.minimum(misfits, 1e9)) - bins
    worst = middles[stretch == np.where(bins > 5, beyond_chance, -np.inf).argmax()]
    return float(worst[worst.size // 2])


def _poisson_fit(basis: Floats, log_widths: Floats, counts: Any) -> tuple[Floats, float]:
    """Newton's method, for counts whose log means are log_widths + basis @ coefficients."""

    def deviance_of(coefficients: Floats) -> tuple[float, Floats]:
        logs = np.minimum(log_widths + basis @ coefficients, 50)
        means = np.exp(logs)
        return 2 * float((means - counts * logs).sum() + saturated), means

    def solve(weights: Floats, target: Floats) -> Any:
        gram = basis.T * weights @ basis
        return np.linalg.solve(gram + 1e-12 * gram.trace() * np.eye(len(gram)), basis.T @ target)

    saturated = (special.xlogy(counts, counts) - counts).sum()
    first = counts + 0.05
    deviance, means = deviance_of(found := solve(first, first * (np.log(first) - log_widths)))
    for _ in range(50):
        step = solve(means, counts - means)
        while (tried := deviance_of(found + step))[0] > deviance + 1e-6:
            step /= 2
        gain, (deviance, means), found = deviance - tried[0], tried, found + step
        if gain < 0.01:
            break
    return found, deviance
