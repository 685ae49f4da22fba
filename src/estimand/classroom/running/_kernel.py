"""Runs one student's cells as Jupyter would, and reads their answers into plain values."""

import builtins
import getpass
import io
import re
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

import matplotlib
import matplotlib.pyplot as plt
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from estimand import classroom
from estimand.classroom.setting import unpackable
from estimand.practice import Numbers, Sheet
from estimand.practice.answers import Form, Part, Unread, read, response_from_json
from estimand.practice.exercises import PREAMBLE, Files, judge, write_missing

_UNSET = object()
_IDLE_MAGICS = "matplotlib pip conda mamba uv debug pdb autosave clear"


def _nothing(*_arguments: Any, **_options: Any) -> str:
    return ""


class Kernel:
    """Made once, before any student's work is seen, and then copied by fork for each of them."""

    def __init__(self) -> None:
        settings = Config({"HistoryManager": {"enabled": False}})
        with tempfile.TemporaryDirectory() as profile:  # so that the instructor's is not used
            self.shell = cast(Any, InteractiveShell.instance(config=settings, ipython_dir=profile))
        # There is no screen, keyboard or shell, and asking for one must not stop a cell.
        for name in ("system", "ask_exit", "showtraceback", "showsyntaxerror"):
            setattr(self.shell, name, _nothing)
        for name in _IDLE_MAGICS.split():
            self.shell.register_magic_function(_nothing, "line", name)
        self.shell.enable_matplotlib = lambda *_: (None, "agg")  # which %pylab calls
        self.shell.displayhook.compute_format_data = lambda _: ({}, {})
        self.lacked = ""
        self.shell.getoutput = self._lacking("the output of a shell command", SList)
        self.shell.register_magic_function(self._lacking("%store", str), "line", "store")
        builtins.input = getpass.getpass = self._lacking("the keyboard", str)
        sys.breakpointhook = _nothing
        warnings.simplefilter("ignore")
        # Whatever is loaded now is not loaded again for each student.
        plt.figure().add_subplot(title="$x$").figure.savefig(io.BytesIO())  # type: ignore[union-attr]
        for module, name in [(matplotlib, "use"), (plt, "switch_backend")]:
            setattr(module, name, _nothing)
        self.held: dict[str, Any] = {}
        self.answered: dict[str, Any] = {}
        self.run(PREAMBLE, None)  # so that the set-up cell may stand anywhere, or be gone

    def _lacking(self, what: str, empty: Callable[[], Any]) -> Any:
        def stand_in(*_arguments: Any, **_options: Any) -> Any:
            self.lacked = what
            return empty()

        return stand_in

    def begin(self, numbers: dict[str, Numbers], names: list[str], files: Files) -> dict[str, Any]:
        class Homework:
            """Gives the marker's numbers, whatever has become of the notebook's own."""

            def __init__(self, *_arguments: Any) -> None:
                self.question = self.check = self.hint = _nothing
                self.numbers = lambda exercise_id: unpackable(numbers[exercise_id])

        vars(classroom)["Homework"] = Homework
        self.shell.user_ns["homework"] = Homework()
        sys.path.insert(0, str(Path.cwd()))  # for a module that the notebook itself writes
        self.held = dict.fromkeys(names, _UNSET)
        write_missing(files, Path.cwd())
        return {}

    def run(self, source: str, count: int | None) -> dict[str, Any]:
        """Says how the cell failed, if it did, what it lacked, and which answers it set."""
        self.lacked = ""
        self.shell.execution_count = count or self.shell.execution_count  # as Out[7] expects
        signal.signal(signal.SIGINT, signal.default_int_handler)
        result = self.shell.run_cell(source, store_history=True)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        plt.close("all")
        changed, words = [], set(re.findall(r"\w+", source))
        for name, before in self.held.items():
            now = self.shell.user_ns.get(name, before)
            # An answer can be changed in place, but a function is not changed by being called.
            if now is not before or (name in words and now is not _UNSET and not callable(now)):
                self.held[name] = now
                changed.append(name)
        error = result.error_before_exec or result.error_in_exec
        failed = error is not None and not isinstance(error, SystemExit)
        said = f"{type(error).__name__}: {error}"[:300] * failed
        return {"set": changed, "error": said, "lacked": self.lacked}

    def read(self, part: dict[str, Any], form: dict[str, Any], again: bool) -> dict[str, Any]:
        """`again` asks for the last value that was not blank."""
        name = part["name"]
        answer = self.answered.get(name, self.held[name]) if again else self.held[name]
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            response = read(Part(**part), Form(**form), answer)
            if getattr(response, "status", "") != "missing":
                self.answered[name] = answer
            return asdict(response)
        except BaseException as error:
            return asdict(Unread("unreadable", f"Reading it stopped with {type(error).__name__}."))
        finally:
            signal.signal(signal.SIGINT, signal.SIG_IGN)

    def judge(self, sheet: dict[str, Any], responses: dict[str, Any]) -> dict[str, Any]:
        """Only ever asked of a copy that has run no student's code."""
        keyed = Sheet.from_json(sheet)
        answers = {name: response_from_json(response) for name, response in responses.items()}
        return {v.part.name: [v.status, v.message] for v in judge(keyed, keyed.draws[0], answers)}
