"""A caller's grid, with the nodes added that its tails and singular ends need."""

import math
from functools import reduce
from typing import Any

import numpy as np
from scipy import interpolate

from estimand.stats.distributions import Tabulation
from estimand.stats.numerics import Axis, Peak, heights_at, progress, theta_on
from estimand.stats.numerics.checks import Floats

from ._posterior_kernel import Target

_OUTWARD = np.append(1e-9, np.cumsum(1.1 ** np.arange(190)))  # in cells of the grid's edge
_A_DECADE = 24  # of those steps


class Mesh:
    """`heights` is the log density at each combination of `nodes`, each set on its own axis."""

    def __init__(
        self, target: Target, axes: list[Axis], nodes: list[Floats], heights: Floats | None = None
    ) -> None:
        self.target, self.axes, self.nodes = target, axes, nodes
        self.heights = self._evaluate(nodes) if heights is None else heights
        self._unfinished: set[tuple[int, int]] = set()

    @classmethod
    def over(cls, target: Target, grids: list[Floats], peaks: list[Peak]) -> "Mesh":
        axes = [_axis_for(target, peaks[0], at) for at in range(len(grids))]
        mesh = cls(target, axes, [_nodes_on(*pair) for pair in zip(axes, grids, strict=True)])
        ladders = {
            (at, side): mesh._ladder(at, side) for at in range(len(axes)) for side in (0, -1)
        }
        for (at, side), ladder in ladders.items():
            mesh._reach_peaks(at, side, ladder, peaks)
        for _ in range(len(axes)):  # a ridge can leave by one side after another has been widened
            for (at, side), ladder in ladders.items():
                mesh._follow_tail(at, side, ladder)
        return mesh

    def _evaluate(self, nodes: list[Floats]) -> Floats:
        points = np.stack(np.meshgrid(*nodes, indexing="ij"), axis=-1).reshape(-1, len(nodes))
        blocks = [
            heights_at(lambda t: self.target.log_density_on(self.axes, t), points[at : at + 20_000])
            for at in progress(range(0, len(points), 20_000), "Evaluating")
        ]
        return np.concatenate(blocks).reshape([each.size for each in nodes])

    def _add(self, at: int, new: Floats) -> None:
        if (new := np.setdiff1d(new, self.nodes[at])).size:
            slab = self._evaluate([new if k == at else t for k, t in enumerate(self.nodes)])
            order = (joined := np.append(self.nodes[at], new)).argsort()
            self.nodes[at] = joined[order]
            self.heights = np.concatenate([self.heights, slab], axis=at).take(order, axis=at)

    def _wall(self, at: int, side: int) -> float:
        return float(self.axes[at].t(self.target.supports[at][side]))

    def _ladder(self, at: int, side: int) -> Floats:
        """Ever wider steps from one edge of the grid, as far as the end of the range."""
        edge, inner = self.nodes[at][[0, 1] if side == 0 else [-1, -2]]
        return np.asarray(
            np.clip(edge + (edge - inner) * _OUTWARD, self._wall(at, 0), self._wall(at, -1))
        )

    def _reach_peaks(self, at: int, side: int, ladder: Floats, peaks: list[Peak]) -> None:
        outward, own = 1 if side else -1, self.target.axes[at]
        for peak in peaks:
            about = peak.t[at] + np.linalg.norm(peak.basis[at]) * np.linspace(-8, 8, 33)
            about = self.axes[at].t(own.theta(np.clip(about, *own.limits)))
            if outward * (about[16] - ladder[0]) > 0 and peak.log_mass > peaks[0].log_mass - 30:
                self._add(at, about[outward * (about - ladder[0]) > 0])
                self._add(at, ladder[outward * (ladder - about[side]) < 0])

    def _follow_tail(self, at: int, side: int, ladder: Floats) -> None:
        """Goes on outward until what is left could not move even the variance."""
        outward = 1 if side else -1
        while self.heights.max() > -math.inf and self.nodes[at][side] != self._wall(at, side):
            masses = self._weights(at) * np.exp(self._margin(at))
            theta = self.axes[at].theta(self.nodes[at])
            terms = masses * (theta - theta[masses.argmax()]) ** 2
            if masses[side] <= 1e-10 * masses.sum() and terms[side] <= 1e-9 * terms.sum():
                return
            if not (further := ladder[outward * (ladder - self.nodes[at][side]) > 0]).size:
                self._unfinished.add((at, side))
                return
            self._add(at, further[:12])

    def _weights(self, at: int) -> Any:
        return np.convolve(np.diff(self.nodes[at]), [0.5, 0.5])  # the trapezoid rule

    def _margin(self, at: int) -> Any:
        """One parameter's log density, below the top, with the other summed out."""
        density = np.moveaxis(np.exp(self.heights - self.heights.max()), at, 0)
        others = [self._weights(k) for k in range(len(self.nodes)) if k != at]
        with np.errstate(divide="ignore"):
            return np.log(reduce(np.dot, others, density))

    def tabulation(self, at: int) -> Tabulation:
        t, margin, weights = self.nodes[at], self._margin(at), self._weights(at)
        masses = weights * np.exp(margin) / (weights @ np.exp(margin))
        outermost = np.zeros(t.size, dtype=bool)
        outermost[:_A_DECADE] |= (at, 0) in self._unfinished
        outermost[-_A_DECADE:] |= (at, -1) in self._unfinished
        below, above = (20 * masses[s] * (t[s] != self._wall(at, s)) for s in (0, -1))
        heights, spline = margin + self.heights.max(), interpolate.PchipInterpolator
        return Tabulation(self.axes[at], t, heights, weights, spline, outermost, (below, above))

    def coarser(self) -> "Mesh":
        kept = [np.union1d(np.arange(0, t.size, 2), t.size - 1) for t in self.nodes]
        nodes = [t[each] for t, each in zip(self.nodes, kept, strict=True)]
        return Mesh(self.target, self.axes, nodes, self.heights[np.ix_(*kept)])

    def finer(self) -> "Mesh":
        mesh = Mesh(self.target, self.axes, list(self.nodes), self.heights)
        for at, t in enumerate(self.nodes):
            mesh._add(at, (t[1:] + t[:-1]) / 2)
        return mesh

    def steps_over(self, peak: Peak, widths: Floats) -> bool:
        """Whether the nodes about a peak are too far apart to show it."""
        sides = theta_on(self.target.axes, peak.t + np.outer([-1, 0, 1], widths))
        for axis, t, (low, middle, high) in zip(self.axes, self.nodes, sides.T, strict=True):
            after = int(np.clip(np.searchsorted(t, axis.t(middle)), 1, t.size - 1))
            if t[after] - t[after - 1] > axis.t(high) - axis.t(low):
                return True
        return False


