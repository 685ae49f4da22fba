"""Canvas's gradebook, as it is exported and as it is uploaded."""

import re
from collections.abc import Mapping
from pathlib import Path

from estimand.classroom.storage import ClassroomError, Table, header_with, heading_key, read_table

from ._gradebook import Gradebook, id_columns

_IDS = ("SIS User ID", "SIS Login ID", "Integration ID")
_IDENTIFYING = ("Student", "LastName", "FirstName", "ID", *_IDS, "Root Account", "Section")


def read_canvas(path: Path, column: str | None) -> Gradebook:
    header = header_with(["Student", "LastName"], ["ID"])
    table = read_table(path, header, "Canvas's `Student` and `ID` columns")
    chosen, number_at = _assignment_column(table, column), table.column("ID") or 0
    name_at = _present(table, "Student") or _present(table, "LastName", "FirstName")
    people = {at: row for at, row in table.records() if row[number_at]}
    maximum = ""
    if (points_row := _points_row(table, people, chosen)) is not None:
        maximum = table.rows[points_row][chosen].strip()
        table.number(points_row, maximum)
    official = _present(table, *_IDS)
    return Gradebook(
        "canvas",
        table,
        {at: ", ".join(row[c] for c in name_at) for at, row in people.items()},
        {at: table.student(at, row[number_at]) for at, row in people.items()},
        id_columns(people, [*official, number_at]),
        {at for at, row in people.items() if any(row[c] for c in official)},
        chosen,
        maximum,
    )


def canvas_upload(book: Gradebook, filled: Mapping[int, str]) -> bytes:
    """An upload sets every cell that it holds, so it holds none but those that we fill."""
    table, identifying = book.table, sorted(_present(book.table, *_IDENTIFYING))
    headings = {table.header_at: table.header[book.column]}
    if (points_row := _points_row(table, book.names, book.column)) is not None:
        headings[points_row] = book.maximum
    rows = [*headings.items(), *sorted(filled.items())]
    return table.for_upload([*(book.cells(at)[c] for c in identifying), ours] for at, ours in rows)


def _present(table: Table, *headings: str) -> list[int]:
    return [at for at in map(table.column, headings) if at is not None]


def _points_row(table: Table, people: Mapping[int, object], column: int) -> int | None:
    rows = (at for at, row in table.records() if at not in people and re.match(r"\d", row[column]))
    return next(rows, None)


def _assignment_column(table: Table, column: str | None) -> int:
    titles = {
        at: t[1] for at, h in enumerate(table.header) if (t := re.fullmatch(r"(.+?)\s*\(\d+\)", h))
    }
    chosen = [
        at
        for at, title in titles.items()
        if column is None
        or heading_key(column) in (heading_key(title), heading_key(table.header[at]))
    ]
    if len(chosen) != 1:
        listed = "; ".join(table.header[at] for at in titles) or "none"
        raise ClassroomError(
            f"Name one assignment with --column. Those in {table.path} are: {listed}."
        )
    return chosen[0]
