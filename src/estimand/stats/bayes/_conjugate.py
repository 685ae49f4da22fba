"""Exact updating, where prior and posterior belong to one family."""

import math
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, TypeVar

from estimand.stats.data import Counts, Data, Measurements, Trials, require_data
from estimand.stats.distributions import Beta, Discrete, Gamma, Normal

from ._bayes_table import update_discrete

Prior = TypeVar("Prior", bound=Beta | Gamma | Normal | Discrete)


def update(prior: Prior, data: Data) -> Prior:
    """The posterior, in the prior's own family.

    Beta goes with Trials, Gamma with Counts, Normal with Measurements, and Discrete with any data.

    >>> update(Beta(330, 270), Trials(successes=620, n=1000))
    Beta(950, 650)
    """
    posterior: Prior = _posterior(prior, data)
    return posterior


def _posterior(prior: object, data: Data) -> Any:
    if isinstance(prior, Beta) and isinstance(data, Trials):
        return Beta(prior.alpha + data.successes, prior.beta + data.failures)
    if isinstance(prior, Gamma) and isinstance(data, Counts):
        return Gamma(prior.shape + data.total, rate=prior.rate + data.n)
    if isinstance(prior, Normal) and isinstance(data, Measurements):
        return _update_normal(prior, data)
    require_data(data, one_parameter=True)
    if isinstance(prior, Discrete):
        return update_discrete(prior, data)
    raise ValueError(
        f"A {type(prior).__name__} prior is not conjugate to {type(data).__name__}. update pairs "
        "Beta with Trials, Gamma with Counts and Normal with Measurements. "
        "For any other pair, use on_grid, quadrature or metropolis."
    )


def update_path(prior: Prior, batches: Iterable[Data]) -> list[Prior]:
    """The posterior after each batch, each one serving as the prior for the next.

    >>> update_path(Beta(1, 1), [Trials(8, 14), Trials(8, 12)])
    [Beta(9, 7), Beta(17, 11)]
    """
    if isinstance(batches, Data):
        raise ValueError("update_path takes a list of batches. For a single one, use update.")
    return list(accumulate(batches, _posterior, initial=prior))[1:]


def _update_normal(prior: Normal, data: Measurements) -> Normal:
    if data.n == 0:
        return prior
    standard_error = data.sd / math.sqrt(data.n)
    if prior.sd == math.inf:
        return Normal(data.mean, sd=standard_error)
    # "Precisions add", in ratios of sds: a precision itself overflows when an sd is tiny.
    combined = math.hypot(prior.sd, standard_error)
    data_share, prior_share = prior.sd / combined, standard_error / combined
    return Normal(
        data_share**2 * data.mean + prior_share**2 * prior.mu, sd=standard_error * data_share
    )
