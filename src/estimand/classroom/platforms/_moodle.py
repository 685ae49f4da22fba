"""Moodle's grading worksheet. Its headings are in the user's language, so columns are also known
by their place and contents."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from estimand.classroom.storage import NUMBER, ClassroomError, header_with, read_table

from ._gradebook import Gradebook, id_columns

_PARTICIPANT = re.compile(r"\D+\d+")
_NO = re.compile(
    r"(?i)no|non|nein|nee|nej|nei|ei|ne|nie|nem|nu|não|hayır|tidak|όχι|нет|ні|いいえ|否|아니오"
)


def read_participants(path: Path) -> Gradebook:
    """Who is in a worksheet, whatever it says of grades."""
    table = read_table(path, _header, "Moodle's columns, above rows such as `Participant 123`")
    first = table.column("Identifier") or next(at for at, name in enumerate(table.header) if name)
    found = {at: (row, _PARTICIPANT.fullmatch(row[first])) for at, row in table.records()}
    people = {at: row for at, (row, participant) in found.items() if participant}
    name_at = table.column("Full name")
    if name_at is None:  # with blind marking, there is none
        name_at = first if table.column("Status") == first + 1 else first + 1
    official = [at for at in map(table.column, ("ID number", "Username")) if at is not None]
    # Identities come before the status, and a grade could pass for an ID.
    others = range(first + 1, table.column("Status", "Grade") or len(table.header))
    return Gradebook(
        "moodle",
        table,
        {at: row[name_at] for at, row in people.items()},
        {at: re.sub(r"\D", "", row[first]) for at, row in people.items()},
        id_columns(people, [*official, *others]),
        {at for at, row in people.items() if any(row[c] for c in official)},
    )


def read_moodle(path: Path, column: str | None) -> Gradebook:
    book = read_participants(path)
    table = book.table
    columns = [
        [cell.strip() for cell in cells] for cells in zip(*map(book.cells, book.names), strict=True)
    ]
    before_maximum = [
        at - 1
        for at, cells in enumerate(columns)
        if len(set(cells)) == 1 and NUMBER.fullmatch(cells[0])
        if all(NUMBER.fullmatch(cell or "0") for cell in columns[at - 1])
    ]
    grade_at = table.column(column or "Grade")
    if grade_at is None and column is None and len(before_maximum) == 1:
        grade_at = before_maximum[0]
    maximum_at = table.column("Maximum Grade") or (grade_at or 0) + 1
    if (
        grade_at is None
        or maximum_at >= len(columns)
        or not NUMBER.fullmatch(columns[maximum_at][0])
    ):
        raise ClassroomError(
            f"{path} needs a grade column with the maximum grade beside it. If the assignment is "
            "graded in points, name the grade column with --column."
        )
    changeable = table.column("Grade can be changed")
    after = (
        slice(changeable, changeable + 1) if changeable else slice(maximum_at + 1, maximum_at + 4)
    )
    locked = {
        at for at in book.names if any(_NO.fullmatch(c.strip()) for c in book.cells(at)[after])
    }
    marks = [dict(zip(book.names, columns[at], strict=True)) for at in (grade_at, maximum_at)]
    ids = [kind for kind in book.ids if kind not in marks]
    return replace(book, ids=ids, column=grade_at, maximum=columns[maximum_at][0], locked=locked)


def moodle_upload(book: Gradebook, filled: Mapping[int, str]) -> bytes:
    """Moodle wants its own columns back, and itself refuses to undo a newer grade."""
    rows = {at: book.cells(at) for at in [book.table.header_at, *book.names]}
    for at, grade in filled.items():
        rows[at][book.column] = grade
    return book.table.for_upload(rows.values())


def _header(rows: list[list[str]]) -> int | None:
    if (english := header_with(["Identifier"], ["Grade"])(rows)) is not None:
        return english
    wide = [at for at, row in enumerate(rows[:50]) if sum(map(bool, row)) >= 3]
    if len(wide) > 1 and _PARTICIPANT.fullmatch(next(filter(None, rows[wide[1]])).strip()):
        return wide[0]
    return None
