"""Every state that marks.csv has been in, as we wrote it or as a person saved it.

A spreadsheet that is left open saves an older state, so edits are measured from the nearest one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import groupby

from estimand.classroom.marks import NO_FILE, Mark, Store

from ._rows import Row, TypedSheet, row_of, sentences

OWN_ROWS = ""  # in the place of a student's ID


@dataclass(frozen=True)
class Shown:
    """A row, and what a person who edits it is deciding on."""

    cells: Row
    submission: int = NO_FILE
    doubts: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    marker: dict[str, int | None] = field(default_factory=dict)

    @classmethod
    def of(cls, mark: Mark) -> "Shown":
        file, doubts = mark.student.counted, [doubt.key for doubt in mark.doubts]
        marker = {name: each.marker for name, each in mark.exercises.items()}
        return cls(row_of(mark), file.number if file else NO_FILE, doubts, sentences(mark), marker)


Edition = dict[str, Shown]


def changed_cells(sheet: TypedSheet, typed: Row, before: Row) -> list[str]:
    names = [name for name in before | typed if name not in ("student", "possible")]
    return [name for name in names if sheet.differs(typed.get(name, ""), before.get(name, ""))]


class Editions:
    """Each is stored as its difference from the one before."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._steps: list[dict[str, Shown | None]] = []
        self._latest: Edition = {}

    def _catch_up(self) -> None:
        for _, rows in groupby(self._store.editions(after=len(self._steps)), lambda row: row[0]):
            self._steps.append({student: row and Shown(**row) for _, student, row in rows})
            self._latest = _after(self._latest, self._steps[-1])

    @property
    def students(self) -> set[str]:
        self._catch_up()
        return {student for step in self._steps for student in step} - {OWN_ROWS}

    def add(self, edition: Edition, kind: str) -> None:
        """`kind` is "written" or "typed"."""
        self._catch_up()
        changed = [s for s in self._latest | edition if self._latest.get(s) != edition.get(s)]
        self._store.add_edition([(s, vars(edition[s]) if s in edition else None) for s in changed])
        self._store.set_fact(f"last {kind}", len(self._steps) + bool(changed))

    def last(self, kind: str) -> Edition:
        self._catch_up()
        return self._as_of(self._store.fact(f"last {kind}", 0))

    def nearest(self, sheet: TypedSheet) -> Edition:
        """In a tie, the latest."""
        self._catch_up()
        typed = {row["student"]: row for row in sheet.rows.values()}
        distances, best = dict.fromkeys(typed, 2), (float("inf"), 0)
        total = sum(distances.values())
        for number, step in enumerate(self._steps, start=1):
            for student, shown in step.items():
                if shown and student in typed:
                    distance = len(changed_cells(sheet, typed[student], shown.cells))
                elif student == OWN_ROWS:
                    distance = 0
                else:
                    distance = 2 if student in typed else bool(shown)
                total += distance - distances.get(student, 0)
                distances[student] = distance
            best = (total, number) if total <= best[0] else best
        return self._as_of(best[1])

    def _as_of(self, number: int) -> Edition:
        rows = {student: row for step in self._steps[:number] for student, row in step.items()}
        return _after({}, rows)


def _after(edition: Edition, step: Mapping[str, Shown | None]) -> Edition:
    return {student: row for student, row in {**edition, **step}.items() if row}
