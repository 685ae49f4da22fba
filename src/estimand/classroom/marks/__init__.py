"""The store of submissions, results and decisions, and the one function that gives a mark."""

from ._decisions import NO_FILE, UNKNOWN_FILE, Change, Decision, login, undone_actions
from ._lateness import late_policy
from ._mark import Mark, Status, class_marks, mark_of
from ._records import Records, RubricItem
from ._store import FOLDER, STORE_FILE, Store

__all__ = [
    "FOLDER",
    "NO_FILE",
    "STORE_FILE",
    "UNKNOWN_FILE",
    "Change",
    "Decision",
    "Mark",
    "Records",
    "RubricItem",
    "Status",
    "Store",
    "class_marks",
    "late_policy",
    "login",
    "mark_of",
    "undone_actions",
]
