"""A course's contents: its pages, settings and exercises."""

from ._checkup import check_exercises
from ._contents import SUFFIXES, chapter_of, page_name
from ._course import Course, clashes
from ._settings import SYNTAX
from ._skeletons import new_chapter, new_exercise

__all__ = [
    "SUFFIXES",
    "SYNTAX",
    "Course",
    "chapter_of",
    "check_exercises",
    "clashes",
    "new_chapter",
    "new_exercise",
    "page_name",
]
