"""A folder of marks: taking in a download, and bringing all that it holds up to date."""

from ._batch import run_what_is_due
from ._deadlines import set_deadline, who_was_late
from ._folder import LOCKED, MarksFolder, holds_marks, marked_folders, require_new
from ._format_1 import AssignmentNeededError
from ._grading import Outcome, grade
from ._term import write_term

__all__ = [
    "LOCKED",
    "AssignmentNeededError",
    "MarksFolder",
    "Outcome",
    "grade",
    "holds_marks",
    "marked_folders",
    "require_new",
    "run_what_is_due",
    "set_deadline",
    "who_was_late",
    "write_term",
]
