"""The highest point of a density that has no formula for it."""

import math

import numpy as np

from estimand.stats.numerics import Axis, Line, LogFunction, rounding_at
from estimand.stats.numerics.checks import Floats


def highest_point(log_density: LogFunction, nodes: Floats, support: tuple[float, float]) -> float:
    """The mode, given nodes that cover the distribution."""
    axis = Axis(*support)
    line = Line(lambda t: log_density(axis.theta(t)), axis)
    line.add(axis.t(nodes))
    heights = line.heights
    level = heights >= heights.max() - 1e-9
    if level.mean() > 0.9 and np.ptp(axis.theta(line.t[level])) > 0.5 * np.ptp(nodes):
        raise ValueError("This density is flat, so it has no single mode.")
    if (
        min(heights[[0, -1]]) > heights.min() + 1e-9
        and heights[1:-1].max() <= heights[[0, -1]].max()
    ):
        raise ValueError("This density is U-shaped, so it has no single mode.")
    for at, limit, end in zip((0, -1), axis.limits, support, strict=True):
        at_limit = line.function(np.array([limit]))[0] if math.isfinite(end) else -math.inf
        if level[at] and at_limit >= heights[at] - 1e-9:
            return end
    places, tops = line.summits(depth=rounding_at(line.top) + 1)
    modes = axis.theta(places[tops >= tops[0] - 10 * rounding_at(tops[0])])
    if modes.size > 1:
        raise ValueError(f"There is no single mode: {modes[0]:g} and {modes[1]:g} tie.")
    return float(modes[0])
