"""Finds the peaks of a surface, with no need of a starting value."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from ._ascent import Peak, ascend, crawl
from ._line import TOO_MANY_PEAKS, Line, rounding_at
from ._surface import Surface
from .checks import Floats

_DEPTH = 30  # a peak further below the top than this matters to nothing
_MOST_CLIMBS = 400


def peaks_on(surface: Surface, line: Line) -> list[Peak]:
    """The peaks of a surface of one parameter, the highest first."""
    places, heights = line.summits(_DEPTH)
    return [
        Peak(t, float(height), np.diag(surface.widths(t)), smooth=False)
        for t, height in zip(places[:, None], heights, strict=True)
    ]


def find_peaks(surface: Surface, start: Floats | None) -> list[Peak]:
    """The peaks of a surface of several parameters. The first is the one reached from the start.

    It climbs from each other summit along the lines through the best peak, and from scattered
    points, until so many climbs in a row have found nothing new that little can be left.
    """
    rng = np.random.default_rng(0)  # the same problem always gets the same answer
    origin = _foothold(surface, rng) if start is None else start
    peaks = [settle(surface, ascend(surface, origin))]
    waiting: list[Floats] = []
    swept, fruitless = None, 0
    for climbs in count():
        best = max(peaks, key=lambda peak: (peak.smooth, peak.height))
        if not math.isfinite(best.height) or not (best.smooth or climbs < 12 or len(peaks) > 1):
            break
        if swept is not best:
            waiting, swept = [*waiting, *_other_summits(surface, best)], best
        rivals = sum(peak.smooth and peak.height > best.height - _DEPTH for peak in peaks)
        if not waiting and fruitless >= (12 if rivals < 2 else min(30 + 6 * rivals, 120)):
            break
        if climbs > _MOST_CLIMBS:
            raise ValueError(TOO_MANY_PEAKS)
        t = waiting.pop() if waiting else _scattered(surface, peaks, best, rng)
        fenced, basis = surface.short_of_extremes(best.t), best.basis if best.smooth else None
        found = ascend(fenced, fenced.inside(t), basis, known=tuple(peaks))
        top = max(peak.height for peak in peaks)
        if not found.smooth and found.height > top - 3 and _is_new(surface, found, peaks):
            found = settle(surface, found)
        fruitless += 1
        if (found.smooth or found.height > top - 3) and _is_new(surface, found, peaks):
            peaks.append(found)
            if found.smooth and found.height > best.height - _DEPTH:
                fruitless = 0
    return peaks


def settle(surface: Surface, peak: Peak) -> Peak:
    """Finishes a climb that stopped on a plateau, corner or cliff."""
    for _ in range(8):
        if peak.smooth or peak.height == math.inf:
            break
        before, t = peak.height, _swept(surface, peak.t)
        peak = ascend(surface, t)
        if not peak.smooth and math.isfinite(peak.height):
            peak = crawl(surface, peak)
        if not peak.height - before > 10 * rounding_at(peak.height):
            break
    return peak


def _swept(surface: Surface, t: Floats) -> Floats:
    """Takes each parameter in turn to its best value anywhere in its range."""
    t, top = t.copy(), surface.height(t)
    for at in range(surface.size):
        if (line := surface.line(t, at)).top > -math.inf:
            line.summits(0)
            if not line.top <= top + rounding_at(line.top):
                t[at], top = line.peak, line.top
    return t


def _foothold(surface: Surface, rng: np.random.Generator) -> Floats:
    """A point where the data are possible, with each parameter of about the right size."""
    t = np.zeros(surface.size)
    if surface.height(t) == -math.inf:
        choices = [
            np.concatenate([np.repeat(surface.hints_for(at), 4), axis.ladder(12, 1)])
            for at, axis in enumerate(surface.axes)
        ]
        tried = np.transpose([rng.choice(each, 1000) for each in choices])
        t = tried[surface.heights(tried).argmax()]
    return _swept(surface, t)


def _other_summits(surface: Surface, peak: Peak) -> Iterator[Floats]:
    for at in range(surface.size):
        places, _ = surface.line(peak.t, at, scan=200).summits(math.inf, polished=False)
        away = places[abs(places - peak.t[at]) > np.linalg.norm(peak.basis[at]) / 10]
        for place in away[:20]:
            yield np.where(np.arange(surface.size) == at, place, peak.t)


def _scattered(surface: Surface, peaks: list[Peak], best: Peak, rng: np.random.Generator) -> Floats:
    """The best of a few points of one kind: far from a peak, at the data, or a mirror image."""
    shape, peak = (6, surface.size), peaks[rng.integers(len(peaks))]
    peak = peak if peak.smooth else best
    reach = 10 ** rng.uniform(0.7, 3)
    kind, t = rng.integers(3), peak.t + reach * rng.standard_normal(shape) @ peak.basis.T
    if kind:
        near = peak.t + rng.standard_normal(shape) @ peak.basis.T
        unbounded = np.array([not any(axis.finite_ends) for axis in surface.axes])
        t = near * rng.choice([-1, 1], shape)
        if kind == 1 and surface.hints.size:
            t = np.where(unbounded, rng.choice(surface.hints, shape), near)
        elif unbounded.sum() > 1 and rng.random() < 0.5:
            t = near
            t[:, unbounded] = rng.permuted(near[:, unbounded], axis=1)
    heights = surface.heights(t)
    if kind == 2:  # a point that has stayed on its own hill can show nothing new
        heights[[peak.distance_to(each) < 3 * surface.size for each in t]] = -np.inf
    return surface.inside(t[heights.argmax()])


def _is_new(surface: Surface, found: Peak, peaks: list[Peak]) -> bool:
    """Whether a valley parts it from every known peak that is as high."""
    for peak in peaks:
        if peak is found or (peak.smooth and peak.distance_to(found.t) < 0.01):
            return False
        if not (peak.smooth and found.smooth) and peak.height >= found.height - 1e-6:
            between = surface.heights(np.linspace(peak.t, found.t, 9))
            if between.min() >= found.height - 1e-4:
                return False
    return math.isfinite(found.height) or found.height > 0
