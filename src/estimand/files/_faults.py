"""What is wrong in a course's files, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class CourseError(Exception):
    """Something in the course's files is wrong. The message names the file and the cause."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except CourseError:
        raise
    except FileNotFoundError as error:
        raise CourseError(f"{path}: {error.filename} does not exist") from error
    except Exception as error:
        cause = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
        raise CourseError(f"{path}: {cause}") from error
