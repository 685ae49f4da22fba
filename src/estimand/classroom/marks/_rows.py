"""The rows of marks.csv: as the marker makes them, and as they come back from a spreadsheet."""

from pathlib import Path

from estimand.classroom.identity import Student, canonical
from estimand.classroom.running import Marked
from estimand.classroom.setting import COLUMNS, Assignment
from estimand.classroom.storage import (
    NUMBER,
    ClassroomError,
    Table,
    header_with,
    heading_key,
    read_table,
)

Row = dict[str, str]
TO_MARK, DOUBT = "Written answer to mark.", "Check: "
_STATUSES = ("graded", "review", "missing", "unreadable", "")


def shown(number: float) -> str:
    return f"{round(number, 4):g}"


def automatic_row(assignment: Assignment, student: Student, marked: Marked | None) -> Row:
    row = dict.fromkeys([*COLUMNS, *(sheet.question.id for sheet in assignment.sheets)], "")
    row |= {"student": student.id, "name": student.name, "possible": str(assignment.possible)}
    if student.entry is None:
        return row | {"status": "missing", "note": "No file."}
    if student.entry.unreadable:
        return row | {
            "status": "unreadable",
            "note": f"{student.entry.name}: {student.entry.unreadable}",
        }
    if marked is None:
        note = f"{DOUBT}the marker failed ({student.entry.failure}). Run it again."
        return row | {"status": "review", "note": note}
    notes = [f"{DOUBT}{doubt}." for doubt in [*student.doubts, *marked.doubts]]
    unmarked = False
    for sheet in assignment.sheets:
        parts = [marked.parts[part.name] for part in sheet.question.parts]
        if parts[0]["status"] == "written":
            unmarked = True
        else:
            row[sheet.question.id] = str(sum(part["points"] for part in parts))
    notes += [TO_MARK] * unmarked
    total = sum(int(row[sheet.question.id] or 0) for sheet in assignment.sheets)
    return row | {
        "status": "review" if notes else "graded",
        "total": str(total),
        "note": " ".join(notes),
    }


def is_final(row: Row, exercises: list[str]) -> bool:
    """Every exercise has a mark, and no doubt is left that only the instructor can lift."""
    waited_only_for_marks = row["note"] == TO_MARK or row["status"] != "review"
    return all(row[exercise] for exercise in exercises) and waited_only_for_marks


def read_marks(path: Path, exercises: list[str] | None) -> tuple[list[Row], list[str]]:
    """The rows, and the exercise columns: those given, or else any others that hold numbers."""
    table = read_table(path, header_with(["student"], ["status"]), "`student` and `status` columns")
    exercises = exercises or _columns_of_marks(table)
    places = {name: table.column(name) for name in [*COLUMNS, *exercises]}
    if absent := [name for name, at in places.items() if at is None]:
        raise ClassroomError(f"{path} has lost its column {absent[0]}.")
    places |= {
        heading or f"column {at + 1}": at
        for at, heading in enumerate(table.header)
        if at not in places.values() and (heading or any(row[at] for _, row in table.records()))
    }
    rows: dict[str, Row] = {}
    for at, cells in table.records():
        row = {name: cells[place or 0] for name, place in places.items()}
        row["student"], row["status"] = table.student(at, row["student"]), row["status"].casefold()
        for name in ["total", "possible", *exercises]:
            row[name] = row[name] and shown(table.number(at, row[name]))
        if row["status"] not in _STATUSES:
            raise table.fault(at, f"the status must be one of {', '.join(_STATUSES[:-1])}.")
        if not canonical(row["student"]):
            raise table.fault(at, "it has no student. Move sums and comments to another file.")
        if rows.setdefault(canonical(row["student"]), row) is not row:
            raise table.fault(at, f"{row['student']} has another row too. Keep one of them.")
    return list(rows.values()), exercises


def _columns_of_marks(table: Table) -> list[str]:
    fixed, found = {heading_key(name) for name in COLUMNS}, []
    rows = [row for _, row in table.records()]
    for at, heading in enumerate(table.header):
        cells = [row[at] for row in rows if row[at]]
        remarks = cells and not any(map(NUMBER.fullmatch, cells))
        if heading and heading_key(heading) not in fixed and not remarks:
            found.append(heading)
    return found
