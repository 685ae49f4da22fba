"""What is known of one submitted file."""

from dataclasses import dataclass, field


@dataclass
class Entry:
    """One submitted file: `marked`, `unreadable`, or the cause of a `failure` of ours."""

    name: str
    modified: str
    marked: str = ""  # the name of its record
    ids: list[str] = field(default_factory=list)
    numbers_for: str = ""
    other_assignment: bool = False
    unreadable: str = ""
    failure: str = ""
