"""Where our run of a notebook may differ from the student's own.

Saved outputs can be forged, so they earn a look from a person and never a mark.
"""

import re
import sys
from collections import defaultdict

from estimand.classroom.identity import Notebook
from estimand.classroom.setting import sets
from estimand.practice.answers import MISSING, Unread, Value

from ._notebook_run import Mishap, Run, is_blank

# Errors that depend on the machine, and not only on the notebook.
_OF_THE_MACHINE = re.compile(
    r"ran out of \w+|ended its process|wrote too much to disk|made a folder that cannot be read"
    r"|\b(Import|ModuleNotFound|Memory|OS|Permission|FileNotFound|URL|Connection|EOF|Usage|Tcl"
    r"|BlockingIO|CalledProcess|NotImplemented)Error\b|\[Errno -?\d+\]"
    r"|AttributeError: (module |`)|unexpected keyword argument|can't start new thread"
)
_CHECKED = re.compile(r"(?m)^- ([✓✗○]) `(\w+)`: (Ready to be marked)?")
_UNDEFINED = re.compile(r"NameError: name '(\w+)'")


class Suspicion:
    def __init__(self, notebook: Notebook, run: Run) -> None:
        self._notebook, self._run = notebook, run
        self._checks: dict[str, set[str]] = defaultdict(set)
        for cell in run.cells:
            for sign, name, readable in _CHECKED.findall(cell.output):
                self._checks[name].add("readable" if readable else sign)
        self._causes = [(m.at, cause) for m in run.mishaps if (cause := self._unlike_theirs(m))]
        if run.stopped_at < len(run.cells):
            self._causes.append((run.stopped_at, "was reached when the notebook's time ran out"))

    def passed_own_check(self, name: str) -> bool:
        unread = not isinstance(self._run.responses.get(name), Value)
        return "✓" in self._checks[name] or (unread and "readable" in self._checks[name])

    def on(self, name: str) -> str:
        """Why this answer may be other than the student saw, or "" if nothing suggests so."""
        response = self._run.responses.get(name, MISSING)
        if any(not cell.is_code and sets(name, cell.source) for cell in self._notebook.cells):
            return "an answer is typed in a cell that is not code"
        if isinstance(response, Unread) and (found := _OF_THE_MACHINE.search(response.message)):
            return f"trying {name} met what may be our machine's doing: {found[0].rstrip(' `:')}"
        seen_wrong = isinstance(response, Value) and self._checks[name] == {"✗"}
        set_at = self._run.set_at.get(name, len(self._run.cells))
        left_blank = name in self._run.responses and is_blank(response)
        for at, cause in self._causes:
            cut_off = self._run.cells[at : None if at == self._run.stopped_at else at + 1]
            mentioned = any(re.search(rf"\b{name}\b", cell.source) for cell in cut_off)
            # A function is tried later than it is set, so any cell can bear on it.
            upstream = at <= set_at or isinstance(response, Unread)
            if mentioned or (upstream and not seen_wrong and not left_blank):
                return f"code cell {at + 1} {cause}"
        setting = [cell.count for cell in self._run.cells if cell.count and sets(name, cell.source)]
        if setting != sorted(setting) and not seen_wrong:
            return f"the cells that set {name} were last run in another order"
        return ""

    def _unlike_theirs(self, mishap: Mishap) -> str:
        cell, error = self._run.cells[mishap.at], mishap.error[:120]
        if mishap.lacked:
            return f"wanted {mishap.lacked}"
        if _OF_THE_MACHINE.search(mishap.error):
            return happened(error)
        if cell.ran:
            return f"ran for the student, but here it {happened(error)}"
        if cell.failed:
            return ""
        if error.startswith("SyntaxError") and self._notebook.python > sys.version_info[:2]:
            return "may need the student's newer Python"
        undefined = _UNDEFINED.match(error)
        below = self._run.cells[mishap.at + 1 :]
        if undefined and any(_defines(undefined[1], later.source) for later in below):
            return f"needs {undefined[1]}, which is defined below it"
        return ""


def _defines(name: str, source: str) -> bool:
    pattern = rf"(?m)^[^#=\n]*\b{name}\b[\w, ()]*=(?!=)|\b(def|class|import|as)\b.*\b{name}\b"
    return name in source and any(re.search(pattern, line[:300]) for line in source.split("\n"))


def happened(error: str) -> str:
    return error if re.match(r"[a-z]+ ", error) else f"stopped with {error}"
