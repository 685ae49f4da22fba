"""The class list, and how a typed ID or a file's name is matched to it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from estimand.classroom.storage import ClassroomError, Table, header_with, name_words, read_table

from ._ids import canonical, loose
from ._senders import Sender, run_together

_ID_HEADINGS = ["student id", "sis user id", "id number", "student number", "sid", "id", "student"]
_LOGIN_HEADINGS = ["sis login id", "integration id", "username"]
Found = TypeVar("Found")


class Index(Generic[Found]):
    """Looks things up by ID: exactly, or else without leading zeros if that fits only one."""

    def __init__(self, pairs: Iterable[tuple[str, Found]]) -> None:
        self._exact: dict[str, set[Found]] = defaultdict(set)
        self._loose: dict[str, set[Found]] = defaultdict(set)
        for student, found in pairs:
            if canonical(student):
                self._exact[canonical(student)].add(found)
                self._loose[loose(student)].add(found)

    def get(self, student: str) -> Found | None:
        found = self._exact.get(canonical(student)) or self._loose.get(loose(student), set())
        return next(iter(found)) if len(found) == 1 else None


def name_key(name: str) -> str:
    """The same for "Ada Lovelace" and "Lovelace, Ada"."""
    return "-".join(sorted(name_words(name)))


class Roster:
    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = dict(names)
        self.ids = Index((student, student) for student in names)
        self._spellings = Index(
            (s, student) for student, n in names.items() for s in run_together(n)
        )

    def named_by(self, filename: str, sender: Sender | None) -> str | None:
        """Whose file this is: by the platform's label, or else by an ID in its name."""
        if sender:
            return self._spellings.get("".join(name_words(sender.name)))
        whole = re.sub(r"\.\w+$", "", filename).split("/")
        # Short numbers in a name, as in "hw1 (2)", are not IDs.
        words = [w for w in re.split(r"[\s_/()-]+", "/".join(whole)) if len(w) > 3 or w.isalpha()]
        for pieces in (whole, words):
            if found := {self.ids.get(piece) for piece in pieces} - {None}:
                return found.pop() if len(found) == 1 else None
        return None


def read_roster(path: Path, typed: Collection[str] = ()) -> dict[str, str]:
    """Each student's name, by the kind of ID that fits most of those `typed` by the class."""
    if not (names := _names(*_read(path, typed))):
        raise ClassroomError(f"{path} lists no students.")
    return names


def read_canvas_numbers(path: Path, typed: Collection[str]) -> dict[str, str]:
    """If the roster is a Canvas gradebook, each student's ID by Canvas's own number."""
    table, id_at = _read(path, typed)
    if table.column("Section") is None or (number_at := table.column("ID")) is None:
        return {}
    rows = [(at, row) for at, row in table.records() if row[number_at] and row[id_at]]
    return {table.student(at, row[number_at]): table.student(at, row[id_at]) for at, row in rows}


def _read(path: Path, typed: Collection[str]) -> tuple[Table, int]:
    """The table, and its column of IDs."""
    headings = [*_ID_HEADINGS[:-2], *_LOGIN_HEADINGS, *_ID_HEADINGS[-2:]]
    table = read_table(path, header_with(headings), "a `student` or `ID` column")
    if table.column("name") is not None:  # so that `student` is not the name
        headings[-2:] = ["student", "id"]
    columns = [at for at in map(table.column, headings) if at is not None]

    def fit(column: int) -> tuple[int, bool]:
        cells = [(at, row[column]) for at, row in table.records() if row[column]]
        index = Index((table.student(at, cell), at) for at, cell in cells)
        return sum(index.get(student) is not None for student in typed), bool(cells)

    return table, max(columns, key=fit)


def _names(table: Table, id_at: int) -> dict[str, str]:
    whole = table.column("name", "full name", "student name", "student")
    pieces = [table.column("first name"), table.column("last name", "surname")]
    name_at = [at for at in (pieces if whole in (None, id_at) else [whole]) if at is not None]
    names: dict[str, tuple[str, str]] = {}
    for at, row in table.records():
        student, name = table.student(at, row[id_at]), " ".join(row[c] for c in name_at)
        name = " ".join(name.split())
        if name_key(name) in ("points-possible", "student-test"):  # Canvas's own rows
            continue
        if not canonical(student):
            if name:
                raise table.fault(at, f"{name} has no ID.")
        elif names.setdefault(canonical(student), (student, name))[1] != name:
            raise table.fault(at, f"the ID {student} is also {names[canonical(student)][1]}'s.")
    return dict(names.values())
