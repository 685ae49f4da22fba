"""A drawing as a matplotlib picture, for readers and viewers that run no scripts."""

import io
import textwrap
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from estimand.stats.display import settings

from ._drawing import UNITS, Json


def still(drawing: Json, image_format: str) -> bytes:
    panels = drawing["panels"]
    across = min(len(panels), 2)
    down = -(-len(panels) // across)
    with matplotlib.style.context([settings(), {"text.parse_math": False}], after_reset=True):
        figure = Figure(figsize=(7, 3.3 * down))
        for at, panel in enumerate(panels):
            _paint_panel(figure.add_subplot(down, across, at + 1), panel, 70 // across)
        legend = {
            label: handle
            for axes in figure.axes
            for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)
        }
        if legend:
            figure.legend(legend.values(), legend, loc="outside upper left", ncols=2)
        return image_bytes(figure, image_format)


def image_bytes(figure: Figure, image_format: str, **options: Any) -> bytes:
    buffer = io.BytesIO()
    # Without a date or random ids, the same figure always gives the same file.
    with matplotlib.rc_context({"svg.hashsalt": "estimand"}):
        figure.savefig(buffer, format=image_format, metadata={"Date": None}, **options)
    return buffer.getvalue()


def _paint_panel(axes: Axes, panel: Json, title_width: int) -> None:
    for mark in panel["marks"]:
        _paint_mark(axes, mark["look"], *(np.array(column) for column in mark["columns"]))
    frame = panel["axes"]
    for axis, ticks in [(axes.xaxis, frame["xticks"]), (axes.yaxis, frame["yticks"])]:
        axis.set_ticks([at for at, _ in ticks], [label for _, label in ticks])
    axes.set(xlim=(0, UNITS), ylim=(0, UNITS), xlabel=frame["xlabel"], ylabel=frame["ylabel"])
    axes.set_title(textwrap.fill(frame["title"], title_width))


def _paint_mark(axes: Axes, look: Json, *columns: Any) -> None:
    named = {"color": look["color"], "label": look["label"] or None}
    dashes = (0, tuple(look["dashes"])) if look["dashes"] else "-"
    stroke: Json = {"linestyle": dashes, "linewidth": 1 if look.get("thin") else 2}
    match look["kind"], columns:
        case "line", (x, y):
            axes.plot(x, y, **named, **stroke)
        case "band", (x, low, high):
            axes.fill_between(x, low, high, alpha=0.2, linewidth=0, **named)
        case "bars", (left, right, bottom, top):
            axes.bar(left, top - bottom, right - left, bottom, align="edge", alpha=0.45, **named)
        case "points", (x, y):
            axes.scatter(x, y, s=2 * look["size"] ** 2, marker=look["marker"], **named)
        case "intervals", (low, high, y):
            axes.hlines(y, low, high, **named, **(stroke if look["thin"] else {"linewidth": 3}))
