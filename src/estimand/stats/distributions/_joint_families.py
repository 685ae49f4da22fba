"""Conjugate laws for several parameters. Indexing one gives the law of a single parameter."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import checks, log_poisson
from estimand.stats.numerics.checks import Floats

from ._distribution import plain
from ._families import Beta, Gamma, refuse_improper, shown
from ._student_t import StudentT


@dataclass(frozen=True, repr=False)
class NormalGamma:
    """A law for a normal model's mean and precision τ = 1/sd².

    τ is Gamma(shape, rate), and given τ the mean is normal about `mu`, with precision n τ: the
    prior is worth n readings. `n=0, shape=-0.5, rate=0` is the improper prior 1/τ, whose intervals
    for the mean are the classical t intervals.

    >>> prior = NormalGamma(mu=0, n=1, shape=2, rate=8)
    >>> prior["mu"], prior["precision"]
    (StudentT(4, mu=0, scale=2), Gamma(2, rate=8))
    """

    mu: float
    n: float
    shape: float
    rate: float
    # What rounding took from mu. With it, batches near 1e9 add up as a single one does.
    _mu_remainder: float = field(default=0.0, init=False, compare=False)
    names = ("mu", "precision")

    def __post_init__(self) -> None:
        if checks.real("shape", self.shape) < -0.5:
            raise ValueError(f"shape must be at least -0.5, but is {self.shape}.")
        vars(self).update(
            mu=checks.real("mu", self.mu),
            n=checks.non_negative("n", self.n),
            shape=float(self.shape),
            rate=checks.non_negative("rate", self.rate),
        )

    def __repr__(self) -> str:
        spread = self["mu"].scale if self._is_proper else 1
        return (
            f"NormalGamma(mu={shown(self.mu, spread)}, n={shown(self.n)}, "
            f"shape={shown(self.shape)}, rate={shown(self.rate)})"
        )

    @property
    def _is_proper(self) -> bool:
        return min(self.n, self.shape, self.rate) > 0

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __getitem__(self, name: str | int) -> Any:
        if not self._is_proper:
            refuse_improper(self)
        if checks.place_of(name, self.names):
            return Gamma(self.shape, rate=self.rate)
        return StudentT(2 * self.shape, self.mu, math.sqrt(self.rate / (self.shape * self.n)))

    def log_kernel(self, mu: Any, precision: Any) -> Any:
        """The log density without its constant. An improper prior has one too."""
        squares = 2 * self.rate + self.n * (mu - self.mu) ** 2
        return (self.shape - 0.5) * np.log(precision) - precision * squares / 2

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> dict[str, Any]:
        """Joint random draws of "mu" and "precision"."""
        precision = self["precision"].rvs(size, random_state)
        with np.errstate(divide="ignore"):  # a vague prior's precision can underflow to 0
            mu = random_state.normal(self.mu, 1 / np.sqrt(self.n * precision))
        return {"mu": mu, "precision": precision}


@dataclass(frozen=True, repr=False)
class Dirichlet:
    """A law for chances that add up to 1, with density proportional to Π p_i^(alpha_i − 1).

    Give a list, or a dictionary that names the categories. An alpha of 0 makes it improper.

    >>> Dirichlet({"yes": 6, "no": 3, "unsure": 1})["yes"]
    Beta(6, 4)
    """

    alpha: tuple[float, ...]
    labels: tuple[Any, ...] | None

    def __init__(self, alpha: Any) -> None:
        values, labels = checks.by_category("alpha", alpha)
        vars(self).update(alpha=tuple(values.tolist()), labels=labels)

    def __repr__(self) -> str:
        values = [shown(each) for each in self.alpha]
        if self.labels is None:
            return f"Dirichlet([{', '.join(values)}])"
        pairs = (f"{name!r}: {each}" for name, each in zip(self.labels, values, strict=True))
        return f"Dirichlet({{{', '.join(pairs)}}})"

    @property
    def names(self) -> tuple[Any, ...]:
        return self.labels or tuple(range(len(self.alpha)))

    def _proper(self) -> Floats:
        return np.array(self.alpha) if all(self.alpha) else refuse_improper(self)

    def __len__(self) -> int:
        return len(self.alpha)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.names)

    def __getitem__(self, category: Any) -> Beta:
        from_end = self.labels is None and isinstance(category, int) and category < 0
        at = checks.place_of(category + len(self) if from_end else category, self.names)
        return Beta(self.alpha[at], math.fsum(self.alpha[:at] + self.alpha[at + 1 :]))

    def mean(self) -> Floats:
        """The expected value of each chance."""
        alpha = self._proper()
        return np.asarray(alpha / alpha.sum())

    def logpdf(self, p: ArrayLike) -> Any:
        """The log density at the chances p, which run along the last axis."""
        alpha, p = self._proper(), checks.chances(p, self.names)
        total = alpha.sum()
        each = log_poisson(alpha - 1, total * p).sum(axis=-1)
        return plain(each - log_poisson(total - 1, total) + (alpha.size - 1) * math.log(total))

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Floats:
        """Joint random draws, with the categories along the last axis."""
        return checks.generator(random_state).dirichlet(self._proper(), size)
