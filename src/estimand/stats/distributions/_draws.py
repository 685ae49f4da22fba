"""A distribution known through random draws from it."""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import LogFunction, checks
from estimand.stats.numerics.checks import Floats

from ._chain_diagnostics import effective_size, halves, normal_scores, scale_reduction
from ._discrete import snapped
from ._distribution import Approximation, plain
from ._shape_of_draws import Shape


class Draws(Approximation):
    """Simulated values, with their Monte Carlo error. Give one flat run, or one row a chain.

    `chains` is a plain (chain, draw) array, as ArviZ takes. For any function of the parameter,
    wrap that function of the array: `Draws(draws.chains > 0.6)` has a probability as its mean.
    Draws from `metropolis` know their `acceptance` rate, and for one parameter the density's shape.
    For others, `pdf` and `mode` come from a fitted curve, or from a tally if values often recur.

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
        self.chains: Floats = np.array(checks.numbers("values", values), ndmin=2)
        if self.chains.ndim != 2 or self.chains.shape[1] < 2:
            raise ValueError(f"values must be (chain, draw), but has shape {self.chains.shape}.")
        chains, length = self.chains.shape
        if chains > length and acceptance is None:
            raise ValueError(
                f"These would be {chains} chains of {length} draws: more chains than draws. Give "
                "one row a chain, with .T, or one parameter's column."
            )
        self.chains.flags.writeable = False
        self._sorted = np.sort(checks.sample("values", self.chains.ravel()))
        self._support = low, high = checks.interval("support", support)
        if self._sorted[0] < low or self._sorted[-1] > high:
            raise ValueError(f"Some draws lie outside the support, {low:g} to {high:g}.")
        self._log_kernel, self.acceptance = log_kernel, acceptance

    @property
    def shape(self) -> tuple[int, ...]:
        return self.chains.shape

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.chains.astype(dtype or float)

    def __repr__(self) -> str:
        chains, length = self.chains.shape
        return f"<{chains} × {length} draws, with mean {self.mean():.6g} and sd {self.std():.3g}>"

    def ess(self) -> float:
        """The effective sample size: how many independent draws these are worth (bulk ESS)."""
        return effective_size(self._scores)

    def mcse(self) -> float:
        """The Monte Carlo standard error of `mean()`."""
        return self.std() / math.sqrt(effective_size(self._moving_halves()))

    def rhat(self) -> float:
        """Rank split R-hat: near 1 if the chains agree in place and spread. Doubt over 1.01."""
        split = self._moving_halves()
        folded = abs(split - np.median(split))
        return max(scale_reduction(self._scores), scale_reduction(normal_scores(folded)))

    @cached_property
    def _scores(self) -> Any:
        return normal_scores(self._moving_halves())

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
        x = snapped(x, self.form.values) if self.form.is_discrete else checks.points(x)
        return plain(np.searchsorted(self._sorted, x, side="right") / self._sorted.size)

    def sf(self, x: ArrayLike) -> Any:
        return plain(1 - self.cdf(x))

    def _quantile(self, below: Floats, above: Floats) -> Any:
        tail, size = np.minimum(below, above), self._sorted.size
        if np.any((tail > 0) & (tail < 0.999 / size)):
            raise ValueError(f"{size} draws cannot reach so far into a tail. Try quadrature.")
        return self.unguarded_ppf(below)

    def unguarded_ppf(self, q: ArrayLike) -> Any:
        q, size = np.asarray(q, dtype=float), self._sorted.size
        if self.form.is_discrete:
            return plain(self._sorted[np.ceil(q * size * (1 - 1e-12)).clip(1).astype(int) - 1])
        return plain(np.interp(q * (size - 1), np.arange(size), self._sorted))

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return checks.generator(random_state).choice(self._sorted, size)

    @property
    def unknown_tail(self) -> float:
        """The probability at each end that is too thinly drawn to show the density."""
        return 0 if self._log_kernel else min(100 / self._sorted.size, 0.1)

    @cached_property
    def form(self) -> Shape:
        return Shape(self._sorted, self._support, self._log_kernel)

    def logpdf(self, x: ArrayLike) -> Any:
        return plain(self.form.logpdf(checks.points(x)))

    def pmf(self, x: ArrayLike) -> Any:
        """The probability of exactly x, for draws of a count."""
        if not self.form.is_discrete:
            raise ValueError("These draws are continuous, so they have a pdf and no pmf.")
        return self.pdf(x)

    def mode(self) -> float:
        return self.form.mode()
