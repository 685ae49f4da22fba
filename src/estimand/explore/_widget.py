"""The explorer as a widget: the kernel calls its function on every move, and one step ahead."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from estimand.files import bundle

from ._controls import positions
from ._drawing import draw
from ._scene import Scene
from ._still import still

STATIC = Path(__file__).parent / "static"


class Explorer(anywidget.AnyWidget):
    """A function from control values to a Scene, with the controls that feed it.

    Each keyword names an argument of the function and gives its ipywidgets control; observe or
    link them through `controls`. `play` names a slider that gets Step and Play buttons.
    `stops` lists, for any control, the only values that the website is to offer.
    """

    _esm = bundle(STATIC / "widget.js")
    _css = (STATIC / "explorer.css").read_text(encoding="utf-8")

    # Lists, not dictionaries: saved widget state sorts keys, which would shuffle the controls.
    _setup = traitlets.Dict().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        function: Callable[..., Scene],
        /,
        *,
        play: str | None = None,
        stops: Mapping[str, Sequence[Any]] | None = None,
        **controls: Any,
    ) -> None:
        inspect.signature(function).bind(**controls)
        self.function, self.controls, self.stops = function, controls, dict(stops or {})
        self.positions = {name: positions(name, control) for name, control in controls.items()}
        if unknown := {*self.stops, *([play] if play else [])} - controls.keys():
            raise ValueError(f"play and stops must name controls, and {unknown} does not.")
        self.play, self.start = play, self.values
        self._moving = False
        super().__init__(_setup=self.setup(self.positions), _frame=self._current_frame())
        self.on_msg(self._on_message)
        for control in controls.values():
            control.observe(self._on_value, "value")

    @property
    def values(self) -> dict[str, Any]:
        """The controls' present values."""
        return {name: control.value for name, control in self.controls.items()}

    @property
    def scene(self) -> Scene:
        """The scene for the present values."""
        return self.function(**self.values)

    def setup(self, rows: Mapping[str, Any]) -> dict[str, Any]:
        controls = [row.describe(name, self.start[name]) for name, row in rows.items()]
        return {"controls": controls, "play": self.play}

    def _current_frame(self) -> dict[str, Any]:
        rows = [(self.positions[name], value) for name, value in self.values.items()]
        return {
            "drawing": draw(self.scene),
            "at": [row.nearest(value) for row, value in rows],
            "labels": [row.label(value) for row, value in rows],
        }

    def _on_value(self, _change: object) -> None:
        if not self._moving:
            self._frame = self._current_frame()

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        (self._on_peek if "peek" in message else self._on_move)(message)

    def _on_peek(self, message: dict[str, Any]) -> None:
        """Draws where a control may go next, without moving it, so that the step shows at once."""
        name, at = message["peek"]
        try:
            drawing = draw(self.function(**self.values | {name: self.positions[name].values[at]}))
        except Exception:  # it is reported if the reader does go there
            drawing = None
        self.send({"peeked": message["view"], "round": message["round"], "drawing": drawing})

    def _on_move(self, message: dict[str, Any]) -> None:
        error = None
        self._moving = True
        try:
            for name, at in message["move"].items():
                self.controls[name].value = self.positions[name].values[at]
            self._frame = self._current_frame()
        except Exception as failure:  # shown in the readout; a kernel log would go unseen
            error = f"{type(failure).__name__}: {failure}"
        finally:
            self._moving = False
            self.send({"done": message["view"], "error": error})

    def __repr__(self) -> str:
        return f"Explorer: {self._frame['drawing']['readout']}"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"image/png": still(self._frame["drawing"], "png")}, metadata
