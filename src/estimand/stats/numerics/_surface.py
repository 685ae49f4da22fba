"""A log density or log-likelihood of several parameters, each on its stretched axis."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ._axis import Axis
from ._line import Line, LogFunction, heights_at
from .checks import Floats


@dataclass(frozen=True)
class Surface:
    """`function` takes points t, one a row. `hints` are values of θ that are worth trying."""

    function: LogFunction
    axes: Sequence[Axis]
    names: Sequence[str]
    hints: Floats
    fence: Floats | None = None  # narrower bounds on t than the axes' own

    @property
    def size(self) -> int:
        return len(self.axes)

    @cached_property
    def span(self) -> Floats:
        whole = np.array([axis.span for axis in self.axes]).T
        return whole if self.fence is None else np.clip(self.fence, *whole)

    def short_of_extremes(self, t: Floats) -> "Surface":
        """The same, but fenced off where formulas lose all their digits, unless t is out there."""
        logged = [any(axis.finite_ends) for axis in self.axes]
        reach = np.where(logged, np.maximum(25, abs(t) + 7), np.maximum(1e11, 1e3 * abs(t)))
        return replace(self, fence=np.array([-reach, reach]))

    def inside(self, t: Floats) -> Floats:
        return np.asarray(np.minimum(np.maximum(t, self.span[0]), self.span[1]))

    def theta(self, t: Floats) -> Floats:
        return theta_on(self.axes, t)

    def t(self, theta: Floats) -> Floats:
        columns = [np.clip(a.t(theta[..., at]), *a.limits) for at, a in enumerate(self.axes)]
        return np.stack(columns, axis=-1)

    def heights(self, t: Floats) -> Floats:
        return heights_at(self.function, self.inside(t))

    def height(self, t: Floats) -> float:
        return float(self.heights(t[None])[0])

    def hints_for(self, at: int) -> Floats:
        axis, values = self.axes[at], self.hints
        return np.asarray(axis.t(values[(values > axis.low) & (values < axis.high)]))

    def line(self, through: Floats, at: int, *, scan: int = 0, depth: float = 1e-3) -> Line:
        """The surface along one parameter, with the others held, explored from end to end."""
        line = Line(
            lambda t: self.function(np.where(np.arange(self.size) == at, t[:, None], through)),
            self.axes[at],
        )
        line.explore(np.append(self.hints_for(at), through[at]), scan=scan, depth=depth)
        return line

    def holding(self, at: int, value: float) -> "Surface":
        """The surface over the other parameters."""
        return Surface(
            lambda t: self.function(np.insert(t, at, value, axis=1)),
            [*self.axes[:at], *self.axes[at + 1 :]],
            [*self.names[:at], *self.names[at + 1 :]],
            self.hints,
        )

    def widths(self, t: Floats) -> Floats:
        if not math.isfinite(top := self.height(t)):
            return np.ones(self.size)
        largest = [
            8 if any(axis.finite_ends) and not axis.extended else 1e100 for axis in self.axes
        ]
        return np.array([_width(self.heights, t, top, *each) for each in enumerate(largest)])


def theta_on(axes: Sequence[Axis], t: Floats) -> Floats:
    theta = np.array(t)
    for at, axis in enumerate(axes):
        if any(axis.finite_ends):
            theta[..., at] = axis.theta(t[..., at])
    return theta


def _width(heights: LogFunction, point: Floats, top: float, at: int, largest: float) -> float:
    """How far one coordinate can move, on its freer side, till the height changes by about 1/2."""
    change = 0.5 + 1e4 * math.ulp(top)

    def free(step: float) -> bool:
        # The way there is checked too, or a step could land on another peak of the same height.
        moves = np.outer(
            step * np.array([1, -1, 0.4, -0.4, 0.1, -0.1]), np.arange(point.size) == at
        )
        if not (level := abs(heights(point + moves[:2]) - top) < change).any():
            return False
        return bool(
            (level & (heights(point + moves[2:]) > top - change).reshape(2, 2).all(0)).any()
        )

    step = 1e-3 * abs(point[at]) or 1e-3
    for factor in (64, 8, 2):
        while not free(step) and step > max(factor * math.ulp(point[at]), 1e-120):
            step /= factor
        while factor * step <= largest and free(factor * step):
            step *= factor
    return float(step)
