"""Markov chain Monte Carlo: the Metropolis and Gibbs samplers."""

import inspect
import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from estimand.stats.data import Data
from estimand.stats.distributions import Draws
from estimand.stats.numerics import Axis, LogFunction, checks, progress
from estimand.stats.numerics.checks import Floats

from ._posterior_kernel import Target

_BEST_ACCEPTANCE = 0.44  # for one parameter
_WORST_RHAT, _FEWEST_EFFECTIVE = 1.01, 400


class ChainWarning(UserWarning):
    """The chains disagree, or are worth too few independent draws to be trusted."""


def metropolis(
    prior: Any,
    data: Data,
    *,
    rng: np.random.Generator,
    draws: int = 5000,
    chains: int = 4,
    warmup: int = 1000,
    start: ArrayLike | None = None,
    step: float | None = None,
) -> Draws:
    """Draws from the posterior for any prior, ours or a frozen scipy one, by a random walk.

    Each chain discards `warmup` steps and keeps `draws`. Left to itself, it spreads its starts
    over the posterior, walks on a log or logit scale if the range has an end, and tunes its step
    during the warm-up. `start` is one value, or one a chain; `step` is the sd of a proposal, in the
    parameter's own units. Chains that cannot be trusted give a ChainWarning, or an error if you
    chose none of these settings.

    >>> from estimand import Beta, Trials
    >>> posterior = metropolis(Beta(330, 270), Trials(620, 1000), rng=np.random.default_rng(1))
    >>> round(posterior.mean(), 2), posterior.chains.shape
    (0.59, (4, 5000))
    """
    rng, warmup = checks.generator(rng), checks.count("warmup", warmup)
    draws, chains = checks.count("draws", draws, least=8), checks.count("chains", chains, least=1)
    target = Target(prior, data)
    survey = target.survey()
    axis, height = (target.axis, target.stretched) if step is None else (Axis(), target.log_kernel)
    if start is None:
        plausible = survey.t[survey.heights > -8]
        spread = np.linspace(plausible[0], plausible[-1], chains)
        spread = np.where(np.isfinite(target.stretched(spread)), spread, survey.peak)
        here = spread if step is None else target.axis.theta(spread)
    else:
        here = axis.t(_starts(target, start, chains))
    steps = np.full(chains, np.ptp(survey.t[survey.heights > -2]) if step is None else 0.0)
    steps += 0 if step is None else checks.positive("step", step)
    path, moves = _walk(height, here, steps, warmup * (step is None), warmup + draws, rng)
    result = Draws(
        axis.theta(path[:, warmup:]),
        support=(target.axis.low, target.axis.high),
        log_kernel=target.log_kernel,
        acceptance=float(moves[:, warmup:].mean()),
    )
    if doubt := _doubt(result, "the parameter"):
        if start is None and step is None and (draws, chains, warmup) == (5000, 4, 1000):
            raise ValueError(f"{doubt} The posterior may have several peaks: try on_grid.")
        warnings.warn(doubt, ChainWarning, stacklevel=2)
    return result


def _starts(target: Target, start: ArrayLike, chains: int) -> Floats:
    starts = checks.sample("start", np.atleast_1d(start))
    if starts.size not in (1, chains):
        raise ValueError(f"start must be one value, or one for each of the {chains} chains.")
    inside = (starts > target.axis.low) & (starts < target.axis.high)
    if not (possible := inside & np.isfinite(target.log_kernel(starts))).all():
        raise ValueError(
            f"A chain cannot start at {starts[~possible][0]:g}: start inside the posterior."
        )
    return np.resize(starts, chains)


def _walk(
    height: LogFunction, here: Floats, steps: Floats, tuning: int, length: int, rng: Any
) -> tuple[Floats, Any]:
    path, moves = np.empty((here.size, length)), np.empty((here.size, length), dtype=bool)
    current = height(here)
    for at in progress(range(length), "Sampling"):
        proposal = here + steps * rng.standard_normal(here.size)
        with np.errstate(over="ignore"):
            proposed = height(proposal)
        # NaN compares as false, so is never accepted; the survey has refused any that matters.
        accept = (proposed - current > -rng.standard_exponential(here.size)) & (proposed < math.inf)
        here, current = np.where(accept, proposal, here), np.where(accept, proposed, current)
        path[:, at], moves[:, at] = here, accept
        if at < tuning:
            steps = steps * np.exp((accept - _BEST_ACCEPTANCE) / math.sqrt(1 + at / 10))
    return path, moves


def gibbs(
    conditionals: Mapping[str, Callable[..., Any]],
    *,
    starts: Sequence[Mapping[str, Any]],
    rng: np.random.Generator,
    draws: int = 2000,
    warmup: int = 500,
) -> dict[str, Any]:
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
    needs = {name: list(inspect.signature(f).parameters) for name, f in conditionals.items()}
    states = [{**start, "rng": rng} for start in starts]
    for state in states:
        known = set(state)
        for name, needed in needs.items():
            if absent := set(needed) - known:
                raise ValueError(f"Drawing {name} needs {min(absent)}. Give it a starting value.")
            known.add(name)
    paths: dict[str, list[Any]] = {name: [] for name in conditionals}
    for _ in progress(range(warmup + draws), "Sampling"):
        for name, draw in conditionals.items():
            for state in states:
                state[name] = draw(**{other: state[other] for other in needs[name]})
            paths[name].append(np.array([state[name] for state in states], dtype=float))
    result: dict[str, Any] = {}
    for name, path in paths.items():
        values = np.array(path[warmup:]).T  # (element, chain, draw), with no element for a number
        if not np.isfinite(values).all():
            raise ValueError(f"The conditional for {name} gave NaN or infinity.")
        each = [Draws(element) for element in (values if values.ndim > 2 else [values])]
        result[name] = each if values.ndim > 2 else each[0]
        if doubt := next(filter(None, (_doubt(element, name) for element in each)), None):
            warnings.warn(doubt, ChainWarning, stacklevel=2)
    return result


def _doubt(draws: Draws, name: str) -> str | None:
    if not np.ptp(draws.chains, axis=1).all():
        return f"A chain for {name} never moved."
    if (rhat := draws.rhat()) > _WORST_RHAT:
        return f"The chains for {name} disagree: R-hat is {rhat:.3f}, above {_WORST_RHAT}."
    if (ess := draws.ess()) < _FEWEST_EFFECTIVE:
        return f"The chains for {name} are worth only {ess:.0f} independent draws."
    return None
