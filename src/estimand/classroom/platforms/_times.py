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
    column, rows, said = table.column(*_WHEN) or 0, dict(table.records()), []
    is_worksheet = table.column("Identifier") is not None
    with folder.store.transaction():
        times = dict(folder.store.records().times or {})
        placed = (
            matched_marks(folder, read_participants(path))
            if is_worksheet
            else _by_id(folder, table)
        )
        for mark, at in placed:
            if not (files := mark.student.files):
                continue
            if at is None or rows[at][column] in ("", "-"):
                said.append(f"No time in {path.name}: {mark.student.id}")
                continue
            try:
                time = read_time(rows[at][column]).isoformat()
            except ClassroomError as error:
                raise table.fault(at, str(error)) from None
            # A table tells only of the latest upload, and may be newer or older than the download.
            latest = [str(f.number) for f in files if f.arrived == max(f.arrived for f in files)]
            known = max(times.get(str(file.number), "") for file in files)
            is_timed = any(map(times.get, latest))
            corrected = is_timed and not is_worksheet and time < known
            if corrected or (time > known and not is_timed):
                times |= dict.fromkeys(latest, time)
            elif time > known:
                said.append(f"{mark.student.id} has handed in again. Grade the new download.")
        folder.store.set_fact("times", times)
    return said


def _by_id(folder: MarksFolder, table: Table) -> list[tuple[Mark, int | None]]:
    if (who := table.column(*_WHO)) is None:
        raise ClassroomError(f"{table.path} has no `student` or `ID` column.")
    index = Index((table.student(at, row[who]), at) for at, row in table.records())
    return [(mark, index.get(student)) for student, mark in folder.marks().items()]
