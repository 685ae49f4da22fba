"""Prior × likelihood, as the numerical methods see it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from estimand.stats.data import Data, Likelihood, require_data
from estimand.stats.distributions import Discrete
from estimand.stats.numerics import Axis, climb, heights_at, scan
from estimand.stats.numerics.checks import Floats

from ._bayes_table import IMPOSSIBLE

DEPTH = 700  # exp(−700) is about the smallest ordinary float


def is_discrete(prior: Any) -> bool:
    return isinstance(prior, Discrete) or hasattr(getattr(prior, "dist", None), "pmf")


class Target:
    def __init__(self, prior: Any, data: Data) -> None:
        require_data(data, one_parameter=True)
        if is_discrete(prior):
            raise ValueError("This prior is discrete. Use on_grid, with its values as the grid.")
        if isinstance(prior, type) or callable(prior) or not hasattr(prior, "logpdf"):
            raise ValueError(
                "prior must be a distribution with its parameters, such as Beta(2, 3) or "
                f"stats.norm(0, 1), not {prior!r}."
            )
        if np.shape(ends := prior.support()) != (2,) or np.isnan(ends).any():
            raise ValueError(
                "The prior must be for one parameter, and have valid parameters itself."
            )
        self.prior, self.data = prior, data
        self.axis = Axis(max(float(ends[0]), data.support[0]), min(float(ends[1]), data.support[1]))
        if self.axis.low >= self.axis.high:
            raise ValueError(IMPOSSIBLE)

    def log_kernel(self, theta: Any) -> Any:
        """log prior + log-likelihood, with NaN left for the caller to judge."""
        log_prior = getattr(self.prior, "log_kernel", self.prior.logpdf)
        data = self.data
        with np.errstate(all="ignore"):
            fit = (
                data.unchecked(theta)
                if isinstance(data, Likelihood)
                else data.log_likelihood(theta)
            )
            return log_prior(theta) + fit

    def stretched(self, t: Any) -> Any:
        """The log density of t, which is finite even where that of θ is not."""
        return self.log_kernel(self.axis.theta(t)) + self.axis.log_stretch(t)

    def survey(self) -> "Survey":
        try:
            hints = self.axis.t(self.prior.ppf(np.linspace(0.005, 0.995, 100)))
        except ValueError:  # an improper prior has no quantiles
            hints = []
        t, heights = scan(self.stretched, self.axis, hints, rungs=400)
        if heights.max() == -math.inf:
            raise ValueError(f"{IMPOSSIBLE} If a narrow range is possible, give it as the support.")
        peak, top = climb(self.stretched, self.axis, t, heights)
        outward = 2.0 ** np.arange(-340, 340)
        outward = outward[
            outward > max(4 * math.ulp(peak), 1e-15 * np.abs(t[t != peak] - peak).min())
        ]
        t = np.union1d(
            t, np.clip([peak, *(peak + outward), *(peak - outward)], *self.axis.limits())
        )
        heights = heights_at(self.stretched, t, self.axis, top) - top
        alive = np.flatnonzero(heights > -DEPTH)
        kept = slice(max(alive[0] - 1, 0), alive[-1] + 2)
        t, heights = t[kept], heights[kept]
        width = float(np.ptp(t[heights > -2]))
        if not np.all(np.exp(heights[[0, -1]]) * abs(t[[0, -1]] - peak) < 1e-4 * width):
            raise ValueError(
                "The posterior does not die away towards an end of its range. It is improper, or "
                "is piled against that end more tightly than floating point can show."
            )
        theta = float(self.axis.theta(peak))
        blur = (math.ulp(peak) + math.ulp(theta) / math.exp(self.axis.log_stretch(peak))) / width
        if (rounding := blur + math.ulp(top)) > 1e-2:
            raise ValueError("The posterior is too narrow for floating point. Shift or rescale it.")
        return Survey(peak, top, rounding, t, heights)


@dataclass(frozen=True)
class Survey:
    """Points t that span the posterior, with their heights below the `top` found at `peak`."""

    peak: float
    top: float
    rounding: float  # the relative error with which the density can be computed
    t: Floats
    heights: Floats
