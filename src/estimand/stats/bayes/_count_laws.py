"""scipy's laws for a future count, made safe for a posterior that rests on a huge sample."""

from typing import Any

import numpy as np
from scipy import stats

from estimand.stats.numerics import HUGE, log_beta_density


class _BetaBinomial(type(stats.betabinom)):  # type: ignore[misc]
    def _logpmf(self, k: Any, n: Any, a: Any, b: Any) -> Any:
        # Bayes' formula turned about: evidence = likelihood × prior / posterior, at any one p.
        p = np.clip((a + k) / (a + b + n), 1e-300, 1 - 2e-16)
        likelihood = log_beta_density(p, k + 1, n - k + 1) - np.log(n + 1)
        return likelihood + log_beta_density(p, a, b) - log_beta_density(p, a + k, b + n - k)


def beta_binomial(trials: int, alpha: float, beta: float) -> Any:
    family = _BetaBinomial(name="betabinom") if alpha + beta > HUGE else stats.betabinom
    return family(trials, alpha, beta)


def negative_binomial(periods: float, shape: float, rate: float) -> Any:
    # Below this, 1 − rate/(rate + periods) has lost more than the extra spread would add.
    if periods < 1e-8 * rate:
        return stats.poisson(periods * shape / rate)
    return stats.nbinom(shape, rate / (rate + periods))
