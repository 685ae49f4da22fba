"""Any model, given by a function that the user writes."""

import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import cloudpickle
import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.distributions import plain
from estimand.stats.numerics import checks, held_numbers
from estimand.stats.numerics.checks import Floats

from ._zero_log_zero import tried_carefully


@dataclass(frozen=True)
class Likelihood:
    """Any model with its data, given by its log-likelihood.

    `log_function` takes a value of the parameter and returns one number, −inf where the data are
    impossible. `support` is the parameter's range. For several parameters, list a range for each;
    the function then takes one argument for each, which names it, or a single array.

    >>> waits = Likelihood(lambda rate: 3 * np.log(rate) - 12 * rate, support=(0, np.inf))
    >>> waits.names, waits.log_likelihood(1)
    (('rate',), -12.0)
    """

    log_function: Callable[..., Any]
    support: Any = field(default=(-math.inf, math.inf), kw_only=True)
    ranges: tuple[tuple[float, float], ...] = field(init=False, repr=False)
    names: tuple[str, ...] = field(init=False, repr=False)
    takes_array: bool = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if not callable(self.log_function):
            raise ValueError(f"log_function must be a function, not {self.log_function!r}.")
        several = np.iterable(self.support) and all(map(np.iterable, self.support))
        listed = self.support if several else [self.support]
        ranges = tuple(checks.interval("support", ends) for ends in listed)
        arguments, needed = _arguments(self.log_function)
        if needed > (size := len(ranges)) or not ranges:
            raise ValueError(f"support must list a (low, high) for each of {needed} parameters.")
        takes_array = size > 1 and needed == 1
        if takes_array or len(arguments) < size:
            stem = arguments[0] if takes_array else "theta"
            arguments = [f"{stem}[{at}]" for at in range(size)] if size > 1 else [stem]
        vars(self).update(
            ranges=ranges,
            support=ranges if size > 1 else ranges[0],
            names=tuple(arguments[:size]),
            takes_array=takes_array,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        # Plain pickle cannot keep a lambda, and fits and posteriors hold on to their Likelihood.
        return _restored, (cloudpickle.dumps(self.log_function), self.support)

    @property
    def size(self) -> int:
        """The number of parameters."""
        return len(self.ranges)

    def hints(self) -> Floats:
        return held_numbers(self.log_function)

    def log_likelihood(self, theta: ArrayLike) -> Any:
        """The function's value at each theta. Several parameters run along the last axis."""
        thetas = checks.numbers(
            "theta", checks.in_order("theta", theta, self.names) if self.size > 1 else theta
        )
        if self.size > 1 and thetas.shape[-1:] != (self.size,):
            raise ValueError(f"theta must give a value for each of {', '.join(self.names)}.")
        values = self.heights(points := thetas.reshape(-1, self.size))
        if np.isnan(values).any():
            at = points[np.isnan(values)][0].squeeze()
            raise ValueError(f"The log-likelihood is NaN at {at}. Is the support too wide?")
        return plain(values.reshape(thetas.shape if self.size == 1 else thetas.shape[:-1]))

    def heights(self, points: Floats) -> Floats:
        low, high = np.transpose(self.ranges)
        inside = ~((points < low) | (points > high)).any(axis=1)
        chosen, heights = points[inside], np.full(len(points), -np.inf)
        # One call a point: an array of thetas would silently broadcast against the data.
        with np.errstate(all="ignore"):
            columns = [chosen] if self.takes_array else chosen.T
            values = list(map(partial(_call, self.log_function), *columns))
        if values and (np.ndim(values[0]) or values[0] is None):
            raise ValueError(
                "log_function must return one number. Sum it over the observations, and return it."
            )
        heights[inside] = values
        for at in np.flatnonzero(np.isnan(heights)):
            arguments = [points[at]] if self.takes_array else points[at]
            with np.errstate(all="ignore"):
                heights[at] = tried_carefully(self.log_function, *arguments)
        return heights


def _call(function: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except ArithmeticError:  # the math module raises where numpy gives inf or NaN quietly
        return math.nan
    except ValueError as error:
        if str(error).startswith(("math domain error", "expected a")):
            return math.nan
        raise


def _restored(pickled: bytes, support: Any) -> Likelihood:
    return Likelihood(cloudpickle.loads(pickled), support=support)


def call_with(function: Callable[..., Any], point: Floats) -> Any:
    """Passes the values one by one, or as one array to a function of one argument."""
    if point.size > 1 and _arguments(function)[1] == 1:
        return function(point.copy())
    return function(*point)


def _arguments(function: Callable[..., Any]) -> tuple[list[str], int]:
    """The names of the positional arguments, and how many must be given."""
    if isinstance(function, np.ufunc) or inspect.isbuiltin(function):
        needed = getattr(function, "nin", 1)
        return ["theta"] * (needed == 1), needed
    parameters = inspect.signature(function).parameters.values()
    positional = [p for p in parameters if p.kind <= p.POSITIONAL_OR_KEYWORD]
    return [p.name for p in positional], sum(p.default is p.empty for p in positional)
