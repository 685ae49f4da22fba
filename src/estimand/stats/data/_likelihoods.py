"""Data, reduced to their sufficient statistics, each with its log-likelihood.

A log-likelihood leaves out terms that are free of the parameter, and is −inf outside `support`.
"""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.distributions import Beta, Gamma, plain
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats


@dataclass(frozen=True)
class Trials:
    """Successes in n independent trials that share one chance p of success.

    >>> Trials(successes=8, n=14).failures
    6
    """

    successes: int
    n: int
    support: ClassVar[tuple[float, float]] = (0.0, 1.0)

    def __init__(self, successes: int, n: int) -> None:
        successes, n = checks.count("successes", successes), checks.count("n", n)
        if successes > n:
            raise ValueError(
                f"{successes} successes cannot come from n = {n} trials. "
                "Are the two swapped, or is n the number of failures?"
            )
        object.__setattr__(self, "successes", successes)
        object.__setattr__(self, "n", n)

    @property
    def failures(self) -> int:
        return self.n - self.successes

    def log_likelihood(self, p: ArrayLike) -> Any:
        """successes · log p + failures · log(1 − p)."""
        return Beta(self.successes + 1, self.failures + 1).log_kernel(p)


@dataclass(frozen=True)
class Counts:
    """n independent Poisson counts that share one mean λ. Give the values, or `total` and `n`.

    >>> Counts([3, 0, 4])
    Counts(total=7, n=3)
    """

    total: int
    n: int
    support: ClassVar[tuple[float, float]] = (0.0, math.inf)

    def __init__(
        self, values: ArrayLike | None = None, *, total: int | None = None, n: int | None = None
    ) -> None:
        if values is not None and total is None and n is None:
            counts = checks.sample("values", values)
            for at in np.flatnonzero((counts < 0) | (counts % 1 != 0)):
                checks.count(f"values[{at}]", counts[at])
            total, n = int(counts.sum()), counts.size
        elif values is not None or total is None or n is None:
            raise ValueError("Give either the counts themselves, or both total= and n=.")
        total, n = checks.count("total", total), checks.count("n", n)
        if total and not n:
            raise ValueError(f"A total of {total} cannot come from n = 0 counts.")
        vars(self).update(total=total, n=n)

    def log_likelihood(self, rate: ArrayLike) -> Any:
        """total · log λ − n λ."""
        return Gamma(self.total + 1, rate=self.n).log_kernel(rate)


@dataclass(frozen=True)
class Measurements:
    """n independent normal readings of one mean μ. Give the values, or their `mean` and `n`.

    `sd` is the known standard deviation of a single reading, not that of the mean.

    >>> Measurements([1, 2, 6], sd=2)
    Measurements(mean=3.0, n=3, sd=2.0)
    """

    mean: float
    n: int
    sd: float
    support: ClassVar[tuple[float, float]] = (-math.inf, math.inf)

    def __init__(
        self,
        values: ArrayLike | None = None,
        *unnamed: NoReturn,
        mean: float | None = None,
        n: int | None = None,
        sd: float | None = None,
    ) -> None:
        if unnamed or sd is None:
            raise TypeError("Give the sd of one reading by name, as in Measurements(values, sd=1).")
        if values is not None and mean is None and n is None:
            readings = checks.sample("values", values)
            n = readings.size
            mean = math.fsum(readings) / n if n else 0.0
        elif values is not None or mean is None or n is None:
            raise ValueError("Give either the readings themselves, or both mean= and n=.")
        vars(self).update(
            mean=checks.real("mean", mean), n=checks.count("n", n), sd=checks.positive("sd", sd)
        )

    def log_likelihood(self, mu: ArrayLike) -> Any:
        """−n (μ − mean)² / (2 sd²)."""
        return plain(-0.5 * self.n * ((np.asarray(mu, dtype=float) - self.mean) / self.sd) ** 2)


@dataclass(frozen=True)
class Likelihood:
    """Any model with its data, given by its log-likelihood.

    `log_function` takes a value of the parameter and returns one number, −inf where the data are
    impossible. `support` is the parameter's range. For several parameters, list a range for each;
    the function then takes one argument for each, or a single array.

    >>> waits = Likelihood(lambda rate: 3 * np.log(rate) - 12 * rate, support=(0, np.inf))
    >>> waits.log_likelihood(1)
    -12.0
    """

    log_function: Callable[..., Any]
    support: Any = field(default=(-math.inf, math.inf), kw_only=True)
    ranges: tuple[tuple[float, float], ...] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if not callable(self.log_function):
            raise ValueError(f"log_function must be a function, not {self.log_function!r}.")
        several = np.iterable(self.support) and all(map(np.iterable, self.support))
        listed = self.support if several else [self.support]
        ranges = tuple(checks.interval("support", ends) for ends in listed)
        if (needed := _required_arguments(self.log_function)) > len(ranges) or not ranges:
            raise ValueError(f"support must list a (low, high) for each of {needed} parameters.")
        vars(self).update(ranges=ranges, support=ranges if len(ranges) > 1 else ranges[0])

    @property
    def size(self) -> int:
        """The number of parameters."""
        return len(self.ranges)

    def log_likelihood(self, theta: ArrayLike) -> Any:
        """The function's value at each theta. Several parameters run along the last axis."""
        values = self.unchecked(theta)
        if np.isnan(values).any():
            at = np.asarray(theta)[np.isnan(values)][0]
            raise ValueError(f"The log-likelihood is NaN at {at}. Is the support too wide?")
        return plain(values)

    def unchecked(self, theta: ArrayLike) -> Any:
        thetas = np.asarray(theta, dtype=float)
        # One call a value: an array of thetas would silently broadcast against the data.
        values = [self.at(point) for point in thetas.reshape(-1, self.size)]
        return np.reshape(values, thetas.shape if self.size == 1 else thetas.shape[:-1])

    def at(self, point: Floats) -> float:
        if not all(low <= x <= high for x, (low, high) in zip(point, self.ranges, strict=True)):
            return -math.inf
        try:
            with np.errstate(all="ignore"):
                value = call_with(self.log_function, point)
        except ArithmeticError:  # the math module raises where numpy overflows quietly
            return math.nan
        if np.ndim(value):
            raise ValueError("log_function must return one number. Sum it over the observations.")
        return float(value)


Data = Trials | Counts | Measurements | Likelihood


def require_data(data: object, *, one_parameter: bool = False) -> None:
    if not isinstance(data, Data):
        raise ValueError(
            f"data must be Trials, Counts, Measurements or a Likelihood, not {type(data).__name__}."
        )
    if one_parameter and isinstance(data, Likelihood) and data.size > 1:
        raise ValueError("This method is for one parameter. For several, use mle or gibbs.")


def call_with(function: Callable[..., Any], point: Floats) -> Any:
    """Passes the values one by one, or as one array to a function of one argument."""
    if point.size > 1 and _required_arguments(function) == 1:
        return function(point.copy())
    return function(*point)


@lru_cache(maxsize=32)
def _required_arguments(function: Callable[..., Any]) -> int:
    if isinstance(function, np.ufunc):
        return function.nin
    if inspect.isbuiltin(function):
        return 1
    parameters = inspect.signature(function).parameters.values()
    return sum(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters)
