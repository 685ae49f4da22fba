"""A posterior known through its density at many points."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import FAR, Axis, LogFunction, checks, climb, heights_at
from estimand.stats.numerics.checks import Floats

from ._distribution import Approximation, plain


class Tabulated(Approximation):
    """What `on_grid` and `quadrature` return. It answers the same questions as a Beta does."""

    def __init__(
        self,
        log_kernel: LogFunction,
        support: tuple[float, float],
        axis: Axis,
        t: Floats,
        heights: Floats,
        weights: Floats,
        spline: Callable[[Floats, Floats], Any],
        unseen: tuple[float, float] = (0, 0),
    ) -> None:
        """`heights` is the log density of t; `unseen` is the probability beyond each end."""
        density = np.exp(heights - heights.max())
        self._log_kernel, self._support, self._axis, self._unseen = (
            log_kernel,
            support,
            axis,
            unseen,
        )
        self._nodes, self._masses = axis.theta(t), weights * density / (weights @ density)
        self._log_area = heights.max() + math.log(weights @ density)
        # Each tail is summed from its own end, so that a tiny one keeps its digits.
        self._below = spline(t, density).antiderivative()
        self._above = spline(-t[::-1], density[::-1]).antiderivative()

    def __repr__(self) -> str:
        return f"<posterior with median {self.median():.6g}, from {self._nodes.size} points>"

    def support(self) -> tuple[float, float]:
        return self._support

    def _moment(self, centre: float, power: int, name: str) -> float:
        terms = self._masses * (self._nodes - centre) ** power
        if abs(terms[abs(self._nodes) > FAR / 1e6]).sum() > 1e-6 * abs(terms).sum():
            raise ValueError(f"This posterior's tails are too heavy for it to have a {name}.")
        return float(terms.sum())

    def mean(self) -> float:
        centre = self._nodes[self._masses.argmax()]
        return float(centre + self._moment(centre, 1, "mean"))

    def var(self) -> float:
        return self._moment(self.mean(), 2, "variance")

    def mode(self) -> float:
        return highest_point(self._log_kernel, self._nodes, self._support)

    def logpdf(self, x: ArrayLike) -> Any:
        x = np.asarray(x, dtype=float)
        outside = (x < self._support[0]) | (x > self._support[1])
        return plain(np.where(outside, -np.inf, self._log_kernel(x) - self._log_area))

    def cdf(self, x: ArrayLike) -> Any:
        return _share(self._below, self._axis.t(x))

    def sf(self, x: ArrayLike) -> Any:
        return _share(self._above, -self._axis.t(x))

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return self.unguarded_ppf(checks.generator(random_state).random(size))

    def unguarded_ppf(self, q: ArrayLike) -> Any:
        """As `ppf`, but running out to the last nodes instead of refusing."""
        return plain(self._axis.theta(_invert(self._below, np.asarray(q, dtype=float))))

    def _quantile(self, below: Floats, above: Floats) -> Any:
        for tail, unseen in zip((below, above), self._unseen, strict=True):
            if np.any((tail > 0) & (tail < 10 * unseen)):
                raise ValueError("The grid does not reach far enough into the tail. Widen it.")
        t = np.where(below < 0.5, _invert(self._below, below), -_invert(self._above, above))
        return plain(np.select([below == 0, above == 0], self._support, self._axis.theta(t)))


def _share(area: Any, t: Any) -> Any:
    return plain(np.clip(area(np.clip(t, area.x[0], area.x[-1])) / area(area.x[-1]), 0, 1))


def _invert(area: Any, share: Floats) -> Any:
    """Bisection, for all the shares at once."""
    at_nodes = np.maximum.accumulate(area(area.x))
    wanted = share * at_nodes[-1]
    at = np.searchsorted(at_nodes, wanted).clip(1, area.x.size - 1)
    low, high = area.x[at - 1], area.x[at]
    for _ in range(36):
        short = area(middle := (low + high) / 2) < wanted
        low, high = np.where(short, middle, low), np.where(short, high, middle)
    return middle


def highest_point(log_density: LogFunction, nodes: Floats, support: tuple[float, float]) -> float:
    """The mode, given rising nodes that cover the distribution."""
    axis = Axis(*support)
    t = np.unique(np.clip(axis.t(nodes), *axis.limits()))

    def height(t: Floats) -> Any:
        return log_density(axis.theta(t))

    heights = heights_at(height, t, axis)
    level = heights >= heights.max() - 1e-9
    if level.mean() > 0.9 or (level[0] and level[-1]):
        raise ValueError("This density is flat or U-shaped, so it has no single mode.")
    if min(heights[[0, -1]]) > heights[t.size // 2] + 1e-9:
        raise ValueError("This density is U-shaped, so it has no single mode.")
    ends = [(0, axis.limits()[0], support[0]), (-1, axis.limits()[1], support[1])]
    for at, limit, end in ends:
        if level[at] and math.isfinite(end) and height(np.array(limit)) >= heights[at] - 1e-9:
            return end
    return float(axis.theta(climb(height, axis, t, heights)[0]))
