"""A distribution on finitely many hypotheses."""

import math
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from numbers import Rational, Real
from types import MappingProxyType
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

from ._distribution import Distribution, plain

_AMBIGUOUS = (
    "This Series has labels that may be only row numbers, so it could hold weights or hypotheses. "
    "Pass .to_dict() for weights, or .to_list() for hypotheses."
)


class Discrete(Distribution):
    """Probabilities for named or numerical hypotheses, from weights in proportion to them.

    Give a dictionary or a pandas Series of weights, or a plain list of equally likely hypotheses.
    Whole numbers and fractions stay exact.

    >>> Discrete({"ill": 1, "well": 99})["ill"]
    Fraction(1, 100)
    """

    def __init__(self, weights: Mapping[Any, Any] | Iterable[Any]) -> None:
        named = checks.labelled("weights", weights)
        if named is not None and _may_be_row_numbers(weights):
            raise ValueError(_AMBIGUOUS)
        if named is None:
            self.hypotheses = _listed(weights)
            shares: list[Any] = [Fraction(1, len(self.hypotheses) or 1)] * len(self.hypotheses)
            logs = np.zeros(len(shares))
        else:
            self.hypotheses = tuple(named)
            shares = exact_or_floats("weight", named)
            logs = exact_logs(shares)
        if not any(shares):
            raise ValueError("At least one hypothesis needs a weight above 0.")
        if named is not None:
            total = sum(shares)
            shares = [each / total for each in shares] if total < math.inf else []
        self._set_logs(logs)
        self._shares = shares

    def reweighted(self, logs: Floats) -> "Discrete":
        """The same hypotheses, with weights given by their logarithms."""
        result = object.__new__(Discrete)
        result.hypotheses, result._shares = self.hypotheses, []
        result._set_logs(logs)
        if "values" in vars(self):
            result.values = self.values
        return result

    def _set_logs(self, logs: Floats) -> None:
        # Logs are kept, since later data can revive a hypothesis whose weight has underflowed.
        logs = logs - logs.max()
        self.log_probabilities: Floats = logs - math.log(np.exp(logs).sum())

    @property
    def probabilities(self) -> Mapping[Any, Any]:
        """Each hypothesis with its probability, in the order given."""
        return MappingProxyType(self._probabilities)

    @cached_property
    def _probabilities(self) -> dict[Any, Any]:
        return dict(zip(self.hypotheses, self._shares or self.masses.tolist(), strict=True))

    @cached_property
    def masses(self) -> Floats:
        if self._shares:
            return np.array([float(each) for each in self._shares])
        return np.exp(self.log_probabilities)

    @cached_property
    def values(self) -> Floats:
        for kind in set(map(type, self.hypotheses)):
            if not issubclass(kind, Real | Decimal | np.bool_):
                named = next(h for h in self.hypotheses if type(h) is kind)
                raise ValueError(
                    f"This needs numerical hypotheses, and {named!r} is not one. "
                    "For named hypotheses, use bayes_table."
                )
        return checks.sample("The hypotheses", self.hypotheses)

    def __getitem__(self, hypothesis: Any) -> Any:
        if hypothesis not in self._probabilities and isinstance(hypothesis, Real):
            meant = np.flatnonzero(self.values == snapped(float(hypothesis), np.sort(self.values)))
            hypothesis = self.hypotheses[meant[0]] if meant.size else hypothesis
        return self._probabilities[hypothesis]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Discrete) and self._probabilities == other._probabilities

    def __repr__(self) -> str:
        return f"Discrete({self._probabilities})"

    @cached_property
    def _order(self) -> Any:
        """The places of the possible values, from the least to the greatest."""
        order = self.values.argsort()
        return order[self.log_probabilities[order] > -np.inf]

    def _sorted(self) -> tuple[Floats, Floats]:
        return self.values[self._order], self.masses[self._order]

    def support(self) -> tuple[float, float]:
        values, _ = self._sorted()
        return float(values[0]), float(values[-1])

    def mean(self) -> float:
        return float(self.values @ self.masses)

    def var(self) -> float:
        return float((self.values - self.mean()) ** 2 @ self.masses)

    def mode(self) -> Any:
        logs = self.log_probabilities
        best = [self.hypotheses[at] for at in np.flatnonzero(logs >= logs.max() - 1e-12)[:2]]
        if len(best) > 1:
            raise ValueError(f"There is no single mode: {best[0]} and {best[1]} tie.")
        return best[0]

    def logpdf(self, x: ArrayLike) -> Any:
        return self._at(x, self.log_probabilities, -np.inf)

    def pdf(self, x: ArrayLike) -> Any:
        return self._at(x, self.masses, 0.0)

    def pmf(self, x: ArrayLike) -> Any:
        """The probability of exactly x. A value that differs only by rounding counts as x."""
        return self.pdf(x)

    def _at(self, x: ArrayLike, answers: Floats, elsewhere: float) -> Any:
        values, _ = self._sorted()
        at = np.minimum(np.searchsorted(values, x := snapped(x, values)), values.size - 1)
        return plain(np.where(values[at] == x, answers[self._order[at]], elsewhere))

    def cdf(self, x: ArrayLike) -> Any:
        values, masses = self._sorted()
        below = np.minimum(np.append(0, masses.cumsum()), 1)
        return plain(below[np.searchsorted(values, snapped(x, values), side="right")])

    def sf(self, x: ArrayLike) -> Any:
        values, masses = self._sorted()
        above = np.minimum(np.append(masses[::-1].cumsum()[::-1], 0), 1)
        return plain(above[np.searchsorted(values, snapped(x, values), side="right")])

    def ppf(self, q: ArrayLike) -> Any:
        values, masses = self._sorted()
        # The slack stops rounding in the running sum from skipping a value that reaches q exactly.
        at = np.searchsorted(masses.cumsum(), checks.probabilities("q", q) * (1 - 1e-12))
        return plain(values[np.minimum(at, values.size - 1)])

    def isf(self, q: ArrayLike) -> Any:
        values, masses = self._sorted()
        above = np.append(masses[:0:-1].cumsum()[::-1], 0)
        return plain(values[np.searchsorted(-above, -checks.probabilities("q", q) * (1 + 1e-12))])


