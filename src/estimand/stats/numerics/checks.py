"""Checks on values as they enter the library. Each error names the value and the likely slip."""

import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]


def real(name: str, value: Any, *, allow_infinite: bool = False) -> float:
    if type(value) not in (int, float):  # plain numbers skip the slower tests
        if isinstance(value, np.ndarray) and value.ndim == 0:
            value = value[()]
        if not isinstance(value, Real | Decimal | np.bool_) or isinstance(value, np.timedelta64):
            raise ValueError(f"{name} must be a single number, not {value!r}.")
    number = float(value)
    if math.isnan(number):
        raise ValueError(f"{name} is NaN. Is a value missing?")
    if math.isinf(number) and not allow_infinite:
        raise ValueError(f"{name} must be finite, not {number}.")
    return number


def non_negative(name: str, value: Any) -> float:
    if type(value) in (float, int) and 0 <= value < math.inf:  # a long path comes here often
        return float(value)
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
    if type(value) is float and 0 < value < 1:
        return value
    number = real(name, value)
    if not 0 < number < 1:
        raise ValueError(f"{name} must lie between 0 and 1, not {value}.{_percent_hint(number)}")
    return number


def probabilities(name: str, values: ArrayLike) -> Floats:
    """Numbers from 0 to 1, ends included."""
    array = numbers(name, values)
    inside = (array >= 0) & (array <= 1)
    if not inside.all():
        bad = float(array[~inside][0])
        raise ValueError(f"{name} must lie from 0 to 1, not {bad:g}.{_percent_hint(bad)}")
    return array


def in_order(role: str, values: Any, names: Sequence[Any]) -> Any:
    """Values that come with labels are put in the order of these names."""
    if (named := labelled(role, values)) is None:
        return values
    if set(named) != set(names):
        raise ValueError(f"{role} must give a value to each of {', '.join(map(str, names))}.")
    return [named[name] for name in names]


def chances(p: ArrayLike, names: Sequence[Any]) -> Floats:
    """One probability for each category, along the last axis."""
    array, categories = probabilities("p", in_order("p", p, names)), len(names)
    if array.shape[-1:] != (categories,) or abs(array.sum(axis=-1) - 1).max() > 1e-9:
        raise ValueError(f"p must be {categories} chances that add up to 1.")
    return array


def interval(name: str, ends: Any) -> tuple[float, float]:
    if np.shape(ends) != (2,):
        raise ValueError(f"{name} must be a pair, (low, high), not {ends!r}.")
    low, high = (real(name, end, allow_infinite=True) for end in ends)
    if low >= high:
        raise ValueError(f"{name} must be (low, high) with low below high, not {ends}.")
    return low, high


def numbers(name: str, values: Any) -> Floats:
    """An array of any shape, widened to float64 so that small integer types cannot wrap."""
    if type(values) is np.ndarray and values.dtype == float:
        return values
    if type(values) in (float, int):
        return np.array(values, dtype=float)
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked entries. Drop them first, with .compressed().")
    try:
        array = np.asarray(values)
        kinds = {np.dtype(type(each)).kind for each in array.flat} if array.dtype == object else ()
        if not {array.dtype.kind, *kinds} & set("mMc"):
            return np.asarray(array, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} must be a list or array of numbers: {error}.") from None
    raise ValueError(
        f"{name} must hold real numbers, not {array.dtype}. "
        'Give times a unit, as in waits / np.timedelta64(1, "m").'
    )


def points(values: Any) -> Floats:
    """The values at which a distribution is asked for something."""
    array = numbers("x", values)
    if np.isnan(array).any():
        raise ValueError("x is NaN. Is a value missing?")
    return array


def sample(name: str, values: ArrayLike) -> Floats:
    """A flat run of finite numbers."""
    array = numbers(name, values)
    if array.ndim != 1:
        raise ValueError(f"{name} must be a flat list of numbers, but has shape {array.shape}.")
    finite = np.isfinite(array)
    if not finite.all():
        at = int(np.argmin(finite))
        shown = "NaN" if np.isnan(array[at]) else "infinite"
        raise ValueError(f"{name}[{at}] is {shown}. Is a value missing?")
    return array


def labelled(name: str, values: Any) -> Mapping[Any, Any] | None:
    """A dictionary, or a pandas Series with labels, as a dictionary. None for a plain run."""
    if isinstance(values, Mapping):
        return values
    if not hasattr(values, "items") or getattr(values, "ndim", None) != 1:
        return None
    index, tally = values.index, values.name in ("count", "proportion")
    unnamed_integers = index.name is None and index.dtype.kind == "i" and not tally
    if unnamed_integers and (values.name is not None or list(index) == list(range(index.size))):
        return None  # these are a table's row numbers
    if not index.is_unique:
        raise ValueError(f"{name} has the label {index[index.duplicated()][0]!r} twice.")
    return dict(values.items())


def by_category(name: str, values: Any) -> tuple[Floats, tuple[Any, ...] | None]:
    """Numbers of 0 or more for two or more categories, and the categories' names if given."""
    named = labelled(name, values)
    array = sample(name, values if named is None else list(named.values()))
    if array.size < 2:
        raise ValueError(f"{name} must have a number for each of at least 2 categories.")
    non_negative(f"{name}[{array.argmin()}]", array.min())
    return array, None if named is None else tuple(named)


def place_of(key: Any, names: Sequence[Any]) -> int:
    """Which parameter is meant, by a name or else by a position."""
    if key in names:
        return list(names).index(key)
    by_position = isinstance(key, int | np.integer) and all(isinstance(n, str) for n in names)
    if by_position and -len(names) <= key < len(names):
        return int(key % len(names))
    raise unknown_name(key, names)


def unknown_name(key: Any, names: Sequence[Any]) -> Exception:
    return UnknownName(f"There is no {key!r} here. Choose from {', '.join(map(repr, names))}.")


class UnknownName(KeyError, ValueError):
    """Raised alike by `fit["slop"]` and by `of="slop"`."""

    __str__ = ValueError.__str__


def generator(rng: Any) -> np.random.Generator:
    if not isinstance(rng, np.random.Generator):
        raise ValueError(f"rng must be a generator, as from np.random.default_rng(1), not {rng!r}.")
    return rng


def _percent_hint(number: float) -> str:
    return f" For {number:g}%, write {number / 100:g}." if 1 < number < 100 else ""
