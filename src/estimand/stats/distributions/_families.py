"""The beta, gamma and normal families."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.numerics import (
    HUGE,
    beta_area,
    beta_quantile,
    checks,
    gamma_area,
    gamma_quantile,
    log_beta_density,
    log_poisson,
)

from ._distribution import Distribution, plain


class Family(Distribution):
    """Quantiles are functions of the parameters, so that a whole path of them is one call."""

    _proper: Callable[..., tuple[float, ...]]
    _ppf: Callable[..., Any]
    _isf: Callable[..., Any]

    def ppf(self, q: ArrayLike) -> Any:
        return plain(self._ppf(*self._proper(), checks.probabilities("q", q)))

    def isf(self, q: ArrayLike) -> Any:
        return plain(self._isf(*self._proper(), checks.probabilities("q", q)))

    def equal_tails(self, tail: float) -> tuple[float, float]:
        parameters = self._proper()
        return float(self._ppf(*parameters, tail)), float(self._isf(*parameters, tail))


@dataclass(frozen=True, repr=False)
class Beta(Family):
    """A law for a proportion, with density proportional to p^(alpha − 1) (1 − p)^(beta − 1).

    A parameter of 0 makes an improper prior, which updates but has no summaries.

    >>> Beta(9, 3).mean()
    0.75
    """

    alpha: float
    beta: float

    def __init__(self, alpha: float, beta: float) -> None:
        # Not through vars(), which would give each of a long path's betas a dictionary.
        object.__setattr__(self, "alpha", checks.non_negative("alpha", alpha))
        object.__setattr__(self, "beta", checks.non_negative("beta", beta))

    def __repr__(self) -> str:
        return f"Beta({shown(self.alpha)}, {shown(self.beta)})"

    def _proper(self) -> tuple[float, float]:
        return (self.alpha, self.beta) if self.alpha and self.beta else refuse_improper(self)

    def support(self) -> tuple[float, float]:
        return 0.0, 1.0

    def mean(self) -> float:
        a, b = self._proper()
        return a / (a + b)

    def var(self) -> float:
        a, b = self._proper()
        return a / (a + b) * (b / (a + b)) / (a + b + 1)

    def mode(self) -> float:
        a, b = self._proper()
        if a == b == 1:
            raise ValueError(f"{self} is flat, so it has no single mode.")
        if a < 1 and b < 1:
            raise ValueError(f"{self} is U-shaped, with peaks at 0 and 1 and no single mode.")
        if a > 1 and b > 1:
            return (a - 1) / (a + b - 2)
        return 0.0 if a < b else 1.0

    def log_kernel(self, x: ArrayLike) -> Any:
        """The log density without its constant. An improper prior has one too."""
        x = np.asarray(x, dtype=float)
        p = x.clip(0, 1)
        inside = special.xlogy(self.alpha - 1, p) + special.xlog1py(self.beta - 1, -p)
        return plain(np.where((x < 0) | (x > 1), -np.inf, inside))

    def logpdf(self, x: ArrayLike) -> Any:
        (a, b), x = self._proper(), checks.points(x)
        if a + b < HUGE:
            return plain(self.log_kernel(x) - special.betaln(a, b))
        return plain(np.where((x < 0) | (x > 1), -np.inf, log_beta_density(x.clip(0, 1), a, b)))

    def cdf(self, x: ArrayLike) -> Any:
        return plain(beta_area(*self._proper(), checks.points(x).clip(0, 1), 1))

    def sf(self, x: ArrayLike) -> Any:
        return plain(beta_area(*self._proper(), checks.points(x).clip(0, 1), -1))

    @staticmethod
    def _ppf(a: Any, b: Any, q: Any) -> Any:
        return beta_quantile(a, b, q, 1)

    @staticmethod
    def _isf(a: Any, b: Any, q: Any) -> Any:
        return beta_quantile(a, b, q, -1)

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return checks.generator(random_state).beta(*self._proper(), size)


@dataclass(frozen=True, repr=False)
class Gamma(Family):
    """A law for a positive quantity, with density proportional to x^(shape − 1) exp(−rate x).

    The rate is given by name, because scipy and numpy take its reciprocal, the scale.
    A parameter of 0 makes an improper prior, which updates but has no summaries.

    >>> Gamma(4, rate=0.5).mean()
    8.0
    """

    shape: float
    rate: float

    def __init__(self, shape: float, *unnamed: NoReturn, rate: float | None = None) -> None:
        if unnamed or rate is None:
            raise TypeError(
                "Give the rate by name, as in Gamma(4, rate=0.5), "
                "so that it cannot be mistaken for the scale, which is 1/rate."
            )
        vars(self).update(
            shape=checks.non_negative("shape", shape), rate=checks.non_negative("rate", rate)
        )

    def __repr__(self) -> str:
        return f"Gamma({shown(self.shape)}, rate={shown(self.rate)})"

    def _proper(self) -> tuple[float, float]:
        return (self.shape, self.rate) if self.shape and self.rate else refuse_improper(self)

    def support(self) -> tuple[float, float]:
        return 0.0, math.inf

    def mean(self) -> float:
        shape, rate = self._proper()
        return shape / rate

    def var(self) -> float:
        return self.mean() / self.rate

    def mode(self) -> float:
        shape, rate = self._proper()
        return max(shape - 1, 0) / rate

    def log_kernel(self, x: ArrayLike) -> Any:
        """The log density without its constant. An improper prior has one too."""
        x = np.asarray(x, dtype=float)
        outside = (x < 0) | np.isinf(x)
        safe = np.where(outside, 1.0, x)
        inside = special.xlogy(self.shape - 1, safe) - self.rate * safe
        return plain(np.where(outside, -np.inf, inside))

    def logpdf(self, x: ArrayLike) -> Any:
        (shape, rate), x = self._proper(), checks.points(x)
        if shape < HUGE:
            return plain(self.log_kernel(x) + shape * math.log(rate) - special.gammaln(shape))
        inside = log_poisson(shape - 1, rate * x) + math.log(rate)
        return plain(np.where((x < 0) | np.isinf(x), -np.inf, inside))

    def cdf(self, x: ArrayLike) -> Any:
        shape, rate = self._proper()
        return plain(gamma_area(shape, rate * checks.points(x).clip(0), 1))

    def sf(self, x: ArrayLike) -> Any:
        shape, rate = self._proper()
        return plain(gamma_area(shape, rate * checks.points(x).clip(0), -1))

    @staticmethod
    def _ppf(shape: Any, rate: Any, q: Any) -> Any:
        return gamma_quantile(shape, q, 1) / rate

    @staticmethod
    def _isf(shape: Any, rate: Any, q: Any) -> Any:
        return gamma_quantile(shape, q, -1) / rate

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        shape, rate = self._proper()
        return checks.generator(random_state).gamma(shape, 1 / rate, size)


@dataclass(frozen=True, repr=False)
class Normal(Family):
    """The bell curve, with density proportional to exp(−(x − mu)² / (2 sd²)).

    The sd is given by name, because many books write the variance in its place.
    An infinite sd makes an improper, flat prior, which updates but has no summaries.

    >>> Normal(200, sd=10).var()
    100.0
    """

    mu: float
    sd: float

    def __init__(self, mu: float, *unnamed: NoReturn, sd: float | None = None) -> None:
        if unnamed or sd is None:
            raise TypeError(
                "Give the sd by name, as in Normal(200, sd=10), "
                "so that it cannot be mistaken for the variance."
            )
        vars(self).update(
            mu=checks.real("mu", mu), sd=checks.positive("sd", sd, allow_infinite=True)
        )

    def __repr__(self) -> str:
        return f"Normal({shown(self.mu, self.sd)}, sd={shown(self.sd)})"

    def _proper(self) -> tuple[float, float]:
        return (self.mu, self.sd) if self.sd < math.inf else refuse_improper(self)

    def _standard_score(self, x: ArrayLike) -> Any:
        mu, sd = self._proper()
        return (checks.points(x) - mu) / sd

    def support(self) -> tuple[float, float]:
        return -math.inf, math.inf

    def mean(self) -> float:
        return self._proper()[0]

    def std(self) -> float:
        return self._proper()[1]

    def var(self) -> float:
        return self.std() ** 2

    def mode(self) -> float:
        return self.mean()

    def log_kernel(self, x: ArrayLike) -> Any:
        """The log density without its constant. An improper prior has one too."""
        if self.sd == math.inf:
            return plain(np.zeros(np.shape(x)))
        return plain(-0.5 * self._standard_score(x) ** 2)

    def logpdf(self, x: ArrayLike) -> Any:
        return plain(self.log_kernel(x) - math.log(self.std() * math.sqrt(2 * math.pi)))

    def cdf(self, x: ArrayLike) -> Any:
        return plain(special.ndtr(self._standard_score(x)))

    def sf(self, x: ArrayLike) -> Any:
        return plain(special.ndtr(-self._standard_score(x)))

    @staticmethod
    def _ppf(mu: Any, sd: Any, q: Any) -> Any:
        return mu + sd * special.ndtri(q)

    @staticmethod
    def _isf(mu: Any, sd: Any, q: Any) -> Any:
        return mu - sd * special.ndtri(q)

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        return checks.generator(random_state).normal(*self._proper(), size)


def shown(value: float, spread: float = 1) -> str:
    """Seven digits, or as many more as it takes to show a hundredth of the spread."""
    return f"{value:.{max(7, 3 + int(math.log10(min(1 + abs(value) / spread, 1e14))))}g}"


def refuse_improper(distribution: object) -> NoReturn:
    raise ValueError(
        f"{distribution} is improper: its area is infinite, so it has no density, probabilities "
        "or summaries. Update it with enough data first."
    )