def _may_be_row_numbers(weights: Any) -> bool:
    """As a sorted or filtered Series has. A tally, or chances that add up to 1, are weights."""
    if isinstance(weights, Mapping) or weights.name is not None or weights.index.name is not None:
        return False
    is_chances = weights.dtype.kind == "f" and math.isclose(weights.sum(), 1)
    return weights.index.dtype.kind == "i" and not is_chances


def _listed(hypotheses: Any) -> Sequence[Any]:
    if getattr(hypotheses, "ndim", 1) != 1 or np.ma.is_masked(hypotheses):
        raise ValueError("Give a dictionary of weights, or a flat list of hypotheses with no gaps.")
    listed = tuple(hypotheses)
    if hasattr(hypotheses, "items") and hypotheses.dtype.kind in "iuf":
        like_values = hypotheses.name is not None or hypotheses.is_monotonic_increasing
        if math.isclose(sum(listed), 1) or not like_values:
            raise ValueError(_AMBIGUOUS)
    if len(set(listed)) < len(listed):
        raise ValueError("A hypothesis is listed twice. For weights, pass a dictionary.")
    return listed


def snapped(x: ArrayLike, values: Floats) -> Any:
    """Moves x onto one of the rising values if only rounding parts them, as 0.3 from 3 × 0.1."""
    x = checks.points(x)
    after = np.searchsorted(values, x)
    below, above = values.take(after - 1, mode="clip"), values.take(after, mode="clip")
    nearest = np.where(x - below < above - x, below, above)
    gap = np.diff(values).min() if values.size > 1 else np.inf
    # A grid's rounding is that of its largest value: the 0 of one from −1 to 1 may be 1e-16.
    slack = np.maximum(4e-15 * abs(nearest), min(4e-15 * abs(values[[0, -1]]).max(), 1e-9 * gap))
    return np.where(abs(x - nearest) <= np.minimum(slack, 1e-4 * gap), nearest, x)


def exact_or_floats(role: str, named: Mapping[Any, Any]) -> list[Any]:
    """The values, checked, with each whole number or fraction as a Fraction."""
    return [
        float(value)
        if isinstance(value, float) and 0 <= value < math.inf
        else Fraction(int(value.numerator), int(value.denominator))
        if isinstance(value, Rational) and not value < 0
        else checks.non_negative(f"The {role} of {name}", value)
        for name, value in named.items()
    ]


def exact_logs(weights: list[Any]) -> Floats:
    """The logarithms even of fractions too small for a float."""
    exact = Fraction in set(map(type, weights))
    with np.errstate(divide="ignore"):
        return np.array([_exact_log(each) for each in weights]) if exact else np.log(weights)


def _exact_log(weight: Any) -> float:
    above, below = weight.as_integer_ratio()
    return math.log(above) - math.log(below) if above else -math.inf
