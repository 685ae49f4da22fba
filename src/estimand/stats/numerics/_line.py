"""Finds every peak of a log density or log-likelihood of one variable, at any place and scale.

A ladder of points visits every order of magnitude. Then, wherever the heights do not lie on a
smooth curve, the gaps are halved. A heavy-tailed peak bends the curve from any distance, so it is
always tracked down. A light-tailed one shows only nearby, so hints and a fine scan are added.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from ._axis import Axis
from .checks import Floats

LogFunction = Callable[[Any], Any]
THOROUGH = 1500  # points in a scan, which are then 2% apart
UNDERFLOW = 700  # exp(−700) is about the smallest ordinary float
TOO_MANY_PEAKS = (
    "The likelihood has too many peaks to be sure of the highest. Give it a narrower support."
)
_MOST_POINTS, _MOST_SCANS, _ROUGH = 40_000, 6, 0.01


def heights_at(function: LogFunction, t: Floats) -> Floats:
    """The function's values, with NaN counted as impossible."""
    with np.errstate(all="ignore"):
        heights = np.array(function(t), dtype=float)
    heights[np.isnan(heights)] = -np.inf
    return heights


def rounding_at(height: float) -> float:
    """A difference too small to tell from rounding, between two heights like this one."""
    return 1e-10 + 100 * math.ulp(height)


