"""Estimates with their standard errors."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from scipy import special

from estimand.stats.display import Table, to_precision
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

from ._delta_method import Estimate


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """A maximum likelihood estimate: a number, or for several parameters an array.

    Several are in the order of `names`, and show as a table; `fit["slope"]` is one of them.
    `information` is the observed information in the whole sample, and `log_likelihood` the height
    of the maximum. Where the maximum is `on_boundary`, or is a corner, the usual theory fails, and
    `information`, `covariance` and `se` are None.
    """

    names: tuple[Any, ...]
    estimate: Any
    log_likelihood: float
    # A matrix R whose R Rᵀ is the covariance. It keeps the digits that an inverse would lose.
    root: Floats | None
    on_boundary: bool = False
    # Given a parameter's place and a fall in the log-likelihood, the ends of its interval.
    profile: Callable[[int, float], tuple[float, float]] | None = field(default=None, kw_only=True)

    @property
    def _has_array(self) -> bool:
        return isinstance(self.estimate, np.ndarray)

    def _shaped(self, values: Any) -> Any:
        return values if self._has_array else values.item()

    @cached_property
    def se(self) -> Any:
        """The standard error of each parameter."""
        return None if self.root is None else self._shaped(np.hypot.reduce(abs(self.root), axis=1))

    @property
    def covariance(self) -> Any:
        """The inverse of the information."""
        return None if self.root is None else self._shaped(self.root @ self.root.T)

    @property
    def information(self) -> Any:
        """Minus the second derivatives of the log-likelihood, at its maximum."""
        if self.root is None or not np.all(self.se):
            return None
        se = np.atleast_1d(self.se)  # units may differ hugely
        if np.linalg.matrix_rank(self.root / se[:, None]) < se.size:
            return None  # the parameters are tied together, as chances that add up to 1 are
        inverse = np.linalg.inv(self.root / se[:, None]) / se
        return self._shaped(inverse.T @ inverse)

    def __getitem__(self, name: Any) -> Estimate:
        at = checks.place_of(name, self.names)
        se: Any = None if self.root is None else float(np.atleast_1d(self.se)[at])
        return Estimate(float(np.atleast_1d(self.estimate)[at]), se)

    def __iter__(self) -> Any:
        return iter(self.names)

    def multiplier(self, level: float) -> float:
        return float(-special.ndtri((1 - level) / 2))

    def table(self) -> Table:
        """Each parameter's estimate and standard error."""
        return Table(self._columns())

    def _columns(self) -> dict[str, Any]:
        errors = (
            [None] * len(self.names) if self.root is None else np.array(self.se, ndmin=1).tolist()
        )
        return {
            "Parameter": self.names,
            "Estimate": map(to_precision, np.array(self.estimate, ndmin=1).tolist(), errors),
            "SE": ["–" if se is None else se for se in errors],
        }

    def __repr__(self) -> str:
        if self._has_array:
            return repr(self.table()) + "\n\nThe maximum is on a boundary." * self.on_boundary
        return f"Fit(estimate={self.estimate}, se={self.se}, on_boundary={self.on_boundary})"

    def _repr_markdown_(self) -> str | None:
        return repr(self) if self._has_array else None
