"""What a posterior expects of data still to come."""

import math
from typing import Any

import numpy as np

from estimand.stats.distributions import (
    Beta,
    Dirichlet,
    Discrete,
    Draws,
    Gamma,
    Normal,
    NormalGamma,
    StudentT,
    as_ours,
    one_parameter_law,
)
from estimand.stats.numerics import checks

from ._simulated_future import SimulatedFuture


def predictive(
    posterior: Any,
    *,
    trials: int | None = None,
    periods: float | None = None,
    sd: float | None = None,
    rng: np.random.Generator | None = None,
) -> Any:
    """The law of a future observation y: p(y) = ∫ p(y | θ) posterior(θ) dθ.

    Say what will be observed: the successes in so many `trials`, the total Poisson count over so
    many `periods`, or one normal reading of known `sd`. A count has a `pmf`, and a reading a `pdf`.
    A conjugate pair gives the exact law: a Normal, or scipy's beta-binomial or negative binomial.
    Any other posterior gives 100,000 Draws, and needs `rng`. A NormalGamma alone gives the next
    reading's StudentT, and a Dirichlet with `trials` the law of all the counts.

    >>> round(float(predictive(Beta(9, 7), trials=1).pmf(1)), 4)
    0.5625
    """
    from ._count_laws import DirichletMultinomial, beta_binomial, negative_binomial

    law, given = as_ours(posterior), sum(each is not None for each in (trials, periods, sd))
    if isinstance(law, NormalGamma) and not given:
        return StudentT(law["mu"].df, law.mu, law["mu"].scale * math.sqrt(law.n + 1))
    if given != 1:
        raise ValueError("Say what will be observed, with one of trials=, periods= and sd=.")
    if trials is not None:
        kind, size = "trials", float(trials := checks.count("trials", trials, least=1))
        if isinstance(law, Beta):
            return beta_binomial(trials, *law._proper())
        if isinstance(law, Dirichlet):
            return DirichletMultinomial(law, trials)
    elif periods is not None:
        kind, size = "periods", checks.positive("periods", periods)
        if isinstance(law, Gamma):
            return negative_binomial(size, *law._proper())
    else:
        kind, size = "sd", checks.positive("sd", sd)
        if isinstance(law, Normal):
            return Normal(law.mean(), sd=math.hypot(law.std(), size))
    law = one_parameter_law(
        "posterior", Draws(law) if isinstance(law, list) or hasattr(law, "dtype") else law
    )
    low, high = law.ppf([0, 1]) if isinstance(law, Draws | Discrete) else law.support()
    if sd is None and (low < 0 or (trials and high > 1)):
        needed = "a proportion" if trials else "a Poisson mean"
        raise ValueError(f"This posterior runs from {low:g} to {high:g}, so is not for {needed}.")
    if rng is None:
        raise ValueError("This pair is not conjugate, so the answer is simulated. Give rng=.")
    return SimulatedFuture(law, kind, size, checks.generator(rng))
