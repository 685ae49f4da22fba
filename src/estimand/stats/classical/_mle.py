"""Maximum likelihood, and the standard errors that come with it."""

import math
from typing import Any

import numpy as np

from estimand.stats.data import (
    Categories,
    Counts,
    Data,
    Likelihood,
    Measurements,
    Trials,
    require_data,
)

from ._fit import Fit
from ._maximum_search import search
from ._profile import CategoryProfile, Profile


def mle(data: Data, *, start: Any = None) -> Fit:
    """The θ that makes the log-likelihood ℓ(θ) greatest, with standard error 1/√(−ℓ″(θ)).

    A Likelihood is searched for its highest peak, over every order of magnitude. With no maximum,
    or with two that tie, it is refused. `start` chooses between ties, and picks the proper peak of
    a likelihood that is also infinite somewhere, as a mixture's is.

    >>> fit = mle(Trials(successes=620, n=1000))
    >>> fit.estimate, round(fit.se, 5)
    (0.62, 0.01535)
    >>> mle(Trials(successes=4, n=4))
    Fit(estimate=1.0, se=None, on_boundary=True)
    """
    require_data(data)
    if isinstance(data, Likelihood):
        return _numerically(data, start)
    if (n := data.n) == 0:
        raise ValueError("There are no data, so every value of the parameter is equally likely.")
    match data:
        case Trials():
            estimate, se = data.successes / n, math.sqrt(data.successes * data.failures / n**3)
        case Counts():
            estimate, se = data.total / n, math.sqrt(data.total) / n
        case Measurements() if data.sd:
            estimate, se = data.mean, data.sd / math.sqrt(n)
        case Measurements():
            return _mean_and_sd(data)
        case Categories():
            return _shares(data)
    root, profile = np.array([[se]]) if se else None, Profile(data, [np.array([estimate])])
    return Fit(data.names, estimate, data.log_likelihood(estimate), root, not se, profile=profile)


def _mean_and_sd(data: Measurements) -> Fit:
    if not (sd := math.sqrt(data.squares / data.n)):
        raise ValueError(
            "The readings do not vary, so the likelihood has no maximum: it keeps rising as sd "
            "goes to 0. If the sd is known, give it by name."
        )
    estimate, root = np.array([data.mean, sd]), np.diag(sd / np.sqrt([data.n, 2 * data.n]))
    top = data.log_likelihood(*estimate)
    return Fit(data.names, estimate, top, root, profile=Profile(data, [estimate]))


def _shares(data: Categories) -> Fit:
    p = np.array(data.counts) / data.n
    # The covariance is (diag(p) − p pᵀ)/n.
    root = (np.eye(p.size) - p[:, None]) * np.sqrt(p / data.n) if p.all() else None
    top = data.log_likelihood(p)
    return Fit(data.names, p, top, root, not p.all(), profile=CategoryProfile(data))


def _numerically(likelihood: Likelihood, start: Any) -> Fit:
    found, lesser = search(likelihood, start)
    estimate = found.estimate if likelihood.size > 1 else found.estimate.item()
    profile = Profile(likelihood, [found.theta, *lesser])
    return Fit(
        likelihood.names, estimate, found.top, found.root, found.on_boundary, profile=profile
    )
