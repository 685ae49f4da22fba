"""A folder of marks: taking in a download, and bringing all that it holds up to date."""

from ._assignment_link import find_assignment, marked_folders
from ._batch import run_what_is_due
from ._deadlines import set_deadline, who_was_late
from ._folder import LOCKED, AssignmentNeededError, MarksFolder, holds_marks, require_new
from ._grading import Outcome, grade
from ._term import write_term

__all__ = [
    "LOCKED",
    "AssignmentNeededError",
    "MarksFolder",
    "Outcome",
    "find_assignment",
    "grade",
    "holds_marks",
    "marked_folders",
    "require_new",
    "run_what_is_due",
    "set_deadline",
    "who_was_late",
    "write_term",
]
