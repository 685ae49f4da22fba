"""Finds the rows of marks.csv whose ID a person has typed over."""

from collections import Counter
from collections.abc import Collection

from estimand.classroom.identity import canonical

from ._editions import Edition, Shown, changed_cells
from ._rows import Row, TypedSheet


def retyped_ids(sheet: TypedSheet, base: Edition, roster: Collection[str]) -> dict[int, str]:
    """The ID that each such row had, by its place in the file."""
    times = Counter(row["student"] for row in sheet.rows.values())
    gone = [student for student, was in base.items() if student not in times and was.submission > 0]

    def changes(row: Row, student: str) -> list[str]:
        return changed_cells(sheet, row, base.get(student, Shown({})).cells)

    def could_be(row: Row, student: str) -> bool:
        was, changed = base[student], changes(row, student)
        marks_changed = sum(bool(was.cells[name]) for name in sheet.exercises if name in changed)
        # A listed student's row under another name was deleted, and someone else added.
        another = student in roster and row["student"] not in roster and "name" in changed
        return (
            marks_changed < 2 and not another and len(changed) < len(changes(row, row["student"]))
        )

    candidates = {
        at: found
        for at, row in sheet.rows.items()
        if row["possible"] and (found := [student for student in gone if could_be(row, student)])
        if times[row["student"]] > 1 or base.get(row["student"], Shown({})).submission <= 0
    }
    in_place = _by_place(sheet, base, candidates)
    retyped = {}
    for at, found in candidates.items():
        if in_place.get(at) in found:
            retyped[at] = in_place[at]
        elif len(found) == 1 and sum(found[0] in others for others in candidates.values()) == 1:
            retyped[at] = found[0]
        else:
            cause = f"its ID may be a correction of {' or '.join(found[:3])}, and we cannot tell"
            raise sheet.table.fault(at, f"{cause}. Correct one ID at a time, or at the desk.")
    return retyped


def _by_place(sheet: TypedSheet, base: Edition, retyped: Collection[int]) -> dict[int, str]:
    """If no row has been moved, each stands where we wrote it."""
    present = {row["student"] for at, row in sheet.rows.items() if at not in retyped}
    written = [s for s, was in base.items() if s in present or was.submission > 0]
    written.sort(key=canonical)
    pairs = dict(zip(sheet.rows, written, strict=False))
    unmoved = all(at in retyped or sheet.rows[at]["student"] == s for at, s in pairs.items())
    return pairs if unmoved else {}
