"""Canvas, Moodle and Gradescope."""

from ._export import export
from ._feedback_zip import write_feedback_zip
from ._gradescope import write_autograder
from ._times import take_times

__all__ = ["export", "take_times", "write_autograder", "write_feedback_zip"]
