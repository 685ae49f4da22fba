"""Turns each form that the desk's pages post into decisions, and saves them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property

from estimand.classroom.identity import Index, Submission, canonical
from estimand.classroom.marks import Change, Mark, undone_actions
from estimand.classroom.storage import NUMBER, ClassroomError, read_time

from ._desk import Desk
from ._history import AT_THE_DESK, describe
from ._visit import Visit

_LONGEST_TEXT = 5000


class ConflictError(ClassroomError):
    """The form was about something that has since changed."""


class Form:
    def __init__(self, visit: Visit, fields: Mapping[str, str]) -> None:
        self.visit, self._fields, self.notice = visit, fields, ""

    def text(self, name: str) -> str:
        text = self._fields.get(name, "").replace("\r\n", "\n").strip()
        if len(text) > _LONGEST_TEXT:
            raise ClassroomError(f"That is over {_LONGEST_TEXT:,} characters, and was not saved.")
        return text

    def number(self, name: str, *, signed: bool = False) -> float | None:
        if not (text := self.text(name)):
            return None
        size = re.sub(r"^[-−]\s*", "", text) if signed else text
        if not NUMBER.fullmatch(size) or float(size.replace(",", ".")) > 10_000:
            raise ClassroomError(f"{text!r} was not saved. Write a number, such as 2 or 1.5.")
        return round(float(size.replace(",", ".")), 4) * (1 if size == text else -1)

    @cached_property
    def exercise(self) -> str:
        if self.text("exercise") not in self.visit.assignment.exercises:
            raise ClassroomError("There is no such exercise.")
        return self.text("exercise")

    @cached_property
    def mark(self) -> Mark:
        if self.text("student") not in self.visit.by_key:
            raise ConflictError("That work has just gone to another student, so nothing was saved.")
        return self.visit.by_key[self.text("student")]

    def unchanged(self, exercise: str = "") -> Mark:
        if self.text("seen") != self.visit.seen(self.mark, exercise):
            decided = [d for d in self.mark.decided.values() if exercise in ("", d.topic)]
            latest = max(decided, key=lambda decision: decision.number, default=None)
            by = f" The last word was {latest.who}'s." if latest else ""
            raise ConflictError(
                f"This changed while you were looking, so your action was not saved.{by} "
                "It is now shown as it stands."
            )
        return self.mark

    @property
    def file(self) -> Submission:
        files = {str(file.number): file for file in self.unchanged().student.files}
        if self.text("file") not in files:
            raise ClassroomError("There is no such file.")
        return files[self.text("file")]


def _tick(form: Form) -> list[Change]:
    """With no item, it says that none applies."""
    mark, item = form.unchanged(form.exercise), form.text("item")
    given = mark.exercises[form.exercise]
    if item and item not in form.visit.records.rubrics[given.id]:
        raise ConflictError("That item is no longer in the rubric.")
    ticks = sorted(set(given.ticks) ^ {item}) if item else []
    # Taking back the only tick leaves the answer unmarked, and not silently at 0.
    value = {"ticks": ticks, "marker": given.marker} if ticks or not item else None
    return [mark.change("mark", value, given.id)]


def _points(form: Form) -> list[Change]:
    return [form.unchanged(form.exercise).set_points(form.exercise, form.number("points"))]


def _comment(form: Form) -> list[Change]:
    """Comments are added and removed one at a time, so two markers' never collide."""
    before = form.mark.exercises[form.exercise].comments
    after = [text for text in before if text != form.text("remove")]
    after += [text for text in [form.text("add")] if text and text not in after]
    return [form.mark.change("comments", after or None, form.exercise)] * (after != before)


def _rubric(form: Form) -> list[Change]:
    items, name = form.visit.records.rubrics[form.exercise], form.text("item")
    item, worth = items.get(name), form.number("worth", signed=True)
    if name and (not item or form.text("seen") != form.visit.seen_item(item)):
        raise ConflictError("That item changed while you were looking, so yours was not saved.")
    if worth is None or not (form.text("text") or (item and item.from_solution)):
        raise ClassroomError("An item needs its words and its worth, such as 0.5 or −1.")
    value = {"worth": worth} | ({} if item and item.from_solution else {"text": form.text("text")})
    # An undone item keeps its number, since ticks may still name it.
    used = {d.topic for d in form.visit.records.decisions if d.kind == "rubric"}
    free = (str(n) for n in range(1, 10**6) if f"{form.exercise}/{n}" not in used)
    name = name or next(number for number in free if number not in items)
    return [Change("rubric", value, f"{form.exercise}/{name}")]


