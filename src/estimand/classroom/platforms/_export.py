"""Writes the file that takes a class's final marks to Canvas or Moodle."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from estimand.classroom.grading import AssignmentNeededError, MarksFolder, holds_marks, require_new
from estimand.classroom.marks import login
from estimand.classroom.outputs import TO_MARK, Row, read_sheet, row_of
from estimand.classroom.storage import counted, shown
from estimand.files import write_private

from ._canvas import canvas_upload, read_canvas
from ._enrolling import matched_marks
from ._gradebook import Gradebook
from ._matching import Matching, Person
from ._moodle import moodle_upload, read_moodle

_FORMATS = {"canvas": (read_canvas, canvas_upload), "moodle": (read_moodle, moodle_upload)}


@dataclass(frozen=True)
class _Placed:
    row: Row
    at: int | None


def export(platform: str, marks: Path, gradebook: Path, out: Path, column: str | None) -> list[str]:
    """`marks` is a folder of marks, or its marks.csv. Returns what to tell the instructor."""
    folder = marks if marks.is_dir() else marks.parent
    require_new(out, marks, gradebook)
    read, upload = _FORMATS[platform]
    book = read(gradebook, column)
    try:
        if not marks.is_dir() and not holds_marks(folder):
            raise AssignmentNeededError
        placed, remarks = _from_the_store(folder, marks, book)
    except AssignmentNeededError:
        if marks.is_dir():
            raise
        placed, remarks = _from_a_copy(marks, book), []
    filled: dict[int, str] = {}
    remarks += dict.fromkeys(remark for each in placed for remark in _fill(book, each, filled))
    taken = {each.at for each in placed}
    remarks += [f"Not in the marks: {name}" for at, name in book.names.items() if at not in taken]
    write_private(out, upload(book, filled))
    heading = book.table.header[book.column]
    return [f"Wrote {counted(len(filled), 'mark')} under {heading} in {out}.", *remarks]


def _from_the_store(out: Path, marks: Path, book: Gradebook) -> tuple[list[_Placed], list[str]]:
    with MarksFolder.opened(out) as folder:
        remarks = folder.read_edits(login())
        if marks.is_file() and marks.resolve() != folder.sheet.path:
            remarks += folder.read_edits(login(), marks)
        placed = [_Placed(row_of(mark), at) for mark, at in matched_marks(folder, book)]
        return placed, remarks + folder.publish(login())


def _from_a_copy(marks: Path, book: Gradebook) -> list[_Placed]:
    """Away from its store, a row cannot show whether its total or its marks were edited last."""
    sheet = read_sheet(marks, ())
    rows = list(sheet.by_student().values())
    for row in rows:
        given = [float(row[name]) for name in sheet.exercises if row[name]]
        complete = len(given) == len(sheet.exercises)
        if complete and row["note"] == TO_MARK:
            row |= {"status": "graded", "total": shown(sum(given))}
        elif row["status"] == "missing" and row["total"] and not given:
            row["status"] = "graded"
        elif (
            row["status"] == "graded"
            and given
            and (not complete or row["total"] != shown(sum(given)))
        ):
            cause = "The total is not the exercises' sum. Export from the folder that grade wrote."
            row |= {"status": "review", "note": cause}
    people = [Person(row["student"], row["name"]) for row in rows]
    places = Matching(book, [person.id for person in people], ()).rows(people)
    return [_Placed(row, at) for row, at in zip(rows, places, strict=True)]


def _fill(book: Gradebook, placed: _Placed, filled: dict[int, str]) -> Iterator[str]:
    row, at = placed.row, placed.at
    who = f"{row['student']} {row['name']}".strip()
    if at is None:
        yield f"Not matched: {who}"
    elif row["status"] == "excused":
        filled |= {at: "EX"} if book.platform == "canvas" else {}
        yield f"Excused: {who}"
    elif row["status"] != "graded" or not row["total"]:
        yield f"Not final: {who} ({row['status']}) {row['note']}".strip()
    elif book.cells(at)[book.column].strip().upper() == "EX":
        yield f"Excused, and left so: {who}"
    elif at in book.locked:
        yield f"Locked in Moodle, and left so: {who}"
    else:
        total, possible = float(row["total"]), float(row["possible"] or 0)
        maximum = float(book.maximum.replace(",", ".") or 0)
        if possible and total > possible:
            refused = book.platform == "moodle"
            yield f"Above the {shown(possible)} possible{', which Moodle refuses' * refused}: {who}"
            if refused:
                return
        if maximum and possible and maximum != possible:
            total *= maximum / possible
            yield f"Scaled from {shown(possible)} points to {shown(maximum)}."
        comma = "," in book.maximum or ("." not in book.maximum and book.table.delimiter == ";")
        filled[at] = shown(round(total, 2)).replace(".", "," if comma else ".")
