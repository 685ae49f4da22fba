"""Fills the marks into an instructor's own Canvas gradebook or Moodle worksheet."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from estimand.classroom.identity import Index, name_key
from estimand.classroom.marks import Row, TypedEdits, is_final, read_marks, shown
from estimand.classroom.storage import (
    NUMBER,
    ClassroomError,
    Table,
    header_with,
    heading_key,
    read_table,
)
from estimand.files import write_whole

_PARTICIPANT = re.compile(r"\D+(\d+)")


@dataclass(frozen=True)
class Gradebook:
    """Each dictionary is by row. `ids` has one for each kind of ID, the most reliable first."""

    table: Table
    column: int
    names: dict[int, str]
    numbers: dict[int, str]
    ids: list[dict[int, str]]
    maximum: str


def export(platform: str, marks: Path, gradebook: Path, out: Path, column: str | None) -> list[str]:
    """Returns what the instructor should be told."""
    if out.resolve() in (marks.resolve(), gradebook.resolve()):
        raise ClassroomError("--out must be a new file, so that your own is left as it was.")
    ledger = TypedEdits(marks)
    rows, exercises = read_marks(marks, ledger.exercises)
    book = {"canvas": _canvas, "moodle": _moodle}[platform](gradebook, column)
    places = list(_places(rows, book, ledger, platform))
    claims, maximum = Counter(places), float(book.maximum.replace(",", ".") or 0)
    comma = "," in book.maximum or ("." not in book.maximum and book.table.delimiter == ";")
    remarks, filled, scaled = [f"Each is the sum of {', '.join(exercises)}."], 0, set()
    for row, at in zip(rows, places, strict=True):
        who = f"{row['student']} {row['name']}".strip()
        if at is None or claims[at] > 1:
            remarks.append(f"Not matched: {who}")
        elif not is_final(row, exercises):
            remarks.append(f"Not final: {who} ({row['status']}) {row['note']}".strip())
        else:
            cells = book.table.rows[at]
            cells += [""] * (book.column + 1 - len(cells))
            if cells[book.column].strip().upper() == "EX":
                remarks.append(f"Excused, and left so: {who}")
                continue
            total, possible = (
                sum(float(row[name]) for name in exercises),
                float(row["possible"] or 0),
            )
            if row["status"] == "graded" and row["total"] and row["total"] != shown(total):
                remarks.append(f"Used the exercises' sum, {shown(total)}, not the total: {who}")
            if possible and total > possible:
                remarks.append(f"Above the {shown(possible)} possible: {who}")
            if maximum and possible and maximum != possible:
                total *= maximum / possible
                scaled.add(f"Scaled from {shown(possible)} points to {shown(maximum)}.")
            cells[book.column] = shown(round(total, 2)).replace(".", "," if comma else ".")
            filled += 1
    remarks += [f"Not in the marks: {name}" for at, name in book.names.items() if at not in claims]
    write_whole(out, book.table.as_bytes())
    return [
        f"Wrote {filled} marks under {book.table.header[book.column]} in {out}.",
        *scaled,
        *remarks,
    ]


def _places(
    rows: list[Row], book: Gradebook, ledger: TypedEdits, platform: str
) -> Iterator[int | None]:
    def index(values: dict[int, str]) -> Index[int]:
        return Index((book.table.student(at, value), at) for at, value in values.items())

    senders = Index(
        (student, number) for student, (on, number) in ledger.senders.items() if on == platform
    )
    by_number, by_name = (
        index(book.numbers),
        index({at: name_key(n) for at, n in book.names.items()}),
    )
    # One kind of ID for the whole class: a number can be one student's login and another's SIS ID.
    by_id = max(
        map(index, book.ids), key=lambda i: sum(i.get(r["student"]) is not None for r in rows)
    )
    namesakes = Counter(name_key(row["name"]) for row in rows)
    for row in rows:
        found = [by_number.get(senders.get(row["student"]) or ""), by_id.get(row["student"])]
        found += [by_name.get(name_key(row["name"]))] * (namesakes[name_key(row["name"])] == 1)
        yield next((at for at in found if at is not None), None)


def _canvas(path: Path, column: str | None) -> Gradebook:
    table = read_table(
        path, header_with(["Student"], ["ID"]), "Canvas's `Student` and `ID` columns"
    )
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
        raise ClassroomError(f"Name one assignment with --column. Those in {path} are: {listed}.")
    name_at, number_at = table.column("Student") or 0, table.column("ID") or 0
    people = {at: row for at, row in table.records() if row[number_at]}
    maxima = [
        (at, row[chosen[0]])
        for at, row in table.records()
        if at not in people and re.match(r"\d", row[chosen[0]])
    ]
    for at, maximum in maxima:
        table.number(at, maximum)
    kinds = [table.column(name) for name in ("SIS User ID", "SIS Login ID", "Integration ID", "ID")]
    return Gradebook(
        table,
        chosen[0],
        {at: row[name_at] for at, row in people.items()},
        {at: row[number_at] for at, row in people.items()},
        _id_columns(people, [kind for kind in kinds if kind is not None]),
        maxima[0][1] if maxima else "",
    )


def _moodle(path: Path, column: str | None) -> Gradebook:
    """Headings are in the user's language, so columns are known by their place and contents."""

    def header(rows: list[list[str]]) -> int | None:
        if (english := header_with(["Identifier"], ["Grade"])(rows)) is not None:
            return english
        wide = [at for at, row in enumerate(rows[:50]) if sum(map(bool, row)) >= 3]
        if len(wide) > 1 and _PARTICIPANT.fullmatch(next(filter(None, rows[wide[1]])).strip()):
            return wide[0]
        return None

    table = read_table(path, header, "Moodle's columns, above rows such as `Participant 123`")
    first = table.column("Identifier") or next(at for at, name in enumerate(table.header) if name)
    people = {at: row for at, row in table.records() if _PARTICIPANT.fullmatch(row[first])}
    columns = list(zip(*people.values(), strict=True))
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
    name_at = table.column("Full name")
    name_at = first + 1 if name_at is None else name_at
    return Gradebook(
        table,
        grade_at,
        {at: row[name_at] for at, row in people.items()},
        {at: re.sub(r"\D", "", row[first]) for at, row in people.items()},
        _id_columns(people, [at for at in range(len(columns)) if at not in (grade_at, maximum_at)]),
        columns[maximum_at][0],
    )


def _id_columns(people: dict[int, list[str]], columns: list[int]) -> list[dict[int, str]]:
    """Each column as it is, and cut at the @ of an email address."""
    whole = [{at: row[column] for at, row in people.items()} for column in columns]
    return whole + [{at: value.partition("@")[0] for at, value in ids.items()} for ids in whole]
