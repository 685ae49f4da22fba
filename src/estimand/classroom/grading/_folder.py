"""A folder of marks: the store, and the files that show it."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from estimand.classroom.marks import FOLDER, STORE_FILE, Mark, Store, class_marks
from estimand.classroom.outputs import MarksFile, Pages
from estimand.classroom.storage import ClassroomError, some_of
from estimand.files import keep_out_of_git

from ._assignment_link import find_assignment, grade_again, is_newer, take_assignment
from ._format_1 import first_format_code, migrate

LOCKED = "marks.csv cannot be written, and is out of date. Close it in your spreadsheet."


class AssignmentNeededError(ClassroomError):
    """Marks of format 1 cannot be opened without it."""


class MarksFolder:
    def __init__(self, out: Path) -> None:
        self.path = out = out.resolve()
        self.pages = Pages(out)
        self.pages.require_room()
        if (out / "marks.csv").exists() and not (out / FOLDER).exists():
            raise ClassroomError(
                f"{out / 'marks.csv'} was not written here by grade. Choose another --out."
            )
        if not out.exists() or not any(out.iterdir()):
            keep_out_of_git(out, "*")
        keep_out_of_git(out, "/marks.*", "/report.html", "/feedback/", f"/{FOLDER}/", "/.*.part")
        self.store = Store(out)
        self.sheet = MarksFile(self.store, out / "marks.csv")
        self._writing = FileLock(out / FOLDER / "writing.lock")
        self.is_sheet_current, self._remarks = False, list[str]()

    @classmethod
    @contextlib.contextmanager
    def opened(cls, out: Path, assignment: Path | None = None) -> Iterator["MarksFolder"]:
        """With no `assignment`, the folder must hold marks, and takes in any amendment."""
        if not assignment and not holds_marks(out):
            raise ClassroomError(f"{out} holds no marks. Give the --out folder of estimand grade.")
        folder = cls(out)
        try:
            if not folder.store.fact("code"):
                folder._begin(assignment)
            elif not assignment:
                folder._follow_assignment()
            yield folder
        finally:
            folder.store.close()

    def _begin(self, assignment: Path | None) -> None:
        with self.store.transaction():
            if self.store.fact("code"):  # another process was quicker
                return
            if code := first_format_code(self.path):
                self.store.set_fact("code", code)
            elif self.sheet.path.exists() or not assignment:
                raise ClassroomError(f"{self.store.path} is gone or empty. Restore it from a copy.")
            if not (assignment := assignment or find_assignment(self.path, self.store)):
                raise AssignmentNeededError(
                    f"{self.path} needs its assignment once. Run: {grade_again(self.path)}"
                )
            take_assignment(self.path, self.store, assignment)
            if code:
                migrate(self.path, self.store, self.sheet)

    def _follow_assignment(self) -> None:
        if not (assignment := find_assignment(self.path, self.store)):
            self._remarks.append(
                f"The assignment of {self.path} was not found. If you have amended it since these "
                f"marks were moved, run: {grade_again(self.path)}"
            )
        elif is_newer(assignment, self.store):
            take_assignment(self.path, self.store, assignment)
            self._remarks.append(f"{assignment} has been amended, and these marks now follow it.")

    @contextlib.contextmanager
    def marking(self) -> Iterator[None]:
        try:
            held = FileLock(self.path / FOLDER / "marking.lock", timeout=0).acquire()
        except Timeout:
            raise ClassroomError(f"Another run is marking into {self.path}. Wait for it.") from None
        with held:
            yield

    def marks(self) -> dict[str, Mark]:
        return class_marks(self.store.records())

    def read_edits(self, who: str, copy: Path | None = None) -> list[str]:
        with self._writing:
            return self.sheet.read_in(who, copy)

    def publish(self, who: str) -> list[str]:
        """Brings marks.csv, the feedback and the report up to date, and returns any remarks."""
        with self._writing:
            said, self._remarks, self.is_sheet_current = self._remarks, [], False
            try:
                while not self.is_sheet_current:
                    said += self.sheet.read_in(who)
                    self.is_sheet_current = self.sheet.write(self.store.records())
            except PermissionError:  # as on Windows, while Excel has it open
                said.append(LOCKED)
            self.pages.write(self.store.records())
        readable = [
            m for m in self.marks().values() if (f := m.student.counted) and not f.unreadable
        ]
        if unrun := [mark.student.id for mark in readable if not mark.result and not mark.is_final]:
            said.append(
                f"The work of {some_of(unrun)} has to be run again: {grade_again(self.path)}"
            )
        return said


def holds_marks(out: Path) -> bool:
    return (out / STORE_FILE).is_file() or bool(first_format_code(out))


def require_new(path: Path, *inputs: Path) -> None:
    """A file that we export replaces neither what it is made from nor any folder's marks."""
    path = path.resolve()
    is_ours = path.name in ("marks.csv", "report.html") and (path.parent / FOLDER).exists()
    if is_ours or FOLDER in path.parts or path in map(Path.resolve, inputs):
        raise ClassroomError("--out must be a new file, so that your own is left as it was.")
