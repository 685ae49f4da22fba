"""Linear regression."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import special

from estimand.stats.numerics import checks, fit_linear
from estimand.stats.numerics.checks import Floats

from ._fit import Fit


@dataclass(frozen=True, eq=False, repr=False)
class LeastSquaresFit(Fit):
    """A Fit that also has `residuals`, their `df` = n − p, and `residual_sd` = √(Σ residual² / df).

    `t` is each estimate over its standard error, and `p_value` its two-sided tail.
    """

    residuals: Floats = field(kw_only=True)
    fitted: Floats = field(kw_only=True)
    df: int = field(kw_only=True)
    residual_sd: float | None = field(kw_only=True)

    @cached_property
    def t(self) -> Any:
        with np.errstate(all="ignore"):
            return None if self.root is None else self.estimate / self.se

    @property
    def p_value(self) -> Any:
        return None if self.root is None else 2 * special.stdtr(self.df, -abs(self.t))

    @property
    def r_squared(self) -> float:
        """The share of y's variation that is fitted: about its mean, or about 0 if no intercept."""
        y = self.fitted + self.residuals
        variation = np.var(y) if self.names[0] == "intercept" else np.mean(y**2)
        return float(1 - np.mean(self.residuals**2) / variation) if variation else math.nan

    def multiplier(self, level: float) -> float:
        return float(-special.stdtrit(self.df, (1 - level) / 2))

    def _columns(self) -> dict[str, Any]:
        tests = {} if self.root is None else {"t": self.t.tolist(), "p": self.p_value.tolist()}
        return super()._columns() | tests


def least_squares(y: ArrayLike, predictors: Any, *, intercept: bool = True) -> LeastSquaresFit:
    """b = (XᵀX)⁻¹Xᵀy, which makes Σ (y − b₀ − b₁x₁ − …)² least, with covariance s²(XᵀX)⁻¹.

    `predictors` is a dictionary of columns, a DataFrame, or just one column. The intercept comes
    first. Intervals from the result use Student's t. XᵀX is never formed, as that loses digits.

    >>> least_squares([1, 3, 2, 5, 4], {"dose": [1, 2, 3, 4, 5]})
    | Parameter | Estimate | SE | t | p |
    |:--|--:|--:|--:|--:|
    | intercept | 0.6 | 1.149 | 0.5222 | 0.6376 |
    | dose | 0.8 | 0.3464 | 2.309 | 0.1041 |
    """
    names, columns = _design(y, predictors, intercept)
    n, df = columns.shape[1], columns.shape[1] - len(names)
    coefficients, root, residuals = fit_linear(columns, names, intercept)
    squares = float(residuals @ residuals)
    s = math.sqrt(squares / df) if df else None
    return LeastSquaresFit(
        tuple(names),
        coefficients,
        -n / 2 * (math.log(2 * math.pi * squares / n) + 1) if squares and df else math.inf,
        None if s is None else s * root,
        residuals=residuals,
        fitted=columns[-1] - residuals,
        df=df,
        residual_sd=s,
    )


def _design(y: Any, predictors: Any, intercept: bool) -> tuple[list[Any], Floats]:
    """The coefficients' names, and a row for each with y below them."""
    named, response = _named(predictors), _column("y", y)
    names = ["intercept"] * intercept + [name for name, _ in named]
    if not names or len(set(names)) < len(names):
        raise ValueError(f"The coefficients need different names, and at least one, not {names}.")
    if response.size < len(names):
        raise ValueError(
            f"There are fewer rows than columns: {response.size} rows cannot fix the "
            f"{len(names)} coefficients of {', '.join(map(str, names))}."
        )
    indexes = [each.index for _, each in [("y", y), *named] if hasattr(each, "iloc")]
    if not all(index.equals(indexes[0]) for index in indexes[1:]):
        raise ValueError(
            "These pandas columns have different indexes, so their rows may not match. Take them "
            "from one table, or pass .to_numpy() to match them by position."
        )
    columns = np.empty((len(names) + 1, response.size))
    columns[0], columns[-1] = 1, response
    for at, (name, values) in enumerate(named, start=intercept):
        if (column := _column(name, values)).size != response.size:
            raise ValueError(f"{name} has {column.size} rows, but y has {response.size}.")
        columns[at] = column
    if not math.isfinite(columns.sum()):
        for name, column in zip([*names, "y"], columns, strict=True):
            checks.sample(str(name), column)  # names the row
    return names, columns


def _column(name: Any, values: Any) -> Floats:
    array = checks.numbers(str(name), values)
    return array if array.ndim == 1 else checks.sample(str(name), array)


def _named(predictors: Any) -> list[tuple[Any, Any]]:
    if hasattr(predictors, "items") and getattr(predictors, "ndim", 2) == 2:
        return list(predictors.items())
    if fields := getattr(getattr(predictors, "dtype", None), "names", None):
        return [(name, predictors[name]) for name in fields]
    array = checks.numbers("predictors", predictors)
    if array.ndim == 2:
        return [(f"x{at}", column) for at, column in enumerate(array.T, start=1)]
    return [(getattr(predictors, "name", None) or "x", predictors)]
