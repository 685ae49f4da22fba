"""The posterior on a grid that the caller chooses."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import integrate, interpolate

from estimand.stats.data import Data
from estimand.stats.distributions import Discrete, Distribution, Tabulated
from estimand.stats.numerics import Axis, checks, heights_at
from estimand.stats.numerics.checks import Floats

from ._bayes_table import IMPOSSIBLE, update_discrete
from ._posterior_kernel import Target, is_discrete

_MOST_ERROR, _MOST_CUT_OFF = 2e-3, 1e-4


def on_grid(prior: Any, data: Data, grid: ArrayLike) -> Distribution:
    """The posterior for any prior, ours or a frozen scipy one, from its height at each node.

    Refuses a grid that leaves out over 0.0001 of the posterior, or whose probabilities change by
    over 0.002 when its spacing is halved. For a discrete prior, the grid lists its values.

    >>> from estimand import Beta, Trials
    >>> round(on_grid(Beta(330, 270), Trials(620, 1000), np.linspace(0, 1, 1001)).mean(), 5)
    0.59375
    """
    nodes = np.unique(checks.sample("grid", grid))
    if is_discrete(prior):
        return _on_its_own_values(prior, data, nodes)
    if nodes.size < 3:
        raise ValueError("The grid needs at least 3 different values.")
    target = Target(prior, data)
    low, high = target.axis.low, target.axis.high
    if nodes[-1] <= low or nodes[0] >= high:
        raise ValueError(f"The grid cuts off the posterior, which lies from {low:g} to {high:g}.")
    nodes = np.unique(nodes.clip(low, high))
    heights = _heights(target, nodes)
    unseen = _beyond(target, nodes)
    if sum(unseen) > _MOST_CUT_OFF:
        side = f"below {nodes[0]:g}" if unseen[0] > unseen[1] else f"above {nodes[-1]:g}"
        raise ValueError(
            f"The grid cuts off the posterior: about {max(unseen):.2g} of it lies {side}. Widen it."
        )
    posterior = _tabulate(target, nodes, heights, unseen)
    halved = np.union1d(nodes, (nodes[1:] + nodes[:-1]) / 2)
    finer = _tabulate(target, halved, _heights(target, halved), unseen)
    on_few_nodes = np.exp(heights - heights.max()).sum() < 2
    if on_few_nodes or abs(posterior.cdf(halved) - finer.cdf(halved)).max() > _MOST_ERROR:
        raise ValueError(
            f"The grid is too coarse: the posterior changes faster than its nodes can follow, near "
            f"{nodes[heights.argmax()]:g}. Put more of them there, or use quadrature."
        )
    return posterior


def _heights(target: Target, nodes: Floats) -> Floats:
    # Just inside each end, where an improper prior times a vanishing likelihood has a value.
    inside = nodes.clip(*target.axis.theta(np.array(target.axis.limits())))
    heights = heights_at(target.log_kernel, inside, Axis())
    if heights.max() == -math.inf:
        raise ValueError(f"{IMPOSSIBLE} Or the grid is too coarse, or misses the posterior.")
    return heights


def _beyond(target: Target, nodes: Floats) -> tuple[float, float]:
    """Roughly how much of the posterior lies below the grid, and how much above."""
    survey = target.survey()
    ends = np.clip(target.axis.t(nodes[[0, -1]]), survey.t[0], survey.t[-1])
    t = np.union1d(np.linspace(survey.t[:-1], survey.t[1:], 4), ends)
    density = np.exp(heights_at(target.stretched, t, target.axis, survey.top) - survey.top)
    whole = integrate.trapezoid(density, t)
    below, above = (integrate.trapezoid(density[s], t[s]) for s in (t <= ends[0], t >= ends[1]))
    return below / whole, above / whole


def _tabulate(
    target: Target, nodes: Floats, heights: Floats, unseen: tuple[float, float]
) -> Tabulated:
    weights = np.convolve(np.diff(nodes), [0.5, 0.5])  # the trapezoid rule
    support = target.axis.low, target.axis.high
    with np.errstate(over="ignore"):  # the spline's slopes, where the density has all but vanished
        spline = interpolate.PchipInterpolator
        return Tabulated(
            target.log_kernel, support, Axis(), nodes, heights, weights, spline, unseen
        )


def _on_its_own_values(prior: Any, data: Data, nodes: Floats) -> Discrete:
    masses = prior.pdf(nodes) if isinstance(prior, Discrete) else prior.pmf(nodes)
    if masses.sum() < 1 - 1e-9:
        raise ValueError("The grid cuts off this discrete prior. It must list all of its values.")
    return update_discrete(Discrete(dict(zip(nodes.tolist(), masses, strict=True))), data)
