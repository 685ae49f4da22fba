"""A parameter's range, stretched over the whole line."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from .checks import Floats

FAR = 1e60  # stands for infinity; its fourth power is still a float
_FARTHEST_LOG = 1e8


@dataclass(frozen=True)
class Axis:
    """Turns θ into t by a log or logit, so that no step in t can leave the range.

    On an `extended` axis, t may stand for a θ nearer to a finite end than any float is.
    """

    low: float = -math.inf
    high: float = math.inf
    extended: bool = False

    @cached_property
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
        inside = np.minimum(np.maximum(theta, self.low, dtype=float), self.high)
        with np.errstate(divide="ignore"):
            left, right = self.finite_ends
            above = np.log(inside - self.low) if left else 0
            return above - (np.log(self.high - inside) if right else 0) if left or right else inside

    def log_stretch(self, t: Any) -> Any:
        """log dθ/dt."""
        if all(self.finite_ends):
            return math.log(self.high - self.low) + special.log_expit(t) + special.log_expit(-t)
        return t * (self.finite_ends[0] - self.finite_ends[1])

    @cached_property
    def limits(self) -> tuple[float, float]:
        """The t as near to each end as floating point can safely go."""
        left, right = self.finite_ends
        low = self.low + max(2 * math.ulp(self.low), 1e-100) if left else -FAR
        high = self.high - max(2 * math.ulp(self.high), 1e-100) if right else FAR
        return float(self.t(low)), float(self.t(high))

    @cached_property
    def span(self) -> tuple[float, float]:
        """The least and greatest t that may be tried."""
        left, right = (self.extended and finite for finite in self.finite_ends)
        return -_FARTHEST_LOG if left else self.limits[0], (
            _FARTHEST_LOG if right else self.limits[1]
        )

    def ladder(self, powers: int, rungs_a_power: float) -> Floats:
        """Points spread evenly over the orders of magnitude from 10^−powers to 10^powers."""
        t = np.linspace(-powers, powers, 1 + int(2 * powers * rungs_a_power)) * math.log(10)
        if not any(self.finite_ends):
            t = np.concatenate([-np.exp(t), [0], np.exp(t)])
        return np.unique(np.clip(t, *self.limits))
