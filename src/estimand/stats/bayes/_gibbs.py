"""The Gibbs sampler."""

import copy
import functools
import inspect
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from estimand.stats.distributions import Draws, DrawsOfArray, Joint
from estimand.stats.numerics import checks, progress
from estimand.stats.numerics.checks import Floats

from ._trust import ChainWarning, doubt_about


def gibbs(
    conditionals: Mapping[str, Callable[..., Any]],
    *,
    starts: Sequence[Mapping[str, Any]],
    rng: np.random.Generator,
    draws: int = 2000,
    warmup: int = 500,
) -> Joint:
    """Draws of several parameters, each updated in turn from its law given the others.

    Each function returns a new value of its parameter, and takes by name `rng` and any of the
    parameters. `starts` has one dictionary of values for each chain. The result holds Draws for
    each parameter, or a list of them for one that is an array. Doubtful chains give a ChainWarning.

    >>> steps = {"x": lambda rng, y: rng.normal(y / 2), "y": lambda rng, x: rng.normal(x / 2)}
    >>> result = gibbs(steps, starts=[{"y": -5}, {"y": 5}], rng=np.random.default_rng(1))
    >>> result["x"].chains.shape
    (2, 2000)
    """
    rng, warmup = checks.generator(rng), checks.count("warmup", warmup)
    draws = checks.count("draws", draws, least=8)
    if isinstance(starts, Mapping) or not starts:
        raise ValueError("starts must be a list, with one dictionary of values for each chain.")
    # Each chain has its own copy of every array, since a function may change one in place.
    states = [{**copy.deepcopy(dict(start)), "rng": rng} for start in starts]
    needs = _needs(conditionals, set.intersection(*map(set, states)))
    paths: dict[str, list[Any]] = {name: [] for name in conditionals}
    for _ in progress(range(warmup + draws), "Sampling"):
        for name, draw in conditionals.items():
            for state in states:
                value = draw(**{other: state[other] for other in needs[name]})
                state[name] = value.copy() if isinstance(value, np.ndarray | list) else value
            paths[name].append(np.array([state[name] for state in states], dtype=float))
    result = Joint(
        (name, _as_draws(name, np.stack(path[warmup:], axis=1))) for name, path in paths.items()
    )
    if doubt := doubt_about(result):
        warnings.warn(doubt, ChainWarning, stacklevel=2)
    return result


def _needs(conditionals: Mapping[str, Callable[..., Any]], known: set[str]) -> dict[str, list[str]]:
    """What to pass to each function. An argument that is no parameter keeps its default."""
    needs, parameters = {}, known | set(conditionals)
    for name, function in conditionals.items():
        arguments = inspect.signature(function).parameters.values()
        bound = set(function.keywords) if isinstance(function, functools.partial) else set()
        named = [a for a in arguments if a.kind in (a.POSITIONAL_OR_KEYWORD, a.KEYWORD_ONLY)]
        wanted = {a.name for a in named if a.default is a.empty or a.name in parameters} - bound
        if any(a.kind is a.VAR_KEYWORD for a in arguments):
            wanted |= parameters - bound - ({name} - known)
        if absent := wanted - known:
            raise ValueError(f"Drawing {name} needs {min(absent)}. Give it a starting value.")
        needs[name] = list(wanted)
        known.add(name)
    return needs


def _as_draws(name: str, values: Floats) -> Any:
    """From (chain, draw), with further axes for a parameter that is an array."""
    if values.ndim > 2:
        return DrawsOfArray(_as_draws(name, each) for each in np.moveaxis(values, 2, 0))
    if not np.isfinite(values).all():
        raise ValueError(f"The conditional for {name} gave NaN, infinity or nothing.")
    return Draws(values, acceptance=1.0)
