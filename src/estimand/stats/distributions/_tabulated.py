"""A posterior known through its density at many points."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import Axis, LogFunction, checks
from estimand.stats.numerics.checks import Floats

from ._distribution import Approximation, plain
from ._mode import highest_point


class Tabulation(NamedTuple):
    """The log density of t at rising nodes, and the weights that integrate over them."""

    axis: Axis
    t: Floats
    heights: Floats
    weights: Floats
    spline: Callable[[Floats, Floats], Any]
    outermost: Any  # which nodes stand for a tail that was not followed to its end
    unseen: tuple[float, float] = (0, 0)  # about how much probability lies beyond each end


class Tabulated(Approximation):
    """What `on_grid` and `quadrature` return. It answers the same questions as a Beta does.

    Without a `log_kernel` that gives the density between the nodes, the spline does.
    """

    def __init__(
        self, table: Tabulation, support: tuple[float, float], log_kernel: LogFunction | None
    ) -> None:
        self._table, self._axis, self._support = table, table.axis, support
        density, t = np.exp(table.heights - table.heights.max()), table.t
        self.nodes: Floats = table.axis.theta(t)
        self._masses = table.weights * density / (table.weights @ density)
        self._log_area = table.heights.max() + math.log(table.weights @ density)
        # Each tail is summed from its own end, so that a tiny one keeps its digits.
        with np.errstate(over="ignore"):  # the slopes, where the density has all but vanished
            self._below = table.spline(t, density).antiderivative()
            self._above = table.spline(-t[::-1], density[::-1]).antiderivative()
        self.unknown_tail = 0 if log_kernel else 1e-6
        self._log_kernel = log_kernel or self._between_nodes

    def _between_nodes(self, theta: Floats) -> Any:
        from scipy.interpolate import Akima1DInterpolator

        axis, t, heights = self._table[:3]
        curve = Akima1DInterpolator(t, np.maximum(heights, heights.max() - 800), method="makima")
        at = np.clip(axis.t(theta), *axis.limits)
        return np.nan_to_num(curve(at), nan=-np.inf) - axis.log_stretch(at)

    def __repr__(self) -> str:
        return f"<posterior with median {self.median():.6g}, from {self.nodes.size} points>"

    def support(self) -> tuple[float, float]:
        return self._support

    def _moment(self, centre: float, power: int, name: str) -> float:
        terms = self._masses * (self.nodes - centre) ** power
        if abs(terms[self._table.outermost]).sum() > 1e-5 * abs(terms).sum():
            raise ValueError(f"This posterior's tails are too heavy for it to have a {name}.")
        return float(terms.sum())

    def mean(self) -> float:
        centre = self.nodes[self._masses.argmax()]
        return float(centre + self._moment(centre, 1, "mean"))

    def var(self) -> float:
        return self._moment(self.mean(), 2, "variance")

    @property
    def _landmarks(self) -> Floats:
        """Nodes enough to show each peak: the turning points, and a few hundred others."""
        heights = self._table.heights - self._axis.log_stretch(self._table.t)
        turning = np.diff(
            np.sign(np.diff(np.nan_to_num(heights, neginf=-1e300))), prepend=9, append=9
        )
        chosen = np.convolve(turning != 0, [1, 1, 1], "same") > 0
        chosen[:: 1 + self.nodes.size // 300] = True
        return self.nodes[chosen]

    def landmark_shares(self) -> Floats:
        return np.asarray(self.cdf(self._landmarks))

    def mode(self) -> float:
        return highest_point(self._log_kernel, self._landmarks, self._support)

    def logpdf(self, x: ArrayLike) -> Any:
        heights = self._log_kernel(x := checks.points(x))
        outside = (x < self._support[0]) | (x > self._support[1]) | np.isnan(heights)
        return plain(np.where(outside, -np.inf, heights - self._log_area))

    def cdf(self, x: ArrayLike) -> Any:
        return _share(self._below, self._axis.t(checks.points(x)))

    def sf(self, x: ArrayLike) -> Any:
        return _share(self._above, -self._axis.t(checks.points(x)))

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return self.unguarded_ppf(checks.generator(random_state).random(size))

    def unguarded_ppf(self, q: ArrayLike) -> Any:
        return plain(self._axis.theta(_invert(self._below, np.asarray(q, dtype=float))))

    def _quantile(self, below: Floats, above: Floats) -> Any:
        for tail, unseen in zip((below, above), self._table.unseen, strict=True):
            if np.any((tail > 0) & (tail < 10 * unseen)):
                raise ValueError("The grid does not reach far enough into the tail. Widen it.")
        t, lower = np.empty(below.shape), below < 0.5
        t[lower], t[~lower] = (
            _invert(self._below, below[lower]),
            -_invert(self._above, above[~lower]),
        )
        return plain(np.select([below == 0, above == 0], self._support, self._axis.theta(t)))


def _share(area: Any, t: Any) -> Any:
    return plain(np.clip(area(np.clip(t, area.x[0], area.x[-1])) / area(area.x[-1]), 0, 1))


def _invert(area: Any, share: Floats) -> Any:
    """Newton's method within each cell, with bisection whenever a step would leave the bracket."""
    at_nodes = np.maximum.accumulate(np.append(area.c[-1], area(area.x[-1])))
    wanted = share * at_nodes[-1]
    at = np.searchsorted(at_nodes, wanted).clip(1, area.x.size - 1) - 1
    quartic, cubic, square, linear, constant = area.c[:, at]
    low, high = np.zeros(at.shape), area.x[at + 1] - area.x[at]
    close, x = 1e-11 * high, high / 2
    with np.errstate(all="ignore"):
        for _ in range(40):
            excess = (((quartic * x + cubic) * x + square) * x + linear) * x + (constant - wanted)
            slope = ((4 * quartic * x + 3 * cubic) * x + 2 * square) * x + linear
            low, high = np.where(excess < 0, x, low), np.where(excess < 0, high, x)
            before, x = x, x - excess / slope
            x = np.where((low <= x) & (x <= high), x, (low + high) / 2)
            if (abs(x - before) <= close).all():
                break
    return area.x[at] + x
