"""Turns what a person has typed into marks.csv into decisions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from estimand.classroom.identity import Student
from estimand.classroom.marks import Change, Mark, Records, class_marks, mark_of
from estimand.classroom.setting import COLUMNS

from ._editions import Shown
from ._rows import Row, sentences

IN_THE_SHEET = "marks.csv"


@dataclass(frozen=True)
class RowEdit:
    """The `cells` that a person changed, in the row that they were `shown`."""

    student: str
    shown: Shown
    cells: Row
    clash: str = ""

    def is_plain_sum(self, total: float | None, mark: Mark) -> bool:
        """Adding up the row is no decision, unless it is done only to lift a penalty."""
        given = [(self.shown.cells | self.cells).get(name) for name in mark.exercises]
        marks_edited = any(name in self.cells for name in mark.exercises)
        is_sum = total == round(sum(float(text) for text in given if text), 4)
        return is_sum and (marks_edited or not mark.late.percent)


def decisions_in(records: Records, edits: list[RowEdit]) -> list[Change]:
    """A total or a status is about the marks as they stand after the same edit."""
    marks, changes = class_marks(records), []
    for edit in edits:
        changes += _stamped(edit, _cell_decisions(edit, _mark(records, marks, edit)))
    later = records.supposing(changes)
    for edit in edits:
        changes += _stamped(edit, _row_decisions(edit, _mark(later, class_marks(later), edit)))
    return changes


def _mark(records: Records, marks: Mapping[str, Mark], edit: RowEdit) -> Mark:
    """The row may have gone to another student since it was shown."""
    owner = records.owner(edit.shown.submission) or edit.student
    return marks.get(owner) or mark_of(records, Student(owner))


def _stamped(edit: RowEdit, changes: Iterator[Change]) -> list[Change]:
    return [replace(c, student=edit.student, submission=edit.shown.submission) for c in changes]


def _cell_decisions(edit: RowEdit, mark: Mark) -> Iterator[Change]:
    for name, text in edit.cells.items():
        if name in mark.exercises:
            marker, points = edit.shown.marker.get(name), float(text) if text else None
            value = None if points in (None, marker) else {"points": points, "marker": marker}
            yield Change("mark", value, name)
        elif name == "note":
            for sentence in [*edit.shown.sentences, *sentences(mark)]:
                text = text.replace(sentence, "")
            if (text.strip() or None) != mark.said("note"):
                yield Change("note", text.strip() or None)
        elif name == "name":
            yield Change("name", text or None)
        elif name not in COLUMNS:
            yield Change("column", text or None, name)


def _row_decisions(edit: RowEdit, mark: Mark) -> Iterator[Change]:
    if (text := edit.cells.get("total")) is not None:
        total = float(text) if text else None
        follows = total == mark.calculated_total or edit.is_plain_sum(total, mark)
        follows &= bool(mark.result) or None not in mark.points.values()
        if mark.said("total") or not (follows or total is None):
            yield mark.set_total(None if follows else total)
    if (status := edit.cells.get("status")) is not None:
        if (status == "excused") != bool(mark.said("excused")):
            yield Change("excused", status == "excused" or None)
        if status == "graded":  # which settles only what the person could see
            yield from (mark.accept(d) for d in mark.doubts if d.key in edit.shown.doubts)
        elif status == "review":
            yield Change("hold", "you set its status to review")
        elif mark.said("hold"):
            yield Change("hold", None)
    if edit.clash:
        yield Change("hold", edit.clash)
