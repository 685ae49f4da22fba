"""Runs one notebook in a kernel, and gathers the values of its answers."""

import time
from dataclasses import dataclass
from typing import Any

from estimand.classroom.identity import Cell
from estimand.classroom.running import ENDED, TOO_SLOW, Kernel, KernelLostError, Nursery
from estimand.classroom.setting import only_shows, without_packed_exercises
from estimand.practice import Draw, Sheet
from estimand.practice.answers import (
    FAMILIES,
    Form,
    Part,
    Response,
    Unread,
    Value,
    read,
    response_from_json,
)


@dataclass(frozen=True)
class Mishap:
    """What befell a code cell: an `error`, or the thing that it `lacked` here."""

    at: int
    error: str = ""
    lacked: str = ""


class Run:
    """If a step kills the kernel, the notebook is run again without that step.

    `set_at` gives the cell after which each answer was read.
    """

    def __init__(
        self, draws: list[tuple[Sheet, Draw]], cells: list[Cell], nursery: Nursery
    ) -> None:
        self._forms = {p.name: (p, d.forms[p.name]) for s, d in draws for p in s.question.parts}
        self._keys = {name: rows[0] for _, draw in draws for name, rows in draw.rows.items()}
        self._limits, self._seconds_left = nursery.limits, nursery.limits.submission_seconds
        self._fatal: dict[tuple[int, str], str] = {}
        self.cells, self.timed_out, self.stopped_at = cells, False, len(cells)
        numbers = {sheet.question.id: draw.numbers for sheet, draw in draws}
        files = {name: text for sheet, _ in draws for name, text in sheet.files.items()}
        forgiven = set()
        while True:
            self.responses: dict[str, Response] = {}
            self.set_at: dict[str, int] = {}
            self.mishaps: list[Mishap] = []
            with nursery.kernel() as kernel:
                kernel.ask("begin", numbers=numbers, names=list(self._forms), files=files)
                try:
                    self._run_cells(kernel)
                    return
                except KernelLostError as loss:
                    self.timed_out |= str(loss) == TOO_SLOW
                    # The machine may have killed it, so only a second death is the cell's own.
                    if str(loss) != ENDED or self._step in forgiven:
                        self._fatal[self._step] = str(loss)
                    forgiven.add(self._step)
                except TimeoutError:
                    self.timed_out, self.stopped_at = True, min(self._step[0], len(cells) - 1)
                    return

    def _ask(self, kernel: Kernel, step: tuple[int, str], action: str, **arguments: Any) -> Any:
        """The reply, or else the end of a sentence that says why there is none."""
        if step in self._fatal:
            return self._fatal[step]
        self._step, started = step, time.monotonic()
        if self._seconds_left <= 0:
            raise TimeoutError
        try:
            seconds = min(self._limits.cell_seconds, self._seconds_left)
            reply = kernel.ask(action, seconds, **arguments)
        finally:
            self._seconds_left -= time.monotonic() - started
        self.timed_out |= kernel.interrupted
        return reply | {"error": TOO_SLOW} if kernel.interrupted else reply

    def _run_cells(self, kernel: Kernel) -> None:
        waiting = set[str]()
        for at, cell in enumerate(self.cells):
            if only_shows(cell):
                continue
            source = without_packed_exercises(cell.source)
            reply = self._ask(kernel, (at, ""), "run", source=source, count=cell.count)
            reply = {"error": reply} if isinstance(reply, str) else reply
            error, lacked = (str(reply.get(name) or "")[:300] for name in ("error", "lacked"))
            if error or lacked:
                self.mishaps.append(Mishap(at, error, lacked))
            changed = reply["set"] if isinstance(reply.get("set"), list) else []
            for name in [name for name in self._forms if name in changed or name in waiting]:
                response = self._read(kernel, at, name)
                # A blank copy of an answer's cell, left lower down, does not undo the answer.
                if not is_blank(response) or name not in self.responses:
                    self.responses[name], self.set_at[name] = response, at
                # A function may call a helper that a later cell defines.
                waiting.discard(name)
                if isinstance(response, Unread) and "NameError" in response.message:
                    waiting.add(name)
        self._try_functions_again(kernel)

    def _try_functions_again(self, kernel: Kernel) -> None:
        """A later cell may have corrected a helper, as the student's own check would have seen."""
        for name, before in self.responses.items():
            if not self._forms[name][0].is_called or self._is_right(name, before):
                continue
            if not (isinstance(before, Unread) and TOO_SLOW in before.message):
                after = self._read(kernel, len(self.cells), name)
                self.responses[name] = after if self._is_right(name, after) else before

    def _is_right(self, name: str, response: Response) -> bool:
        return isinstance(response, Value) and self._keys[name].matches(response)

    def _read(self, kernel: Kernel, at: int, name: str) -> Response:
        part, form = self._forms[name]
        asked = {"part": vars(part), "form": vars(form), "again": at == len(self.cells)}
        reply = self._ask(kernel, (at, name), "read", **asked)
        return _believable(part, form, reply)


def is_blank(response: Response) -> bool:
    return isinstance(response, Unread) and response.status == "missing"


def _believable(part: Part, form: Form, reply: Any) -> Response:
    """Student code shares a process with our reader, so what comes back is checked again."""
    if isinstance(reply, str) or "error" in reply:
        cause = reply if isinstance(reply, str) else TOO_SLOW
        return Unread("unreadable", f"When it was tried, this answer {cause}.")
    try:
        response = response_from_json(reply)
        if isinstance(response, Unread):
            status = "missing" if response.status == "missing" else "unreadable"
            return Unread(status, str(response.message)[:600])
        numbers = [float(number) for number in response.numbers]
        if part.kind == "formula" and response.typed:
            return read(part, form, str(response.typed))
        if part.is_called and len(numbers) == sum(form.output_sizes):
            return Value(numbers=numbers)
        if part.kind == "distribution" and response.label in FAMILIES and len(numbers) == 2:
            return Value(response.label, numbers)
        return read(part, form, response.label or numbers)
    except (TypeError, ValueError, OverflowError):
        return Unread("unreadable", "This answer could not be read.")
