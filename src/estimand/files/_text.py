"""Reading an author's text, and writes that no crash leaves half done."""

import os
import uuid
from dataclasses import dataclass
from pathlib import Path
from types import CodeType

from ._faults import CourseError, Place, Remark


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    @classmethod
    def read(cls, path: Path) -> "Source":
        try:
            return cls(path, path.read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            raise CourseError(Remark(Place(path), "this file does not exist")) from None
        except UnicodeDecodeError as error:
            place = Place(path, line=error.object[: error.start].count(b"\n") + 1)
            raise CourseError(Remark(place, "this is not UTF-8 text. Save it as UTF-8")) from None

    def place(self, fragment: str = "") -> Place:
        """Where the fragment first stands, or else the first line."""
        at = self.text.find(fragment)
        end = at + len(fragment) - len(fragment.lstrip("\n")) if at >= 0 else 0
        return Place(self.path, line=self.text.count("\n", 0, end) + 1)

    def compiled(self, code: str) -> CodeType:
        """Python from this file, whose errors will carry the file's own line numbers."""
        above = "\n" * (self.place(code).line - 1)
        return compile(above + code.lstrip("\n"), str(self.path), "exec")


def write_whole(path: Path, content: bytes, *, durable: bool = False) -> None:
    """`durable` waits for the disk, for a file that could not be made again after a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with unfinished.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
