"""Prior × likelihood, as the numerical methods see it."""

import contextlib
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from estimand.stats.data import Data, Fingerprint, Measurements, Searchable, searchable
from estimand.stats.distributions import (
    Beta,
    Gamma,
    Joint,
    Normal,
    NormalGamma,
    is_discrete,
    one_parameter_law,
)
from estimand.stats.numerics import HUGE, Axis, Surface, theta_on
from estimand.stats.numerics.checks import Floats

from ._bayes_table import IMPOSSIBLE


class Target:
    """The prior is one law, or one for each parameter by name, or a NormalGamma.

    `by_name` says whether the caller expects a result indexed by name.
    """

    def __init__(self, prior: Any, data: Data) -> None:
        self.data = searchable(data)
        self.by_name = isinstance(prior, Mapping | NormalGamma) or len(self.data.names) > 1
        self._joint = prior if isinstance(prior, NormalGamma) else None
        laws = _laws(_SUPPORTS if self._joint else prior, self.data)
        self.names, self._priors = tuple(laws), [_continuous(law) for law in laws.values()]
        self._log_priors = [_log_density(law) for law in self._priors]
        self._by_precision = isinstance(data, Measurements) and "precision" in laws
        self.axes = [
            Axis(max(float(ends[0]), low), min(float(ends[1]), high), extended=True)
            for law, (low, high) in zip(self._priors, self.data.ranges, strict=True)
            for ends in [law.support()]
        ]
        if any(axis.low >= axis.high for axis in self.axes):
            raise ValueError(IMPOSSIBLE)
        self.supports = [(axis.low, axis.high) for axis in self.axes]
        self._innermost = np.transpose([axis.theta(np.array(axis.limits)) for axis in self.axes])

    def log_kernel(self, theta: Floats) -> Any:
        """log prior + log-likelihood, for one point a row. NaN is left for the caller to judge."""
        with np.errstate(all="ignore"):
            point = theta ** np.array([1, -0.5]) if self._by_precision else theta
            total = self.data.heights(point)
            if self._joint:
                return total + self._joint.log_kernel(*theta.T)
            for log_prior, column in zip(self._log_priors, theta.T, strict=True):
                total = total + log_prior(column)
            return total

    def log_density_on(self, axes: Sequence[Axis], t: Floats) -> Any:
        """The log density of t, which is finite even where that of θ is not."""
        # Just inside each end, an improper prior times a vanishing likelihood still has a value.
        theta = np.minimum(np.maximum(theta_on(axes, t), self._innermost[0]), self._innermost[1])
        heights = total = self.log_kernel(theta)
        for at, axis in enumerate(axes):
            if any(axis.finite_ends):
                total = total + axis.log_stretch(t[:, at])
                missed = t[:, at] - axis.t(theta[:, at])
                if (rows := abs(missed) > 1e-11).any():
                    slopes = self._power(axis, at, theta[rows], heights[rows], missed[rows])
                    total[rows] += slopes * missed[rows]
        return total

    def _power(self, axis: Axis, at: int, theta: Floats, heights: Floats, missed: Floats) -> Any:
        """Close to an end, floats are too sparse to stand for t. There a density is a power of the
        distance from the end, so its logarithm is carried on in a straight line, of this slope."""
        t, inner = axis.t(theta[:, at]), theta.copy()
        inward = -np.sign(t) if all(axis.finite_ends) else 1 if axis.finite_ends[0] else -1
        inner[:, at] = axis.theta(t + inward * np.minimum(1e3 * abs(missed), 1))
        slopes = (heights - self.log_kernel(inner)) / (t - axis.t(inner[:, at]))
        return np.where(np.isfinite(slopes), slopes, 0)

    def require_prior_known_at(self, peak: Floats) -> None:
        """A prior that was itself simulated or tabulated is known only so far into its tails."""
        for name, law, value in zip(
            self.names, self._priors, theta_on(self.axes, peak), strict=True
        ):
            if (tail := getattr(law, "unknown_tail", 0)) and min(
                law.cdf(value), law.sf(value)
            ) < tail:
                raise ValueError(
                    f"The data pull {name} so far into a tail of its prior that the density is not "
                    "known there. Keep the first prior, and put all the data in one Likelihood."
                )

    def surface(self) -> Surface:
        held, shares = self.data.hints(), np.linspace(0.005, 0.995, 100 // len(self.names) ** 2 + 3)
        values = [held]
        for law in self._priors:
            with contextlib.suppress(ValueError):  # an improper prior has no quantiles
                values += [law.ppf(shares)]
        hints = np.unique(np.concatenate(values))
        return Surface(partial(self.log_density_on, self.axes), self.axes, self.names, hints)


class Kernel:
    """A one-parameter posterior's log density, up to a constant, for its result to keep."""

    def __init__(self, target: Target, peak: Floats) -> None:
        self._target = target
        self._fingerprint = Fingerprint(target.data, theta_on(target.axes, peak))

    def __call__(self, theta: Any) -> Any:
        self._fingerprint.require_unchanged()
        low, high = self._target.supports[0]
        column = np.reshape(theta, (-1, 1))
        heights = self._target.log_kernel(column)
        if (undefined := np.isnan(heights) & np.isin(column[:, 0], [low, high])).any():
            with np.errstate(all="ignore"):  # as 0 · log 0 is, exactly at an end
                heights[undefined] = self._target.log_density_on([Axis()], column[undefined])
        return heights.reshape(np.shape(theta))


_SUPPORTS = {"mu": Normal(0, sd=np.inf), "precision": Gamma(1, rate=0)}


def _laws(prior: Any, data: Searchable) -> dict[str, Any]:
    """Each parameter's prior, in the likelihood's order."""
    names = data.names
    if isinstance(prior, Joint) and len(prior) > 1:
        raise ValueError(
            "A joint posterior cannot serve as a prior, since that would lose how its parameters "
            "vary together. Keep the first prior, and put all the data in one Likelihood."
        )
    if isinstance(prior, list | tuple) and len(prior) == len(names) > 1:
        return dict(zip(names, prior, strict=True))
    if not isinstance(prior, Mapping):
        if len(names) == 1:
            return {names[0]: prior}
        known_sd = " If the sd is known, give it by name." * isinstance(data, Measurements)
        raise ValueError(
            f"This prior is for one parameter, but the likelihood has {len(names)}. Give a "
            f"dictionary, with a prior for each of {', '.join(names)}.{known_sd}"
        )
    if isinstance(data, Measurements) and len(names) == 2 and "precision" in prior:
        names = ("mu", "precision")
    if set(prior) == set(names):
        return {name: prior[name] for name in names}
    if len(prior) == len(names) and (len(names) == 1 or names[0].endswith("]")):
        return dict(prior)  # the function has no names to match
    raise ValueError(
        f"The prior names {', '.join(map(str, prior))}, but the likelihood's parameters are "
        f"{', '.join(names)}."
    )


def _continuous(prior: Any) -> Any:
    law = one_parameter_law("prior", prior)
    if is_discrete(law):
        raise ValueError("This prior is discrete. Use on_grid, with its values as the grid.")
    return law


def _log_density(law: Any) -> Any:
    """The kernel is quicker, and an improper prior has one. The density keeps more digits."""
    huge = (
        isinstance(law, Beta | Gamma)
        and min(vars(law).values()) > 0
        and max(vars(law).values()) > HUGE
    )
    return law.logpdf if huge or not hasattr(law, "log_kernel") else law.log_kernel
