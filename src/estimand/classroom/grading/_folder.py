"""A folder of marks: the store, and the files that show it."""

import contextlib
import hashlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from estimand.classroom.marks import FOLDER, STORE_FILE, Mark, Store, class_marks
from estimand.classroom.outputs import MarksFile, Pages
from estimand.classroom.setting import KEYS_FILE, places_marked, read_keys, remember_marks, routes
from estimand.classroom.storage import ClassroomError
from estimand.files import keep_out_of_git

from ._format_1 import first_format_code, migrate, nearby_assignment

LOCKED = "marks.csv cannot be written, and is out of date. Close it in your spreadsheet."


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
        self.is_sheet_current = False

    @classmethod
    @contextlib.contextmanager
    def opened(cls, out: Path, assignment: Path | None = None) -> Iterator["MarksFolder"]:
        """With no `assignment`, the folder must hold marks, and takes in any amendment."""
        if not assignment and not holds_marks(out):
            raise ClassroomError(f"{out} holds no marks. Give the --out folder of estimand grade.")
        folder = cls(out)
        try:
            if not folder.store.fact("code"):
                folder._begin(assignment or nearby_assignment(folder.path))
            elif not assignment and (known := folder.assignment_folder()):
                folder.take_assignment(known)
            yield folder
        finally:
            folder.store.close()

    def _begin(self, assignment: Path) -> None:
        with self.store.transaction():
            if self.store.fact("code"):  # another process was quicker
                return
            if code := first_format_code(self.path):
                self.store.set_fact("code", code)
            elif self.sheet.path.exists():
                raise ClassroomError(f"{self.store.path} is gone or empty. Restore it from a copy.")
            self.take_assignment(assignment)
            if code:
                migrate(self.path, self.store, self.sheet)

    def assignment_folder(self) -> Path | None:
        for route in self.store.fact("routes", []):
            with contextlib.suppress(ClassroomError, OSError):
                place: Path = (self.path / route).resolve()
                unchanged = _digest(place) == self.store.fact("assignment digest")
                if unchanged or read_keys(place)["code"] == self.store.fact("code"):
                    return place
        return None

    def take_assignment(self, folder: Path) -> None:
        """The store keeps its own copy, so that it opens wherever it is moved."""
        with self.store.transaction():
            if (digest := _digest(folder)) != self.store.fact("assignment digest"):
                keys = read_keys(folder)
                if self.store.fact("code", keys["code"]) != keys["code"]:
                    raise ClassroomError(
                        f"{self.path} holds another assignment's marks. Choose another --out."
                    )
                self.store.set_fact("code", keys["code"])
                self.store.set_fact("assignment", keys)
                self.store.set_fact("assignment digest", digest)
            self.store.set_fact("routes", routes(self.path, folder))
        remember_marks(folder, self.path)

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
            said, self.is_sheet_current = [], False
            try:
                while not self.is_sheet_current:
                    said += self.sheet.read_in(who)
                    self.is_sheet_current = self.sheet.write(self.store.records())
            except PermissionError:  # as on Windows, while Excel has it open
                said.append(LOCKED)
            self.pages.write(self.store.records())
        return said


def holds_marks(out: Path) -> bool:
    return (out / STORE_FILE).is_file() or bool(first_format_code(out))


def marked_folders(assignment: Path, code: str) -> list[Path]:
    """Where an assignment has been marked, as far as those folders still hold its marks."""
    found = []
    for out in places_marked(assignment):
        if (out / STORE_FILE).is_file():
            with contextlib.closing(Store(out)) as store:
                found += [out] * (store.fact("code") == code)
    return found


def require_new(path: Path, *inputs: Path) -> None:
    """A file that we export replaces neither what it is made from nor any folder's marks."""
    path = path.resolve()
    is_ours = path.name in ("marks.csv", "report.html") and (path.parent / FOLDER).exists()
    if is_ours or FOLDER in path.parts or path in map(Path.resolve, inputs):
        raise ClassroomError("--out must be a new file, so that your own is left as it was.")


def _digest(folder: Path) -> str:
    return hashlib.sha256((folder / KEYS_FILE).read_bytes()).hexdigest()
