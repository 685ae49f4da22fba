"""Homework: setting it, marking it, and handing the marks on."""

from ._assignment import Assignment, make_assignment
from ._batch import grade
from ._files import ClassroomError
from ._gradebooks import export
from ._gradescope import write_autograder
from ._handout import require_unused, write_assignment, write_solved
from ._homework import Homework
from ._limits import Limits

__all__ = [
    "Assignment",
    "ClassroomError",
    "Homework",
    "Limits",
    "export",
    "grade",
    "make_assignment",
    "require_unused",
    "write_assignment",
    "write_autograder",
    "write_solved",
]