def _accept(form: Form) -> list[Change]:
    mark, keys = form.unchanged(), form.text("doubts").split()
    return [mark.accept(d) for d in mark.doubts if d.key in keys and d.kind != "unmarked"]


def _owner(form: Form) -> list[Change]:
    typed, visit = form.text("owner"), form.visit
    known = Index((student, student) for student in visit.records.roster or visit.marks)
    if not canonical(typed) or (visit.records.roster and not known.get(typed)):
        raise ClassroomError(f"{typed!r} is not an ID on the roster, and nothing was saved.")
    value = {"student": known.get(typed) or typed, "own_numbers": bool(form.text("own_numbers"))}
    return [replace(form.mark.change("owner", value), submission=form.file.number)]


def _set_aside(form: Form) -> list[Change]:
    return [replace(form.mark.change("owner", {"student": ""}), submission=form.file.number)]


def _pick(form: Form) -> list[Change]:
    return [
        replace(form.mark.change("pick", form.mark.student.choice), submission=form.file.number)
    ]


def _days_late(form: Form) -> list[Change]:
    if (days := form.number("days")) is not None and not days.is_integer():
        raise ClassroomError("Give a whole number of days. Part of a day counts as one.")
    return [form.unchanged().change("days late", None if days is None else int(days))]


def _extension(form: Form) -> list[Change]:
    until = read_time(form.text("until")).isoformat() if form.text("until") else None
    return [form.unchanged().change("extension", until)]


def _undo(form: Form) -> list[Change]:
    """Undoes the action named, or brings it back; or else undoes this marker's last."""
    decisions, named = form.visit.records.decisions, form.text("action_number")
    undone = undone_actions(decisions)
    standing = [each for each in decisions if each.action not in undone]
    if form.text("redo"):
        undos = {d.action for d in standing if d.kind == "undo" and str(d.value) == named}
        return [Change("undo", action) for action in sorted(undos)]
    mine = (form.visit.who, AT_THE_DESK)
    wanted = [
        each
        for each in standing
        if each.kind != "undo"
        and (str(each.action) == named if named else (each.who, each.place) == mine)
    ]
    if not wanted:
        raise ClassroomError("There is nothing to undo.")
    form.notice = f"Undone: {describe(form.visit, wanted[-1])}"
    return [Change("undo", wanted[-1].action)]


_ACTIONS: dict[str, Callable[[Form], list[Change]]] = {
    "tick": _tick,
    "points": _points,
    "comment": _comment,
    "rubric": _rubric,
    "accept": _accept,
    "owner": _owner,
    "set-aside": _set_aside,
    "pick": _pick,
    "days-late": _days_late,
    "extension": _extension,
    "total": lambda form: [form.unchanged().set_total(form.number("total"))],
    "excuse": lambda form: [form.unchanged().change("excused", bool(form.text("excused")) or None)],
    "note": lambda form: [form.unchanged().change("note", form.text("note") or None)],
    "undo": _undo,
}


def perform(desk: Desk, fields: Mapping[str, str]) -> str:
    """Returns what to tell the marker. Checking and saving are one transaction."""
    if (action := fields.get("do", "")) not in _ACTIONS:
        raise ClassroomError("There is no such action.")
    with desk.folder.store.transaction():
        form = Form(Visit(desk), fields)
        desk.folder.store.decide(form.visit.who, AT_THE_DESK, _ACTIONS[action](form))
    if action in ("owner", "set-aside", "pick", "undo"):
        try:
            desk.run_what_is_due()
        except ClassroomError as error:
            return f"{form.notice or 'Saved.'} A notebook may still have to run. {error}"
    return form.notice or "Saved."
