"""Rewrites marks.csv, keeping whatever the instructor has typed into it."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from estimand.classroom.identity import Index, Student, canonical
from estimand.classroom.storage import csv_bytes, store, stored
from estimand.files import write_whole

from ._rows import DOUBT, TO_MARK, Row, read_marks, shown
from ._saved_results import FOLDER

_OUTDATED = f"{DOUBT}another file came after you edited this row. Your edits were kept."


@dataclass(frozen=True)
class Version:
    """A row as once written, for the results of `run`. Its `edits` were made on `edited_on`."""

    row: Row = field(default_factory=dict)
    edits: Row = field(default_factory=dict)
    run: str = ""
    edited_on: str = ""

    def changes_in(self, typed: Row) -> Row:
        return {
            name: value
            for name, value in typed.items()
            if name not in ("student", "possible")
            and canonical(value) != canonical(self.row.get(name, ""))
        }

    def distance_to(self, typed: Row) -> tuple[int, bool]:
        """In a tie, it is likelier that a mark was changed than that the total was."""
        changes = self.changes_in(typed)
        return len(changes), "total" in changes


class TypedEdits:
    """Every version of every row. A spreadsheet left open during a run saves an older version, so
    edits are measured from whichever one a row is nearest."""

    def __init__(self, marks: Path) -> None:
        self.marks, self._path = marks, marks.parent / FOLDER / "ledger.json"
        content = stored(self._path) if self._path.exists() else {}
        self.exercises: list[str] | None = content.get("exercises")
        self.senders: dict[str, list[str]] = content.get("senders", {})
        self._versions = {
            student: [Version(**version) for version in versions]
            for student, versions in content.get("versions", {}).items()
        }

    def read(self, exercises: list[str]) -> dict[str, Version]:
        """Each student's row, with the edits that marks.csv now holds."""
        if not self.marks.exists():
            return {student: versions[-1] for student, versions in self._versions.items()}
        index, found = Index((student, student) for student in self._versions), {}
        for typed in read_marks(self.marks, exercises)[0]:
            student = index.get(typed["student"]) or typed["student"]
            newest_first = self._versions.get(student, [Version()])[::-1]
            base = min(newest_first, key=lambda version: version.distance_to(typed))
            changes = base.changes_in(typed)
            # An emptied cell goes back to the marker's value.
            edits = {name: value for name, value in (base.edits | changes).items() if value}
            if edits.get("status") in ("missing", "unreadable"):
                del edits["status"]
            found[student] = replace(
                base, edits=edits, edited_on=base.run if changes else base.edited_on
            )
        return found

    def write(
        self, students: list[Student], automatic: list[Row], exercises: list[str]
    ) -> list[Row]:
        """Returns the rows as written. The instructor's own extra rows come last."""
        typed, versions = self.read(exercises), {}
        index = Index((student, student) for student in typed)
        for student, row in zip(students, automatic, strict=True):
            run = student.entry.marked if student.entry else ""
            before = typed.pop(index.get(student.id) or "", Version())
            versions[student.id] = _merge(row, replace(before, run=run), exercises)
        blank = dict.fromkeys(automatic[0], "") | {"possible": automatic[0]["possible"]}
        for added, before in typed.items():
            if before.edits:
                row = blank | {"student": added, "status": "missing"}
                versions[added] = _merge(row, before, exercises)
        for name, version in versions.items():
            older = [v for v in self._versions.get(name, []) if v != version]
            self._versions[name] = [*older, version]
        senders = {s.id: [s.sender.platform, s.sender.number] for s in students if s.sender}
        history = {name: [vars(v) for v in each] for name, each in self._versions.items()}
        store(self._path, {"exercises": exercises, "senders": senders, "versions": history})
        rows = [version.row for version in versions.values()]
        columns = list(dict.fromkeys(name for row in rows for name in row))
        write_whole(
            self.marks, csv_bytes([columns, *([r.get(c, "") for c in columns] for r in rows)])
        )
        return rows


def _merge(automatic: Row, before: Version, exercises: list[str]) -> Version:
    edits, row = before.edits, automatic | before.edits
    if "total" not in edits and any(row[name] for name in exercises):
        row["total"] = shown(sum(float(row[name] or 0) for name in exercises))
    if all(row[name] for name in exercises):
        if "note" not in edits:
            row["note"] = row["note"].replace(TO_MARK, "").strip()
        if "status" not in edits and DOUBT not in automatic["note"]:
            row["status"] = "graded"
    if before.edited_on != before.run and edits.keys() & {"status", "total", *exercises}:
        note = f"{_OUTDATED} {row['note'].replace(_OUTDATED, '')}".strip()
        row |= {"status": "review", "note": note}
    return replace(before, row=row)
