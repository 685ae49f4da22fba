"""Finds which cells of a saved marks.csv are edits, and which are only out of date."""

from collections.abc import Mapping
from dataclasses import replace

from estimand.classroom.marks import Change, Decision, Mark, Records, class_marks

from ._editions import Edition, Shown, changed_cells
from ._retyped_ids import retyped_ids
from ._rows import TypedSheet, row_of
from ._typed_edits import IN_THE_SHEET, RowEdit


class Comparison:
    """A saved sheet, beside the edition that it was made from and the marks as they now are."""

    def __init__(
        self, records: Records, sheet: TypedSheet, base: Edition, written: Edition, read: Edition
    ) -> None:
        """`written` is our last edition, and `read` the last that a person saved."""
        self._records, self._sheet, self._base, self._read = records, sheet, base, read
        self._marks = class_marks(records)
        self.renamed = retyped_ids(sheet, base, records.roster)
        rows = {
            at: row | {"student": self.renamed.get(at, row["student"])}
            for at, row in sheet.rows.items()
        }
        self.typed = replace(sheet, rows=rows).by_student()
        self._fresh = {
            s: changed_cells(sheet, row, self.shown(s).cells) for s, row in self.typed.items()
        }
        # Cells that we have since written otherwise, and that this copy still shows as they were.
        self._behind = {
            student: [
                c
                for c in changed_cells(sheet, row, written[student].cells)
                if c not in self._fresh[student]
            ]
            for student, row in self.typed.items()
            if student in written and student in self._marks
        }
        self._has_edits = any(self._fresh.values())
        # A copy that was saved with no edit at all may be a few marks typed back as they were.
        self._may_be_meant = not self._has_edits and sum(map(bool, self._behind.values())) <= 3
        self._is_old_copy = any(
            not self._was_typed(student, name)
            for student, names in self._behind.items()
            for name in names
        )

    def shown(self, student: str) -> Shown:
        return self._base.get(student, Shown({}))

    def new_owners(self) -> list[Change]:
        return [
            Change(
                "owner",
                {"student": self._sheet.rows[at]["student"]},
                "",
                old,
                self.shown(old).submission,
            )
            for at, old in self.renamed.items()
        ]

    def edits(self) -> list[RowEdit]:
        edits = [self._edit(student) for student in self.typed]
        return [edit for edit in edits if edit.cells or edit.clash]

    def overruled(self, marks: Mapping[str, Mark]) -> list[str]:
        """The students whose rows in this copy were out of date, now that its edits are in."""
        return [
            student
            for student, names in self._behind.items()
            if student in marks
            and set(names)
            & set(changed_cells(self._sheet, self.typed[student], row_of(marks[student])))
        ]

    def _edit(self, student: str) -> RowEdit:
        row, shown = self.typed[student], self.shown(student)
        now = row_of(self._marks[student]) if student in self._marks else {}
        names = [
            n for n in self._fresh[student] if self._sheet.differs(row.get(n, ""), now.get(n, ""))
        ]
        clashes = [
            f"{other.who} set {name} to {now[name] or '–'}, and marks.csv to {row[name] or '–'}"
            for name in names
            if self._is_mark(name) and (other := self._decision(student, name))
            if now.get(name, "") != shown.cells.get(name, "")
        ]
        reverted = self._reverted(student)
        clashes += [
            f"{name} is {now[name]}, but a copy of marks.csv has {row[name]}"
            for name in self._newly_behind(student)
            if name not in reverted and self._is_mark(name) and row[name]
            if self._was_typed(student, name)
            or (self._may_be_meant and self._decision(student, name))
        ]
        cells = {name: row.get(name, "") for name in [*names, *reverted]}
        retyped = {old: self._sheet.rows[at]["student"] for at, old in self.renamed.items()}
        return RowEdit(retyped.get(student, student), shown, cells, "; ".join(clashes))

    def _newly_behind(self, student: str) -> list[str]:
        """Not the cells that the last copy we read had too, since those have been weighed."""
        last = self._read[student].cells if student in self._read else {}
        return [
            name
            for name in self._behind.get(student, [])
            if last.get(name) != self.typed[student].get(name, "")
        ]

    def _reverted(self, student: str) -> list[str]:
        """What was typed can be typed back. But an old copy with edits may be a second marker's."""
        return [
            name
            for name in self._newly_behind(student)
            if self._was_typed(student, name)
            if not self._is_old_copy
            or (self._is_mark(name) and self.typed[student][name] and not self._has_edits)
        ]

    def _is_mark(self, name: str) -> bool:
        return name == "total" or name in self._sheet.exercises

    def _decision(self, student: str, name: str) -> Decision | None:
        matters = [("mark", name), ("column", name), (name, "")]
        kinds = ("accept", "hold", "excused") if name == "status" else ()
        words = self._records.last_words.get(student, {}).items()
        found = [each for matter, each in words if matter in matters or each.kind in kinds]
        return max(found, key=lambda decision: decision.number, default=None)

    def _was_typed(self, student: str, name: str) -> bool:
        decision = self._decision(student, name)
        return bool(decision and decision.place == IN_THE_SHEET)
