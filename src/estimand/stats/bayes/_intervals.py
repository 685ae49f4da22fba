"""Credible intervals."""

from collections.abc import Sequence
from numbers import Number
from typing import Any, overload

import numpy as np

from estimand.stats.distributions import (
    Discrete,
    Distribution,
    Draws,
    Family,
    is_discrete,
    one_parameter_law,
    values_of,
)
from estimand.stats.numerics import checks
from estimand.stats.numerics.checks import Floats

from ._highest_density import Pieces, among_draws, most_probable, under_density


@overload
def credible_interval(posterior: Distribution, level: float = ...) -> tuple[float, float]: ...
@overload
def credible_interval(posterior: Sequence[Any], level: float = ...) -> tuple[Any, Any]: ...
def credible_interval(posterior: Any, level: float = 0.95) -> tuple[Any, Any]:
    """The interval from the (1 − level)/2 quantile to the (1 + level)/2 quantile.

    The posterior may be a plain array of draws. Given a list of posteriors, as from `update_path`,
    it returns an array of each end.

    >>> from estimand import Beta
    >>> credible_interval(Beta(1, 1), 0.5)
    (0.25, 0.75)
    """
    tail = (1 - checks.proportion("level", level)) / 2
    if isinstance(posterior, list | tuple) and not _are_draws(posterior):
        return _of_each(posterior, level, tail)
    law = _law(posterior)
    if isinstance(law, Distribution):
        return law.equal_tails(tail)
    return float(law.ppf(tail)), float(law.isf(tail))


def _of_each(posteriors: Sequence[Any], level: float, tail: float) -> tuple[Floats, Floats]:
    if len(set(map(type, posteriors))) == 1 and isinstance(first := posteriors[0], Family):
        parameters = np.array([each._proper() for each in posteriors]).T
        return first._ppf(*parameters, tail), first._isf(*parameters, tail)
    low, high = np.reshape([credible_interval(each, level) for each in posteriors], (-1, 2)).T
    return low, high


def hdi(posterior: Any, level: float = 0.95) -> Pieces:
    """The set {θ : density(θ) ≥ c}, with c chosen so that it holds probability `level`.

    The answer has one (low, high) for each piece. For draws that do not know their density, or a
    plain array, it is the shortest interval that holds that share, unless a clear valley parts it.

    >>> from estimand import Beta
    >>> [(round(low, 3), round(high, 3)) for low, high in hdi(Beta(0.5, 0.5))]
    [(0.0, 0.461), (0.539, 1.0)]
    """
    level, law = checks.proportion("level", level), _law(posterior)
    if isinstance(law, Draws):
        return among_draws(law.form, level)
    if isinstance(law, Discrete):
        order = law.values.argsort()
        return most_probable(law.values[order], law.masses[order], level)
    if is_discrete(law):
        values = values_of(law, tail=min(1e-3 * (1 - level), 1e-7))
        return most_probable(values, law.pmf(values), level)
    return under_density(law, level)


def _law(posterior: Any) -> Any:
    if type(posterior).__base__ is Family:  # the usual case, told apart quickly
        return posterior
    return Draws(posterior) if _are_draws(posterior) else one_parameter_law("posterior", posterior)


def _are_draws(thing: Any) -> bool:
    if isinstance(thing, list | tuple):
        return bool(thing) and (isinstance(thing[0], Number) or _are_draws(thing[0]))
    return hasattr(thing, "__array__") and not isinstance(thing, Distribution)
