"""Canvas, Moodle and Gradescope."""

from ._gradebooks import export
from ._gradescope import write_autograder

__all__ = ["export", "write_autograder"]