def _axis_for(target: Target, peak: Peak, at: int) -> Axis:
    """Stretched only at an end where the density is infinite, as no even grid can follow that."""
    own, ends = target.axes[at], [-math.inf, math.inf]
    for side, inward in enumerate((1, -1)):
        t = np.tile(peak.t, (2, 1))
        t[:, at] = own.limits[side] + inward * np.array([0, 3])
        if own.finite_ends[side]:
            nearer, further = heights_at(target.log_kernel, theta_on(target.axes, t))
            if nearer > further + 1e-3:
                ends[side] = target.supports[at][side]
    return Axis(ends[0], ends[1], extended=True)


def _nodes_on(axis: Axis, grid: Floats) -> Floats:
    t = np.unique(axis.t(grid))
    t = (
        t[np.isfinite(t)]
        if np.isfinite(t).sum() > 1
        else axis.t(np.linspace(grid[0], grid[-1], 5)[1:-1])
    )
    cell = np.arange(t.size - 1)
    near_end = (cell < 16) * axis.finite_ends[0] | (cell >= cell.size - 16) * axis.finite_ends[1]
    parts = [np.linspace(t[k], t[k + 1], 2 + int(16 * (t[k + 1] - t[k]))) for k in cell[near_end]]
    return np.unique(np.concatenate([t, *parts]))
