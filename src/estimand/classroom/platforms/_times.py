"""When each student handed in, from Moodle's worksheet or a table of the instructor's own."""

from pathlib import Path

from estimand.classroom.grading import MarksFolder
from estimand.classroom.identity import Index
from estimand.classroom.marks import Mark
from estimand.classroom.storage import ClassroomError, Table, header_with, read_table, read_time

from ._enrolling import matched_marks
from ._moodle import read_participants

_WHEN = ("Last modified (submission)", "submitted", "submitted at", "submission time")
_WHO = ("student id", "sis user id", "sid", "student", "id")


def take_times(folder: MarksFolder, path: Path) -> list[str]:
    """Each time is for the files that are now in the store, so a later file has none."""
    wanted = f"a column `{_WHEN[0]}` or `{_WHEN[1]}`. Download Moodle's worksheet in English"
    table = read_table(path, header_with(_WHEN), wanted)
    column, rows = table.column(*_WHEN) or 0, dict(table.records())
    with folder.store.transaction():
        times = dict(folder.store.records().times or {})
        placed = _placed(folder, table)
        for mark, at in placed:
            if at is None or rows[at][column] in ("", "-") or not mark.student.files:
                continue
            try:
                time = read_time(rows[at][column]).isoformat()
            except ClassroomError as error:
                raise table.fault(at, str(error)) from None
            # The platform tells only of the latest upload. An earlier one keeps its own time.
            latest = max(file.arrived for file in mark.student.files)
            times |= {str(f.number): time for f in mark.student.files if f.arrived == latest}
        folder.store.set_fact("times", times)
    return [
        f"Not in {path.name}: {m.student.id}" for m, at in placed if at is None and m.student.files
    ]


def _placed(folder: MarksFolder, table: Table) -> list[tuple[Mark, int | None]]:
    if table.column("Identifier") is not None:
        return matched_marks(folder, read_participants(table.path))
    if (who := table.column(*_WHO)) is None:
        raise ClassroomError(f"{table.path} has no `student` or `ID` column.")
    index = Index((table.student(at, row[who]), at) for at, row in table.records())
    return [(mark, index.get(student)) for student, mark in folder.marks().items()]
