"""Data, reduced to their sufficient statistics, each with its log-likelihood.

A log-likelihood leaves out terms that are free of the parameter, and is −inf outside `support`.
The numerical methods use `heights`, which takes one point a row. It may leave out other such
terms, so as to keep its digits when the counts are huge.
"""

import math
from dataclasses import dataclass, field
from typing import Any, ClassVar, NoReturn

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.distributions import Beta, Gamma, plain
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

_REAL, _POSITIVE = (-math.inf, math.inf), (0.0, math.inf)


@dataclass(frozen=True)
class Trials:
    """Successes in n independent trials that share one chance p of success.

    >>> Trials(successes=8, n=14).failures
    6
    """

    successes: int
    n: int
    support: ClassVar[tuple[float, float]] = (0.0, 1.0)
    names: ClassVar[tuple[str, ...]] = ("p",)
    ranges: ClassVar[tuple[tuple[float, float], ...]] = (support,)

    def __init__(self, successes: int, n: int) -> None:
        successes, n = checks.count("successes", successes), checks.count("n", n)
        if successes > n:
            raise ValueError(
                f"{successes} successes cannot come from n = {n} trials. "
                "Are the two swapped, or is n the number of failures?"
            )
        vars(self).update(successes=successes, n=n)

    @property
    def failures(self) -> int:
        return self.n - self.successes

    def log_likelihood(self, p: ArrayLike) -> Any:
        """successes · log p + failures · log(1 − p)."""
        return Beta(self.successes + 1, self.failures + 1).log_kernel(checks.points(p))

    def heights(self, points: Floats) -> Any:
        return Beta(self.successes + 1, self.failures + 1).logpdf(points[:, 0])

    def hints(self) -> Floats:
        return np.empty(0)


@dataclass(frozen=True)
class Counts:
    """n independent Poisson counts that share one mean λ. Give the values, or `total` and `n`.

    >>> Counts([3, 0, 4])
    Counts(total=7, n=3)
    """

    total: int
    n: int
    support: ClassVar[tuple[float, float]] = _POSITIVE
    names: ClassVar[tuple[str, ...]] = ("rate",)
    ranges: ClassVar[tuple[tuple[float, float], ...]] = (support,)

    def __init__(
        self, values: ArrayLike | None = None, *, total: int | None = None, n: int | None = None
    ) -> None:
        if values is not None and total is None and n is None:
            counts = checks.sample("values", values)
            for at in np.flatnonzero((counts < 0) | (counts != np.floor(counts))):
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
        return Gamma(self.total + 1, rate=self.n).log_kernel(checks.points(rate))

    def heights(self, points: Floats) -> Any:
        shape = Gamma(self.total + 1, rate=self.n)
        return shape.logpdf(points[:, 0]) if self.n else shape.log_kernel(points[:, 0])

    def hints(self) -> Floats:
        return np.empty(0)


