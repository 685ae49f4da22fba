"""Beta and gamma probabilities and quantiles: scipy's, but for huge parameters, where it errs.

`side` is 1 for the area below x, and −1 for the area above it.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import special

_LARGE = 1e6
# The power series of ((δ − log(1 + δ)) / (δ²/2) − 1) / δ.
_SERIES = [2 * (-1) ** k / (k + 2) for k in range(1, 24)]


def beta_area(a: Any, b: Any, x: Any, side: int) -> Any:
    area = (special.betainc if side > 0 else special.betaincc)(a, b, x)
    if not np.any(huge := np.minimum(a, b) > _LARGE):
        return area
    mean, rest = a / (a + b), b / (a + b)
    score = (x - mean) * np.sqrt((a + b) / (mean * rest))
    return np.where(huge, _saddlepoint(score, a, b, mean, side), area)


def gamma_area(shape: Any, x: Any, side: int) -> Any:
    area = (special.gammainc if side > 0 else special.gammaincc)(shape, x)
    if not np.any(huge := shape > _LARGE / 10):
        return area
    return np.where(huge, _saddlepoint((x - shape) / np.sqrt(shape), shape, np.inf, 0, side), area)


def _saddlepoint(score: Any, a: Any, b: Any, mean: Any, side: int) -> Any:
    """The normal law at a corrected score. Its relative error falls as the parameters^(−3/2)."""
    score = np.where(score == 0, 1e-100, np.clip(score, -50, 50))
    excess = 0
    for weight, change in [(1 - mean, np.sqrt((1 - mean) / a)), (mean, -np.sqrt(mean / b))]:
        delta = np.clip(change * score, -0.2, 0.2)
        excess += weight * delta * np.polynomial.polynomial.polyval(delta, _SERIES)
    root = score * np.sqrt(1 + excess)
    return special.ndtr(side * (root - np.log1p(excess) / (2 * root)))


def beta_quantile(a: Any, b: Any, q: Any, side: int) -> Any:
    x = (special.betaincinv if side > 0 else special.betainccinv)(a, b, q)
    large = a + b > _LARGE
    return x if large is False else _checked(beta_area, x, q, side, 1.0, large, a, b)


def gamma_quantile(shape: Any, q: Any, side: int) -> Any:
    x = (special.gammaincinv if side > 0 else special.gammainccinv)(shape, q)
    large = shape > _LARGE
    return x if large is False else _checked(gamma_area, x, q, side, math.inf, large, shape)


def _checked(
    area: Callable[..., Any], x: Any, q: Any, side: int, end: float, large: Any, *given: Any
) -> Any:
    """Where x has the wrong area, bisects the floats, in the order of their bits."""
    x, q, large, *parameters = (np.array(each) for each in np.broadcast_arrays(x, q, large, *given))
    doubtful = np.array(large & (q > 0) & (q < 1))
    found = area(*(each[doubtful] for each in parameters), x[doubtful], side)
    doubtful[doubtful.copy()] = ~(abs(found - q[doubtful]) <= 1e-7 * np.minimum(q, 1 - q)[doubtful])
    if doubtful.any():
        chosen, wanted = [each[doubtful] for each in parameters], q[doubtful]
        low, high = (np.full(wanted.size, value).view(np.int64) for value in (0.0, end))
        for _ in range(63):
            middle = low + (high - low) // 2
            short = side * (area(*chosen, middle.view(float), side) - wanted) < 0
            low, high = np.where(short, middle, low), np.where(short, high, middle)
        x[doubtful] = high.view(float)
    return x
