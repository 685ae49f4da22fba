"""A plot laid out again for a phone, so that its lettering keeps its size."""

import pickle
import textwrap
from typing import Any

import cloudpickle
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import AutoLocator
from matplotlib.transforms import ScaledTranslation

_INCHES, _LETTERS = 3.7, 40  # across a phone


def for_phone(figure: Figure) -> Figure | None:
    """A narrow copy, with panels that stood side by side now one above another."""
    width, height = figure.get_size_inches()
    if width < 1.3 * _INCHES or figure.subfigs:
        return None
    # Or the copy would join pyplot's open figures, and be shown as well.
    manager, figure.canvas.manager = figure.canvas.manager, None
    try:
        narrow: Figure = cloudpickle.loads(cloudpickle.dumps(figure))
    except (TypeError, pickle.PicklingError):  # it holds something that cannot be copied
        return None
    finally:
        figure.canvas.manager = manager
    panels = _row_of_panels(narrow) * is_row(figure)
    narrow.set_size_inches(
        _INCHES,
        2.3 * len(panels)
        if panels
        else max(height * (0.9 if figure.get_layout_engine() else 0.65), 2.4),
    )
    if panels:
        _stack(narrow, panels)
    for axes in narrow.axes:
        _fit_lettering(axes)
    _move_legends(narrow)
    return narrow


def is_row(figure: Figure) -> bool:
    return bool(figure.get_layout_engine() and _row_of_panels(figure))


def _row_of_panels(figure: Figure) -> list[Axes]:
    specs = [axes.get_subplotspec() for axes in figure.axes]
    in_a_row = [spec.get_geometry() if spec else None for spec in specs]
    count = len(specs)
    return figure.axes * (count > 1 and in_a_row == [(1, count, at, at) for at in range(count)])


def _stack(figure: Figure, panels: list[Axes]) -> None:
    column = figure.add_gridspec(len(panels), 1)
    for at, axes in enumerate(panels):
        axes.set_subplotspec(column[at])
        if axes.get_shared_y_axes().joined(axes, panels[0]) and axes.axison:
            axes.tick_params(labelleft=True)
            axes.set_ylabel(axes.get_ylabel() or panels[0].get_ylabel())


def _fit_lettering(axes: Axes) -> None:
    for place in ("left", "center"):
        if title := axes.get_title(place):
            axes.set_title(_wrapped(title, _LETTERS - 6), loc=place)
    axes.xaxis.label.set_text(_wrapped(axes.get_xlabel(), _LETTERS))
    axes.yaxis.label.set_text(_wrapped(axes.get_ylabel(), _LETTERS - 10))
    if isinstance(locator := axes.xaxis.get_major_locator(), AutoLocator):
        locator.set_params(nbins=4)


def _wrapped(text: str, letters: int) -> str:
    """A break inside maths would stop it being typeset, so its spaces are hidden meanwhile."""
    pieces = text.split("$")
    pieces[1::2] = [piece.replace(" ", "\0") for piece in pieces[1::2]]
    hidden = "$".join(pieces)
    room = letters + sum(len(piece) // 2 + 2 for piece in pieces[1::2])
    return textwrap.fill(hidden, room, break_long_words=False, break_on_hyphens=False).replace(
        "\0", " "
    )


def _move_legends(figure: Figure) -> None:
    """Inside so small a plot they would cover the data, so each goes beneath its own."""
    owners: list[tuple[Any, Any]] = [(figure, legend) for legend in figure.legends]
    owners += [(axes, legend) for axes in figure.axes if (legend := axes.get_legend())]
    for owner, legend in owners:
        labels = [_wrapped(text.get_text(), _LETTERS - 10) for text in legend.get_texts()]
        columns = 2 if max(map(len, labels), default=0) < 13 else 1
        entries = {"handles": legend.legend_handles, "labels": labels, "ncols": columns}
        entries |= {"title": legend.get_title().get_text(), "alignment": "left"}
        legend.remove()
        if owner is figure:
            figure.legend(**entries, loc="outside upper left")
        else:
            below = owner.transAxes + ScaledTranslation(0, -0.52, figure.dpi_scale_trans)
            owner.legend(
                **entries,
                loc="upper left",
                bbox_to_anchor=(0, 0),
                bbox_transform=below,
                borderaxespad=0,
            )
        lines = -(-sum(label.count("\n") + 1 for label in labels) // columns)
        figure.set_figheight(figure.get_figheight() + 0.22 * lines + 0.1)
