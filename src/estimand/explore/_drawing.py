"""Turns a scene into a drawing: whole-number geometry that a renderer can paint without sums."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike, NDArray

from estimand.stats.display import look

from ._scene import Band, Bars, Curve, Intervals, Mark, Panel, Points, Rule, Scene, Ticks

Json = dict[str, Any]
UNITS = 2000  # across a panel; finer than a pixel on any screen
_NEAR, _FAR = 0.05 * UNITS, 1000 * UNITS


@dataclass(frozen=True)
class _Axis:
    limits: tuple[float, float]
    log: bool

    def __post_init__(self) -> None:
        low, high = self.limits
        if not (0 if self.log else -math.inf) < low < high < math.inf:
            raise ValueError(
                f"Axis limits must be finite and rising, and positive on a log axis: {self.limits}."
            )

    def place(self, values: ArrayLike) -> NDArray[np.float64]:
        values = np.atleast_1d(np.asarray(values, dtype=float))
        if np.isnan(values).any():
            raise ValueError("A mark has a NaN coordinate.")
        low, high = self.limits
        with np.errstate(divide="ignore", over="ignore"):
            if self.log:
                shares = np.log(np.maximum(values, 0) / low) / math.log(high / low)
            else:
                shares = (values - low) / (high - low)
            placed: NDArray[np.float64] = np.rint(shares * UNITS).clip(-_FAR, _FAR)
        return placed

    def ticks(self, chosen: Ticks | None) -> list[list[Any]]:
        if chosen is None:
            chosen = _round_numbers(*self.limits, self.log)
        if not isinstance(chosen, Mapping):
            chosen = {at: f"{at + 0:.10g}".replace("-", "−") for at in chosen}
        places = zip(self.place(list(chosen)), chosen.values(), strict=True)
        return [[int(at), label] for at, label in places if 0 <= at <= UNITS]


def draw(scene: Scene) -> Json:
    if not isinstance(scene, Scene):
        raise TypeError(f"An explorer's function must return a Scene, not {type(scene).__name__}.")
    return {"panels": [_panel(panel) for panel in scene.panels], "readout": scene.readout}


def _panel(panel: Panel) -> Json:
    x, y = _Axis(panel.xlim, panel.xlog), _Axis(panel.ylim, panel.ylog)
    axes = {
        "title": panel.title,
        "xlabel": panel.xlabel,
        "ylabel": panel.ylabel,
        "xticks": x.ticks(panel.xticks),
        "yticks": y.ticks(panel.yticks),
    }
    return {"axes": axes, "marks": [_mark(mark, x, y) for mark in panel.marks]}


def _mark(mark: Mark, x: _Axis, y: _Axis) -> Json:
    appearance = {"label": mark.label, **look(mark.role)._asdict()}
    edge_to_edge = np.array([0.0, UNITS])
    match mark:
        case Curve():
            appearance |= {"kind": "line", "thin": mark.thin}
            columns = [x.place(mark.x), y.place(mark.y)]
        case Rule(x=None, y=at) if at is not None:
            appearance |= {"kind": "line", "thin": False}
            columns = [edge_to_edge, y.place(at)]
        case Rule(x=at, y=None) if at is not None:
            appearance |= {"kind": "line", "thin": False}
            columns = [x.place(at), edge_to_edge]
        case Band():
            appearance |= {"kind": "band"}
            columns = [x.place(mark.x), y.place(mark.low), y.place(mark.high)]
        case Bars():
            appearance |= {"kind": "bars"}
            half = np.divide(mark.width, 2)
            sides = [x.place(np.subtract(mark.x, half)), x.place(np.add(mark.x, half))]
            columns = [*sides, y.place(mark.bottom), y.place(mark.top)]
        case Points():
            appearance |= {"kind": "points", "size": mark.size}
            columns = [x.place(mark.x), y.place(mark.y)]
        case Intervals():
            appearance |= {"kind": "intervals", "thin": mark.thin}
            columns = [x.place(mark.low), x.place(mark.high), y.place(mark.y)]
        case _:
            raise TypeError(f"Cannot draw {mark!r}. A Rule takes x or y, but not both.")
    columns = list(np.broadcast_arrays(*columns))
    if isinstance(mark, Curve | Band):
        columns[1:] = [_flatten_unseen(heights) for heights in columns[1:]]
    return {"look": appearance, "columns": [column.astype(int).tolist() for column in columns]}


def _flatten_unseen(heights: NDArray[Any]) -> NDArray[Any]:
    """Points deep in an off-panel stretch cost bytes and change nothing that is seen."""
    side = np.sign(heights - heights.clip(-_NEAR, UNITS + _NEAR))
    unseen = np.ones(side.size, dtype=bool)
    unseen[1:] &= side[1:] == side[:-1]
    unseen[:-1] &= side[:-1] == side[1:]
    return np.where(unseen, heights.clip(-_NEAR, UNITS + _NEAR), heights)


@lru_cache(maxsize=1024)
def _round_numbers(low: float, high: float, log: bool) -> tuple[float, ...]:
    if log:
        powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
        multiples = (1, 2, 5) if len(powers) <= 3 else (1,)
        return tuple(m * 10.0**p for p in powers[:: 1 + len(powers) // 8] for m in multiples)
    return tuple(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high))
