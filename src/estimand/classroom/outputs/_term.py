"""One table for a term's assignments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from estimand.classroom.identity import Index, canonical
from estimand.classroom.marks import Mark
from estimand.classroom.storage import ClassroomError, shown

_COLUMNS = ["student", "name", "status", "percent", "dropped", "note"]


@dataclass(frozen=True)
class Component:
    """One assignment. If not `droppable`, it counts however low it is."""

    name: str
    marks: Mapping[str, Mark]
    weight: float = 1
    droppable: bool = True


def term_table(components: Sequence[Component], drop: int) -> list[list[str]]:
    """Each assignment is a percentage, and the term is their weighted mean."""
    names = [component.name for component in components]
    if len({*_COLUMNS, *names}) < len(_COLUMNS) + len(names):
        raise ClassroomError("Each folder needs a name of its own, since that heads its column.")
    if drop >= len(components) or drop > sum(each.droppable for each in components):
        raise ClassroomError(f"There are too few assignments to drop {drop}.")
    rows = [_row(student, found, components, drop) for student, found in _by_student(components)]
    return [[*_COLUMNS, *names], *rows]


def _by_student(components: Sequence[Component]) -> list[tuple[str, dict[str, Mark]]]:
    """An ID may have lost its leading zeros in one roster and not in another."""
    students: dict[str, dict[str, Mark]] = {}
    for component in components:
        index, here = Index((s, s) for s in students), set(map(canonical, component.marks))
        for student, mark in component.marks.items():
            known = index.get(student) or student
            if canonical(known) != canonical(student) and canonical(known) in here:
                known = student
            students.setdefault(known, {})[component.name] = mark
    return sorted(students.items(), key=lambda pair: canonical(pair[0]))


def _row(
    student: str, marks: dict[str, Mark], components: Sequence[Component], drop: int
) -> list[str]:
    statuses = {c.name: marks[c.name].status if c.name in marks else "missing" for c in components}
    percent = {name: 100 * (mark.total or 0) / mark.possible for name, mark in marks.items()}
    due = [each for each in components if statuses[each.name] != "excused"]
    lowest = sorted(
        (c for c in due if c.droppable), key=lambda c: (percent.get(c.name, 0), -c.weight)
    )
    dropped = [each.name for each in lowest[: max(0, min(drop, len(due) - 1))]]
    kept = [each for each in due if each.name not in dropped]
    weight = sum(each.weight for each in kept)
    mean = sum(c.weight * percent.get(c.name, 0) for c in kept) / weight if weight else None
    notes = [f"{name}: {status}." for name, status in statuses.items() if status != "graded"]
    settled = not {"review", "unreadable"} & set(statuses.values())
    return [
        student,
        next((mark.name for mark in reversed(marks.values()) if mark.name), ""),
        "review" if not settled else "graded" if kept else "excused",
        "" if mean is None else shown(round(mean, 2)),
        ", ".join(dropped),
        " ".join(notes),
        *(
            "EX" if status == "excused" else shown(round(percent.get(name, 0), 2))
            for name, status in statuses.items()
        ),
    ]
