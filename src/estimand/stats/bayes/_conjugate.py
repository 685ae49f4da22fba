"""Exact updating, where prior and posterior belong to one family."""

import math
from collections.abc import Iterable
from itertools import accumulate
from typing import Any

from estimand.stats.data import Categories, Counts, Data, Measurements, Trials, require_data
from estimand.stats.distributions import (
    Beta,
    Dirichlet,
    Discrete,
    Gamma,
    Normal,
    NormalGamma,
    as_ours,
    is_discrete,
    one_parameter_law,
    values_of,
)

from ._bayes_table import update_discrete


def update(prior: Any, data: Data) -> Any:
    """The posterior, in the prior's own family. A frozen scipy prior is first turned into ours.

    - Beta(α, β) with Trials gives Beta(α + successes, β + failures).
    - Gamma(shape, rate) with Counts gives Gamma(shape + total, rate + n).
    - Normal with Measurements of known sd: precisions add, and weight the two means.
    - NormalGamma goes with Measurements of unknown sd, and Dirichlet with Categories.
    - Discrete goes with any data for one parameter.

    >>> update(Beta(330, 270), Trials(successes=620, n=1000))
    Beta(950, 650)
    """
    if isinstance(prior, Beta) and isinstance(data, Trials):
        return Beta(prior.alpha + data.successes, prior.beta + data.failures)
    if isinstance(prior, Gamma) and isinstance(data, Counts):
        return Gamma(prior.shape + data.total, rate=prior.rate + data.n)
    if isinstance(prior, Normal) and isinstance(data, Measurements) and data.sd:
        return _update_normal(prior, data.mean, data.sd, data.n)
    if isinstance(prior, NormalGamma) and isinstance(data, Measurements) and not data.sd:
        return _update_normal_gamma(prior, data)
    if isinstance(prior, Dirichlet) and isinstance(data, Categories):
        return _update_dirichlet(prior, data)
    if isinstance(prior, Discrete):
        return update_discrete(prior, data)
    require_data(data)
    if (ours := as_ours(prior)) is not prior:
        return update(ours, data)
    if is_discrete(prior):
        values = values_of(law := one_parameter_law("prior", prior))
        return update_discrete(Discrete(values.tolist()).reweighted(law.logpmf(values)), data)
    raise ValueError(_not_conjugate(prior, data))


def _not_conjugate(prior: Any, data: Data) -> str:
    if isinstance(data, Measurements) and isinstance(prior, Normal | NormalGamma):
        return (
            "A Normal prior needs the sd of one reading, as in Measurements(values, sd=1). "
            "A NormalGamma prior is for an unknown sd, and takes Measurements(values)."
        )
    family = prior.dist.name if hasattr(prior, "dist") else type(prior).__name__
    return (
        f"This {family} prior is not conjugate to {type(data).__name__}. update pairs Beta with "
        "Trials, Gamma with Counts, Normal or NormalGamma with Measurements, and Dirichlet with "
        "Categories. For any other pair, use on_grid, quadrature or metropolis."
    )


def update_path(prior: Any, batches: Iterable[Data]) -> list[Any]:
    """The posterior after each batch, each one serving as the prior for the next.

    >>> update_path(Beta(1, 1), [Trials(8, 14), Trials(8, 12)])
    [Beta(9, 7), Beta(17, 11)]
    """
    if isinstance(batches, Data):
        raise ValueError("update_path takes a list of batches. For a single one, use update.")
    return list(accumulate(batches, update, initial=prior))[1:]


def _update_normal(prior: Normal, mean: float, sd: float, n: int) -> Normal:
    if n == 0:
        return prior
    standard_error = sd / math.sqrt(n)
    if prior.sd == math.inf:
        return Normal(mean, sd=standard_error)
    # "Precisions add", in ratios of sds: a precision itself overflows when an sd is tiny.
    combined = math.hypot(prior.sd, standard_error)
    data_share, prior_share = prior.sd / combined, standard_error / combined
    return Normal(data_share**2 * mean + prior_share**2 * prior.mu, sd=standard_error * data_share)


def _update_normal_gamma(prior: NormalGamma, data: Measurements) -> NormalGamma:
    if data.n == 0:
        return prior
    n = prior.n + data.n
    gap = math.fsum([data.mean, data.mean_remainder, -prior.mu, -prior._mu_remainder])
    # The weighted mean, reached from whichever of the two has more weight.
    from_prior = [prior.mu, prior._mu_remainder, gap * data.n / n]
    terms = from_prior if prior.n > data.n else [data.mean, data.mean_remainder, -gap * prior.n / n]
    posterior = NormalGamma(
        mu=math.fsum(terms),
        n=n,
        shape=prior.shape + data.n / 2,
        rate=prior.rate + data.squares / 2 + prior.n * data.n / n * gap**2 / 2,
    )
    vars(posterior).update(_mu_remainder=math.fsum([*terms, -posterior.mu]))
    return posterior


def _update_dirichlet(prior: Dirichlet, data: Categories) -> Dirichlet:
    counts, labels = data.counts, prior.labels or data.labels
    # A list's categories are 0, 1, 2 and so on, and match labels that are the same numbers.
    if (prior.labels and data.labels) or set(data.names) <= set(prior.names):
        named, labels = dict(zip(data.names, data.counts, strict=True)), prior.labels
        if unknown := named.keys() - set(prior.names):
            raise ValueError(f"The prior has no category {unknown.pop()!r}.")
        counts = (
            tuple(named.get(name, 0) for name in prior.names)
            if data.labels or len(counts) == len(prior)
            else counts
        )
    elif data.labels and len(set(prior.alpha)) > 1:
        raise ValueError(
            "The data name their categories, so name the prior's too, in a dictionary."
        )
    if len(counts) != len(prior):
        raise ValueError(f"The prior has {len(prior)} categories, and the data {len(counts)}.")
    alpha = [a + count for a, count in zip(prior.alpha, counts, strict=True)]
    return Dirichlet(dict(zip(labels, alpha, strict=True)) if labels else alpha)
