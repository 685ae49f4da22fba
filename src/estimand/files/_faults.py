"""What is wrong in a course's files, and where."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True, order=True)
class Place:
    """A line of a file, or of one cell of a notebook. Line 0 stands for the whole file."""

    path: Path
    cell: int = 0
    line: int = 0

    def below(self, lines: int) -> "Place":
        return replace(self, line=self.line + lines)

    def __str__(self) -> str:
        near = self.path.is_relative_to(Path.cwd())
        name = str(self.path.relative_to(Path.cwd()) if near else self.path)
        if self.cell:
            return f"{name}, cell {self.cell}, line {self.line}"
        return f"{name}:{self.line}" if self.line else name


@dataclass(frozen=True, order=True)
class Remark:
    """A fault, which stops the work, or a note, which does not."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class CourseError(Exception):
    """Something in the course's files is wrong. The message names each file, line and cause."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class Remarks(list[Remark]):
    """Gathers remarks, so that an author hears of them all at once."""

    def add(self, place: Place, message: str) -> None:
        self.append(Remark(place, message))

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        try:
            with blaming(place):
                yield
        except CourseError as error:
            self.extend(a if isinstance(a, Remark) else Remark(place, a) for a in error.args)

    def in_order(self) -> list[Remark]:
        return sorted(set(self))

    def raise_any(self) -> None:
        if self:
            raise CourseError(*self.in_order())


@contextmanager
def blaming(place: Place) -> Iterator[None]:
    """Turns any error into a fault: at the line of that file which raised it, or else at place."""
    try:
        yield
    except CourseError:
        raise
    except (Exception, SystemExit) as error:
        name = str(place.path)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == name]
        if isinstance(error, SyntaxError) and error.filename == name and error.lineno:
            lines.append(error.lineno)
        at = replace(place, line=lines[-1]) if lines else place
        raise CourseError(Remark(at, _cause(error))) from error


def _cause(error: BaseException) -> str:
    if type(error) is ValueError:
        return str(error)
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"
