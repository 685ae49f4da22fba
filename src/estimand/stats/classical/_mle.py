"""Maximum likelihood, and the standard errors that come with it."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from estimand.stats.data import Counts, Data, Likelihood, Measurements, Trials, require_data
from estimand.stats.distributions import plain

from ._maximum_search import MaximumSearch


@dataclass(frozen=True, eq=False)
class Fit:
    """A maximum likelihood estimate: a number, or an array for several parameters.

    `information` is the observed information in the whole sample, and `log_likelihood` the height
    of the maximum. Where the maximum is `on_boundary`, or is a corner, the usual theory fails, and
    `information`, `covariance` and `se` are None.
    """

    estimate: Any
    log_likelihood: float
    information: Any
    on_boundary: bool = False

    @property
    def covariance(self) -> Any:
        """The inverse of the information."""
        if self.information is None or np.ndim(self.information) == 0:
            return self.information and 1 / self.information
        scale = np.outer(*[np.sqrt(np.diag(self.information))] * 2)  # units may differ hugely
        return np.linalg.inv(self.information / scale) / scale

    @property
    def se(self) -> Any:
        """The standard error of each parameter."""
        if self.information is None:
            return None
        return plain(
            np.sqrt(np.diag(self.covariance) if np.ndim(self.estimate) else self.covariance)
        )

    def __repr__(self) -> str:
        return f"Fit(estimate={self.estimate}, se={self.se}, on_boundary={self.on_boundary})"


def mle(data: Data, *, start: Any = None) -> Fit:
    """The parameter value that makes the data most likely. Refuses when there is none.

    A Likelihood is searched over every order of magnitude, so `start` is seldom needed. Give it
    when several parameters have several local maxima, or are possible only in a narrow region.

    >>> fit = mle(Trials(successes=620, n=1000))
    >>> fit.estimate, round(fit.se, 5)
    (0.62, 0.01535)
    >>> mle(Trials(successes=4, n=4))
    Fit(estimate=1.0, se=None, on_boundary=True)
    """
    require_data(data)
    if isinstance(data, Likelihood):
        return _numerically(data, start)
    if data.n == 0:
        raise ValueError("There are no data, so every value of the parameter is equally likely.")
    match data:
        case Trials():
            estimate = data.successes / data.n
            variance = estimate * data.failures / data.n**2
        case Counts():
            estimate, variance = data.total / data.n, data.total / data.n**2
        case Measurements():
            estimate, variance = data.mean, data.sd**2 / data.n
    information = 1 / variance if variance else None
    return Fit(estimate, data.log_likelihood(estimate), information, on_boundary=not variance)


def _numerically(likelihood: Likelihood, start: Any) -> Fit:
    summit = MaximumSearch(likelihood, start)
    on_boundary = summit.settle_on_boundary()
    information = None if on_boundary else summit.information()
    if likelihood.size > 1:
        return Fit(summit.theta, summit.top, information, on_boundary)
    single = None if information is None else math.fsum(information.flat)
    return Fit(float(summit.theta[0]), summit.top, single, on_boundary)
