"""Submissions and rosters: whose work is this?"""

from ._doubts import Doubt
from ._downloads import File, open_files
from ._ids import canonical, loose, pick
from ._notebooks import Cell, Notebook, parse_notebook
from ._owners import Enrolment
from ._roster import Index, Roster, name_key, read_canvas_numbers, read_roster
from ._senders import Sender, sender_of
from ._students import Student, gather
from ._submission import Arrivals, Submission, describe

__all__ = [
    "Arrivals",
    "Cell",
    "Doubt",
    "Enrolment",
    "File",
    "Index",
    "Notebook",
    "Roster",
    "Sender",
    "Student",
    "Submission",
    "canonical",
    "describe",
    "gather",
    "loose",
    "name_key",
    "open_files",
    "parse_notebook",
    "pick",
    "read_canvas_numbers",
    "read_roster",
    "sender_of",
]
