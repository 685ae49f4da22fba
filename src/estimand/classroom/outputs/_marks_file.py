"""marks.csv shows the marks, and whatever is typed into it is read in before it is written."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from estimand.classroom.marks import Change, Records, Store, class_marks
from estimand.classroom.setting import COLUMNS
from estimand.classroom.storage import counted, csv_bytes, some_of
from estimand.files import write_whole

from ._comparison import Comparison
from ._editions import OWN_ROWS, Edition, Editions, Shown
from ._rows import Row, read_sheet, sentences
from ._typed_edits import IN_THE_SHEET, decisions_in


class MarksFile:
    def __init__(self, store: Store, path: Path) -> None:
        self._store, self.path, self._editions = store, path, Editions(store)

    def adopt(self, edition: Edition, own_rows: list[Row]) -> None:
        """Takes the file on disk as our own, with no edits left to read."""
        self._editions.add(edition | {OWN_ROWS: _own_rows(own_rows)}, "written")
        self._store.set_fact("sheets known", [_digest(_contents(self.path))])

    def read_in(self, who: str, copy: Path | None = None) -> list[str]:
        """Returns what the person should be told. `copy` is one saved under another name."""
        path = copy or self.path
        content = _contents(path)
        known = self._store.fact("sheets known", [])
        if not content or _digest(content) in known:
            return []
        with self._store.transaction():
            records, editions = self._store.records(), self._editions
            sheet = read_sheet(path, records.assignment.exercises, editions.students)
            base, written = editions.nearest(sheet), editions.last("written")
            comparison = Comparison(records, sheet, base, written, editions.last("typed"))
            edits, owners = comparison.edits(), comparison.new_owners()
            changes = owners + decisions_in(records.supposing(owners), edits)
            own_rows = _own_rows(sheet.own_rows)
            if own_rows != base.get(OWN_ROWS, _own_rows([])):
                changes.append(Change("own rows", sheet.own_rows))
            self._store.decide(who, IN_THE_SHEET, changes)
            typed = {s: replace(comparison.shown(s), cells=r) for s, r in comparison.typed.items()}
            editions.add(typed | {OWN_ROWS: own_rows}, "typed")
            self._store.set_fact("sheets known", [*known * bool(copy), _digest(content)])
            marks = class_marks(self._store.records())
        said = [f"Read the edits to {counted(len(edits), 'row')} of {path.name}."] * bool(edits)
        said += [f"The work of {c.student} is now {c.value['student']}'s." for c in owners]
        said += [
            f"{edit.student} is not yet graded. {' '.join(sentences(mark))}"
            for edit in edits
            if edit.cells.get("status") == "graded"
            and (mark := marks.get(edit.student))
            and not mark.is_final
        ]
        if behind := comparison.overruled(marks):
            said.append(
                f"{path.name} was saved from an older copy, so newer values stand in the rows of "
                f"{some_of(behind)}. To change one, open "
                "it afresh and type only the mark or the status, or use the desk."
            )
        return said

    def write(self, records: Records) -> bool:
        """False, with nothing written, if the file has been saved since it was read in."""
        edition: Edition = {student: Shown.of(m) for student, m in class_marks(records).items()}
        own_rows = records.setting("own rows") or []
        rows = [*(shown.cells for shown in edition.values()), *own_rows]
        columns = [*COLUMNS, *records.assignment.exercises]
        columns = list(dict.fromkeys([*columns, *(name for row in rows for name in row)]))
        content = csv_bytes([columns, *([row.get(name, "") for name in columns] for row in rows)])
        before = _contents(self.path)
        with self._store.transaction():
            known = self._store.fact("sheets known", [])
            if before and _digest(before) not in known:
                return False
            self._editions.add(edition | {OWN_ROWS: _own_rows(own_rows)}, "written")
            # Until the file is replaced, either may be on disk.
            self._store.set_fact("sheets known", [_digest(before), _digest(content)])
        if content != before:
            if _contents(self.path) != before:
                return False
            write_whole(self.path, content, durable=True)
        self._store.set_fact("sheets known", [_digest(content)])
        return True


def _contents(path: Path) -> bytes:
    """A power cut can leave a file empty, or full of zeros."""
    content = path.read_bytes() if path.exists() else b""
    return content if content.strip(b"\0 \r\n") else b""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _own_rows(rows: list[Row]) -> Shown:
    return Shown({"rows": json.dumps(rows)})
