"""From one point of a surface to the top of its own hill."""

import math
from typing import NamedTuple

import numpy as np
from scipy import optimize

from ._line import rounding_at
from ._surface import Surface
from .checks import Floats

STEP = 0.03  # for differences, in standard deviations


class Peak(NamedTuple):
    """At a `smooth` peak, a step along any column of `basis` is one standard deviation."""

    t: Floats
    height: float
    basis: Floats
    smooth: bool

    def distance_to(self, t: Floats) -> float:
        scale = np.abs(self.basis).max(axis=1)  # units may differ hugely
        steps = np.linalg.lstsq(self.basis / scale[:, None], (t - self.t) / scale, rcond=1e-15)[0]
        return float(np.linalg.norm(steps))

    @property
    def log_mass(self) -> float:
        """Laplace's approximation to the volume under it, up to a constant."""
        return self.height + float(np.linalg.slogdet(self.basis)[1])


@np.errstate(all="ignore")
def ascend(
    surface: Surface,
    t: Floats,
    basis: Floats | None = None,
    *,
    known: tuple[Peak, ...] = (),
    step: float = STEP,
) -> Peak:
    """Newton's method, in axes that are turned and scaled at each step to make the hill round.

    So neither units nor correlation slow it. It stops early on reaching a `known` peak.
    """
    top, stalls = surface.height(t), 0
    basis = np.diag(surface.widths(t)) if basis is None else basis
    for _ in range(200):
        if not math.isfinite(top) or stalls > 4 or not abs(basis).max() < 1e100:
            break
        for peak in known:
            if peak.smooth and 0 <= peak.height - top < 0.5 and peak.distance_to(t) < 0.7:
                return peak
        gradient, curvature, quadratic = derivatives(surface, t, top, basis, step)
        if not abs(curvature).max() < 1e100:  # a cliff is near
            basis, stalls = basis / 30, stalls + 1
            continue
        curvatures, directions = np.linalg.eigh(curvature)
        directions /= np.sqrt(np.clip(abs(curvatures), 1e-3, 1e6))
        basis, slopes = basis @ directions, directions.T @ gradient
        round_enough = quadratic and curvatures.min() > 0.5 and curvatures.max() < 2
        if round_enough and slopes @ slopes < 10 * rounding_at(top):
            t = surface.inside(t + basis @ slopes)
            return Peak(t, surface.height(t), basis, smooth=True)
        before, (t, top) = top, _best_along(surface, t, top, basis @ slopes)
        stalls = 0 if top - before > rounding_at(top) else stalls + 1
        if stalls and round_enough and slopes @ slopes < 1e-4:
            return Peak(t, top, basis, smooth=True)
    return Peak(t, top, basis, smooth=False)


def derivatives(
    surface: Surface, t: Floats, top: float, basis: Floats, step: float
) -> tuple[Floats, Floats, bool]:
    """The gradient and minus the second derivatives, along the columns of `basis`.

    The last answer is whether steps twice as long agree, as they do not at a corner.
    """
    size, step = t.size, max(step, 1e3 * math.sqrt(math.ulp(top)))
    unit, (first, second) = np.eye(size), np.triu_indices(size, 1)
    moves = step * np.concatenate([unit, 2 * unit, unit[first] + unit[second]]) @ basis.T
    up, down = surface.heights(np.concatenate([t + moves, t - moves])).reshape(2, -1) - top
    with np.errstate(all="ignore"):
        slope, bend = (up - down) / step, -(up + down) / step**2
        gradient = (8 * slope[:size] - slope[size : 2 * size]) / 12
        curvature = np.diag(bend[:size] + 0 * gradient)
        across = (bend[2 * size :] - bend[first] - bend[second]) / 2
        quadratic = bool((abs(bend[size : 2 * size] / 4 - bend[:size]) < 0.03).all())
    curvature[first, second] = curvature[second, first] = across
    return gradient, curvature, quadratic


def _best_along(surface: Surface, t: Floats, top: float, step: Floats) -> tuple[Floats, float]:
    best, factor = t, 2.0
    for tries in range(40):
        height = surface.height(tried := surface.inside(t + step))
        if height > top:
            best, top = tried, height
            if factor < 1:
                break
        elif best is not t:
            break
        elif not tries:
            factor = 0.25
        step = step * factor
    return best, top


def crawl(surface: Surface, peak: Peak) -> Peak:
    """Nelder and Mead's method, which is slow, but needs no derivative at a corner or cliff."""
    size, scale = surface.size, surface.widths(peak.t)
    options = {
        "initial_simplex": np.eye(size + 1, size, -1),
        "xatol": 1e-7,
        "fatol": rounding_at(peak.height),
        "adaptive": size > 1,
    }
    with np.errstate(all="ignore"):
        found = optimize.minimize(
            lambda z: -surface.height(peak.t + scale * z),
            np.zeros(size),
            method="Nelder-Mead",
            options=options,
        )
    t = surface.inside(peak.t + scale * found.x)
    return Peak(t, -float(found.fun), np.diag(surface.widths(t)), smooth=False)
