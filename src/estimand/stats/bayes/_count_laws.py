"""The laws of future counts, made safe for a posterior that rests on a huge sample."""

from typing import Any

import numpy as np
from scipy import stats

from estimand.stats.distributions import Dirichlet, plain
from estimand.stats.numerics import HUGE, checks, log_beta_density


class _BetaBinomial(type(stats.betabinom)):  # type: ignore[misc]
    def _logpmf(self, k: Any, n: Any, a: Any, b: Any) -> Any:
        # Bayes' formula turned about: evidence = likelihood × prior / posterior, at any one p.
        p = np.clip((a + k) / (a + b + n), 1e-300, 1 - 2e-16)
        likelihood = log_beta_density(p, k + 1, n - k + 1) - np.log(n + 1)
        return likelihood + log_beta_density(p, a, b) - log_beta_density(p, a + k, b + n - k)


_BETA_BINOMIAL = _BetaBinomial(name="betabinom")


def beta_binomial(trials: int, alpha: float, beta: float) -> Any:
    family = _BETA_BINOMIAL if alpha + beta > HUGE else stats.betabinom
    return family(trials, alpha, beta)


def negative_binomial(periods: float, shape: float, rate: float) -> Any:
    # Below this, 1 − rate/(rate + periods) has lost more than the extra spread would add.
    if periods < 1e-8 * rate:
        return stats.poisson(periods * shape / rate)
    return stats.nbinom(shape, rate / (rate + periods))


class DirichletMultinomial:
    """The counts in each category over so many future trials. They run along the last axis."""

    def __init__(self, chances: Dirichlet, trials: int) -> None:
        self._chances, self._alpha, self._trials = chances, chances._proper(), trials

    def __repr__(self) -> str:
        return f"<the counts in {self._trials} trials, with chances from {self._chances}>"

    def mean(self) -> Any:
        return self._trials * self._chances.mean()

    def pmf(self, counts: Any) -> Any:
        """Each count in turn is beta-binomial, among the trials that are left."""
        x = checks.points(checks.in_order("counts", counts, self._chances.names))
        if x.shape[-1:] != self._alpha.shape:
            raise ValueError(f"Give a count for each of the {self._alpha.size} categories.")
        left, others = (
            np.cumsum(each[..., ::-1], axis=-1)[..., ::-1] for each in (x.clip(0), self._alpha)
        )
        each = _BETA_BINOMIAL.pmf(x[..., :-1], left[..., :-1].round(), self._alpha[:-1], others[1:])
        return plain(each.prod(axis=-1) * ((x.sum(axis=-1) == self._trials) & (x[..., -1] >= 0)))

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        chances = self._chances.rvs(size, random_state)
        return random_state.multinomial(self._trials, chances)
