"""Assignments, and the notebook that hands one out."""

from ._assignment import COLUMNS, KEYS_FILE, Assignment, make_assignment
from ._handout import require_unused, write_assignment, write_solved
from ._homework import Homework, unpackable

__all__ = [
    "COLUMNS",
    "KEYS_FILE",
    "Assignment",
    "Homework",
    "make_assignment",
    "require_unused",
    "unpackable",
    "write_assignment",
    "write_solved",
]