@dataclass(frozen=True, repr=False)
class Measurements:
    """n independent normal readings of one mean μ. Give the values, or their `mean` and `n`.

    `sd` is the known standard deviation of a single reading, not that of the mean. Without it the
    parameters are "mu" and "sd", and a summary must give the readings' `sample_sd` (divisor n − 1).

    >>> Measurements([1, 2, 6], sd=2)
    Measurements(mean=3.0, n=3, sd=2.0)
    >>> Measurements([1, 3, 5])
    Measurements(mean=3.0, n=3, sample_sd=2.0)
    """

    mean: float
    n: int
    sd: float | None
    squares: float  # Σ (x − mean)², if the sd is unknown
    mean_remainder: float = field(compare=False)  # what rounding took from the mean

    def __init__(
        self,
        values: ArrayLike | None = None,
        *unnamed: NoReturn,
        mean: float | None = None,
        n: int | None = None,
        sd: float | None = None,
        sample_sd: float | None = None,
    ) -> None:
        if unnamed:
            raise TypeError("Give the sd of one reading by name, as in Measurements(values, sd=1).")
        squares = remainder = 0.0
        if values is not None and mean is None and n is None and sample_sd is None:
            readings = checks.sample("values", values)
            n = readings.size
            first_try = float(readings.sum()) / (n or 1)
            correction = float((readings - first_try).sum()) / (n or 1)
            mean = first_try + correction
            remainder = first_try - mean + correction
            squares = float(np.square(readings - mean - remainder).sum()) if sd is None else 0.0
        elif values is not None or mean is None or n is None:
            raise ValueError("Give either the readings themselves, or both mean= and n=.")
        elif (sd is None) == (sample_sd is None):
            raise TypeError("Give either the known sd= of one reading, or the sample_sd=, by name.")
        elif sample_sd is not None:
            squares = (
                max(checks.count("n", n) - 1, 0) * checks.non_negative("sample_sd", sample_sd) ** 2
            )
        vars(self).update(
            mean=checks.real("mean", mean),
            n=checks.count("n", n),
            sd=None if sd is None else checks.positive("sd", sd),
            squares=squares,
            mean_remainder=remainder,
        )

    def __repr__(self) -> str:
        sample_sd = math.sqrt(self.squares / max(self.n - 1, 1))
        spread = f"sd={self.sd}" if self.sd else f"sample_sd={sample_sd}"
        return f"Measurements(mean={self.mean}, n={self.n}, {spread})"

    @property
    def names(self) -> tuple[str, ...]:
        return ("mu",) if self.sd else ("mu", "sd")

    @property
    def ranges(self) -> tuple[tuple[float, float], ...]:
        return (_REAL,) if self.sd else (_REAL, _POSITIVE)

    @property
    def support(self) -> Any:
        return _REAL if self.sd else self.ranges

    def log_likelihood(self, mu: ArrayLike, sd: ArrayLike | None = None) -> Any:
        """−n (μ − mean)² / (2 sd²), or for an unknown sd, −n log sd − Σ (x − μ)² / (2 sd²)."""
        if (sd is None) == (self.sd is None):
            raise ValueError(f"These readings' likelihood takes {' and '.join(self.names)}.")
        gap = checks.points(mu) - self.mean - self.mean_remainder
        if self.sd:
            return plain(-0.5 * self.n * (gap / self.sd) ** 2)
        sd = checks.points(sd)
        with np.errstate(all="ignore"):
            inside = -self.n * np.log(sd) - (self.squares + self.n * gap**2) / (2 * sd**2)
        return plain(np.where(sd > 0, inside, -np.inf))

    def heights(self, points: Floats) -> Any:
        return self.log_likelihood(*points.T)

    def hints(self) -> Floats:
        return np.array([self.mean])


@dataclass(frozen=True, repr=False)
class Categories:
    """How many of n independent trials fell in each category, as a list or by name.

    >>> Categories({"round": 423, "wrinkled": 133}).n
    556
    """

    counts: tuple[int, ...]
    labels: tuple[Any, ...] | None

    def __init__(self, counts: Any) -> None:
        values, labels = checks.by_category("counts", counts)
        for at in np.flatnonzero(values % 1)[:1]:
            checks.count(f"counts[{at}]", values[at])
        vars(self).update(counts=tuple(map(int, values.tolist())), labels=labels)

    def __repr__(self) -> str:
        named = dict(zip(self.names, self.counts, strict=True))
        return f"Categories({named if self.labels else list(self.counts)})"

    @property
    def n(self) -> int:
        return sum(self.counts)

    @property
    def names(self) -> tuple[Any, ...]:
        return self.labels or tuple(range(len(self.counts)))

    def log_likelihood(self, p: ArrayLike) -> Any:
        """Σ count · log p. The chances p run along the last axis."""
        return plain(special.xlogy(self.counts, checks.chances(p, self.names)).sum(axis=-1))
