"""The rows of marks.csv: as a mark is shown, and as they come back from a spreadsheet."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import get_args

from estimand.classroom.identity import Index, canonical
from estimand.classroom.marks import Mark, Status
from estimand.classroom.setting import COLUMNS
from estimand.classroom.storage import (
    NUMBER,
    ClassroomError,
    Table,
    header_with,
    heading_key,
    read_table,
    shown,
)

Row = dict[str, str]
TO_MARK, DOUBT = "Written answer to mark.", "Check: "
_SUMMARY = re.compile(
    r"(?i)((class|grand|overall) )?(average|avg|mean|median|mode|total|sum|count|max|maximum|min"
    r"|minimum|highest|lowest|sd|stdev|std dev|standard deviation)s?\b"
)


def row_of(mark: Mark) -> Row:
    note = " ".join(filter(None, [*sentences(mark), mark.said("note")]))
    fixed = [mark.student.id, mark.name, mark.status, cell(mark.total), str(mark.possible), note]
    own = {topic: each.value for (kind, topic), each in mark.decided.items() if kind == "column"}
    marks = {exercise: cell(points) for exercise, points in mark.points.items()}
    return dict(zip(COLUMNS, fixed, strict=True)) | marks | own


def cell(points: float | None) -> str:
    return "" if points is None else shown(points)


def sentences(mark: Mark) -> list[str]:
    """The marker's part of the note."""
    said, file = [f"{DOUBT}{reason}." for reason in mark.reasons], mark.student.counted
    if not file or file.unreadable:
        said.append(f"{file.name}: {file.unreadable}" if file else "No file.")
    if mark.awaiting:
        said.append(TO_MARK if mark.result else "Give each exercise a mark, or give a total.")
    if not mark.said("total"):
        said += filter(None, [mark.late.sentence])
    elif mark.calculated_total is not None and not any(d.kind == "total" for d in mark.doubts):
        said.append(f"The total is set by hand, in place of {shown(mark.calculated_total)}.")
    return said


@dataclass(frozen=True)
class TypedSheet:
    """`rows` are by their place in the file. `own_rows`, such as an average, are no student's."""

    table: Table
    rows: dict[int, Row]
    own_rows: list[Row]
    exercises: Sequence[str]

    def by_student(self) -> dict[str, Row]:
        found: dict[str, Row] = {}
        for at, row in self.rows.items():
            if found.setdefault(canonical(row["student"]), row) is not row:
                raise self.table.fault(at, f"{row['student']} has another row too. Keep one.")
        return {row["student"]: row for row in found.values()}

    def differs(self, typed: str, written: str) -> bool:
        """Excel's plain CSV turns what it cannot spell into question marks, which is no edit."""
        if "?" in typed or not self.table.encoding.startswith(("utf", "ascii")):
            typed, written = (re.sub(r"[?\x80-\U0010ffff]+", "?", t) for t in (typed, written))
        return typed != written and typed.split() != written.split()


def read_sheet(path: Path, exercises: Sequence[str], known: Collection[str] = ()) -> TypedSheet:
    """With no `exercises`, they are taken to be the other columns that hold numbers."""
    table = read_table(path, header_with(["student"], ["status"]), "`student` and `status` columns")
    exercises = exercises or _columns_of_marks(table)
    places, spelling = _places(table, exercises), _Spelling(table, known)
    rows, own_rows = {}, []
    for at, cells in table.records():
        row = {name: cells[place] for name, place in places.items()}
        if not (student := spelling.student(at, row)):
            own_rows.append({name: text for name, text in row.items() if text})
            continue
        row |= {"student": student, "status": row["status"].casefold()}
        if row["total"].casefold() == "ex":
            row |= {"status": "excused", "total": ""}
        for name in ["total", "possible", *exercises]:
            row[name] = row[name] and shown(table.number(at, row[name]))
        if row["status"] not in (*get_args(Status), ""):
            raise table.fault(at, f"the status must be one of {', '.join(get_args(Status))}.")
        rows[at] = row
    return TypedSheet(table, rows, own_rows, exercises)


def is_summary(row: Row) -> bool:
    """Whether a row that is no known student's holds sums, such as an average."""
    label = row["student"]
    return not row["name"] and bool(_SUMMARY.match(label) or re.search(r"[%(:]", label))


def _places(table: Table, exercises: Sequence[str]) -> dict[str, int]:
    places = {}
    for name in [*COLUMNS, *exercises]:
        if (at := table.column(name)) is None:
            raise ClassroomError(f"{table.path} has lost its column {name}.")
        places[name] = at
    for at, heading in enumerate(table.header):
        if at not in places.values() and (heading or any(row[at] for _, row in table.records())):
            unique = heading and heading not in places
            places[heading if unique else f"{heading or 'column'} {at + 1}"] = at
    return places


class _Spelling:
    """Finds the student whom we wrote, however a spreadsheet has since shown the ID."""

    def __init__(self, table: Table, known: Collection[str]) -> None:
        self._table, self._exact = table, {canonical(student): student for student in known}
        self._index = Index((student, student) for student in known)
        self._by_value = Index((_value(student), student) for student in known)
        self._all_have_digits = bool(known) and all(re.search(r"\d", each) for each in known)

    def student(self, at: int, row: Row) -> str:
        text = row["student"]
        if found := self._exact.get(canonical(text)) or self._by_value.get(_value(text)):
            return found
        bare = not (row["name"] or row["status"] or re.search(r"\d", text))
        if is_summary(row) or (bare and self._all_have_digits):
            return ""
        if not canonical(text) and row["status"] and row["possible"]:
            raise self._table.fault(at, "it has lost its student.")
        text = self._table.student(at, text)
        return self._index.get(text) or (text if canonical(text) else "")


def _value(text: str) -> str:
    """What a spreadsheet takes the ID for, if it takes it for a number."""
    return str(Decimal(text.replace(",", ".")).normalize()) if _is_plain_number(text) else ""


def _is_plain_number(text: str) -> bool:
    return len(text) < 16 and bool(NUMBER.fullmatch(text)) and not re.search(r"[.,]\d{3}$", text)


def _columns_of_marks(table: Table) -> list[str]:
    fixed, found = {heading_key(name) for name in COLUMNS}, []
    rows = [row for _, row in table.records()]
    for at, heading in enumerate(table.header):
        cells = [row[at] for row in rows if row[at]]
        remarks = cells and not any(map(NUMBER.fullmatch, cells))
        if heading and heading_key(heading) not in fixed and not remarks:
            found.append(heading)
    return found
