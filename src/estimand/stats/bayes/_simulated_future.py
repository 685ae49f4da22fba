"""A predictive law that has no formula."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.distributions import Discrete, Draws, is_discrete, plain, values_of
from estimand.stats.numerics import checks, log_beta_density, log_poisson
from estimand.stats.numerics.checks import Floats

_DRAWS, _NODES = 100_000, 2001


class SimulatedFuture(Draws):
    """Draws of the observation. Its `pmf` or `pdf` averages the model's own over the posterior,
    which is far more exact than a tally of the draws. `kind` is "trials", "periods" or "sd"."""

    def __init__(self, posterior: Any, kind: str, size: float, rng: np.random.Generator) -> None:
        self._kind, self._size = kind, size
        theta = posterior.rvs(size=_DRAWS, random_state=rng)
        if kind == "trials":
            super().__init__(rng.binomial(int(size), theta), support=(0, size))
        elif kind == "periods":
            super().__init__(rng.poisson(size * theta), support=(0, math.inf))
        else:
            super().__init__(rng.normal(theta, size))
        self._nodes, self._weights = _stand_ins(posterior)
        # If θ accounts for nearly all the spread, the average would show each node as a bump.
        units = 1 if kind == "sd" else size
        noise = np.median(abs(self.chains[0] - units * theta)) + (kind != "sd")
        gap = units * np.median(np.diff(self._nodes)) if self._nodes.size > 1 else 0
        self._averages = is_discrete(posterior) or gap < noise

    def _log_model(self, y: Floats) -> Any:
        theta, size = self._nodes, self._size
        if self._kind == "sd":
            return -(((y - theta) / size) ** 2) / 2 - math.log(size * math.sqrt(2 * math.pi))
        possible = (y == np.round(y)) & (y >= 0) & (y <= self.support()[1]) & np.isfinite(y)
        y = np.where(possible, y, 0)
        if self._kind == "periods":
            return np.where(possible, log_poisson(y, size * theta), -np.inf)
        binomial = log_beta_density(theta, y + 1, size - y + 1) - math.log(size + 1)
        return np.where(possible, binomial, -np.inf)

    def logpdf(self, x: ArrayLike) -> Any:
        if not self._averages:
            return super().logpdf(x)
        y = checks.points(x)
        blocks = np.array_split(y.reshape(-1, 1), 1 + y.size * self._nodes.size // 10**6)
        logs = [special.logsumexp(self._log_model(b), b=self._weights, axis=1) for b in blocks]
        return plain(np.concatenate(logs).reshape(y.shape))


def _stand_ins(posterior: Any) -> tuple[Floats, Floats]:
    """Rising values of θ and their weights, which reach well into both tails."""
    if isinstance(posterior, Discrete):
        return posterior._sorted()
    if is_discrete(posterior):
        values = values_of(posterior, tail=1e-12)
        return values, posterior.pmf(values)
    edges = special.ndtr(np.linspace(-6, 6, _NODES + 1))
    quantile = getattr(posterior, "unguarded_ppf", posterior.ppf)
    return quantile((edges[1:] + edges[:-1]) / 2), np.diff(edges)
