"""Finds where a posterior lies, and refuses one that is improper or beyond floating point."""

import math
from typing import NamedTuple

import numpy as np
from scipy import integrate

from estimand.stats.numerics import THOROUGH, UNDERFLOW, Peak, Surface, find_peaks, peaks_on
from estimand.stats.numerics.checks import Floats

from ._bayes_table import IMPOSSIBLE

# NaN counts as impossible only this far below the top, where little probability is at stake.
_NAN_DEPTH_FOR_ONE, _NAN_DEPTH_FOR_SEVERAL = 10, 5
_NOWHERE = f"{IMPOSSIBLE} If a narrow range is possible, give it as the support."
_IMPROPER = (
    "The posterior does not die away towards an end of its range. It is improper, or is piled "
    "against that end more tightly than floating point can show."
)


class Survey(NamedTuple):
    """Points t that span a one-parameter posterior, with their heights below its `top`."""

    peaks: list[Peak]
    top: float
    area: float
    rounding: float  # the relative error with which the density can be computed
    t: Floats
    heights: Floats


def survey(surface: Surface) -> Survey:
    line, axis = surface.line(np.zeros(1), 0, scan=THOROUGH, depth=UNDERFLOW), surface.axes[0]
    peaks = peaks_on(surface, line) if math.isfinite(line.top) else []
    line.require_defined(_NAN_DEPTH_FOR_ONE, surface.names[0])
    if not peaks:
        raise ValueError(_NOWHERE if line.top < 0 else _IMPROPER)
    alive = np.flatnonzero(line.heights >= line.top - UNDERFLOW)
    kept = slice(max(alive[0] - 1, 0), alive[-1] + 2)
    t, heights, peak = line.t[kept], line.heights[kept] - line.top, line.peak
    area = float(integrate.trapezoid(np.exp(heights), t))
    if not np.all(np.exp(heights[[0, -1]]) * (abs(t[[0, -1]] - peak) + area) < 1e-4 * area):
        raise ValueError(_IMPROPER)
    for limit, inward in zip(axis.limits, (1, -1), strict=True):
        near = surface.heights(limit + inward * np.c_[[0, 5, 10]]) - line.top
        if near[0] > -15 and abs(np.diff(near, 2)[0]) > 1e-4:  # so not a power, as was assumed
            raise ValueError(_IMPROPER)
    theta, inside = float(axis.theta(peak)), np.clip(peak, *axis.limits)
    float_gap = min(math.ulp(theta) / math.exp(axis.log_stretch(inside)), 1)
    blur = math.ulp(peak) + float_gap * (float_gap < 1e-3 or peaks[0].basis.item() < 0.3)
    if (rounding := blur / peaks[0].basis.item() + math.ulp(line.top)) > 1e-2:
        raise ValueError("The posterior is too narrow for floating point. Shift or rescale it.")
    return Survey(peaks, line.top, area, rounding, t, heights)


def posterior_peaks(surface: Surface) -> list[Peak]:
    """The peaks, for any number of parameters, with the heaviest first."""
    peaks = survey(surface).peaks if surface.size == 1 else _among_several(surface)
    return sorted(peaks, key=lambda peak: -peak.log_mass)


def _among_several(surface: Surface) -> list[Peak]:
    peaks = find_peaks(surface, None)
    best = max(peaks, key=lambda peak: peak.height)
    if math.isfinite(best.height) and not _dies_away(surface, best):
        raise ValueError(
            f"{_IMPROPER} Is a flat prior on a parameter that the data cannot fix, as when a line "
            "separates the outcomes? Or can an sd shrink to 0, with the density rising for ever?"
        )
    for at, name in enumerate(surface.names):
        surface.line(best.t, at).require_defined(_NAN_DEPTH_FOR_SEVERAL, name)
    if not math.isfinite(best.height):
        raise ValueError(_NOWHERE if best.height < 0 else _IMPROPER)
    return peaks


def _dies_away(surface: Surface, peak: Peak) -> bool:
    """Whether the density is low, and still falling, at the far end of each ray from the peak."""
    widths, limits = surface.widths(peak.t), np.transpose([axis.limits for axis in surface.axes])
    if ((peak.t <= limits[0]) | (peak.t >= limits[1])).any() or abs(peak.t / widths).max() > 1e14:
        return False
    # Towards a finite end nothing is lost to rounding, and a tail may be very long.
    finite = np.transpose([axis.finite_ends for axis in surface.axes])
    low, high = np.where(finite, surface.span, surface.short_of_extremes(peak.t).span)
    rays = np.r_[np.diag(widths), peak.basis.T, [peak.t]]
    rays = np.r_[rays, -rays][np.tile((abs(rays) >= 1e-3 * widths).any(axis=1), 2)]
    with np.errstate(divide="ignore"):
        room = np.where(rays > 0, high - peak.t, peak.t - low) / abs(rays)
    reach = np.minimum(room.min(axis=1), 1e7)
    halfway, far = (
        surface.heights(peak.t + k * reach[:, None] * rays) - peak.height for k in (0.5, 1)
    )
    return bool(((far < -50) | ((far < halfway - 0.3) & (far + np.log1p(reach) < -2))).all())
