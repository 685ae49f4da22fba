"""A distribution on finitely many hypotheses."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from numbers import Rational, Real
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

from ._distribution import Distribution, plain


class Discrete(Distribution):
    """Probabilities for named or numerical hypotheses, from weights in proportion to them.

    Whole numbers and fractions stay exact. A plain list of hypotheses makes them equally likely.

    >>> Discrete({"ill": 1, "well": 99})["ill"]
    Fraction(1, 100)
    """

    def __init__(self, weights: Mapping[Any, Any] | Iterable[Any]) -> None:
        if not isinstance(weights, Mapping):
            listed = list(weights)
            weights = dict.fromkeys(listed, 1)
            if len(weights) < len(listed):
                raise ValueError("A hypothesis is listed twice. For weights, pass a dictionary.")
        checked = {h: exact_or_float(f"The weight of {h}", w) for h, w in weights.items()}
        total = sum(checked.values())
        if not total:
            raise ValueError("At least one hypothesis needs a weight above 0.")
        self._probabilities = MappingProxyType({h: w / total for h, w in checked.items()})

    @property
    def probabilities(self) -> Mapping[Any, Any]:
        """Each hypothesis with its probability, in the order given."""
        return self._probabilities

    def __getitem__(self, hypothesis: Any) -> Any:
        return self.probabilities[hypothesis]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Discrete) and self.probabilities == other.probabilities

    def __repr__(self) -> str:
        return f"Discrete({dict(self.probabilities)})"

    def _sorted(self) -> tuple[Floats, Floats]:
        """The values of positive probability, in order, and their probabilities."""
        require_numerical(self)
        values, masses = np.array(sorted(self.probabilities.items()), dtype=float).T
        return values[masses > 0], masses[masses > 0]

    def support(self) -> tuple[float, float]:
        values, _ = self._sorted()
        return float(values[0]), float(values[-1])

    def mean(self) -> float:
        values, masses = self._sorted()
        return float(values @ masses)

    def var(self) -> float:
        values, masses = self._sorted()
        return float((values - self.mean()) ** 2 @ masses)

    def mode(self) -> Any:
        highest = max(self.probabilities.values())
        best = [h for h, p in self.probabilities.items() if math.isclose(p, highest, rel_tol=1e-12)]
        if len(best) > 1:
            raise ValueError(f"There is no single mode: {best[0]} and {best[1]} tie.")
        return best[0]

    def logpdf(self, x: ArrayLike) -> Any:
        values, masses = self._sorted()
        at = np.minimum(np.searchsorted(values, x), values.size - 1)
        return plain(np.where(values[at] == x, np.log(masses[at]), -np.inf))

    def cdf(self, x: ArrayLike) -> Any:
        values, masses = self._sorted()
        return plain(np.append(0, masses.cumsum())[np.searchsorted(values, x, side="right")])

    def sf(self, x: ArrayLike) -> Any:
        values, masses = self._sorted()
        above = np.append(masses[::-1].cumsum()[::-1], 0)
        return plain(above[np.searchsorted(values, x, side="right")])

    def ppf(self, q: ArrayLike) -> Any:
        values, masses = self._sorted()
        # The slack stops rounding in the running sum from skipping a value that reaches q exactly.
        at = np.searchsorted(masses.cumsum(), checks.probabilities("q", q) * (1 - 1e-12))
        return plain(values[np.minimum(at, values.size - 1)])

    def isf(self, q: ArrayLike) -> Any:
        values, _ = self._sorted()
        at = np.searchsorted(-self.sf(values), -checks.probabilities("q", q) * (1 + 1e-12))
        return plain(values[at])


def exact_or_float(name: str, value: Any) -> Any:
    number = checks.non_negative(name, value)
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    return number


def require_numerical(distribution: Discrete) -> None:
    for hypothesis in distribution.probabilities:
        if not isinstance(hypothesis, Real):
            raise ValueError(
                f"This needs numerical hypotheses, and {hypothesis!r} is not one. "
                "For named hypotheses, use bayes_table."
            )
