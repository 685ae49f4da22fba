"""Submissions and rosters: whose work is this?"""

from ._entry import Entry
from ._ids import canonical, loose, pick
from ._owners import Student, gather
from ._roster import Index, Roster, name_key, read_roster
from ._submissions import File, UnreadableError, open_files, parse_notebook

__all__ = [
    "Entry",
    "File",
    "Index",
    "Roster",
    "Student",
    "UnreadableError",
    "canonical",
    "gather",
    "loose",
    "name_key",
    "open_files",
    "parse_notebook",
    "pick",
    "read_roster",
]
