"""The posterior by numerical integration."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import integrate, interpolate

from estimand.stats.data import Data
from estimand.stats.distributions import Joint, Tabulated, Tabulation
from estimand.stats.numerics import UNDERFLOW, Axis, Surface
from estimand.stats.numerics.checks import Floats

from ._posterior_kernel import Kernel, Target
from ._survey import Survey, survey

_NODES = np.linspace(0, 1, 17)
_MOST_PANELS = 20_000


def quadrature(prior: Any, data: Data) -> Any:
    """The posterior prior(θ) L(θ) / ∫ prior(θ) L(θ) dθ, for one parameter, by adaptive integration.

    The prior is ours or a frozen scipy one. It finds every peak first, then halves panels about
    them until Romberg's rule has converged.

    >>> from estimand import Beta, Trials
    >>> round(quadrature(Beta(330, 270), Trials(successes=620, n=1000)).sf(0.6), 7)
    0.3062133
    """
    target = Target(prior, data)
    if len(target.names) > 1:
        raise ValueError("quadrature is for one parameter. For more, use on_grid or metropolis.")
    found = survey(surface := target.surface())
    target.require_prior_known_at(found.peaks[0].t)
    t, heights = _panels(surface, found)
    weights = (t[:, -1:] - t[:, :1]) * integrate.romb(np.eye(_NODES.size), _NODES[1])
    weights[1:, 0] += weights[:-1, -1]  # neighbouring panels share a node
    t, heights, weights = (np.append(a[:, :-1], a[-1, -1]) for a in (t, heights, weights))
    axis = target.axes[0]
    table = Tabulation(axis, t, heights, weights, _panel_splines, _outermost(axis, t, found))
    posterior = Tabulated(table, target.supports[0], Kernel(target, found.peaks[0].t))
    return Joint({target.names[0]: posterior}) if target.by_name else posterior


def _outermost(axis: Axis, t: Floats, found: Survey) -> Any:
    """The last three decades of each endless tail that has not died away."""
    offsets = axis.theta(t) - axis.theta(found.peaks[0].t)
    alive = (found.heights[[0, -1]] > -UNDERFLOW) & ~np.array(axis.finite_ends)
    return alive[0] & (offsets < offsets[0] / 1e3) | alive[1] & (offsets > offsets[-1] / 1e3)


def _panel_splines(t: Floats, density: Floats) -> Any:
    """A spline for each panel. A single one would ring where wide panels meet narrow ones."""
    rows = sliding_window_view(density, _NODES.size)[:: _NODES.size - 1]
    widths = np.diff(t[:: _NODES.size - 1])
    cubics = interpolate.CubicSpline(_NODES, rows.T).c / widths ** np.c_[[3, 2, 1, 0]][:, None]
    return interpolate.PPoly(cubics.swapaxes(1, 2).reshape(4, -1), t)


def _most_fall(fall: Floats) -> Any:
    """How far the log density may fall across one panel, so far below the top."""
    return np.minimum(2 + fall / 15, 10)


def _edges(found: Survey) -> Floats:
    """Edges at even steps of the fall, and wherever the survey saw a turn or a sharp drop."""
    fall = np.minimum(-found.heights, UNDERFLOW)
    travel = np.append(
        0, np.cumsum(abs(np.diff(fall)) / _most_fall(np.minimum(fall[1:], fall[:-1])))
    )
    evenly = np.interp(np.arange(0, travel[-1], 0.8), travel, found.t)
    turning = 1 + np.flatnonzero((fall[1:-1] < fall[:-2] - 1e-6) & (fall[1:-1] <= fall[2:]))
    sharp = np.flatnonzero(np.diff(travel) > 0.8)
    kept = found.t[np.r_[0, turning, sharp, sharp + 1, -1]]
    return np.unique(np.concatenate([evenly, kept, [peak.t[0] for peak in found.peaks]]))


def _panels(surface: Surface, found: Survey) -> tuple[Floats, Floats]:
    """Each row holds one panel's nodes, and the log density at them."""
    edges = _edges(found)
    left, right = edges[:-1], edges[1:]
    area, finished = found.area, []
    while left.size:
        t = np.linspace(left, right, _NODES.size, axis=1)
        heights = surface.heights(t.reshape(-1, 1)).reshape(t.shape)
        fall = np.minimum(found.top - heights, UNDERFLOW)
        density, width = np.exp(-fall), right - left
        fine, coarse = integrate.romb(density, 1 / 16), integrate.romb(density[:, ::2], 1 / 8)
        rough = abs(fine - coarse) > 1e-11 * area / width + 10 * found.rounding * fine
        steep = np.ptp(fall, axis=1) > _most_fall(fall.min(axis=1))
        split = (rough | steep) & (width > 1e-13 * area + 64 * np.spacing(abs(t).max(axis=1)))
        finished.append((t[~split], heights[~split]))
        middle = t[split, _NODES.size // 2]
        left, right = np.r_[left[split], middle], np.r_[middle, right[split]]
        if left.size > _MOST_PANELS:
            raise ValueError("The posterior is too rough to integrate. Is the likelihood noisy?")
    t, heights = map(np.concatenate, zip(*finished, strict=True))
    order = t[:, 0].argsort()
    return t[order], heights[order]
