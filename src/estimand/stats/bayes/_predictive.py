"""What a posterior expects of data still to come."""

import math
from typing import Any

import numpy as np

from estimand.stats.distributions import Beta, Discrete, Distribution, Draws, Gamma, Normal
from estimand.stats.numerics import checks


def predictive(
    posterior: Distribution,
    *,
    trials: int | None = None,
    periods: float | None = None,
    sd: float | None = None,
    rng: np.random.Generator | None = None,
) -> Any:
    """The law of a future observation, with the uncertainty about the parameter averaged in.

    Say what will be observed: the successes in so many `trials`, the total Poisson count over so
    many `periods`, or one normal reading of known `sd`. A conjugate pair gives the exact law: a
    Normal, or scipy's beta-binomial or negative binomial, whose probabilities are `pmf`. Any
    other posterior gives 100,000 Draws, and needs `rng`.

    >>> round(float(predictive(Beta(9, 7), trials=1).pmf(1)), 4)
    0.5625
    """
    from scipy import stats

    if sum(given is not None for given in (trials, periods, sd)) != 1:
        raise ValueError("Say what will be observed, with one of trials=, periods= and sd=.")
    low, high = posterior.support()
    if trials is not None:
        trials = checks.count("trials", trials, least=1)
        if isinstance(posterior, Beta):
            return stats.betabinom(trials, *posterior._proper())
    elif periods is not None:
        periods = checks.positive("periods", periods)
        if isinstance(posterior, Gamma):
            shape, rate = posterior._proper()
            return stats.nbinom(shape, rate / (rate + periods))
    elif isinstance(posterior, Normal):
        return Normal(posterior.mean(), sd=math.hypot(posterior.std(), checks.positive("sd", sd)))
    if isinstance(posterior, Draws | Discrete):
        low, high = posterior.ppf([0, 1])
    if sd is None and (low < 0 or (trials and high > 1)):
        needed = "a proportion" if trials else "a Poisson mean"
        raise ValueError(f"This posterior runs from {low:g} to {high:g}, so is not for {needed}.")
    if rng is None:
        raise ValueError("This pair is not conjugate, so the answer is simulated. Give rng=.")
    theta = posterior.rvs(size=100_000, random_state=rng)
    if trials or periods:
        return Draws(rng.binomial(trials, theta) if trials else rng.poisson(periods * theta))
    return Draws(rng.normal(theta, checks.positive("sd", sd)))
