"""Records a deadline and its extensions, and says what follows from them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from estimand.classroom.identity import Index, sender_of
from estimand.classroom.marks import Change, late_policy, login
from estimand.classroom.storage import (
    ClassroomError,
    read_time,
    shown,
    some_of,
    time_shown,
)

from ._folder import MarksFolder


def set_deadline(
    folder: MarksFolder,
    due: str | None,
    penalty: float | None,
    most: float | None,
    extensions: Sequence[tuple[str, str]],
) -> None:
    """Whatever is None stays as it was."""
    before, marks = late_policy(folder.store.records()), folder.marks()
    given: dict[str, Any] = {
        "due": due and read_time(due).isoformat(),
        "penalty": penalty,
        "most": most,
    }
    policy = replace(before, **{name: value for name, value in given.items() if value is not None})
    if folder.store.records().times is not None and policy.penalty and not policy.due:
        raise ClassroomError("Times and a penalty need a deadline. Give it with --due.")
    changes = [Change("late policy", vars(policy))] * (policy != before)
    index = Index((student, student) for student in marks)
    for student, until in extensions:
        if not (found := index.get(student)):
            raise ClassroomError(f"There is no student {student} in {folder.sheet.path}.")
        changes.append(
            marks[found].change("extension", read_time(until).isoformat() if until else None)
        )
    folder.store.decide(login(), "estimand late", changes)


def who_was_late(folder: MarksFolder) -> Iterator[str]:
    records, marks = folder.store.records(), folder.marks().values()
    policy = late_policy(records)
    if not policy.penalty:
        yield "There is no penalty. Set one with --penalty."
        return
    due = f"Due {time_shown(policy.due)}. " if policy.due else ""
    yield f"{due}Each day late takes {shown(policy.penalty)}% off, up to {shown(policy.most)}%."
    for mark in marks:
        until = mark.said("extension")
        facts = [mark.late.sentence, until and f"Extended to {time_shown(until)}."]
        facts += [f"Check: {doubt.text}." for doubt in mark.doubts if doubt.kind == "late"]
        if any(facts):
            yield f"  {mark.student.id} {mark.name}".rstrip() + f": {' '.join(filter(None, facts))}"
    files = [(mark.student.id, file) for mark in marks if (file := mark.student.counted)]
    unknown = [s for s, file in files if getattr(sender_of(file.name), "platform", "") != "canvas"]
    if records.times is None and unknown:
        yield f"No time is known for {some_of(unknown)}, so they are not late. See --times."
