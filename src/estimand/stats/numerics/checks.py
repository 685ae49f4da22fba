"""Checks on values as they enter the library. Each error names the value and the likely slip."""

import math
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def real(name: str, value: Any, *, allow_infinite: bool = False) -> float:
    if type(value) not in (int, float):  # plain numbers skip the slower tests
        if isinstance(value, np.ndarray) and value.ndim == 0:
            value = value.item()
        if not isinstance(value, Real):
            raise ValueError(f"{name} must be a single number, not {value!r}.")
    number = float(value)
    if math.isnan(number):
        raise ValueError(f"{name} is NaN. Is a value missing?")
    if math.isinf(number) and not allow_infinite:
        raise ValueError(f"{name} must be finite, not {number}.")
    return number


def non_negative(name: str, value: Any) -> float:
    if type(value) is float and 0 <= value < math.inf:  # a long path of updates comes here often
        return value
    number = real(name, value)
    if number < 0:
        raise ValueError(f"{name} cannot be negative, but is {value}.")
    return number


def positive(name: str, value: Any, *, allow_infinite: bool = False) -> float:
    number = real(name, value, allow_infinite=allow_infinite)
    if number <= 0:
        raise ValueError(f"{name} must be above 0, but is {value}.")
    return number


def count(name: str, value: Any, *, least: int = 0) -> int:
    if type(value) is int and value >= least:
        return value
    if not non_negative(name, value).is_integer():
        raise ValueError(f"{name} must be a whole number, not {value}. Is it a proportion or mean?")
    if value < least:
        raise ValueError(f"{name} must be at least {least}, not {value}.")
    return int(value)


def proportion(name: str, value: Any) -> float:
    """A number strictly between 0 and 1."""
    number = real(name, value)
    if not 0 < number < 1:
        raise ValueError(f"{name} must lie between 0 and 1, not {value}.{_percent_hint(number)}")
    return number


def probabilities(name: str, values: ArrayLike) -> Floats:
    """Numbers from 0 to 1, ends included."""
    array = np.asarray(values, dtype=float)
    inside = (array >= 0) & (array <= 1)
    if not inside.all():
        bad = float(array[~inside][0])
        raise ValueError(f"{name} must lie from 0 to 1, not {bad:g}.{_percent_hint(bad)}")
    return array


def interval(name: str, ends: Any) -> tuple[float, float]:
    if np.shape(ends) != (2,):
        raise ValueError(f"{name} must be a pair, (low, high), not {ends!r}.")
    low, high = (real(name, end, allow_infinite=True) for end in ends)
    if low >= high:
        raise ValueError(f"{name} must be (low, high) with low below high, not {ends}.")
    return low, high


def sample(name: str, values: ArrayLike) -> Floats:
    """A flat run of finite numbers, widened to float64 so that small integer types cannot wrap."""
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked entries. Drop them first, with .compressed().")
    try:
        array = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be a list or array of numbers: {error}.") from None
    if array.ndim != 1:
        raise ValueError(f"{name} must be a flat list of numbers, but has shape {array.shape}.")
    finite = np.isfinite(array)
    if not finite.all():
        at = int(np.argmin(finite))
        shown = "NaN" if np.isnan(array[at]) else "infinite"
        raise ValueError(f"{name}[{at}] is {shown}. Is a value missing?")
    return array


def generator(rng: Any) -> np.random.Generator:
    if not isinstance(rng, np.random.Generator):
        raise ValueError(f"rng must be a generator, as from np.random.default_rng(1), not {rng!r}.")
    return rng


def _percent_hint(number: float) -> str:
    return f" For {number:g}%, write {number / 100:g}." if 1 < number < 100 else ""
