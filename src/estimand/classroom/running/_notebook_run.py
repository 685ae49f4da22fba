"""Marks one notebook: runs it in a kernel, and judges the values that come out."""

import re
import time
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from estimand.classroom.setting import Assignment
from estimand.practice import Draw, Sheet, Verdict
from estimand.practice.answers import (
    FAMILIES,
    MISSING,
    Form,
    Part,
    Response,
    Unread,
    Value,
    read,
    response_from_json,
)
from estimand.practice.exercises import judge

from ._supervision import Kernel, KernelLostError, Nursery

_NOT_HERE = re.compile("ModuleNotFoundError|PermissionError|FileNotFoundError")


@dataclass
class Marked:
    """What one run found, as plain values. `parts` gives each answer's marks and feedback."""

    parts: dict[str, dict[str, Any]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    hit_a_limit: bool = False


def mark(assignment: Assignment, student: str, cells: list[str], nursery: Nursery) -> Marked:
    draws = [(sheet, assignment.draw(sheet, student)) for sheet in assignment.sheets]
    run = _Run(draws, cells, nursery)
    for sheet, draw in draws:
        for verdict in _judge(sheet, draw, run.responses, nursery, run.marked):
            response = run.responses.get(verdict.part.name, MISSING)
            run.marked.parts[verdict.part.name] = {
                "status": verdict.status,
                "message": verdict.message,
                "points": verdict.points,
                "answer": asdict(response) if isinstance(response, Value) else None,
            }
    lost = any(part["status"] in ("missing", "unreadable") for part in run.marked.parts.values())
    said = [*run.marked.errors, *(part["message"] for part in run.marked.parts.values())]
    if lost and (denied := _NOT_HERE.search(" ".join(said))):
        run.marked.doubts.append(f"it met a {denied[0]}, and may run on the student's own machine")
    return run.marked


class _Run:
    """If a step kills the kernel, the notebook is run again without that step."""

    def __init__(self, draws: list[tuple[Sheet, Draw]], cells: list[str], nursery: Nursery) -> None:
        self.forms = {p.name: (p, d.forms[p.name]) for s, d in draws for p in s.question.parts}
        self.cells, self.limits, self.marked = cells, nursery.limits, Marked()
        self.responses: dict[str, Response] = {}
        self.fatal: dict[tuple[int, str], str] = {}
        self.seconds_left = self.limits.submission_seconds
        numbers = {sheet.question.id: draw.numbers for sheet, draw in draws}
        files = {name: text for sheet, _ in draws for name, text in sheet.files.items()}
        while True:
            with nursery.kernel() as kernel:
                kernel.ask("begin", numbers=numbers, names=list(self.forms), files=files)
                try:
                    self._run_cells(kernel)
                    return
                except KernelLostError as loss:
                    self.fatal[self.step] = str(loss)
                    self.marked.hit_a_limit = True
                except TimeoutError:
                    self.marked.hit_a_limit = True
                    self.marked.doubts.append(
                        f"it ran for over {self.limits.submission_seconds:g} s, and was stopped"
                    )
                    return

    def _ask(self, kernel: Kernel, step: tuple[int, str], action: str, **arguments: Any) -> Any:
        """The reply, or else the end of a sentence that says why there is none."""
        if step in self.fatal:
            return self.fatal[step]
        if self.seconds_left <= 0:
            raise TimeoutError
        self.step, started = step, time.monotonic()
        try:
            reply = kernel.ask(
                action, min(self.limits.cell_seconds, self.seconds_left), **arguments
            )
        finally:
            self.seconds_left -= time.monotonic() - started
        self.marked.hit_a_limit |= kernel.interrupted or "MemoryError" in str(reply.get("error"))
        return reply | {"error": "ran out of time"} if kernel.interrupted else reply

    def _run_cells(self, kernel: Kernel) -> None:
        self.marked.errors, waiting = [], set[str]()
        seen: dict[str, Response] = {}
        for at, source in enumerate(self.cells):
            reply = self._ask(kernel, (at, ""), "run", source=source)
            reply = {"error": reply} if isinstance(reply, str) else reply
            if reply.get("error") and len(self.marked.errors) < 50:
                self.marked.errors.append(_describe(at, source, str(reply["error"])[:300]))
            changed = reply["set"] if isinstance(reply.get("set"), list) else []
            for name, (part, form) in self.forms.items():
                if name in changed or name in waiting:
                    answer = self._ask(
                        kernel, (at, name), "read", part=asdict(part), form=asdict(form)
                    )
                    seen[name] = self.responses[name] = response = _believable(part, form, answer)
                    # A function may call a helper that a later cell defines.
                    waiting.discard(name)
                    if isinstance(response, Unread) and "NameError" in response.message:
                        waiting.add(name)
        self.responses = seen


def _describe(at: int, source: str, error: str) -> str:
    opening = source.strip().partition("\n")[0][:60]
    happened = error if re.match(r"[a-z]+ ", error) else f"stopped with {error}"
    order = " Cells run from top to bottom, so a name must be defined above its first use."
    return f"Code cell {at + 1} ({opening}) {happened}." + order * error.startswith("NameError")


def _believable(part: Part, form: Form, reply: Any) -> Response:
    """Student code shares a process with our reader, so what comes back is checked again."""
    if isinstance(reply, str) or "error" in reply:
        cause = reply if isinstance(reply, str) else "ran out of time"
        return Unread("unreadable", f"When it was tried, this answer {cause}.")
    try:
        response = response_from_json(reply)
        if isinstance(response, Unread):
            status = "missing" if response.status == "missing" else "unreadable"
            return Unread(status, str(response.message)[:600])
        numbers = [float(number) for number in response.numbers]
        if part.kind == "function" and len(numbers) == sum(form.output_sizes):
            return Value(numbers=numbers)
        if part.kind == "distribution" and response.label in FAMILIES and len(numbers) == 2:
            return Value(response.label, numbers)
        return read(part, form, response.label or numbers)
    except (TypeError, ValueError, OverflowError):
        return Unread("unreadable", "This answer could not be read.")


def _judge(
    sheet: Sheet, draw: Draw, responses: dict[str, Response], nursery: Nursery, marked: Marked
) -> list[Verdict]:
    stored_only = judge(replace(sheet, follow_through_source=""), draw, responses)
    if not sheet.follow_through_source or not {"wrong", "mistake"} & {
        v.status for v in stored_only
    }:
        return stored_only
    # Following through runs the key on a student's values, which may be absurd: it needs limits.
    own = {name: asdict(responses.get(name, MISSING)) for name in draw.forms}
    with nursery.kernel() as kernel:
        try:
            arguments = {"sheet": replace(sheet, draws=[draw]).to_json(), "responses": own}
            kernel.ask("begin", numbers={}, names=[], files={})
            reply = kernel.ask("judge", nursery.limits.cell_seconds, **arguments)
        except KernelLostError:
            marked.hit_a_limit = True
            marked.doubts.append(
                f"{sheet.question.id} could not be followed through from part to part"
            )
            return stored_only
    return [Verdict(part, *reply[part.name]) for part in sheet.question.parts]
