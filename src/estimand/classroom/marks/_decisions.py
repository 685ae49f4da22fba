"""What people decide. Decisions are only ever added: to undo one is another."""

import getpass
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal[
    # On a piece of work. They go with it if it turns out to be someone else's.
    "mark",  # of the exercise `topic`: its points or ticks, and the marker's mark at the time
    "comments",  # on the exercise `topic`
    "total",  # with the exercises' marks at the time
    "days late",
    "accept",  # the doubt whose key is `topic`
    "hold",
    "owner",  # of one file: a student, or "" to set it aside
    "pick",  # with the work that there was to choose from
    # On a person.
    "name",
    "note",
    "column",  # the instructor's own column `topic`
    "extension",
    "excused",
    # On the class.
    "rubric",  # the text and worth of the item `topic`
    "late policy",
    "own rows",  # of marks.csv, such as an average
    "undo",
]
PERSONAL = ("name", "note", "column", "extension", "excused")
NO_FILE, UNKNOWN_FILE = 0, -1


@dataclass(frozen=True)
class Change:
    """A `value` of None gives the matter back to the marker."""

    kind: Kind
    value: Any
    topic: str = ""
    student: str = ""
    submission: int = NO_FILE


@dataclass(frozen=True, kw_only=True)
class Decision(Change):
    """Those of one `action` are made, and undone, together."""

    number: int
    action: int
    who: str
    at: str
    place: str


def undone_actions(decisions: Sequence[Decision]) -> set[int]:
    """Undoing an undo brings its action back."""
    undone: set[int] = set()
    for decision in reversed(decisions):
        if decision.kind == "undo" and decision.action not in undone:
            undone.add(decision.value)
    return undone


def standing(decisions: Sequence[Decision]) -> list[Decision]:
    undone = undone_actions(decisions)
    return [each for each in decisions if each.action not in undone and each.kind != "undo"]


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "the instructor"