class Line:
    """Rising points `t`, and the function's `heights` at them."""

    def __init__(self, function: LogFunction, axis: Axis) -> None:
        self.function, self.axis, self.span = function, axis, axis.span
        self.t: Floats = np.empty(0)
        self.heights: Floats = np.empty(0)
        self._undefined, self._noisy = np.empty(0), np.empty(0)

    @property
    def top(self) -> float:
        return float(self.heights.max())

    @property
    def peak(self) -> float:
        return float(self.t[self.heights.argmax()])

    def add(self, points: ArrayLike) -> None:
        new = np.unique(np.clip(points, *self.span))
        if self.t.size:
            new = new[self.t.take(np.searchsorted(self.t, new), mode="clip") != new]
        with np.errstate(all="ignore"):
            heights = np.array(self.function(new), dtype=float)
        self._undefined = np.append(self._undefined, new[np.isnan(heights)])
        heights[np.isnan(heights)] = -np.inf
        self._merge(new, heights)

    def _merge(self, t: Floats, heights: Floats) -> None:
        self.t, order = np.unique(np.append(self.t, t), return_index=True)
        self.heights = np.append(self.heights, heights)[order]

    def explore(self, hints: ArrayLike, *, scan: int = 0, depth: float = 1e-3) -> None:
        """Looks everywhere, with `scan` more points about each peak, down to this `depth`."""
        self._reach_out(self.axis.ladder(12, 2))
        self.add(hints)
        if self.top == -math.inf:  # the data are possible only in some narrow window
            self.add(np.append(self.axis.ladder(12, 1 + scan // 20), self.axis.ladder(100, 1)))
        if self.top == -math.inf:
            return
        self.refine()
        # The extremes, where formulas lose all their digits, are visited only if they matter.
        for side, end in ((-1, 0), (1, -1)):
            edge = side * self.t[end]
            near_edge = side * self.t > (edge - 3 if any(self.axis.finite_ends) else edge / 100)
            rising = self._local_maxima() & near_edge & (self.heights > self.top - 30)
            if self.heights[end] >= self.top - depth or rising.any():
                far = np.append(self.axis.ladder(100, 1), side * np.geomspace(250, 1e8, 20))
                self._reach_out(far[side * far > edge])
        self.refine()
        if scan and math.isfinite(self.top):
            self._scan(scan)

    def _scan(self, points: int) -> None:
        """About each high peak in turn, in widening steps, out to a million of its widths."""
        if all(self.axis.finite_ends):
            self.add(self.axis.t(np.linspace(self.axis.low, self.axis.high, points // 2)[1:-1]))
        scanned: list[tuple[float, float]] = []
        while len(scanned) < _MOST_SCANS and math.isfinite(self.top):
            places = self.summits(30, polished=False)[0]
            new = [t for t in places if all(abs(t - at) > width for at, width in scanned)]
            if not new:
                return
            width = self._width(int(np.searchsorted(self.t, new[0])))
            low, high = np.clip(np.arcsinh((self.t[[0, -1]] - new[0]) / width), -14, 14)
            self.add(new[0] + width * np.sinh(np.linspace(low, high, points)))
            self.refine()
            scanned.append((new[0], width))

    def _reach_out(self, rungs: Floats) -> None:
        """Adds rungs, but ends the line for good where rounding starts to swamp the function."""
        rungs = np.unique(np.clip(rungs, *self.span))
        far = rungs[abs(rungs) > (13 if any(self.axis.finite_ends) else 1e6)]
        nudged = far - np.outer(range(4), 16 * np.spacing(far))
        heights = heights_at(self.function, nudged.ravel()).reshape(4, -1)
        with np.errstate(invalid="ignore"):
            # What a parabola, or the rounding of θ on a steep slope, cannot account for.
            jitter = abs(np.diff(heights, 3, axis=0)[0]) - np.ptp(heights, axis=0) / 4
            jitter -= 1e-9 * abs(heights[0])
        # Towards a finite end it is θ itself that runs out of digits, which does no harm.
        wild = far[
            (jitter > 1e-3) & np.isfinite(jitter) & ~np.where(far < 0, *self.axis.finite_ends)
        ]
        low = (
            rungs[rungs > wild[wild < 0].max()].min(initial=self.t.min(initial=0))
            if (wild < 0).any()
            else self.span[0]
        )
        high = (
            rungs[rungs < wild[wild > 0].min()].max(initial=self.t.max(initial=0))
            if (wild > 0).any()
            else self.span[1]
        )
        self.span = low, high
        self.add(rungs)

    def refine(self) -> None:
        """Halves gaps until the curve is smooth, and each peak's height is roughly known."""
        while math.isfinite(self.top):
            gaps = np.flatnonzero(self._rough() | self._beside_unsure_peaks())
            if not self._split(self._without_noise(gaps) if gaps.size > 100 else gaps):
                return
            if self.t.size > _MOST_POINTS:
                raise ValueError(TOO_MANY_PEAKS)

    def summits(self, depth: float, *, polished: bool = True) -> tuple[Floats, Floats]:
        """The place and height of each peak within `depth` of the top, the highest first."""
        candidates = np.flatnonzero(self._local_maxima() & (self.heights >= self.top - depth - 1))
        found: list[int] = []
        for at in candidates[np.argsort(-self.heights[candidates], kind="stable")]:
            # A shallow dip matters only between peaks that might tie.
            dip = 1e-4 if self.heights[at] > self.top - 1e-3 else 0.1
            valley = self.heights[at] - dip - rounding_at(self.top)
            nearest = sorted(found, key=lambda other: abs(other - at))[:4]
            if all(self.heights[min(at, n) : max(at, n)].min() < valley for n in nearest):
                found.append(at)
        t, heights = (
            self._polish(np.array(found)) if polished else (self.t[found], self.heights[found])
        )
        order = np.argsort(-heights, kind="stable")
        order = order[heights[order] >= heights.max() - depth]
        return t[order], heights[order]

    def _polish(self, peaks: Any) -> tuple[Floats, Floats]:
        """Zooms in on each, which needs no derivative and copes with a cliff."""
        around = np.clip(peaks[:, None] + [-1, 0, 1], 0, self.t.size - 1)
        t, heights, seen = self.t[around], self.heights[around], []
        for _ in range(400):
            with np.errstate(invalid="ignore"):
                unsure = np.ptp(heights, axis=1) > 1e-13 + 2 * np.spacing(abs(heights[:, 1]))
            unsure &= t[:, 2] - t[:, 0] > 4 * np.spacing(abs(t[:, 1])) + 1e-100
            if not unsure.any():
                break
            five, levels = (np.repeat(each[unsure], [2, 1, 2], axis=1) for each in (t, heights))
            five[:, 1::2] += (five[:, 2:3] - five[:, 1::2]) / 2
            levels[:, 1::2] = heights_at(self.function, five[:, 1::2].ravel()).reshape(-1, 2)
            best = np.array([2, 1, 3])[levels[:, [2, 1, 3]].argmax(axis=1)][:, None] + [-1, 0, 1]
            t[unsure], heights[unsure] = (np.take_along_axis(a, best, 1) for a in (five, levels))
            seen.append((five[:, 1::2], levels[:, 1::2]))
        if seen:
            self._merge(*(np.concatenate(each).ravel() for each in zip(*seen, strict=True)))
        return t[:, 1], heights[:, 1]

    def require_defined(self, depth: float, name: str = "the parameter") -> None:
        """NaN is forgiven only well down a tail, where it comes from overflow or rounding."""
        for _ in range(30):  # the curve may yet plunge, between a high point and the NaN beside it
            undefined, high = np.isin(self.t, self._undefined), self.heights >= self.top - depth
            edges = undefined[1:] & high[:-1] | undefined[:-1] & high[1:]
            if not math.isfinite(self.top) or not self._split(edges):
                break
        at = np.searchsorted(self.t, self._undefined)
        beside = np.maximum(*(self.heights.take(at + step, mode="clip") for step in (-1, 1)))
        if at.size and beside.max() >= self.top - depth:
            theta = float(self.axis.theta(self._undefined[beside.argmax()]))
            raise ValueError(
                f"The log-likelihood is NaN where {name} is near {theta:g}. "
                "Is the support too wide, or is a value missing from the data?"
            )

    def _width(self, peak: int) -> float:
        """How far the curve runs from a peak, on its freer side, before it has fallen by 1/2."""
        away = self.t[self.heights < self.heights[peak] - 0.5] - self.t[peak]
        sides = [abs(side).min() for side in (away[away < 0], away[away > 0]) if side.size]
        return float(max(sides, default=1.0))

    def _split(self, chosen: Any) -> bool:
        left, right = self.t[:-1][chosen], self.t[1:][chosen]
        middle = left + (right - left) / 2
        middle = middle[(left < middle) & (middle < right) & (right - left > 1e-100)]
        if middle.size:
            self.add(middle)
        return bool(middle.size)

    def _local_maxima(self) -> Any:
        padded = np.concatenate([[-np.inf], self.heights, [-np.inf]])
        return (self.heights > padded[:-2]) & (self.heights >= padded[2:])

    def _beside_unsure_peaks(self) -> Any:
        """The gaps on both sides of each peak that may yet prove much higher."""
        padded = np.concatenate([self.heights[:1], self.heights, self.heights[-1:]])
        with np.errstate(invalid="ignore"):
            drop = self.heights - np.minimum(padded[:-2], padded[2:])
            unsure = self._local_maxima() & (drop > self._tolerances() / 200)
        return unsure[:-1] | unsure[1:]

    def _tolerances(self) -> Floats:
        """Far down, only a large bump could matter. NaN where no judgement is to be made."""
        depths = (self.top - self.heights) + (20 + 1e5 * math.ulp(self.top))
        depths[np.isinf(depths)] = np.nan
        depths[np.searchsorted(self.t, self._noisy)] = np.nan
        return depths

    def _rough(self) -> Any:
        """The gaps across which a cubic does not follow the heights."""
        with np.errstate(all="ignore"):
            depth = np.log(self._tolerances())
            # Measured so, a tail is nearly straight.
            from_peak = np.arcsinh((self.t - self.peak) / self._width(int(self.heights.argmax())))
            rough = _fourth_difference(np.array([self.t, from_peak]), depth).min(axis=0) > _ROUGH
            rise = np.concatenate([[0], abs(np.diff(depth) / np.diff(self.t)), [0]])
            tiny = np.diff(self.t) < 1e-6 * abs(self.t[1:])
            cliff = tiny & (rise[1:-1] > 100 * (rise[:-2] + rise[2:]))
        return rough & (np.convolve(cliff, np.ones(5))[2:-2] == 0)

    def _without_noise(self, gaps: Any) -> Any:
        """Where a tiny nudge moves the height, the roughness is rounding, and no peak's doing."""
        inside = self.t[gaps] + np.outer([0.3, 0.301], np.diff(self.t)[gaps])
        first, second = heights_at(self.function, inside.ravel()).reshape(2, -1)
        with np.errstate(invalid="ignore"):
            across = np.ptp([self.heights[gaps], first, self.heights[gaps + 1]], axis=0)
            noisy = (abs(second - first) > across / 20) | (second == first) & np.isfinite(across)
        self._noisy = np.concatenate([self._noisy, self.t[gaps[noisy]], self.t[gaps[noisy] + 1]])
        return gaps[~noisy]


def _fourth_difference(places: Floats, values: Floats) -> Any:
    """For each gap, in units of that gap, from the two runs of five points about it."""
    x, y = (
        sliding_window_view(np.concatenate([pad, row, pad], axis=-1), 6, axis=-1)
        for row in (places, values)
        for pad in [np.full((*row.shape[:-1], 2), np.nan)]
    )
    x = (x - x[..., 2:3]) / (x[..., 3:4] - x[..., 2:3])
    for order in range(1, 5):
        y = (y[..., 1:] - y[..., :-1]) / (x[..., order:] - x[..., :-order])
    return 24 * np.fmax(abs(y[..., 0]), abs(y[..., 1]))
