"""Finds the peak of a log density or log-likelihood, whatever its place, width and range."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from .checks import Floats

LogFunction = Callable[[Any], Any]
FAR = 1e60  # stands for infinity; its fourth power is still a float
NEGLIGIBLE = 50  # a fall in the logarithm beyond which nothing is left to matter


@dataclass(frozen=True)
class Axis:
    """Stretches a range over the whole line, by a log or logit, so that no step can leave it."""

    low: float = -math.inf
    high: float = math.inf

    @property
    def finite_ends(self) -> tuple[bool, bool]:
        return math.isfinite(self.low), math.isfinite(self.high)

    def theta(self, t: Any) -> Any:
        match self.finite_ends:
            case True, True:  # measured from the nearer end, which keeps its digits
                gap = (self.high - self.low) * special.expit(-np.abs(t))
                return np.where(np.less(t, 0), self.low + gap, self.high - gap)
            case True, False:
                return self.low + np.exp(t)
            case False, True:
                return self.high - np.exp(-t)
        return t

    def t(self, theta: ArrayLike) -> Any:
        inside = np.clip(theta, self.low, self.high, dtype=float)
        with np.errstate(divide="ignore"):
            left, right = self.finite_ends
            above = np.log(inside - self.low) if left else 0
            return above - (np.log(self.high - inside) if right else 0) if left or right else inside

    def log_stretch(self, t: Any) -> Any:
        """log dθ/dt."""
        if all(self.finite_ends):
            return math.log(self.high - self.low) + special.log_expit(t) + special.log_expit(-t)
        return t * (self.finite_ends[0] - self.finite_ends[1])

    def limits(self) -> tuple[float, float]:
        """As near to each end as floating point can safely go."""
        ends = [(self.low, 1), (self.high, -1)]
        near = [end + inward * max(2 * math.ulp(end), 1e-100) for end, inward in ends]
        low, high = self.t(np.nan_to_num(near, nan=0))
        left, right = self.finite_ends
        return low if left else self.t(-FAR), high if right else self.t(FAR)

    def ladder(self, powers: int, rungs: int) -> Floats:
        """Points spread evenly over the orders of magnitude from 10^−powers to 10^powers."""
        t = np.linspace(-powers, powers, rungs) * math.log(10)
        if not any(self.finite_ends):
            t = np.concatenate([-np.exp(t), [0], np.exp(t)])
        return np.unique(np.clip(t, *self.limits()))


def heights_at(function: LogFunction, t: Floats, axis: Axis, top: float = -math.inf) -> Floats:
    """The function along rising t. NaN is forgiven only far down a tail, as an overflow."""
    with np.errstate(all="ignore"):
        heights = np.array(function(t), dtype=float)
    undefined = np.isnan(heights)
    heights[undefined] = -np.inf
    matters = heights > max(top, heights.max()) - NEGLIGIBLE
    beside = matters[..., 1:] & undefined[..., :-1] | matters[..., :-1] & undefined[..., 1:]
    if beside.any() or (undefined.all() and top == -math.inf):
        at = t[..., 1:].ravel()[beside.argmax()]
        raise ValueError(
            f"The log-likelihood is NaN near {float(axis.theta(at)):g}. "
            "Is the support too wide, or is a value missing from the data?"
        )
    return heights


def scan(function: LogFunction, axis: Axis, hints: ArrayLike, rungs: int) -> tuple[Floats, Floats]:
    """A coarse look at the whole range. Extremes, where formulas lose all digits, come last."""
    for powers in (12, 100):
        t = np.union1d(axis.ladder(powers, rungs), np.clip(hints, *axis.limits()))
        heights = heights_at(function, t, axis)
        if heights.max() > -np.inf and max(heights[0], heights[-1]) <= heights[1:-1].max() + 1e-3:
            break
    return t, heights


def climb(function: LogFunction, axis: Axis, t: Floats, heights: Floats) -> tuple[float, float]:
    """Zooms in on the highest point, which needs no derivative and copes with a cliff."""
    for _ in range(40):
        best = int(heights.argmax())
        peak, top = float(t[best]), float(heights[best])
        around = [max(best - 1, 0), min(best + 1, t.size - 1)]
        low, high = t[around]
        if heights[around].min() >= top - 1e-13 or high - low <= 2 * math.ulp(peak):
            break
        t = np.union1d(np.linspace(low, high, 10), peak)
        heights = heights_at(function, t, axis, top)
    return peak, top
