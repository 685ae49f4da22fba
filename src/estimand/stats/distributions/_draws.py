"""A distribution known through random draws from it."""

import math
from collections import Counter
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.numerics import LogFunction, checks
from estimand.stats.numerics.checks import Floats

from ._chain_diagnostics import effective_size, halves, normal_scores, scale_reduction
from ._discrete import Discrete
from ._distribution import Approximation, plain
from ._tabulated import highest_point


class Draws(Approximation):
    """Simulated values, with their Monte Carlo error. Give one flat run, or one row a chain.

    `chains` is a plain (chain, draw) array, as ArviZ takes. For any function of the parameter,
    wrap that function of the array: `Draws(draws.chains > 0.6)` has a probability as its mean.
    Draws from `metropolis` know the density's shape, and their `acceptance` rate. For others,
    `pdf` and `mode` come from a kernel density estimate, or from counts if all values are whole.

    >>> draws = Draws(np.random.default_rng(1).normal(5, 2, (4, 2500)))
    >>> round(draws.mean(), 1), round(draws.mcse(), 2), round(draws.rhat(), 2)
    (5.0, 0.02, 1.0)
    """

    def __init__(
        self,
        values: ArrayLike,
        *,
        support: tuple[float, float] = (-math.inf, math.inf),
        log_kernel: LogFunction | None = None,
        acceptance: float | None = None,
    ) -> None:
        self.chains: Floats = np.array(values, dtype=float, ndmin=2)
        if self.chains.ndim != 2 or self.chains.shape[1] < 2:
            raise ValueError(f"values must be (chain, draw), but has shape {self.chains.shape}.")
        self.chains.flags.writeable = False
        self._sorted = np.sort(checks.sample("values", self.chains.ravel()))
        self._support, self._log_kernel, self.acceptance = support, log_kernel, acceptance

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.chains.astype(dtype or float)

    def __repr__(self) -> str:
        chains, length = self.chains.shape
        return f"<{chains} × {length} draws, with mean {self.mean():.6g} and sd {self.std():.3g}>"

    def ess(self) -> float:
        """The effective sample size: how many independent draws these are worth (bulk ESS)."""
        return effective_size(normal_scores(self._moving_halves()))

    def mcse(self) -> float:
        """The Monte Carlo standard error of `mean()`."""
        return self.std() / math.sqrt(effective_size(self._moving_halves()))

    def rhat(self) -> float:
        """Rank split R-hat: near 1 if the chains agree in place and spread. Doubt over 1.01."""
        split = self._moving_halves()
        folded = abs(split - np.median(split))
        return max(scale_reduction(normal_scores(split)), scale_reduction(normal_scores(folded)))

    def _moving_halves(self) -> Floats:
        if not np.ptp(self.chains, axis=1).any():
            raise ValueError("No chain ever moved, so there is no effective sample size or error.")
        return halves(self.chains)

    def support(self) -> tuple[float, float]:
        return self._support

    def mean(self) -> float:
        return float(self._sorted.mean())

    def var(self) -> float:
        return float(self._sorted.var(ddof=1))

    def cdf(self, x: ArrayLike) -> Any:
        return plain(np.searchsorted(self._sorted, x, side="right") / self._sorted.size)

    def sf(self, x: ArrayLike) -> Any:
        return plain(1 - self.cdf(x))

    def _quantile(self, below: Floats, above: Floats) -> Any:
        tail, size = np.minimum(below, above), self._sorted.size
        if np.any((tail > 0) & (tail < 0.999 / size)):
            raise ValueError(f"{size} draws cannot reach so far into a tail. Try quadrature.")
        return self.unguarded_ppf(below)

    def unguarded_ppf(self, q: ArrayLike) -> Any:
        # For hdi and mode, which may run out to the extreme draws.
        if self.counts is not None:
            return self.counts.ppf(q)
        size = self._sorted.size
        return plain(
            np.interp(np.asarray(q, dtype=float) * (size - 1), np.arange(size), self._sorted)
        )

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return checks.generator(random_state).choice(self._sorted, size)

    @cached_property
    def counts(self) -> Discrete | None:
        """The share of draws at each value, if all are whole numbers."""
        whole = self._log_kernel is None and not (self._sorted % 1).any()
        return Discrete(Counter(self._sorted.tolist())) if whole else None

    @property
    def knows_density(self) -> bool:
        return self._log_kernel is not None

    @cached_property
    def _log_density(self) -> LogFunction:
        if (log_kernel := self._log_kernel) is None:
            from scipy.stats import gaussian_kde

            smooth = gaussian_kde(self._sorted)
            return lambda x: smooth.logpdf(np.ravel(x)).reshape(np.shape(x))
        # The kernel's area between the quartiles is half of its whole area.
        middle = np.linspace(self.unguarded_ppf(0.25), self.unguarded_ppf(0.75), 401)
        log_area = special.logsumexp(log_kernel(middle), b=2 * np.ptp(middle) / middle.size)
        return lambda x: log_kernel(x) - log_area

    def logpdf(self, x: ArrayLike) -> Any:
        return self.counts.logpdf(x) if self.counts else plain(self._log_density(x))

    def mode(self) -> float:
        if self.counts:
            return float(self.counts.mode())
        nodes = self.unguarded_ppf(np.linspace(0, 1, 101))
        return highest_point(self._log_density, nodes, self._support)
