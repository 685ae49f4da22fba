"""The class list, and how a typed ID or a file's name is matched to it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Generic, TypeVar

from estimand.classroom.storage import ClassroomError, header_with, name_words, read_table

from ._ids import canonical, loose
from ._submissions import sender_of

_ID_HEADINGS = ["student id", "sis user id", "id number", "student number", "sid", "id", "student"]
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
            (s, student) for student, n in names.items() for s in _run_together(n)
        )

    def named_by(self, filename: str) -> str | None:
        """Whose file this is: by the platform's label, or else by an ID in its name."""
        if sender := sender_of(filename):
            return self._spellings.get("".join(name_words(sender.name)))
        whole = re.sub(r"\.\w+$", "", filename).split("/")
        # Short numbers in a name, as in "hw1 (2)", are not IDs.
        words = [w for w in re.split(r"[\s_/()-]+", "/".join(whole)) if len(w) > 3 or w.isalpha()]
        for pieces in (whole, words):
            if found := {self.ids.get(piece) for piece in pieces} - {None}:
                return found.pop() if len(found) == 1 else None
        return None


def _run_together(name: str) -> set[str]:
    """Moodle writes the first name first, and Canvas the last name first."""
    words = name_words(name)
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}


def read_roster(path: Path) -> dict[str, str]:
    """Each student's name, by their ID."""
    table = read_table(path, header_with(_ID_HEADINGS), "a `student` or `ID` column")
    id_at = table.column(*_ID_HEADINGS)
    if table.column("name") is not None and table.column("student") is not None:
        id_at = table.column(*_ID_HEADINGS[:-2], "student")
    assert id_at is not None
    whole = table.column("name", "full name", "student name", "student")
    pieces = [table.column("first name"), table.column("last name", "surname")]
    name_at = [at for at in (pieces if whole in (None, id_at) else [whole]) if at is not None]
    names: dict[str, tuple[str, str]] = {}
    for at, row in table.records():
        student, name = table.student(at, row[id_at]), " ".join(row[c] for c in name_at)
        name = " ".join(name.split())
        if not canonical(student):
            if name.casefold() in ("points possible", "student, test", ""):  # Canvas's own rows
                continue
            raise table.fault(at, f"{name} has no ID.")
        if names.setdefault(canonical(student), (student, name))[1] != name:
            raise table.fault(at, f"the ID {student} is also {names[canonical(student)][1]}'s.")
    if not names:
        raise ClassroomError(f"{path} lists no students.")
    return dict(names.values())
