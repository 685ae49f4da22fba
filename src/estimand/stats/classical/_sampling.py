"""Sampling distributions, by simulation."""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.distributions import one_parameter_law, plain
from estimand.stats.numerics import checks, progress
from estimand.stats.numerics.checks import Floats

_VALUES_AT_ONCE = 2**18  # bounds memory, however many samples are asked for


class Simulated(NamedTuple):
    """A simulation's result, with the standard error that comes from simulating."""

    value: float
    se: float


@dataclass(frozen=True, eq=False)
class SamplingDistribution:
    """An estimator's values on many samples. `estimates` has one column a sample."""

    estimates: Floats

    def mean(self) -> Any:
        """The average estimate."""
        return plain(self.estimates.mean(axis=-1))

    def var(self) -> Any:
        """The variance of the estimates."""
        return plain(self.estimates.var(axis=-1, ddof=1))

    def std(self) -> Any:
        """The standard deviation of the estimates: the estimator's standard error."""
        return plain(np.sqrt(self.var()))

    def ppf(self, q: ArrayLike) -> Any:
        """Quantiles of the estimates."""
        return plain(np.quantile(self.estimates, checks.probabilities("q", q), axis=-1))

    def bias(self, truth: float) -> Simulated:
        """The average of estimate − truth."""
        return _average(self._errors(truth))

    def mse(self, truth: float) -> Simulated:
        """The average of (estimate − truth)²."""
        return _average(self._errors(truth) ** 2)

    def coverage(self, truth: float) -> Simulated:
        """The share of intervals that hold the truth, for an estimator that returns (low, high)."""
        if self.estimates.shape[:-1] != (2,):
            raise ValueError("coverage needs an estimator that returns an interval, (low, high).")
        low, high = self.estimates
        truth = checks.real("truth", truth)
        if (low > high).any():
            raise ValueError("Some intervals have low above high. Are the two ends swapped?")
        return _average((low <= truth) & (truth <= high))

    def _errors(self, truth: float) -> Floats:
        if self.estimates.ndim != 1:
            raise ValueError("bias and mse need an estimator that returns one number.")
        return self.estimates - checks.real("truth", truth)


def sampling_distribution(
    estimator: Callable[..., Any],
    population: Any,
    *,
    n: int,
    repeats: int = 10_000,
    rng: np.random.Generator,
) -> SamplingDistribution:
    """Draw `repeats` samples of size n, and apply the estimator to each.

    `population` is one of our distributions, a frozen scipy one, or values to draw from with
    replacement. An estimator with an `axis` argument is given many samples at once, and is faster.

    >>> from estimand import Normal
    >>> means = sampling_distribution(np.mean, Normal(0, sd=2), n=4, rng=np.random.default_rng(1))
    >>> round(means.std(), 1)
    1.0
    """
    n, repeats = checks.count("n", n, least=1), checks.count("repeats", repeats, least=2)
    rng = checks.generator(rng)
    values = None if hasattr(population, "rvs") else checks.sample("population", population)
    if values is None and any(hasattr(population, sign) for sign in ("__call__", "dist", "names")):
        one_parameter_law("population", population)  # refuses a joint law, or scipy's if it is bad
    step = max(1, _VALUES_AT_ONCE // n)
    batches = []
    for start in progress(range(0, repeats, step), "Simulating"):
        size = (min(step, repeats - start), n)
        samples = (
            population.rvs(size=size, random_state=rng)
            if values is None
            else rng.choice(values, size)
        )
        batches.append(_apply(estimator, samples))
    estimates = np.concatenate(batches, axis=-1)
    if np.isnan(estimates).any():
        raise ValueError("The estimator gave NaN on some samples. Say what it should return there.")
    estimates.flags.writeable = False
    return SamplingDistribution(estimates)


def _apply(estimator: Callable[..., Any], samples: Floats) -> Floats:
    if inspect.isbuiltin(estimator) or "axis" not in inspect.signature(estimator).parameters:
        return np.array([estimator(sample) for sample in samples], dtype=float).T
    estimates = np.asarray(estimator(samples, axis=-1), dtype=float)
    if estimates.shape[-1:] != samples.shape[:1]:
        raise ValueError(
            "The estimator must give one value a sample, or (lows, highs). Is `axis` reduced?"
        )
    return estimates


def _average(values: Any) -> Simulated:
    return Simulated(float(values.mean()), float(values.std(ddof=1)) / math.sqrt(values.size))
