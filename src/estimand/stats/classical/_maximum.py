"""What kind of place a likelihood's highest point is: a smooth peak, an edge, a corner or none."""

import math
from dataclasses import replace

import numpy as np

from estimand.stats.data import Likelihood
from estimand.stats.numerics import (
    STEP,
    Axis,
    Peak,
    Surface,
    ascend,
    derivatives,
    rounding_at,
    settle,
)
from estimand.stats.numerics.checks import Floats

_NOT_UNIQUE = (
    "The likelihood has no single maximum: it is flat, or rises for ever, as {} changes. Are "
    "there too few data, do two parameters do the same job, or does a line separate the outcomes?"
)


class NoMaximum(ValueError):
    pass


class Maximum:
    """`theta` is the place and `top` the height. A smooth peak has its covariance's `root`."""

    def __init__(self, likelihood: Likelihood, stretched: Surface, peak: Peak) -> None:
        self._stretched = stretched
        self._plain = replace(stretched, function=likelihood.heights, axes=[Axis()] * peak.t.size)
        self.theta, self.top = stretched.theta(peak.t), peak.height
        self.root: Floats | None = None
        self.on_boundary = False
        self._ends: dict[int, float] = {}
        if self.top == math.inf:
            raise NoMaximum(f"The likelihood has no maximum: it is infinite near {self.theta}.")
        if not peak.smooth:
            self._settle_on_boundary()
        if not self.on_boundary:
            self._measure_curvature(peak)
        if self.root is None:
            self._require_unique(peak)

    @property
    def estimate(self) -> Floats:
        """As `theta`, but exactly on an end, where the function itself may give 0 · log 0."""
        return np.array([self._ends.get(at, value) for at, value in enumerate(self.theta)])

    def _moved(self, at: int, value: float) -> float:
        return self._plain.height(np.where(np.arange(self.theta.size) == at, value, self.theta))

    def _settle_on_boundary(self) -> None:
        """Moves onto the end of a range if it is as high there, and notices a cliff."""
        widths = self._plain.widths(self.theta)
        for at, axis in enumerate(self._stretched.axes):
            name, here, ends = self._plain.names[at], self.theta[at], []
            for end, limit in zip((axis.low, axis.high), axis.limits, strict=True):
                far = math.copysign(max(1e12, 10 * abs(here)), end)
                probe = float(axis.theta(limit)) if math.isfinite(end) else far
                # So far out, rounding alone can make a level likelihood seem to peak.
                slack = 0.1 if math.isinf(end) and abs(here) > 1e7 else rounding_at(self.top)
                level = (
                    math.isinf(end)
                    and (here > 0) == (end > 0)
                    and abs(here) > 1e6
                    and self._moved(at, here / 3) > self.top - 0.01
                )
                if (height := self._moved(at, probe)) >= self.top - slack or level:
                    ends.append((end, height, limit))
            if len(ends) == 2:
                raise NoMaximum(_NOT_UNIQUE.format(name))
            for end, height, limit in ends:
                rise = height - self._moved(at, float(axis.theta(limit * 0.9)))
                if math.isinf(end) or not rise < 1e-2:
                    raise NoMaximum(
                        f"The likelihood has no maximum: it keeps rising as {name} goes to {end:g}."
                    )
                self.on_boundary, self.theta[at], self._ends[at] = True, axis.theta(limit), end
            nudge = 1e-6 * widths[at] + 4 * math.ulp(here)
            self.on_boundary |= min(self._moved(at, here + s) for s in (-nudge, nudge)) == -math.inf

    def _measure_curvature(self, peak: Peak) -> None:
        jitter = self._plain.heights(np.outer(1 + 1e-15 * np.arange(-4, 5), self.theta))
        if not (rounding := float(np.ptp(np.nan_to_num(jitter, neginf=-1e300)))) < 1e-2:
            raise NoMaximum(
                "The likelihood seems to have no maximum: it keeps rising until its value is lost "
                f"in rounding, near {self.theta}. If the data are huge, shift or rescale them."
            )
        axes = zip(self._stretched.axes, peak.t, strict=True)
        stretch = np.exp([axis.log_stretch(t) for axis, t in axes])
        basis = stretch[:, None] * peak.basis if peak.smooth else None
        # Shorter steps are needed near the end of a range, and longer ones to beat rounding.
        least = 300 * math.sqrt(rounding)
        for step in dict.fromkeys(max(STEP / shrink, least) for shrink in (1, 10, 100)):
            found = ascend(self._plain, self.theta, basis, step=step)
            if not found.smooth:
                continue
            (slope, bend, _), (far_slope, far_bend, _) = (
                derivatives(self._plain, found.t, found.height, k * found.basis, step)
                for k in (1, 2)
            )
            if np.isfinite(far_bend).all():  # Richardson's extrapolation to a step of 0
                slope, bend = (16 * slope - far_slope / 2) / 15, (4 * bend - far_bend / 4) / 3
            curvatures, directions = np.linalg.eigh(bend)
            if abs(curvatures - 1).max() < 0.3:
                self.theta = found.t + found.basis @ np.linalg.solve(bend, slope)
                self.top = self._plain.height(self.theta)
                self.root = found.basis @ directions / np.sqrt(curvatures)
                return

    def _require_unique(self, peak: Peak) -> None:
        """Shifts each parameter a little. If the others can make up for it, this is a ridge."""
        surface, widths = self._stretched, self._plain.widths(self.theta)
        for at, axis in enumerate(surface.axes):
            for shifted in self.theta[at] + 0.05 * widths[at] * np.array([-1, 1]):
                if not axis.low < shifted < axis.high:
                    continue
                height = self._moved(at, shifted)
                if surface.size > 1:
                    rest = surface.holding(at, axis.t(shifted))
                    height = settle(rest, ascend(rest, np.delete(peak.t, at))).height
                if height >= self.top - 10 * rounding_at(self.top):
                    raise NoMaximum(_NOT_UNIQUE.format(surface.names[at]))
