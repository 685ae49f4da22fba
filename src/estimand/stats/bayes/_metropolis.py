"""The Metropolis sampler."""

import warnings
from typing import Any

import numpy as np

from estimand.stats.data import Data
from estimand.stats.distributions import Draws, Joint
from estimand.stats.numerics import LogFunction, Surface, checks
from estimand.stats.numerics.checks import Floats

from ._jumps import Jumps
from ._posterior_kernel import Kernel, Target
from ._survey import posterior_peaks
from ._trust import ChainWarning, doubt_about
from ._walkers import Walkers


def metropolis(
    prior: Any,
    data: Data,
    *,
    rng: np.random.Generator,
    draws: int = 5000,
    chains: int = 4,
    warmup: int = 1000,
    start: Any = None,
    step: Any = None,
) -> Any:
    """Draws from k = prior × likelihood: at a, propose b, and move with chance min(1, k(b)/k(a)).

    The prior is ours or a frozen scipy one, and the result is Draws. For several parameters, give
    a dictionary of priors; the result is then indexed by name.

    Each chain discards `warmup` draws and keeps `draws`. Left to itself, it finds the posterior's
    peaks, walks on a log or logit scale where a range has an end, and tunes its step. Between
    steps it offers jumps to anywhere, with Hastings' correction, so every peak gets its due weight.
    Given a `step`, the sd of a proposal in each parameter's own units, it is a plain random walk.
    `start` is one point, or one a chain. Chains that cannot be trusted give a ChainWarning, or an
    error if you chose none of these settings.

    >>> from estimand import Beta, Trials
    >>> posterior = metropolis(Beta(330, 270), Trials(620, 1000), rng=np.random.default_rng(1))
    >>> round(posterior.mean(), 2), posterior.chains.shape
    (0.59, (4, 5000))
    """
    rng, warmup = checks.generator(rng), checks.count("warmup", warmup)
    draws, chains = checks.count("draws", draws, least=8), checks.count("chains", chains, least=1)
    untouched = start is None and step is None and (draws, chains, warmup) == (5000, 4, 1000)
    target = Target(prior, data)
    surface = target.surface()
    jumps = Jumps(posterior_peaks(surface))
    target.require_prior_known_at(jumps.centres[0])
    kernel = Kernel(target, jumps.centres[0]) if surface.size == 1 else None
    here = (
        _scattered(surface, jumps, chains, rng) if start is None else _given(surface, start, chains)
    )
    if step is None:
        walkers = Walkers(_within_reach(surface, jumps), here, jumps.roots[0], rng)
        walkers.warm_up(jumps, warmup)
    else:
        walkers = _plain_walk(target, surface.theta(here), step, warmup, rng)
    for _ in range(3 if untouched else 1):
        path = walkers.run(draws)
        theta, t = (surface.theta(path), path) if step is None else (path, surface.t(path))
        result = Joint(
            (
                name,
                Draws(theta[..., at], support=ends, log_kernel=kernel, acceptance=walkers.stepped),
            )
            for at, (name, ends) in enumerate(zip(target.names, target.supports, strict=True))
        )
        if not (doubt := doubt_about(result) or _missed_peak(surface, jumps, t)):
            break
        walkers.thinning *= 3  # a hard posterior needs more moves between the draws that are kept
    if doubt and untouched:
        raise ValueError(
            f"{doubt} Is the posterior improper? If not, ask for more draws= and warmup=."
        )
    if doubt:
        warnings.warn(doubt, ChainWarning, stacklevel=2)
    return result if target.by_name else result[target.names[0]]


def _within_reach(surface: Surface, jumps: Jumps) -> LogFunction:
    """The log density, but impossible so far up a log scale that formulas lose all their digits."""
    fence = surface.short_of_extremes(
        abs(jumps.centres).max(axis=0) + 10 * abs(jumps.roots).max(axis=(0, 2))
    )
    only = np.transpose(
        [
            (high and not low, low and not high)
            for low, high in (a.finite_ends for a in surface.axes)
        ]
    )
    low, high = np.where(only, fence.span, surface.span)

    def log_density(t: Floats) -> Any:
        inside = np.minimum(np.maximum(t, low), high)
        return np.where((inside == t).all(axis=1), surface.function(inside), -np.inf)

    return log_density


def _scattered(surface: Surface, jumps: Jumps, chains: int, rng: np.random.Generator) -> Floats:
    tried = jumps.draw(10 * chains, rng)
    plausible = surface.heights(tried) > surface.heights(jumps.centres).min() - 8 * surface.size
    return np.resize(np.r_[tried[plausible], jumps.centres], (chains, surface.size))


def _given(surface: Surface, start: Any, chains: int) -> Floats:
    rows = _rows("start", start, surface.names)
    if len(rows) not in (1, chains):
        raise ValueError(f"start must be one point, or one for each of the {chains} chains.")
    low, high = np.transpose([(axis.low, axis.high) for axis in surface.axes])
    inside = ((rows > low) & (rows < high)).all(axis=1)
    if not (possible := inside & np.isfinite(surface.heights(surface.t(rows)))).all():
        shown = ", ".join(f"{value:g}" for value in rows[~possible][0])
        raise ValueError(f"A chain cannot start at {shown}: start inside the posterior.")
    return np.resize(surface.t(rows), (chains, surface.size))


def _rows(role: str, given: Any, names: Any) -> Floats:
    """One row a point, from values in order or by name."""
    if isinstance(given, list | tuple) and given and checks.labelled(role, given[0]) is not None:
        return np.concatenate([_rows(role, each, names) for each in given])
    if (named := checks.labelled(role, given)) is not None and set(named) == set(names):
        given = np.transpose(np.broadcast_arrays(*(named[name] for name in names)))
    elif named is not None or (len(names) > 1 and np.shape(given)[-1:] != (len(names),)):
        raise ValueError(f"{role} must give a value to each of {', '.join(names)}.")
    return checks.sample(role, np.ravel(given)).reshape(-1, len(names))


def _plain_walk(
    target: Target, here: Floats, step: Any, warmup: int, rng: np.random.Generator
) -> Walkers:
    sds = _rows("step", [step] * len(target.names) if np.isscalar(step) else step, target.names)
    if len(sds) > 1:
        raise ValueError("step must be one number, or one for each parameter.")
    root = np.diag([checks.positive("step", sd) for sd in sds[0]])
    walkers = Walkers(target.log_kernel, here, root, rng)
    if warmup:
        walkers.run(warmup)
    return walkers


def _missed_peak(surface: Surface, jumps: Jumps, t: Floats) -> str | None:
    """Chains that all stay on one peak agree with each other, so R-hat cannot see this."""
    visited = t.reshape(-1, surface.size)[:: 1 + t.size // 100_000]
    nearest = np.square(jumps.scores(visited)).sum(axis=2).min(axis=1)
    for centre in jumps.centres[(nearest > 9 * surface.size) & (jumps.masses > 1e-3)]:
        shown = ", ".join(f"{value:g}" for value in surface.theta(centre))
        return f"No chain visited the posterior's peak near {shown}."
    return None
