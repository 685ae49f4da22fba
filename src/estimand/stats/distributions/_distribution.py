"""The questions that every prior and posterior answers."""

import math
from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import checks


class Distribution(ABC):
    """The law of one real parameter. Methods have scipy's names, and take numbers or arrays."""

    @abstractmethod
    def support(self) -> tuple[float, float]:
        """The least and greatest possible values."""

    @abstractmethod
    def mean(self) -> float:
        """The expected value."""

    @abstractmethod
    def var(self) -> float:
        """The variance."""

    @abstractmethod
    def mode(self) -> float:
        """The value of highest density. Refuses when no single value is highest."""

    @abstractmethod
    def logpdf(self, x: ArrayLike) -> Any:
        """The logarithm of the density at x."""

    @abstractmethod
    def cdf(self, x: ArrayLike) -> Any:
        """The probability of a value at or below x."""

    @abstractmethod
    def sf(self, x: ArrayLike) -> Any:
        """The probability of a value above x. Keeps its digits where `1 - cdf(x)` gives 0."""

    @abstractmethod
    def ppf(self, q: ArrayLike) -> Any:
        """The quantile: the value with probability q at or below it."""

    @abstractmethod
    def isf(self, q: ArrayLike) -> Any:
        """The value with probability q above it."""

    def pdf(self, x: ArrayLike) -> Any:
        """The density at x."""
        return plain(np.exp(self.logpdf(x)))

    def median(self) -> float:
        """The value with half the probability on each side."""
        return float(self.ppf(0.5))

    def std(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.var())

    def rvs(self, size: int | tuple[int, ...], random_state: np.random.Generator) -> Any:
        """Random draws, made with the generator `random_state`."""
        return self.ppf(checks.generator(random_state).random(size))

    def interval(self, confidence: float) -> tuple[float, float]:
        """The interval that holds this probability, and leaves the rest equally in each tail."""
        return self.equal_tails((1 - checks.proportion("confidence", confidence)) / 2)

    def equal_tails(self, tail: float) -> tuple[float, float]:
        return float(self.ppf(tail)), float(self.isf(tail))


class Approximation(Distribution):
    """A law known only so far into its tails, which refuses a quantile beyond that."""

    @abstractmethod
    def _quantile(self, below: checks.Floats, above: checks.Floats) -> Any:
        """Given both tails, since 1 − q has lost the digits of a tiny q."""

    @abstractmethod
    def unguarded_ppf(self, q: ArrayLike) -> Any:
        """As `ppf`, but running out to the last value known instead of refusing."""

    def ppf(self, q: ArrayLike) -> Any:
        q = checks.probabilities("q", q)
        return self._quantile(q, 1 - q)

    def isf(self, q: ArrayLike) -> Any:
        q = checks.probabilities("q", q)
        return self._quantile(1 - q, q)


def plain(values: Any) -> Any:
    """A Python float for a single value, so that it prints as one; otherwise the array."""
    return values if getattr(values, "ndim", 0) else float(values)
