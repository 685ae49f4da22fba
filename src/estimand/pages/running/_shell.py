"""An IPython shell that keeps what each cell shows, as a Jupyter kernel would send it."""

import atexit
import contextlib
import io
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from unittest import mock

import ipywidgets
import matplotlib
import matplotlib.pyplot as plt
from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.figure import Figure
from matplotlib_inline import backend_inline
from traitlets.config import Config

# Keys of a bundle, beside its media types.
STREAM, FAILURE, CAPTURED = "estimand/stream", "estimand/failure", "estimand/captured"


@dataclass
class Shown:
    bundle: dict[str, Any]
    metadata: dict[str, Any] = field(default_factory=dict)
    display_id: str | None = None


class _Area(list[Shown]):
    """A cell's outputs, or those of an Output widget."""

    clear_at_next = False

    def show(self, shown: Shown) -> None:
        if self.clear_at_next:
            self.clear()
        self.clear_at_next = False
        self.append(shown)


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, shell: "Shell", name: str) -> None:
        self.shell, self.name = shell, name

    def write(self, text: str) -> int:
        if text:
            self.shell.areas[-1].show(Shown({STREAM: (self.name, text)}))
        return len(text)


class _Publisher(DisplayPublisher):
    shell: Any

    def publish(self, data: Any, metadata: Any = None, *_source: Any, **options: Any) -> None:
        shown = Shown(data, metadata or {}, (options.get("transient") or {}).get("display_id"))
        area = self.shell.areas[-1]
        if options.get("update"):
            area[:] = [shown if each.display_id == shown.display_id else each for each in area]
        else:
            area.show(shown)

    def clear_output(self, wait: bool = False) -> None:
        area = self.shell.areas[-1]
        area.clear_at_next = wait
        if not wait:
            area.clear()


class _LastValue(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.areas[-1].show(Shown(format_dict, md_dict or {}))

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Formatter(DisplayFormatter):
    parent: Any

    def format(self, obj: Any, include: Any = None, exclude: Any = None) -> Any:
        if isinstance(obj, Figure | ipywidgets.Widget):
            return {CAPTURED: self.parent.capture(obj)}, {}
        if callable(obj) and isinstance(getattr(obj, "widget", None), ipywidgets.interactive):
            return {}, {}  # the function that `interact` hands back
        return super().format(obj, include, exclude)  # type: ignore[no-untyped-call]


class _Compiler(CachingCompiler):
    filename = ""

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return self.filename


class Shell(InteractiveShell):
    """`capture` takes each figure or widget as it is shown, since it may change afterwards."""

    areas: list[_Area]
    widget_areas: dict[Any, _Area]
    capture: Callable[[Any], Any]
    compile: Any

    def run(self, code: str, filename: str) -> list[Shown]:
        self.areas, self.compile.filename = [_Area()], filename
        out, err = _Stream(self, "stdout"), _Stream(self, "stderr")
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            self.run_cell(code, store_history=True)  # type: ignore[no-untyped-call]
            try:
                plt.show()
            except Exception:
                self.showtraceback()
        return self.areas[0]

    def init_display_formatter(self) -> None:
        self.display_formatter = _Formatter(parent=self)

    def init_virtualenv(self) -> None:
        pass

    def enable_matplotlib(self, gui: Any = None) -> tuple[str, str]:
        return "inline", backend_inline.__name__

    def ask_exit(self) -> None:
        raise RuntimeError("a page cannot exit")

    def showtraceback(self, exc_tuple: Any = None, *_arguments: Any, **_options: Any) -> None:
        error = exc_tuple[1] if isinstance(exc_tuple, tuple) else sys.exception()
        if isinstance(error, KeyboardInterrupt):
            raise error
        self.areas[0].append(Shown({FAILURE: error}))

    showsyntaxerror = showindentationerror = showtraceback  # type: ignore[assignment]


@contextlib.contextmanager
def fresh_shell(folder: Path, capture: Callable[[Any], Any]) -> Iterator[Shell]:
    """As a new kernel would start in this folder. The process is left as it was found."""
    with contextlib.ExitStack() as stack:
        stack.enter_context(contextlib.chdir(folder))
        stack.enter_context(matplotlib.rc_context())
        stack.enter_context(mock.patch.object(sys, "path", [str(folder), *sys.path]))
        stack.enter_context(mock.patch.object(sys, "dont_write_bytecode", True))
        stack.callback(sys.modules.__setitem__, "__main__", sys.modules["__main__"])
        stack.callback(plt.switch_backend, "agg")
        plt.switch_backend(f"module://{backend_inline.__name__}")
        shell = Shell.instance(
            config=Config({"HistoryManager": {"enabled": False}}),
            ipython_dir=stack.enter_context(tempfile.TemporaryDirectory()),
            display_pub_class=_Publisher,
            displayhook_class=_LastValue,
            compiler_class=_Compiler,
        )
        stack.callback(Shell.clear_instance)
        stack.callback(atexit.unregister, shell.atexit_operations)
        shell.capture, shell.widget_areas = capture, {}

        # With no kernel, an Output widget would let what it should hold fall into the cell.
        def enter(widget: Any) -> None:
            shell.areas.append(shell.widget_areas.setdefault(widget, _Area()))

        def leave(_widget: Any, *_error: Any) -> None:
            shell.areas.pop()

        stack.enter_context(mock.patch.multiple(ipywidgets.Output, __enter__=enter, __exit__=leave))
        yield shell


@contextlib.contextmanager
def warnings_shown_as(action: Any) -> Iterator[None]:
    """Notices of upkeep are for a library's authors, so they are neither errors nor shown."""
    with warnings.catch_warnings(action=action):
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        for upkeep in (DeprecationWarning, PendingDeprecationWarning, ResourceWarning):
            warnings.simplefilter("ignore", upkeep)
        # Python's own form would publish the paths of the author's machine.
        vars(warnings)["showwarning"] = lambda message, category, *_: print(
            f"{category.__name__}: {message}", file=sys.stderr
        )
        yield
