"""The posterior on a grid that the caller chooses."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from estimand.stats.data import Data
from estimand.stats.distributions import Discrete, Joint, Tabulated, is_discrete, one_parameter_law
from estimand.stats.numerics import Peak, Surface, checks
from estimand.stats.numerics.checks import Floats

from ._bayes_table import update_discrete
from ._mesh import Mesh
from ._posterior_kernel import Kernel, Target
from ._survey import posterior_peaks

_MOST_ERROR, _MOST_NODES = 2e-3, 25_000_000
_MOST_CUT_OFF = {1: 1e-4, 2: 1e-2}  # for so many parameters


def on_grid(prior: Any, data: Data, grid: Any) -> Any:
    """The posterior at each node, as prior × likelihood over the sum of all such products.

    The prior is ours or a frozen scipy one. For a discrete prior, the grid lists its values. For
    two parameters, give a dictionary of priors and one of grids; the result is indexed by name.

    Refuses a grid that leaves out over 0.0001 of the posterior (0.01 for two parameters), or whose
    probabilities change by over 0.002 when its spacing is halved. Nodes are added to follow what
    little lies beyond it, and at an end where the density is infinite.

    >>> from estimand import Beta, Trials
    >>> round(on_grid(Beta(330, 270), Trials(620, 1000), np.linspace(0, 1, 1001)).mean(), 5)
    0.59375
    """
    if is_discrete(prior):
        nodes = np.unique(checks.sample("grid", grid))
        return _on_its_own_values(one_parameter_law("prior", prior), data, nodes)
    target = Target(prior, data)
    grids, surface = _grids(target, grid), target.surface()
    peaks = posterior_peaks(surface)
    target.require_prior_known_at(peaks[0].t)
    mesh = Mesh.over(target, grids, peaks)
    if mesh.heights.max() == -math.inf:
        raise _too_coarse(surface, peaks[0])
    kernel = Kernel(target, peaks[0].t) if surface.size == 1 else None
    margins = _margins(mesh, kernel)
    _require_covered(target, grids, margins)
    for peak in peaks:
        if peak.log_mass > peaks[0].log_mass - 12 and mesh.steps_over(peak, surface.widths(peak.t)):
            raise _too_coarse(surface, peak)
    # Agreeing with every second node is proof enough, and costs nothing.
    if not (_agrees(margins, mesh.coarser()) or _agrees(margins, mesh.finer())):
        raise _too_coarse(surface, peaks[0])
    return Joint(zip(target.names, margins, strict=True)) if target.by_name else margins[0]


def _grids(target: Target, grid: Any) -> list[Floats]:
    names = target.names
    if len(names) > 2:
        raise ValueError(f"A grid is for one or two parameters. For {len(names)}, use metropolis.")
    if isinstance(grid, Mapping):
        listed = [grid[name] for name in names] if set(grid) == set(names) else []
    else:
        listed = list(grid) if len(names) > 1 else [grid]
    if len(listed) != len(names):
        raise ValueError(f"grid must be a dictionary, with nodes for {' and '.join(names)}.")
    grids = []
    for nodes, (low, high) in zip(listed, target.supports, strict=True):
        nodes = np.unique(checks.sample("grid", nodes))
        if nodes.size < 3:
            raise ValueError("The grid needs at least 3 different values.")
        if nodes[-1] <= low or nodes[0] >= high:
            raise ValueError(
                f"The grid cuts off the posterior, which lies from {low:g} to {high:g}."
            )
        grids.append(np.unique(nodes.clip(low, high)))
    if (size := math.prod(map(len, grids))) > _MOST_NODES:
        raise ValueError(f"The grid has {size:,} nodes, and the limit is {_MOST_NODES:,}.")
    return grids


def _margins(mesh: Mesh, kernel: Kernel | None = None) -> list[Tabulated]:
    supports = mesh.target.supports
    return [Tabulated(mesh.tabulation(at), ends, kernel) for at, ends in enumerate(supports)]


def _require_covered(target: Target, grids: list[Floats], margins: list[Tabulated]) -> None:
    for name, nodes, margin in zip(target.names, grids, margins, strict=True):
        below, above = margin.cdf(nodes[0]), margin.sf(nodes[-1])
        if below + above > _MOST_CUT_OFF[len(grids)]:
            side = f"below {nodes[0]:g}" if below > above else f"above {nodes[-1]:g}"
            where = f"has {name} {side}" if len(grids) > 1 else f"lies {side}"
            raise ValueError(
                f"The grid cuts off the posterior: about {max(below, above):.2g} of it {where}. "
                "Widen it."
            )


def _agrees(margins: list[Tabulated], other: Mesh) -> bool:
    return other.heights.max() > -math.inf and all(map(_alike, margins, _margins(other)))


def _alike(first: Tabulated, second: Tabulated) -> bool:
    x = np.union1d(first.nodes, second.nodes)
    if abs(first.cdf(x) - second.cdf(x)).max() > _MOST_ERROR:
        return False
    try:
        changes = first.mean() - second.mean(), first.std() - second.std()
    except ValueError:  # the tails are too heavy for there to be any
        return True
    return max(map(abs, changes)) < 5 * _MOST_ERROR * first.std()


def _too_coarse(surface: Surface, peak: Peak) -> ValueError:
    place = ", ".join(f"{value:g}" for value in surface.theta(peak.t))
    instead = "quadrature" if surface.size == 1 else "metropolis"
    return ValueError(
        f"The grid is too coarse: the posterior changes faster than its nodes can follow, near "
        f"{place}. Put more of them there, or use {instead}."
    )


def _on_its_own_values(prior: Any, data: Data, nodes: Floats) -> Discrete:
    if prior.pmf(nodes).sum() < 1 - 1e-9:
        raise ValueError("The grid cuts off this discrete prior. It must list all of its values.")
    log_prior = prior.logpdf if isinstance(prior, Discrete) else prior.logpmf
    # Data can favour values so far out that the prior had all but ruled them out.
    steps = np.unique(np.geomspace(1, 1e9, 400).round())
    beyond = (
        prior.values if isinstance(prior, Discrete) else np.r_[nodes[0] - steps, nodes[-1] + steps]
    )
    beyond = beyond[((beyond < nodes[0]) | (beyond > nodes[-1])) & (log_prior(beyond) > -np.inf)]
    values = np.append(nodes, beyond)
    wider = update_discrete(Discrete(values.tolist()).reweighted(log_prior(values)), data)
    if wider.masses[nodes.size :].sum() > 1e-6:
        raise ValueError("The grid cuts off the posterior: the data favour values beyond it.")
    return Discrete(nodes.tolist()).reweighted(wider.log_probabilities[: nodes.size])
