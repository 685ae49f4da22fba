"""The posterior by numerical integration."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import integrate, interpolate

from estimand.stats.data import Data
from estimand.stats.distributions import Tabulated
from estimand.stats.numerics import heights_at
from estimand.stats.numerics.checks import Floats

from ._posterior_kernel import DEPTH, Survey, Target

_NODES = np.linspace(0, 1, 17)
_MOST_PANELS = 20_000


def quadrature(prior: Any, data: Data) -> Tabulated:
    """The posterior for any prior, ours or a frozen scipy one, by adaptive integration.

    It finds the peak first, then halves panels around it until Romberg's rule has converged.
    A second peak far narrower than its distance from the first can be missed.

    >>> from estimand import Beta, Trials
    >>> round(quadrature(Beta(330, 270), Trials(successes=620, n=1000)).sf(0.6), 7)
    0.3062133
    """
    target = Target(prior, data)
    t, heights = _panels(target, target.survey())
    weights = (t[:, -1:] - t[:, :1]) * integrate.romb(np.eye(_NODES.size), _NODES[1])
    weights[1:, 0] += weights[:-1, -1]  # neighbouring panels share a node
    t, heights, weights = (np.append(a[:, :-1], a[-1, -1]) for a in (t, heights, weights))
    support = target.axis.low, target.axis.high
    return Tabulated(target.log_kernel, support, target.axis, t, heights, weights, _panel_splines)


def _panel_splines(t: Floats, density: Floats) -> Any:
    """A spline for each panel. A single one would ring where wide panels meet narrow ones."""
    rows = sliding_window_view(density, _NODES.size)[:: _NODES.size - 1]
    widths = np.diff(t[:: _NODES.size - 1])
    cubics = interpolate.CubicSpline(_NODES, rows.T).c / widths ** np.c_[[3, 2, 1, 0]][:, None]
    return interpolate.PPoly(cubics.swapaxes(1, 2).reshape(4, -1), t)


def _panels(target: Target, survey: Survey) -> tuple[Floats, Floats]:
    """Each row holds one panel's nodes, and the log density at them."""
    # Surveyed points that crowd the peak, or one another, add work and no knowledge.
    level = np.floor(-2 * np.maximum(survey.heights, -DEPTH))
    needed = (np.diff(level, prepend=-1) != 0) | (np.diff(level, append=-1) != 0)
    edges = survey.t[needed | (survey.t == survey.peak)]
    left, right = edges[:-1], edges[1:]
    area = integrate.trapezoid(np.exp(survey.heights), survey.t)
    finished = []
    while left.size:
        t = np.linspace(left, right, _NODES.size, axis=1)
        heights = heights_at(target.stretched, t, target.axis, survey.top)
        fall = np.minimum(survey.top - heights, DEPTH)
        density, width = np.exp(-fall), right - left
        fine, coarse = integrate.romb(density, 1 / 16), integrate.romb(density[:, ::2], 1 / 8)
        rough = abs(fine - coarse) > 1e-11 * area / width + 10 * survey.rounding * fine
        steep = np.ptp(fall, axis=1) > np.minimum(2 + fall.min(axis=1) / 25, 8)
        split = (rough | steep) & (width > 1e-13 * area + 64 * np.spacing(abs(t).max(axis=1)))
        finished.append((t[~split], heights[~split]))
        middle = t[split, _NODES.size // 2]
        left, right = np.r_[left[split], middle], np.r_[middle, right[split]]
        if left.size > _MOST_PANELS:
            raise ValueError("The posterior is too rough to integrate. Is the likelihood noisy?")
    t, heights = map(np.concatenate, zip(*finished, strict=True))
    order = t[:, 0].argsort()
    return t[order], heights[order]
