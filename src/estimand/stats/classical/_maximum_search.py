"""Picks the highest of a likelihood's peaks, or says why none can be picked."""

import math
from typing import Any

import numpy as np

from estimand.stats.data import Likelihood, Searchable
from estimand.stats.numerics import (
    THOROUGH,
    Axis,
    Line,
    Peak,
    Surface,
    checks,
    find_peaks,
    peaks_on,
    rounding_at,
    theta_on,
)
from estimand.stats.numerics.checks import Floats

from ._maximum import Maximum, NoMaximum

_NAN_DEPTH = 3  # NaN any nearer to the top than this may be hiding the maximum


def likelihood_surface(data: Searchable) -> Surface:
    axes = [Axis(*ends) for ends in data.ranges]
    return Surface(lambda t: data.heights(theta_on(axes, t)), axes, data.names, data.hints())


def search(likelihood: Likelihood, start: Any) -> tuple[Maximum, list[Floats]]:
    """The maximum, and the places of the lesser peaks."""
    surface = likelihood_surface(likelihood)
    origin = None if start is None else _origin(surface, start)
    peaks = _on_a_line(surface, origin) if surface.size == 1 else find_peaks(surface, origin)
    best = max(peaks, key=lambda peak: peak.height)
    if best.height == -math.inf:
        surface.line(best.t, 0).require_defined(_NAN_DEPTH, surface.names[0])
        raise ValueError("The data are impossible at every value tried. Give a start.")
    tied = [p for p in peaks if p.height >= best.height - 1e-7 - 10 * rounding_at(best.height)]
    if origin is not None and len(tied) > 1:
        reached = surface.size > 1 and any(peak is peaks[0] for peak in tied)
        best = peaks[0] if reached else min(tied, key=lambda peak: peak.distance_to(origin))
    try:
        maximum = Maximum(likelihood, surface, best)
    except NoMaximum as error:
        if surface.size == 1 or not any(peak.smooth for peak in peaks):
            raise
        # A mixture's likelihood is infinite wherever one part shrinks onto one observation.
        if origin is None or not peaks[0].smooth:
            proper = max((peak for peak in peaks if peak.smooth), key=lambda peak: peak.height)
            raise NoMaximum(
                f"{error} For its highest proper peak, give start={_shown(surface, proper)}."
            ) from None
        return Maximum(likelihood, surface, peaks[0]), []
    for at, name in enumerate(surface.names if surface.size > 1 else ()):
        surface.line(best.t, at).require_defined(_NAN_DEPTH, name)
    if origin is None and len(tied) > 1:
        raise ValueError(
            "The likelihood has no single maximum: it is equally high at "
            f"{' and at '.join(_shown(surface, peak) for peak in tied[:2])}. "
            "Give start= near the one that you want."
        )
    # With several parameters, a tie is the same fit under other labels.
    left_out = tied if surface.size > 1 else [best]
    lesser = [peak for peak in peaks if all(peak is not other for other in left_out)]
    return maximum, [surface.theta(peak.t) for peak in lesser]


def _origin(surface: Surface, start: Any) -> Floats:
    theta = checks.sample("start", np.atleast_1d(checks.in_order("start", start, surface.names)))
    inside = theta.size == surface.size and all(
        axis.low <= value <= axis.high for axis, value in zip(surface.axes, theta, strict=True)
    )
    if not inside or surface.height(surface.t(theta)) == -math.inf:
        raise ValueError("start must give each parameter a value that fits the data.")
    return surface.t(theta)


def _on_a_line(surface: Surface, origin: Floats | None) -> list[Peak]:
    line = surface.line(np.zeros(1) if origin is None else origin, 0, scan=THOROUGH)
    peaks = peaks_on(surface, line) if line.top > -math.inf else []
    line.require_defined(_NAN_DEPTH, surface.names[0])
    if not peaks:
        raise ValueError("The data are impossible at every value tried. Give a start.")
    if _could_hide_a_peak(line, surface.hints_for(0)):
        raise ValueError(
            "The likelihood is level except in narrow places, so a higher peak could be anywhere. "
            "Give the Likelihood a support that just covers the data."
        )
    return peaks


def _could_hide_a_peak(line: Line, hints: Floats) -> bool:
    """Level ground gives no sign of a peak. If no hint led to this one, it was found by luck."""
    ends, rounding = line.heights[[0, 1, -2, -1]], rounding_at(line.top)
    if all(line.axis.finite_ends) or not np.isfinite(ends).all() or np.ptp(ends) > rounding:
        return False
    raised = line.t[line.heights > ends[0] + 0.01]
    return bool(raised.size) and not np.isin(hints, raised).any()


def _shown(surface: Surface, peak: Peak) -> str:
    values = ", ".join(f"{value:.9g}" for value in surface.theta(peak.t))
    return values if surface.size == 1 else f"[{values}]"
