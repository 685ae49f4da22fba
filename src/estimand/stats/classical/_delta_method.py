"""The delta method."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import differentiate

from estimand.stats.data import call_with
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats


class Estimate(NamedTuple):
    """An estimate and its standard error."""

    estimate: float
    se: float


def delta_method(
    g: Callable[..., Any],
    estimate: ArrayLike,
    *,
    se: ArrayLike | None = None,
    covariance: ArrayLike | None = None,
) -> Estimate:
    """g(estimate), with the standard error sqrt(∇g · covariance · ∇g) of its tangent.

    For several estimates, g takes one argument for each. Give `se` if they are independent, and
    otherwise their `covariance` matrix.

    >>> odds = delta_method(lambda p: p / (1 - p), 0.75, se=0.01)
    >>> odds.estimate, round(odds.se, 6)
    (3.0, 0.16)
    """
    if hasattr(estimate, "covariance"):
        raise ValueError(
            "For a Fit, write delta_method(g, fit.estimate, covariance=fit.covariance)."
        )
    point = checks.sample("estimate", np.atleast_1d(estimate))
    spread = _covariance(se, covariance, point.size)
    with np.errstate(all="ignore"):
        value = checks.real("g(estimate)", call_with(g, point))
        sds = np.sqrt(np.diag(spread))
        slopes = np.array([_slope(g, point, at, sd) if sd else 0 for at, sd in enumerate(sds)])
        bend = max(abs(call_with(g, point + sign * sds / 10) - value) for sign in (-1, 1))
    if sds.any() and abs(slopes) @ sds <= 1e-7 * np.nan_to_num(bend):
        raise ValueError("g is level at the estimate, so its tangent says nothing about the error.")
    return Estimate(value, math.sqrt(max(slopes @ spread @ slopes, 0)))


def _covariance(se: ArrayLike | None, covariance: ArrayLike | None, size: int) -> Floats:
    if (se is None) == (covariance is None):
        raise ValueError("Give either se= or covariance=. A maximum on the boundary has neither.")
    if se is not None:
        sds = [checks.non_negative("se", sd) for sd in checks.sample("se", np.atleast_1d(se))]
        covariance = np.diag(np.square(sds))
    matrix = np.array(covariance, dtype=float, ndmin=2)
    if matrix.shape != (size, size) or not np.isfinite(matrix).all():
        raise ValueError(
            f"{size} estimates need {size} finite errors, or a {size} × {size} matrix."
        )
    sds = np.sqrt(abs(np.diag(matrix))) + (np.diag(matrix) == 0)
    unitless = matrix / np.outer(sds, sds)
    if not np.allclose(unitless, unitless.T) or np.linalg.eigvalsh(unitless).min() < -1e-9:
        raise ValueError(
            "covariance must be symmetric, and give no combination a negative variance."
        )
    return matrix


def _slope(g: Callable[..., Any], point: Floats, at: int, sd: float) -> float:
    moved = np.vectorize(lambda x: call_with(g, np.where(np.arange(point.size) == at, x, point)))
    # Another step if one leaves the domain of g, or is lost in rounding. Powers of 2 add exactly.
    for size in filter(None, (sd / 2, abs(point[at]) / 1e4, sd / 1e2, sd / 1e5)):
        step = 2.0 ** math.floor(math.log2(size))
        try:
            found = differentiate.derivative(moved, point[at], initial_step=step)
            change = abs(moved(point[at] + step) - moved(point[at]))
        except ValueError:
            continue
        lost = step < 1e3 * math.ulp(point[at]) or 0 < change < 1e4 * math.ulp(moved(point[at]))
        if not lost and found.error * step <= 1e-5 * change:
            return float(found.df)
    raise ValueError(f"g has no derivative at {point[at]:g}.")
