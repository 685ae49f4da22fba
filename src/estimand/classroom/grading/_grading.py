"""Marks a class, and says what changed."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from estimand.classroom.identity import open_files, read_canvas_numbers, read_roster
from estimand.classroom.limits import Limits
from estimand.classroom.marks import Mark, login
from estimand.classroom.outputs import cell
from estimand.classroom.running import Nurseries, Template
from estimand.classroom.setting import remember_marks, require_assignment

from ._assignment_link import take_assignment
from ._batch import run_what_is_due
from ._folder import MarksFolder
from ._intake import take_in


@dataclass(frozen=True)
class Outcome:
    """`changes` has a line for each student whose total is not what it was."""

    marks: dict[str, Mark]
    newly_marked: int
    failures: list[str]
    remarks: list[str]
    changes: list[str]


def grade(
    folder: Path,
    source: Path | None,
    out: Path,
    *,
    roster: Path | None = None,
    limits: Limits | None = None,
    isolated: bool = True,
    jobs: int | None = None,
    template: Template | None = None,
) -> Outcome:
    """With no `limits`, those of the last run hold, and no doubtful notebook is tried again."""
    folder, out, source = folder.resolve(), out.resolve(), source and source.resolve()
    require_assignment(folder)
    ours = [out, *(out / name for name in ("marks.csv", "feedback", "report.html")), folder]
    ours += [folder / "private", folder / "handout", *([roster.resolve()] if roster else [])]
    with contextlib.ExitStack() as stack:
        files = stack.enter_context(open_files(source, limits or Limits(), ours)) if source else []
        marked = stack.enter_context(MarksFolder.opened(out, folder))
        stack.enter_context(marked.marking())
        store = marked.store
        remarks = marked.read_edits(login())  # a fault in it is better found before the marking
        before = marked.marks()
        take_assignment(out, store, folder)
        remember_marks(folder, out)
        in_force = limits or Limits(**store.fact("limits", {}))
        with store.transaction():
            store.set_fact("limits", asdict(in_force))
            take_in(store, files, in_force)
            if roster:
                typed = {each.claim for each in store.records().submissions.values()}
                store.set_fact("roster", read_roster(roster, typed))
                store.set_fact("canvas_numbers", read_canvas_numbers(roster, typed))
        secrets = [*ours, *filter(None, [source])]
        with Nurseries(
            in_force, secrets, isolated=isolated, count=jobs, template=template
        ) as nurseries:
            done = run_what_is_due(store, nurseries, retry=limits is not None)
        remarks += marked.publish(login())
        after = marked.marks()
    return Outcome(after, done.ran, done.failures, remarks, list(changes(before, after)))


def changes(before: Mapping[str, Mark], after: Mapping[str, Mark]) -> Iterator[str]:
    for student, mark in after.items():
        if (was := before.get(student)) and was.total is not None and was.total != mark.total:
            who = f"{student} {mark.name}".strip()
            yield f"{who}: {cell(was.total)} to {cell(mark.total) or 'no mark'}"
